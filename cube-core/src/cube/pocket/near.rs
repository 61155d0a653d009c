//! The states within six moves of solved, found by breadth-first search while this crate compiles.
//!
//! Those within five moves are in a hash table. The four in five that are on the rim, six moves
//! away, are only in a Bloom filter, which is much cheaper to fill. One more move tells whether a
//! state that passes the filter is really there.

use super::{
    model::{LANE, STATE_MASK, State, TWO_LANES},
    path::{self, MOVE_BITS, MOVE_MASK, UNDO},
};

/// How many moves from solved the rim is.
pub(super) const RIM_DEPTH: usize = 6;
/// How many states are inside the rim.
const INSIDE: usize = 12_224;
/// How many of those have all their neighbours inside too.
const WELL_INSIDE: usize = 2_232;

/// A prime, large enough that most looks for a stranger end at the first slot.
const SLOTS: u64 = 49_157;
/// Slots past the last that a state can hash to, which save wrapping round.
const SPARE_SLOTS: usize = 64;

/// An entry has a state in its high bits, and the path to it in these: a start and five moves.
const PATH_BITS: u32 = RIM_DEPTH as u32 * MOVE_BITS;
const PATH_MASK: u64 = (1 << PATH_BITS) - 1;

/// A prime, which gives the filter some 17 bits for each of its 62,360 states.
pub(super) const WORDS: u64 = 16_381;
/// Another prime: how many ways there are to mark a word.
pub(super) const MARKS: u64 = 1_021;

pub(super) struct Near {
    /// The entries of the states inside the rim, by open addressing. Zero is an empty slot.
    table: [u64; SLOTS as usize + SPARE_SLOTS],
    /// A state within the rim sets, in one word, the bits of one mark. Few strangers find all
    /// the bits of theirs set.
    pub filter: [u64; WORDS as usize],
    pub marks: [u64; MARKS as usize],
}

/// Words with about four bits set, scattered by Fibonacci hashing.
const fn marks() -> [u64; MARKS as usize] {
    let mut marks = [0; _];
    let mut hash = 1u64;
    let mut i = 0;
    while i < MARKS as usize {
        hash = hash.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let [.., a, b, c, d] = hash.to_le_bytes();
        marks[i] = 1 << (a & 63) | 1 << (b & 63) | 1 << (c & 63) | 1 << (d & 63);
        i += 1;
    }
    marks
}

pub(super) static NEAR: Near = {
    let marks = marks();
    let mut filter = [0; _];
    macro_rules! mark {
        ($state:expr) => {{
            let state = $state;
            filter[(state % WORDS) as usize] |= marks[(state % MARKS) as usize];
        }};
    }

    let mut table = [0; _];
    let mut queue = [0; INSIDE];
    queue[0] = State::SOLVED.0 << PATH_BITS | path::START;
    table[(State::SOLVED.0 % SLOTS) as usize] = queue[0];
    mark!(State::SOLVED.0);
    let mut head = 0;
    let mut tail = 1;
    while head < INSIDE {
        let entry = queue[head];
        let state = entry >> PATH_BITS;
        let last_face = (entry & MOVE_MASK) / 3;
        for_each_face!(state, except last_face, |first_move, lanes| {
            mark!(lanes as u64 & STATE_MASK);
            mark!((lanes >> LANE) as u64 & STATE_MASK);
            mark!((lanes >> TWO_LANES) as u64 & STATE_MASK);
            if head < WELL_INSIDE {
                let mut lanes = lanes;
                let mut path = (entry & PATH_MASK) << MOVE_BITS | first_move;
                while lanes != 0 {
                    let child = lanes as u64 & STATE_MASK;
                    let mut slot = (child % SLOTS) as usize;
                    while table[slot] != 0 && table[slot] >> PATH_BITS != child {
                        slot += 1;
                    }
                    if table[slot] == 0 {
                        table[slot] = child << PATH_BITS | path;
                        queue[tail] = table[slot];
                        tail += 1;
                    }
                    lanes >>= LANE;
                    path += 1;
                }
            }
        });
        head += 1;
    }
    assert!(tail == INSIDE);
    Near { table, filter, marks }
};

/// The first shortest path from solved to a state, if that is inside the rim.
#[inline]
pub(super) const fn path_inside(state: u64) -> Option<u64> {
    let mut slot = (state % SLOTS) as usize;
    loop {
        match NEAR.table[slot] {
            0 => return None,
            entry if entry >> PATH_BITS == state => return Some(entry & PATH_MASK),
            _ => slot += 1,
        }
    }
}

/// The same for a state that is not inside the rim, if it is on it. No turn of `outward_face` is
/// tried, as the caller knows that none leads inside.
pub(super) const fn path_to_rim(state: u64, outward_face: u64) -> Option<u64> {
    let mut first = u64::MAX;
    for_each_face!(state, except outward_face, |first_move, lanes| {
        let mut lanes = lanes;
        let mut m = first_move as usize;
        while lanes != 0 {
            if let Some(inside) = path_inside(lanes as u64 & STATE_MASK) {
                let path = inside << MOVE_BITS | UNDO[m] as u64;
                if path < first {
                    first = path;
                }
            }
            lanes >>= LANE;
            m += 1;
        }
    });
    if first == u64::MAX { None } else { Some(first) }
}
