//! `cubealg check`.

use crate::{
    arguments::CubeOptions,
    output::{Failure, Format, file_name, outcome},
};
use cubealg::sheet::Sheet;
use serde_json::json;
use std::{
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

pub fn check(cube: &CubeOptions, path: &Path, format: Format) -> Result<(), Failure> {
    let name = file_name(path);
    let file: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(
            File::open(path)
                .map_err(|error| Failure::Input(format!("cannot read {name}: {error}")))?,
        )
    };
    let (sound, problems) = match Sheet::read(file, cube.size(), cube.notation()) {
        Ok(sheet) => (sheet, Vec::new()),
        Err(error) => (error.sound, error.problems),
    };

    let mut report = Vec::new();
    for problem in &problems {
        let message = problem.message_for(&name, crate::input::COMMAND);
        let Some(line) = problem.line() else { return Err(Failure::Input(message)) };
        report.push(format.answer(&message, || json!({ "line": line, "error": message })));
    }
    let bad = problems.chunk_by(|a, b| a.line() == b.line()).count();
    let rows = sound.rows.len() + bad;
    let count =
        format_args!("{rows} {} checked, {bad} bad", if rows == 1 { "row" } else { "rows" });
    report.push(format.answer(count, || json!({ "rows": rows, "bad": bad })));
    let written = writeln!(io::stdout(), "{}", report.join("\n"));
    if !sound.ignored.is_empty() {
        let _ = writeln!(io::stderr(), "note: these columns were not read: {:?}", sound.ignored);
    }
    outcome(written, !problems.is_empty())
}
