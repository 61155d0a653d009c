//! What the tables may change in a search, and what they may not.

use super::{phases::Phases, *};
use crate::reference::access;
use chacha20::ChaCha12Rng;
use cube_core::{Goal, Pll};
use cube_search::store::Table;
use rand_core::{Rng, SeedableRng};

pub fn face_turns() -> Arc<Phases> {
    Angles::get(Prices::HTM, &access()).phases[0].clone()
}

/// Each size of the tables gives the solutions that the fixed ones do, from fewer nodes.
fn check_sizes(growth: &[Phase], cubes: u64) {
    let mut rng = ChaCha12Rng::seed_from_u64(0);
    let random =
        (0..cubes).map(|_| Goal::NONE.random_state(|count| rng.next_u32() as usize % count));
    let cubes: Vec<_> = random.chain(Pll::ALL.map(|pll| pll.alg().cube())).collect();
    let solve_all = |[first, second]: [Grown; 2]| {
        let watch = &mut Watch::unlimited();
        let angles = Angles::get(Prices::HTM, &access());
        let mut search = TwoPhase { angles, tables: Tables::steady(first, second) };
        let solve = |cube| search.solve(cube, MAX_LEN, NO_QUOTA, watch).unwrap().unwrap();
        (cubes.iter().map(solve).collect::<Vec<_>>(), watch.nodes())
    };
    let mut tables = [Phase::First, Phase::Second].map(|it| Grown::smallest(&face_turns(), it));
    let (fixed, fixed_nodes) = solve_all(tables.clone());
    for &phase in growth {
        let grown = &mut tables[phase as usize];
        let promised = grown.offer(0).unwrap().bytes + grown.bytes();
        *grown = grown.grown(&mut Watch::unlimited()).unwrap();
        assert!(grown.bytes() <= promised);
        let (solutions, nodes) = solve_all(tables.clone());
        assert_eq!(solutions, fixed);
        assert!(nodes < fixed_nodes);
    }
}

#[test]
fn larger_tables_change_no_solution() {
    check_sizes(&[Phase::First, Phase::First, Phase::Second], 200);
}

#[test]
#[ignore = "exhaustive"]
fn the_largest_tables_change_no_solution() {
    check_sizes(&[Phase::First, Phase::Second, Phase::First, Phase::Second, Phase::First], 5_000);
}
