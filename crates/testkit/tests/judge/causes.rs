//! Shrinking, surveying and naming, on programs that are functions and share no code with the judge.

use std::collections::VecDeque;
use std::sync::LazyLock;

use gridcli::judge::cause::{Cause, Diagnosis, Kind, major};
use gridcli::suite::Suite;
use itertools::Itertools;

static SUITE: LazyLock<Suite> =
    LazyLock::new(|| Suite::new(prison::cli::app().problem(), 1).unwrap());

/// A prison with a ring of floor around it.
struct Plan {
    cells: Vec<u8>,
    width: usize,
}

impl Plan {
    fn all(input: &str) -> Vec<Self> {
        let mut words = input.split_whitespace();
        let cases = words.next().unwrap().parse().unwrap();
        let plan = |_| {
            let [rows, columns] = [(); 2].map(|()| words.next().unwrap().parse::<usize>().unwrap());
            let ring = ".".repeat(columns + 3);
            let text = format!("{ring}{}{ring}", words.by_ref().take(rows).join(".."));
            Self { cells: text.into(), width: columns + 2 }
        };
        (0..cases).map(plan).collect()
    }

    fn prisoners(&self) -> [usize; 2] {
        self.cells.iter().positions(|&cell| cell == b'$').collect_array().unwrap()
    }

    /// For each cell, the doors on the way from `start` or else -1, and the cell before it.
    fn search(&self, start: usize) -> Vec<(i32, usize)> {
        let mut found = vec![(-1, start); self.cells.len()];
        found[start].0 = 0;
        let mut pending = VecDeque::from([start]);
        while let Some(from) = pending.pop_front() {
            for to in
                [from.wrapping_sub(1), from + 1, from.wrapping_sub(self.width), from + self.width]
            {
                if self.cells.get(to).is_some_and(|&cell| cell != b'*') && found[to].0 < 0 {
                    let is_door = self.cells[to] == b'#';
                    found[to] = (found[from].0 + i32::from(is_door), from);
                    if is_door { pending.push_back(to) } else { pending.push_front(to) }
                }
            }
        }
        found
    }

    /// The least sum over the cells that `may_meet`, given whether each was reached.
    fn meet(&self, refund: i32, may_meet: impl Fn(usize, bool) -> bool) -> i32 {
        let [first, second] = self.prisoners();
        let searches = [0, first, second].map(|start| self.search(start));
        let sum = |cell: usize| {
            searches.iter().map(|found| found[cell].0).sum::<i32>()
                - refund * i32::from(self.cells[cell] == b'#')
        };
        let open = (0..self.cells.len()).filter(|&cell| self.cells[cell] != b'*');
        open.filter(|&cell| may_meet(cell, searches[0][cell].0 >= 0)).map(sum).min().unwrap()
    }
}

fn judge(answer: impl Fn(Plan) -> i32 + Sync) -> Diagnosis {
    let program = |input: &str| Plan::all(input).into_iter().map(&answer).join("\n");
    testkit::judge_function(&SUITE, &program).expect("it is caught")
}

#[test]
fn a_rare_failure_gets_its_clue_its_direction_and_a_twin_that_passes() {
    // The last scan's columns end where its rows should.
    let answer = |plan: Plan| {
        plan.meet(2, |cell, is_reached| {
            is_reached && cell % plan.width < plan.cells.len() / plan.width
        })
    };
    let diagnosis = judge(answer);
    let [Cause::Clue(clue), Cause::Direction(direction), Cause::Twin(twin)] = &diagnosis.causes[..]
    else {
        panic!("{:?}", diagnosis.causes.iter().map(Cause::id).collect_vec())
    };
    assert_eq!((clue.property.id, clue.has_advice()), ("wider-than-tall", true));
    assert!(direction.id() == "always-too-high" && !direction.hint.meaning.en.contains("approach"));
    assert_eq!(answer(Plan::all(&twin.test.input).remove(0)).to_string(), twin.test.answers[0]);
    assert!(diagnosis.example.test.input.len() <= 40);
}

