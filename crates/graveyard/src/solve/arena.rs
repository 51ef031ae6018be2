//! Memory for labels, kept from map to map.
//!
//! A wave crosses every row of a large map each second, and so a page for each row. Huge pages,
//! where the system grants them, save it most of those misses and the faults to map the pages.

use bytemuck::Pod;
use gridio::{OutOfMemory, memory};
use memmap2::MmapMut;

/// Less than this would waste too much of a 2 MiB page.
const HUGE_FROM_BYTES: usize = 8 << 20;

#[derive(Debug, Default)]
pub(super) struct Arena {
    small: Vec<u64>,
    huge: Option<MmapMut>,
}

impl Arena {
    /// `len` values, with whatever contents.
    pub fn slice<T: Pod>(&mut self, len: usize) -> Result<&mut [T], OutOfMemory> {
        let size = len.checked_mul(size_of::<T>()).ok_or_else(OutOfMemory::default)?;
        if size >= HUGE_FROM_BYTES && self.huge.as_ref().is_none_or(|huge| huge.len() < size) {
            self.huge = None;
            self.huge = map_huge(size);
        }
        let bytes = match self.huge.as_mut().filter(|huge| huge.len() >= size) {
            Some(huge) => &mut huge[..],
            None => {
                if 8 * self.small.len() < size {
                    self.small = Vec::new();
                    self.small = memory::zeroed(size.div_ceil(8))?;
                }
                bytemuck::cast_slice_mut(&mut self.small)
            }
        };
        Ok(bytemuck::cast_slice_mut(&mut bytes[..size]))
    }
}

fn map_huge(size: usize) -> Option<MmapMut> {
    let pages = MmapMut::map_anon(size).ok()?;
    // Advice that is not taken does no harm.
    #[cfg(target_os = "linux")]
    let _ = pages.advise(memmap2::Advice::HugePage);
    Some(pages)
}
