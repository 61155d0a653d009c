//! The moves that lead towards the end of phase 1, in one read of memory.
//!
//! A perimeter is asked about each of a state's 18 neighbours in turn. This is a Bloom filter of
//! pairs of a state and a move, laid out so that all the moves of one state are answered together.
//! Like a perimeter, it now and then gives a move too many, and never one too few.

use super::{
    MOVES, SIZE,
    phase1::{Node, Orientations},
};
use crate::tables::{AXIS_SYMMETRIES, GOLDEN, Pages, Space, position, prefetch};
use cube_core::Move;
use rustc_hash::FxHashSet;

/// A block is four words. Each holds the moves of several states, rotated by an amount that the
/// state's hash gives.
const BLOCK_BYTES: usize = size_of::<[u32; 4]>();

/// A filter's size, before it is rounded up to a power of two.
const MOVES_PER_BLOCK: usize = 10;
const SPARE_BLOCKS: usize = 256;

/// The states whose neighbours go into a filter together, so that their reads of memory overlap.
const BATCH: usize = 32;

/// A set of moves is translated this many at a time.
const PART: usize = 6;
const PARTS: usize = MOVES / PART;

/// The moves that end within one distance of the goal.
pub struct Filter {
    blocks: Pages,
    /// Takes a hash to the position of its block.
    shift: u32,
}

impl Filter {
    fn new(moves: usize) -> Filter {
        let blocks = (moves / MOVES_PER_BLOCK + SPARE_BLOCKS).next_power_of_two();
        Filter { blocks: Pages::zeroed(blocks * BLOCK_BYTES), shift: u64::BITS - blocks.ilog2() }
    }

    /// The position of a key's block, and how far each of its words is rotated.
    #[inline(always)]
    fn place(&self, key: u64) -> (usize, [u32; 4]) {
        let hash = key.wrapping_mul(GOLDEN);
        let rotations = [20, 25, 30, 35].map(|shift| (hash >> shift) as u32);
        ((hash >> self.shift) as usize, rotations)
    }

    fn insert(&mut self, signs: &[Sign]) {
        for sign in signs {
            let (block, rotations) = self.place(sign.key);
            let (words, _) = self.blocks.entries_mut::<BLOCK_BYTES>()[block].as_chunks_mut();
            for (word, rotation) in words.iter_mut().zip(rotations) {
                *word = (u32::from_ne_bytes(*word) | sign.bit.rotate_left(rotation)).to_ne_bytes();
            }
        }
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch(self.blocks.entries::<BLOCK_BYTES>().as_ptr().wrapping_add(self.place(key).0));
    }

    /// The moves as bits, with noise above them.
    #[inline(always)]
    fn moves(&self, key: u64) -> u32 {
        let (block, rotations) = self.place(key);
        let mut moves = u32::MAX;
        let (words, _) = self.blocks.entries::<BLOCK_BYTES>()[block].as_chunks();
        for (&word, rotation) in words.iter().zip(rotations) {
            moves &= u32::from_ne_bytes(word).rotate_right(rotation);
        }
        moves
    }
}

/// A state's key, and one move as the key's symmetry shows it.
struct Sign {
    key: u64,
    bit: u32,
}

pub struct Signposts {
    /// By the distance at which the moves end.
    filters: Vec<Filter>,
    /// By symmetry, and by part of a set of moves as it shows them, those moves as they really are.
    real_moves: Box<[[[u32; 1 << PART]; PARTS]; AXIS_SYMMETRIES]>,
}

impl Signposts {
    /// For all the moves that end within `radius` of the goal.
    pub fn new(space: &Orientations, moves: &[Move; MOVES], radius: usize) -> Signposts {
        let bit = |m: Move| 1 << position(moves, m);
        let symmetries = Orientations::symmetries();
        let ways_back: [[u32; AXIS_SYMMETRIES]; MOVES] =
            moves.map(|m| std::array::from_fn(|s| bit(symmetries[s].turn(SIZE, m.inverse()))));

        let mut real_moves = Box::new([[[0; 1 << PART]; PARTS]; AXIS_SYMMETRIES]);
        for (parts, symmetry) in real_moves.iter_mut().zip(&symmetries) {
            for (part, shown) in parts.iter_mut().zip(moves.chunks(PART)) {
                for (set, real) in part.iter_mut().enumerate() {
                    let members = (0..PART).filter(|i| set >> i & 1 == 1);
                    *real = members.map(|i| bit(symmetry.inverse().turn(SIZE, shown[i]))).sum();
                }
            }
        }

        let Ball { states, counts } = Ball::new(space, radius);
        let mut signs = Vec::new();
        let filter_of = |count: usize| {
            let mut filter = Filter::new(count * MOVES);
            for batch in states[..count].chunks(BATCH) {
                signs.clear();
                for state in batch {
                    for (m, way_back) in ways_back.iter().enumerate() {
                        space.each_key(&space.neighbor(state, m), |key, symmetry| {
                            filter.prefetch(key);
                            signs.push(Sign { key, bit: way_back[symmetry] });
                        });
                    }
                }
                filter.insert(&signs);
            }
            filter
        };
        Signposts { filters: counts.into_iter().map(filter_of).collect(), real_moves }
    }

    /// The moves that end within `distance` of the goal, if the signposts reach that far.
    #[inline(always)]
    pub fn within(&self, distance: usize) -> Option<&Filter> {
        self.filters.get(distance)
    }

    /// The moves in `filter`, as bits, for the state that `symmetry` gives this key.
    #[inline(always)]
    pub fn moves(&self, filter: &Filter, key: u64, symmetry: usize) -> u64 {
        let shown = filter.moves(key) as usize;
        let mut real = 0;
        for (i, part) in self.real_moves[symmetry % AXIS_SYMMETRIES].iter().enumerate() {
            real |= part[(shown >> (PART * i)) % part.len()];
        }
        real.into()
    }
}

/// One state of each class near the goal, nearest first.
struct Ball {
    states: Vec<Node>,
    /// By distance, how many are within it.
    counts: Vec<usize>,
}

impl Ball {
    fn new(space: &Orientations, radius: usize) -> Ball {
        let mut states = vec![Node::default()];
        let mut counts = vec![1];
        let mut seen = FxHashSet::from_iter([space.identity(&states[0])]);
        let mut done = 0;
        while counts.len() <= radius {
            let level = done..states.len();
            done = level.end;
            for i in level {
                for m in 0..MOVES {
                    let next = space.neighbor(&states[i], m);
                    if seen.insert(space.identity(&next)) {
                        states.push(next);
                    }
                }
            }
            counts.push(states.len());
        }
        Ball { states, counts }
    }
}
