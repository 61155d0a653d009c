//! Every state of the 2x2. It is here since the core's tests are optimised.

use cubealg_core::pocket::State;
use rustc_hash::FxHashSet;

/// The published count of states at each distance in face turns.
const DISTANCES: [usize; 12] =
    [1, 9, 54, 321, 1847, 9992, 50136, 227536, 870072, 1887748, 623800, 2644];

/// Lists the states up to `farthest` moves from solved, and solves a sample at each distance.
fn check(farthest: usize) {
    let mut seen = FxHashSet::from_iter([State::SOLVED]);
    let mut level = vec![State::SOLVED];
    for (depth, count) in DISTANCES.into_iter().enumerate().take(farthest + 1) {
        if depth > 0 {
            let children = level.iter().flat_map(|state| (0..9).map(|m| state.turn(m)));
            level = children.filter(|&child| seen.insert(child)).collect();
        }
        assert_eq!(level.len(), count, "depth {depth}");
        for state in level.iter().step_by(count / 300 + 1) {
            let cube = state.cube();
            assert_eq!(cube.solve().len(), depth, "{cube}");
            assert!(cube.apply(cube.solve().perm()).is_solved());
        }
    }
}

#[test]
fn near_states_are_solved_at_their_published_distances() {
    check(8);
}

/// The counts add up to all 3,674,160 states.
#[test]
#[ignore = "exhaustive"]
fn so_are_all_states() {
    check(DISTANCES.len() - 1);
}
