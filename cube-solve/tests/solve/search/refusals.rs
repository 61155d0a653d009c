//! A goal is refused when, and only when, the moves cannot reach it.

use super::{Dice, GOALS_2X2, GOALS_3X3, cube, goal, in_moves, move_set};
use cube_core::{Cube, Goal, Metric, Move, MoveSet, Pll, Rotation, Size};
use cubealg_solve::{SolveError, Solver};
use std::collections::HashSet;

#[test]
fn a_refusal_gives_its_reason() {
    let reason = |moves, target, cube: Cube| match in_moves(moves)
        .goal(goal(target))
        .max_nodes(1_000_000)
        .solve(&cube)
    {
        Err(SolveError::Unreachable(reason)) => reason.to_string(),
        other => panic!("{moves} to {target}: {other:?}"),
    };
    assert_eq!(reason("R U", "eo", cube("F R U R' U' F'")), "R and U cannot flip edges");
    assert_eq!(reason("R U", "DL", cube("L")), "R and U cannot bring the right piece to DL");
    assert_eq!(
        reason("R U", "solved", Pll::T.alg().case()),
        "R and U cannot arrange the corners as the goal needs"
    );
    assert_eq!(
        reason("U D R2 F2", "corners", cube("R U R' U R U2 R'")),
        "U, D, R2 and F2 cannot twist corners"
    );
}

#[test]
fn a_request_that_makes_no_sense_is_refused() {
    let solved = Cube::<3>::SOLVED;
    assert_eq!(in_moves("R x").solve(&solved), Err(SolveError::Move(Move::X)));
    let etm = Solver::new().metric(Metric::Etm);
    assert_eq!(etm.solve(&solved), Err(SolveError::Metric(Metric::Etm, Size::of::<3>())));
    let big = cube::<4>("R");
    assert_eq!(in_moves("R U").solve_to(&big, &big), Err(SolveError::Target(Size::of::<4>())));
    let none = Solver::new().moves(MoveSet::new(&[]).unwrap());
    std::assert_matches!(none.solve(&cube::<3>("R")), Err(SolveError::Unreachable(_)));
}

/// The fewest moves to the goal, by listing every state that they reach.
fn distance<const N: usize>(start: Cube<N>, moves: MoveSet, goal: Goal) -> Option<usize> {
    let mut seen = HashSet::from([start]);
    let mut level = vec![start];
    let mut distance = 0;
    while !level.iter().any(|cube| cube.meets(goal)) {
        let turned = |&cube: &Cube<N>| moves.moves().map(move |m| cube * m);
        level = level.iter().flat_map(turned).filter(|&cube| seen.insert(cube)).collect();
        if level.is_empty() {
            return None;
        }
        distance += 1;
    }
    Some(distance)
}

fn agrees_on_tiny_groups<const N: usize>(goals: &[&str], move_sets: &[&str], strays: &[&str]) {
    let mut refusals = 0;
    let mut solutions = 0;
    for seed in 0..150 {
        let mut dice = Dice(seed);
        let moves = move_set::<N>(dice.pick(move_sets));
        let all: Vec<_> = moves.moves().collect();
        let goal = dice.goal(goals);
        if N == 3 && goal.anchor().is_some() {
            continue;
        }
        let mut start = cube::<N>(dice.pick(strays)) * dice.pick(&Rotation::ALL);
        (0..15).for_each(|_| start.turn(dice.pick(&all)));

        let solver = Solver::new().goal(goal).moves(moves).metric(Metric::Stm);
        let job = format!("{goal:?} in {moves} from {start}");
        match distance(start, moves, goal) {
            Some(distance) => {
                assert_eq!(solver.solve(&start).map(|alg| alg.len()), Ok(distance), "{job}");
                solutions += 1;
            }
            None => {
                let outcome = solver.max_nodes(1_000_000).solve(&start);
                std::assert_matches!(outcome, Err(SolveError::Unreachable(_)), "{job}");
                refusals += 1;
            }
        }
    }
    assert!(refusals > 20 && solutions > 20, "{refusals} refusals, {solutions} solutions");
}

#[test]
fn refusals_are_exact_on_the_2x2() {
    let move_sets = ["R2 U2", "R2 U", "R2 U2 F2", "R L", "L2 D", "R2 L2 U2"];
    agrees_on_tiny_groups::<2>(GOALS_2X2, &move_sets, &["", "R", "R U", "R2 U R2", "F2"]);
}

#[test]
fn refusals_are_exact_on_the_3x3() {
    let move_sets = ["R2 U2", "R2 U2 F2", "M2 U", "M E S", "R L", "M U2", "Rw2 U2", "M2 E2 F2"];
    let strays = ["", "", "R", "R2", "M2 U M U2 M' U M2", "R U R' U R U2 R'", "M' U2 M U2"];
    agrees_on_tiny_groups::<3>(GOALS_3X3, &move_sets, &strays);
}
