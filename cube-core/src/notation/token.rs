//! The text as the parser reads it, for those who need more than its moves: the macros, which
//! cannot look up a `{NAME}`, and written algs. Not a stable interface.

#![allow(missing_docs)]

pub use crate::moves::{Factor, Join, Operand, Power, rewrite::to_side};

use crate::moves::{Layers, Move};

/// One thing that the parser read, and its bytes in the text. An operator has none of its own.
#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub read: Postfix,
    pub start: usize,
    pub end: usize,
}

/// What has parts comes after them, and says where they start: positions count the tokens before.
#[derive(Clone, Copy, Debug)]
pub enum Postfix {
    /// `None` is a move that comes full circle, as `R4` does.
    Move(Option<Move>, Spelled),
    /// A name: the position of its moves, if they are known, and its bytes between the braces.
    Name {
        moves: usize,
        start: usize,
        end: usize,
    },
    /// Brackets round the tokens from a position on.
    Group(usize, Bracket),
    /// The name or group at a position, this many times, or its inverse if that is negative.
    Repeat(usize, i32),
    /// An operator, with the positions of its operands. The second runs up to here.
    Join {
        join: Join,
        a: usize,
        b: usize,
        bracketed: bool,
    },
    Gap(Gap),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bracket {
    Round,
    Square,
    /// NISS, as `( )` or with a caret before it.
    Inverse {
        caret: bool,
    },
}

/// What stands between moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Gap {
    Plus,
    Pause,
    LineBreak,
    LineComment,
    BlockComment,
    /// A move count, or the alg's number in a list.
    Count,
}

/// The parts of a move as it was typed: `2-3Rw2'`. A number that was left out is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spelled {
    pub from: u8,
    pub layer: u8,
    pub letter: u8,
    pub wide: bool,
    pub times: i32,
}

impl Spelled {
    /// A move as it displays.
    #[inline]
    pub const fn standard(m: Move) -> Spelled {
        let face = m.face().letter() as u8;
        let (from, layer, letter, wide) = match m.layers() {
            Layers::Outer(1) => (0, 0, face, false),
            Layers::Outer(2) => (0, 0, face, true),
            Layers::Outer(depth) => (0, depth, face, true),
            Layers::Inner(first, last) if first == last => (0, first, face, false),
            Layers::Inner(first, last) => (first, last, face, true),
            Layers::Middle => (0, 0, b"EMS"[m.face().axis()], false),
            Layers::All => (0, 0, b"yxz"[m.face().axis()], false),
        };
        Spelled { from: from as u8, layer: layer as u8, letter, wide, times: m.amount() as i32 }
    }
}
