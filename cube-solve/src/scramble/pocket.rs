//! Scrambles for the 2x2.
//!
//! A state has about 150 scrambles of 11 moves, and the first that a search finds nearly always
//! ends in the move that it tries first. So both ends are drawn, and the search fills in the rest.

use super::dice::Dice;
use crate::two::Pocket;
use cube_core::{
    Move,
    pocket::{MOVES, State},
};
use rand_core::Rng;

/// Enough for any state, so the length tells nothing about it.
const LEN: usize = 11;

/// The regulations refuse a state that fewer moves solve.
const NEAREST: usize = 4;

/// No run of up to this many moves equals a shorter one. At 7, fifteen states have no scramble.
const TIGHT_RUN: usize = 6;

/// A scramble for `state`, unless it is too near to solved.
pub fn scramble(pocket: &Pocket, dice: &mut Dice<impl Rng>, state: State) -> Option<Vec<Move>> {
    pocket.needs(state, NEAREST).then(|| search(pocket, dice, state, TIGHT_RUN))?
}

/// A scramble for any state. One that is near to solved may have to do with looser runs.
pub fn scramble_any(pocket: &Pocket, dice: &mut Dice<impl Rng>, state: State) -> Vec<Move> {
    (1..=TIGHT_RUN)
        .rev()
        .find_map(|run| search(pocket, dice, state, run))
        .expect("every state has one")
}

/// A scramble in which no run of `tight_run` moves equals a shorter one.
fn search(
    pocket: &Pocket,
    dice: &mut Dice<impl Rng>,
    state: State,
    tight_run: usize,
) -> Option<Vec<Move>> {
    let mut ends: Vec<_> = (0..MOVES.len() * MOVES.len()).collect();
    while let Some(pair) = dice.take(&mut ends) {
        let first = MOVES[pair / MOVES.len()];
        let last = MOVES[pair % MOVES.len()];
        let mut solutions = pocket.solutions_between(state, first, last, LEN);
        while let Some(solution) = dice.take(&mut solutions) {
            if solution.windows(tight_run).all(|run| pocket.is_shortest(run)) {
                return Some(solution.into_iter().rev().map(Move::inverse).collect());
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use chacha20::ChaCha12Rng;
    use rand_core::SeedableRng;
    use rustc_hash::FxHashSet;

    /// Scrambles every state up to `farthest` moves from solved, and counts them.
    fn scramble_all(farthest: usize) -> usize {
        let pocket = &Pocket::get(&crate::reference::access());
        let mut dice = Dice(ChaCha12Rng::seed_from_u64(0));
        let mut seen = FxHashSet::from_iter([State::SOLVED.0]);
        let mut level = vec![State::SOLVED];
        for depth in 0..=farthest {
            if depth > 0 {
                let next = level.iter().flat_map(|state| (0..MOVES.len()).map(|m| state.turn(m)));
                level = next.filter(|state| seen.insert(state.0)).collect();
            }
            for &state in &level {
                let reached = scramble(pocket, &mut dice, state).map(|moves| {
                    let cube = crate::moves::alg::<2>(moves).cube();
                    State::new(cube.view()).0
                });
                assert_eq!(reached, (depth >= NEAREST).then_some(state.0), "depth {depth}");
                if depth < NEAREST {
                    let cube =
                        crate::moves::alg::<2>(scramble_any(pocket, &mut dice, state)).cube();
                    assert_eq!(State::new(cube.view()).0, state.0);
                }
            }
        }
        seen.len()
    }

    /// A state with no scramble would never be drawn. The nearest have the fewest.
    #[test]
    fn near_states_have_a_scramble_unless_the_rules_refuse_them() {
        assert_eq!(scramble_all(5), 12_224);
    }

    #[test]
    #[ignore = "exhaustive"]
    fn so_do_all_states() {
        assert_eq!(scramble_all(LEN), 3_674_160);
    }
}
