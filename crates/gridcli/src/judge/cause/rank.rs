//! All that was found, as one list. Only this file says which finding outranks which.

use super::detectors::{clues, direction, names, remarks::Remark, resemblance, size};
use super::twin::Twin;
use super::{Observation, Share};
use crate::judge::grade::Verdict;
use crate::judge::run::Symptom;

pub enum Cause {
    Remark(Remark),
    Name(names::Named),
    Symptom(Symptom),
    /// How many it fails, of the small cases whose answer is a positive number.
    FailsNearlyAll(Share),
    /// On other inputs it fails in this other way.
    AlsoGets(Verdict),
    Resemblance(resemblance::Resemblance),
    Threshold(size::Threshold),
    Clue(clues::Clue),
    Direction(direction::Direction),
    Twin(Twin),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Remark,
    Name,
    Resemblance,
    Clue,
}

impl Cause {
    /// The cause's stable id, if it has one. Scripts can rely on these.
    pub fn id(&self) -> Option<(Kind, &'static str)> {
        Some(match self {
            Self::Remark(remark) => (Kind::Remark, remark.id),
            Self::FailsNearlyAll(_) => (Kind::Remark, "fails-nearly-all"),
            Self::Direction(direction) => (Kind::Remark, direction.id()),
            Self::Name(named) => (Kind::Name, named.mistake.id),
            Self::Resemblance(found) => (Kind::Resemblance, found.mistake.id),
            Self::Clue(clue) => (Kind::Clue, clue.property.id),
            _ => return None,
        })
    }

    /// The position in a report. The surest causes have the lowest numbers.
    fn order(&self) -> u8 {
        match self {
            Self::FailsNearlyAll(_) | Self::AlsoGets(_) => 7,
            Self::Direction(_) => 6,
            Self::Remark(Remark::PRINTS_INFINITY) => 5,
            Self::Remark(_) => 0,
            Self::Name(_) => 1,
            Self::Symptom(_) | Self::Threshold(_) if !self.is_aside() => 2,
            Self::Clue(clue) if clue.is_sole_typo() || clue.never_misses() => 3,
            Self::Resemblance(_) => 4,
            Self::Clue(clue) if clue.has_advice() => 4,
            Self::Clue(_) => 5,
            _ => 8,
        }
    }

    /// Whether `failure` is an example of this cause. That is always so for a cause which was not
    /// inferred from many cases.
    pub(super) fn is_shown_by(&self, failure: &Observation) -> bool {
        match self {
            _ if failure.test.maps.len() > 1 => true,
            Self::Name(named) => named.is_shown_by(failure),
            Self::Resemblance(resemblance) => resemblance.is_shown_by(failure),
            Self::Clue(clue) => (clue.property.holds)(failure.map()),
            Self::Direction(direction) => direction.is_shown_by(failure),
            _ => true,
        }
    }

    /// Whether it says that the fault is in reading or printing, and not in solving.
    pub fn is_about_io(&self) -> bool {
        matches!(self, Self::Remark(remark) if remark.is_about_io)
    }

    /// Whether it may help, but does not point at the bug.
    pub fn is_aside(&self) -> bool {
        matches!(self, Self::Twin(_) | Self::Symptom(Symptom::NarrowLong | Symptom::NoSanitizers))
    }

    /// Whether it would mislead beside `other`.
    fn is_ruled_out_by(&self, other: &Self) -> bool {
        use Cause::{Clue, Direction, Resemblance};
        let constant = [Remark::IGNORES_INPUT, Remark::CONSTANT_OUTPUT];
        match (self, other) {
            // If the output does not depend on the input, other remarks about it mean nothing.
            (Self::Remark(remark), Self::Remark(other)) if constant.contains(other) => {
                !constant.contains(remark) && *remark != Remark::STACK_OVERFLOW
            }
            // A missing direction often imitates a known mistake, which is then not the real cause.
            (Resemblance(_), Clue(clue)) => clue.is_sole_typo(),
            // If nearly everything fails, nearly any property correlates with failure.
            (Clue(clue), Self::FailsNearlyAll(_)) => !clue.is_sole_typo(),
            _ => other.is_about_io() && (self.is_aside() || matches!(self, Direction(_))),
        }
    }

    /// Whether it adds little to `other`, which comes before it.
    fn is_implied_by(&self, other: &Self) -> bool {
        use Cause::{Clue, Direction, Name, Resemblance, Threshold, Twin};
        let is_vague = matches!(self, Direction(_) | Twin(_) | Self::FailsNearlyAll(_));
        match other {
            Name(_) | Resemblance(_) => is_vague || matches!(self, Clue(_) | Threshold(_)),
            Threshold(_) | Self::Remark(Remark::CONSTANT_OUTPUT) => is_vague,
            Clue(clue) => is_vague && clue.is_sole_typo(),
            _ => false,
        }
    }
}

fn stands(cause: &Cause, among: &[Cause]) -> bool {
    !among.iter().any(|other| cause.is_ruled_out_by(other))
}

/// The surest cause. The counterexample should show this one.
pub(super) fn first(causes: &[Cause]) -> Option<&Cause> {
    causes.iter().filter(|cause| stands(cause, causes)).min_by_key(|cause| cause.order())
}

/// Sorts `causes`, the surest first. A cause that `example` shows is moved to the front.
pub(super) fn rank(causes: &mut Vec<Cause>, example: &Observation) {
    while let Some(index) = causes.iter().position(|it| !stands(it, causes)) {
        causes.remove(index);
    }
    causes.sort_by_key(Cause::order);
    // The example may be the user's own test, which need not show the surest cause.
    if let Some(shown) = causes.iter().position(|cause| cause.is_shown_by(example)) {
        causes[..=shown].rotate_right(1);
    }
}

/// The ranked `causes` for a short report, which leaves out what a surer cause has said already.
pub fn major(causes: &[Cause]) -> Vec<&Cause> {
    let is_minor = |index: usize, cause: &Cause| {
        matches!(cause, Cause::Twin(twin) if twin.is_turned)
            || causes[..index].iter().any(|other| cause.is_implied_by(other))
    };
    causes.iter().enumerate().filter_map(|(at, it)| (!is_minor(at, it)).then_some(it)).collect()
}
