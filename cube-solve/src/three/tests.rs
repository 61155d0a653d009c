//! What the tables may change in a search, and what they may not.

use super::*;
use crate::{Scrambler, watch::NO_QUOTA};
use cube_core::Pll;

#[test]
fn a_private_search_does_without_the_table_that_others_have_made() {
    let scramble: AlgBuf = "R U F' L2 D B' R2 U' F L D2 B R' F2 U L'".parse().unwrap();
    let nodes = |mut search: TwoPhase| {
        let watch = &mut Watch::unlimited();
        assert_eq!(search.solve(&scramble.cube(), LONG - 1, NO_QUOTA, watch), Ok(None));
        watch.nodes()
    };
    let before = nodes(TwoPhase::private());
    prepare();
    assert_eq!(nodes(TwoPhase::private()), before);
    assert!(nodes(TwoPhase::default()) < before);
}

/// Larger tables give the solutions that the fixed ones do, from fewer nodes.
fn check_tier(tier: usize, cubes: u64) {
    let random = (0..cubes).map(|seed| Scrambler::from_seed(seed).scramble::<3>().cube());
    let cubes: Vec<_> = random.chain(Pll::ALL.map(|pll| pll.alg().cube())).collect();
    let solve_all = |grown| {
        let watch = &mut Watch::unlimited();
        let mut search = TwoPhase { grown, ..TwoPhase::default() };
        let solve = |cube| search.solve(cube, MAX_LEN, NO_QUOTA, watch).unwrap().unwrap();
        (cubes.iter().map(solve).collect::<Vec<_>>(), watch.nodes())
    };
    let (fixed, fixed_nodes) = solve_all(None);
    let (grown, grown_nodes) = solve_all(Some(growth::tier(tier)));
    assert_eq!(grown, fixed);
    assert!(grown_nodes < fixed_nodes);
}

#[test]
fn larger_tables_change_no_solution() {
    check_tier(0, 300);
}

#[test]
#[ignore = "exhaustive"]
fn the_largest_tables_change_no_solution() {
    check_tier(1, 20_000);
}
