//! Rewrites of an alg, each written once, into a caller's buffer.
//!
//! A `const fn` cannot return new storage for moves, so the macros and the owned types both come
//! here with a buffer of their own.

use crate::{
    geometry::{Face, Plane, Rotation, Size, Turn},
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

mod simplify;

pub(crate) use simplify::simplify;

impl Rewrite {
    /// How long a buffer must be to rewrite this many moves.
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
        } else if matches!(self, Rewrite::OuterTurns) && size.get() != 3 {
            return Err(RewriteError::Not3x3);
        }
        let mut out = Writer::new(buffer);
        match self {
            Rewrite::Inverse => {
                out.extend(moves);
                out.invert(0);
            }
            Rewrite::Mirror(plane) => relabel::<S>(size, moves, plane.faces(), true, &mut out),
            Rewrite::Side(side) => {
                relabel::<S>(size, moves, to_side(side).faces(), false, &mut out)
            }
            Rewrite::Simplify => simplify::<S>(size, moves, &mut out),
            Rewrite::OuterTurns => outer_turns::<S>(size, moves, &mut out),
        }
        Ok(out.into_moves())
    }
}

/// The rotation that takes F to `side`.
pub(crate) const fn to_side(side: Face) -> Rotation {
    match side {
        Face::U | Face::D => Rotation::taking([Face::F, Face::R], [side, Face::R]).unwrap(),
        _ => Rotation::new(Face::U, side).unwrap(),
    }
}

/// Writes each move on the face that `faces` has for its own, and the other way round if `reversed`.
const fn relabel<const S: usize>(
    size: Size,
    mut moves: &[Move],
    faces: [Face; 6],
    reversed: bool,
    out: &mut Writer,
) {
    let mut images = [None; S];
    while let &[m, ref rest @ ..] = moves {
        out.buffer[out.len] = remembered!(S, images, m.0 as usize, {
            let face = faces[m.face() as usize];
            let image = if face.is(m.face()) { m } else { m.with_face(size, face) };
            if reversed { image.inverse() } else { image }
        });
        out.len += 1;
        moves = rest;
    }
}

/// One move as face turns.
#[derive(Clone, Copy)]
struct FaceTurns {
    near: Option<Move>,
    far: Option<Move>,
    /// How the cube is held after it, as an index of [`Rotation::ALL`].
    frame: u8,
}

const fn outer_turns<const S: usize>(size: Size, mut moves: &[Move], out: &mut Writer) {
    let (mut known, mut frame) = ([None; S], 0);
    while let &[m, ref rest @ ..] = moves {
        // A move of the 3x3 fits in a byte.
        let key = (frame as usize) << 8 | m.0 as usize;
        let turns = remembered!(S, known, key, face_turns(size, m, frame));
        if let Some(near) = turns.near {
            out.buffer[out.len] = near;
            out.len += 1;
        }
        if let Some(far) = turns.far {
            out.buffer[out.len] = far;
            out.len += 1;
        }
        (frame, moves) = (turns.frame, rest);
    }
}

/// Holds the middle layer still, and turns the two faces by the difference. The frame gives, by
/// the face that the alg names, the face that is turned.
#[inline]
const fn face_turns(size: Size, m: Move, mut frame: u8) -> FaceTurns {
    const fn turn(face: Face, quarters: usize) -> Option<Move> {
        match Turn::from_quarters(quarters) {
            Some(turn) => Some(Move::new(face, turn)),
            None => None,
        }
    }
    const FRAMES: &[Rotation; 24] = &Rotation::ALL;
    let held = FRAMES[frame as usize];
    let (first, last) = m.span(size).unwrap();
    let (face, quarters) = (held.face(m.face()), m.turn().quarters());
    let middle = if first <= 2 && last >= 2 { quarters } else { 0 };
    if middle != 0 {
        frame = Rotation::about(m.face(), m.turn().inverse()).then(held).index() as u8;
    }
    FaceTurns {
        near: turn(face, 4 - middle + if first == 1 { quarters } else { 0 }),
        far: turn(face.opposite(), 4 + middle - if last == 3 { quarters } else { 0 }),
        frame,
    }
}
