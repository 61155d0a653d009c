//! `cubealg solve` and `cubealg scramble`.

use crate::{
    arguments::{Scramble, Solve},
    batch::{BadLine, answer_all, stream},
    output::{Failure, Format},
};
use cubealg::solve::{Event, Scrambler, Solver};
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

pub fn scramble(options: &Scramble, format: Format) -> Result<(), Failure> {
    let event = match options.subset {
        Some(subset) => Event::Trainer(subset),
        None if options.blindfolded => Event::Blindfolded,
        None if options.fewest_moves => Event::FewestMoves,
        None => Event::Speed,
    };
    event.check(options.size).map_err(|error| Failure::Usage(error.to_string()))?;

    // A fork for each scramble makes them the same on any number of cores.
    let mut scrambler = options.seed.map_or_else(Scrambler::new, Scrambler::from_seed);
    let mut forks = (1..=options.count).map(|number| (number, scrambler.fork()));
    let take = |most| Ok(forks.by_ref().take(most).collect());
    stream(Some(options.count), format, take, |(number, fork): &(u64, Scrambler)| {
        let alg = fork
            .clone()
            .scramble_dyn(options.size, event)
            .map_err(|error| BadLine { number: *number, error: error.to_string() })?;
        Ok(format.answer(
            &alg,
            || json!({ "scramble": alg.to_string(), "stickers": alg.cube().to_string() }),
        ))
    })
}
