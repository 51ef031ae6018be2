//! Builds a program, tests it, shrinks its first failure, and looks for the cause. It prints nothing.
//!
//! It has three jobs, and each uses only those below it:
//!
//! | Module | Job |
//! |---|---|
//! | [`cause`] | Why the program is wrong |
//! | [`grade`] | The verdict and the mark. Nothing else decides or changes them. |
//! | [`run`] | From files to something that runs |

pub mod cause;
pub mod grade;
pub mod run;
