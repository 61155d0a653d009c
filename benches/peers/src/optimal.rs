//! Optimal 3x3 solutions on one thread, with one `min2phase` solve at 21 moves as the yardstick.

use crate::{inputs, race};
use cubealg::{AlgBuf, Cube, solve::Solver};

/// Tables stay for the life of the process, so the smaller limit goes first.
const LIMITS: [Limit; 2] = [
    Limit { megabytes: 32, states: [(15, 20), (16, 4)] },
    Limit { megabytes: 330, states: [(15, 100), (16, 20)] },
];

struct Limit {
    megabytes: usize,
    /// Each depth, and how many states of it are timed.
    states: [(usize, usize); 2],
}

pub fn run() {
    let texts: Vec<_> = (0..300).map(|_| inputs::cube().to_string()).collect();
    let yardstick =
        race::each(&texts, |text| assert!(!min2phase::solve(text, 21).contains("Error")));
    race::alone("Yardstick: one `min2phase` solve in at most 21", yardstick);

    for Limit { megabytes, states } in LIMITS {
        let solver = Solver::new().optimal().threads(1).memory(megabytes * 1_000_000);
        let (time, ()) = race::timed(|| solver.prepare_optimal().unwrap());
        race::alone(&format!("Optimal 3x3, tables in {megabytes} MB"), time);
        for (depth, count) in states {
            let times = std::iter::repeat_with(|| time_at(&solver, depth)).flatten();
            let mean = times.take(count).sum::<f64>() / count as f64;
            let job = format!("Optimal 3x3 at depth {depth} in {megabytes} MB, mean of {count}");
            race::alone(&format!("{job}: {:.0} yardsticks", mean / yardstick), mean);
        }
    }
}

/// The time to solve a scramble of `depth` moves, unless it has a shorter solution.
fn time_at(solver: &Solver, depth: usize) -> Option<f64> {
    let scramble: AlgBuf = inputs::scramble(3, depth).to_string().parse().unwrap();
    let cube: Cube = scramble.cube();
    let (time, solution) = race::timed(|| solver.solve(&cube).unwrap());
    assert!(solution.len() <= depth && (cube * &solution).is_solved());
    (solution.len() == depth).then_some(time)
}
