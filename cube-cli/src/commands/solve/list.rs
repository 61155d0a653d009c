//! `cubealg solve --all` and `--count`. A list may be endless, so it is written as it is found.

use super::{Job, found};
use crate::{
    output::Format,
    reply::{Output, Reply},
};
use cubealg::{
    DynAlg, DynCube,
    solve::{Placement, Solutions, SolveError},
};
use serde_json::json;
use std::io::{self, Write};

/// In a batch, this many of a list's solutions are found while earlier lists are being found too.
const AHEAD: usize = 256;

/// The solutions up to `--max-len`, or else the shortest ones, or the best of a quick search. There is at least one.
pub struct List<'a> {
    job: &'a Job<'a>,
    cube: DynCube,
    start: DynCube,
    found: Vec<Result<DynAlg, SolveError>>,
    rest: Option<Solutions<DynAlg>>,
}

impl<'a> List<'a> {
    pub fn new(job: &'a Job<'a>, text: &str) -> Result<List<'a>, String> {
        let cube = job.read(text)?;
        let start = job.start(&cube)?;
        if let Some(count) = job.options.count {
            let found = job.solver.several_dyn(&start, count.get().into());
            let found = found.map_err(|error| error.to_string())?.into_iter().map(Ok).collect();
            return Ok(List { job, cube, start, found, rest: None });
        }
        let mut rest = job.solver.solutions_dyn(&start);
        if job.options.max_len.is_none() {
            rest = rest.shortest();
        }
        if let Some(limit) = job.options.time_limit {
            rest = rest.time_limit(limit);
        }
        let none = SolveError::NoSolutionWithin(job.options.max_len.unwrap_or_default());
        let first = rest.next().unwrap_or(Err(none)).map_err(|error| error.to_string())?;
        Ok(List { job, cube, start, found: vec![Ok(first)], rest: Some(rest) })
    }

    /// The same list, with its first solutions found now.
    pub fn ahead(mut self) -> List<'a> {
        self.found.extend(self.rest.iter_mut().flatten().take(AHEAD));
        self
    }
}

impl Reply for List<'_> {
    const MAX_WAITING: usize = 64;

    fn write(self, out: &mut Output) -> io::Result<()> {
        let List { job, cube, start, found, rest } = self;
        let is_json = out.format == Format::Json;
        let mut length = 0;
        let mut winner: Option<Placement> = None;
        let mut fault = None;
        for (count, solution) in found.into_iter().chain(rest.into_iter().flatten()).enumerate() {
            let solution = match solution {
                Ok(solution) => solution,
                Err(error) => {
                    fault = Some(cut_short(error, count, length));
                    break;
                }
            };
            length = job.solver.length_of(&solution);
            let has_colors = !job.options.on.is_empty();
            let placement = has_colors.then(|| job.solver.placement(&start, &solution)).flatten();
            winner = winner.or(placement);
            let solution = job.finish(&cube, solution);
            if is_json {
                let before = if count == 0 { r#"{"solutions":["# } else { "," };
                write!(out, "{before}{}", json!(solution.to_string()))?;
            } else {
                found::write_line(out, &solution, placement)?;
            }
            out.flush()?;
        }

        if is_json {
            let mut fields = Vec::from_iter(winner.into_iter().flat_map(found::fields));
            if let Some(fault) = &fault {
                fields.extend(out.line.map(|number| ("line", json!(number))));
                fields.push(("error", json!(fault)));
            }
            write!(out, "]")?;
            fields.iter().try_for_each(|(key, value)| write!(out, r#","{key}":{value}"#))?;
            writeln!(out, "}}")?;
        } else if out.line.is_some() {
            writeln!(out)?;
        }
        let flushed = out.flush();
        if let Some(fault) = fault {
            out.fault(fault);
        }
        flushed
    }
}

/// Why a list ends after `count` solutions, of which the last has `length` moves.
fn cut_short(error: SolveError, count: usize, length: usize) -> String {
    let cause = match error {
        SolveError::TimedOut(limit) => format!("the time limit of {limit:?} passed"),
        other => other.to_string(),
    };
    let solutions = if count == 1 { "solution" } else { "solutions" };
    format!("{cause} after {count} {solutions}; the list may lack some of length {length} or more")
}
