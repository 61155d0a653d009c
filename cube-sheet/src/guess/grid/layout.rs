//! Where a grid lies in a table: its headers, its cells, and what stands around it.

use super::label::Label;
use crate::{
    Lettering, Reader,
    table::{Cell, Record, Table},
};

/// How many different labels a grid may have: 24 names and 24 letters, and room for mistakes.
const MAX_LABELS: usize = 64;

/// How far from the first label of the top the side may stand, in columns.
const SIDE_REACH: usize = 4;

/// How many rows below the top are looked at to find the side.
const SIDE_SAMPLE: usize = 30;

/// A top with this many labels heads no list.
const LONG_TOP: usize = 8;

/// A target, and where it heads a column and a row.
pub(super) struct Header<'a> {
    pub label: Label<'a>,
    pub top: Option<Cell<'a>>,
    pub side: Option<Cell<'a>>,
}

/// A cell of the grid that holds something, with the places of its two [headers](Layout::headers).
#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub cell: Cell<'a>,
    pub row: usize,
    pub column: usize,
}

pub(super) struct Layout<'a> {
    pub headers: Vec<Header<'a>>,
    pub entries: Vec<Entry<'a>>,
    /// The line of the top, and the column of the side.
    pub top_line: usize,
    pub side_column: usize,
    /// Titles, notes and further tables.
    pub outside: Vec<Cell<'a>>,
    /// Each column of the grid, from the left, with its header.
    columns: Vec<(usize, usize)>,
}

/// What it takes to tell a label from an alg or a note.
#[derive(Clone, Copy)]
pub(super) struct Finder<'a> {
    pub table: &'a Table,
    pub reader: &'a Reader<'a>,
    pub lettering: &'a Lettering,
}

