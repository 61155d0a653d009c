//! From the bytes of a file to its cells.

mod cards;
mod delimited;
mod foreign;
mod json;
mod markdown;
mod place;
mod separator;
mod typed;
mod workbook;

pub use separator::Separator;

use crate::{MAX_BYTES, Problem, Reader, table::Book};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{self, Read};

pub fn read(mut file: impl Read, reader: &Reader) -> Result<Book, Problem> {
    let mut start = Vec::new();
    file.by_ref().take(4).read_to_end(&mut start).map_err(unreadable)?;
    let file = start.as_slice().chain(file);
    if workbook::is_workbook(&start) {
        return workbook::read(&at_most(workbook::MAX_FILE_BYTES, file)?, reader.tab);
    }
    if reader.tab.is_some() {
        return Err(Problem::of_file("is plain text, which has no tabs".into()));
    }
    let bytes = at_most(MAX_BYTES, DecodeReaderBytesBuilder::new().strip_bom(true).build(file))?;
    // Bytes that are not text matter only in a cell that is used, and are reported there.
    let mut text = String::from_utf8_lossy_owned(bytes);
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    let text = unfenced(text);
    if reader.separator.is_none() && json::is_json(&text) {
        return json::read(&text);
    }
    // An option, a directive or a plain header says what the file is, whatever its cells hold.
    let stated = delimited::Stated::of(&text, reader);
    if reader.separator.is_none() && !stated.has_separator() {
        foreign::refuse(&text)?;
        if markdown::is_markdown(&text) {
            return markdown::read(&text);
        }
    }
    delimited::read(&text, stated, reader)
}

/// A text that is all one block of code, as a chat gives it, without the fence. Its lines keep their
/// numbers.
fn unfenced(text: String) -> String {
    let block = text.strip_prefix("```").and_then(|rest| rest.trim_end().strip_suffix("\n```"));
    match block.and_then(|block| block.split_once('\n')) {
        Some((language, inner)) if !language.contains([' ', '\'']) && !inner.contains("\n```") => {
            format!("\n{inner}")
        }
        _ => text,
    }
}

fn at_most(limit: usize, file: impl Read) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    file.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() > limit {
        return Err(Problem::of_file(format!("is larger than the limit of {} MiB", limit >> 20)));
    }
    Ok(bytes)
}

fn unreadable(error: io::Error) -> Problem {
    Problem::of_file(format!("cannot be read: {error}"))
}
