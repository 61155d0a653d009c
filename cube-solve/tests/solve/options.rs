//! An option is honoured or refused, and tables keep to their store.

use cube_core::{AlgBuf, Cube, Face, Goal, Metric, Size};
use cubealg_solve::{Scrambler, SolveError, Solver, Store};
use std::time::Duration;

#[test]
fn an_option_that_cannot_apply_is_refused_by_name() {
    let new = Solver::new;
    let costly = || new().costs("R2=1.5".parse().unwrap());
    for (solver, size, option) in [
        (new().threads(2), 3, "threads"),
        (new().optimal().threads(2), 2, "threads"),
        (new().optimal().goal(Goal::CROSS).threads(2), 3, "threads"),
        (new().optimal().max_nodes(9).threads(2), 3, "threads"),
        (new().quick().max_nodes(9).threads(2), 3, "threads"),
        (new().quick().threads(2), 4, "threads"),
        (new().tables("x"), 3, "tables"),
        (new().optimal().metric(Metric::Qtm).tables("x"), 3, "tables"),
        (new().optimal().max_nodes(9).tables("x"), 3, "tables"),
        (new().on([Face::U]), 3, "on"),
        (new().quick().optimal(), 3, "quick"),
        (new().quick(), 5, "quick"),
        (new().quick().goal(Goal::CROSS), 4, "quick"),
        (new().metric(Metric::Axial), 4, "metric"),
        (costly().optimal(), 3, "optimal"),
        (costly().max_len(9), 3, "max_len"),
        (new().costs("R=1.01".parse().unwrap()), 3, "costs"),
    ] {
        let size = Size::new(size).unwrap();
        let error = solver.check(size).unwrap_err();
        assert!(matches!(error, SolveError::Unusable(it) if it.option == option), "{error}");
        assert_eq!(solver.solve_dyn(&cube_core::DynCube::solved(size)), Err(error));
    }
    assert!(matches!(
        new().quick().solutions(&Cube::<3>::SOLVED).next(),
        Some(Err(SolveError::Unusable(_)))
    ));
    for solver in [
        new().threads(1),
        new().quick().threads(2),
        new().optimal().threads(2).tables("x"),
        costly(),
    ] {
        assert_eq!(solver.check(Size::of::<3>()), Ok(()));
    }
}

#[test]
fn a_shortest_search_that_runs_out_of_time_points_to_quick() {
    let cube = Scrambler::from_seed(1).scramble::<3>().cube();
    let solver = Solver::new().metric(Metric::Qtm).time_limit(Duration::from_millis(1));
    assert!(solver.solve(&cube).unwrap_err().to_string().contains("`quick`"));
}

#[test]
fn all_engines_share_one_budget() {
    let store = Store::new(7_000_000);
    let solver = Solver::new().store(&store);
    let mut scrambler = Scrambler::from_seed(1).store(&store);
    let mut most = 0;
    for _ in 0..100 {
        let cube = scrambler.scramble::<3>().cube();
        solver.solve(&cube).unwrap();
        solver.clone().goal(Goal::XCROSS).solve(&cube).unwrap();
        most = most.max(store.grown_bytes());
    }
    assert!((1_000_000..=store.budget()).contains(&most), "{most}");
    store.clear();
    assert_eq!((store.fixed_bytes(), store.grown_bytes()), (0, 0));
}

#[test]
fn a_short_time_limit_does_not_stop_the_tables_growing() {
    let store = Store::new(Store::DEFAULT_BUDGET);
    let solver =
        Solver::new().store(&store).quick().threads(1).time_limit(Duration::from_millis(5));
    let cube = Scrambler::from_seed(1).scramble::<3>().cube();
    let has_grown = |_| solver.solve(&cube).is_ok_and(|_: AlgBuf| store.grown_bytes() > 1_000_000);
    assert!((0..100_000).any(has_grown));
}
