//! Why there is no memo, or no solution of one.

use alloc::string::String;
use core::fmt;
use cube_core::{Size, Sticker};

/// Why there is no [`Memo`](crate::Memo), no letters for it, or no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MemoError {
    /// The cube is bigger than a 3x3.
    Size(Size),
    /// This text names no [`Buffers`](crate::Buffers).
    Buffers(String),
    /// The lettering has no letter for this target.
    NoLetter(Sticker),
    /// No grid has this buffer.
    NoGrid(Sticker),
    /// The grid lacks the cell for this buffer and these two targets, and its inverse too.
    NoCell([Sticker; 3]),
    /// The alg in the cell for this buffer and these two targets does something else.
    WrongCell([Sticker; 3]),
    /// The memo has parity, and there is no alg for it.
    NoParityAlg,
    /// The parity alg is for another size, moves the centres, or leaves parity as it is.
    WrongParityAlg,
}

impl fmt::Display for MemoError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size(size) => write!(f, "a memo is for the 2x2 or the 3x3, not the {size}"),
            Self::Buffers(text) => write!(
                f,
                "`{text}` is not a corner's sticker and an edge's; buffers are like `UFR UF`"
            ),
            Self::NoLetter(target) => {
                write!(f, "{target} is a target, but the lettering has no letter for it")
            }
            Self::NoGrid(buffer) => {
                write!(f, "no grid has the buffer {buffer} of the {}", buffer.size())
            }
            Self::NoCell([buffer, first, second]) => {
                write!(f, "the grid has no alg for {buffer} -> {first} -> {second}")
            }
            Self::WrongCell([buffer, first, second]) => {
                write!(f, "the grid's alg for {buffer} -> {first} -> {second} does something else")
            }
            Self::NoParityAlg => f.write_str("the memo has parity, so it needs a parity alg"),
            Self::WrongParityAlg => f.write_str(
                "a parity alg must be for this cube, keep its centres, and swap corners an odd \
                 number of times, as a J perm does",
            ),
        }
    }
}

impl core::error::Error for MemoError {}
