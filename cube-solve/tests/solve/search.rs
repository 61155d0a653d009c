//! The search for a goal in chosen moves: its answers, its refusals and its limits.

mod brute_force;
mod costs;
mod counts;
mod laws;
mod limits;
mod refusals;

use cube_core::{AlgBuf, Cube, Goal, MoveSet, Size};
use cubealg_solve::Solver;

fn cube<const N: usize>(scramble: &str) -> Cube<N> {
    scramble.parse::<AlgBuf<N>>().unwrap().cube()
}

fn goal(text: &str) -> Goal {
    text.parse().unwrap()
}

fn move_set<const N: usize>(text: &str) -> MoveSet {
    MoveSet::parse(Size::of::<N>(), text).unwrap()
}

fn in_moves(text: &str) -> Solver {
    Solver::new().moves(move_set::<3>(text))
}

/// Seeded choices.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % bound
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// One of the goals in `names`, on any colour, or two of them joined.
    fn goal(&mut self, names: &[&str]) -> Goal {
        let mut text = self.pick(names).to_owned();
        if self.below(3) == 0 {
            text = format!("{text} {}", self.pick(names));
        }
        goal(&text).rotated(self.pick(&cube_core::Rotation::ALL))
    }
}

const GOALS_2X2: &[&str] =
    &["solved", "face", "layer", "DFR DFL", "UFR DBL", "oriented(corners)", "permuted(corners)"];
const GOALS_3X3: &[&str] = &[
    "solved",
    "cross",
    "xcross",
    "f2l",
    "eo",
    "dr",
    "face",
    "corners",
    "edges",
    "UF",
    "DFR FR",
    "UF DB UBL",
    "oriented(last_layer)",
    "permuted(corners)",
    "permuted(UF UR DF)",
    "grouped(UF UB DF DB)",
    "grouped(UFR UBL DFL DBR)",
    "layer",
    "first_block",
    "blocks",
    "DL L",
    "eo F",
    "U",
];
const BIG_GOALS: &[&str] = &[
    "solved",
    "corners",
    "cross",
    "f2l",
    "layer",
    "face",
    "DFR FR",
    "first_block",
    "centers",
    "UFr Dfr",
    "xcross",
];
