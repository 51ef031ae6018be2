//! All that a problem must give: a name, a format and a way to solve a case.

use std::any::Any;
use std::fmt::Display;

use gridio::{Error, Format};

/// One case of the problem `P`.
pub type Case<P> = <<P as Problem>::Format as Format>::Case;

/// A contest problem. Its value is whatever memory it keeps from case to case.
pub trait Problem: Default + 'static {
    /// The binary's name.
    const NAME: &'static str;
    /// The first line of `--help`.
    const ABOUT: &'static str = "";
    /// The input's layout in a few lines, for `--help`.
    const INPUT: &'static str = "";
    /// Whether the contest promises something that only solving a case can check.
    const PROMISES_AN_ANSWER: bool = false;

    /// How the input is read.
    type Format: Format<Case: Send + Sync + 'static> + Send;

    /// The answer as the contest prints it, or why this case has none.
    fn solve(&mut self, case: &Case<Self>) -> Result<impl Display, Error>;

    /// Roughly the work and memory that a case takes, in cells, for sharing cases among cores.
    fn weight(_case: &Case<Self>) -> usize {
        0
    }
}

/// One case with its problem's types hidden, so that the code which handles it need not be generic.
pub struct AnyCase(Box<dyn DynCase>);

/// A problem's value, which is made when the first case is solved.
#[derive(Default)]
pub struct AnySolver(Option<Box<dyn Any>>);

impl AnySolver {
    pub(crate) fn solve<P: Problem>(&mut self, case: &Case<P>) -> Result<String, Error> {
        let problem = self.0.get_or_insert_with(|| Box::new(P::default()));
        Ok(problem.downcast_mut::<P>().expect(ONE_PROBLEM).solve(case)?.to_string())
    }
}

/// Why a hidden type is always the one that is asked for.
pub(crate) const ONE_PROBLEM: &str = "an app has one problem";

impl AnyCase {
    pub(crate) fn new<P: Problem>(case: Case<P>) -> Self {
        Self(Box::new(CaseOf::<P>(case)))
    }

    pub(crate) fn get<P: Problem>(&self) -> &Case<P> {
        &(&*self.0 as &dyn Any).downcast_ref::<CaseOf<P>>().expect(ONE_PROBLEM).0
    }

    pub(crate) fn take<P: Problem>(self) -> Case<P> {
        (self.0 as Box<dyn Any>).downcast::<CaseOf<P>>().expect(ONE_PROBLEM).0
    }

    pub(crate) fn weight(&self) -> usize {
        self.0.weight()
    }

    pub(crate) fn solve(&self, solver: &mut AnySolver) -> Result<String, Error> {
        self.0.solve(solver)
    }
}

trait DynCase: Any + Send + Sync {
    fn weight(&self) -> usize;
    fn solve(&self, solver: &mut AnySolver) -> Result<String, Error>;
}

struct CaseOf<P: Problem>(Case<P>);

impl<P: Problem> DynCase for CaseOf<P> {
    fn weight(&self) -> usize {
        P::weight(&self.0)
    }

    fn solve(&self, solver: &mut AnySolver) -> Result<String, Error> {
        solver.solve::<P>(&self.0)
    }
}
