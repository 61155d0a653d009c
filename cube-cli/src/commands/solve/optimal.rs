//! `cubealg solve --optimal`. One search takes all cores, so the inputs are solved in turn.

use super::{Job, progress::Progress};
use crate::{
    input::Source,
    output::{self, Failure, Format},
};
use cubealg::{AlgView, Cube, DynAlg};
use serde_json::json;
use std::io::Write;

/// A solution, which at a time limit may not be a shortest one.
struct Found {
    solution: DynAlg,
    length: usize,
    at_least: usize,
}

impl Found {
    fn is_optimal(&self) -> bool {
        self.length <= self.at_least
    }

    fn doubt(&self) -> Option<String> {
        let Found { length, at_least, .. } = self;
        (!self.is_optimal()).then(|| {
            format!(
                "out of time: {length} moves are not proved optimal; no solution has fewer than \
                 {at_least}"
            )
        })
    }

    fn answer(&self, format: Format) -> String {
        format.answer(&self.solution, || {
            json!({
                "solution": self.solution.to_string(),
                "length": self.length,
                "optimal": self.is_optimal(),
                "at_least": self.at_least,
            })
        })
    }
}

pub fn solve_each(job: &Job, source: Source, format: Format) -> Result<(), Failure> {
    let mut inputs = match source {
        Source::One(text) => {
            let found = find(job, &text).map_err(Failure::Input)?;
            let written = writeln!(format.stdout(), "{}", found.answer(format));
            let doubt = found.doubt().inspect(|doubt| output::complain(doubt));
            return output::outcome(written, doubt.is_some());
        }
        Source::Lines(inputs) => inputs,
    };
    let mut failed = false;
    while let Some(line) = inputs.next()? {
        let (answer, fault) = match find(job, &line.text) {
            Ok(found) => (found.answer(format), found.doubt()),
            Err(error) => {
                (format.answer("", || json!({ "line": line.number, "error": error })), Some(error))
            }
        };
        if let Some(fault) = fault {
            failed = true;
            output::complain(format_args!("line {}: {fault}", line.number));
        }
        let written = writeln!(format.stdout(), "{answer}");
        if written.is_err() {
            return output::outcome(written, failed);
        }
    }
    output::outcome(Ok(()), failed)
}

fn find(job: &Job, text: &str) -> Result<Found, String> {
    let cube = job.read(text)?;
    let progress = Progress::start();
    let solver = job.solver.clone().on_progress(progress.listener());
    // These searches have no solution before a shortest one.
    if cube.size().get() != 3 || job.options.goal.is_some() {
        let solution = job.solve(&solver, &cube)?;
        let length = solver.length_of(&solution);
        return Ok(Found { solution, length, at_least: length });
    }

    let start = job.target.as_ref().map_or(Ok(cube.clone()), |to| to.relative(&cube))?;
    let start = Cube::try_from(start.view()).expect("it is a 3x3");
    let best = solver.best(&start).map_err(|error| error.to_string())?;
    let mut solution = AlgView::from(&best.solution).into();
    if let Some(target) = &job.target {
        solution = target.held(&cube, solution);
    }
    Ok(Found { solution, length: best.length, at_least: best.at_least })
}
