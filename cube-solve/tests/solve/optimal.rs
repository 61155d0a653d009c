//! The optimal 3x3 solver, against the general search and known lengths.

use cube_core::{AlgBuf, Cube, Goal, Metric, Pll};
use cubealg_solve::{Cancel, Scrambler, SolveError, Solver};
use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

fn solver() -> Solver {
    Solver::new().optimal().memory(32_000_000)
}

/// The cube after the first moves of a scramble.
fn mixed(seed: u64, moves: usize) -> Cube {
    let mut cube = Cube::SOLVED;
    cube.turn_all(&Scrambler::from_seed(seed).scramble::<3>().alg().moves()[..moves]);
    cube
}

#[test]
fn it_agrees_with_the_general_search() {
    for seed in 0..24 {
        let cube = mixed(seed, seed as usize % 12) * "x y".parse::<AlgBuf>().unwrap().perm();
        let solution = solver().solve(&cube).unwrap();
        assert!((cube * &solution).is_solved());
        assert_eq!(solution.len(), Solver::new().goal(Goal::SOLVED).solve(&cube).unwrap().len());
    }
}

#[test]
fn plls_have_their_published_lengths() {
    for (pll, len) in [
        (Pll::Ua, 9),
        (Pll::Aa, 9),
        (Pll::T, 10),
        (Pll::Jb, 10),
        (Pll::Z, 12),
        (Pll::Y, 13),
        (Pll::E, 14),
    ] {
        let turns = ["", "U", "U2", "U'"].map(|text| text.parse::<AlgBuf>().unwrap());
        let within =
            |max_len, turn: &AlgBuf| solver().max_len(max_len).solve(&(turn * pll.alg()).case());
        assert!(turns.iter().any(|turn| within(len, turn).is_ok()), "{pll}");
        assert!(
            turns
                .iter()
                .all(|turn| within(len - 1, turn) == Err(SolveError::NoSolutionWithin(len - 1))),
            "{pll}"
        );
    }
}

#[test]
fn the_solution_does_not_depend_on_the_threads() {
    solver().prepare_optimal().unwrap();
    for seed in 0..3 {
        let cube = mixed(seed, 14);
        let [one, two, seven] =
            [1, 2, 7].map(|threads| solver().threads(threads).solve(&cube).unwrap());
        assert!(one.len() <= 14 && (cube * &one).is_solved());
        assert_eq!((&one, &one), (&two, &seven));
    }
}

#[test]
fn a_long_search_tells_what_it_has() {
    let cube = Scrambler::from_seed(1).scramble::<3>().cube();
    let limit = Duration::from_millis(50);
    let best = solver().time_limit(limit).best(&cube).unwrap();
    assert!(!best.is_optimal() && best.at_least >= 9 && (cube * &best.solution).is_solved());
    assert_eq!(solver().time_limit(limit).solve(&cube), Err(SolveError::TimedOut(limit)));

    let (cancel, lengths) = (Cancel::new(), Arc::new(Mutex::new(Vec::new())));
    let watched = solver().cancel_on(&cancel).on_progress({
        let lengths = lengths.clone();
        move |progress| {
            assert!((cube * progress.best.as_ref().unwrap()).is_solved());
            lengths.lock().unwrap().push(progress.length);
            if progress.length == 15 {
                cancel.cancel();
            }
        }
    });
    assert_eq!(watched.solve(&cube), Err(SolveError::Cancelled));
    let mut lengths = lengths.lock().unwrap();
    lengths.dedup();
    assert_eq!(lengths[..7], [9, 10, 11, 12, 13, 14, 15]);
}

#[test]
fn best_keeps_to_the_other_options() {
    let cube = "R2 U F2".parse::<AlgBuf>().unwrap().cube();
    let quarters = solver().metric(Metric::Qtm).best(&cube).unwrap();
    assert!(quarters.is_optimal() && (quarters.length, quarters.at_least) == (5, 5));
    let top = "U".parse::<AlgBuf>().unwrap().cube();
    assert_eq!(solver().goal(Goal::CROSS).best(&top).unwrap().length, 0);
    assert!(solver().moves("R U".parse().unwrap()).best(&cube).is_err());
    assert_eq!(solver().max_len(2).best(&cube), Err(SolveError::NoSolutionWithin(2)));

    let hard = Scrambler::from_seed(1).scramble::<3>().cube();
    assert_eq!(solver().max_nodes(1000).solve(&hard), Err(SolveError::OutOfNodes(1000)));
    let early = solver().max_nodes(1000).best(&hard).unwrap();
    assert!(!early.is_optimal() && solver().max_nodes(1000).best(&hard) == Ok(early));
    let limit = Duration::from_millis(10);
    let hurried = solver().max_len(16).time_limit(limit);
    assert_eq!(hurried.best(&hard), Err(SolveError::TimedOut(limit)));
}

#[test]
fn no_way_between_two_4x4s_is_called_optimal() {
    let cube = Cube::<4>::SOLVED;
    assert_eq!(solver().solve_to(&cube, &cube), Err(SolveError::Target(cube.size())));
}
