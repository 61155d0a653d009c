//! Other cubes whose solutions give one of this cube: the cube on another axis, its inverse, and
//! either of those with some moves made before the scramble.

use super::SIZE;
use crate::{search::Order, search::same_axis, tables::Symmetry};
use cube_core::{AlgBuf, Corner, Cube, Edge, Face, Move, Pieces, Rotation, Turn, Twist};

/// The rotations about the corner UFR, which put each axis in the place of U and D.
pub const DIAGONALS: [Rotation; 3] = [
    Rotation::IDENTITY,
    Rotation::new(Face::R, Face::U).unwrap(),
    Rotation::new(Face::F, Face::R).unwrap(),
];

pub fn rotated<const N: usize>(mut cube: Cube<N>, rotation: Rotation) -> Cube<N> {
    rotation.moves().into_iter().flatten().for_each(|m| cube *= m);
    cube
}

/// What the scramble of `first` and then that of `second` make of a solved cube.
#[inline]
pub fn product(first: &Pieces, second: &Pieces) -> Pieces {
    const SUMS: [Twist; 5] =
        [Twist::ALL[0], Twist::ALL[1], Twist::ALL[2], Twist::ALL[0], Twist::ALL[1]];
    let mut both = *second;
    for (corner, twist) in &mut both.corners {
        let (earlier, by) = first.corner_at(*corner);
        (*corner, *twist) = (earlier, SUMS[by as usize + *twist as usize]);
    }
    for (edge, flip) in &mut both.edges {
        let (earlier, by) = first.edge_at(*edge);
        (*edge, *flip) = (earlier, by != *flip);
    }
    both
}

/// What `start`, then the scramble of `cube`, then `end` make of a solved cube.
pub fn between(start: &AlgBuf, cube: &Cube, end: &AlgBuf) -> Cube {
    product(&start.cube().pieces(), &cube.pieces()).cube().expect("moves lead to it") * end.perm()
}

/// The cube that this one's solution would make of a solved cube.
fn inverse(cube: &Cube) -> Cube {
    let (pieces, mut inverse) = (cube.pieces(), Pieces::SOLVED);
    for (place, (corner, twist)) in Corner::ALL.into_iter().zip(pieces.corners) {
        inverse.corners[corner as usize] = (place, Twist::ALL[2 * twist as usize % 3]);
    }
    for (place, (edge, flip)) in Edge::ALL.into_iter().zip(pieces.edges) {
        inverse.edges[edge as usize] = (place, flip);
    }
    inverse.cube().expect("the inverse of a solvable cube is one")
}

/// The faces whose axes a sequence must not start and end on, as its moves would merge with others.
#[derive(Clone, Copy, Default)]
pub struct Neighbors {
    pub before: Option<Face>,
    pub after: Option<Face>,
}

impl Neighbors {
    /// Those of the inverse sequence.
    pub fn swapped(self) -> Neighbors {
        Neighbors { before: self.after, after: self.before }
    }

    pub fn allow_first(self, m: Move) -> bool {
        self.before.is_none_or(|face| !same_axis(face, m.face()))
    }

    pub fn allow_last(self, m: Move) -> bool {
        self.swapped().allow_first(m)
    }
}

pub struct View {
    pub cube: Cube,
    pub pieces: Pieces,
    rotation: Rotation,
    inverted: bool,
}

impl View {
    /// Six, or fewer if the cube is a symmetric pattern.
    pub fn all(cube: &Cube) -> Vec<View> {
        let mut views: Vec<View> = Vec::with_capacity(6);
        for (cube, inverted) in [(*cube, false), (inverse(cube), true)] {
            for rotation in DIAGONALS {
                let cube = rotated(cube, rotation);
                let pieces = Pieces { held: Rotation::IDENTITY, ..cube.pieces() };
                if views.iter().all(|view| view.pieces != pieces) {
                    views.push(View { cube, pieces, rotation, inverted });
                }
            }
        }
        views
    }

    /// The faces that a search need start with: of those that the cube's own symmetry makes alike, one.
    pub fn distinct_faces(&self) -> [bool; 6] {
        let keeps_cube = |&rotation: &Rotation| {
            same_axis(rotation.face(Face::U), Face::U)
                && Pieces { held: Rotation::IDENTITY, ..rotated(self.cube, rotation).pieces() }
                    == self.pieces
        };
        let symmetries: Vec<_> = Rotation::ALL.into_iter().filter(keeps_cube).collect();
        Face::ALL.map(|face| symmetries.iter().all(|rotation| rotation.face(face) >= face))
    }

    /// The neighbours of the cube's solution, as those of the view's.
    pub fn neighbors(&self, of_cube: Neighbors) -> Neighbors {
        let seen = |face: Option<Face>| face.map(|face| self.rotation.face(face));
        let neighbors = Neighbors { before: seen(of_cube.before), after: seen(of_cube.after) };
        if self.inverted { neighbors.swapped() } else { neighbors }
    }

    /// The parts of the view's solution as one of the cube as it is held.
    pub fn spell(&self, parts: [&[Move]; 3]) -> AlgBuf {
        let back = Symmetry::from(self.rotation.inverse());
        let alg =
            crate::solver::alg(parts.concat().into_iter().map(|m| back.turn(SIZE, m)).collect())
                .simplify();
        if self.inverted { alg.inverse() } else { alg }
    }
}

/// The end of a solution, made before the scramble instead, which leaves another cube to solve.
pub struct Premoves {
    pub moves: Vec<Move>,
    pub pieces: Pieces,
}

/// Whether a move is not one of phase 2.
pub fn leaves_phase_2(m: Move) -> bool {
    !same_axis(m.face(), Face::U) && m.turn() != Turn::Half
}

impl Premoves {
    /// By length, groups that phase 1 cannot tell apart: those that start with `R` and with `R'`.
    /// None starts with a move of phase 2, which that phase would find itself.
    pub fn all<const M: usize>(order: &Order<M>, longest: usize) -> Vec<Vec<Vec<Premoves>>> {
        let new = |moves: Vec<Move>| Premoves {
            pieces: crate::solver::alg::<3>(moves.clone()).cube().pieces(),
            moves,
        };
        let starts =
            order.moves.into_iter().filter(|&m| leaves_phase_2(m) && m.turn() == Turn::Clockwise);
        let mut all = vec![
            vec![vec![new(vec![])]],
            starts.map(|m| vec![new(vec![m]), new(vec![m.inverse()])]).collect(),
        ];
        while all.len() <= longest {
            let longer = all[all.len() - 1].iter().flat_map(|group| {
                let next = order.after(group[0].moves.last().copied());
                let moves = (0..M).filter(move |m| next >> m & 1 == 1).map(|m| order.moves[m]);
                moves.map(|m| {
                    group.iter().map(|premoves| new([&premoves.moves[..], &[m]].concat())).collect()
                })
            });
            all.push(longer.collect());
        }
        all
    }
}
