//! Rewrites of a literal with a `{NAME}`.
//!
//! Playing 100,000 moves is far more than rustc lets a constant do, so the new permutation is
//! derived from the old one.

use super::fail;
use crate::{
    alg::Alg,
    geometry::{Face, Size, Symmetry},
    moves::{
        Move, Rewrite, Writer,
        rewrite::{self, Merging},
    },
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
    let size = Size::of::<N>();
    let mut out = Writer { buffer: &mut moves, len };
    if ROOM > SHORT {
        let stages = simplify_stages(size);
        let start = ROOM * stage / stages;
        let end = ROOM * (stage + 1) / stages;
        let share = alg.moves.split_at(end).0.split_at(start).1;
        rewrite::simplify::<{ rewrite::SLOTS }>(size, share, Merging::AnyLayers, &mut out);
    } else if stage == 0 {
        rewrite::simplify::<0>(size, alg.moves, Merging::AnyLayers, &mut out);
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
        Rewrite::Mirror(plane) => image(&alg.perm, Symmetry::mirror(plane)),
        Rewrite::Side(side) => image(&alg.perm, rewrite::to_side(side)),
        Rewrite::OuterTurns => {
            let back = Symmetry::rotation(alg.net_rotation().inverse());
            Perm(carried(&alg.perm.0, back))
        }
    };
    Alg { moves: moves.split_at(*len).0, perm }
}

/// Undoes `symmetry`, does `perm`, and does `symmetry`.
const fn image<const N: usize>(perm: &Perm<N>, symmetry: Symmetry) -> Perm<N> {
    let before = carried(&Perm::<N>::IDENTITY.0, symmetry.inverse());
    let mut after = Grid::filled(0);
    labels::gather(Size::of::<N>(), before.cells(), perm.0.cells(), after.cells_mut());
    Perm(carried(&after, symmetry))
}

/// The grid with each cell where `symmetry` takes it.
const fn carried<const N: usize>(grid: &Grid<u8, N>, symmetry: Symmetry) -> Grid<u8, N> {
    let size = Size::of::<N>();
    let mut out = *grid;
    let cells = out.cells_mut();
    let mut face = 0;
    while face < 6 {
        let course = symmetry.course(size, Face::ALL[face]);
        let mut row = 0;
        while row < N {
            let mut to = course.start + row as isize * course.down;
            let mut column = 0;
            while column < N {
                cells[to as usize] = grid.faces[face][row][column];
                to += course.across;
                column += 1;
            }
            row += 1;
        }
        face += 1;
    }
    out
}
