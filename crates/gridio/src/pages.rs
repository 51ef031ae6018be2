//! Memory for a search's largest table.

use bytemuck::Pod;
use memmap2::MmapMut;

use crate::memory::{OutOfMemory, zeroed};

/// Less than this would waste too much of a 2 MiB page.
const HUGE_FROM_BYTES: usize = 3 << 20;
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
    /// Otherwise, the memory is this from `offset` on.
    heap: Vec<u8>,
    offset: usize,
}

impl Pages {
    /// `len` bytes.
    ///
    /// # Errors
    ///
    /// [`OutOfMemory`] if the system refuses the memory.
    pub fn new(len: usize) -> Result<Self, OutOfMemory> {
        if len >= HUGE_FROM_BYTES
            && let Ok(mapped) = MmapMut::map_anon(len)
        {
            // Advice that is not taken does no harm.
            #[cfg(target_os = "linux")]
            let _ = mapped.advise(memmap2::Advice::HugePage);
            return Ok(Self { mapped: Some(mapped), ..Self::default() });
        }
        let mut heap = zeroed::<u8>(len.saturating_add(CACHE_LINE))?;
        let offset = heap.as_ptr().addr().wrapping_neg() % CACHE_LINE;
        heap.truncate(offset + len);
        Ok(Self { mapped: None, heap, offset })
    }

    /// The memory.
    #[inline]
    pub fn bytes(&self) -> &[u8] {
        self.mapped.as_deref().unwrap_or_else(|| &self.heap[self.offset..])
    }

    /// As many values as fit in the memory. `T` must be aligned to at most 64 bytes.
    #[inline]
    pub fn as_mut_slice<T: Pod>(&mut self) -> &mut [T] {
        let bytes = self.mapped.as_deref_mut().unwrap_or_else(|| &mut self.heap[self.offset..]);
        bytemuck::pod_align_to_mut(bytes).1
    }
}
