//! Joins the moves that cancel or merge, across others on the same axis.

use crate::{
    geometry::{Face, Size, Turn},
    moves::{Move, Writer},
};

/// A move as the layers between two cuts, counted and turned from U, R or F.
#[derive(Clone, Copy)]
struct Block {
    axis: u8,
    from: u8,
    to: u8,
    quarters: u8,
}

impl Block {
    #[inline]
    const fn of(size: Size, m: Move) -> Block {
        let (first, last) = m.span(size).unwrap();
        let (first, last, n) = (first as u8, last as u8, size.get() as u8);
        let (axis, quarters) = (m.face().axis() as u8, m.turn() as u8);
        if m.face() as u8 == axis {
            Block { axis, from: first - 1, to: last, quarters }
        } else {
            Block { axis, from: n - last, to: n + 1 - first, quarters: 4 - quarters }
        }
    }

    /// The move, unless the quarters come to nothing.
    const fn to_move(self, size: Size) -> Option<Move> {
        let Some(turn) = Turn::from_quarters(self.quarters as usize) else { return None };
        let face = Face::ALL[self.axis as usize];
        Move::block(size, face, self.from as usize + 1, self.to as usize, turn)
    }

    /// What two blocks on one axis add up to, if that is one block.
    #[inline]
    const fn add(self, other: Block) -> Option<Block> {
        let Block { axis, from: a1, to: a2, quarters: p } = self;
        let Block { from: b1, to: b2, quarters: q, .. } = other;
        let (from, to, quarters) = if a1 == b1 && a2 == b2 {
            (a1, a2, (p + q) % 4)
        } else if p == q && a2 == b1 {
            (a1, b2, p)
        } else if p == q && b2 == a1 {
            (b1, a2, p)
        } else if p + q == 4 && a1 == b1 {
            if a2 > b2 { (b2, a2, p) } else { (a2, b2, q) }
        } else if p + q == 4 && a2 == b2 {
            if a1 < b1 { (a1, b1, p) } else { (b1, a1, q) }
        } else {
            return None;
        };
        Some(Block { axis, from, to, quarters })
    }
}

/// Appends each move, merged with whichever moves on its axis end the output.
pub(crate) const fn simplify<const S: usize>(size: Size, mut moves: &[Move], out: &mut Writer) {
    let (mut blocks, mut sums) = ([None; S], [None; S]);
    'moves: while let &[mut m, ref rest @ ..] = moves {
        moves = rest;
        let mut block = remembered!(S, blocks, m.0 as usize, Block::of(size, m));
        let (mut place, mut i) = (out.len, out.len);
        while i > 0 {
            i -= 1;
            let earlier = out.buffer[i];
            let earlier = remembered!(S, blocks, earlier.0 as usize, Block::of(size, earlier));
            if earlier.axis != block.axis {
                break;
            }
            let Some(sum) = earlier.add(block) else { continue };
            out.len -= 1;
            let mut later = i;
            while later < out.len {
                out.buffer[later] = out.buffer[later + 1];
                later += 1;
            }
            let Block { axis, from, to, quarters } = sum;
            let key = (axis as usize) << 14 | (from as usize) << 8 | (to << 2 | quarters) as usize;
            let Some(merged) = remembered!(S, sums, key, sum.to_move(size)) else {
                continue 'moves;
            };
            // The sum may merge with a move that neither part did.
            (m, block, place, i) = (merged, sum, if i < place { i } else { place }, out.len);
        }
        let mut at = out.len;
        while at > place {
            out.buffer[at] = out.buffer[at - 1];
            at -= 1;
        }
        out.buffer[at] = m;
        out.len += 1;
    }
}
