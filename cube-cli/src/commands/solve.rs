//! `cubealg solve`.

use crate::{
    arguments::Solve,
    batch::answer_all,
    output::{Failure, Format},
};
use cubealg::solve::Solver;
use serde_json::json;

pub fn solve(options: &Solve, format: Format) -> Result<(), Failure> {
    let mut solver = Solver::new().metric(options.metric);
    if let Some(moves) = options.max_len {
        solver = solver.max_len(moves);
    }
    if let Some(limit) = options.time_limit {
        solver = solver.time_limit(limit);
    }

    // A size or metric with no solver is the options' fault, and not that of every line.
    let input = &options.input;
    if input.input.cube.size.is_some() || !input.is_state() {
        solver.check(input.input.cube.size()).map_err(|error| Failure::Usage(error.to_string()))?;
    }
    answer_all(input.source()?, format, |text| {
        let solution = solver.solve_dyn(&input.read(text)?.0).map_err(|error| error.to_string())?;
        let length = solution.count(options.metric);
        Ok(format
            .answer(&solution, || json!({ "solution": solution.to_string(), "length": length })))
    })
}
