//! A list that the hot loop fills as a plain slice.
//!
//! `Vec::push` may reallocate, and that possibility alone keeps the loop's state out of registers.

use gridio::OutOfMemory;

use super::layout::CellIndex;

#[derive(Debug, Default)]
pub(super) struct Front {
    slots: Vec<CellIndex>,
    len: usize,
}

impl Front {
    pub fn as_slice(&self) -> &[CellIndex] {
        &self.slots[..self.len]
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// Takes the first `len` slots to be the list.
    pub fn set_len(&mut self, len: usize) {
        self.len = len;
    }

    /// At least `count` slots, starting with the list.
    #[inline(always)]
    pub fn slots(&mut self, count: usize) -> Result<&mut [CellIndex], OutOfMemory> {
        if self.slots.len() < count {
            self.grow(count)?;
        }
        Ok(&mut self.slots)
    }

    #[cold]
    fn grow(&mut self, count: usize) -> Result<(), OutOfMemory> {
        self.slots.try_reserve(count - self.slots.len())?;
        self.slots.resize(count, 0);
        Ok(())
    }

    #[inline(always)]
    pub fn extend(&mut self, values: &[CellIndex]) -> Result<(), OutOfMemory> {
        let (start, end) = (self.len, self.len + values.len());
        self.slots(end)?[start..end].copy_from_slice(values);
        self.len = end;
        Ok(())
    }
}
