//! What each command answers.

use crate::{
    arguments::{Cli, Command},
    batch::answer_all,
    output::{Failure, Format},
};
use serde_json::json;

pub fn run(cli: Cli) -> Result<(), Failure> {
    let format = if cli.json { Format::Json } else { Format::Text };
    match cli.command {
        Command::State(input) => answer_all(input.source()?, format, |text| {
            let (cube, _) = input.read(text)?;
            Ok(format.answer(&cube, || json!({ "stickers": cube.to_string() })))
        }),
        Command::Show(input) => answer_all(input.source()?, format, |text| {
            let (cube, labels) = input.read(text)?;
            Ok(labels.map_or(cube.net(), |labels| cube.net().labels(labels)).to_string())
        }),
    }
}
