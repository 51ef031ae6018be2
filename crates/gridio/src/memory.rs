//! Allocation that fails with an error where `Vec` would abort.
//!
//! ```
//! let mut cells = Vec::new();
//! gridio::memory::fill(&mut cells, 3, 7_u8)?;
//! assert_eq!(cells, [7, 7, 7]);
//! assert!(gridio::memory::fill(&mut cells, usize::MAX, 7).is_err());
//! # Ok::<(), gridio::OutOfMemory>(())
//! ```

use std::collections::TryReserveError;

use bytemuck::Zeroable;

pub use crate::pages::Pages;

/// The system refused the memory that a map needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, thiserror::Error)]
#[error("there is not enough memory for this map")]
#[non_exhaustive]
pub struct OutOfMemory;

impl From<TryReserveError> for OutOfMemory {
    fn from(_: TryReserveError) -> Self {
        Self
    }
}

/// `len` zeros. Pages that are never written cost nothing.
///
/// # Errors
///
/// [`OutOfMemory`] if the system refuses the memory.
#[inline]
pub fn zeroed<T: Zeroable>(len: usize) -> Result<Vec<T>, OutOfMemory> {
    bytemuck::try_zeroed_vec(len).map_err(|()| OutOfMemory)
}

/// Makes `buffer` exactly `len` copies of `value`, reusing its memory.
///
/// # Errors
///
/// [`OutOfMemory`] if the system refuses the memory.
#[inline]
pub fn fill<T: Clone>(buffer: &mut Vec<T>, len: usize, value: T) -> Result<(), OutOfMemory> {
    buffer.clear();
    buffer.try_reserve_exact(len)?;
    buffer.resize(len, value);
    Ok(())
}

/// [`Vec::push`], without the abort.
///
/// # Errors
///
/// [`OutOfMemory`] if the system refuses the memory.
#[inline]
pub fn push<T>(buffer: &mut Vec<T>, value: T) -> Result<(), OutOfMemory> {
    buffer.try_reserve(1)?;
    buffer.push(value);
    Ok(())
}

/// [`Iterator::collect`], without the abort.
///
/// # Errors
///
/// [`OutOfMemory`] if the system refuses the memory.
pub fn collect<T>(values: impl IntoIterator<Item = T>) -> Result<Vec<T>, OutOfMemory> {
    let mut buffer = Vec::new();
    values.into_iter().try_for_each(|value| push(&mut buffer, value))?;
    Ok(buffer)
}
