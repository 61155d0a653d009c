//! Moves, and what can be done with a list of them without knowing its effect.

mod any_size;
mod display;
mod metric;
mod name;
mod one;
pub(crate) mod rewrite;
mod rotation;
mod symmetry;
mod writer;

pub(crate) use any_size::first_tied_to_size;
pub use metric::Metric;
pub use name::MoveName;
pub use one::{Layers, Move, MoveError};
#[cfg(feature = "alloc")]
pub use rewrite::merge_turns;
pub use rewrite::{Rewrite, RewriteError};
pub use writer::{Factor, Join, Operand, Power};
pub(crate) use {display::write_moves, writer::Writer};

/// The most moves that text may expand to, and the largest amount or repeat.
///
/// It is 100,000, or 10,000 where `usize` has 16 bits and no slice could hold that many.
pub const MAX_MOVES: usize = if usize::BITS > 16 { 100_000_u32 as usize } else { 10_000 };