impl<'a> Finder<'a> {
    /// The grid whose top is this row of the table, if the row has the shape for it.
    pub fn layout(self, top: usize) -> Option<Layout<'a>> {
        let record = self.table.row(top);
        let mut labels: Vec<_> = record
            .cells()
            .take(2 * MAX_LABELS)
            .filter_map(|cell| Some((cell, self.label(cell)?)))
            .collect();
        if labels.len() < 2 || 2 * labels.len() < record.cells().take(2 * MAX_LABELS).count() {
            return None;
        }
        let mut layout = Layout {
            headers: Vec::new(),
            entries: Vec::new(),
            top_line: record.line,
            side_column: self.side_column(top, &labels)?,
            outside: self.table.rows().take(top).flat_map(Record::cells).collect(),
            columns: Vec::new(),
        };
        if let Some(cell) = self.mistyped_end(top, layout.side_column, &labels) {
            labels.push((cell, Label::mistyped(cell.text)));
            labels.sort_by_key(|(cell, _)| cell.column);
        }
        layout.read_top(record, labels);
        if layout.columns.len() < 2 {
            return None;
        }
        let beside = record.cells().filter(|cell| cell.column != layout.side_column);
        let beside: Vec<_> = beside.filter(|cell| layout.column(cell).is_none()).collect();
        layout.outside.extend(beside);
        let end = self.read_rows(&mut layout, top + 1);
        layout.outside.extend(self.table.rows().skip(end).flat_map(Record::cells));
        Some(layout).filter(|layout| !layout.entries.is_empty())
    }

    fn label(self, cell: Cell<'a>) -> Option<Label<'a>> {
        Label::read(cell.text, self.reader.size, self.lettering)
    }

    /// The column with most of the top's labels, or failing that with most labels.
    fn side_column(self, top: usize, labels: &[(Cell, Label)]) -> Option<usize> {
        let score = |column: usize| {
            let rows = self.table.rows().skip(top + 1).take(SIDE_SAMPLE);
            let side: Vec<_> = rows.filter_map(|row| self.label(row.get(column)?)).collect();
            let shared = labels.iter().filter(|(_, top)| side.iter().any(|label| label.is(top)));
            (shared.count(), side.len())
        };
        // The first label may be the buffer's name, in the corner or to the left of it.
        let before =
            |(cell, _): &(Cell, Label)| cell.column.saturating_sub(SIDE_REACH)..cell.column;
        let left = before(&labels[0]).chain([labels[0].0.column]).chain(before(&labels[1]));
        // A sheet that runs from right to left has its side after the last.
        let last = labels[labels.len() - 1].0.column;
        let columns = left.chain([last, last + 1]).rev();
        let (best, column) = columns.map(|column| (score(column), column)).max_by_key(|it| it.0)?;
        (best.1 > 0).then_some(column)
    }

    /// The cell at an end of the top that is meant as a label: it heads algs, and the side has a
    /// target that the top lacks.
    fn mistyped_end(self, top: usize, side: usize, labels: &[(Cell, Label)]) -> Option<Cell<'a>> {
        let rows = self.table.rows().skip(top + 1).take(SIDE_SAMPLE);
        let rows: Vec<_> =
            rows.filter_map(|row| Some((row, self.label(row.get(side)?)?))).collect();
        let is_lacking = rows.iter().any(|(_, label)| !labels.iter().any(|top| top.1.is(label)));
        let columns = labels.iter().map(|(cell, _)| cell.column).filter(|&column| column != side);
        let ends = [columns.clone().min()? - 1, columns.max()? + 1];
        let heads_algs = |column: usize| {
            let cells = rows.iter().filter_map(|(row, _)| row.get(column));
            2 * cells.filter(|&cell| self.is_alg(cell)).count() > rows.len()
        };
        let mut ends = ends.into_iter().filter(|&column| is_lacking && column != side);
        self.table.row(top).get(ends.find(|&column| heads_algs(column))?)
    }

    /// Reads the grid's rows, and gives the index of the first row of the table after them.
    fn read_rows(self, layout: &mut Layout<'a>, start: usize) -> usize {
        // The header of the row above, unless something else came between.
        let mut above = None;
        let mut is_after_text = false;
        for index in start..self.table.len() {
            let record = self.table.row(index);
            let is_after_gap = is_after_text || self.is_after_blank(index);
            let side = record.get(layout.side_column);
            if self.is_top_again(layout, record) {
                is_after_text = above.is_some();
                above = None;
                continue;
            }
            let is_within = index == start || above.is_some() && !is_after_gap;
            let label = side.and_then(|cell| {
                let is_mistyped = || {
                    is_within
                        && self.holds_algs(layout, record)
                        && (self.is_before_new_row(layout, index) || layout.may_end_with(record))
                };
                self.label(cell).or_else(|| is_mistyped().then(|| Label::mistyped(cell.text)))
            });
            let row = match label {
                Some(label) => {
                    let known = layout.headers.iter().find(|header| header.label.is(&label));
                    let starts_another_table = match known {
                        Some(header) => is_after_gap && header.side.is_some(),
                        None => {
                            is_after_gap
                                && !layout.entries.is_empty()
                                && !self.holds_algs(layout, record)
                        }
                    };
                    let is_foreign = known.is_none() && is_after_text && layout.shared() > 0;
                    if starts_another_table || is_foreign {
                        return index;
                    }
                    let Some(row) = layout.header(label) else { return index };
                    layout.headers[row].side = layout.headers[row].side.or(side);
                    Some(row)
                }
                // A merged label stands for the rows below it too.
                None if side.is_none() && !is_after_gap && self.holds_algs(layout, record) => above,
                None => None,
            };
            match row {
                Some(row) => self.read_row(layout, record, row),
                None => layout.outside.extend(record.cells()),
            }
            is_after_text = row.is_none();
            above = row;
        }
        self.table.len()
    }

    fn read_row(self, layout: &mut Layout<'a>, record: Record<'a>, row: usize) {
        let label = record.text(layout.side_column);
        for cell in record.cells() {
            match layout.column(&cell) {
                Some(column) => layout.entries.push(Entry { cell, row, column }),
                // The side itself, or its repeat at the right.
                None if cell.text == label => {}
                None => layout.outside.push(cell),
            }
        }
    }

    /// Whether the next row is for a target of the top that has had no row yet.
    fn is_before_new_row(self, layout: &Layout, index: usize) -> bool {
        let next = (index + 1 < self.table.len()).then(|| self.table.row(index + 1));
        let label = next.and_then(|record| self.label(record.get(layout.side_column)?));
        let mut waiting = layout.headers.iter().filter(|header| header.side.is_none());
        label.is_some_and(|label| waiting.any(|header| header.label.is(&label)))
    }

    fn is_after_blank(self, index: usize) -> bool {
        let above = self.table.row(index - 1);
        let spanning = above.cells().filter(|cell| cell.spans_lines);
        let ends = spanning.map(|cell| cell.line + cell.text.matches('\n').count());
        let end = ends.max().unwrap_or(above.line);
        self.table.row(index).line > end + 1
    }

    fn is_top_again(self, layout: &Layout, record: Record) -> bool {
        let is_same = |&(column, header): &(usize, usize)| {
            layout.headers[header].top.is_some_and(|top| top.text == record.text(column))
        };
        layout.columns.iter().all(is_same)
    }

    /// Whether the row has cells in the grid's columns, and most of them are algs.
    fn holds_algs(self, layout: &Layout, record: Record<'a>) -> bool {
        let cells = record.cells().filter(|cell| layout.column(cell).is_some());
        2 * cells.clone().filter(|&cell| self.is_alg(cell)).count() > cells.count()
    }

    fn is_alg(self, cell: Cell<'a>) -> bool {
        let Reader { notation, size, .. } = self.reader;
        self.label(cell).is_none() && notation.count(*size, cell.text).is_ok_and(|n| n > 0)
    }
}

