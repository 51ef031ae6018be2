//! Records each *breach*: something that can be read, but that a contest would not allow.

use std::io::Read;
use std::ops::Range;

use super::Scanner;
use super::frame::Frame;
use crate::{Error, ErrorKind, Place};

/// The most breaches that are recorded. This bounds the memory if every line is wrong.
const MAX_BREACHES: usize = 100;

#[derive(Debug, Default)]
pub(super) struct Audit {
    breaches: Vec<Error>,
    /// The layout rules already reported. A fault such as CRLF would otherwise repeat on every line.
    broken_rules: Vec<&'static str>,
}

impl<R: Read> Scanner<R> {
    pub(crate) fn make_strict(&mut self) {
        self.audit = Some(Audit::default());
    }

    pub(crate) fn breaches(&self) -> &[Error] {
        self.audit.as_ref().map_or(&[], |audit| &audit.breaches)
    }

    /// Records a breach if this reader is strict. Otherwise `describe` is not called.
    #[inline]
    pub fn breach(&mut self, describe: impl FnOnce(&Self) -> Error) {
        if self.audit.as_ref().is_some_and(|audit| audit.breaches.len() < MAX_BREACHES) {
            let breach = describe(self);
            self.audit.get_or_insert_default().breaches.push(breach);
        }
    }

    /// Records a fault of layout at `span` of the current line, unless it has come up before.
    pub(super) fn breach_layout(&mut self, rule: &'static str, span: Range<usize>) {
        let Some(audit) = &mut self.audit else { return };
        if !audit.broken_rules.contains(&rule) {
            audit.broken_rules.push(rule);
            self.breach(|this| Error::new(ErrorKind::Layout, rule).at(this.lines.place(span)));
        }
    }

    /// Drops the breaches after `place`, when those lines turn out to have been misread.
    pub(super) fn forget_breaches_below(&mut self, place: &Place) {
        let is_above = |breach: &Error| breach.place().is_some_and(|it| it.line() <= place.line());
        self.audit.iter_mut().for_each(|audit| audit.breaches.retain(is_above));
    }

    pub(super) fn audit_line_ending(&mut self) {
        let rule = match self.lines.ending() {
            b"\n" => return,
            b"\r\n" => "lines must end in LF, not CRLF",
            b"\r" => "lines must end in LF, not CR",
            _ => "the last line must end in LF",
        };
        let end = self.lines.current().len();
        self.breach_layout(rule, end..end);
    }

    /// Records a breach if the current line differs from `proper`, the contest's own form of it.
    pub(super) fn audit_spelling(&mut self, proper: &[u8], rule: &'static str) {
        let line = self.lines.current();
        // Inside a comment, the marks were reported and replaced by blanks, so do not report those.
        if line == proper || self.frame != Frame::None {
            return;
        }
        let same = line.iter().zip(proper).take_while(|(a, b)| a == b).count();
        if same == proper.len() {
            self.breach_layout("a line must not end in blanks", same..line.len());
        } else if same == 0 && line[0].is_ascii_whitespace() {
            self.breach_layout("a line must not be indented", 0..1);
        } else {
            self.breach_layout(rule, same..same);
        }
    }
}
