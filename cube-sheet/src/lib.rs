//! Sheets of algs, as cubers keep them. One reader serves `algs!`, run time and `cubealg check`.
//!
//! A file is read in three stages. The *source* gives its cells, a *guess* gives each of them a role,
//! and the *check* holds the algs to those roles. Whatever the guess, a cell with moves is checked,
//! or the check fails and names it. A [`Reader`] has the options.
//!
//! ```
//! # use {cube_core::{Notation, Size}, cubealg_sheet::Sheet};
//! let csv = "Name,Alg,OLL\nSexy,R U R' U',\nT shape,F {Sexy} F',45\n";
//! let sheet = Sheet::read(csv.as_bytes(), Size::of::<3>(), Notation::new())?;
//! assert_eq!(sheet.get("T shape").unwrap().alg.to_string(), "F R U R' U' F'");
//! # Ok::<(), cubealg_sheet::SheetError>(())
//! ```

mod aim;
mod check;
mod guess;
mod ignore;
mod look;
mod name;
mod problem;
mod reader;
mod schema;
mod setting;
mod sheet;
mod source;
mod table;
mod words;
mod written;

pub use cube_blind::{Lettering, LetteringError};
pub use problem::{Problem, ProblemKind, SheetError};
pub use reader::Reader;
pub use setting::{Setting, Takes};
pub use sheet::{Counts, Reading, Row, Shape, Sheet, Variant};
pub use source::Separator;

/// The most text that a sheet may hold, in bytes.
pub const MAX_BYTES: usize = 16 << 20;

/// The most moves that a sheet's algs may expand to, together.
pub const MAX_TOTAL_MOVES: usize = 5_000_000;
