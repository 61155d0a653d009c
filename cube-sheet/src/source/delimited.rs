//! From delimited text to a table. The separator is the one that sets algs apart in most rows.

mod cards;
mod typed;

use crate::{
    MAX_BYTES, Problem, ProblemKind, Reader,
    list::heading::{self, MAX_PREAMBLE},
    look::Look,
    table::Table,
};
use cards::Directives;
use csv::{ReaderBuilder, StringRecord};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::Read;

/// In the order of preference, with how the reading names each. A tab or a semicolon is seldom
/// part of a cell, and a comma often is.
const SEPARATORS: [(u8, &str); 6] = [
    (b'\t', "tab-separated text"),
    (b';', "semicolon-separated text"),
    (b',', "comma-separated text"),
    (b'|', "text separated by `|`"),
    (b':', "text separated by `:`"),
    (WHOLE_LINES, "a cell a line"),
];

/// The unit separator, which no text has.
const WHOLE_LINES: u8 = 0x1f;

/// How much is read to find the separator.
const SAMPLE_BYTES: usize = 64 << 10;
const SAMPLE_ROWS: usize = 130;
const SAMPLE_COLUMNS: usize = 40;

pub fn read(bytes: &[u8], reader: &Reader) -> Result<Table, Problem> {
    let text = decode(bytes)?;
    let directives = Directives::read(&text);
    let body = &text[directives.bytes..];
    let first_line = directives.lines + 1;
    let header = plain_header(body);
    let stated = header
        .map(|(separator, _)| separator)
        .or(directives.separator.filter(|&separator| body.contains(char::from(separator))));
    let separator = match stated.map_or_else(|| guess_split(body, reader), Split::Cells) {
        Split::Cells(separator) => separator,
        Split::Once(marks) => return Ok(typed::read(body, marks, first_line, reader)),
    };
    let is_html = directives.html.unwrap_or_else(|| separator == b'\t' && cards::has_html(body));

    let named = SEPARATORS.iter().find(|&&(known, _)| known == separator);
    let mut table = Table::new(named.map_or("delimited text", |&(_, name)| name).into());
    table.is_text = !is_html;

    // A stray quote in a title above a plain header harms nothing.
    let titles = &body[..header.map_or(0, |(_, start)| start)];
    let titles = if check_quotes(titles, separator, first_line).is_err() { titles } else { "" };
    for (number, title) in titles.lines().enumerate() {
        table.push(first_line + number, 1, title.trim_matches(char::from(separator)));
    }
    let first_line = first_line + titles.lines().count();
    let body = &body[titles.len()..];

    check_quotes(body, separator, first_line)?;
    for (row_line, record) in records(body, separator, first_line) {
        let mut line = row_line;
        let has_breaks = record.as_slice().contains('\n');
        for (column, cell) in (1..).zip(&record) {
            let blank = &cell[..if has_breaks { cell.len() - cell.trim_start().len() } else { 0 }];
            let start = line + blank.matches('\n').count();
            if directives.own_columns.contains(&column) {
                // The card's deck, type and id are not about its case.
            } else if is_html {
                table.push_at(row_line, start, column, &cards::plain_text(cell));
            } else {
                table.push_at(row_line, start, column, cell);
            }
            if has_breaks {
                line += cell.matches('\n').count();
            }
        }
        table.end_row(row_line, record.len());
    }
    Ok(table)
}

fn decode(bytes: &[u8]) -> Result<String, Problem> {
    let mut decoded = Vec::with_capacity(bytes.len().min(MAX_BYTES));
    let decoder = DecodeReaderBytesBuilder::new().strip_bom(true).build(bytes);
    decoder
        .take(MAX_BYTES as u64 + 1)
        .read_to_end(&mut decoded)
        .map_err(|error| Problem::of_file(format!("cannot be read: {error}")))?;
    if decoded.len() > MAX_BYTES {
        return Err(Problem::too_large());
    }
    // Bytes that are not text matter only in a cell that is used, and are reported there.
    Ok(String::from_utf8_lossy(&decoded).replace("\r\n", "\n").replace('\r', "\n"))
}

/// The separator and the start of a header with `name` and `alg`, which leaves nothing to guess.
fn plain_header(text: &str) -> Option<(u8, usize)> {
    let mut start = 0;
    for line in text.split_inclusive('\n').take(MAX_PREAMBLE) {
        for separator in *b",;\t" {
            // A heading in quotes may run over several lines.
            let may_be_header = line.contains(char::from(separator))
                && (line.contains('"') || !line.is_ascii() || line.to_lowercase().contains("alg"));
            if may_be_header
                && let Some((1, row)) = records(sample(&text[start..]), separator, 1).next()
                && heading::is_plain_header(row.iter())
            {
                return Some((separator, start));
            }
        }
        start += line.len();
    }
    None
}

