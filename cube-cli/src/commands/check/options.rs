//! The options of `cubealg check`, which are those of the sheet reader.

use crate::arguments::{CubeOptions, METRICS, one_of, step};
use clap::Args;
use cubealg::{Metric, MoveSet, Step, UnknownName, sheet::Reader};
use std::path::PathBuf;

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    cube: CubeOptions,
    /// Check every alg against a step: a name such as cmll, or two goals as in "f2l -> eo"
    #[arg(long, value_parser = step)]
    step: Option<Box<Step>>,
    /// Fail if a case of the step, or a cell of the grid, has no alg
    #[arg(long)]
    complete: bool,
    /// The column that names the cases: its heading, or its number from 1
    #[arg(long, value_name = "COLUMN")]
    name: Option<String>,
    /// The column that holds the algs, or several with commas between
    #[arg(long, value_name = "COLUMN")]
    alg: Option<String>,
    /// A grid's buffer, such as UFR [default: the one that most cells obey]
    #[arg(long, value_name = "STICKER")]
    buffer: Option<String>,
    /// The letters of a grid's headers, in the order of Speffz [default: Speffz]
    #[arg(long, value_name = "LETTERS")]
    lettering: Option<String>,
    /// The tab of a workbook
    #[arg(long, value_name = "NAME")]
    tab: Option<String>,
    /// Fail if an alg has a shorter one with the same effect
    #[arg(long)]
    optimal: bool,
    /// How moves are counted, for --optimal and a column `optimal`
    #[arg(long, default_value = "htm", ignore_case = true, value_parser = one_of(&METRICS))]
    metric: Metric,
    /// Fail if an alg has other moves than these, such as "R U"; optimal then means among them
    #[arg(long)]
    moves: Option<String>,
    /// Fail if an alg, as a scramble, has a solution of fewer face turns
    #[arg(long, value_name = "MOVES")]
    min_depth: Option<usize>,
    /// Give up on one alg's proof after this much work, and fail [default: 30000000]
    #[arg(long, value_name = "NODES")]
    max_nodes: Option<u64>,
    /// A comma, semicolon or tab file, or an .xlsx or .ods workbook; - for standard input
    pub sheet: PathBuf,
}

impl Check {
    pub fn reader(&self) -> Result<Reader<'_>, UnknownName> {
        let mut reader =
            Reader::new(self.cube.size()).notation(self.cube.notation()).complete(self.complete);
        if let Some(step) = &self.step {
            reader = reader.step(**step);
        }
        if let Some(column) = &self.name {
            reader = reader.name_column(column);
        }
        if let Some(column) = &self.alg {
            reader = reader.alg_column(column);
        }
        if let Some(sticker) = &self.buffer {
            reader = reader.buffer(sticker);
        }
        if let Some(letters) = &self.lettering {
            reader = reader.lettering(letters);
        }
        if let Some(name) = &self.tab {
            reader = reader.tab(name);
        }
        if let Some(moves) = &self.moves {
            reader = reader.moves(MoveSet::parse(self.cube.size(), moves)?);
        }
        if let Some(depth) = self.min_depth {
            reader = reader.min_depth(depth);
        }
        if let Some(nodes) = self.max_nodes {
            reader = reader.max_nodes(nodes);
        }
        Ok(reader.optimal(self.optimal).metric(self.metric))
    }
}
