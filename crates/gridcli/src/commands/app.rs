//! The `App`: one problem, and the optional commands that it supports.

use std::any::Any;
use std::io::Read;
use std::marker::PhantomData;
use std::process::ExitCode;
use std::sync::OnceLock;

use super::input::{self, CaseReader, Strictness};
use super::package::Materials;
use crate::suite::{AnyMap, Family, InputShape, ProblemSpec};
use crate::view::{Explain, PageScript};
use crate::{AnySolver, Case, Problem, downcast};

/// The command line of one problem, with its types hidden.
pub struct App {
    pub name: &'static str,
    pub(super) about: &'static str,
    pub(super) input_help: &'static str,
    pub(super) promises_an_answer: bool,
    pub read: for<'a> fn(Box<dyn Read + Send + 'a>, Strictness) -> Box<dyn CaseReader + 'a>,
    pub new_solver: fn() -> AnySolver,
    pub(super) weight: fn(&dyn Any) -> usize,
    pub(super) explainer: Option<Explainer>,
    pub(super) generator: Option<Generator>,
    pub(super) judged: Option<fn() -> ProblemSpec>,
    /// Made on first use, since solving does not need it.
    problem: OnceLock<&'static ProblemSpec>,
    pub materials: Option<Materials>,
}

pub(super) type Explainer = (PageScript, fn(&dyn Any) -> &dyn Explain);
pub(super) type Generator = (InputShape, fn() -> Vec<Family>);

/// An [`App`] to which commands can still be added.
pub struct Builder<P>(App, PhantomData<P>);

impl App {
    /// An app that solves, validates and writes completions.
    pub fn of<P: Problem>() -> Builder<P> {
        let app = Self {
            name: P::NAME,
            about: P::ABOUT,
            input_help: P::INPUT,
            promises_an_answer: P::PROMISES_AN_ANSWER,
            read: input::read::<P>,
            new_solver: || {
                let mut problem = P::default();
                Box::new(move |case| Ok(problem.solve(downcast(case))?.to_string()))
            },
            weight: |case| P::weight(downcast(case)),
            explainer: None,
            generator: None,
            judged: None,
            problem: OnceLock::new(),
            materials: None,
        };
        Builder(app, PhantomData)
    }

    /// The problem's data for the judge. Panics if `with_judge` was not called.
    pub fn problem(&self) -> &'static ProblemSpec {
        let make = self.judged.expect("the command was added");
        self.problem.get_or_init(|| Box::leak(Box::new(make())))
    }

    /// The cases of `reader`, as the judge needs them.
    pub fn maps(&self, reader: &mut dyn CaseReader) -> Result<Vec<AnyMap>, gridio::Error> {
        reader.map(|case| case.map(self.problem().map_of)).collect()
    }
}

impl<P: Problem> Builder<P> {
    pub fn with_explain(self, script: PageScript) -> Self
    where
        Case<P>: Explain,
    {
        let explainer: Explainer = (script, |case| downcast::<Case<P>>(case));
        Self(App { explainer: Some(explainer), ..self.0 }, self.1)
    }

    pub fn with_gen(self, shape: InputShape, families: fn() -> Vec<Family>) -> Self {
        Self(App { generator: Some((shape, families)), ..self.0 }, self.1)
    }

    /// Takes a function, because a `static` would be compiled into the solver's unit tests too.
    pub fn with_judge(self, problem: fn() -> ProblemSpec) -> Self {
        Self(App { judged: Some(problem), ..self.0 }, self.1)
    }

    pub fn with_package(self, materials: Materials) -> Self {
        Self(App { materials: Some(materials), ..self.0 }, self.1)
    }

    pub fn build(self) -> App {
        self.0
    }

    /// Runs the command line.
    pub fn main(self) -> ExitCode {
        self.0.main()
    }
}
