//! What a command answers, and how it fails.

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

/// The text for one input, or why there is none.
pub type Answer = Result<String, String>;

/// Whether answers are for people or for programs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
}

impl Format {
    /// Works out only the form that is wanted.
    pub fn answer(self, text: impl Display, json: impl FnOnce() -> Value) -> String {
        match self {
            Format::Text => text.to_string(),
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
