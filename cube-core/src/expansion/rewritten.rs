//! Rewrites of a literal with a `{NAME}`.
//!
//! Playing 100,000 moves is far more than rustc lets a constant do, so the new permutation is
//! derived from the old one.

use super::fail;
use crate::{
    alg::Alg,
    geometry::{Face, Plane, Rotation, Size},
    moves::{Move, Rewrite, Writer, rewrite},
    perm::{Perm, grid::Grid, labels},
};

/// Up to this many moves, setting up a rewrite's tables costs more than it saves.
const SHORT: usize = 100;

/// The rewritten moves, and how many of the array they fill.
#[track_caller]
pub const fn rewrite_moves<const N: usize, const ROOM: usize>(
    alg: &Alg<N>,
    rewrite: Rewrite,
) -> ([Move; ROOM], usize) {
    let mut moves = [Move::FILLER; ROOM];
    let rewritten = if alg.len() <= SHORT {
        rewrite.run(alg.size(), alg.moves, &mut moves)
    } else {
        rewrite.run_with::<{ rewrite::SLOTS }>(alg.size(), alg.moves, &mut moves)
    };
    let len = match rewritten {
        Ok(moves) => moves.len(),
        Err(error) => fail(error.message()),
    };
    (moves, len)
}

/// In how many const items an alg is simplified, so that none passes rustc's limit on steps.
///
/// Each move is compared with those on its axis that end the output, and on a big cube there may
/// be hundreds that do not merge.
pub const fn simplify_stages(size: Size) -> usize {
    const STEPS_PER_STAGE: u64 = 1_500_000;
    let cuts = size.get() as u64 + 1;
    // Half turns that share a cut merge, and so do quarter turns that meet it from opposite ways.
    let longest_run = cuts / 2 + cuts * cuts / 4;
    let steps_per_move = 6 * longest_run + 2;
    (steps_per_move * crate::moves::MAX_MOVES as u64).div_ceil(STEPS_PER_STAGE) as usize
}

/// Adds one stage's share of the alg to what the stages before it have simplified.
pub const fn simplify_stage<const N: usize, const ROOM: usize>(
    alg: &Alg<N>,
    stage: usize,
    (mut moves, len): ([Move; ROOM], usize),
) -> ([Move; ROOM], usize) {
    let (size, mut out) = (Size::of::<N>(), Writer { buffer: &mut moves, len });
    if ROOM > SHORT {
        let stages = simplify_stages(size);
        let (start, end) = (ROOM * stage / stages, ROOM * (stage + 1) / stages);
        let share = alg.moves.split_at(end).0.split_at(start).1;
        rewrite::simplify::<{ rewrite::SLOTS }>(size, share, &mut out);
    } else if stage == 0 {
        rewrite::simplify::<0>(size, alg.moves, &mut out);
    }
    let len = out.len;
    (moves, len)
}

pub const fn rewrite_alg<const N: usize, const ROOM: usize>(
    alg: &Alg<N>,
    rewrite: Rewrite,
    (moves, len): &'static ([Move; ROOM], usize),
) -> Alg<N> {
    let perm = match rewrite {
        Rewrite::Inverse => alg.perm.inverse(),
        Rewrite::Simplify => alg.perm,
        Rewrite::Mirror(plane) => mirrored(&alg.perm, plane),
        Rewrite::Side(side) => {
            let rotation = rewrite::to_side(side);
            rotated(rotated(Perm::IDENTITY, rotation.inverse()).then(alg.perm), rotation)
        }
        Rewrite::OuterTurns => rotated(alg.perm, alg.net_rotation().inverse()),
    };
    Alg { moves: moves.split_at(*len).0, perm }
}

/// `perm`, then `rotation`.
const fn rotated<const N: usize>(perm: Perm<N>, rotation: Rotation) -> Perm<N> {
    match rotation.moves() {
        [Some(tip), Some(spin)] => perm.then(Perm::of(&[tip, spin])),
        [Some(only), None] | [None, Some(only)] => perm.then(Perm::of(&[only])),
        [None, None] => perm,
    }
}

/// Reflects the cube, does `perm`, and reflects it back.
const fn mirrored<const N: usize>(perm: &Perm<N>, plane: Plane) -> Perm<N> {
    let before = reflected(&Perm::<N>::IDENTITY.0, plane);
    let mut after = Grid::filled(0);
    labels::gather(Size::of::<N>(), before.cells(), perm.0.cells(), after.cells_mut());
    Perm(reflected(&after, plane))
}

const fn reflected<const N: usize>(grid: &Grid<u8, N>, plane: Plane) -> Grid<u8, N> {
    let images = plane.faces();
    let (mut out, mut face) = (*grid, 0);
    while face < 6 {
        let from = Face::ALL[face];
        let to = images[face];
        // Whichever way a face lies in the net, its image is upside down or back to front.
        let upside_down = !images[from.sides()[0] as usize].is(to.sides()[0]);
        let mut cell = 0;
        while cell < N * N {
            let (row, column) = (cell / N, cell % N);
            let (to_row, to_column) =
                if upside_down { (N - 1 - row, column) } else { (row, N - 1 - column) };
            out.faces[to as usize][to_row][to_column] = grid.faces[face][row][column];
            cell += 1;
        }
        face += 1;
    }
    out
}
