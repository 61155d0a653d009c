//! The states near a goal, for a space too large for a table of distances.
//!
//! Tables of parts of the cube let a search wander far from any solution. Knowing just which whole
//! states are within a few moves prunes far harder, and they are few enough to list in milliseconds.
//! Each distance keeps them in a Bloom filter, which now and then admits a state that is farther.
//! That costs the search a node, and never a solution.

use super::filter::Filter;
use crate::watch::{Stop, Watch};
use cube_core::{Move, Turn};
use rustc_hash::FxHashSet;

/// States under some moves, up to symmetry.
pub trait Space {
    type State: Copy;

    fn neighbor(&self, state: &Self::State, m: usize) -> Self::State;

    /// A number that only this state and its symmetric images have. If keys are that exact, the
    /// least of them is one.
    #[inline(always)]
    fn identity(&self, state: &Self::State) -> u64 {
        let mut least = u64::MAX;
        self.keys(state, |key| least = least.min(key));
        least
    }

    /// Gives each key under which a search may ask for the state or a symmetric image of it.
    fn keys(&self, state: &Self::State, visit: impl FnMut(u64));

    /// Adds the keys of the state after each of these moves.
    #[inline(always)]
    fn keys_after(&self, state: &Self::State, moves: &[usize], keys: &mut Vec<u64>) {
        for &m in moves {
            self.keys(&self.neighbor(state, m), |key| keys.push(key));
        }
    }
}

/// The states whose neighbours go into the outermost filter together.
const RIM_BATCH: usize = 64;

/// By distance, the states within it.
pub struct Perimeter {
    filters: Vec<Filter>,
    /// How many states there are one move short of the radius, and how many times more than at the
    /// distance before that. They tell what a wider perimeter would cost.
    pub inner: usize,
    pub growth: usize,
}

/// A state, and the move that reached it. A goal has one past the last move.
struct Reached<State> {
    state: State,
    by: u8,
}

/// Where a perimeter spreads from, and by which moves.
pub struct Spread<'a, S: Space> {
    pub space: &'a S,
    pub goals: &'a [S::State],
    pub moves: &'a [Move],
    /// What each move counts for.
    pub costs: &'a [usize],
}

impl<S: Space> Spread<'_, S> {
    /// By cost, then by the move that reached a state, those worth making next: not the same layers
    /// again.
    fn onward(&self) -> Vec<Vec<Vec<usize>>> {
        let layers: Vec<_> = self.moves.iter().map(|m| m.with_turn(Turn::Half)).collect();
        let after = |cost: usize, last: usize| {
            let is_new = |&m: &usize| self.costs[m] == cost && layers.get(last) != Some(&layers[m]);
            (0..layers.len()).filter(is_new).collect()
        };
        let dearest = self.costs.iter().copied().max().unwrap_or(1);
        (1..=dearest)
            .map(|cost| (0..=layers.len()).map(|last| after(cost, last)).collect())
            .collect()
    }

    /// Spreads breadth first, as far as `radius`, which is 1 or more.
    pub fn to(&self, radius: usize, watch: &mut Watch) -> Result<Perimeter, Stop> {
        let (space, onward) = (self.space, self.onward());
        let mut seen = FxHashSet::default();
        let goals = self.goals.iter().filter(|goal| seen.insert(space.identity(goal)));
        let by = self.moves.len() as u8;
        // The latest first, so that each stands beside the moves that lead from it to the next.
        let mut levels: Vec<Vec<_>> = vec![goals.map(|&state| Reached { state, by }).collect()];
        let mut keys = Vec::new();
        let mut filters = Vec::new();
        // How many times larger the last level was than the one before. It sizes the next.
        let mut growth = self.moves.len();
        let mut inner = levels[0].len();
        let filter_of = |keys: &[u64], room: usize| {
            let mut filter = Filter::new(keys.len() * room);
            filter.insert(keys);
            filter
        };
        loop {
            for reached in &levels[0] {
                space.keys(&reached.state, |key| keys.push(key));
            }
            filters.push(filter_of(&keys, 1));
            if filters.len() == radius {
                break;
            }
            let mut next = Vec::with_capacity(inner * growth);
            seen.reserve(inner * growth);
            for (level, onward) in levels.iter().zip(&onward) {
                for reached in level {
                    watch.tick(1)?;
                    for &m in &onward[usize::from(reached.by)] {
                        let state = space.neighbor(&reached.state, m);
                        if seen.insert(space.identity(&state)) {
                            next.push(Reached { state, by: m as u8 });
                        }
                    }
                }
            }
            if !next.is_empty() {
                growth = next.len().div_ceil(inner).min(self.moves.len());
                inner = next.len();
            }
            levels.insert(0, next);
            levels.truncate(onward.len());
        }

        // The rim holds most of the states, and as nothing spreads from it, twins do no harm there.
        drop(seen);
        let mut rim = filter_of(&keys, growth);
        for (level, onward) in levels.iter().zip(&onward) {
            for batch in level.chunks(RIM_BATCH) {
                watch.tick(batch.len())?;
                keys.clear();
                for Reached { state, by } in batch {
                    space.keys_after(state, &onward[usize::from(*by)], &mut keys);
                }
                rim.insert(&keys);
            }
        }
        filters.push(rim);
        Ok(Perimeter { filters, inner, growth })
    }
}

impl Perimeter {
    /// The states within `radius` moves of one goal.
    pub fn new<S: Space>(space: &S, goal: S::State, moves: &[Move], radius: usize) -> Perimeter {
        let spread = Spread { space, goals: &[goal], moves, costs: &vec![1; moves.len()] };
        spread.to(radius, &mut Watch::unlimited()).ok().expect("nothing stops it")
    }

    pub fn radius(&self) -> usize {
        self.filters.len() - 1
    }

    pub fn bytes(&self) -> usize {
        self.filters.iter().map(Filter::bytes).sum()
    }

    /// The states within `distance` moves, if the perimeter reaches that far.
    #[inline(always)]
    pub fn within(&self, distance: usize) -> Option<&Filter> {
        self.filters.get(distance)
    }

    /// Whether the state with this key may be within `distance` moves.
    #[inline(always)]
    pub fn admits(&self, distance: usize, key: impl FnOnce() -> u64) -> bool {
        self.within(distance).is_none_or(|filter| filter.admits(key()))
    }
}
