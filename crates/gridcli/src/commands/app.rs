//! A problem, and the commands that it has opted into.

use std::io::Read;
use std::marker::PhantomData;
use std::process::ExitCode;

use super::generate;
use super::input::{self, CaseReader, Strictness};
use super::package::{Package, Packager};
use crate::Problem;
use crate::suite::{AnyMap, AnyProblem, Generate, Judge};
use crate::translation::Lang;
use crate::view::{Explain, Explainer};

/// The command line of one problem, with its types hidden.
pub struct App {
    pub name: &'static str,
    pub(super) about: &'static str,
    pub(super) input_help: &'static str,
    pub(super) promises_an_answer: bool,
    pub read: for<'a> fn(Box<dyn Read + Send + 'a>, Strictness) -> Box<dyn CaseReader + 'a>,
    pub(super) explainer: Option<Explainer>,
    pub(super) generate: Option<fn(&generate::Options, Lang) -> anyhow::Result<()>>,
    pub(super) judged: Option<&'static AnyProblem>,
    pub packager: Option<Packager>,
}

/// An [`App`] to which commands can still be added.
pub struct Builder<P>(App, PhantomData<P>);

impl App {
    /// It solves, validates and writes completions.
    pub fn of<P: Problem>() -> Builder<P> {
        let app = Self {
            name: P::NAME,
            about: P::ABOUT,
            input_help: P::INPUT,
            promises_an_answer: P::PROMISES_AN_ANSWER,
            read: input::read::<P>,
            explainer: None,
            generate: None,
            judged: None,
            packager: None,
        };
        Builder(app, PhantomData)
    }

    /// Only for an app that has `judge` or `package`.
    pub fn problem(&self) -> &'static AnyProblem {
        self.judged.expect("the command was added")
    }

    /// The cases of `reader`, likewise.
    pub fn maps<'r>(
        &self,
        reader: &'r mut dyn CaseReader,
    ) -> impl Iterator<Item = Result<AnyMap, gridio::Error>> + use<'r> {
        let map_of = self.problem().map_of;
        reader.map(move |case| case.map(map_of))
    }
}

impl<P: Problem> Builder<P> {
    pub fn with_explain(self) -> Self
    where
        P: Explain,
    {
        Self(App { explainer: Some(Explainer::of::<P>()), ..self.0 }, self.1)
    }

    pub fn with_gen(self) -> Self
    where
        P: Generate,
    {
        Self(App { generate: Some(generate::run::<P>), ..self.0 }, self.1)
    }

    pub fn with_judge(self) -> Self
    where
        P: Judge,
    {
        // Findings borrow from it, and it is needed until the process ends.
        let judged = self.0.judged.unwrap_or_else(|| Box::leak(Box::new(AnyProblem::of::<P>())));
        Self(App { judged: Some(judged), ..self.0 }, self.1)
    }

    /// It brings `judge` too, whose tests a package holds.
    pub fn with_package(self) -> Self
    where
        P: Package,
    {
        Self(App { packager: Some(Packager::of::<P>()), ..self.0 }, self.1).with_judge()
    }

    pub fn build(self) -> App {
        self.0
    }

    /// Does what the process's arguments say.
    pub fn main(self) -> ExitCode {
        self.0.main()
    }
}
