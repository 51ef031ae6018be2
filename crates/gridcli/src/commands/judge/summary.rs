//! How a whole class did.

use std::cmp::Reverse;

use itertools::Itertools;

use super::entry::Entry;
use super::{cause, text};
use crate::words::{Lang, en, ko, say};

const SHOWN_CAUSES: usize = 5;

/// An item for each row that has one, in the chosen language.
#[derive(Default)]
pub(super) struct Summary {
    verdicts: Vec<&'static str>,
    marks: Vec<usize>,
    causes: Vec<String>,
}

impl Summary {
    pub fn add(&mut self, entry: &Entry<'_>, lang: Lang) {
        self.verdicts.push(text::verdict(entry).text(lang));
        self.marks.extend(entry.score());
        self.causes.extend(entry.causes().find_map(|found| cause::in_general(found, lang)));
    }

    pub fn lines(&self, lang: Lang) -> Vec<String> {
        let counted =
            commonest(&self.verdicts).map(|(count, it)| say!(lang, TIMES, count, what = it));
        let verdicts = counted.format(", ").to_string();
        let mut lines = vec![say!(lang, CLASS_VERDICTS, rows = self.verdicts.len(), verdicts)];
        let marks =
            self.marks.iter().map(|&mark| mark as f64).sorted_by(f64::total_cmp).collect_vec();
        if let count @ 1.. = marks.len() {
            let mean = format!("{:.1}", marks.iter().sum::<f64>() / count as f64);
            let median = marks[(count - 1) / 2].midpoint(marks[count / 2]);
            lines.push(say!(lang, CLASS_MARKS, count, mean, median));
        }
        lines.extend((!self.causes.is_empty()).then(|| say!(lang, CLASS_CAUSES)));
        let causes = commonest(&self.causes).take(SHOWN_CAUSES);
        lines.extend(causes.map(|(count, cause)| format!("{count:4}  {cause}")));
        lines
    }
}

fn commonest<T: Ord>(items: &[T]) -> impl Iterator<Item = (usize, &T)> {
    items.iter().sorted().dedup_with_count().sorted_by_key(|&(count, _)| Reverse(count))
}
