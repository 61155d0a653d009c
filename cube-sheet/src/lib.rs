//! Sheets of algs, as cubers keep them. One reader serves `algs!`, run time and `cubealg check`.
//!
//! A sheet is a list of cases or a blindfold grid. The columns of a list are found by what they
//! hold, and it may have one for each claim: `order`, `same_as`, `solves`, `keeps`, `cycles`, `pll`,
//! `oll`, `optimal`, `min_depth`. A row may use an earlier one as `{NAME}`. A [`Reader`] has the options.
//!
//! ```
//! # use {cube_core::{Notation, Size}, cubealg_sheet::Sheet};
//! let csv = "Name,Alg,OLL\nSexy,R U R' U',\nT shape,F {Sexy} F',45\n";
//! let sheet = Sheet::read(csv.as_bytes(), Size::of::<3>(), Notation::new())?;
//! assert_eq!(sheet.get("T shape").unwrap().alg.to_string(), "F R U R' U' F'");
//! # Ok::<(), cubealg_sheet::SheetError>(())
//! ```

mod delimited;
#[allow(clippy::result_large_err, reason = "the report on a false claim is not boxed")]
mod grid;
mod ledger;
mod list;
mod look;
mod name;
mod problem;
mod reader;
mod search;
mod setting;
mod sheet;
mod table;
mod workbook;

pub use cube_blind::{Lettering, LetteringError};
pub use problem::{Problem, ProblemKind, SheetError};
pub use reader::Reader;
pub use setting::{Setting, Takes};
pub use sheet::{Counts, Reading, Row, Shape, Sheet, Variant};

/// The most text that a sheet may hold, in bytes.
pub const MAX_BYTES: usize = 16 << 20;

/// The most moves that a sheet's algs may expand to, together.
pub const MAX_TOTAL_MOVES: usize = 5_000_000;
