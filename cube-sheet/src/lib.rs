//! Sheets of algs, as spreadsheets export them. One reader serves `algs!`, run time and
//! `cubealg check`.
//!
//! A sheet has the columns `name` and `alg`, and may have one for each claim: `order`, `same_as`,
//! `solves`, `keeps`, `cycles`, `pll`, `oll`, `optimal`. A row may use an earlier one as `{NAME}`.
//!
//! ```
//! # use {cube_core::{Notation, Size}, cubealg_sheet::Sheet};
//! let csv = "Name,Alg,OLL\nSexy,R U R' U',\nT shape,F {Sexy} F',45\n";
//! let sheet = Sheet::read(csv.as_bytes(), Size::of::<3>(), Notation::new())?;
//! assert_eq!(sheet.get("T shape").unwrap().alg.to_string(), "F R U R' U' F'");
//! # Ok::<(), cubealg_sheet::SheetError>(())
//! ```

mod name;
mod problem;
mod rows;
mod table;

pub use problem::{Problem, SheetError};

use cube_core::{DynAlg, Notation, Size};
use std::io::Read;

/// The most text that a sheet may hold, in bytes.
pub const MAX_BYTES: usize = 16 << 20;

/// The most moves that a sheet's algs may expand to, together.
pub const MAX_TOTAL_MOVES: usize = 5_000_000;

/// The algs of a sheet, with every claim checked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sheet {
    /// The rows, in order.
    pub rows: Vec<Row>,
    /// The headings of the columns that were not read, among which a misspelt claim would be.
    pub ignored: Vec<String>,
}

/// One alg of a [`Sheet`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// The name as the sheet has it: `Ua perm`, `27`.
    pub name: String,
    /// The name of its constant in `algs!`: `UA_PERM`, `_27`.
    pub constant: String,
    /// The line on which the row starts, from 1.
    pub line: usize,
    /// The alg.
    pub alg: DynAlg,
}

impl Sheet {
    /// Reads a comma, semicolon or tab file in UTF-8, or in UTF-16 with a byte-order mark.
    ///
    /// # Errors
    /// With every row that fails to parse or breaks a claim, or if the file is not a sheet.
    pub fn read(file: impl Read, size: Size, notation: Notation<'_>) -> Result<Sheet, SheetError> {
        let (mut sound, mut problems) = (Sheet::default(), Vec::new());
        match table::Table::read(file) {
            Ok(table) => {
                sound.ignored = table.ignored();
                (sound.rows, problems) = rows::read(&table, size, notation);
            }
            Err(problem) => problems.push(problem),
        }
        if problems.is_empty() { Ok(sound) } else { Err(SheetError { problems, sound }) }
    }

    /// The row with this name, or with a constant of this name.
    pub fn get(&self, name: &str) -> Option<&Row> {
        let constant = name::constant(name)?;
        self.rows.iter().find(|row| row.constant == constant)
    }
}
