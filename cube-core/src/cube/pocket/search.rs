//! Breadth-first search from both ends, small enough for the const evaluator.
//!
//! One search, run while this crate compiles, lists the states within six moves of solved. A
//! second spreads from the cube in hand until it meets that list, or has gone five moves: no 2x2
//! needs more than eleven, so then there is no solution.

use super::model::{LANE, MOVES, STATE_MASK, State};
use super::{MAX_LEN, Solution};

const NEAR_DEPTH: usize = 6;
const FAR_DEPTH: usize = MAX_LEN - NEAR_DEPTH;

/// A prime, about twice the 62,360 states that it holds.
const SLOTS: u64 = 131_071;

/// The bits of a move's position in [`MOVES`].
const MOVE_BITS: u32 = 4;
const MOVE_MASK: u64 = (1 << MOVE_BITS) - 1;
/// What a path starts with. It is no move, and follows no face.
const PATH_START: u64 = MOVE_MASK;
/// The bits of a path: its start and up to five moves.
const PATH_BITS: u32 = (1 + FAR_DEPTH as u32) * MOVE_BITS;
const PATH_MASK: u64 = (1 << PATH_BITS) - 1;

/// The face that reached the solved state: none of the three.
const NO_FACE: usize = 3;
/// How many states are nearer than [`NEAR_DEPTH`].
const INSIDE_RIM: usize = 12_224;
/// Slots past the last that a state can hash to, which save wrapping round.
const SPARE_SLOTS: usize = 64;

/// The states near solved, by open addressing, each with the move that first reached it in its
/// low four bits. Zero is an empty slot.
static NEAR: [u64; SLOTS as usize + SPARE_SLOTS] = {
    let mut near = [0; _];
    near[(State::SOLVED.0 % SLOTS) as usize] = State::SOLVED.0 << MOVE_BITS;
    // The states one short of the last level, each with the face that reached it.
    let mut queue = [(0, 0); INSIDE_RIM];
    queue[0] = (State::SOLVED.0, NO_FACE);
    let mut head = 0;
    let mut tail = 1;
    let mut depth = 1;
    while depth <= NEAR_DEPTH {
        let level_end = tail;
        while head < level_end {
            let (state, last_face) = queue[head];
            let mut face = 0;
            while face < 3 {
                if face != last_face {
                    let mut lanes = children!(state, face);
                    let mut m = 3 * face as u64;
                    while lanes != 0 {
                        let child = lanes as u64 & STATE_MASK;
                        let mut slot = (child % SLOTS) as usize;
                        loop {
                            let entry = near[slot];
                            if entry == 0 {
                                near[slot] = child << MOVE_BITS | m;
                                if depth < NEAR_DEPTH {
                                    queue[tail] = (child, face);
                                    tail += 1;
                                }
                                break;
                            } else if entry >> MOVE_BITS == child {
                                break;
                            }
                            slot += 1;
                        }
                        lanes >>= LANE;
                        m += 1;
                    }
                }
                face += 1;
            }
            head += 1;
        }
        depth += 1;
    }
    near
};

/// A bit for each state in [`NEAR`], and few others. Half of that table's slots are taken, so a
/// processor cannot predict a look there. This turns away 19 strangers in 20 first.
static MAYBE_NEAR: [u8; 1 << 17] = {
    let mut bits = [0; _];
    let mut rest = NEAR.as_slice();
    while let [entry, tail @ ..] = rest {
        if *entry != 0 {
            let bit = (*entry >> MOVE_BITS) % BITS;
            bits[(bit >> 3) as usize] |= 1 << (bit & 7);
        }
        rest = tail;
    }
    bits
};
/// The largest prime that [`MAYBE_NEAR`] has the bits for.
const BITS: u64 = 1_048_573;

/// The entry of [`NEAR`] for a state, or zero.
macro_rules! near {
    ($state:expr) => {{
        let mut slot = ($state % SLOTS) as usize;
        loop {
            let entry = NEAR[slot];
            if entry == 0 || entry >> MOVE_BITS == $state {
                break entry;
            }
            slot += 1;
        }
    }};
}

/// The paths of up to four moves that never turn one face twice running.
const QUEUE: usize = 1 + 9 + 9 * 6 + 9 * 36 + 9 * 216;

/// A shortest solution, if there is any.
pub(crate) const fn search(start: State) -> Option<Solution> {
    const { assert!(FAR_DEPTH == 5) };
    if near!(start.0) != 0 {
        return Some(finish(Solution::EMPTY, start));
    }
    // Each entry has the state in its high bits, and below that the path to it, four bits a move.
    // Few states have two such short paths, so it is cheaper to visit them twice than to look.
    let mut queue = [0u64; QUEUE];
    queue[0] = start.0 << PATH_BITS | PATH_START;
    let mut head = 0;
    let mut tail = 1;
    while head < tail {
        let state = queue[head] >> PATH_BITS;
        let path = queue[head] & PATH_MASK;
        let last_face = (path & MOVE_MASK) as usize / 3;
        let mut face = 0;
        while face < 3 {
            if face != last_face {
                let mut lanes = children!(state, face);
                let mut path = path << MOVE_BITS | (3 * face as u64);
                while lanes != 0 {
                    let child = lanes as u64 & STATE_MASK;
                    // No shorter path met the list, so this state is on its rim, and no other is nearer.
                    let bit = child % BITS;
                    if MAYBE_NEAR[(bit >> 3) as usize] >> (bit & 7) & 1 == 1 && near!(child) != 0 {
                        return Some(finish(spell(path), State(child)));
                    }
                    if tail < QUEUE {
                        queue[tail] = child << PATH_BITS | path;
                        tail += 1;
                    }
                    lanes >>= LANE;
                    path += 1;
                }
            }
            face += 1;
        }
        head += 1;
    }
    None
}

const fn spell(path: u64) -> Solution {
    if path == PATH_START {
        Solution::EMPTY
    } else {
        spell(path >> MOVE_BITS).with(MOVES[(path & MOVE_MASK) as usize])
    }
}

/// Walks from a state in [`NEAR`] to solved.
const fn finish(mut solution: Solution, mut state: State) -> Solution {
    while state.0 != State::SOLVED.0 {
        let reached_by = (near!(state.0) & MOVE_MASK) as usize;
        // The same face, with its turns in the opposite order.
        let undo = reached_by / 3 * 3 + 2 - reached_by % 3;
        solution = solution.with(MOVES[undo]);
        state = state.turn(undo);
    }
    solution
}
