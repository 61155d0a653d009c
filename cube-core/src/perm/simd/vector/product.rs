//! A list of moves as one permutation, `P`, in the registers of any kernel.

use super::tables::LEN;
use crate::moves::{Layers, Move};

/// What some moves do together, unless there are none or one is in no table.
#[inline(always)]
pub fn of_moves<const N: usize, P>(
    moves: &[Move],
    perm_of: impl Fn(usize) -> P,
    then: impl Fn(P, P) -> P,
) -> Option<P> {
    let (&first, moves) = moves.split_first()?;
    let mut all_bits = 0;
    let mut middle = false;
    let mut perm_of = |m: Move| {
        all_bits |= m.0;
        middle |= N.is_multiple_of(2) && m.layers() == Layers::Middle;
        perm_of(m.0 as usize % LEN)
    };
    let mut perm = perm_of(first);
    // Composition is associative, so only one shuffle in four waits for the one before.
    let (fours, rest) = moves.as_chunks();
    for &[a, b, c, d] in fours {
        let (ab, cd) = (then(perm_of(a), perm_of(b)), then(perm_of(c), perm_of(d)));
        perm = then(perm, then(ab, cd));
    }
    for &m in rest {
        perm = then(perm, perm_of(m));
    }
    ((all_bits as usize) < LEN && !middle).then_some(perm)
}
