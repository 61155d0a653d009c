//! Other cubes whose solutions give one of this cube: the cube on another axis, its inverse, and
//! either of those with some moves made before the scramble.

use super::{SIZE, TABLES};
use crate::{
    bits::contains,
    moves::{DIAGONALS, alg, same_axis},
    search::Order,
};
use cube_core::{AlgBuf, Cube, Face, Move, Pieces, Rotation, Symmetry, Turn};

/// A cube's pieces as its centres name them, whichever way it is held.
#[inline]
pub fn upright(cube: &Cube) -> Pieces {
    Pieces { held: Rotation::IDENTITY, ..cube.pieces() }
}

/// What `start`, then the scramble of `cube`, then `end` make of a solved cube.
pub fn between(start: &AlgBuf, cube: &Cube, end: &AlgBuf) -> Cube {
    let scrambled = start.cube().pieces().then(&upright(cube));
    scrambled.cube().expect("moves lead to it") * end.perm()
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

/// The cube, or its inverse, after a rotation.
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
        let inverse = upright(cube).inverse().cube().expect("its solution leads to it");
        for (cube, inverted) in [(*cube, false), (inverse, true)] {
            for rotation in DIAGONALS {
                let cube = cube * rotation;
                let pieces = upright(&cube);
                if views.iter().all(|view| view.pieces != pieces) {
                    views.push(View { cube, pieces, rotation, inverted });
                }
            }
        }
        views
    }

    /// Moves that phase 1 needs at least.
    pub fn distance(&self) -> usize {
        TABLES.phase1.lower_bound(&TABLES.phase1.node(&self.pieces))
    }

    /// The faces that a search need start with: of those that the cube's own symmetry makes alike, one.
    pub fn distinct_faces(&self) -> [bool; 6] {
        let keeps_cube = |&rotation: &Rotation| {
            same_axis(rotation.face(Face::U), Face::U)
                && upright(&(self.cube * rotation)) == self.pieces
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
    pub fn spell(&self, parts: &[&[Move]]) -> AlgBuf {
        let back = Symmetry::from(self.rotation.inverse());
        let moves = parts.iter().copied().flatten().map(|&m| back.turn(SIZE, m));
        let solution = alg(moves.collect()).simplify();
        if self.inverted { solution.inverse() } else { solution }
    }
}

/// The end of a solution, made before the scramble instead, which leaves another cube to solve.
pub struct Premoves {
    pub moves: Vec<Move>,
    pub pieces: Pieces,
}

/// Premoves that phase 1 cannot tell apart: one that starts with `R`, and its twin with `R'`.
pub type Group = Vec<Premoves>;

/// Whether a move is not one of phase 2.
pub fn leaves_phase_2(m: Move) -> bool {
    !same_axis(m.face(), Face::U) && m.turn() != Turn::Half
}

impl Premoves {
    fn new(moves: Vec<Move>) -> Premoves {
        Premoves { pieces: alg::<3>(moves.clone()).cube().pieces(), moves }
    }

    fn followed_by(&self, m: Move) -> Premoves {
        Premoves::new([&self.moves[..], &[m]].concat())
    }

    /// The groups, by length. None starts with a move of phase 2, which that phase would find itself.
    pub fn all<const M: usize>(order: &Order<M>, longest: usize) -> Vec<Vec<Group>> {
        let none: Group = vec![Premoves::new(Vec::new())];
        let starts =
            order.moves.into_iter().filter(|&m| leaves_phase_2(m) && m.turn() == Turn::Clockwise);
        let singles =
            starts.map(|m| vec![Premoves::new(vec![m]), Premoves::new(vec![m.inverse()])]);
        let mut all = vec![vec![none], singles.collect()];
        while all.len() <= longest {
            let mut longer = Vec::new();
            for group in &all[all.len() - 1] {
                let next = order.after(group[0].moves.last().copied());
                for m in (0..M).filter(|&m| contains(next, m)) {
                    longer.push(
                        group.iter().map(|premoves| premoves.followed_by(order.moves[m])).collect(),
                    );
                }
            }
            all.push(longer);
        }
        all
    }
}
