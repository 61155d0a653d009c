//! The moves that mean the same on every cube: turns of one face, and rotations.
//!
//! They are also stored alike on every cube, so an alg of them changes size by changing its
//! permutation alone. Other moves do not carry over: `Rw` is `L x` on a 3x3, but not on a 4x4.

use super::{Layers, Move};

/// The first of `moves` that is neither a face turn nor a rotation.
pub(crate) const fn first_tied_to_size(mut moves: &[Move]) -> Option<Move> {
    while let [first, rest @ ..] = moves {
        if !matches!(first.layers(), Layers::Outer(1) | Layers::All) {
            return Some(*first);
        }
        moves = rest;
    }
    None
}
