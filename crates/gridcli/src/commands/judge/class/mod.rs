//! From the paths that the user named to one hand-in for each person.
//!
//! `tree` shows folders and ZIP files alike. `exports` knows how course systems name files, `hand_ins`
//! decides whose each file is, and `contents` gathers one person's sources.

mod contents;
mod exports;
mod hand_ins;
mod tree;

pub(super) use hand_ins::{HandIn, is_class, list};
