//! Literals on both sides of the length up to which const evaluation plays them again.

use cubealg::{__private::encode::can_replay, Alg, Perm, alg};

/// `literal` is the longest that is replayed, or longer, and its permutation is that of its moves.
fn check<const N: usize>(literal: Alg<N>, is_replayed: bool) {
    assert_eq!(can_replay(literal.size(), literal.len()), is_replayed);
    assert!(!can_replay(literal.size(), literal.len() + 1));
    assert_eq!(literal.perm(), Perm::of(literal.moves()));
    assert!(!literal.perm().is_identity());
}

/// Rotations turn the most stickers, so they come nearest to rustc's limit on steps.
#[test]
fn the_longest_replays_compile() {
    check(alg!(2x2, "(x y)12499 x R"), true);
    check(alg!("(x y)5555 R"), true);
    check(alg!(4x4, "(x y)3124 x Rw"), true);
    check(alg!(33x33, "(x y)45 16Rw"), true);
}

#[test]
fn longer_literals_have_the_permutation_of_their_moves() {
    check(alg!(2x2, "(R U F')8333 D L2"), false);
    check(alg!("(R U M' f2)2778"), false);
    check(alg!("(R U2 D' B D')20000"), false);
    check(alg!(4x4, "(Rw U 2F' D2)1562 L B x"), false);
    check(alg!(7x7, "(3Rw U 2F' M)511"), false);
    check(alg!(33x33, "(16Rw U' 5F2 y)23"), false);
}
