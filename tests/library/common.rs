use cubealg::{AlgBuf, DynAlg, Face, Move, Size, Turn};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

/// Seeded, so that every run tries the same cases.
pub fn config() -> ProptestConfig {
    ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Default::default()
    }
}

pub fn size(n: usize) -> Size {
    Size::new(n).unwrap()
}

pub fn parse(text: &str) -> AlgBuf {
    text.parse().unwrap()
}

pub fn parse_on(n: usize, text: &str) -> DynAlg {
    DynAlg::parse(size(n), text).unwrap()
}

/// Moves of every kind: faces, wide turns, slices and rotations.
pub fn moves(n: usize) -> impl Strategy<Value = Vec<Move>> {
    let one = (0..6usize, 1..=n, 1..=n, 0..3usize).prop_map(move |(face, a, b, turn)| {
        Move::block(size(n), Face::ALL[face], a.min(b), a.max(b), Turn::ALL[turn]).unwrap()
    });
    vec(one, 0..30)
}

pub fn algs<const N: usize>() -> impl Strategy<Value = AlgBuf<N>> {
    moves(N).prop_map(|moves| moves.try_into().unwrap())
}

/// Small cubes, both sides of the change of encoding at 7, and now and then the largest.
pub fn dyn_algs() -> impl Strategy<Value = DynAlg> {
    prop_oneof![20 => 2..=9usize, 1 => 32..=33usize].prop_flat_map(|n| {
        moves(n).prop_map(move |moves| DynAlg::from_moves(size(n), moves).unwrap())
    })
}
