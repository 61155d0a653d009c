//! `cubealg solve`.

mod found;
mod list;
mod options;
mod progress;
mod target;

pub use options::Solve;

use crate::{
    batch::answer_all,
    input::Source,
    output::{Failure, Format},
    reply::{Output, Reply, write_only},
};
use cubealg::{AlgView, Cube, DynAlg, DynCube, solve::Solver};
use found::Found;
use list::List;
use progress::Progress;
use std::io;
use target::Target;

/// What is asked of each input.
#[derive(Clone)]
struct Job<'a> {
    options: &'a Solve,
    solver: Solver,
    target: Option<Target>,
}

pub fn solve(options: &Solve, format: Format) -> Result<(), Failure> {
    let job = Job { options, solver: options.solver()?, target: Target::new(options)? };
    match options.input.source()? {
        Source::One(text) => {
            let progress = Progress::start();
            let job = job.showing(&progress);
            let bar = progress.bar();
            if options.all || options.count.is_some() {
                write_only(List::new(&job, &text).map_err(Failure::Input)?, format, bar)
            } else {
                write_only(job.find(&text).map_err(Failure::Input)?, format, bar)
            }
        }
        lines if options.all => {
            answer_all(lines, format, |text| Ok(List::new(&job, text)?.ahead()))
        }
        lines if options.count.is_some() => {
            answer_all(lines, format, |text| List::new(&job, text).map(InTurn))
        }
        lines if options.optimal || options.quick => answer_all(lines, format, |text| {
            let progress = Progress::start();
            job.showing(&progress).find(text).map(InTurn)
        }),
        lines => answer_all(lines, format, |text| job.find(text)),
    }
}

/// An answer whose search takes all cores, so that the inputs are solved one at a time.
struct InTurn<R>(R);

impl<R: Reply> Reply for InTurn<R> {
    const MAX_WAITING: usize = 1;

    fn write(self, out: &mut Output) -> io::Result<()> {
        self.0.write(out)
    }
}

impl Job<'_> {
    fn showing(&self, progress: &Progress) -> Self {
        Job { solver: self.solver.clone().on_progress(progress.listener()), ..self.clone() }
    }

    fn read(&self, text: &str) -> Result<DynCube, String> {
        let input = &self.options.input;
        if self.options.case {
            Ok(input.input.read(text)?.inverse().cube())
        } else {
            Ok(input.read(text)?.0)
        }
    }

    /// The cube that is to be solved: with `--to`, the one that the same moves solve.
    fn start(&self, cube: &DynCube) -> Result<DynCube, String> {
        self.target.as_ref().map_or_else(|| Ok(cube.clone()), |to| to.relative(cube))
    }

    /// A solution of the [start](Self::start), as one of `cube`.
    fn finish(&self, cube: &DynCube, solution: DynAlg) -> DynAlg {
        match &self.target {
            Some(target) if self.options.goal.is_none() => target.held(cube, &solution),
            _ => solution,
        }
    }

    fn find(&self, text: &str) -> Result<Found, String> {
        let Job { options, solver, target } = self;
        let cube = self.read(text)?;
        // Only this search has a solution before it has a shortest one.
        if options.optimal && cube.size().get() == 3 && options.goal.is_none() {
            let start = Cube::try_from(self.start(&cube)?.view()).expect("it is a 3x3");
            let solver = options.with_cache(solver, cube.size());
            let best = solver.best(&start).map_err(|error| error.to_string())?;
            let solution = self.finish(&cube, AlgView::from(&best.solution).into());
            let (at_least, cost) = (Some(best.at_least), self.cost_of(&solution));
            return Ok(Found { solution, length: best.length, cost, at_least, placement: None });
        }

        let solution = match target {
            Some(target) => target.solve(solver, &cube)?,
            None => solver.solve_dyn(&cube).map_err(|error| error.to_string())?,
        };
        let length = solver.length_of(&solution);
        let placement = if options.on.is_empty() {
            None
        } else {
            solver.placement(&self.start(&cube)?, &solution)
        };
        let (at_least, cost) = (options.optimal.then_some(length), self.cost_of(&solution));
        Ok(Found { solution, length, cost, at_least, placement })
    }

    fn cost_of(&self, solution: &DynAlg) -> Option<f64> {
        (self.options.quick || self.options.cost.is_some()).then(|| self.solver.cost_of(solution))
    }
}
