//! The kernel for vectors of 16 bytes, written once over NEON's shuffle and WebAssembly's.
//!
//! A grid of bytes is read as `V` vectors, which its padding fills up: two for the 2x2, four for the
//! 3x3, six for the 4x4. These targets have the instructions or lack them, so nothing is asked at
//! run time.

#![allow(unsafe_code)]

cfg_select! {
    target_arch = "aarch64" => {
        mod neon;
        use neon::{Vector, shuffle};
    }
    target_arch = "wasm32" => {
        mod wasm;
        use wasm::{Vector, shuffle};
    }
}

use super::{
    product,
    tables::{MOVES_2X2, MOVES_3X3, MOVES_4X4, Table},
};
use crate::{
    geometry::Size,
    moves::Move,
    perm::{Perm, grid::Grid, simd::MAX_WHOLE},
};
use core::{mem::transmute_copy, ptr};

/// The target's one kernel.
#[derive(Clone, Copy, Debug)]
pub struct Kernel;

impl Kernel {
    #[cfg(all(test, feature = "std"))]
    pub fn all() -> impl Iterator<Item = Kernel> {
        core::iter::once(Kernel)
    }

    #[inline]
    pub fn best() -> Option<Kernel> {
        Some(Kernel)
    }

    /// The kernel for one [`gather`](Self::gather), if there is one for that size.
    #[inline]
    pub fn for_gather<const N: usize>() -> Option<Kernel> {
        (N <= MAX_WHOLE).then_some(Kernel)
    }

    /// The values of a grid up to the 4x4's, carried to where `perm` takes them.
    #[inline]
    pub fn gather<T: Copy, const N: usize>(
        self,
        from: &Grid<T, N>,
        perm: &Grid<u8, N>,
    ) -> Grid<T, N> {
        let mut out = *from;
        if const { N == 2 } {
            carry::<T, N, 2>(&mut out, load(perm));
        } else if const { N == 3 } {
            carry::<T, N, 4>(&mut out, load(perm));
        } else if const { N == 4 } {
            carry::<T, N, 6>(&mut out, load(perm));
        } else {
            unreachable!("a larger cube is not one shuffle");
        }
        out
    }

    /// The product of permutations of a cube up to the 4x4.
    #[inline]
    pub fn product<const N: usize>(self, perms: impl Iterator<Item = Perm<N>>) -> Perm<N> {
        // Each shuffle is inlined, and several are under way at once for its several vectors.
        perms.fold(Perm::IDENTITY, |product, next| Perm(self.gather(&product.0, &next.0)))
    }

    /// Makes the moves, unless there are none or one is in no table. Then it leaves the grid as it was.
    #[inline]
    pub fn turn<T: Copy, const N: usize>(self, grid: &mut Grid<T, N>, moves: &[Move]) -> bool {
        if const { N == 2 } {
            turn_by::<T, N, 2, 2>(&MOVES_2X2, grid, moves)
        } else if const { N == 3 } {
            turn_by::<T, N, 3, 4>(&MOVES_3X3, grid, moves)
        } else if const { N == 4 } {
            turn_by::<T, N, 4, 6>(&MOVES_4X4, grid, moves)
        } else {
            false
        }
    }

    /// Leaves larger cubes to the portable path: a move would fill 24 of these vectors.
    #[inline]
    pub fn turn_faces<T>(self, _: Size, _: &mut [T], _: &[Move]) -> bool {
        false
    }
}

/// `SAME` is `N`, which the types cannot show.
#[inline]
fn turn_by<T: Copy, const N: usize, const SAME: usize, const V: usize>(
    table: &Table<SAME>,
    grid: &mut Grid<T, N>,
    moves: &[Move],
) -> bool {
    let perm_of = |bits: usize| load::<u8, SAME, V>(&table.0[bits].0);
    let Some(perm) = product::of_moves::<N, _>(moves, perm_of, shuffle) else { return false };
    carry(grid, perm);
    true
}

#[inline(always)]
fn load<T: Copy, const N: usize, const V: usize>(grid: &Grid<T, N>) -> [Vector; V] {
    let filled = size_of_val(&grid.faces) + size_of_val(&grid.padding);
    assert!(size_of::<T>() == 1 && size_of::<[Vector; V]>() <= filled);
    // SAFETY: that many bytes of the grid have values, and any bytes are a vector.
    unsafe { transmute_copy(grid) }
}

/// Carries the grid's values to where `perm` takes them.
#[inline(always)]
fn carry<T: Copy, const N: usize, const V: usize>(grid: &mut Grid<T, N>, perm: [Vector; V]) {
    let carried = shuffle(load(grid), perm);
    // SAFETY: `load` has checked the size, and a grid is aligned to 64. Whatever `perm` holds, each
    // byte is a copy of one of the grid's, and so a `T`, padding included.
    unsafe { ptr::from_mut(grid).cast::<[Vector; V]>().write(carried) };
}
