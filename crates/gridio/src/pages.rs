//! Memory for a search's largest table.

use std::ops::Range;

use bytemuck::Pod;
use memmap2::MmapMut;

use crate::memory::{OutOfMemory, zeroed};

const HUGE_PAGE: usize = 2 << 20;
/// From this size, clearing one huge page is quicker than mapping small pages one by one.
const HUGE_FROM_BYTES: usize = 768 << 10;
const CACHE_LINE: usize = 64;

/// Zeroed memory that starts on a cache line and, if it is large, asks for huge pages.
///
/// A search's frontier crosses every row of a map, and so a page for each row. Huge pages, where
/// the system grants them, save it most of those misses and the faults to map the pages.
///
/// ```
/// let mut pages = gridio::memory::Pages::new(8)?;
/// pages.as_mut_slice::<u32>()[1] = u32::MAX;
/// assert_eq!(pages.bytes(), [0, 0, 0, 0, 255, 255, 255, 255]);
/// # Ok::<(), gridio::OutOfMemory>(())
/// ```
#[derive(Debug, Default)]
pub struct Pages {
    mapped: Option<MmapMut>,
    /// Used if the memory is not mapped.
    heap: Vec<u8>,
    /// The aligned range of the mapping or of `heap` that is in use.
    span: Range<usize>,
}

impl Pages {
    /// `len` bytes.
    ///
    /// # Errors
    ///
    /// [`OutOfMemory`] if the system refuses the memory.
    pub fn new(len: usize) -> Result<Self, OutOfMemory> {
        let aligned = |bytes: &[u8], to: usize| {
            let start = bytes.as_ptr().addr().wrapping_neg() % to;
            start..start + len
        };
        // Map extra space, because the kernel uses huge pages only for whole, aligned 2 MB ranges.
        if len >= HUGE_FROM_BYTES
            && let Ok(mapped) = MmapMut::map_anon(len.saturating_add(2 * HUGE_PAGE))
        {
            // If the kernel refuses, normal pages still work.
            #[cfg(target_os = "linux")]
            let _ = mapped.advise(memmap2::Advice::HugePage);
            let span = aligned(&mapped, HUGE_PAGE);
            return Ok(Self { mapped: Some(mapped), heap: Vec::new(), span });
        }
        let heap = zeroed::<u8>(len.saturating_add(CACHE_LINE))?;
        Ok(Self { mapped: None, span: aligned(&heap, CACHE_LINE), heap })
    }

    /// The memory.
    #[inline]
    pub fn bytes(&self) -> &[u8] {
        &self.mapped.as_deref().unwrap_or(&self.heap)[self.span.clone()]
    }

    /// As many values as fit in the memory. `T` must be aligned to at most 64 bytes.
    #[inline]
    pub fn as_mut_slice<T: Pod>(&mut self) -> &mut [T] {
        let bytes = &mut self.mapped.as_deref_mut().unwrap_or(&mut self.heap)[self.span.clone()];
        bytemuck::pod_align_to_mut(bytes).1
    }
}
