//! `cubealg check`.

mod options;
mod report;

pub use options::Check;

use crate::{
    input::COMMAND,
    output::{Failure, Format, file_name, outcome},
};
use cubealg::sheet::Reader;
use std::{
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

pub fn check(options: &Check, format: Format) -> Result<(), Failure> {
    options.with_reader(|reader| run(reader, &options.sheet, format)).map_err(Failure::Usage)?
}

fn run(reader: Reader, path: &Path, format: Format) -> Result<(), Failure> {
    let name = file_name(path);
    let file: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(
            File::open(path)
                .map_err(|error| Failure::Input(format!("cannot read {name}: {error}")))?,
        )
    };
    let (sheet, problems) = match reader.check(file) {
        Ok(sheet) => (sheet, Vec::new()),
        Err(error) => (error.sound, error.problems),
    };
    // A file that is no sheet has nothing to count.
    if let [problem] = &problems[..]
        && problem.line().is_none()
        && sheet.counts.algs == 0
    {
        return Err(Failure::Input(problem.message_for(&name, COMMAND)));
    }

    let lines = if format == Format::Json {
        report::json(&name, &sheet, &problems)
    } else {
        // Standard output is for the problems and the count.
        for line in sheet.reading.to_string().lines() {
            let _ = writeln!(io::stderr(), "{line}");
        }
        report::text(&name, sheet.counts, &problems)
    };
    outcome(writeln!(io::stdout(), "{}", lines.join("\n")), !problems.is_empty())
}
