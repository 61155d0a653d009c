//! The moves that solvers choose among, and the axes that they turn about.

use cube_core::{AlgBuf, Face, Move, Rotation, Size, Turn};

/// The rotations about the corner UFR, which put each axis in the place of U and D.
pub const DIAGONALS: [Rotation; 3] = [
    Rotation::IDENTITY,
    Rotation::new(Face::R, Face::U).unwrap(),
    Rotation::new(Face::F, Face::R).unwrap(),
];

pub fn same_axis(a: Face, b: Face) -> bool {
    a == b || a == b.opposite()
}

/// Where these moves take the fixed centres of an odd cube.
pub fn centers_after(size: Size, moves: &[Move]) -> Rotation {
    let middle = size.get() / 2 + 1;
    let turns_middle =
        |m: &&Move| m.span(size).is_some_and(|(first, last)| (first..=last).contains(&middle));
    let rotations = moves.iter().filter(turns_middle).map(|m| Rotation::about(m.face(), m.turn()));
    rotations.fold(Rotation::IDENTITY, Rotation::then)
}

/// How many of `x`, `y` and `z` it takes to write a rotation.
pub fn moves_in(rotation: Rotation) -> usize {
    rotation.moves().into_iter().flatten().count()
}

/// The turns of these faces, `depth` layers deep, that `keep` accepts.
pub fn turns(size: Size, faces: &[Face], depth: usize, keep: impl Fn(Move) -> bool) -> Vec<Move> {
    let of_face = |&face| Turn::ALL.map(|turn| Move::block(size, face, 1, depth, turn));
    faces.iter().flat_map(of_face).flatten().filter(|&m| keep(m)).collect()
}

/// An alg of moves that were made for its size.
pub fn alg<const N: usize>(moves: Vec<Move>) -> AlgBuf<N> {
    moves.try_into().expect("the moves fit")
}
