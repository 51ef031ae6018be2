//! Verdicts and marks of programs whose time and memory are only pretended.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{LazyLock, Mutex};
use std::time::Duration;

use gridcli::Limits;
use gridcli::judge::grade::{self, Plan, Rule, Runner, Verdict};
use gridcli::judge::run::{self, End, Pace, Run, Submission, Usage};
use gridcli::suite::secret::secret_tests;
use gridcli::suite::{Suite, Test};
use itertools::Itertools;

struct Files {
    suite: Suite,
    secret: Vec<Test>,
}

static FILES: LazyLock<Files> = LazyLock::new(|| {
    let problem = prison::cli::app().problem();
    let secret = secret_tests(problem, 1, HashSet::new()).unwrap();
    let secret = secret.into_iter().map(|named| named.test).collect();
    Files { suite: Suite::new(problem, 1).unwrap(), secret }
});

/// What a program would do with a file, if nothing stopped it.
#[derive(Clone, Copy)]
struct Behaviour {
    is_right: bool,
    seconds: f64,
    memory_mb: f64,
}

const GOOD: Behaviour = Behaviour { is_right: true, seconds: 0.01, memory_mb: 4.0 };
const HANGING: Behaviour = Behaviour { seconds: 1e6, ..GOOD };

struct Pretence<'a> {
    behaviour: &'a (dyn Fn(&Test) -> Behaviour + Sync),
    /// By their length, since hashing whole inputs would take most of a test's time.
    tests: HashMap<usize, Vec<&'a Test>>,
    seconds_spent: Mutex<f64>,
}

impl Submission for Pretence<'_> {
    fn run(&self, input: &str, stop: Limits) -> run::Result<Run> {
        let test = self.tests[&input.len()].iter().find(|test| test.input == input).unwrap();
        let Behaviour { is_right, seconds, memory_mb } = (self.behaviour)(test);
        let cpu = Duration::from_secs_f64(seconds).min(stop.time);
        *self.seconds_spent.lock().unwrap() += cpu.as_secs_f64();
        let (end, stdout) = match is_right {
            _ if memory_mb > stop.memory_mb.into() => (End::OutOfMemory, String::new()),
            _ if cpu == stop.time => (End::TimedOut, String::new()),
            true => (End::Normal, test.expected()),
            false => (End::Normal, "-7".into()),
        };
        let usage = Some(Usage { cpu, memory_mb });
        Ok(Run { end, stdout: stdout.into(), time: cpu, usage, ..Run::default() })
    }
}

/// The verdict, the mark and the seconds that all the runs took. With `is_own`, the secret files are
/// given as to `--input`.
fn judge(
    is_own: bool,
    behaviour: &(dyn Fn(&Test) -> Behaviour + Sync),
) -> (Option<Verdict>, usize, f64) {
    let Files { suite, secret } = &*FILES;
    let all = [suite.tests().unwrap(), suite.worst_cases().unwrap(), secret]
        .into_iter()
        .flatten()
        .chain(suite.subtask_tests().unwrap().iter().flatten());
    let tests = all.into_group_map_by(|test| test.input.len());
    let program = Pretence { behaviour, tests, seconds_spent: Mutex::default() };
    let runner = Runner {
        problem: suite.problem,
        submission: &program,
        rule: Rule::new(suite.problem.limits, None, false),
        pace: Pace::SCRIPT,
        jobs: 1,
        progress: &(),
    };
    let plan = Plan { suite, own_tests: if is_own { secret } else { &[] }, is_scored: true };
    let grade = grade::grade(runner, &plan).unwrap();
    let verdict = grade.failure.as_ref().map(|failure| failure.verdict);
    (verdict, grade.score().unwrap(), program.seconds_spent.into_inner().unwrap())
}

