//! What a search is for, whatever the cube: its goals, its moves and their costs.

use crate::{
    costs::{Costs, ONE},
    error::SolveError,
    moves::{Stroke, axis, centers_after, same_layers, turns, turns_one_of},
};
use cube_core::{Face, FreeTurns, Goal, Layers, Metric, Move, MoveSet, Rotation, Size, Turn};
use cube_search::moves::MAX_MOVES;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Request {
    pub size: Size,
    /// Any one of them will do.
    pub goals: Vec<Goal>,
    /// The colours that each goal may be on. With none, the goals are taken as they are.
    pub colors: Vec<Face>,
    pub moves: MoveSet,
    pub metric: Metric,
    pub costs: Costs,
    pub free: FreeTurns,
}

impl Request {
    /// To solve the whole cube in these moves.
    pub fn new(size: Size, moves: MoveSet, metric: Metric) -> Request {
        let (goals, colors) = (vec![Goal::SOLVED], Vec::new());
        Request { size, goals, colors, moves, metric, costs: Costs::new(), free: FreeTurns::None }
    }

    /// To solve the whole cube in the moves of a scramble, and in STM each inner layer too.
    pub fn usual(size: Size, metric: Metric) -> Result<Request, SolveError> {
        let n = size.get();
        // Half of an even cube is turned from U, R or F only.
        let faces = |depth| &Face::ALL[..if 2 * depth == n { 3 } else { 6 }];
        let is_clockwise = |m: Move| m.turn() == Turn::Clockwise;
        let mut moves: Vec<_> =
            (1..=n / 2).flat_map(|depth| turns(size, faces(depth), depth, is_clockwise)).collect();
        if metric == Metric::Stm {
            let slices = |layer| {
                let slice = move |&face| Move::block(size, face, layer, layer, Turn::Clockwise);
                Face::ALL[..3].iter().filter_map(slice)
            };
            moves.extend((2..n).flat_map(slices));
        }
        Ok(Request::new(size, MoveSet::new(&moves).ok_or(SolveError::Size(size))?, metric))
    }

    /// Refuses what no search can do.
    pub fn check(&self) -> Result<(), SolveError> {
        let Request { size, moves, metric, .. } = *self;
        let is_unfit = |m: &&Move| !m.fits(size) || m.layers() == Layers::All;
        if metric == Metric::Etm {
            Err(SolveError::Metric(metric, size))
        } else if let Some(&m) = moves.generators().iter().find(is_unfit) {
            Err(SolveError::Move(m))
        } else if metric == Metric::Axial && !self.has_few_strokes() {
            Err(SolveError::unusable(
                "metric",
                "these moves have too many ways to turn an axis at once; give fewer, such as the faces",
            ))
        } else if self.costs.is_empty() {
            Ok(())
        } else if let Some(m) = self.costs.stray(moves) {
            Err(SolveError::StrayCost(m))
        } else if let Some(m) = moves.moves().find(|&m| self.is_beaten_by_two(m)) {
            Err(SolveError::DearCost(m))
        } else {
            Ok(())
        }
    }

    /// Whether a search has room for all the ways to turn each axis at once.
    fn has_few_strokes(&self) -> bool {
        let mut strokes = 0;
        for own in 0..3 {
            let blocks = self.moves.generators().iter().filter(|m| axis(m.face()) == own);
            if blocks.clone().count() > Stroke::MAX_LEN {
                return false;
            }
            let ways = |&block| 1 + self.moves.moves().filter(|&m| same_layers(m, block)).count();
            strokes += blocks.map(ways).product::<usize>() - 1;
        }
        strokes <= MAX_MOVES
    }

    /// Whether two other turns of the same layers do what this move does, for less. No alg is written
    /// so, and a search would miss it.
    fn is_beaten_by_two(&self, m: Move) -> bool {
        let cost = |m| self.costs.of_move(self.metric, m);
        let turns = || self.moves.moves().filter(|&other| same_layers(other, m));
        let adds_up = |a: Move, b: Move| (a.amount() + b.amount() - m.amount()) % 4 == 0;
        turns().any(|a| turns().any(|b| adds_up(a, b) && cost(a) + cost(b) < cost(m)))
    }

    /// The cost of one step of a search, in thousandths. Each move takes a whole number of them.
    pub fn step(&self) -> u32 {
        if self.costs.is_empty() {
            return ONE;
        }
        let divisor = |mut a: u32, mut b: u32| {
            while b != 0 {
                (a, b) = (b, a % b);
            }
            a
        };
        self.moves.moves().map(|m| self.costs.of_move(self.metric, m)).fold(0, divisor)
    }

    /// Each move, with the steps that it takes.
    pub fn steps(&self) -> impl Iterator<Item = (Move, u32)> {
        let step = self.step();
        self.moves.moves().map(move |m| (m, self.costs.of_move(self.metric, m) / step))
    }

    /// The steps of the dearest move.
    pub fn most_steps(&self) -> u32 {
        self.steps().map(|(_, steps)| steps).max().unwrap_or(1)
    }

    /// Each goal, with each rotation that puts its D side on one of the colours.
    pub fn placed_goals(&self) -> impl Iterator<Item = (Goal, Rotation)> {
        on_colors(&self.goals, &self.colors)
    }

    /// The part of a solution that counts, without its free turns.
    pub fn counted<'a>(&self, moves: &'a [Move]) -> &'a [Move] {
        counted(self.size, &self.goals, self.free, moves)
    }
}

/// As [`Request::placed_goals`].
pub fn on_colors(goals: &[Goal], colors: &[Face]) -> impl Iterator<Item = (Goal, Rotation)> {
    let is_wanted = move |rotation: &Rotation| match colors {
        [] => *rotation == Rotation::IDENTITY,
        _ => colors.contains(&rotation.face(Face::D)),
    };
    let rotations = Rotation::ALL.into_iter().filter(is_wanted);
    rotations.flat_map(move |onto| goals.iter().map(move |goal| (goal.rotated(onto), onto)))
}

pub fn free_faces(free: FreeTurns) -> &'static [Face] {
    match free {
        FreeTurns::Top => &[Face::U],
        FreeTurns::TopAndBottom => &[Face::U, Face::D],
        _ => &[],
    }
}

/// Whether the last free turn is of the face that has the top centre by then. It is of whichever
/// face is on top if the cube has no fixed centres, or if a goal lets them drift.
pub fn top_follows_centers(size: Size, goals: &[Goal]) -> bool {
    size.is_odd() && goals.iter().all(|goal| goal.anchor().is_none())
}

/// The faces that may be turned at no cost after these moves.
pub fn last_free_faces(size: Size, goals: &[Goal], free: FreeTurns, moves: &[Move]) -> Vec<Face> {
    let follows = free != FreeTurns::None && top_follows_centers(size, goals);
    let top = if follows { centers_after(size, moves) } else { Rotation::IDENTITY };
    free_faces(free).iter().map(|&face| top.face(face)).collect()
}

/// As [`Request::counted`].
pub fn counted<'a>(
    size: Size,
    goals: &[Goal],
    free: FreeTurns,
    mut moves: &'a [Move],
) -> &'a [Move] {
    // A solution for a pattern may end in a rotation, which costs nothing.
    while let [rest @ .., last] = moves
        && last.layers() == Layers::All
    {
        moves = rest;
    }
    let before = moves.iter().take_while(|&&m| turns_one_of(free_faces(free), m)).count();
    let last_faces = last_free_faces(size, goals, free, moves);
    let after = moves[before..].iter().rev().take_while(|&&m| turns_one_of(&last_faces, m)).count();
    &moves[before..moves.len() - after]
}
