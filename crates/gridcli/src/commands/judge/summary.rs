//! How a whole class did.

use std::cmp::Reverse;

use itertools::Itertools;

use super::cause;
use super::entry::Entry;
use crate::suite::Subtask;
use crate::translation::{Lang, catalogue, say};

const SHOWN_CAUSES: usize = 5;

/// The results of the rows so far, in the chosen language.
#[derive(Default)]
pub(super) struct Summary {
    verdicts: Vec<String>,
    marks: Vec<usize>,
    causes: Vec<String>,
    /// Each subtask, and whether the row passed it.
    subtasks: Vec<(Subtask, bool)>,
}

impl Summary {
    pub fn add(&mut self, entry: &Entry<'_>) {
        let lang = entry.request.lang;
        self.subtasks.extend(entry.subtasks());
        self.verdicts.push(entry.verdict().text(lang).into());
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
        let passed =
            |id| self.subtasks.iter().filter(|&&(it, passed)| passed && it.id == id).count();
        let ids = self.subtasks.iter().map(|(subtask, _)| subtask.id).unique();
        let subtasks = ids.map(|id| format!("{id} {}", passed(id))).join(", ");
        lines.extend((!subtasks.is_empty()).then(|| say!(lang, CLASS_SUBTASKS, subtasks)));
        let shared = commonest(&self.causes).filter(|&(count, _)| count > 1).take(SHOWN_CAUSES);
        let causes = shared.map(|(count, cause)| format!("{count:4}  {cause}")).collect_vec();
        lines.extend((!causes.is_empty()).then(|| say!(lang, CLASS_CAUSES)));
        [lines, causes].concat()
    }
}

fn commonest(items: &[String]) -> impl Iterator<Item = (usize, &String)> {
    items.iter().sorted().dedup_with_count().sorted_by_key(|&(count, _)| Reverse(count))
}
