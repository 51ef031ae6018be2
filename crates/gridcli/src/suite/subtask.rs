//! Groups of tests with fixed points, which a program earns only by passing the whole group.

use crate::translation::{Sentence, catalogue};

#[derive(Clone, Copy, Debug)]
pub struct Subtask {
    pub id: &'static str,
    pub points: usize,
    /// One sentence that says which inputs it holds.
    pub about: Sentence,
}

impl Subtask {
    /// The problem's `own` subtasks, as ids, points and sentences, and then the two that every problem
    /// has. The very last holds all the tests, so any failure loses it.
    pub fn with_shared(own: [(&'static str, usize, Sentence); 4]) -> Vec<Self> {
        let shared = [("small", 10, catalogue::SUBTASK_SMALL), ("any", 20, catalogue::SUBTASK_ANY)];
        let all = own.into_iter().chain(shared);
        all.map(|(id, points, about)| Self { id, points, about }).collect()
    }
}
