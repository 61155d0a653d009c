//! Blindfold grids.

use crate::{Reader, Sheet, SheetError, table::Table};

/// The sheet, or `None` if the table is not a grid.
pub fn read(_table: &Table, _reader: &Reader) -> Option<Result<Sheet, SheetError>> {
    None
}
