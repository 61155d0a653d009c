//! The choice between the kernels for x86-64, AVX-512 VBMI and AVX2, and the safe way into them.

#![allow(unsafe_code)]

mod kernels;
mod tables;
#[cfg(all(test, feature = "std"))]
mod tests;

use super::tables::{MOVES_2X2, MOVES_3X3, MOVES_4X4, Table};
use crate::{
    geometry::Size,
    moves::Move,
    perm::{Perm, grid::Grid},
};
use core::{arch::x86_64::__m128i, mem::MaybeUninit, mem::transmute_copy};
use kernels::{avx2, vbmi};
#[cfg(feature = "std")]
use std::is_x86_feature_detected;
use tables::{MAX_FACE, MIN_FACE};

/// Fewer moves do not pay for copying each face into vectors of its own.
const MIN_MOVES_TO_COPY: usize = 4;

/// Fewer moves do not pay for sorting a 3x3's stickers.
const MIN_MOVES_TO_SORT: usize = 5;

/// A kernel. Holding one proves that the processor can run it.
#[derive(Clone, Copy, Debug)]
pub struct Kernel(Isa);

#[derive(Clone, Copy, Debug)]
enum Isa {
    Vbmi = 1,
    Avx2 = 2,
}

impl Kernel {
    /// The best kernel whose instructions the build enables. It needs no asking, and can be inlined.
    const BUILT_IN: Option<Kernel> =
        if cfg!(all(target_feature = "avx512vbmi", target_feature = "avx512vl")) {
            Some(Kernel(Isa::Vbmi))
        } else if cfg!(target_feature = "avx2") {
            Some(Kernel(Isa::Avx2))
        } else {
            None
        };

    /// Each kernel that this processor can run.
    #[cfg(all(test, feature = "std"))]
    pub fn all() -> impl Iterator<Item = Kernel> {
        [Isa::Vbmi, Isa::Avx2].into_iter().filter_map(Kernel::new)
    }

    #[cfg(feature = "std")]
    fn new(isa: Isa) -> Option<Kernel> {
        let runs = match isa {
            Isa::Vbmi => {
                is_x86_feature_detected!("avx512vbmi") && is_x86_feature_detected!("avx512vl")
            }
            Isa::Avx2 => is_x86_feature_detected!("avx2"),
        };
        runs.then_some(Kernel(isa))
    }

    /// Without `std` the processor cannot be asked, so only the build's target features count.
    #[cfg(not(feature = "std"))]
    #[inline]
    pub fn best() -> Option<Kernel> {
        Self::BUILT_IN
    }

    #[cfg(feature = "std")]
    #[inline]
    pub fn best() -> Option<Kernel> {
        use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

        // Asking for three features would be a fifth of the cost of a shuffle.
        static BEST: AtomicU8 = AtomicU8::new(NOT_ASKED);
        const NOT_ASKED: u8 = 0;
        const VBMI: u8 = Isa::Vbmi as u8;
        const AVX2: u8 = Isa::Avx2 as u8;
        const NEITHER: u8 = 3;
        #[cold]
        fn detect() -> Option<Kernel> {
            let best = Kernel::new(Isa::Vbmi).or_else(|| Kernel::new(Isa::Avx2));
            BEST.store(best.map_or(NEITHER, |kernel| kernel.0 as u8), Relaxed);
            best
        }
        if matches!(Self::BUILT_IN, Some(Kernel(Isa::Vbmi))) {
            return Self::BUILT_IN;
        }
        match BEST.load(Relaxed) {
            VBMI => Some(Kernel(Isa::Vbmi)),
            AVX2 => Some(Kernel(Isa::Avx2)),
            NEITHER => None,
            _ => detect(),
        }
    }

    /// The kernel for one [`gather`](Self::gather), if there is one for that size. A call would cost
    /// more than better instructions save.
    #[inline]
    pub fn for_gather<const N: usize>() -> Option<Kernel> {
        if N == 3 { Self::BUILT_IN.or_else(Self::best) } else { None }
    }

