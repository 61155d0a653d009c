//! A few moves as one number: four bits each, the last move lowest.
//!
//! Of two paths of one length, the smaller number is the one that a search takes first.

use super::{Solution, model::MOVES};

/// The bits of a move's position in [`MOVES`].
pub(super) const MOVE_BITS: u32 = 4;
pub(super) const MOVE_MASK: u64 = (1 << MOVE_BITS) - 1;
/// What a path starts with. It is no move, and on none of the three faces.
pub(super) const START: u64 = MOVE_MASK;

/// The solution that follows `there`, and then undoes `back`.
pub(super) const fn join(mut there: u64, mut back: u64) -> Solution {
    let mut moves = Solution::EMPTY.moves;
    let mut len = (there.ilog2() / MOVE_BITS) as usize;
    let mut i = len;
    while i > 0 {
        i -= 1;
        moves[i] = MOVES[(there & MOVE_MASK) as usize];
        there >>= MOVE_BITS;
    }
    while back != START {
        moves[len] = MOVES[UNDO[(back & MOVE_MASK) as usize]];
        len += 1;
        back >>= MOVE_BITS;
    }
    Solution { moves, len: len as u8 }
}

/// By move, the one that undoes it: the same face, with its turns in the opposite order.
pub(super) const UNDO: [usize; MOVES.len()] = {
    let mut undo = [0; _];
    let mut m = 0;
    while m < undo.len() {
        undo[m] = m / 3 * 3 + 2 - m % 3;
        m += 1;
    }
    undo
};
