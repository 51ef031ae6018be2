//! All that was found, as one list. Only this file says which finding outranks which.

use itertools::Itertools;

use super::detectors::{Clue, Direction, Named, Remark, Resemblance, Threshold};
use super::observation::Observation;
use super::share::Share;
use super::twin::Twin;
use crate::judge::run::Fault;

pub enum Cause {
    Remark(Remark),
    Name(Named),
    /// A line of the source.
    Line(Fault),
    /// The program says that it was refused something, as it is when confined.
    Refused,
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
    /// The kinds that have ids are those that scripts can rely on.
    pub fn id(&self) -> Option<(Kind, &'static str)> {
        Some(match self {
            Self::Remark(remark) => (Kind::Remark, remark.id()),
            Self::Direction(direction) => (Kind::Remark, direction.id()),
            Self::Name(named) => (Kind::Name, named.mistake.id),
            Self::Resemblance(found) => (Kind::Resemblance, found.mistake.id),
            Self::Clue(clue) => (Kind::Clue, clue.case_trait.id),
            _ => return None,
        })
    }

    /// The surest first.
    fn order(&self) -> u8 {
        match self {
            Self::Remark(Remark::FailsNearlyAll(_)) => 10,
            Self::Remark(_) => 0,
            Self::Name(_) => 1,
            Self::Line(_) | Self::Refused => 2,
            Self::Clue(clue) if clue.is_sole_typo() => 3,
            Self::Resemblance(found) if found.explains_most() => 4,
            Self::Threshold(_) => 5,
            Self::Clue(clue) if clue.has_advice => 6,
            Self::Resemblance(_) => 7,
            Self::Direction(_) => 8,
            Self::Clue(_) => 9,
            Self::Twin(_) => 11,
            Self::NarrowLong | Self::NoSanitizers => 12,
        }
    }

    /// Whether this `failure` is an example of it. What is not drawn from many cases fits any.
    pub(super) fn is_shown_by(&self, failure: &Observation) -> bool {
        match self {
            _ if failure.test.maps.len() > 1 => true,
            Self::Name(named) => named.is_shown_by(failure),
            Self::Resemblance(resemblance) => resemblance.is_shown_by(failure),
            Self::Clue(clue) => clue.case_trait.holds(failure.map()),
            Self::Direction(direction) => direction.is_shown_by(failure),
            _ => true,
        }
    }

    /// Whether it says what to change in the program, and not only where or how that fails.
    pub(super) fn gives_advice(&self) -> bool {
        match self {
            Self::Clue(clue) => clue.has_advice,
            _ => matches!(self, Self::Name(_) | Self::Resemblance(_) | Self::Threshold(_)),
        }
    }

    /// Whether it says that the fault is in reading or printing, and not in solving.
    pub fn is_about_form(&self) -> bool {
        matches!(self, Self::Remark(remark) if remark.is_about_form())
    }

    /// Whether it would mislead beside `other`.
    fn is_ruled_out_by(&self, other: &Self) -> bool {
        use Cause::{Clue, Direction, Name, NarrowLong, NoSanitizers, Resemblance, Twin};
        match (self, other) {
            // What a program prints without its input says nothing more.
            (Self::Remark(remark), Self::Remark(Remark::IgnoresInput)) => !matches!(
                remark,
                Remark::IgnoresInput | Remark::StackOverflow | Remark::FailsNearlyAll(_)
            ),
            (Resemblance(_), Name(_)) => true,
            // A search that lacks a step often answers as some mistake does, which is not to blame.
            (Resemblance(_), Clue(clue)) if clue.is_sole_typo() => true,
            // A program that errs so widely agrees with some mistake by the way.
            (Resemblance(found), Self::Remark(Remark::FailsNearlyAll(_))) => !found.explains_most(),
            // Nearly any trait of a map then goes with failure.
            (Clue(clue), Self::Remark(Remark::FailsNearlyAll(_))) => !clue.is_sole_typo(),
            (Direction(_) | Twin(_) | NarrowLong | NoSanitizers, _) => other.is_about_form(),
            _ => false,
        }
    }

    /// Whether it adds little to `other`.
    fn is_implied_by(&self, other: &Self, failures: &[&Observation]) -> bool {
        use Cause::{Clue, Direction, Name, Resemblance, Threshold, Twin};
        let vague =
            matches!(self, Direction(_) | Twin(_) | Self::Remark(Remark::FailsNearlyAll(_)));
        match (self, other) {
            (Clue(_) | Threshold(_), Name(_)) => true,
            (Resemblance(_), Clue(clue)) => clue.has_advice,
            (Clue(_), Resemblance(_)) => {
                let own = failures.iter().filter(|failure| self.is_shown_by(failure));
                Share::from_iter(own.map(|failure| other.is_shown_by(failure))).is_nearly_all()
            }
            (_, Name(_) | Threshold(_)) => vague,
            (_, Clue(clue)) => vague && clue.is_sole_typo(),
            _ => false,
        }
    }
}

/// The one of `causes` that the input to show should be an example of.
pub(super) fn first(causes: &[Cause]) -> Option<&Cause> {
    let stands = |cause: &&Cause| !causes.iter().any(|other| cause.is_ruled_out_by(other));
    causes.iter().filter(stands).min_by_key(|cause| cause.order())
}

/// The causes were found in `seen`. The first is one that `example` shows.
pub(super) fn rank(causes: Vec<Cause>, seen: &[Observation], example: &Observation) -> Vec<Ranked> {
    let stands = |cause: &Cause| !causes.iter().any(|other| cause.is_ruled_out_by(other));
    let mut standing = causes.iter().map(stands).collect_vec().into_iter();
    let mut causes = causes;
    causes.retain(|_| standing.next() == Some(true));
    causes.sort_by_key(Cause::order);
    // The user's own test is never replaced, so it may be of a weaker cause.
    if let Some(shown) = causes.iter().position(|cause| cause.is_shown_by(example)) {
        causes[..=shown].rotate_right(1);
    }
    let failures = seen.iter().filter(|seen| seen.has_failed()).collect_vec();
    let mut ranked: Vec<Ranked> = Vec::new();
    for cause in causes {
        let is_minor = ranked.iter().any(|other| cause.is_implied_by(&other.cause, &failures));
        ranked.push(Ranked { cause, is_minor });
    }
    ranked
}
