//! What the macros expand to, and what they call. Not a stable interface.
//!
//! A macro works out what it can with this crate and emits the result as byte strings, which cost
//! rustc least. The const functions here check those bytes as they turn them into values, and
//! finish what the macro cannot know: named constants, and the 2x2's proof.

#![allow(missing_docs, missing_debug_implementations, clippy::missing_errors_doc)]

use crate::{
    alg::{Alg, Scramble},
    cube::{Cube, Layout, pocket},
    geometry::{Face, Size},
    moves::Move,
    perm::{Perm, grid::Grid, labels},
    text::{Caller, Message},
};

mod claim;
mod parts;
mod rewritten;
mod unrolled;

pub use crate::moves::Join;
pub use claim::{claim, claim_text};
pub use {parts::*, rewritten::*, unrolled::*};

#[track_caller]
const fn fail<const C: usize>(message: Message<C>) -> ! {
    panic!("{}", message.as_str())
}

/// The other half of each function that reads bytes.
#[cfg(feature = "alloc")]
pub mod encode {
    use crate::{
        alg::DynAlg,
        cube::{Layout, StateError, StateErrorKind, state},
        geometry::Size,
    };
    use alloc::{vec, vec::Vec};

    pub fn moves(alg: &DynAlg) -> Vec<u8> {
        alg.moves().iter().flat_map(|m| m.0.to_le_bytes()).collect()
    }

    /// The argument of the function `m<len>`, if there is one for these moves.
    pub fn short_moves(alg: &DynAlg) -> Option<Vec<u8>> {
        let bytes = alg.moves().iter().map(|m| u8::try_from(m.0).ok());
        if (1..=32).contains(&alg.len()) { bytes.collect() } else { None }
    }

    pub fn perm(alg: &DynAlg) -> &[u8] {
        alg.perm().labels
    }

    /// A state's stickers. On the 2x2 the pieces need only exist: the search gives the verdict.
    pub fn stickers(size: Size, text: &str, layout: Layout) -> Result<Vec<u8>, StateError> {
        let mut stickers = vec![crate::geometry::Face::U; size.stickers()];
        match state::read(size, text, layout, None, &mut stickers) {
            Err(error)
                if size != Size::MIN
                    || !matches!(error.kind(), StateErrorKind::TwistedCorner(_)) =>
            {
                Err(error)
            }
            _ => Ok(stickers.into_iter().map(|face| face as u8).collect()),
        }
    }
}

pub const fn moves<const LEN: usize>(mut bytes: &[u8]) -> [Move; LEN] {
    let (mut moves, mut i) = ([Move::FILLER; LEN], 0);
    while let &[low, high, ref rest @ ..] = bytes {
        moves[i] = Move((high as u16) << 8 | low as u16);
        bytes = rest;
        i += 1;
    }
    moves
}

const NOT_A_PERMUTATION: &str = "the literal is not a permutation of the stickers";

/// The const check of every literal: each sticker must go to exactly one place.
#[track_caller]
pub const fn alg<const N: usize>(moves: &'static [Move], perm: &[u8]) -> Alg<N> {
    assert!(labels::is_permutation(Size::of::<N>(), perm), "{}", NOT_A_PERMUTATION);
    Alg { moves, perm: Perm(Grid::copied(perm)) }
}

const fn grid<const N: usize>(bytes: &[u8]) -> Grid<Face, N> {
    let (mut grid, mut i) = (Grid::filled(Face::U), 0);
    let cells = grid.cells_mut();
    while i < bytes.len() {
        cells[i] = Face::ALL[bytes[i] as usize];
        i += 1;
    }
    grid
}

/// A state from the 3x3 up, proved solvable by the laws.
#[track_caller]
pub const fn cube<const N: usize>(stickers: &[u8]) -> Cube<N> {
    match Cube::from_stickers(grid::<N>(stickers).cells()) {
        Ok(cube) => cube,
        Err(error) => fail(error.message_for(Caller::Macro)),
    }
}

/// A 2x2 state, proved solvable by search. The text serves only to word a failure.
#[track_caller]
pub const fn pocket_cube(stickers: &[u8], text: &str, layout: Layout) -> Cube<2> {
    let cube = Cube(grid(stickers));
    if pocket::search(pocket::model::State::new(cube.view())).is_some() {
        return cube;
    }
    let mut message: Message = Message::new();
    say!(&mut message, "a search of every sequence of up to 11 moves found no solution");
    if let Err(error) = Cube::<2>::read(text, layout) {
        say!(&mut message, ": ", error.message_for(Caller::Macro).as_str());
    }
    fail(message)
}

#[track_caller]
pub const fn min_depth(scramble: Scramble<2>, depth: usize) -> Scramble<2> {
    let (solution, mut message) = (scramble.solution(), Message::<160>::new());
    if solution.len() >= depth {
        return scramble;
    } else if solution.is_empty() {
        say!(&mut message, "the scramble leaves the cube solved");
    } else {
        say!(&mut message, "`", solution.moves(), "` solves the scramble in ", solution.len());
    }
    say!(&mut message, ", but `min_depth` is ", depth);
    fail(message)
}
