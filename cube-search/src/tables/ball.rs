//! The states near a goal, listed breadth first.

use crate::{
    bits::members,
    moves::Moves,
    watch::{Flow, Watch},
};
use rustc_hash::FxHashSet;

/// States under some moves, up to symmetry.
pub trait Space {
    /// One of them.
    type State: Copy;

    /// The state after a move.
    fn neighbor(&self, state: &Self::State, m: usize) -> Self::State;

    /// A number that only this state and its symmetric images have. If keys are that exact, the
    /// least of them is one.
    #[inline(always)]
    fn identity(&self, state: &Self::State) -> u64 {
        let mut least = u64::MAX;
        self.keys(state, |key| least = least.min(key));
        least
    }

    /// The key that a search asks a filter for.
    fn key(&self, state: &Self::State) -> u64;

    /// Gives each of some moves, with the [key](Space::key) of the state after it.
    #[inline(always)]
    fn key_after_each(&self, state: &Self::State, moves: u64, mut visit: impl FnMut(usize, u64)) {
        for m in members(moves) {
            visit(m, self.key(&self.neighbor(state, m)));
        }
    }

    /// Gives each key under which a search may ask for the state or a symmetric image of it.
    #[inline(always)]
    fn keys(&self, state: &Self::State, mut visit: impl FnMut(u64)) {
        visit(self.key(state));
    }

    /// Adds all the [keys](Space::keys) of the state after each of these moves.
    #[inline(always)]
    fn keys_after(&self, state: &Self::State, moves: &[usize], keys: &mut Vec<u64>) {
        for &m in moves {
            self.keys(&self.neighbor(state, m), |key| keys.push(key));
        }
    }
}

/// States at one distance, each with the move that reached it. A goal has one past the last move.
#[derive(Debug)]
struct Level<State> {
    states: Vec<State>,
    by: Vec<u8>,
}

/// One state of each class within some cost of the goals.
#[derive(Debug)]
pub struct Ball<'a, S: Space> {
    pub(super) space: &'a S,
    /// By the cost of the way back, then by the move that reached a state, the moves worth making
    /// next: none of the same kind.
    onward: Vec<Vec<Vec<usize>>>,
    levels: Vec<Level<S::State>>,
    seen: FxHashSet<u64>,
    /// The share of the moves tried for the last level that found a new state.
    success: f64,
}

impl<'a, S: Space> Ball<'a, S> {
    /// The goals alone.
    pub fn new(space: &'a S, goals: &[S::State], moves: &Moves) -> Self {
        let list = moves.list();
        let after = |ways_back: u64, last: usize| {
            let is_new = |&m: &usize| list.get(last).is_none_or(|last| last.kind != list[m].kind);
            members(ways_back).map(|back| list[back].inverse).filter(is_new).collect()
        };
        let of_cost = |&ways_back| (0..=list.len()).map(|last| after(ways_back, last)).collect();

        let mut seen = FxHashSet::default();
        let mut states = goals.to_vec();
        states.retain(|goal| seen.insert(space.identity(goal)));
        let goals = Level { by: vec![list.len() as u8; states.len()], states };
        let onward = moves.by_cost().iter().map(of_cost).collect();
        Ball { space, onward, levels: vec![goals], seen, success: 1.0 }
    }

    /// The greatest distance that is listed.
    pub fn radius(&self) -> usize {
        self.levels.len() - 1
    }

    /// The states at a distance that is listed.
    pub fn at(&self, distance: usize) -> &[S::State] {
        &self.levels[distance].states
    }

    /// How many states are within a distance that is listed.
    pub fn within(&self, distance: usize) -> usize {
        self.levels[..=distance].iter().map(|level| level.states.len()).sum()
    }

    /// Each state from which a move may lead one step past a distance that is listed, with those moves.
    pub fn edge(&self, distance: usize) -> impl Iterator<Item = (&S::State, &[usize])> {
        self.levels[..=distance].iter().rev().zip(&self.onward).flat_map(|(level, onward)| {
            let moves = level.by.iter().map(|&by| &onward[usize::from(by)][..]);
            level.states.iter().zip(moves)
        })
    }

    /// How many moves leave the [edge](Self::edge).
    fn tries(&self) -> usize {
        self.edge(self.radius()).map(|(_, moves)| moves.len()).sum()
    }

    /// About how many states are one step past the radius.
    pub fn rim(&self) -> usize {
        (self.tries() as f64 * self.success).ceil() as usize
    }

    /// Lists the states one step farther.
    pub fn widen(&mut self, watch: &mut Watch) -> Flow {
        let (tries, expected) = (self.tries(), self.rim());
        let mut seen = std::mem::take(&mut self.seen);
        seen.reserve(expected);
        let mut next = Level { states: Vec::with_capacity(tries), by: Vec::with_capacity(tries) };
        for (state, moves) in self.edge(self.radius()) {
            watch.tick(1)?;
            for &m in moves {
                let state = self.space.neighbor(state, m);
                if seen.insert(self.space.identity(&state)) {
                    next.states.push(state);
                    next.by.push(m as u8);
                }
            }
        }
        if tries > 0 {
            self.success = next.states.len() as f64 / tries as f64;
        }
        self.seen = seen;
        self.levels.push(next);
        Ok(())
    }

    /// Frees what only widening needs. It cannot be widened after that.
    pub fn settle(&mut self) {
        self.seen = FxHashSet::default();
    }
}
