//! All that was found, as one list. Only this file says which finding outranks which.

use itertools::Itertools;

use super::detectors::{Clue, Direction, Named, Remark, Resemblance, Threshold};
use super::observation::Observation;
use super::twin::Twin;
use crate::judge::grade::Verdict;
use crate::judge::run::{Fault, Refusal};

pub enum Cause {
    Remark(Remark),
    Name(Named),
    /// A line of the source.
    Line(Fault),
    Refused(Refusal),
    /// On other inputs it fails in this other way.
    AlsoGets(Verdict),
    Resemblance(Resemblance),
    Threshold(Threshold),
    Clue(Clue),
    Direction(Direction),
    Twin(Twin),
    /// The source uses `long`, which has 32 bits on this system and 64 on BOJ.
    NarrowLong,
    /// The compiler cannot make the checked build that would find the line.
    NoSanitizers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Remark,
    Name,
    Resemblance,
    Clue,
}

pub struct Ranked {
    pub cause: Cause,
    /// Whether a stronger cause has said it already, so that a short report leaves it out.
    pub is_minor: bool,
}

impl Cause {
    /// The cause's stable id, if it has one. Scripts can rely on these.
    pub fn id(&self) -> Option<(Kind, &'static str)> {
        Some(match self {
            Self::Remark(remark) => (Kind::Remark, remark.id()),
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
            Self::Remark(Remark::FailsNearlyAll(_)) | Self::AlsoGets(_) => 7,
            Self::Direction(_) => 6,
            Self::Remark(Remark::PrintsInfinity) => 5,
            Self::Remark(_) => 0,
            Self::Name(_) => 1,
            Self::Line(_) | Self::Refused(_) | Self::Threshold(_) => 2,
            Self::Clue(clue) if clue.is_sole_typo() || clue.never_misses() => 3,
            _ if self.gives_advice() => 4,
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

    /// Whether it says what to change in the program, and not only where or how that fails.
    pub(super) fn gives_advice(&self) -> bool {
        match self {
            Self::Clue(clue) => clue.has_advice(),
            _ => matches!(self, Self::Name(_) | Self::Resemblance(_) | Self::Threshold(_)),
        }
    }

    /// Whether it says that the fault is in reading or printing, and not in solving.
    pub fn is_about_io(&self) -> bool {
        matches!(self, Self::Remark(remark) if remark.is_about_io())
    }

    /// Whether it would mislead beside `other`.
    fn is_ruled_out_by(&self, other: &Self) -> bool {
        use Cause::{Clue, Direction, NarrowLong, NoSanitizers, Resemblance, Twin};
        use Remark::{ConstantOutput, FailsNearlyAll, IgnoresInput, StackOverflow};
        match (self, other) {
            // If the output does not depend on the input, other remarks about it mean nothing.
            (Self::Remark(remark), Self::Remark(IgnoresInput | ConstantOutput)) => {
                !matches!(remark, IgnoresInput | ConstantOutput | StackOverflow | FailsNearlyAll(_))
            }
            // A missing direction often imitates a known mistake, which is then not the real cause.
            (Resemblance(_), Clue(clue)) => clue.is_sole_typo(),
            // If nearly everything fails, nearly any property correlates with failure.
            (Clue(clue), Self::Remark(FailsNearlyAll(_))) => !clue.is_sole_typo(),
            (Direction(_) | Twin(_) | NarrowLong | NoSanitizers, _) => other.is_about_io(),
            _ => false,
        }
    }

    /// Whether it adds little to `other`, which comes before it.
    fn is_implied_by(&self, other: &Self) -> bool {
        use Cause::{Clue, Direction, Name, Resemblance, Threshold, Twin};
        let is_vague =
            matches!(self, Direction(_) | Twin(_) | Self::Remark(Remark::FailsNearlyAll(_)));
        match other {
            Name(_) | Resemblance(_) => is_vague || matches!(self, Clue(_) | Threshold(_)),
            Threshold(_) | Self::Remark(Remark::ConstantOutput) => is_vague,
            Clue(clue) => is_vague && clue.is_sole_typo(),
            _ => false,
        }
    }
}

/// The surest cause. The counterexample should show this one.
pub(super) fn first(causes: &[Cause]) -> Option<&Cause> {
    let stands = |cause: &&Cause| !causes.iter().any(|other| cause.is_ruled_out_by(other));
    causes.iter().filter(stands).min_by_key(|cause| cause.order())
}

/// Sorts `causes`, the surest first. A cause that `example` shows is moved to the front.
pub(super) fn rank(causes: Vec<Cause>, example: &Observation) -> Vec<Ranked> {
    let stands = |cause: &Cause| !causes.iter().any(|other| cause.is_ruled_out_by(other));
    let mut standing = causes.iter().map(stands).collect_vec().into_iter();
    let mut causes = causes;
    causes.retain(|_| standing.next() == Some(true));
    causes.sort_by_key(Cause::order);
    // The example may be the user's own test, which need not show the surest cause.
    if let Some(shown) = causes.iter().position(|cause| cause.is_shown_by(example)) {
        causes[..=shown].rotate_right(1);
    }
    let mut ranked: Vec<Ranked> = Vec::new();
    for cause in causes {
        let is_minor = matches!(&cause, Cause::Twin(twin) if twin.is_turned)
            || ranked.iter().any(|other| cause.is_implied_by(&other.cause));
        ranked.push(Ranked { cause, is_minor });
    }
    ranked
}
