//! Why an answer is right.
//!
//! | Module | Gives | Checked by |
//! |---|---|---|
//! | [`explain`] | A [`witness`], such as a route, which shows that the answer can be had | `replay` |
//! | [`distances`] | The search's result for every cell | |
//! | [`proof`] | A certificate, which adds that no answer is better | `verify` |
//!
//! Both checks use only the problem's rules, so a fault in the search cannot hide itself.

pub(crate) mod distances;
pub(crate) mod explain;
pub(crate) mod proof;
pub(crate) mod witness;
