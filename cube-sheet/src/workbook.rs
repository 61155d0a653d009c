//! Spreadsheet files.

use crate::{Problem, table::Table};

/// Whether a file starts as a workbook does.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// The cells of one tab.
pub fn read(_bytes: &[u8], _tab: Option<&str>) -> Result<Table, Problem> {
    Err(Problem::of_file("is a workbook\nhelp: save it as CSV".into()))
}