impl<'a> Layout<'a> {
    /// Whether the top and the side are alike enough to be a grid's, whatever the cells hold.
    pub fn has_matching_headers(&self) -> bool {
        let top = self.headers.iter().filter(|header| header.top.is_some()).count();
        let side = self.headers.iter().filter(|header| header.side.is_some()).count();
        let shared = self.shared();
        2 * shared > top.min(side) && (2 * shared >= top.max(side) || top >= LONG_TOP)
    }

    /// Whether a row fills most columns while just one target of the top has had no row.
    fn may_end_with(&self, record: Record) -> bool {
        let waiting = self.headers.iter().filter(|header| header.side.is_none()).count();
        let filled = record.cells().filter(|cell| self.column(cell).is_some()).count();
        waiting == 1 && 2 * filled > self.columns.len()
    }

    /// How many labels are on both the top and the side.
    fn shared(&self) -> usize {
        self.headers.iter().filter(|header| header.top.is_some() && header.side.is_some()).count()
    }

    fn read_top(&mut self, record: Record<'a>, mut labels: Vec<(Cell<'a>, Label<'a>)>) {
        // One cell between two labels is meant as a label. Many head columns of something else.
        let holes = labels
            .array_windows()
            .filter(|[(left, _), (right, _)]| left.column + 2 == right.column);
        let holes: Vec<_> =
            holes.filter_map(|[(left, _), _]| record.get(left.column + 1)).collect();
        if let [cell] = holes[..] {
            labels.push((cell, Label::mistyped(cell.text)));
            labels.sort_by_key(|(cell, _)| cell.column);
        }
        labels.retain(|(cell, _)| cell.column != self.side_column);
        let right =
            labels.split_off(labels.partition_point(|(cell, _)| cell.column < self.side_column));
        for (cell, label) in if right.len() < labels.len() { labels } else { right } {
            let is_repeat = self.headers.iter().any(|header| header.label.is(&label));
            let is_alien = self.headers.first().is_some_and(|first| !first.label.is_like(&label));
            let is_after_gap = self.columns.last().is_some_and(|last| cell.column > last.0 + 1);
            // After a gap, a label that comes again or is of another sort starts another table.
            if (is_repeat || is_alien) && is_after_gap {
                return;
            }
            let Some(header) = self.header(label) else { return };
            self.headers[header].top.get_or_insert(cell);
            self.columns.push((cell.column, header));
        }
    }

    /// The place of this label's header, which is added if it is new and there is room.
    fn header(&mut self, label: Label<'a>) -> Option<usize> {
        let known = self.headers.iter().position(|header| header.label.is(&label));
        if known.is_some() || self.headers.len() == MAX_LABELS {
            return known;
        }
        self.headers.push(Header { label, top: None, side: None });
        Some(self.headers.len() - 1)
    }

    /// The header above this cell.
    fn column(&self, cell: &Cell) -> Option<usize> {
        let found = self.columns.binary_search_by_key(&cell.column, |&(column, _)| column);
        found.ok().map(|index| self.columns[index].1)
    }
}
