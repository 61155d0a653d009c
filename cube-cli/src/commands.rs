//! What each command answers.

mod blind;
mod check;
mod info;
mod picture;
mod rewrite;
mod scramble;
mod solve;

pub use blind::Memo;
pub use check::Check;
pub use solve::Solve;

use crate::{
    arguments::{Cli, Command},
    batch::answer_all,
    output::{Failure, Format},
};
use clap::CommandFactory;
use cubealg::{DynAlg, written::Written};
use serde_json::json;
use std::io::{self, Write};

pub fn run(cli: Cli) -> Result<(), Failure> {
    let format = if cli.json { Format::Json } else { Format::Text };
    match cli.command {
        Command::State { input, kociemba, cycles } => answer_all(input.source()?, format, |text| {
            let cube = if cycles {
                cubealg::blind::state_from_cycles(input.input.cube.size(), text)
                    .map_err(|error| error.to_string())?
            } else {
                input.read(text)?.0
            };
            let stickers = if kociemba { cube.kociemba().to_string() } else { cube.to_string() };
            Ok(format.answer(&stickers, || json!({ "stickers": stickers })))
        }),
        Command::Show { input, colors } => picture::show(&input, &colors, format),
        Command::Solve(options) => solve::solve(&options, format),
        Command::Scramble(options) => scramble::scramble(&options, format),
        Command::Draw(options) => picture::draw(&options),
        Command::Check(options) => check::check(&options, format),
        Command::Info(options) => info::info(&options, format),
        Command::Invert(input) => {
            rewrite::flat_or_written(&input, format, DynAlg::inverse, Written::inverse)
        }
        Command::Mirror { input, plane } => rewrite::flat_or_written(
            &input,
            format,
            |alg| alg.mirror(plane),
            |alg| alg.mirror(plane),
        ),
        Command::Simplify(input) => rewrite::flat(&input, format, DynAlg::simplify),
        Command::Memo(options) => blind::memo(&options, format),
        Command::Commutator(input) => blind::commutator(&input, format),
        Command::Completions { shell } => {
            // The generator panics on a closed pipe, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "cubealg", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
    }
}
