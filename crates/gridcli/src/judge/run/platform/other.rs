//! A system with no processes or signals, such as WebAssembly. Everything but `judge` works.

use std::io;
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::{Exit, Sample};
use crate::judge::run::process::Launch;

pub(crate) enum Process {}

impl Process {
    pub fn start(_: &Launch, _: impl FnOnce(&mut Command)) -> anyhow::Result<Self> {
        anyhow::bail!("this system cannot run programs")
    }

    pub fn has_ended(&mut self) -> io::Result<bool> {
        match *self {}
    }

    pub fn sample(&self) -> Option<Sample> {
        match *self {}
    }

    pub fn finish(&mut self) -> io::Result<Exit> {
        match *self {}
    }
}

pub(crate) fn catch_fatal_signals(_: &Arc<AtomicBool>) -> io::Result<()> {
    Ok(())
}

pub(crate) fn is_stack_overflow(_: &Exit, _stack_mb: u32) -> bool {
    false
}

pub(crate) fn linker_flags(_stack_mb: u32, _is_rust: bool) -> Vec<String> {
    Vec::new()
}

pub(crate) fn split_words(_text: &str) -> Option<Vec<String>> {
    None
}
