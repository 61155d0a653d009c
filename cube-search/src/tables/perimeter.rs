//! The states near a goal, for a space too large for a table of distances.
//!
//! Tables of parts of a puzzle let a search wander far from any solution. Knowing just which whole
//! states are within a few moves prunes far harder, and they are few enough to list in milliseconds.
//! Each distance keeps them in a Bloom filter, which now and then admits a state that is farther.
//! That costs the search a node, and never a solution.

use super::{
    ball::{Ball, Space},
    filter::Filter,
};
use crate::{
    moves::Moves,
    watch::{Stop, Watch},
};

/// The keys that go into a filter together, so that their reads of memory overlap.
const KEYS_TOGETHER: usize = 512;

/// By distance, the states within it.
#[derive(Debug)]
pub struct Perimeter {
    filters: Vec<Filter>,
    /// About how many classes of states are within the radius.
    states: usize,
    /// How many times more those are than a step nearer.
    growth: f64,
}

/// What a perimeter that has not been made would be like.
#[derive(Clone, Copy, Debug)]
pub struct Forecast {
    /// The greatest distance that it knows.
    pub radius: usize,
    /// The classes of states within the radius.
    pub states: usize,
    /// Those a step nearer, which are listed to make it.
    pub listed: usize,
    /// How many times more paths there are within a step more.
    pub branching: f64,
}

impl Forecast {
    /// The most memory that making the perimeter takes, with states of this many bytes.
    pub fn bytes(&self, state_bytes: usize) -> usize {
        self.bytes_with(self.listed, state_bytes, 1.0)
    }

    /// The same for filters that have this many keys for each state, made from a list of so many.
    pub fn bytes_with(&self, listed: usize, state_bytes: usize, keys: f64) -> usize {
        /// A listed state's place in a hash table that may be half empty.
        const SET_BYTES: f64 = 21.0;
        /// All the filters are at most this many times the largest, however slowly they grow.
        const MAX_FILTERS: f64 = 8.0;
        let inner_share = self.listed as f64 / self.states as f64;
        let filters = (1.0 / (1.0 - inner_share)).min(MAX_FILTERS);
        let filters = Filter::bytes_for((self.states as f64 * keys * filters) as usize);
        // While the hash table grows, the smaller one is there too. Both go before the filters come.
        let set = listed as f64 * SET_BYTES * (1.0 + inner_share);
        filters.max(set as usize).saturating_add(listed.saturating_mul(state_bytes + 1))
    }
}

impl Perimeter {
    /// The states within `radius` of the goals, which is 1 or more.
    pub fn new<S: Space>(
        space: &S,
        goals: &[S::State],
        moves: &Moves,
        radius: usize,
        watch: &mut Watch,
    ) -> Result<Perimeter, Stop> {
        let mut ball = Ball::new(space, goals, moves);
        while ball.radius() + 1 < radius {
            ball.widen(watch)?;
        }
        Perimeter::around(&mut ball, watch)
    }

    /// The narrowest perimeter that has about this many classes of states, or all that there are.
    pub fn holding<S: Space>(space: &S, goal: S::State, moves: &Moves, states: usize) -> Perimeter {
        let watch = &mut Watch::unlimited();
        let mut ball = Ball::new(space, &[goal], moves);
        while ball.within(ball.radius()) + ball.rim() < states
            && ball.edge(ball.radius()).next().is_some()
        {
            ball.widen(watch).expect("nothing stops it");
        }
        Perimeter::around(&mut ball, watch).expect("nothing stops it")
    }

    /// The states of a ball, and those one step farther.
    fn around<S: Space>(ball: &mut Ball<S>, watch: &mut Watch) -> Result<Perimeter, Stop> {
        // The rim holds most of the states, and as nothing spreads from it, twins do no harm there.
        ball.settle();
        let inner = ball.within(ball.radius());
        let states = inner + ball.rim();
        let growth = states as f64 / inner as f64;

        let mut keys = Vec::with_capacity(2 * KEYS_TOGETHER);
        let mut filters = Vec::new();
        for radius in 0..=ball.radius() + 1 {
            let is_rim = radius > ball.radius();
            let listed = radius.min(ball.radius());
            let mut filter = Filter::new(if is_rim { states } else { ball.within(listed) });
            let mut flush_beyond = |keys: &mut Vec<u64>, enough: usize| {
                if keys.len() > enough {
                    filter.insert(keys);
                    keys.clear();
                }
            };
            for state in (0..=listed).flat_map(|distance| ball.at(distance)) {
                ball.space.keys(state, |key| keys.push(key));
                flush_beyond(&mut keys, KEYS_TOGETHER);
            }
            for (state, moves) in ball.edge(ball.radius()).take_while(|_| is_rim) {
                watch.tick(1)?;
                ball.space.keys_after(state, moves, &mut keys);
                flush_beyond(&mut keys, KEYS_TOGETHER);
            }
            flush_beyond(&mut keys, 0);
            filters.push(filter);
        }
        Ok(Perimeter { filters, states, growth })
    }

    /// The greatest distance that it knows.
    #[inline(always)]
    pub fn radius(&self) -> usize {
        self.filters.len() - 1
    }

    /// This perimeter and the next `more`, by radius. The states are taken to multiply as paths do,
    /// less the share that the last step fell short of that.
    pub fn forecasts(&self, moves: &Moves, more: usize) -> Vec<Forecast> {
        let own = self.radius();
        let paths = moves.paths_within(own + more + 1);
        let branching = |radius: usize| paths[radius] / paths[radius - 1];
        let share = (self.growth / branching(own)).min(1.0);
        let listed = (self.states as f64 / self.growth) as usize;
        let mut all = vec![Forecast {
            radius: own,
            states: self.states,
            listed,
            branching: branching(own + 1),
        }];
        for radius in own + 1..=own + more {
            let listed = all[all.len() - 1].states;
            let states = (listed as f64 * (share * branching(radius)).max(1.0)) as usize;
            all.push(Forecast { radius, states, listed, branching: branching(radius + 1) });
        }
        all
    }

    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        self.filters.iter().map(Filter::bytes).sum()
    }

    /// The states within `distance`, if the perimeter reaches that far.
    #[inline(always)]
    pub fn within(&self, distance: usize) -> Option<&Filter> {
        self.filters.get(distance)
    }

    /// Whether the state with this key may be within `distance`.
    #[inline(always)]
    pub fn admits(&self, distance: usize, key: impl FnOnce() -> u64) -> bool {
        self.within(distance).is_none_or(|filter| filter.admits(key()))
    }

    /// Keeps, of the moves that each node of a batch has as bits, those that may end within `left`,
    /// less what they cost beyond one.
    #[inline(always)]
    pub fn retain<'a, S: Space<State: 'a>>(
        &self,
        space: &S,
        moves: &Moves,
        state: impl Fn(usize) -> &'a S::State,
        picks: &mut [u64],
        left: usize,
    ) {
        for (owed, &among) in moves.by_cost().iter().enumerate().take(left + 1) {
            if let Some(filter) = self.within(left - owed).filter(|_| among != 0) {
                filter.retain(space, &state, picks, among);
            }
        }
    }
}
