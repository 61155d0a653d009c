//! Moves and composition at run time, on the best kernel that the processor has.
//!
//! Up to the 4x4, a move or a permutation is one byte shuffle of the whole cube. On x86-64, a move
//! up to the 8x8 is a shuffle for each face. Everything else takes the portable path, which const
//! code takes too.

cfg_select! {
    any(
        all(target_arch = "x86_64", target_feature = "sse2"),
        all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
        all(target_arch = "wasm32", target_feature = "simd128")
    ) => {
        mod vector;
        use vector::Kernel;
    }
    _ => {
        mod no_vector;
        use no_vector::Kernel;
    }
}

use crate::{
    geometry::Size,
    moves::Move,
    perm::{
        Perm,
        grid::{self, Grid},
        labels,
    },
};

/// The largest cube that a kernel shuffles whole.
const MAX_WHOLE: usize = 4;

/// The values of `from`, carried to where `perm` takes them.
#[inline(always)]
pub(crate) fn gather<T: Copy, const N: usize>(from: &Grid<T, N>, perm: &Grid<u8, N>) -> Grid<T, N> {
    if let Some(kernel) = Kernel::for_gather::<N>() {
        return kernel.gather(from, perm);
    }
    gather_portable(*from, *perm)
}

/// Apart, and given copies, so that on the way to a kernel the operands can stay in registers.
#[inline(never)]
fn gather_portable<T: Copy, const N: usize>(from: Grid<T, N>, perm: Grid<u8, N>) -> Grid<T, N> {
    let mut out = from;
    labels::gather(Size::of::<N>(), from.cells(), perm.cells(), out.cells_mut());
    out
}

/// Each permutation in turn. The kernel is chosen once for them all.
#[inline]
pub(crate) fn product<const N: usize>(perms: impl Iterator<Item = Perm<N>>) -> Perm<N> {
    if N <= MAX_WHOLE
        && let Some(kernel) = Kernel::best()
    {
        return kernel.product(perms);
    }
    perms.fold(Perm::IDENTITY, Perm::then)
}

/// Makes each move in turn.
#[inline]
#[track_caller]
pub(crate) fn turn_grid<T: Copy, const N: usize>(grid: &mut Grid<T, N>, moves: &[Move]) {
    if N <= MAX_WHOLE && Kernel::best().is_some_and(|kernel| kernel.turn(grid, moves)) {
        return;
    }
    turn_large(Size::of::<N>(), grid.cells_mut(), moves);
}

#[track_caller]
fn turn_large<T: Copy>(size: Size, cells: &mut [T], moves: &[Move]) {
    if Kernel::best().is_some_and(|kernel| kernel.turn_faces(size, cells, moves)) {
        return;
    }
    grid::turn_all(size, cells, moves);
}

/// As [`turn_grid`], with the size as a value.
#[cfg(feature = "alloc")]
#[track_caller]
pub(crate) fn turn_cells<T: grid::Cell>(size: Size, cells: &mut [T], moves: &[Move]) {
    fn as_grid<T: grid::Cell, const N: usize>(cells: &mut [T], moves: &[Move]) {
        let mut grid = Grid::<T, N>::copied(cells);
        turn_grid(&mut grid, moves);
        cells.copy_from_slice(grid.cells());
    }
    // Unoptimised, as the macros run, a kernel takes longer both to compile and to run.
    if cfg!(debug_assertions) {
        return grid::turn_all(size, cells, moves);
    }
    match size.get() {
        2 => as_grid::<T, 2>(cells, moves),
        3 => as_grid::<T, 3>(cells, moves),
        4 => as_grid::<T, 4>(cells, moves),
        _ => turn_large(size, cells, moves),
    }
}
