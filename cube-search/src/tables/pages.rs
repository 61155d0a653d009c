//! Memory for a table that is read at random.

use std::ops::{Deref, DerefMut};

/// The size of a huge page. A table that fills one is put on them if the system gives them, as
/// nearly every look-up would miss the TLB otherwise.
pub const HUGE_PAGE: usize = 2 << 20;

/// A table's bytes.
#[derive(Debug)]
pub enum Pages {
    /// From the allocator.
    Ordinary(Vec<u8>),
    /// From the system.
    #[cfg(target_os = "linux")]
    Huge(memmap2::MmapMut),
}

impl Pages {
    /// This many zeros.
    pub fn zeroed(len: usize) -> Pages {
        Pages::huge(len).unwrap_or_else(|| Pages::Ordinary(vec![0; len]))
    }

    /// For a table so large that the system may refuse it.
    pub fn try_zeroed(len: usize) -> Option<Pages> {
        Pages::huge(len).or_else(|| {
            let mut bytes = Vec::new();
            bytes.try_reserve_exact(len).ok()?;
            bytes.resize(len, 0);
            Some(Pages::Ordinary(bytes))
        })
    }

    #[allow(unused_variables)]
    fn huge(len: usize) -> Option<Pages> {
        #[cfg(target_os = "linux")]
        if len >= HUGE_PAGE
            && let Ok(map) = memmap2::MmapMut::map_anon(len)
        {
            let _ = map.advise(memmap2::Advice::HugePage);
            return Some(Pages::Huge(map));
        }
        None
    }

    /// The memory as entries of `N` bytes.
    #[inline(always)]
    pub fn entries<const N: usize>(&self) -> &[[u8; N]] {
        match self {
            Pages::Ordinary(bytes) => bytes.as_chunks().0,
            #[cfg(target_os = "linux")]
            Pages::Huge(map) => map.as_chunks().0,
        }
    }

    /// The same, to be written.
    #[inline(always)]
    pub fn entries_mut<const N: usize>(&mut self) -> &mut [[u8; N]] {
        match self {
            Pages::Ordinary(bytes) => bytes.as_chunks_mut().0,
            #[cfg(target_os = "linux")]
            Pages::Huge(map) => map.as_chunks_mut().0,
        }
    }
}

impl Deref for Pages {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        self.entries::<1>().as_flattened()
    }
}

impl DerefMut for Pages {
    fn deref_mut(&mut self) -> &mut [u8] {
        self.entries_mut::<1>().as_flattened_mut()
    }
}

/// Starts to bring memory into the cache, on x86-64 and 64-bit ARM.
#[inline(always)]
#[allow(unsafe_code, unused_variables)]
pub fn prefetch<T>(address: *const T) {
    cfg_select! {
        target_arch = "x86_64" => {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            // SAFETY: every x86-64 processor has SSE, and a prefetch of any address is harmless.
            unsafe { _mm_prefetch::<_MM_HINT_T0>(address.cast()) }
        }
        target_arch = "aarch64" => {
            // SAFETY: every such processor has `prfm`. It is a hint that never faults, whatever the
            // address, and changes no register, flag or memory.
            unsafe {
                std::arch::asm!(
                    "prfm pldl1keep, [{}]",
                    in(reg) address,
                    options(nostack, readonly, preserves_flags),
                );
            }
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_prefetch_of_any_address_changes_nothing() {
        let mut pages = Pages::zeroed(3 << 20);
        pages[1 << 20] = 7;
        for address in [std::ptr::null(), &raw const pages[1 << 20], pages.as_ptr_range().end] {
            prefetch(address);
        }
        assert_eq!(pages.iter().map(|&byte| u32::from(byte)).sum::<u32>(), 7);
    }
}
