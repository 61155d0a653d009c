//! Where the header is, and what a sample of each column holds.

use crate::{
    Problem, Reader,
    guess::{
        Context,
        heading::{self, Hint, MAX_PREAMBLE},
    },
    look::{self, Look},
    table::{Record, Table},
    words::quoted,
    written,
};
use std::collections::HashSet;

/// How many cells of a column are looked at.
const SAMPLE: usize = 48;

pub struct Column<'t> {
    pub number: usize,
    pub heading: &'t str,
    /// The heading as a constant.
    pub key: String,
    pub hint: Option<Hint>,
    /// Whether its heading, or else each of its cells, is set aside.
    pub is_ignored: bool,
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
        Column { number, heading, key, hint, is_ignored: true, filled: 0, sample: Vec::new() }
    }

    pub fn count(&self, is: impl Fn(Look) -> bool) -> usize {
        self.sample.iter().filter(|&&(_, look)| is(look)).count()
    }

    pub fn is_mostly(&self, is: impl Fn(Look) -> bool) -> bool {
        2 * self.count(is) > self.sample.len()
    }

    /// Whether it is mostly short words, as a column of names is.
    pub fn is_words(&self) -> bool {
        self.is_mostly(|look| look.is_name() && look != Look::Number)
    }

    /// Whether its cells alone say that it holds algs.
    pub fn holds_algs(&self) -> bool {
        let algs = self.count(Look::has_moves);
        algs > 0 && 3 * algs >= self.sample.len() && !self.is_mostly(|look| look == Look::Data)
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
            heading => quoted(heading),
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
    pub fn of(Context { table, reader, .. }: Context<'t>) -> Result<Self, Problem> {
        let index = match reader.header {
            Some(0) => None,
            Some(line) => Some(
                table
                    .rows()
                    .position(|row| row.line == line)
                    .ok_or_else(|| Problem::of_file(format!("has no headings on line {line}")))?,
            ),
            None => plain_header(table, reader).or_else(|| other_header(table, reader)),
        };
        let header = index.map(|index| table.row(index));
        let start = index.map_or(0, |index| index + 1);
        let columns = columns(table, header, start..table.len());
        Ok(Survey { header, is_plain: header.is_some_and(is_plain), start, columns })
    }
}

fn columns<'t>(
    table: Table<'t>,
    header: Option<Record<'t>>,
    rows: std::ops::Range<usize>,
) -> Vec<Column<'t>> {
    fn column<'c, 't>(
        columns: &'c mut Vec<Option<Column<'t>>>,
        number: usize,
        heading: &'t str,
    ) -> &'c mut Column<'t> {
        if columns.len() <= number {
            columns.resize_with(number + 1, || None);
        }
        columns[number].get_or_insert_with(|| Column::new(number, heading))
    }
    let mut columns = Vec::new();
    for cell in header.into_iter().flat_map(Record::all) {
        column(&mut columns, cell.column, cell.text).is_ignored = table.book.is_ignored(cell);
    }
    for row in rows.map(|index| table.row(index)) {
        for cell in row.all() {
            let column = column(&mut columns, cell.column, "");
            if table.book.is_ignored(cell) {
                continue;
            }
            column.is_ignored = false;
            if column.sample.len() == SAMPLE {
                column.filled += 1;
            } else if cell.text != column.heading && !written::is_blank(cell.text) {
                let look = table.look(cell);
                // Section headings say nothing about the column that they stand in.
                if look.has_moves() || column.hint.is_some() || row.cells().nth(1).is_some() {
                    column.filled += 1;
                    column.sample.push((cell.text, look));
                }
            }
        }
    }
    if let Some(Some(tags)) = table.book.tags_column.and_then(|number| columns.get_mut(number)) {
        tags.hint = Some(Hint::Aside);
    }
    columns.into_iter().flatten().collect()
}

fn is_plain(row: Record) -> bool {
    heading::is_plain_header(row.all().map(|cell| cell.text))
}

fn plain_header(table: Table, reader: &Reader) -> Option<usize> {
    let is_header = |row: Record| row.cells().next().is_some() && is_plain(row);
    let index = table.rows().take(MAX_PREAMBLE).position(is_header)?;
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
fn other_header(table: Table, reader: &Reader) -> Option<usize> {
    /// The columns of algs show within so many rows.
    const ROWS: usize = 10 * MAX_PREAMBLE;
    let columns = columns(table, None, 0..table.len().min(ROWS));
    let algs = columns.iter().filter(|column| column.holds_algs()).map(|column| column.number);
    let algs: HashSet<_> = algs.collect();
    let looks_under = |row: Record, wanted: fn(Look) -> bool| {
        row.cells().any(|cell| algs.contains(&cell.column) && wanted(table.look(cell)))
    };
    let top = table.rows().take(MAX_PREAMBLE + 1);
    let first = top.clone().position(|row| looks_under(row, Look::has_moves));

    let score = |row: Record| {
        let hints = row.cells().filter(|cell| heading::hint(cell.text).is_some()).count();
        let is_alone = row.all().nth(1).is_none();
        let is_named = !is_alone && row.cells().any(|cell| is_named_by_option(cell.text, reader));
        let is_header = match first.map(|first| table.row(first)) {
            _ if row.cells().next().is_none() => false,
            _ if row.cells().any(|cell| table.look(cell) == Look::Moves) => false,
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
                    !next.is_empty()
                        && look::are_of_a_series(cell.text, next)
                        && heading::hint(cell.text) == heading::hint(next)
                });
                let heads_algs = row
                    .cells()
                    .any(|cell| algs.contains(&cell.column) && heading::hint(cell.text).is_some());
                heads_algs || !is_case && looks_under(row, |look| look < Look::Move)
            }
        };
        is_header.then_some((is_named, hints, row.cells().count()))
    };
    let above = top.take(first.unwrap_or(MAX_PREAMBLE)).enumerate();
    above.filter_map(|(index, row)| Some((score(row)?, index))).max().map(|(_, index)| index)
}

/// Whether an option picks a column by this heading. A number picks one by its place.
fn is_named_by_option(text: &str, reader: &Reader) -> bool {
    let wanted = reader.picked_columns().map(str::trim);
    wanted.filter(|wanted| wanted.parse::<usize>().is_err()).any(|wanted| {
        let key = heading::key(wanted);
        wanted == text || !key.is_empty() && key == heading::key(text)
    })
}
