//! Spreadsheet files: `.xlsx` and `.ods`, with the feature `workbooks`.

#[cfg(feature = "workbooks")]
mod tabs;
#[cfg(feature = "workbooks")]
mod unpacked;

use crate::{Problem, table::Book};

/// The most bytes of the file. Most of them may be pictures, which are never unpacked.
pub const MAX_FILE_BYTES: usize = 256 << 20;

/// How a zip starts, as `.xlsx` and `.ods` files are.
const ZIP: &[u8] = b"PK\x03\x04";

/// How an `.xls` file starts, and an `.xlsx` file with a password.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

/// Whether a file starts as a workbook does.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

/// The cells of the tab with this name or number, or else of every visible one.
pub fn read(bytes: &[u8], tab: Option<&str>) -> Result<Book, Problem> {
    if bytes.starts_with(COMPOUND_FILE) {
        let help = "help: save it as `.xlsx`, `.ods` or CSV, with no password";
        return Err(Problem::of_file(format!("is an `.xls` file, or has a password\n{help}")));
    }
    cfg_select! {
        feature = "workbooks" => tabs::read(bytes, tab),
        _ => {
            let _ = tab;
            let help = "help: turn on the feature `workbooks` of cubealg, or save the tab as CSV";
            Err(Problem::of_file(format!("is a workbook, such as `.xlsx` or `.ods`\n{help}")))
        }
    }
}
