//! What can be wrong with a sheet.

use crate::{Setting, Sheet, Variant, table::Cell};
use cube_core::{Caller, NissHint, ParseError, text::printable};
use std::{fmt, sync::Arc};

/// An alg that fails to parse or breaks a claim, a missing case, or a file that is not a sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    kind: ProblemKind,
    /// The number and the name of its tab, if several were read.
    pub(crate) tab: Option<Arc<(usize, String)>>,
    line: Option<usize>,
    column: Option<usize>,
    pub(crate) name: String,
    pub(crate) constant: Option<String>,
    parts: Vec<Reason>,
}

/// What sort of [`Problem`] it is, to group many by. It displays as a heading for such a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum ProblemKind {
    /// The file cannot be read as a sheet, or not with these options.
    File,
    /// A row has cells out of place.
    Row,
    /// A cell holds moves, and has been neither checked nor ignored.
    Unread,
    /// A name cannot be that of a constant.
    Name,
    /// An alg does not parse.
    Alg,
    /// A claim in a column is false, or cannot be read.
    Claim,
    /// An alg is not one of the step.
    Step,
    /// An alternative solves another case than its row's first alg.
    Alternative,
    /// An alg does not solve its setup.
    Setup,
    /// Two names are for one case.
    Duplicate,
    /// A blindfold alg does not do what its targets ask for.
    Cycle,
    /// A case of the step, a name, or a cell of a grid has no alg.
    Missing,
}

impl fmt::Display for ProblemKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            ProblemKind::File => "problems with the file",
            ProblemKind::Row => "rows out of shape",
            ProblemKind::Unread => "moves that are not checked",
            ProblemKind::Name => "unusable names",
            ProblemKind::Alg => "algs that do not parse",
            ProblemKind::Claim => "false claims",
            ProblemKind::Step => "algs that are not of the step",
            ProblemKind::Alternative => "alternatives for another case",
            ProblemKind::Setup => "setups that their algs do not solve",
            ProblemKind::Duplicate => "cases with two names",
            ProblemKind::Cycle => "wrong cycles",
            ProblemKind::Missing => "missing cases",
        })
    }
}

/// A part of a message. Some are kept as they are, since their words depend on who shows them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Parse(Box<ParseError>),
    Text(String),
    Niss(NissHint),
    Setting(&'static Setting, String),
}

impl From<String> for Reason {
    fn from(text: String) -> Reason {
        Reason::Text(text)
    }
}

impl From<&str> for Reason {
    fn from(text: &str) -> Reason {
        Reason::Text(text.to_owned())
    }
}

impl From<ParseError> for Reason {
    fn from(error: ParseError) -> Reason {
        Reason::Parse(Box::new(error))
    }
}

impl Problem {
    /// A problem with no place.
    pub(crate) fn new(kind: ProblemKind, reason: impl Into<Reason>) -> Problem {
        let parts = vec![reason.into()];
        Problem {
            kind,
            tab: None,
            line: None,
            column: None,
            name: String::new(),
            constant: None,
            parts,
        }
    }

    pub(crate) fn on_line(kind: ProblemKind, line: usize, reason: impl Into<Reason>) -> Problem {
        Problem { line: Some(line), ..Problem::new(kind, reason) }
    }

    pub(crate) fn at(kind: ProblemKind, cell: Cell, reason: impl Into<Reason>) -> Problem {
        Problem { column: Some(cell.column), ..Problem::on_line(kind, cell.line, reason) }
    }

    pub(crate) fn of_alg(kind: ProblemKind, alg: &Variant, reason: impl Into<Reason>) -> Problem {
        Problem { column: Some(alg.column), ..Problem::on_line(kind, alg.line, reason) }
    }

    /// `what` follows the words "the sheet".
    pub(crate) fn of_file(what: String) -> Problem {
        Problem::new(ProblemKind::File, format!("the sheet {what}"))
    }

    /// The same problem, for the row of this name. `constant` is given on just one problem of a row
    /// that is not among the sound ones.
    pub(crate) fn of_row(self, name: &str, constant: Option<String>) -> Problem {
        Problem { name: printable(name).to_string(), constant, ..self }
    }

    /// Adds to the message.
    pub(crate) fn and(mut self, text: &str) -> Problem {
        self.parts.push(text.into());
        self
    }

    /// Adds `text`, and then an option with this value, as the caller spells it.
    pub(crate) fn advise(mut self, text: &str, setting: &'static Setting, value: &str) -> Problem {
        self.parts.extend([text.into(), Reason::Setting(setting, value.to_owned())]);
        self
    }

    pub(crate) fn with_hint(mut self, hint: Option<NissHint>) -> Problem {
        self.parts.extend(hint.map(Reason::Niss));
        self
    }

    /// What sort of problem it is.
    pub fn kind(&self) -> ProblemKind {
        self.kind
    }

    /// Its tab, fit to print, if several were read.
    pub fn tab(&self) -> Option<&str> {
        self.tab.as_deref().map(|(_, name)| name.as_str())
    }

    /// Its line, from 1. `None` if the whole file is at fault.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// Its cell's column, from 1. `None` if no one cell is at fault.
    pub fn column(&self) -> Option<usize> {
        self.column
    }

    /// The name of its row, fit to print. It is empty if there is none.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The constant that the row would have had, on the first of a row's problems.
    pub fn constant(&self) -> Option<&str> {
        self.constant.as_deref()
    }

    /// The message, starting with `file:line:column:`, and with advice that suits `caller`.
    pub fn message_for(&self, file: &str, caller: Caller) -> String {
        let place: String =
            [self.line, self.column].iter().flatten().map(|number| format!(":{number}")).collect();
        format!("{file}{place}: {}", self.describe(caller))
    }

    /// The message without its place and its row's name. The first line stands alone.
    pub fn reason_for(&self, caller: Caller) -> String {
        let parts = self.parts.iter().map(|part| match part {
            Reason::Parse(error) => error.message_for(caller).to_string(),
            Reason::Text(text) => text.clone(),
            Reason::Niss(hint) => format!("\n{}", hint.message_for(caller)),
            Reason::Setting(setting, value) => setting.spell(value, caller),
        });
        parts.collect()
    }

    fn describe(&self, caller: Caller) -> String {
        let colon = if self.name.is_empty() { "" } else { ": " };
        let tab = self.tab().map(|tab| format!("tab `{tab}`: ")).unwrap_or_default();
        format!("{tab}{}{colon}{}", self.name, self.reason_for(caller))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.describe(Caller::Library))
    }
}

/// Everything that is wrong with a sheet.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct SheetError {
    /// The problems, by line. There is at least one, and past 10,000 the last counts the rest.
    pub problems: Vec<Problem>,
    /// The rows that have none, with the counts and the reading of the whole file.
    pub sound: Sheet,
}

impl From<Problem> for SheetError {
    fn from(problem: Problem) -> SheetError {
        SheetError { problems: vec![problem], sound: Sheet::default() }
    }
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
