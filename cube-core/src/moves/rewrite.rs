//! Rewrites of an alg, each written once, into a caller's buffer.
//!
//! A `const fn` cannot return new storage for moves, so the macros and the owned types both come
//! here with a buffer of their own.

use crate::{
    geometry::{Face, Plane, Rotation, Size, Symmetry},
    moves::{Move, Writer},
};

/// A way to make one alg from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rewrite {
    /// The alg that undoes it.
    Inverse,
    /// Its mirror image.
    Mirror(Plane),
    /// The same alg done on another side: that face takes the part of F. For R, B and L the top
    /// stays on top, and for U and D the right stays on the right.
    Side(Face),
    /// Moves that cancel or merge are joined, across others on the same axis. The effect stays.
    Simplify,
    /// A 3x3 alg as turns of the six faces alone. The effect stays, but for how the cube ends held.
    OuterTurns,
}

/// Why a [`Rewrite`] gave no moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RewriteError {
    /// The buffer is shorter than [`Rewrite::room`].
    BufferTooSmall,
    /// [`Rewrite::OuterTurns`] on a cube other than the 3x3.
    Not3x3,
}

impl RewriteError {
    /// The text that `Display` writes, for const code.
    pub const fn message(&self) -> crate::text::Message {
        let mut message = crate::text::Message::new();
        message.push(match self {
            Self::BufferTooSmall => "the buffer is too small for the rewritten alg",
            Self::Not3x3 => "only a 3x3 alg can be rewritten as outer turns",
        });
        message
    }
}

error_from_message!(RewriteError);

/// The length of a table that has a place for each move. A 16-bit target can have none, and its
/// algs are too short to need one.
pub(crate) const SLOTS: usize = 1usize.unbounded_shl(u16::BITS);

/// Gives `$value`, which a table of `$slots` places works out only once for each `$key`.
///
/// rustc lets a constant make two million calls and turns of a loop, which is 20 for each move of
/// the longest alg. Looking up makes no call, and with no slots it is compiled away.
macro_rules! remembered {
    ($slots:ident, $table:expr, $key:expr, $value:expr) => {
        if $slots == 0 {
            $value
        } else if let Some(value) = $table[$key] {
            value
        } else {
            let value = $value;
            $table[$key] = Some(value);
            value
        }
    };
}

mod outer_turns;
mod simplify;

use outer_turns::outer_turns;
#[cfg(feature = "alloc")]
pub use simplify::merge_turns;
pub(crate) use simplify::{Merging, simplify};

impl Rewrite {
    /// How long a buffer must be to rewrite this many moves.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::Rewrite;
    ///
    /// // A slice becomes two face turns.
    /// assert_eq!(Rewrite::OuterTurns.room(10), 20);
    /// assert_eq!(Rewrite::Inverse.room(10), 10);
    /// ```
    pub const fn room(self, moves: usize) -> usize {
        if matches!(self, Rewrite::OuterTurns) { 2 * moves } else { moves }
    }

    /// Rewrites an alg's `moves`, which fit the cube, and gives the part of `buffer` that holds them.
    pub(crate) const fn run<'b>(
        self,
        size: Size,
        moves: &[Move],
        buffer: &'b mut [Move],
    ) -> Result<&'b [Move], RewriteError> {
        self.run_with::<0>(size, moves, buffer)
    }

    /// As [`Rewrite::run`], with tables of `S` places: none, or [`SLOTS`] for const evaluation.
    pub(crate) const fn run_with<'b, const S: usize>(
        self,
        size: Size,
        moves: &[Move],
        buffer: &'b mut [Move],
    ) -> Result<&'b [Move], RewriteError> {
        if buffer.len() < self.room(moves.len()) {
            return Err(RewriteError::BufferTooSmall);
        }
        if matches!(self, Rewrite::OuterTurns) && size.get() != 3 {
            return Err(RewriteError::Not3x3);
        }
        let mut out = Writer::new(buffer);
        match self {
            Rewrite::Inverse => {
                out.extend(moves);
                out.invert(0);
            }
            Rewrite::Mirror(plane) => images::<S>(size, moves, Symmetry::mirror(plane), &mut out),
            Rewrite::Side(side) => images::<S>(size, moves, to_side(side), &mut out),
            Rewrite::Simplify => simplify::<S>(size, moves, Merging::AnyLayers, &mut out),
            Rewrite::OuterTurns => outer_turns::<S>(size, moves, &mut out),
        }
        Ok(out.into_moves())
    }
}

/// The rotation that takes F to `side`.
pub const fn to_side(side: Face) -> Symmetry {
    let rotation = match side {
        Face::U | Face::D => Rotation::taking([Face::F, Face::R], [side, Face::R]),
        _ => Rotation::new(Face::U, side),
    };
    Symmetry::rotation(rotation.unwrap())
}

/// Writes what `symmetry` makes of each move.
const fn images<const S: usize>(
    size: Size,
    mut moves: &[Move],
    symmetry: Symmetry,
    out: &mut Writer,
) {
    let mut known = [None; S];
    while let &[m, ref rest @ ..] = moves {
        out.buffer[out.len] = remembered!(S, known, m.0 as usize, symmetry.turn(size, m));
        out.len += 1;
        moves = rest;
    }
}
