//! Blindfold solving: a state's [`Memo`] in any [`Lettering`], its solution from grids of
//! 3-cycles, and a [state from cycles](state_from_cycles).

#![no_std]

extern crate alloc;

mod buffers;
mod cycles;
mod error;
mod lettering;
mod memo;
mod solution;

pub use buffers::Buffers;
pub use cycles::{CyclesError, state_from_cycles};
pub use error::MemoError;
pub use lettering::{Lettering, LetteringError};
pub use memo::{Memo, Trace};
pub use solution::{Cells, Part, Solution};

// For the reader of sheets. Not a stable interface.
#[doc(hidden)]
pub use lettering::Kind;

use cube_core::Sticker;

/// The stickers of a piece, from this one on. Two pieces' lists match as moves carry them.
fn around(first: Sticker) -> impl Iterator<Item = Sticker> {
    core::iter::successors(Some(first), |it| Some(it.next_on_piece())).take(first.piece_len())
}
