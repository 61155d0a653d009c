//! Breadth-first search from both ends, small enough for the const evaluator.
//!
//! One search, in [`near`], lists the states within six moves of solved. This one spreads from the
//! cube in hand until it meets that list, or has gone five moves: no 2x2 needs more than eleven,
//! so then there is no solution.

use super::{
    MAX_LEN, Solution,
    model::{LANE, STATE_MASK, State, TWO_LANES},
    near::{self, MARKS, NEAR, Near, RIM_DEPTH, WORDS},
    path::{self, MOVE_BITS, MOVE_MASK},
};

const FAR_DEPTH: usize = MAX_LEN - RIM_DEPTH;

/// None of the three faces.
const NO_FACE: u64 = 3;

/// The start, and the paths of up to four moves that never turn one face twice running. Three
/// that differ only in their last turn share a place.
const QUEUE: usize = 1 + 3 + 3 * 6 + 3 * 36 + 3 * 216;

/// A shortest solution, if there is any.
pub(crate) const fn search(State(start): State) -> Option<Solution> {
    const { assert!(FAR_DEPTH == 5) };
    let Near { filter, marks, .. } = &NEAR;
    macro_rules! may_be_near {
        ($state:ident) => {{
            let mark = marks[($state % MARKS) as usize];
            filter[($state % WORDS) as usize] & mark == mark
        }};
    }
    if may_be_near!(start) {
        if let Some(back) = near::path_inside(start) {
            return Some(path::join(path::START, back));
        }
        if let Some(back) = near::path_to_rim(start, NO_FACE) {
            return Some(path::join(path::START, back));
        }
    }
    // Few states have two such short paths, so it is cheaper to visit them twice than to look.
    let mut queue = [0u128; QUEUE];
    // By place in the queue, the path to the state in its first lane.
    let mut paths = [0u32; QUEUE];
    queue[0] = start as u128;
    paths[0] = path::START as u32;
    let mut head = 0;
    let mut tail = 1;
    while head < tail {
        let mut siblings = queue[head];
        let mut path = paths[head] as u64;
        let last_face = (path & MOVE_MASK) / 3;
        while siblings != 0 {
            let state = siblings as u64 & STATE_MASK;
            let stem = path << MOVE_BITS;
            for_each_face!(state, except last_face, |first_move, lanes| {
                // No shorter path met the list, so a state that does is on its rim.
                macro_rules! visit {
                    ($lane:expr, $move:expr) => {
                        let child = $lane as u64 & STATE_MASK;
                        if may_be_near!(child)
                            && let Some(back) = near::path_to_rim(child, first_move / 3)
                        {
                            return Some(path::join(stem | $move, back));
                        }
                    };
                }
                visit!(lanes, first_move);
                visit!(lanes >> LANE, first_move + 1);
                visit!(lanes >> TWO_LANES, first_move + 2);
                if tail < QUEUE {
                    queue[tail] = lanes;
                    paths[tail] = (stem | first_move) as u32;
                    tail += 1;
                }
            });
            siblings >>= LANE;
            path += 1;
        }
        head += 1;
    }
    None
}
