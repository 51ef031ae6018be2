//! Finds a *twin*: an input that differs from the counterexample in one change, and that passes.

use itertools::Itertools;

use super::observer::Observer;
use crate::judge::run::Result;
use crate::suite::{Reshape, Test};
use crate::translation::{Translated, catalogue, translated};

const MOST_TRIED: usize = 48;
/// The most cells to try changing. On a large map they are spread evenly.
const MOST_CELLS: usize = 100;

pub struct Twin {
    /// How it differs from the counterexample.
    pub change: Translated,
    pub test: Test,
    /// Whether the change only mirrors or transposes the map. That says little, because a program that
    /// handles ties wrongly often passes then by luck.
    pub is_turned: bool,
}

/// Finds a twin of `failing`, which has one case. It prefers changes that keep the right answer.
pub(super) fn find(observer: &mut Observer<'_>, failing: &Test) -> Result<Option<Twin>> {
    let (problem, map) = (observer.runner.problem, &failing.maps[0]);
    observer.allow(0.05);
    let twin = |change, map, is_turned| {
        Some(Twin { change, test: Test::new(problem, vec![map]).ok()?, is_turned })
    };
    let keeps_answer = |twin: &Twin| twin.test.answers == failing.answers;
    let same = || Reshape::none(map.size());
    let turns = [
        (translated!(MIRRORED), same().mirrored()),
        (translated!(UPSIDE_DOWN), same().upside_down()),
        (translated!(TRANSPOSED), same().transposed()),
    ];
    // Graveyard's entrance is a fixed corner, so mirroring can change the answer or drop a hole.
    let turned = turns.into_iter().filter_map(|(change, reshape)| {
        let turned = problem.reshaped(map, &reshape)?;
        let is_whole = turned.features().len() == map.features().len();
        twin(change, turned, true).filter(|twin| is_whole && keeps_answer(twin))
    });
    let cells = map.size().cells().step_by(map.size().area().div_ceil(MOST_CELLS));
    let edited = cells.flat_map(|at| map.edits(at)).filter_map(|(how, map)| twin(how, map, false));
    let twins = turned.chain(edited.sorted_by_key(|twin| !keeps_answer(twin)));
    let affordable =
        observer.budget().div_duration_f64(16 * observer.runner.work(failing)) as usize;
    let twins = twins.filter(|twin| twin.test.input != failing.input);
    let mut twins = twins.take(MOST_TRIED.min(affordable)).collect_vec();
    let tests = twins.iter().map(|twin| twin.test.clone()).collect_vec();
    let Some((index, _)) = observer.find(&tests, |seen| !seen.has_failed())? else {
        return Ok(None);
    };
    // Confirm it in a run of its own, since it may have passed only in a batch.
    Ok(observer.runner.failure(&tests[index])?.is_none().then(|| twins.swap_remove(index)))
}