#[test]
#[ignore = "slow: its first failure comes late"]
fn a_bound_that_is_seldom_wrong_gets_its_clue() {
    let is_wide = |plan: &Plan| plan.width > plan.cells.len() / plan.width;
    let is_rare =
        |plan: &Plan| plan.cells.iter().map(|&it| usize::from(it)).sum::<usize>() % 31 == 0;
    let diagnosis = judge(|plan| {
        plan.meet(2, |_, is_reached| is_reached) + i32::from(is_wide(&plan) && is_rare(&plan))
    });
    let Cause::Clue(clue) = &diagnosis.causes[0] else { panic!("no clue") };
    assert_eq!((clue.property.id, clue.has_advice()), ("wider-than-tall", true));
    assert!(20 * clue.with.count < clue.with.of);
}

/// The doors opened if each of the `prisoners` in turn takes a cheapest way out.
fn greedy(plan: &Plan, prisoners: [usize; 2]) -> i32 {
    let mut plan = Plan { cells: plan.cells.clone(), ..*plan };
    let escapes = prisoners.map(|prisoner| {
        let found = plan.search(prisoner);
        let way = std::iter::successors(Some(0), |&at| (at != prisoner).then(|| found[at].1));
        way.filter(|&at| at != prisoner).for_each(|at| plan.cells[at] = b'.');
        found[0].0
    });
    escapes.iter().sum()
}

fn assert_blames_the_approach(diagnosis: &Diagnosis) {
    assert_eq!(diagnosis.ids(Kind::Name), [""; 0]);
    let says_so = |cause: &Cause| matches!(cause, Cause::Direction(it) if it.hint.meaning.en.contains("approach itself"));
    assert!(major(&diagnosis.causes).into_iter().any(says_so));
}

#[test]
fn separate_routes_are_told_that_the_approach_cannot_work() {
    assert_blames_the_approach(&judge(|plan| greedy(&plan, plan.prisoners())));
}

#[test]
#[ignore = "slow: its failures are rare"]
fn a_few_wrong_answers_are_enough_for_a_hint() {
    assert_blames_the_approach(&judge(|plan| {
        let [first, second] = plan.prisoners();
        greedy(&plan, [first, second]).min(greedy(&plan, [second, first]))
    }));
}

#[test]
fn of_two_mistakes_the_input_shows_the_first() {
    let diagnosis = judge(|plan| plan.meet(1, |_, _| true));
    assert_eq!(diagnosis.ids(Kind::Name), ["sealed-room", "overcounts-meeting-door"]);
    let plan = Plan::all(&diagnosis.example.test.input).remove(0);
    assert!(plan.meet(2, |_, _| true) < 0);
}

#[test]
fn right_answers_in_another_order_are_no_sign_of_state() {
    let program = |input: &str| {
        let answers =
            Plan::all(input).into_iter().map(|plan| plan.meet(2, |_, is_reached| is_reached));
        answers.sorted_by_key(|&answer| answer == 0).join("\n")
    };
    let diagnosis = testkit::judge_function(&SUITE, &program).unwrap();
    assert_eq!(diagnosis.ids(Kind::Remark), ["out-of-order"]);
    assert_eq!(diagnosis.example.test.maps.len(), 2);
}

#[test]
#[ignore = "slow: it tests every property on many failures"]
fn an_infinity_is_no_miscount() {
    let is_blocked = |plan: &Plan| plan.cells.len().is_multiple_of(5);
    let diagnosis =
        judge(
            |plan| {
                if is_blocked(&plan) { 10_000 } else { plan.meet(2, |_, is_reached| is_reached) }
            },
        );
    assert_eq!(diagnosis.ids(Kind::Remark), ["prints-infinity"]);
}

#[test]
#[ignore = "slow: it runs the whole suite"]
fn a_bound_that_is_wrong_only_at_the_greatest_width_is_caught() {
    let diagnosis =
        judge(|plan| plan.meet(2, |cell, is_reached| is_reached && cell % plan.width < 99));
    assert!(diagnosis.example.test.maps[0].size().width() >= 99);
}
