//! What the macros expand to, and what they call. Not a stable interface.
//!
//! A macro works out what it can with this crate and emits the result as byte strings, which cost
//! rustc least. The const functions here check those bytes as they turn them into values, and
//! finish what the macro cannot know: named constants, and the 2x2's proof.

#![allow(missing_docs, missing_debug_implementations, clippy::missing_errors_doc)]

use crate::{
    alg::{Alg, Scramble},
    claim::FalseClaim,
    geometry::Size,
    moves::Move,
    perm::{Perm, grid::Grid, labels},
    text::Message,
};

mod claim;
#[cfg(feature = "alloc")]
pub mod encode;
mod named;
mod parts;
mod rewritten;
mod set;
mod solved;
mod state;
mod unrolled;

pub use crate::{goal::set::IndexSlot, moves::Join};
pub use claim::{Kept, claim, claim_text};
pub use set::{alg_set, set_index, sheet_index, step};
pub use solved::{Job, solved};
pub use state::{cube, pocket_cube};
pub use {named::*, parts::*, rewritten::*, unrolled::*};

#[track_caller]
const fn fail<const C: usize>(message: Message<C>) -> ! {
    panic!("{}", message.as_str())
}

/// Reads moves of two bytes each, low byte first.
pub const fn moves<const LEN: usize>(mut bytes: &[u8]) -> [Move; LEN] {
    let mut moves = [Move::FILLER; LEN];
    let mut i = 0;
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

/// The scramble, if no fewer than `depth` moves solve it.
#[track_caller]
pub const fn min_depth(scramble: Scramble<2>, depth: usize) -> Scramble<2> {
    let solution = scramble.solution();
    if solution.len() >= depth {
        return scramble;
    }
    fail(FalseClaim::too_shallow(solution.moves(), depth).message())
}
