//! Quick solutions on one thread: their mean length for a given time, and the time in any moves.

use crate::{inputs, race};
use cubealg::{
    Cube, Metric, MoveSet,
    solve::{Solver, Store},
};
use std::time::Duration;

const CUBES: usize = 200;
const FACES: &str = "U R F D L B";

pub fn run() {
    let cubes = Vec::from_fn(CUBES, |_| inputs::cube());
    for (metric, moves) in [
        (Metric::Htm, FACES),
        (Metric::Qtm, FACES),
        (Metric::Axial, FACES),
        (Metric::Htm, "U R F D L"),
    ] {
        let store = Store::new(Store::DEFAULT_BUDGET);
        let solver = Solver::new().quick().threads(1).store(&store);
        let solver = solver.metric(metric).moves(moves.parse().unwrap());
        let (time, ()) = race::timed(|| solver.prepare().unwrap());
        let megabytes = (store.fixed_bytes() + store.grown_bytes()) / 1_000_000;
        race::alone(&format!("Quick in {metric}, {moves}: tables of {megabytes} MB"), time);
        for millis in [120, 60] {
            let solver = solver.clone().time_limit(Duration::from_millis(millis));
            let (time, length) = mean(&solver, moves.parse().unwrap(), &cubes);
            race::alone(&format!("Quick in {metric}, {moves}: mean length {length:.2}"), time);
        }
    }
    for moves in ["R U F", "R U D", "R U r M", "Rw U"] {
        let set: MoveSet = moves.parse().unwrap();
        let mut scrambler = cubealg::solve::Scrambler::new();
        let cubes = Vec::from_fn(10, |_| scrambler.for_moves(set).unwrap().cube());
        let solver = Solver::new().quick().threads(1).moves(set).metric(Metric::Stm);
        let (time, length) = mean(&solver.store(&Store::new(Store::DEFAULT_BUDGET)), set, &cubes);
        race::alone(&format!("Quick in {moves}, with set-up: mean length {length:.1}"), time);
    }
}

/// The mean time and length.
fn mean(solver: &Solver, moves: MoveSet, cubes: &[Cube]) -> (f64, f64) {
    let length = |cube: &Cube| {
        let solution = solver.solve(cube).unwrap();
        assert!((*cube * &solution).is_solved());
        assert!(solution.moves().iter().all(|&m| moves.contains(m)));
        solver.length_of(&solution)
    };
    let (time, total) = race::timed(|| cubes.iter().map(length).sum::<usize>());
    (time / cubes.len() as f64, total as f64 / cubes.len() as f64)
}
