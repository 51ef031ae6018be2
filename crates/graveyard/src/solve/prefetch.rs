//! Asking for memory before it is needed. A large map's tiles do not fit the processor's caches.

use fearless_simd::Level;

/// Starts loading `value` into the cache. It does nothing where safe Rust has no such instruction.
#[inline(always)]
pub(super) fn prefetch<T>(level: Level, value: Option<&T>) {
    #[cfg(target_arch = "x86_64")]
    if let (Some(sse2), Some(value)) = (level.as_sse2(), value) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};

        fearless_simd::kernel!(
            #[inline(always)]
            fn ask(sse2: Sse2, address: *const i8) {
                _mm_prefetch::<_MM_HINT_T0>(address);
            }
        );
        ask(sse2, std::ptr::from_ref(value).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = (level, value);
}
