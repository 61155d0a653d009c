//! A plain breadth-first search, with no numbering and no symmetry, to test the tables against.

use crate::moves::MoveList;
use cube_core::{Cube, Move};
use cube_search::store::{Access, Store};
use rustc_hash::FxHashSet;
use std::hash::Hash;

/// The fixed tables that all tests share, and growing ones of the caller's own.
pub fn access() -> Access {
    Access::private(Store::shared(), Store::DEFAULT_BUDGET)
}

/// Visits one state for each `key` that is up to `farthest` moves from a goal, with its distance.
/// Gives the count at each distance.
pub fn spread<S: Copy, K: Hash + Eq, T: Copy>(
    goals: &[S],
    moves: &[T],
    farthest: usize,
    turn: impl Fn(S, T) -> S,
    key: impl Fn(&S) -> K,
    mut visit: impl FnMut(&S, usize),
) -> Vec<usize> {
    let mut seen = FxHashSet::default();
    let mut level: Vec<S> = goals.iter().copied().filter(|goal| seen.insert(key(goal))).collect();
    level.iter().for_each(|goal| visit(goal, 0));
    let mut counts = vec![level.len()];
    for distance in 1..=farthest {
        let seen_before = seen.len();
        for state in std::mem::take(&mut level) {
            for &m in moves {
                let next = turn(state, m);
                if seen.insert(key(&next)) {
                    visit(&next, distance);
                    if distance < farthest {
                        level.push(next);
                    }
                }
            }
        }
        if seen.len() == seen_before {
            break;
        }
        counts.push(seen.len() - seen_before);
    }
    counts
}

pub fn turned<const N: usize>(mut cube: Cube<N>, m: Move) -> Cube<N> {
    cube *= m;
    cube
}

/// The moves of a list whose strokes have one each.
pub fn singles(list: &MoveList) -> Vec<Move> {
    list.strokes.iter().map(|stroke| stroke[0]).collect()
}