#[test]
#[ignore = "slow: it makes the whole suite and the secret files"]
fn the_verdict_and_the_mark_come_from_one_rule() {
    let secret = &FILES.secret;
    let is_full = |test: &Test| test.input.len() > 1_000_000;
    let share = 100 * secret.iter().filter(|test| !is_full(test)).count() / secret.len();
    // How it does on full files, its verdict, and its mark on the subtasks and on the user's own tests.
    let table = [
        (GOOD, None, [100, 100]),
        (Behaviour { seconds: 1.2, ..GOOD }, None, [100, 100]),
        (
            Behaviour { is_right: false, memory_mb: 300.0, ..GOOD },
            Some(Verdict::WrongAnswer),
            [80, share],
        ),
        (Behaviour { memory_mb: 300.0, ..GOOD }, Some(Verdict::MemoryLimit), [80, share]),
        (HANGING, Some(Verdict::TimeLimit), [80, share]),
    ];
    for (on_full, verdict, marks) in table {
        let found = [false, true]
            .map(|is_own| judge(is_own, &|test| if is_full(test) { on_full } else { GOOD }));
        assert_eq!(
            found.map(|(verdict, mark, _)| (verdict, mark)),
            marks.map(|mark| (verdict, mark))
        );
    }

    // One time limit for each subtask.
    assert_eq!(judge(false, &|_| HANGING), (Some(Verdict::TimeLimit), 0, 12.0));
}

#[test]
#[ignore = "slow: it makes the whole suite and the secret files"]
fn a_slower_or_hungrier_program_never_gets_a_higher_mark() {
    let mut marks = HashSet::new();
    for (mut rng, case) in testkit::seeded(150).into_iter().zip(0_u64..) {
        let [wrong, slow, hungry] = [(); 3].map(|()| rng.pick(&[0, 0, 5, 50, 97, 100]));
        let seconds = rng.pick(&[0.2, 1.2, 3.0, 1e6]);
        let memory_mb = rng.pick(&[200.0, 300.0, 3000.0]);
        let [more_seconds, more_memory] =
            [rng.pick(&[0.0, 0.2, 1.0, 9.0]), rng.pick(&[0.0, 99.0, 999.0])];
        let is_among = |percent: u64, salt: u8, test: &Test| {
            let hasher = BuildHasherDefault::<DefaultHasher>::default();
            hasher.hash_one((case, salt, test.input.len())) % 100 < percent
        };
        let before = |test: &Test| Behaviour {
            is_right: !is_among(wrong, 0, test),
            seconds: if is_among(slow, 1, test) { seconds } else { GOOD.seconds },
            memory_mb: if is_among(hungry, 2, test) { memory_mb } else { GOOD.memory_mb },
        };
        let share = rng.pick(&[10, 60, 100]);
        let after = |test: &Test| {
            let (old, more) = (before(test), f64::from(is_among(share, 3, test)));
            let seconds = old.seconds + more * more_seconds;
            Behaviour { seconds, memory_mb: old.memory_mb + more * more_memory, ..old }
        };
        let is_own = rng.chance(0.5);
        let (old, new) = (judge(is_own, &before).1, judge(is_own, &after).1);
        assert!(new <= old, "case {case}: {old} became {new}");
        marks.insert(old);
    }
    assert!(marks.len() > 10);
}

/// It is wrong on every 40th run, whether or not that is in a batch.
struct Unsteady(AtomicUsize);

impl Submission for Unsteady {
    fn run(&self, input: &str, _: Limits) -> run::Result<Run> {
        let Files { suite, .. } = &*FILES;
        let mut tests = suite.tests()?.iter().chain(suite.worst_cases()?);
        let right = tests.find(|test| test.input == input).unwrap().expected();
        let is_wrong = self.0.fetch_add(1, Ordering::SeqCst) % 40 == 9;
        Ok(Run { stdout: if is_wrong { "-7".into() } else { right.into() }, ..Run::default() })
    }

    fn run_many(&self, inputs: &[&str], limits: Limits) -> run::Result<Vec<Run>> {
        inputs.iter().map(|input| self.run(input, limits)).collect()
    }
}

#[test]
#[ignore = "slow: it makes the whole suite and the secret files"]
fn batches_do_not_forgive_a_program_that_is_sometimes_wrong() {
    let (suite, submission) = (&FILES.suite, &Unsteady(AtomicUsize::new(0)));
    let (problem, rule) = (suite.problem, Rule::new(suite.problem.limits, None, false));
    let runner = Runner { problem, submission, rule, pace: Pace::NATIVE, jobs: 1, progress: &() };
    let grade = grade::grade(runner, &Plan { suite, own_tests: &[], is_scored: false }).unwrap();
    assert_eq!((grade.verdict(), grade.is_erratic), (Some(Verdict::WrongAnswer), true));
}
