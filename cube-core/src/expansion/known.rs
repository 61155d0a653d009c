//! The algs that a macro has worked out, and the check of its work.

use crate::{
    alg::Alg,
    moves::Move,
    perm::{
        Perm,
        grid::{self, Grid, PADDING_LABEL},
        labels::are_equal,
    },
};

/// Reads moves of one byte each, which are all that a 3x3 has.
pub const fn moves<const LEN: usize>(bytes: &[u8; LEN]) -> [Move; LEN] {
    let mut moves = [Move::FILLER; LEN];
    let mut i = LEN;
    while i > 0 {
        i -= 1;
        moves[i].0 = bytes[i] as u16;
    }
    moves
}

/// Reads any moves, from their low bytes and their high bytes.
pub const fn long_moves<const LEN: usize>(low: &[u8; LEN], high: &[u8; LEN]) -> [Move; LEN] {
    let mut moves = moves(low);
    let mut i = 0;
    while i < LEN {
        moves[i].0 |= (high[i] as u16) << 8;
        i += 1;
    }
    moves
}

/// As [`moves`], eight at a time: a large sheet has more than rustc lets a loop take one by one.
pub const fn move_runs<const RUNS: usize>(bytes: &[u8]) -> [[Move; 8]; RUNS] {
    let mut runs = [[Move::FILLER; 8]; RUNS];
    let bytes = bytes.as_chunks().0;
    let mut i = 0;
    while i < RUNS {
        let [a, b, c, d, e, f, g, h] = bytes[i];
        runs[i] = [
            Move(a as u16),
            Move(b as u16),
            Move(c as u16),
            Move(d as u16),
            Move(e as u16),
            Move(f as u16),
            Move(g as u16),
            Move(h as u16),
        ];
        i += 1;
    }
    runs
}

/// The const check of a literal: its moves, played again, must give the macro's permutation.
///
/// ```
/// # use cubealg_core::{*, expansion::*};
/// const U: &[u8] = b"\x02\x00\x03\x01\x14\x15\x06\x07\x04\x05\x0a\x0b\x0c\x0d\x0e\x0f\x08\x09\x12\x13\x10\x11\x16\x17";
/// const RIGHT: Alg<2> = alg(&[Move::U], U);
/// ```
///
/// ```compile_fail,E0080
/// # use cubealg_core::{*, expansion::*};
/// # const U: &[u8] = b"\x02\x00\x03\x01\x14\x15\x06\x07\x04\x05\x0a\x0b\x0c\x0d\x0e\x0f\x08\x09\x12\x13\x10\x11\x16\x17";
/// const WRONG: Alg<2> = alg(&[Move::U_PRIME], U);
/// ```
#[track_caller]
pub const fn alg<const N: usize>(moves: &'static [Move], labels: &[u8]) -> Alg<N> {
    let mut perm = Perm::IDENTITY;
    let cells = perm.0.cells_mut();
    grid::turn_all(Perm::<N>::SIZE, cells, moves);
    assert!(are_equal(cells, labels), "the literal's permutation is not that of its moves");
    Alg { moves, perm }
}

/// A permutation's labels, face by face and row by row.
pub type Labels<const N: usize> = [[[u8; N]; N]; 6];

/// Splits the labels of some permutations, laid end to end.
pub const fn labels<const N: usize>(bytes: &[u8]) -> &[Labels<N>] {
    bytes.as_chunks().0.as_chunks().0.as_chunks().0
}

/// An alg that would cost too much to play again: a sheet's, or a very long one.
pub const fn trusted_alg<const N: usize>(moves: &'static [Move], labels: &Labels<N>) -> Alg<N> {
    Alg { moves, perm: Perm(Grid { faces: *labels, padding: [PADDING_LABEL; _] }) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_wrong_label_is_noticed() {
        let right = *Perm::<3>::of(&[Move::R, Move::U]).0.cells().first_chunk::<54>().unwrap();
        assert!(are_equal(&right, &right) && !are_equal(&right, &right[..48]));
        for i in 0..right.len() {
            let mut wrong = right;
            wrong.swap(i, (i + 1) % right.len());
            assert!(!are_equal(&right, &wrong), "{i}");
        }
    }

    #[test]
    #[should_panic = "not that of its moves"]
    fn the_identity_does_not_pass_for_a_move() {
        alg::<3>(&[Move::R], Perm::<3>::IDENTITY.0.cells());
    }
}
