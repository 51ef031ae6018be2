//! Verdicts and marks on the secret files, of programs whose time and memory are only pretended.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::{LazyLock, Mutex};
use std::time::Duration;

use gridcli::Limits;
use gridcli::judge::grade::{self, Plan, Rule, Runner, Verdict};
use gridcli::judge::run::{End, Pace, Run, Submission, Usage};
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
struct Conduct {
    is_right: bool,
    seconds: f64,
    memory_mb: f64,
}

const GOOD: Conduct = Conduct { is_right: true, seconds: 0.01, memory_mb: 4.0 };
const HANGING: Conduct = Conduct { seconds: 1e6, ..GOOD };

struct Pretence<'a> {
    conduct: &'a (dyn Fn(&Test) -> Conduct + Sync),
    /// By their length, since hashing whole inputs would take most of a test's time.
    tests: HashMap<usize, Vec<&'a Test>>,
    seconds_spent: Mutex<f64>,
}

impl Submission for Pretence<'_> {
    fn run(&self, input: &str, stop: Limits) -> anyhow::Result<Run> {
        let test = self.tests[&input.len()].iter().find(|test| test.input == input).unwrap();
        let Conduct { is_right, seconds, memory_mb } = (self.conduct)(test);
        let cpu = Duration::from_secs_f64(seconds).min(stop.time);
        *self.seconds_spent.lock().unwrap() += cpu.as_secs_f64();
        let (end, stdout) = match is_right {
            _ if memory_mb > stop.memory_mb.into() => (End::OutOfMemory, String::new()),
            _ if cpu == stop.time => (End::TimedOut, String::new()),
            true => (End::Normal, test.expected()),
            false => (End::Normal, "-7".into()),
        };
        let usage = Some(Usage { cpu, memory_mb });
        Ok(Run { end, stdout: stdout.into(), usage, ..Run::default() })
    }
}

/// The verdict, the mark and the seconds that all the runs took. With `is_own`, the secret files are
/// given as to `--input`.
fn judge(
    is_own: bool,
    conduct: &(dyn Fn(&Test) -> Conduct + Sync),
) -> (Option<Verdict>, usize, f64) {
    let Files { suite, secret } = &*FILES;
    let all = [suite.tests().unwrap(), suite.worst_cases().unwrap(), secret].into_iter().flatten();
    let tests = all.into_group_map_by(|test| test.input.len());
    let program = Pretence { conduct, tests, seconds_spent: Mutex::default() };
    let runner = Runner {
        problem: suite.problem,
        submission: &program,
        rule: Rule::new(suite.problem.limits, None, false),
        pace: Pace::SCRIPT,
        jobs: 1,
        progress: &(),
    };
    let plan = Plan { suite, own_tests: if is_own { secret } else { &[] }, scored: Some(secret) };
    let grade = grade::grade(runner, &plan).unwrap();
    let verdict = grade.failure.as_ref().map(|failure| failure.verdict);
    (verdict, grade.score().unwrap(), program.seconds_spent.into_inner().unwrap())
}

#[test]
#[ignore = "slow: it makes the whole suite and the secret files"]
fn every_secret_file_counts_by_the_one_rule() {
    let secret = &FILES.secret;
    let without = |failed: usize| 100 * (secret.len() - failed) / secret.len();
    let is_full = |test: &Test| test.input.len() > 1_000_000;
    let full = secret.iter().filter(|test| is_full(test)).count();
    let slow = Conduct { seconds: 1.2, ..GOOD };
    let hungry = Conduct { memory_mb: 300.0, ..GOOD };
    // How it does on full files, and whether it is wrong on the last secret one.
    let table = [
        (GOOD, false, None, 100),
        (slow, false, None, 100),
        (GOOD, true, Some(Verdict::WrongAnswer), without(1)),
        (slow, true, Some(Verdict::WrongAnswer), without(1)),
        (hungry, true, Some(Verdict::WrongAnswer), without(full)),
        (hungry, false, Some(Verdict::MemoryLimit), without(full)),
        (HANGING, false, Some(Verdict::TimeLimit), without(full)),
    ];
    for (row, (on_full, is_wrong, verdict, score)) in table.into_iter().enumerate() {
        let conduct = |test: &Test| Conduct {
            is_right: !is_wrong || test.input != secret[secret.len() - 1].input,
            ..if is_full(test) { on_full } else { GOOD }
        };
        for is_own in [false, true] {
            let found = judge(is_own, &conduct);
            assert_eq!((found.0, found.1), (verdict, score), "row {row}");
        }
    }

    for is_own in [false, true] {
        let (verdict, score, seconds) = judge(is_own, &|_| HANGING);
        assert_eq!((verdict, score), (Some(Verdict::TimeLimit), 0));
        assert!(seconds < 20.0, "{seconds}");
    }
    let only_on_plain = |test: &Test| match test.input == FILES.suite.plain.input {
        true => HANGING,
        false => {
            if is_full(test) {
                slow
            } else {
                GOOD
            }
        }
    };
    assert_eq!(judge(false, &only_on_plain).1, 99);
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
        let before = |test: &Test| Conduct {
            is_right: !is_among(wrong, 0, test),
            seconds: if is_among(slow, 1, test) { seconds } else { GOOD.seconds },
            memory_mb: if is_among(hungry, 2, test) { memory_mb } else { GOOD.memory_mb },
        };
        let share = rng.pick(&[10, 60, 100]);
        let after = |test: &Test| {
            let (old, more) = (before(test), f64::from(is_among(share, 3, test)));
            let seconds = old.seconds + more * more_seconds;
            Conduct { seconds, memory_mb: old.memory_mb + more * more_memory, ..old }
        };
        let is_own = rng.chance(0.5);
        let (old, new) = (judge(is_own, &before).1, judge(is_own, &after).1);
        assert!(new <= old, "case {case}: {old} became {new}");
        marks.insert(old);
    }
    assert!(marks.len() > 10);
}
