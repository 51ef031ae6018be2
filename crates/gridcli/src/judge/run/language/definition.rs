//! What the judge knows of a language.

use std::path::Path;
use std::time::Duration;

use crate::Limits;
use crate::judge::run::build::{Build, Result, Start};
use crate::judge::run::tool::Tool;
use crate::translation::Sentence;

/// Finds a hint for a compile error. It is given the error's line, and a function that tries the
/// build again with more flags.
type CompileHint = fn(&str, &dyn Fn(&'static str) -> bool) -> Option<Sentence>;

#[derive(Debug)]
pub struct Language {
    pub name: &'static str,
    /// The extensions of its sources, the usual one first. An exact match wins over one that
    /// ignores case.
    pub(super) extensions: &'static [&'static str],
    /// The extensions of other files that a source may need, such as headers.
    pub(super) also_uses: &'static [&'static str],
    /// The commands that run it, such as `python` for `python3.12`.
    pub(super) commands: &'static [&'static str],
    /// The interpreter, for a scripting language.
    pub(in crate::judge::run) interpreter: Option<&'static Tool>,
    pub(super) build: fn(&mut Build<'_>) -> Result<Start>,
    pub(super) hint: CompileHint,
    /// A valid empty program. If it fails to build, the compiler is broken.
    pub(super) empty_program: &'static str,
    /// More flags for a build that reports overflows and bad accesses.
    pub(in crate::judge::run) checks: Option<&'static str>,
    pub pace: Pace,
    pub(super) time: Allowance,
    pub(super) memory: Allowance,
}

/// A language's limit: the limit for C times a factor, plus extra seconds or megabytes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Allowance {
    pub(super) times: u32,
    pub(super) plus: u32,
}

/// The default settings for a compiled language.
pub(super) const COMPILED: Language = Language {
    name: "",
    extensions: &[],
    also_uses: &[],
    commands: &[],
    interpreter: None,
    build: |_| Ok(Start::default()),
    hint: |_, _| None,
    empty_program: "",
    checks: None,
    pace: Pace::NATIVE,
    time: Allowance { times: 1, plus: 0 },
    memory: Allowance { times: 1, plus: 0 },
};
pub(super) const SCRIPT: Language =
    Language { pace: Pace::SCRIPT, time: Allowance { times: 3, plus: 2 }, ..COMPILED };

/// Rough estimates of a language's speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    /// The time to start a program.
    pub start: Duration,
    /// The time to start a test within a batch.
    pub batched: Duration,
    /// The time for one step of a search, such as looking at a neighbour.
    pub step: Duration,
    /// The time budget for a diagnosis. It is about what accepting a right program takes.
    pub budget: Duration,
}

impl Pace {
    pub const NATIVE: Self = Self::new([4, 2], 2, 2);
    pub const JVM: Self = Self::new([80, 8], 5, 3);
    pub const SCRIPT: Self = Self::new([20, 2], 200, 5);

    const fn new([start_ms, batched_ms]: [u64; 2], step_ns: u64, budget_s: u64) -> Self {
        Self {
            start: Duration::from_millis(start_ms),
            batched: Duration::from_millis(batched_ms),
            step: Duration::from_nanos(step_ns),
            budget: Duration::from_secs(budget_s),
        }
    }
}

/// Whether `path` ends in one of the `known` extensions, in any letter case.
pub(crate) fn has_extension(path: impl AsRef<Path>, known: &[&str]) -> bool {
    let own = path.as_ref().extension().unwrap_or_default();
    known.iter().any(|known| own.eq_ignore_ascii_case(known))
}

impl Language {
    /// This language's limits, given the `limits` for C.
    pub(super) fn allowance(&self, limits: Limits) -> Limits {
        Limits {
            time: limits.time * self.time.times + Duration::from_secs(self.time.plus.into()),
            memory_mb: limits.memory_mb * self.memory.times + self.memory.plus,
        }
    }
}
