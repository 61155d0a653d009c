//! What can be wrong with a sheet.

use crate::Sheet;
use cube_core::{Caller, ParseError, text::printable};
use std::fmt;

/// A row that fails to parse or breaks a claim, or a file that is not a sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    line: Option<usize>,
    pub(crate) name: String,
    pub(crate) constant: Option<String>,
    reason: Reason,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// Kept as it is, since its advice depends on who shows it.
    Parse(Box<ParseError>),
    Other(String),
}

impl From<String> for Reason {
    fn from(text: String) -> Reason {
        Reason::Other(text)
    }
}

impl Problem {
    pub(crate) fn new(line: usize, reason: impl Into<Reason>) -> Problem {
        Problem { line: Some(line), name: String::new(), constant: None, reason: reason.into() }
    }

    pub(crate) fn of_file(what: String) -> Problem {
        Problem { line: None, ..Problem::new(0, format!("the sheet {what}")) }
    }

    /// The line on which the row starts, from 1. `None` if the whole file is at fault.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The constant that the row would have had, on the first of a row's problems.
    pub fn constant(&self) -> Option<&str> {
        self.constant.as_deref()
    }

    /// The message, starting with `file:line:`, and with advice that suits `caller`.
    pub fn message_for(&self, file: &str, caller: Caller) -> String {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        format!("{file}{line}: {}", self.describe(caller))
    }

    fn describe(&self, caller: Caller) -> String {
        let name = if self.name.is_empty() {
            String::new()
        } else {
            format!("{}: ", printable(&self.name))
        };
        match &self.reason {
            Reason::Parse(error) => format!("{name}{}", error.message_for(caller)),
            Reason::Other(text) => format!("{name}{text}"),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.line.iter().try_for_each(|line| write!(f, "line {line}: "))?;
        f.write_str(&self.describe(Caller::Library))
    }
}

/// Everything that is wrong with a sheet.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct SheetError {
    /// The problems, by line. There is at least one.
    pub problems: Vec<Problem>,
    /// The rows that have none.
    pub sound: Sheet,
}

impl fmt::Display for SheetError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.problems.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))
    }
}

impl fmt::Debug for SheetError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for SheetError {}
