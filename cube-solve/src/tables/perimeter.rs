//! The states near a goal, for a space too large for a table of distances.
//!
//! Tables of parts of the cube let a search wander far from any solution. Knowing just which whole
//! states are within a few moves prunes far harder, and they are few enough to list in milliseconds.
//! Each distance keeps them in a Bloom filter, which now and then admits a state that is farther.
//! That costs the search a node, and never a solution.

use cube_core::{Move, Turn};
use rustc_hash::FxHashSet;

/// States under `M` moves, up to symmetry.
pub trait Space<const M: usize> {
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
}

/// A key sets four bits of one word, so that asking for it is one read of memory.
pub struct Filter {
    words: Vec<u64>,
    /// Takes a hash to the position of its word.
    shift: u32,
}

static PATTERNS: [u64; 1024] = {
    let (mut patterns, mut i) = ([0u64; 1024], 0);
    while i < 1024 {
        let noise = (i as u64 + 1).wrapping_mul(GOLDEN).rotate_left(29).wrapping_mul(GOLDEN);
        patterns[i] = 1 << (noise >> 58)
            | 1 << (noise >> 52 & 63)
            | 1 << (noise >> 46 & 63)
            | 1 << (noise >> 40 & 63);
        i += 1;
    }
    patterns
};

/// 2⁶⁴ over the golden ratio, which spreads near keys far apart.
pub const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;

impl Filter {
    /// With 11 to 21 bits for each key, about one stranger in a hundred is admitted.
    fn new(keys: usize) -> Filter {
        let words = (keys / 6 + 64).next_power_of_two();
        Filter { words: vec![0; words], shift: 64 - words.ilog2() }
    }

    #[inline(always)]
    fn place(&self, key: u64) -> (usize, u64) {
        let hash = key.wrapping_mul(GOLDEN);
        ((hash >> self.shift) as usize, PATTERNS[(hash >> 32) as usize % PATTERNS.len()])
    }

    /// Takes many keys at once, so that their reads of memory overlap.
    fn insert(&mut self, keys: &[u64]) {
        for &key in keys {
            let (word, bits) = self.place(key);
            self.words[word] |= bits;
        }
    }

    #[inline(always)]
    pub fn admits(&self, key: u64) -> bool {
        let (word, bits) = self.place(key);
        self.words[word] & bits == bits
    }
}

/// By distance, the states within it.
pub struct Perimeter(Vec<Filter>);

impl Perimeter {
    pub fn new<const M: usize, S: Space<M>>(
        space: &S,
        goal: S::State,
        moves: &[Move; M],
        radius: usize,
    ) -> Perimeter {
        // By the move that reached a state, those worth making next: not the same layers again.
        let layers = moves.map(|m| m.with_turn(Turn::Half));
        let onward: Vec<Vec<usize>> = (0..=M)
            .map(|last| (0..M).filter(|&m| layers.get(last) != Some(&layers[m])).collect())
            .collect();
        let (mut seen, mut level) =
            (FxHashSet::from_iter([space.identity(&goal)]), vec![(goal, M as u8)]);
        let (mut keys, mut filters, mut growth) = (Vec::new(), Vec::new(), M);
        let filter_of = |keys: &[u64], room: usize| {
            let mut filter = Filter::new(keys.len() * room);
            filter.insert(keys);
            filter
        };
        loop {
            level.iter().for_each(|(state, _)| space.keys(state, |key| keys.push(key)));
            filters.push(filter_of(&keys, 1));
            if filters.len() == radius {
                break;
            }
            let mut next = Vec::with_capacity(level.len() * growth);
            seen.reserve(level.len() * growth);
            for (state, last) in &level {
                let neighbors =
                    onward[usize::from(*last)].iter().map(|&m| (space.neighbor(state, m), m as u8));
                next.extend(neighbors.filter(|(state, _)| seen.insert(space.identity(state))));
            }
            (growth, level) = (next.len().div_ceil(level.len()), next);
        }

        // The rim holds most of the states, and as nothing spreads from it, twins do no harm there.
        drop(seen);
        let mut rim = filter_of(&keys, growth);
        for states in level.chunks(64) {
            keys.clear();
            for (state, last) in states {
                for &m in &onward[usize::from(*last)] {
                    space.keys(&space.neighbor(state, m), |key| keys.push(key));
                }
            }
            rim.insert(&keys);
        }
        filters.push(rim);
        Perimeter(filters)
    }

    /// The states within `distance` moves, if the perimeter reaches that far.
    #[inline(always)]
    pub fn within(&self, distance: usize) -> Option<&Filter> {
        self.0.get(distance)
    }

    /// Whether the state with this key may be within `distance` moves.
    #[inline(always)]
    pub fn admits(&self, distance: usize, key: impl FnOnce() -> u64) -> bool {
        self.within(distance).is_none_or(|filter| filter.admits(key()))
    }
}
