//! Moves and composition at run time, on the best kernel that the processor has.
//!
//! A 3x3 is one 64-byte vector, and a move or a permutation is one shuffle of it. Everything else
//! takes the portable path, which const code takes too.

#[cfg(target_arch = "x86_64")]
mod x86;

use crate::{Move, Size, grid, grid::Grid, perm::labels};

/// The values of `from`, carried to where `perm` takes them.
#[inline]
pub(crate) fn gather<T: Copy, const N: usize>(from: &Grid<T, N>, perm: &Grid<u8, N>) -> Grid<T, N> {
    #[cfg(target_arch = "x86_64")]
    if N == 3
        && let Some(kernel) = x86::Kernel::best()
    {
        return kernel.gather(from, perm);
    }
    let mut out = *from;
    labels::gather(Size::of::<N>(), from.cells(), perm.cells(), out.cells_mut());
    out
}

/// Makes each move in turn.
#[inline]
#[track_caller]
pub(crate) fn turn_grid<T: Copy, const N: usize>(grid: &mut Grid<T, N>, moves: &[Move]) {
    #[cfg(target_arch = "x86_64")]
    if N == 3 && x86::Kernel::best().is_some_and(|kernel| kernel.turn(grid, moves)) {
        return;
    }
    for &m in moves {
        grid::turn(Size::of::<N>(), grid.cells_mut(), m);
    }
}

/// As [`turn_grid`], with the size as a value.
#[cfg(feature = "alloc")]
#[track_caller]
pub(crate) fn turn_cells<T: Copy>(size: Size, cells: &mut [T], moves: &[Move]) {
    if size.get() != 3 {
        return grid::turn_all(size, cells, moves);
    }
    let mut grid = Grid::<T, 3>::copied(cells);
    turn_grid(&mut grid, moves);
    cells.copy_from_slice(grid.cells());
}
