//! Joins the moves that cancel or merge, across others on the same axis.
//!
//! Moves on one axis commute, so a new move may merge with any of those that end the output.

use crate::{
    geometry::{Face, Size, Turn},
    moves::{Move, Writer},
};

/// Which two moves may become one.
#[derive(Clone, Copy)]
pub(crate) enum Merging {
    /// Any whose sum is one move: `Rw R'` is `M'`.
    AnyLayers,
    /// Only turns of the same layers: `Rw R'` stays two.
    #[cfg(feature = "alloc")]
    SameLayers,
}

/// A move as the layers between two cuts, counted and turned from U, R or F.
///
/// Cut 0 is that face itself, and cut N the opposite one.
#[derive(Clone, Copy)]
struct Block {
    axis: u8,
    from: u8,
    to: u8,
    quarters: u8,
}

/// A block's place in a table has its quarters in the low bits, and its other fields from here.
const TO_SHIFT: u32 = 2;
const FROM_SHIFT: u32 = 8;
const AXIS_SHIFT: u32 = 14;

impl Block {
    #[inline]
    const fn of(size: Size, m: Move) -> Block {
        let (first, last) = m.span(size).unwrap();
        let from = first as u8 - 1;
        let to = last as u8;
        let face = m.face();
        let axis = face.axis() as u8;
        let quarters = m.turn() as u8;
        if face as u8 == axis {
            Block { axis, from, to, quarters }
        } else {
            let n = size.get() as u8;
            Block { axis, from: n - to, to: n - from, quarters: 4 - quarters }
        }
    }

    /// The move, unless the quarters come to nothing.
    #[inline]
    const fn to_move(self, size: Size) -> Option<Move> {
        let Some(turn) = Turn::from_quarters(self.quarters as usize) else { return None };
        let face = Face::ALL[self.axis as usize];
        Move::block(size, face, self.from as usize + 1, self.to as usize, turn)
    }

    /// What two blocks on one axis add up to, if that is one block.
    #[inline]
    const fn add(self, other: Block, merging: Merging) -> Option<Block> {
        if self.from == other.from && self.to == other.to {
            return Some(Block { quarters: (self.quarters + other.quarters) % 4, ..self });
        }
        if !matches!(merging, Merging::AnyLayers) {
            return None;
        }
        if self.quarters == other.quarters {
            // Neighbours that turn alike are one block: `R M'` is `Rw`.
            if self.to == other.from {
                return Some(Block { to: other.to, ..self });
            }
            if other.to == self.from {
                return Some(Block { from: other.from, ..self });
            }
        }
        if self.quarters + other.quarters == 4 {
            // A block that undoes one end of a wider one leaves the rest: `Rw R'` is `M'`.
            let is_wider = self.to - self.from > other.to - other.from;
            let (wide, narrow) = if is_wider { (self, other) } else { (other, self) };
            if wide.from == narrow.from {
                return Some(Block { from: narrow.to, ..wide });
            }
            if wide.to == narrow.to {
                return Some(Block { to: narrow.from, ..wide });
            }
        }
        None
    }
}

/// Appends each move, merged with whichever moves on its axis end the output.
///
/// It is one function, with loops for `copy_within`, as a constant may make only so many calls.
#[inline]
pub(crate) const fn simplify<const S: usize>(
    size: Size,
    mut moves: &[Move],
    merging: Merging,
    out: &mut Writer,
) {
    let mut blocks = [None; S];
    let mut sums = [None; S];
    'moves: while let &[mut m, ref rest @ ..] = moves {
        moves = rest;
        // Most moves change axis. Without tables, that is quicker to see than to make blocks.
        if S == 0 && (out.len == 0 || out.buffer[out.len - 1].face().axis() != m.face().axis()) {
            out.buffer[out.len] = m;
            out.len += 1;
            continue;
        }

        let mut block = remembered!(S, blocks, m.0 as usize, Block::of(size, m));
        // A sum takes the place of its earliest part.
        let mut place = out.len;
        let mut i = out.len;
        while i > 0 {
            i -= 1;
            let earlier = out.buffer[i];
            let earlier = remembered!(S, blocks, earlier.0 as usize, Block::of(size, earlier));
            if earlier.axis != block.axis {
                break;
            }
            let Some(sum) = earlier.add(block, merging) else { continue };

            // Take the earlier move out.
            out.len -= 1;
            let mut later = i;
            while later < out.len {
                out.buffer[later] = out.buffer[later + 1];
                later += 1;
            }

            let key = (sum.axis as usize) << AXIS_SHIFT
                | (sum.from as usize) << FROM_SHIFT
                | (sum.to as usize) << TO_SHIFT
                | sum.quarters as usize;
            let Some(merged) = remembered!(S, sums, key, sum.to_move(size)) else {
                continue 'moves;
            };
            m = merged;
            block = sum;
            if i < place {
                place = i;
            }
            // The sum may merge with a move that neither part did, so look again from the end.
            i = out.len;
        }

        // Put the move in its place.
        let mut gap = out.len;
        while gap > place {
            out.buffer[gap] = out.buffer[gap - 1];
            gap -= 1;
        }
        out.buffer[gap] = m;
        out.len += 1;
    }
}

/// Merges turns of the same layers, across others on their axis: `R L R` becomes `R2 L`.
///
/// `Rw R'` stays two moves, as scrambles have no slices.
///
/// # Panics
/// If a move does not fit the cube.
#[cfg(feature = "alloc")]
pub fn merge_turns(size: Size, moves: &mut alloc::vec::Vec<Move>) {
    // The output never overtakes the input, so they share the buffer.
    let mut out = Writer::new(moves);
    for i in 0..out.buffer.len() {
        let m = out.buffer[i];
        simplify::<0>(size, &[m], Merging::SameLayers, &mut out);
    }
    let len = out.len;
    moves.truncate(len);
}
