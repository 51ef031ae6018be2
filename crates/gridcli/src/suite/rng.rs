//! Seeded randomness that is the same on every platform.

use gridio::{Cell, Size};
use rand::distr::uniform::{SampleRange, SampleUniform};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

/// A random number generator, with the choices that the families need.
#[derive(Debug)]
pub struct Rng {
    numbers: Pcg64,
    turn: u64,
}

impl Rng {
    /// The same seed gives the same choices.
    pub fn new(seed: u64) -> Self {
        Self { numbers: Pcg64::seed_from_u64(seed), turn: seed }
    }

    /// A number in `range`, which must not be empty.
    pub fn within<T: SampleUniform>(&mut self, range: impl SampleRange<T>) -> T {
        self.numbers.random_range(range)
    }

    /// `true` with this probability.
    pub fn chance(&mut self, probability: f64) -> bool {
        self.numbers.random_bool(probability)
    }

    /// One of `choices`, which must not be empty.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.within(0..choices.len())]
    }

    /// The next of `choices`, round-robin. A family uses this to make each of its kinds of map on
    /// every seed.
    pub fn in_turn<T: Copy>(&mut self, choices: &[T]) -> T {
        self.turn = self.turn.wrapping_add(1);
        choices[(self.turn % choices.len() as u64) as usize]
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.numbers);
    }

    /// Any cell.
    pub fn cell(&mut self, size: Size) -> Cell {
        size.cell(self.within(0..size.area()))
    }

    /// Two different cells, of a grid that has them.
    pub fn two_cells(&mut self, size: Size) -> [Cell; 2] {
        let first = self.within(0..size.area());
        let gap = self.within(1..size.area());
        [size.cell(first), size.cell((first + gap) % size.area())]
    }
}
