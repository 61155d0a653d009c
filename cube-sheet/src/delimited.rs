//! From delimited text to a table.

use crate::{Problem, Reader, table::Table};

pub fn read(bytes: &[u8], _reader: &Reader) -> Result<Table, Problem> {
    let mut table = Table::new("comma-separated text".into());
    table.is_text = true;
    let reader = csv::ReaderBuilder::new().has_headers(false).flexible(true).from_reader(bytes);
    for record in reader.into_records().flatten() {
        let line = record.position().map_or(1, |position| position.line() as usize);
        for (place, text) in record.iter().enumerate() {
            table.push(line, place + 1, text);
        }
    }
    Ok(table)
}