fn sample(text: &str) -> &str {
    &text[..text.floor_char_boundary(SAMPLE_BYTES)]
}

/// How a line is taken apart.
enum Split {
    /// At each separator outside quotes.
    Cells(u8),
    /// At the first of these marks, as in `Sune - R U R' U R U2 R'`.
    Once(&'static [&'static str]),
}

fn guess_split(text: &str, reader: &Reader) -> Split {
    let text = sample(text);
    let rows = |separator| records(text, separator, 1).take(SAMPLE_ROWS).map(|(_, row)| row);
    let is_whole =
        |cell: &str| cell.matches(['[', '(']).count() == cell.matches([']', ')']).count();
    let splits_well = |row: &StringRecord| {
        let cells = row.iter().take(SAMPLE_COLUMNS).map(str::trim);
        row.len() > 1
            && cells.filter(|cell| is_whole(cell)).any(|cell| Look::of(cell, reader).is_moves())
    };
    let mut best = (b',', 0);
    for (separator, _) in SEPARATORS {
        if text.contains(char::from(separator)) {
            let score = rows(separator).filter(splits_well).count();
            // One that is less preferred must do clearly better.
            if 2 * score > 3 * best.1 {
                best = (separator, score);
            }
        }
    }
    let (separator, score) = best;
    if 2 * typed::dashed(text.lines().take(SAMPLE_ROWS), reader) > 3 * score {
        return Split::Once(typed::DASHES);
    }
    // In a bare list of algs, commas and colons belong to commutators.
    let parses = |row: &StringRecord| {
        reader.notation.count(reader.size, &row[0]).is_ok_and(|moves| moves > 0)
    };
    let is_split = |row: &StringRecord| row.len() > 1;
    let is_unsure = matches!(separator, b',' | b':') && 2 * score <= rows(separator).count();
    if is_unsure
        && rows(WHOLE_LINES).filter(parses).count() > 2 * score
        && !rows(separator).all(|row| is_split(&row) && splits_well(&row))
    {
        return Split::Cells(WHOLE_LINES);
    }
    // The later colons of `AB: [U: [R, D]]` are the alg's.
    let has_conjugates = || rows(b':').any(|row| !row.iter().all(is_whole));
    if separator == b':' && has_conjugates() {
        Split::Once(&[":"])
    } else {
        Split::Cells(separator)
    }
}

/// Each record with its first line, which `csv` would miscount after an empty one.
fn records(
    text: &str,
    separator: u8,
    mut line: usize,
) -> impl Iterator<Item = (usize, StringRecord)> {
    let reader = ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut counted = 0;
    // Records of any length from valid UTF-8 in memory cannot fail.
    reader.into_records().flatten().map(move |record| {
        let from = record.position().map_or(counted, |position| position.byte() as usize);
        let start = text.len() - text[from..].trim_start_matches('\n').len();
        line += text[counted..start].matches('\n').count();
        counted = start;
        (line, record)
    })
}

/// Refuses a quote that swallows the rows below it: one that is never closed, or is closed only by
/// the opening quote of a later cell. `csv` reads both without a word.
fn check_quotes(text: &str, separator: u8, mut line: usize) -> Result<(), Problem> {
    if !text.contains('"') {
        return Ok(());
    }
    let unclosed = |line| {
        let help =
            "help: close it, or write a quote that is part of the text as `\"\"` within quotes";
        let reason = format!("a quote opens here and is not closed\n{help}");
        Err(Problem::on_line(ProblemKind::File, line, reason))
    };
    let mut bytes = text.bytes().peekable();
    let mut starts_cell = true;
    while let Some(byte) = bytes.next() {
        if byte == b'"' && starts_cell {
            let opened = line;
            loop {
                match bytes.next() {
                    None => return unclosed(opened),
                    Some(b'\n') => line += 1,
                    Some(b'"') if bytes.next_if_eq(&b'"').is_none() => break,
                    Some(_) => {}
                }
            }
            while bytes.next_if_eq(&b' ').is_some() {}
            let ends_cell = bytes.peek().is_none_or(|&next| next == separator || next == b'\n');
            if line > opened && !ends_cell {
                return unclosed(opened);
            }
        }
        line += usize::from(byte == b'\n');
        starts_cell = byte == separator || byte == b'\n';
    }
    Ok(())
}
