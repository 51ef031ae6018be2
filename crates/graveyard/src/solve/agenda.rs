//! Spots that wait for their turn, by time.

use std::collections::BTreeMap;
use std::mem;

use gridio::OutOfMemory;

use super::front::Front;
use super::layout::Spot;

/// The earliest spots are kept outside the tree: a wave asks for their time every second, and on a
/// small map they are often all that there is.
#[derive(Debug, Default)]
pub(super) struct Agenda {
    earliest: Option<i64>,
    first: Vec<Spot>,
    later: BTreeMap<i64, Vec<Spot>>,
    spare_lists: Vec<Vec<Spot>>,
}

impl Agenda {
    #[inline(always)]
    pub fn add(&mut self, time: i64, spots: &[Spot]) -> Result<(), OutOfMemory> {
        if !spots.is_empty() {
            let list = if *self.earliest.get_or_insert(time) == time {
                &mut self.first
            } else {
                self.list_for(time)
            };
            list.try_reserve(spots.len())?;
            list.extend_from_slice(spots);
        }
        Ok(())
    }

    /// For a time other than the earliest.
    fn list_for(&mut self, time: i64) -> &mut Vec<Spot> {
        let mut new_list = || self.spare_lists.pop().unwrap_or_default();
        match self.earliest.filter(|&earliest| time < earliest) {
            Some(overtaken) => {
                self.later.insert(overtaken, mem::replace(&mut self.first, new_list()));
                self.earliest = Some(time);
                &mut self.first
            }
            None => self.later.entry(time).or_insert_with(new_list),
        }
    }

    /// Moves everything here from `other`.
    pub fn absorb(&mut self, other: &mut Self) -> Result<(), OutOfMemory> {
        let first = other.earliest.iter().map(|time| (time, &other.first));
        first.chain(&other.later).try_for_each(|(&time, spots)| self.add(time, spots))?;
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
    #[inline(always)]
    pub fn take_earliest(&mut self, front: &mut Front) -> Result<(), OutOfMemory> {
        front.extend(&self.first)?;
        self.first.clear();
        self.earliest = None;
        if !self.later.is_empty()
            && let Some((time, list)) = self.later.pop_first()
        {
            self.spare_lists.push(mem::replace(&mut self.first, list));
            self.earliest = Some(time);
        }
        Ok(())
    }

    pub fn clear(&mut self) {
        if self.earliest.take().is_some() {
            self.first.clear();
            self.later.clear();
        }
    }
}
