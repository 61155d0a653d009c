//! What a sheet holds, once it is read.

use crate::{Reader, SheetError, name};
use cube_blind::Cells;
use cube_core::{AlgSetBuf, DynAlg, Notation, Size, Step, Sticker};
use std::{fmt, io::Read, sync::Arc};

/// The algs of a sheet, with every claim checked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sheet {
    /// The cases, in order.
    pub rows: Vec<Row>,
    /// The headings of the columns that were not checked, among which a misspelt claim would be.
    /// [`Row::column`] has their cells.
    pub ignored: Vec<String>,
    /// How the file was read, and what was checked.
    pub reading: Box<Reading>,
    /// How much the file holds, bad algs included.
    pub counts: Counts,
}

/// How much a file holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// Its [rows](Row), bad ones included.
    pub rows: usize,
    /// Its algs, alternatives and bad ones included.
    pub algs: usize,
    /// The algs that have a problem.
    pub bad: usize,
    /// With a step, how many different cases of it the algs solve.
    pub cases: Option<usize>,
}

/// One case of a [`Sheet`]: a name with its algs, or a cell of a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// The name as the sheet has it: `Ua perm`, `27`.
    pub name: String,
    /// The name of its constant in `algs!`: `UA_PERM`, `_27`.
    pub constant: String,
    /// The line on which the row starts, from 1.
    pub line: usize,
    /// Its first alg.
    pub alg: DynAlg,
    /// All its algs, the first included.
    pub algs: Vec<Variant>,
    /// For a blindfold alg, the first and the second target, as the sheet has them.
    pub targets: Option<[String; 2]>,
    /// For a blindfold 3-cycle, its stickers: the buffer, the first target and the second.
    pub cycle: Option<[Sticker; 3]>,
    /// Its step's place among those that the reader was given.
    pub step: Option<usize>,
    pub(crate) columns: Vec<(Arc<str>, String)>,
}

/// One alg of a [`Row`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Variant {
    /// The alg.
    pub alg: DynAlg,
    /// Its text, as written.
    pub text: String,
    /// The line that it stands on, from 1. In a workbook, the row.
    pub line: usize,
    /// The column that it stands in, from 1.
    pub column: usize,
}

/// How a file is laid out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// A case a row.
    #[default]
    List,
    /// Cases side by side, each with its name above it and its alternatives below.
    Across,
    /// A blindfold grid, with targets along the top and the side.
    Grid,
}

/// How a file was read, and what was and was not checked. It displays as a few lines.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// How the file is laid out, or the first of its tables that has algs.
    pub shape: Shape,
    /// The step that every alg belongs to, if one was [asked for](Reader::step).
    pub step: Option<Step>,
    /// What was read as what, in phrases such as ``names in `Case` ``.
    pub layout: Vec<String>,
    /// What was checked.
    pub checked: Vec<String>,
    /// What was not.
    pub unchecked: Vec<String>,
    /// What was passed over, such as titles and notes.
    pub skipped: Vec<String>,
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = [
            ("read as", &self.layout),
            ("checked", &self.checked),
            ("not checked", &self.unchecked),
            ("passed over", &self.skipped),
        ];
        let said = parts.iter().filter(|(_, phrases)| !phrases.is_empty());
        let lines: Vec<_> =
            said.map(|(label, phrases)| format!("{label}: {}", phrases.join("; "))).collect();
        f.write_str(&lines.join("\n"))
    }
}

impl Sheet {
    /// Reads a file with no other options than these. [`Reader`] has the rest.
    ///
    /// # Errors
    /// With every alg that fails to parse or breaks a claim, or if the file is not a sheet.
    pub fn read(file: impl Read, size: Size, notation: Notation<'_>) -> Result<Sheet, SheetError> {
        Reader::new(size).notation(notation).read(file)
    }

    /// The row with this name, or with a constant of this name.
    pub fn get(&self, name: &str) -> Option<&Row> {
        self.rows.iter().find(|row| row.name == name).or_else(|| {
            let constant = name::constant(name)?;
            self.rows.iter().find(|row| row.constant == constant)
        })
    }

    /// The cell of a grid for these two targets, as the headers have them.
    pub fn pair(&self, first: &str, second: &str) -> Option<&Row> {
        self.rows.iter().find(|row| row.targets.as_ref().is_some_and(|own| *own == [first, second]))
    }

    /// The buffer of its first 3-cycle.
    pub fn buffer(&self) -> Option<Sticker> {
        self.rows.iter().find_map(|row| Some(row.cycle?[0]))
    }

    /// The row that sends that buffer to `first`, and that to `second`.
    pub fn cycle(&self, first: Sticker, second: Sticker) -> Option<&Row> {
        let cycle = [self.buffer()?, first, second];
        self.rows.iter().find(|row| row.cycle == Some(cycle))
    }

    /// The rows as a set that recognises their cases, each by its first alg. `None` unless the
    /// sheet was read with one [step](Reader::step).
    pub fn set(&self) -> Option<AlgSetBuf<&Row>> {
        AlgSetBuf::by(self.reading.step?, &self.rows, |row| row.alg.view()).ok()
    }
}

impl Cells for Sheet {
    fn buffer(&self) -> Option<Sticker> {
        Sheet::buffer(self)
    }

    fn alg(&self, first: Sticker, second: Sticker) -> Option<DynAlg> {
        self.cycle(first, second).map(|row| row.alg.clone())
    }
}

impl Row {
    /// A row on the line of the first of `algs`, of which there must be one.
    pub(crate) fn new(name: &str, constant: String, algs: Vec<Variant>) -> Row {
        Row {
            name: name.to_owned(),
            constant,
            line: algs[0].line,
            alg: algs[0].alg.clone(),
            algs,
            targets: None,
            cycle: None,
            step: None,
            columns: Vec::new(),
        }
    }

    /// Its cell under this heading, in any case, unless that is empty or holds its name or an alg.
    /// A column with no heading goes by its number, from 1.
    pub fn column(&self, heading: &str) -> Option<&str> {
        let exact = self.columns().find(|(own, _)| *own == heading);
        let found = exact.or_else(|| {
            let wanted = name::constant(heading)?;
            self.columns().find(|(own, _)| name::constant(own).as_ref() == Some(&wanted))
        });
        found.map(|(_, cell)| cell)
    }

    /// Each heading and cell that [`column`](Row::column) finds.
    pub fn columns(&self) -> impl Iterator<Item = (&str, &str)> {
        self.columns.iter().map(|(heading, cell)| (&**heading, cell.as_str()))
    }
}
