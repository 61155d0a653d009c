//! Other cubes whose solutions give one of this cube: the cube on another axis, and its inverse.

use super::{SIZE, phases::Phases, prices::Prices, shortest::Whole};
use crate::moves::{DIAGONALS, alg, same_axis};
use cube_core::{AlgBuf, Cube, Face, Move, Pieces, Rotation, Symmetry};
use cube_search::store::{Access, Table};
use std::sync::Arc;

/// An axis is not searched if its phase 2 has this many times fewer paths than another's, at about
/// the length of a good solution's. With no B, that drops the axis of F.
const TOO_WEAK: f64 = 3.0;
const PHASE_2_MOVES: usize = 9;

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

/// One way to look at any cube.
#[derive(Clone, Copy)]
struct Angle {
    rotation: Rotation,
    is_inverted: bool,
    /// The position of its tables among the [`Angles`]'.
    phases: usize,
}

/// The views that are worth searching at some prices, and their fixed tables.
pub struct Angles {
    angles: Vec<Angle>,
    /// One for each set of prices that a view sees. In face turns all see the same.
    pub phases: Vec<Arc<Phases>>,
    pub whole: Whole,
}

impl Table for Angles {
    fn bytes(&self) -> usize {
        self.phases.iter().map(|phases| phases.bytes()).sum()
    }
}

impl Angles {
    pub fn get(prices: Prices, access: &Access) -> Arc<Angles> {
        access.fixed(&prices, || Angles::new(prices))
    }

    fn new(prices: Prices) -> Angles {
        // Of the rotations that put one axis upright, the one at which the prices come first, so
        // that views share tables where they can.
        let standard = |diagonal: Rotation, is_inverted| {
            let upright =
                Rotation::ALL.into_iter().filter(|it| same_axis(it.face(Face::U), Face::U));
            let seen = |rotation: Rotation| (prices.seen(rotation.into(), is_inverted), rotation);
            let all = upright.map(|further| seen(diagonal.then(further)));
            let (seen, rotation) = all.min_by_key(|&(seen, _)| seen).expect("there are eight");
            (seen, rotation, is_inverted)
        };
        let all = [false, true].map(|is_inverted| DIAGONALS.map(|it| standard(it, is_inverted)));
        let all = all.as_flattened();

        let cheapest =
            prices.all_strokes().numbered.by_cost().iter().take_while(|&&it| it == 0).count() + 1;
        let depth = PHASE_2_MOVES * cheapest;
        let paths = |seen: Prices| seen.phase2_strokes().numbered.paths_within(depth)[depth];
        let paths: Vec<_> = all.iter().map(|&(seen, ..)| paths(seen)).collect();
        let most_paths = paths.iter().copied().fold(0.0, f64::max);

        let mut angles = Angles { angles: Vec::new(), phases: Vec::new(), whole: Whole::new() };
        for (&(seen, rotation, is_inverted), paths) in all.iter().zip(paths) {
            if paths * TOO_WEAK < most_paths {
                continue;
            }
            let known = angles.phases.iter().position(|phases| phases.prices == seen);
            let phases = known.unwrap_or_else(|| {
                angles.phases.push(Arc::new(Phases::new(seen)));
                angles.phases.len() - 1
            });
            angles.angles.push(Angle { rotation, is_inverted, phases });
        }
        angles
    }

    /// Up to six, and fewer if the cube is a symmetric pattern.
    pub fn views(&self, cube: &Cube) -> Vec<View> {
        let mut views: Vec<View> = Vec::with_capacity(self.angles.len());
        let inverse = upright(cube).inverse().cube().expect("its solution leads to it");
        for &angle in &self.angles {
            let cube = if angle.is_inverted { inverse } else { *cube } * angle.rotation;
            let pieces = upright(&cube);
            if views.iter().all(|view| view.pieces != pieces || view.phases() != angle.phases) {
                views.push(View { cube, pieces, angle });
            }
        }
        views
    }

    /// Moves that a view's phase 1 needs at least.
    pub fn distance(&self, view: &View) -> usize {
        self.phases[view.phases()].first.lower_bound(&view.pieces)
    }
}

/// The cube, or its inverse, after a rotation.
pub struct View {
    pub cube: Cube,
    pub pieces: Pieces,
    angle: Angle,
}

impl View {
    /// The position of its tables among the [`Angles`]'.
    #[inline]
    pub fn phases(&self) -> usize {
        self.angle.phases
    }

    /// The faces that a search need start with: of those that both the cube's own symmetry and one
    /// of `symmetries` make alike, one.
    pub fn distinct_faces(&self, symmetries: &[Symmetry]) -> [bool; 6] {
        let keeps_cube = |&rotation: &Rotation| {
            symmetries.contains(&rotation.into()) && upright(&(self.cube * rotation)) == self.pieces
        };
        let rotations: Vec<_> = Rotation::ALL.into_iter().filter(keeps_cube).collect();
        Face::ALL.map(|face| rotations.iter().all(|rotation| rotation.face(face) >= face))
    }

    /// The neighbours of the cube's solution, as those of the view's.
    pub fn neighbors(&self, of_cube: Neighbors) -> Neighbors {
        let seen = |face: Option<Face>| face.map(|face| self.angle.rotation.face(face));
        let neighbors = Neighbors { before: seen(of_cube.before), after: seen(of_cube.after) };
        if self.angle.is_inverted { neighbors.swapped() } else { neighbors }
    }

    /// The view's solution as one of the cube as it is held.
    pub fn spell(&self, moves: impl Iterator<Item = Move>) -> AlgBuf {
        let back = Symmetry::from(self.angle.rotation.inverse());
        let solution = alg(moves.map(|m| back.turn(SIZE, m)).collect()).simplify();
        if self.angle.is_inverted { solution.inverse() } else { solution }
    }
}