    /// The values of a 3x3's grid, carried to where `perm` takes them.
    #[inline]
    pub fn gather<T: Copy, const N: usize>(
        self,
        from: &Grid<T, N>,
        perm: &Grid<u8, N>,
    ) -> Grid<T, N> {
        assert!(N == 3 && size_of::<T>() == 1);
        let mut out = MaybeUninit::<Grid<T, N>>::uninit();
        // SAFETY: both grids are 64 aligned bytes with no gaps, and any bytes are a vector. A
        // `Kernel` is made only for an instruction set that the processor has. The kernel fills
        // `out`, with copies of bytes of `from`, each of which is a `T`, padding included.
        unsafe {
            let [a, b, c, d]: [__m128i; 4] = transmute_copy(from);
            let [e, f, g, h]: [__m128i; 4] = transmute_copy(perm);
            // One call through a pointer is a third faster than a call in each arm.
            let gather = match self.0 {
                Isa::Vbmi => vbmi::gather,
                Isa::Avx2 => avx2::gather,
            };
            gather(a, b, c, d, e, f, g, h, &mut *out.as_mut_ptr().cast());
            out.assume_init()
        }
    }

    /// The product of permutations of a cube up to the 4x4.
    #[inline]
    pub fn product<const N: usize>(self, perms: impl Iterator<Item = Perm<N>>) -> Perm<N> {
        if const { N == 2 } {
            self.product_in::<N, 1>(perms)
        } else if const { N == 3 } {
            self.product_in::<N, 2>(perms)
        } else if const { N == 4 } {
            self.product_in::<N, 3>(perms)
        } else {
            unreachable!("a larger cube is not one shuffle")
        }
    }

    #[inline]
    fn product_in<const N: usize, const V: usize>(
        self,
        perms: impl Iterator<Item = Perm<N>>,
    ) -> Perm<N> {
        // SAFETY: a `Kernel` is made only for an instruction set that the processor has.
        unsafe {
            match self.0 {
                Isa::Vbmi => vbmi::product::<N, V>(perms),
                Isa::Avx2 => avx2::product::<N, V>(perms),
            }
        }
    }

    /// Makes the moves, unless there are none or one is in no table. Then it leaves the grid as it was.
    #[inline]
    pub fn turn<T: Copy, const N: usize>(self, grid: &mut Grid<T, N>, moves: &[Move]) -> bool {
        if const { N == 2 } {
            self.turn_by::<T, N, 2, 1>(&MOVES_2X2, grid, moves)
        } else if const { N == 3 } {
            self.turn_by::<T, N, 3, 2>(&MOVES_3X3, grid, moves)
        } else if const { N == 4 } {
            self.turn_by::<T, N, 4, 3>(&MOVES_4X4, grid, moves)
        } else {
            false
        }
    }

    /// Makes any moves on the 4x4 to the 8x8, unless there are too few to pay for the copying.
    #[track_caller]
    pub fn turn_faces<T: Copy>(self, size: Size, cells: &mut [T], moves: &[Move]) -> bool {
        if !(MIN_FACE..=MAX_FACE).contains(&size.get()) || moves.len() < MIN_MOVES_TO_COPY {
            return false;
        }
        let area = cells.len() / 6;
        let mut faces = [[cells[0]; 64]; 6];
        faces
            .iter_mut()
            .zip(cells.chunks(area))
            .for_each(|(face, cells)| face[..area].copy_from_slice(cells));
        // SAFETY: a `Kernel` is made only for an instruction set that the processor has.
        unsafe {
            match self.0 {
                Isa::Vbmi => vbmi::turn_faces(size, &mut faces, moves),
                Isa::Avx2 => avx2::turn_faces(size, &mut faces, moves),
            }
        }
        cells
            .chunks_mut(area)
            .zip(&faces)
            .for_each(|(cells, face)| cells.copy_from_slice(&face[..area]));
        true
    }

    /// `SAME` is `N`, which the types cannot show.
    #[inline]
    fn turn_by<T: Copy, const N: usize, const SAME: usize, const V: usize>(
        self,
        table: &Table<SAME>,
        grid: &mut Grid<T, N>,
        moves: &[Move],
    ) -> bool {
        // SAFETY: a `Kernel` is made only for an instruction set that the processor has.
        unsafe {
            match self.0 {
                Isa::Vbmi => vbmi::turn::<T, N, SAME, V>(table, grid, moves),
                Isa::Avx2 if const { N == 3 } && moves.len() >= MIN_MOVES_TO_SORT => {
                    avx2::turn_sorted(grid, moves)
                }
                Isa::Avx2 => avx2::turn::<T, N, SAME, V>(table, grid, moves),
            }
        }
    }
}
