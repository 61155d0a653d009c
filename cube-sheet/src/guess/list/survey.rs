//! Where the header is, and what a sample of each column holds.

use super::heading::{self, Hint, MAX_PREAMBLE};
use crate::{
    Reader, ledger,
    look::{self, Look},
    table::{Record, Table},
};
use cube_core::text::printable;
use std::collections::{BTreeMap, HashSet};

/// How many cells of a column are looked at.
const SAMPLE: usize = 48;

pub struct Column<'t> {
    pub number: usize,
    pub heading: &'t str,
    /// The heading as a constant.
    pub key: String,
    pub hint: Option<Hint>,
    /// How many of its cells hold something.
    pub filled: usize,
    pub sample: Vec<(&'t str, Look)>,
}

impl<'t> Column<'t> {
    fn new(number: usize, heading: &'t str) -> Self {
        let (key, hint) = match heading {
            "" => (String::new(), None),
            _ => (heading::key(heading), heading::hint(heading)),
        };
        Column { number, heading, key, hint, filled: 0, sample: Vec::new() }
    }

    pub fn count(&self, looks: &[Look]) -> usize {
        self.sample.iter().filter(|(_, look)| looks.contains(look)).count()
    }

    pub fn is_mostly(&self, looks: &[Look]) -> bool {
        2 * self.count(looks) > self.sample.len()
    }

    /// Whether its cells alone say that it holds algs.
    pub fn holds_algs(&self) -> bool {
        let algs = self.count(&[Look::Alg]);
        algs > 0 && 3 * algs >= self.sample.len() && !self.is_mostly(&[Look::Data])
    }

    /// How many of the sampled cells differ.
    pub fn distinct(&self) -> usize {
        self.sample.iter().map(|&(text, _)| text).collect::<HashSet<_>>().len()
    }

    /// What picks it in an option: its heading, or else its number.
    pub fn label(&self) -> String {
        if self.heading.is_empty() { self.number.to_string() } else { self.heading.to_owned() }
    }

    /// How a message names it.
    pub fn shown(&self) -> String {
        match self.heading {
            "" => format!("column {}", self.number),
            heading => format!("`{}`", printable(heading)),
        }
    }
}

pub struct Survey<'t> {
    pub header: Option<Record<'t>>,
    /// Whether the header has `name` and `alg`, so that the headings alone say what is read.
    pub is_plain: bool,
    /// The index of the first row below the header.
    pub start: usize,
    pub columns: Vec<Column<'t>>,
}

impl<'t> Survey<'t> {
    pub fn of(table: &'t Table, reader: &Reader) -> Self {
        let plain = plain_header(table, reader);
        let index = plain.or_else(|| other_header(table, reader));
        let header = index.map(|index| table.row(index));
        let start = index.map_or(0, |index| index + 1);
        let columns = columns(table, header, start, reader);
        Survey { header, is_plain: plain.is_some(), start, columns }
    }
}

fn columns<'t>(
    table: &'t Table,
    header: Option<Record<'t>>,
    start: usize,
    reader: &Reader,
) -> Vec<Column<'t>> {
    let headings = header.into_iter().flat_map(Record::cells);
    let mut columns: BTreeMap<_, _> =
        headings.map(|cell| (cell.column, Column::new(cell.column, cell.text))).collect();
    for row in table.rows().skip(start) {
        let is_alone = row.cells().nth(1).is_none();
        for cell in row.cells() {
            let column = columns.entry(cell.column).or_insert_with(|| Column::new(cell.column, ""));
            if column.sample.len() == SAMPLE {
                column.filled += 1;
            } else if cell.text != column.heading && !ledger::is_blank(cell.text) {
                let look = Look::of(cell.text, reader);
                // Section headings say nothing about the column that they stand in.
                if !is_alone || look == Look::Alg || column.hint.is_some() {
                    column.filled += 1;
                    column.sample.push((cell.text, look));
                }
            }
        }
    }
    columns.into_values().collect()
}

fn plain_header(table: &Table, reader: &Reader) -> Option<usize> {
    let is_plain = |row: Record| heading::is_plain_header(row.cells().map(|cell| cell.text));
    let index = table.rows().take(MAX_PREAMBLE).position(is_plain)?;
    // Under another header, it heads a later section of the same list.
    let is_earlier_header = |row: Record| {
        row.cells().nth(1).is_some()
            && row.cells().any(|cell| heading::hint(cell.text) == Some(Hint::Alg))
    };
    let other = (index > 1).then(|| other_header(table, reader)).flatten();
    other
        .is_none_or(|other| other >= index || !is_earlier_header(table.row(other)))
        .then_some(index)
}

/// Of the rows above the first alg, the one that reads most like headings.
fn other_header(table: &Table, reader: &Reader) -> Option<usize> {
    let columns = columns(table, None, 0, reader);
    let algs = columns.iter().filter(|column| column.holds_algs()).map(|column| column.number);
    let algs: HashSet<_> = algs.collect();
    let looks_under = |row: Record, wanted: fn(Look) -> bool| {
        row.cells().any(|cell| algs.contains(&cell.column) && wanted(Look::of(cell.text, reader)))
    };
    let top = table.rows().take(MAX_PREAMBLE + 1);
    let first = top.clone().position(|row| looks_under(row, |look| look == Look::Alg));

    let score = |row: Record| {
        let hints = row.cells().filter(|cell| heading::hint(cell.text).is_some()).count();
        let is_alone = row.cells().nth(1).is_none();
        let is_named = !is_alone && row.cells().any(|cell| is_named_by_option(cell.text, reader));
        let is_header = match first.map(|first| table.row(first)) {
            _ if is_named => true,
            _ if is_alone => {
                columns.len() == 1
                    && row.cells().all(|cell| heading::hint(cell.text) == Some(Hint::Alg))
            }
            None => row.cells().any(|cell| heading::hint(cell.text) == Some(Hint::Alg)),
            Some(below) => {
                let is_case = row.cells().take(1).any(|cell| {
                    // `Id` is as short as the `a` below it, and is a heading all the same.
                    let next = below.text(cell.column);
                    look::are_of_a_series(cell.text, next)
                        && heading::hint(cell.text) == heading::hint(next)
                });
                let heads_algs = row
                    .cells()
                    .any(|cell| algs.contains(&cell.column) && heading::hint(cell.text).is_some());
                heads_algs || !is_case && looks_under(row, |look| !look.is_moves())
            }
        };
        is_header.then_some((is_named, hints, row.cells().count()))
    };
    let above = top.take(first.unwrap_or(MAX_PREAMBLE)).enumerate();
    above.filter_map(|(index, row)| Some((score(row)?, index))).max().map(|(_, index)| index)
}

/// Whether an option picks a column by this heading. A number picks one by its place.
fn is_named_by_option(text: &str, reader: &Reader) -> bool {
    let algs = reader.alg_column.into_iter().flat_map(|list| list.split(','));
    let wanted = algs.chain(reader.name_column).map(str::trim);
    wanted.filter(|wanted| wanted.parse::<usize>().is_err()).any(|wanted| {
        let key = heading::key(wanted);
        wanted == text || !key.is_empty() && key == heading::key(text)
    })
}
