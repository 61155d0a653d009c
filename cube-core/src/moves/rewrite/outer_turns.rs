//! A 3x3 alg as turns of the six faces alone.
//!
//! The middle layers are held still, so where a move would turn one, the faces beside it turn the
//! other way. The frame then gives, by the face that the alg names, the face that is turned.

use crate::{
    geometry::{Face, Rotation, Size, Turn},
    moves::{Move, Writer},
};

/// One move as face turns.
#[derive(Clone, Copy)]
struct FaceTurns {
    near: Option<Move>,
    far: Option<Move>,
    /// How the cube is held after it, as an index of [`Rotation::ALL`].
    frame: u8,
}

/// A move of the 3x3 fits in a byte, so a table's key has the frame above that.
const FRAME_SHIFT: u32 = u8::BITS;

/// The layers of a 3x3, counted from a move's face.
const NEAR: usize = 1;
const MIDDLE: usize = 2;
const FAR: usize = 3;

pub(super) const fn outer_turns<const S: usize>(size: Size, mut moves: &[Move], out: &mut Writer) {
    let mut known = [None; S];
    let mut frame = 0;
    while let &[m, ref rest @ ..] = moves {
        let key = (frame as usize) << FRAME_SHIFT | m.0 as usize;
        let turns = remembered!(S, known, key, face_turns(size, m, frame));
        if let Some(near) = turns.near {
            out.buffer[out.len] = near;
            out.len += 1;
        }
        if let Some(far) = turns.far {
            out.buffer[out.len] = far;
            out.len += 1;
        }
        frame = turns.frame;
        moves = rest;
    }
}

#[inline]
const fn face_turns(size: Size, m: Move, mut frame: u8) -> FaceTurns {
    const FRAMES: &[Rotation; 24] = &Rotation::ALL;
    let held = FRAMES[frame as usize];
    let face = held.face(m.face());

    // How far each layer turns, all seen from the move's face.
    let (first, last) = m.span(size).unwrap();
    let quarters = m.turn().quarters();
    let near = if first == NEAR { quarters } else { 0 };
    let middle = if first <= MIDDLE && last >= MIDDLE { quarters } else { 0 };
    let far = if last == FAR { quarters } else { 0 };

    if middle != 0 {
        frame = Rotation::about(m.face(), m.turn().inverse()).then(held).index() as u8;
    }
    FaceTurns {
        near: face_turn(face, 4 + near - middle),
        far: face_turn(face.opposite(), 4 + middle - far),
        frame,
    }
}

#[inline]
const fn face_turn(face: Face, quarters: usize) -> Option<Move> {
    match Turn::from_quarters(quarters) {
        Some(turn) => Some(Move::new(face, turn)),
        None => None,
    }
}
