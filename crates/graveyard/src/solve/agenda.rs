//! Spots that wait for their turn, by time.

use std::collections::BTreeMap;

use gridio::OutOfMemory;

use super::front::Front;
use super::layout::Spot;

#[derive(Debug, Default)]
pub(super) struct Agenda {
    by_time: BTreeMap<i64, Vec<Spot>>,
    /// The first key, which a wave asks for every second.
    earliest: Option<i64>,
    spare_lists: Vec<Vec<Spot>>,
}

impl Agenda {
    pub fn add(&mut self, time: i64, spots: &[Spot]) -> Result<(), OutOfMemory> {
        if !spots.is_empty() {
            let new_list = || self.spare_lists.pop().unwrap_or_default();
            let list = self.by_time.entry(time).or_insert_with(new_list);
            list.try_reserve(spots.len())?;
            list.extend_from_slice(spots);
            self.earliest = Some(self.earliest.map_or(time, |earliest| earliest.min(time)));
        }
        Ok(())
    }

    /// Moves everything here from `other`.
    pub fn absorb(&mut self, other: &mut Self) -> Result<(), OutOfMemory> {
        other.by_time.iter().try_for_each(|(&time, spots)| self.add(time, spots))?;
        other.clear();
        Ok(())
    }

    pub fn earliest(&self) -> Option<i64> {
        self.earliest
    }

    pub fn is_empty(&self) -> bool {
        self.earliest.is_none()
    }

    /// Moves the spots of the earliest time to `front`.
    pub fn take_earliest(&mut self, front: &mut Front) -> Result<(), OutOfMemory> {
        if let Some((_, mut list)) = self.by_time.pop_first() {
            self.earliest = self.by_time.first_key_value().map(|(&time, _)| time);
            front.extend(&list)?;
            list.clear();
            self.spare_lists.push(list);
        }
        Ok(())
    }

    pub fn clear(&mut self) {
        if self.earliest.take().is_some() {
            self.by_time.clear();
        }
    }
}
