//! What a command answers, and how it fails.

use anstream::{AutoStream, ColorChoice};
use serde_json::Value;
use std::{
    fmt::Display,
    io::{self, Write},
};

#[derive(Debug)]
pub enum Failure {
    /// Options that do not go together.
    Usage(String),
    Input(String),
    /// Bad input, which has been described already.
    Reported,
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Output(error)
    }
}

/// How a command ends that has written its answers. A closed pipe is no failure, and hides none.
pub fn outcome(written: io::Result<()>, found_bad_input: bool) -> Result<(), Failure> {
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Failure::Output(error)),
        _ if found_bad_input => Err(Failure::Reported),
        _ => Ok(()),
    }
}

/// Whether answers are for people or for programs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Text,
    /// Text with ANSI colours in it.
    Colored,
    Json,
}

impl Format {
    /// Standard output. Colours reach Windows' console in a form that it takes.
    pub fn stdout(self) -> impl Write {
        let colors =
            if self == Format::Colored { ColorChoice::Always } else { ColorChoice::AlwaysAnsi };
        AutoStream::new(io::stdout().lock(), colors)
    }

    /// Works out only the form that is wanted.
    pub fn answer(self, text: impl Display, json: impl FnOnce() -> Value) -> String {
        match self {
            Format::Text | Format::Colored => text.to_string(),
            Format::Json => json().to_string(),
        }
    }
}

/// A path, with nothing in it that could steer a terminal.
pub fn file_name(path: &std::path::Path) -> String {
    path.to_string_lossy().replace(char::is_control, "\u{fffd}")
}

/// Writes to standard error. If that is closed, the exit status still tells.
pub fn complain(message: impl Display) {
    let _ = writeln!(io::stderr(), "error: {message}");
}

/// A line of the user's text, with nothing in it that could steer a terminal.
pub fn printable(line: &str) -> String {
    line.chars().filter_map(cube_core::text::printable_char).collect()
}
