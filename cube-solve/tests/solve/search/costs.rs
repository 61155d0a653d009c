//! Cheapest solutions by a user's costs and in the axial metric, against trying every sequence.

use super::{Dice, move_set};
use cube_core::{AlgBuf, Cube, Metric, Move};
use cubealg_solve::Solver;
use std::collections::HashMap;

/// By the cube that it solves, the least cost of a sequence of up to `len` more moves.
fn try_all(
    solver: &Solver,
    moves: &[Move],
    path: &mut Vec<Move>,
    len: usize,
    least: &mut HashMap<Cube, f64>,
) {
    let alg = AlgBuf::<3>::try_from(path.clone()).unwrap();
    let known = least.entry(alg.case()).or_insert(f64::MAX);
    *known = known.min(solver.cost_of(&alg));
    for &m in moves.iter().take_while(|_| len > 0) {
        if path.last().is_none_or(|last| last.with_turn(m.turn()) != m) {
            path.push(m);
            try_all(solver, moves, path, len - 1, least);
            path.pop();
        }
    }
}

#[test]
fn no_sequence_is_cheaper_than_a_solution() {
    let mut dice = Dice(1);
    for (moves, metric, costs, len) in [
        ("R U F", Metric::Htm, "R2=1.5 F=3", 5),
        ("R U", Metric::Qtm, "R'=2 U2=1.5", 8),
        ("R L U D", Metric::Axial, "", 4),
        ("R L U", Metric::Axial, "L=2 R2=1.5", 5),
        ("R Rw M U", Metric::Stm, "Rw=2.5", 4),
        ("R Rw U", Metric::Axial, "", 5),
    ] {
        let moves = move_set::<3>(moves);
        let mut solver = Solver::new().moves(moves).metric(metric);
        if !costs.is_empty() {
            solver = solver.costs(costs.parse().unwrap());
        }
        let mut least = HashMap::new();
        try_all(&solver, &Vec::from_iter(moves.moves()), &mut Vec::new(), len, &mut least);
        let mut cubes: Vec<_> = least.into_iter().collect();
        cubes.sort_by_key(|(cube, _)| cube.pack());
        for (cube, cost) in Vec::from_fn(150, |_| dice.pick(&cubes)) {
            let solution = solver.solve(&cube).unwrap();
            assert!(
                (cube * &solution).is_solved()
                    && solution.moves().iter().all(|&m| moves.contains(m))
            );
            // One that is cheaper still must be longer than all that were tried, or end rotated.
            let is_untried = solution.len() > len || cube * &solution != Cube::SOLVED;
            let own = solver.cost_of(&solution);
            assert!(
                own == cost || own < cost && is_untried,
                "{solution} in {moves} against {cost}"
            );
        }
    }
}

#[test]
fn opposite_faces_turn_as_one_in_the_axial_metric() {
    let solver = Solver::new().metric(Metric::Axial);
    let cube = "R L2 U' D F B".parse::<AlgBuf>().unwrap().cube();
    let all: Vec<_> =
        solver.solutions(&cube).shortest().map(|it| it.unwrap().to_string()).collect();
    assert_eq!(all, ["F' B' U D' R' L2"]);
}
