//! Limits hold, and neither they nor other threads change an answer.

use super::{cube, goal, in_moves};
use cube_core::{Cube, Goal, Pll};
use cubealg_solve::{Cancel, SolveError, Solver, Store};
use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

const SCRAMBLE: &str = "R U F' L2 D B' R2 U' F L D2 B R' F2 D L' U2 B D' R F";

/// It would take hours, most of the first seconds of them in widening its tables.
fn endless() -> Solver {
    Solver::new().goal(Goal::SOLVED)
}

#[test]
fn the_clock_stops_a_search() {
    let limit = Duration::from_millis(20);
    let outcome = endless().time_limit(limit).solve(&cube::<3>(SCRAMBLE));
    assert_eq!(outcome, Err(SolveError::TimedOut(limit)));
}

#[test]
fn progress_is_told_and_a_cancel_stops_the_length_that_follows() {
    let cancel = Cancel::new();
    let lengths = Arc::new(Mutex::new(Vec::new()));
    let (switch, told) = (cancel.clone(), lengths.clone());
    let solver =
        endless().time_limit(Duration::MAX).cancel_on(&cancel).on_progress(move |progress| {
            told.lock().unwrap().push(progress.length);
            if progress.length == 9 {
                switch.cancel();
            }
        });
    let mut solutions = solver.solutions(&cube::<3>(SCRAMBLE));
    assert_eq!(solutions.next(), Some(Err(SolveError::Cancelled)));
    assert_eq!(solutions.next(), None);
    assert_eq!(*lengths.lock().unwrap(), [1, 2, 3, 4, 5, 6, 7, 8, 9]);
}

#[test]
fn a_limit_on_nodes_ends_the_same_way_whatever_has_been_searched_before() {
    let case = Pll::T.alg().case();
    let outcomes = || {
        [1_000, 10_000, 30_000, 100_000, 10_000_000]
            .map(|nodes| in_moves("R U D").max_len(13).max_nodes(nodes).solve(&case))
    };
    let cold = outcomes();
    let unlimited = in_moves("R U D").solve(&case);
    assert_eq!(cold, outcomes());
    assert_eq!(cold[0], Err(SolveError::OutOfNodes(1_000)));
    assert_eq!(cold[4], unlimited);
    let is_fair =
        |outcome: &_| *outcome == unlimited || matches!(outcome, Err(SolveError::OutOfNodes(_)));
    assert!(cold.iter().all(is_fair));
}

#[test]
fn a_limit_on_nodes_holds_for_the_whole_3x3_and_4x4() {
    let solver = Solver::new().max_nodes(50_000);
    let out = Some(SolveError::OutOfNodes(50_000));
    assert_eq!(solver.clone().max_len(15).solve(&cube::<3>(SCRAMBLE)).err(), out);
    let big = cube::<4>(&format!("Rw Uw {SCRAMBLE} Fw Rw' {SCRAMBLE} Uw Fw2"));
    assert_eq!(solver.max_len(30).solve(&big).err(), out);
}

#[test]
fn less_memory_costs_nodes_and_changes_no_answer() {
    let cube = cube::<3>("R U2 F' R2 U F R' U2 F2 R");
    let solver = in_moves("R U F");
    let roomy = solver.clone().max_nodes(30_000).solve(&cube);
    assert!(roomy.is_ok());
    let cramped = solver.memory(0);
    assert_eq!(cramped.clone().max_nodes(30_000).solve(&cube), Err(SolveError::OutOfNodes(30_000)));
    assert_eq!(cramped.store(&Store::new(0)).solve(&cube), roomy);
}

#[test]
fn threads_that_share_tables_get_the_answers_of_one_alone() {
    let solver = Solver::new().goal(goal("cross DBL BL"));
    let moves: Vec<_> = SCRAMBLE.split(' ').collect();
    let cubes: Vec<Cube> = (8..moves.len()).map(|len| cube(&moves[..len].join(" "))).collect();
    let answers = |solver: &Solver| -> Vec<_> {
        cubes.iter().map(|cube| solver.solve(cube).unwrap()).collect()
    };
    let alone = answers(&solver.clone().store(&Store::new(1 << 20)));
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| assert_eq!(answers(&solver), alone));
        }
    });
}
