//! Every state of the 2x2. It is here since the core's tests are optimised.

use cubealg_core::pocket::State;
use rustc_hash::FxHashSet;

/// The published count of states at each distance in face turns.
const DISTANCES: [usize; 12] =
    [1, 9, 54, 321, 1847, 9992, 50136, 227536, 870072, 1887748, 623800, 2644];

#[test]
fn our_moves_give_the_published_distances_and_the_search_finds_them() {
    let mut seen = FxHashSet::from_iter([State::SOLVED]);
    let mut level = vec![State::SOLVED];
    for (depth, count) in DISTANCES.into_iter().enumerate() {
        assert_eq!(level.len(), count, "depth {depth}");
        for state in level.iter().step_by(count / 300 + 1) {
            let cube = state.cube();
            assert_eq!(cube.solve().len(), depth, "{cube}");
            assert!(cube.apply(cube.solve().perm()).is_solved());
        }
        let children = level.iter().flat_map(|state| (0..9).map(|m| state.turn(m)));
        level = children.filter(|&child| seen.insert(child)).collect();
    }
    assert!(level.is_empty());
}
