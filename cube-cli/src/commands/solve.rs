//! `cubealg solve`.

mod optimal;
mod options;
mod progress;
mod target;

pub use options::Solve;

use crate::{
    batch::answer_all,
    input::Source,
    output::{Failure, Format},
};
use cubealg::{
    DynAlg, DynCube,
    solve::{SolveError, Solver},
};
use progress::Progress;
use serde_json::json;
use std::io::Write;
use target::Target;

/// What is asked of each input.
struct Job<'a> {
    options: &'a Solve,
    solver: Solver,
    target: Option<Target>,
}

pub fn solve(options: &Solve, format: Format) -> Result<(), Failure> {
    let mut job = Job { options, solver: options.solver()?, target: Target::new(options)? };
    let source = options.input.source()?;
    if options.optimal {
        return optimal::solve_each(&job, source, format);
    }
    let Source::One(text) = &source else {
        let end = source.block_end();
        return answer_all(source, format, |text| job.answer(text, format, end));
    };

    let progress = Progress::start();
    job.solver = job.solver.on_progress(progress.listener());
    let print = |line: String| progress.suspend(|| writeln!(format.stdout(), "{line}"));
    if options.all && format != Format::Json {
        for solution in job.all(text).map_err(Failure::Input)? {
            print(solution.map_err(|error| Failure::Input(error.to_string()))?.to_string())?;
        }
        return Ok(());
    }
    Ok(print(job.answer(text, format, "").map_err(Failure::Input)?)?)
}

impl Job<'_> {
    /// `end` follows a list of solutions.
    fn answer(&self, text: &str, format: Format, end: &str) -> Result<String, String> {
        if self.options.all {
            let lines = self.all(text)?.map(|solution| solution.map(|alg| alg.to_string()));
            let lines: Vec<_> = lines.collect::<Result<_, _>>().map_err(|e| e.to_string())?;
            return Ok(format.answer(lines.join("\n") + end, || json!({ "solutions": lines })));
        }
        let solution = self.solve(&self.solver, &self.read(text)?)?;
        let length = || self.solver.length_of(&solution);
        Ok(format
            .answer(&solution, || json!({ "solution": solution.to_string(), "length": length() })))
    }

    fn solve(&self, solver: &Solver, cube: &DynCube) -> Result<DynAlg, String> {
        match &self.target {
            Some(target) => target.solve(solver, cube),
            None => solver.solve_dyn(cube).map_err(|error| error.to_string()),
        }
    }

    fn read(&self, text: &str) -> Result<DynCube, String> {
        let input = &self.options.input;
        if self.options.case {
            Ok(input.input.read(text)?.inverse().cube())
        } else {
            Ok(input.read(text)?.0)
        }
    }

    /// The solutions up to `--max-len`, or else the shortest ones. There is at least one.
    fn all(
        &self,
        text: &str,
    ) -> Result<impl Iterator<Item = Result<DynAlg, SolveError>> + use<'_>, String> {
        let cube = self.read(text)?;
        let start = self.target.as_ref().map_or(Ok(cube.clone()), |to| to.relative(&cube))?;
        let first = self.solver.solutions_dyn(&start).next();
        let none = SolveError::NoSolutionWithin(self.options.max_len.unwrap_or_default());
        let first = first.unwrap_or(Err(none)).map_err(|error| error.to_string())?;
        let max_len = self.options.max_len.unwrap_or(self.solver.length_of(&first));
        let finish = move |solution| match &self.target {
            Some(target) if self.options.goal.is_none() => target.held(&cube, solution),
            _ => solution,
        };
        let solutions = self.solver.clone().max_len(max_len).solutions_dyn(&start);
        Ok(solutions.map(move |solution| solution.map(&finish)))
    }
}
