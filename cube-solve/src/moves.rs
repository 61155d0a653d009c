//! The moves that solvers choose among, and the axes that they turn about.

use cube_core::{AlgBuf, Face, Move, Rotation, Size, Symmetry, Turn};
use cube_search::{
    bits::{position, set_of, sort_by_number},
    moves::{self, Moves},
    tables::Symmetries,
};
use std::ops::Deref;

/// The rotations about the corner UFR, which put each axis in the place of U and D.
pub const DIAGONALS: [Rotation; 3] = [
    Rotation::IDENTITY,
    Rotation::new(Face::R, Face::U).unwrap(),
    Rotation::new(Face::F, Face::R).unwrap(),
];

/// 0 for U and D, 1 for R and L, and 2 for F and B.
pub fn axis(face: Face) -> usize {
    face as usize % 3
}

pub fn same_axis(a: Face, b: Face) -> bool {
    axis(a) == axis(b)
}

/// Whether two moves are on one axis, and so commute.
pub fn commute(a: &Move, b: &Move) -> bool {
    same_axis(a.face(), b.face())
}

pub fn same_layers(a: Move, b: Move) -> bool {
    a.with_turn(b.turn()) == b
}

/// Where a move stands among those on its axis, and in a list of moves.
pub fn rank(size: Size, m: Move) -> u64 {
    let (first, last) = m.span(size).expect("a request's moves fit");
    u32::from_be_bytes([first as u8, last as u8, m.face() as u8, m.turn() as u8]).into()
}

/// Puts the moves of each run on one axis in the order of their [`rank`].
pub fn sort_runs(size: Size, moves: &mut [Move]) {
    for run in moves.chunk_by_mut(commute) {
        sort_by_number(run, |&m| rank(size, m));
    }
}

/// Whether a move turns one of these faces, and no more.
pub fn turns_one_of(faces: &[Face], m: Move) -> bool {
    faces.iter().any(|&face| m == Move::new(face, m.turn()))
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

/// The symmetries that `keep` accepts, starting with the identity. They must form a group.
pub fn symmetries(keep: impl Fn(Symmetry) -> bool) -> Vec<Symmetry> {
    Symmetry::ALL.into_iter().filter(|&symmetry| keep(symmetry)).collect()
}

/// What a search makes in one step: a move or, for a robot, a few on one axis at once.
#[derive(Clone, Copy)]
pub struct Stroke {
    moves: [Move; Stroke::MAX_LEN],
    len: u8,
}

impl Stroke {
    pub const MAX_LEN: usize = 3;

    pub fn new(all: &[Move]) -> Stroke {
        let mut moves = [all[0]; Stroke::MAX_LEN];
        moves[..all.len()].copy_from_slice(all);
        Stroke { moves, len: all.len() as u8 }
    }

    pub fn map(self, change: impl Fn(Move) -> Move) -> Stroke {
        Stroke { moves: self.moves.map(change), ..self }
    }
}

impl Deref for Stroke {
    type Target = [Move];

    #[inline(always)]
    fn deref(&self) -> &[Move] {
        &self.moves[..usize::from(self.len)]
    }
}

/// The order of its moves makes no difference.
impl PartialEq for Stroke {
    fn eq(&self, other: &Stroke) -> bool {
        self.len == other.len && self.iter().all(|m| other.contains(m))
    }
}

/// A search's numbered moves, and what each is on the cube.
pub struct MoveList {
    pub strokes: Vec<Stroke>,
    pub numbered: Moves,
}

impl MoveList {
    /// Single moves that each cost one. Those of one block of layers are together.
    pub fn plain(moves: &[Move]) -> MoveList {
        MoveList::new(moves.iter().map(|&m| Stroke::new(&[m])).collect(), |_| Some(1))
    }

    /// A stroke with no cost is covered by tables, and never made.
    pub fn new(strokes: Vec<Stroke>, cost: impl Fn(&Stroke) -> Option<u8>) -> MoveList {
        // Where one stroke can do all that an axis can, no two in a row are on one axis.
        let is_axial = strokes.iter().any(|stroke| stroke.len() > 1);
        let describe = |number: usize| {
            let stroke = strokes[number];
            let is_alike = |other: &Stroke| match is_axial {
                true => commute(&other[0], &stroke[0]),
                false => same_layers(other[0], stroke[0]),
            };
            let earlier = |moves: &[Move]| {
                strokes[..number].iter().position(|other| *other == Stroke::new(moves))
            };
            let product_of = match *stroke {
                [m] => {
                    let less = Turn::from_quarters(m.turn().quarters() - 1);
                    less.and_then(|less| earlier(&[m.with_turn(less)]))
                        .zip(earlier(&[m.with_turn(Turn::Clockwise)]))
                }
                _ => earlier(&stroke[..1]).zip(earlier(&stroke[1..])),
            };
            moves::Move {
                inverse: position(&strokes, stroke.map(Move::inverse)),
                kind: strokes.iter().position(is_alike).expect("it is like itself"),
                cost: cost(&stroke),
                product_of: product_of.map(Into::into),
            }
        };
        let commutes = |a: usize, b: usize| commute(&strokes[a][0], &strokes[b][0]);
        MoveList { numbered: Moves::new(Vec::from_fn(strokes.len(), describe), commutes), strokes }
    }

    /// The same list, where a path must end in a stroke with a move that `may_end` accepts.
    pub fn ending_in(self, may_end: impl Fn(Move) -> bool) -> MoveList {
        let last = self.bits(may_end);
        MoveList { numbered: self.numbered.ending_in(last), ..self }
    }

    /// The strokes with a move that `keep` accepts, as bits.
    pub fn bits(&self, keep: impl Fn(Move) -> bool) -> u64 {
        set_of(self.strokes.len(), |m| self.strokes[m].iter().any(|&m| keep(m)))
    }

    /// The moves of a path.
    #[inline]
    pub fn spell<'a>(&'a self, path: &'a [u8]) -> impl Iterator<Item = Move> + 'a {
        path.iter().flat_map(|&m| self.strokes[usize::from(m)].iter().copied())
    }

    /// What these symmetries do to the strokes, and to each other.
    pub fn under(&self, size: Size, symmetries: &[Symmetry]) -> Symmetries {
        let image = |s: usize, m: usize| {
            position(&self.strokes, self.strokes[m].map(|m| symmetries[s].turn(size, m)))
        };
        let product = |s: usize, t: usize| position(symmetries, symmetries[s].then(symmetries[t]));
        Symmetries::new(symmetries.len(), self.strokes.len(), image, product)
    }
}
