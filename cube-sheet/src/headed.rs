//! From a file to rows of cells under known columns.

use crate::{MAX_BYTES, Problem, name};
use csv::{ReaderBuilder, StringRecord};
use cube_core::ClaimKind;
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::Read;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Column {
    Name,
    Alg,
    Claim(ClaimKind),
}

/// Each column's headings, as constants. Where a sheet has several, the first here wins.
const HEADINGS: [(Column, &[&str]); 10] = [
    (Column::Name, &["NAME", "CASE", "CASE_NAME"]),
    (Column::Alg, &["ALG", "ALGORITHM", "ALGS"]),
    (Column::Claim(ClaimKind::Order), &["ORDER"]),
    (Column::Claim(ClaimKind::SameAs), &["SAME_AS", "SAMEAS"]),
    (Column::Claim(ClaimKind::Solves), &["SOLVES"]),
    (Column::Claim(ClaimKind::Keeps), &["KEEPS", "KEEP"]),
    (Column::Claim(ClaimKind::Cycles), &["CYCLES", "CYCLE"]),
    (Column::Claim(ClaimKind::Pll), &["PLL", "PLL_CASE"]),
    (Column::Claim(ClaimKind::Oll), &["OLL", "OLL_CASE", "OLL_NUMBER"]),
    (Column::Claim(ClaimKind::Optimal), &["OPTIMAL"]),
];

/// How many rows of titles and notes may stand above the header.
const MAX_PREAMBLE: usize = 100;

pub struct Table {
    text: String,
    delimiter: u8,
    /// Where the header starts in the text, and on which line.
    start: (usize, usize),
    pub header: StringRecord,
    /// The known columns, and where each stands.
    pub columns: Vec<(Column, usize)>,
}

/// Each record with its first line, which `csv` would miscount after an empty one.
fn records(
    text: &str,
    delimiter: u8,
    mut line: usize,
) -> impl Iterator<Item = (usize, StringRecord)> {
    let reader = ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut counted = 0;
    // Records of any length from valid UTF-8 in memory cannot fail.
    reader.into_records().flatten().map(move |mut record| {
        let from = record.position().map_or(counted, |position| position.byte() as usize);
        let start = text.len() - text[from..].trim_start_matches('\n').len();
        line += text[counted..start].matches('\n').count();
        counted = start;
        record.trim();
        (line, record)
    })
}

/// Refuses a quote that swallows the rows below it: one that is never closed, or is closed only by
/// the opening quote of a later cell. `csv` reads both without a word.
fn check_quotes(text: &str, delimiter: u8, mut line: usize) -> Result<(), Problem> {
    let unclosed = |line| {
        let help =
            "help: close it, or write a quote that is part of the text as `\"\"` within quotes";
        Err(Problem::on_line(
            crate::ProblemKind::File,
            line,
            format!("a quote opens here and is not closed\n{help}"),
        ))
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
            let ends_cell = bytes.peek().is_none_or(|&next| next == delimiter || next == b'\n');
            if line > opened && !ends_cell {
                return unclosed(opened);
            }
        }
        line += usize::from(byte == b'\n');
        starts_cell = byte == delimiter || byte == b'\n';
    }
    Ok(())
}

impl Table {
    pub fn read(file: impl Read) -> Result<Table, Problem> {
        let mut bytes = Vec::new();
        let mut decoder =
            DecodeReaderBytesBuilder::new().strip_bom(true).build(file).take(MAX_BYTES as u64 + 1);
        decoder
            .read_to_end(&mut bytes)
            .map_err(|error| Problem::of_file(format!("cannot be read: {error}")))?;
        if bytes.len() > MAX_BYTES {
            return Err(Problem::of_file(format!(
                "is larger than the limit of {} MiB",
                MAX_BYTES >> 20
            )));
        }
        // Bytes that are not text matter only in a cell that is used, and are reported there.
        let text = String::from_utf8_lossy(&bytes).replace("\r\n", "\n").replace('\r', "\n");

        let mut start = 0;
        for (number, line) in text.split_inclusive('\n').enumerate().take(MAX_PREAMBLE) {
            for delimiter in
                b",;\t".iter().copied().filter(|&delimiter| line.contains(char::from(delimiter)))
            {
                // A heading in quotes may run over several lines.
                let rest = &text[start..];
                let Some((1, header)) = records(rest, delimiter, 1).next() else { continue };
                if let Some(columns) = columns(&header).map_err(|reason| {
                    Problem::on_line(crate::ProblemKind::File, number + 1, reason)
                })? {
                    check_quotes(rest, delimiter, number + 1)?;
                    return Ok(Table {
                        text,
                        delimiter,
                        start: (start, number + 1),
                        header,
                        columns,
                    });
                }
            }
            start += line.len();
        }
        let help = "help: save it as CSV in UTF-8, with a row such as `name,alg` above the algs";
        Err(Problem::of_file(format!("has no header with the columns `name` and `alg`\n{help}")))
    }

    /// The headings of the columns that are not read.
    pub fn ignored(&self) -> Vec<String> {
        let is_read = |place| self.columns.iter().any(|&(_, read)| read == place);
        let others = self
            .header
            .iter()
            .enumerate()
            .filter(|&(place, heading)| !is_read(place) && !heading.is_empty());
        others.map(|(_, heading)| heading.to_owned()).collect()
    }

    /// The rows under the header that hold anything, but for repeats of the header.
    pub fn rows(&self) -> impl Iterator<Item = (usize, StringRecord)> {
        records(&self.text[self.start.0..], self.delimiter, self.start.1)
            .filter(|(_, row)| *row != self.header && row.iter().any(|cell| !cell.is_empty()))
    }
}

/// The known columns, if `row` is a header.
fn columns(row: &StringRecord) -> Result<Option<Vec<(Column, usize)>>, String> {
    let headings: Vec<_> = row.iter().map(name::constant).collect();
    let (mut columns, mut twice) = (Vec::new(), None);
    for (column, names) in HEADINGS {
        let places = |name| {
            (0..headings.len())
                .filter(|&i| headings[i].as_deref() == Some(name))
                .collect::<Vec<_>>()
        };
        if let Some(places) = names.iter().copied().map(places).find(|places| !places.is_empty()) {
            columns.push((column, places[0]));
            twice = twice.or(places.get(1).map(|_| names[0].to_lowercase()));
        }
    }
    match (&columns[..], twice) {
        ([(Column::Name, _), (Column::Alg, _), ..], None) => Ok(Some(columns)),
        ([(Column::Name, _), (Column::Alg, _), ..], Some(heading)) => Err(format!(
            "the header has two `{heading}` columns\nhelp: rename the one that is not to be read"
        )),
        _ => Ok(None),
    }
}
