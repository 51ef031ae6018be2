//! Groups of tests with fixed points, which a program earns only by passing the whole group.

use crate::translation::{Sentence, en, ko, sentence};

#[derive(Clone, Copy, Debug)]
pub struct Subtask {
    pub id: &'static str,
    pub points: usize,
    /// One sentence that says which inputs it holds.
    pub about: Sentence,
}

impl Subtask {
    /// The last two of every problem. The very last holds all the tests, so any failure loses it.
    pub const SHARED: [Self; 2] = [
        Self { id: "small", points: 10, about: sentence!(SUBTASK_SMALL) },
        Self { id: "any", points: 20, about: sentence!(SUBTASK_ANY) },
    ];
}
