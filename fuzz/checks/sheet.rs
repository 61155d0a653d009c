//! Any file is a sheet or an error that can be shown.

use cubealg::{Notation, Size, sheet::Sheet};

const HEADER: &[u8] = b"name,alg,order,same_as,keeps,cycles,pll,oll,optimal\n";

/// Reads the bytes as they are, and as rows under a header. Gives whether either was a sheet with
/// a row.
pub fn check(data: &[u8]) -> bool {
    let as_file = read(data);
    let as_rows = read(&[HEADER, data].concat());
    as_file || as_rows
}

fn read(file: &[u8]) -> bool {
    match Sheet::read(file, Size::of::<3>(), Notation::new()) {
        Ok(sheet) => {
            assert!(sheet.rows.iter().all(|row| sheet.get(&row.name) == Some(row)));
            !sheet.rows.is_empty()
        }
        Err(error) => {
            assert!(!error.to_string().contains(|c: char| c.is_control() && c != '\n'));
            false
        }
    }
}
