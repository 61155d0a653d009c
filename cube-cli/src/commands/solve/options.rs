//! The options of `cubealg solve`, and the solver that they make.

use crate::{
    arguments::{CubeInput, one_of},
    output::Failure,
};
use bytesize::ByteSize;
use clap::Args;
use cubealg::{
    Face, FreeTurns, Goal, Metric, MoveSet, Size,
    solve::{Costs, Solver, Top},
};
use directories::ProjectDirs;
use std::{num::NonZero, path::PathBuf, time::Duration};

/// With less, `--optimal` would have hardly any room for a table.
const LEAST_OPTIMAL_MEMORY: ByteSize = ByteSize::mb(24);

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    pub input: CubeInput,
    /// Solve the case that the alg solves
    #[arg(long, conflicts_with_all = ["stickers", "net"])]
    pub case: bool,
    /// Find a shortest solution; a random 3x3 takes minutes
    #[arg(long, conflicts_with = "all")]
    pub optimal: bool,
    /// Find a good solution at once, and improve it until --time-limit; for robots
    #[arg(long, conflicts_with_all = ["all", "optimal"])]
    pub quick: bool,
    /// With --quick, print the best K solutions that are found
    #[arg(long, value_name = "K", requires = "quick")]
    pub count: Option<NonZero<u16>>,
    /// What moves cost, where that is not their count, such as "R2=1.5 B=3"; `B` sets all its turns
    #[arg(long, value_name = "COSTS")]
    pub cost: Option<String>,
    /// Keep the large tables of --optimal here [default: the user's cache folder]
    #[arg(long, value_name = "DIR", requires = "optimal")]
    tables: Option<PathBuf>,
    /// The threads for --optimal or --quick [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<u8>>,
    /// Reach only this, by a shortest way: cross, xcross, eo, dr, first_block, "cross DFR FR", …
    #[arg(long, value_parser = crate::arguments::goal)]
    pub goal: Option<Box<Goal>>,
    /// Put the goal on the best of these colours, or of any, and say which won [default: yellow, which is D]
    #[arg(long, value_name = "COLOR,…", value_delimiter = ',', requires = "goal")]
    pub on: Vec<Top>,
    /// Reach this state, given as its stickers or as moves
    #[arg(long, value_name = "STATE")]
    pub to: Option<String>,
    /// Solve in these moves, such as "R U" or "U D R2 L2 F2 B2"
    #[arg(long)]
    moves: Option<String>,
    /// Allow a turn of U before and after, and do not count it
    #[arg(long)]
    auf: bool,
    /// Print every solution up to --max-len, or else every shortest one
    #[arg(long)]
    pub all: bool,
    /// The most moves [default: 21 for a whole 3x3]
    #[arg(long, value_name = "L")]
    pub max_len: Option<usize>,
    /// How moves are counted; without --quick, all but htm ask for a shortest solution
    #[arg(long, default_value = "htm", ignore_case = true, value_parser = one_of(&Metric::SEARCHED))]
    metric: Metric,
    /// Give up on a cube after this long [default: never for an optimal 3x3, 60 for other shortest
    /// solutions, 10 if --max-len may be too few, 0.2 with --quick]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// The most memory for a search's tables, or with --optimal for the whole process, such as 330M
    /// or 2GiB [default: 256MiB]
    #[arg(long, value_name = "SIZE")]
    memory: Option<ByteSize>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("give seconds, such as 2 or 0.5")
}

impl Solve {
    pub(super) fn solver(&self) -> Result<Solver, Failure> {
        let cube = &self.input.input.cube;
        let goal = self.goal.as_deref().copied();
        let mut solver = Solver::new().metric(self.metric).goals(goal).on(self.colors());
        if let Some(text) = &self.moves {
            let moves = MoveSet::parse(cube.size(), text);
            solver = solver.moves(moves.map_err(|e| Failure::Usage(format!("--moves: {e}")))?);
        }
        if let Some(text) = &self.cost {
            let costs = Costs::parse(cube.size(), text);
            solver = solver.costs(costs.map_err(|e| Failure::Usage(format!("--cost: {e}")))?);
        }
        if self.quick {
            solver = solver.quick();
        }
        if let Some(threads) = self.threads {
            solver = solver.threads(threads.get().into());
        }
        if self.auf {
            solver = solver.free_turns(FreeTurns::Top);
        }
        if let Some(moves) = self.max_len {
            solver = solver.max_len(moves);
        }
        if let Some(limit) = self.time_limit {
            solver = solver.time_limit(limit);
        }
        if let Some(memory) = self.memory {
            solver = solver.memory(usize::try_from(memory.as_u64()).unwrap_or(usize::MAX));
        }
        if self.optimal {
            solver = self.made_optimal(solver)?;
        }
        // A size or metric with no solver is the options' fault, and not that of every line.
        if cube.size.is_some() || !self.input.is_state() {
            solver.check(cube.size()).map_err(|error| Failure::Usage(error.to_string()))?;
        }
        Ok(solver)
    }

    fn made_optimal(&self, solver: Solver) -> Result<Solver, Failure> {
        if self.memory.is_some_and(|memory| memory < LEAST_OPTIMAL_MEMORY) {
            let least = LEAST_OPTIMAL_MEMORY.as_mb();
            return Err(Failure::Usage(format!("--optimal needs a --memory of at least {least}M")));
        }
        Ok(match &self.tables {
            Some(folder) => solver.optimal().tables(folder),
            None => solver.optimal(),
        })
    }

    /// The solver with the user's cache folder, if it has tables to keep and no folder is given.
    pub(super) fn with_cache(&self, solver: &Solver, size: Size) -> Solver {
        let folder = ProjectDirs::from("", "", "cubealg").filter(|_| self.tables.is_none());
        let cached = folder.map(|folder| solver.clone().tables(folder.cache_dir()));
        cached.filter(|cached| cached.check(size).is_ok()).unwrap_or_else(|| solver.clone())
    }

    fn colors(&self) -> impl Iterator<Item = Face> {
        let is_chosen =
            |&color: &Face| self.on.contains(&Top::Any) || self.on.contains(&Top::Color(color));
        Face::ALL.into_iter().filter(is_chosen)
    }
}
