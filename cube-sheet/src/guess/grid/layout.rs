//! Where a grid lies in a table: its labels and its cells.

use crate::{
    guess::{
        Context,
        label::{Label, MAX_LEN},
        scheme::Entry,
    },
    look::Look,
    table::{Cell, Record},
    written,
};

/// How many different labels a grid may have: 24 names and 24 letters, and room for mistakes.
const MAX_LABELS: usize = 64;

/// How many rows a grid may have, with those that repeat a label.
const MAX_ROWS: usize = 4_096;

/// How far from the first label of the top the side may stand, in columns.
const SIDE_REACH: usize = 4;

/// How many rows below the top are looked at to find the side.
const SIDE_SAMPLE: usize = 30;

/// A top with this many labels heads no list.
const LONG_TOP: usize = 8;

/// The side of a grid that has only a top.
pub const NO_SIDE: usize = 0;

/// Where a label heads a row and a column.
#[derive(Clone, Copy, Default)]
pub struct Heads<'a> {
    pub side: Option<Cell<'a>>,
    pub top: Option<Cell<'a>>,
}

#[derive(Default)]
pub struct Layout<'a> {
    pub labels: Vec<Label<'a>>,
    /// By label.
    pub heads: Vec<Heads<'a>>,
    /// Its cells that hold something, each with the labels of its row and its column.
    pub entries: Vec<Entry<'a>>,
    pub top_line: usize,
    pub side_column: usize,
    /// Each column of the grid, from the left, with its label.
    columns: Vec<(usize, usize)>,
    /// Its labels and its placeholders.
    pub frame: Vec<Cell<'a>>,
}

pub struct Finder<'a> {
    context: Context<'a>,
    /// By cell of the table, whether an earlier grid has it.
    is_taken: Vec<bool>,
    /// Whether no grid has been found yet.
    is_empty: bool,
}

/// Whether a cell only marks that it has no alg, or that its alg is the inverse of another cell's.
/// `x` is a move, but alone it cycles nothing.
fn is_placeholder(text: &str) -> bool {
    let is_mark = |c| matches!(c, 'x' | 'X' | '×' | '✗' | '✕' | '?' | '_' | '*' | '·' | '•' | '■');
    let is_inverse = ["i", "inv", "inverse"].iter().any(|word| word.eq_ignore_ascii_case(text));
    written::is_blank(text) || is_inverse || text.chars().all(is_mark)
}

impl<'a> Finder<'a> {
    pub fn new(context: Context<'a>) -> Self {
        Finder { context, is_taken: vec![false; context.table.ids().len()], is_empty: true }
    }

    fn place(&self, cell: Cell) -> usize {
        (cell.id - self.context.table.ids().start) as usize
    }

    /// Keeps a grid's cells from every later one.
    pub fn take(&mut self, entries: &[Entry], frame: &[Cell]) {
        for &cell in entries.iter().map(|entry| &entry.cell).chain(frame) {
            let place = self.place(cell);
            self.is_taken[place] = true;
        }
        self.is_empty = false;
    }

    /// The cells of this row that stand in a grid's columns and hold moves, each with the label above
    /// it as both of its own.
    pub fn under(&self, layout: &Layout, row: Record<'a>) -> Vec<Entry<'a>> {
        let cells = self.free(row).filter(|&cell| self.has_moves(cell));
        cells.filter_map(|cell| Some(Entry { cell, labels: [layout.column(cell)?; 2] })).collect()
    }

    /// The cells that no grid has.
    pub fn outside(&self) -> impl Iterator<Item = Cell<'a>> {
        self.context.table.rows().flat_map(|row| self.free(row))
    }

    fn free(&self, row: Record<'a>) -> impl Iterator<Item = Cell<'a>> + Clone {
        row.cells().filter(|&cell| !self.is_taken[self.place(cell)])
    }

    fn label(&self, cell: Cell<'a>) -> Option<Label<'a>> {
        Label::read(cell.text, self.context.reader.size, self.context.lettering)
    }

    fn has_moves(&self, cell: Cell) -> bool {
        self.context.table.look(cell).has_moves()
    }

    /// The grid whose top is this row of the table, if the row has the shape for it.
    pub fn layout(&self, top: usize, may_be_short: bool) -> Option<Layout<'a>> {
        /// The bytes of `UBL (Sch)`.
        const SHORT: usize = 12;
        let table = self.context.table;
        let record = table.row(top);
        if !may_be_short {
            let is_short = |cell: &Cell| {
                cell.text.len() <= SHORT && cell.text.starts_with(char::is_alphabetic)
            };
            let mut short = record.all().filter(is_short);
            if record.len() < 4 || short.nth(3).is_none() || record.has_moves() {
                return None;
            }
        }
        let cells = self.free(record).take(2 * MAX_LABELS);
        // Most rows of a list are ruled out by the length of their cells, or by their algs.
        let is_long = |cell: &Cell| {
            cell.text.len() > MAX_LEN || cell.text.len() > SHORT && cell.text.contains('\'')
        };
        if 2 * cells.clone().filter(is_long).count() > cells.clone().count() {
            return None;
        }
        let labels: Vec<_> = cells.clone().filter_map(|it| Some((it, self.label(it)?))).collect();
        if labels.len() < 2 || 2 * labels.len() < cells.count() {
            return None;
        }
        // `27,R U R' U R U2 R',7` is a row of a list.
        let are_apart = labels.array_windows().all(|[(one, _), (next, _)]| one.id + 1 < next.id);
        if are_apart && record.has_moves() {
            return None;
        }
        let side_column = self.side_column(top, &labels).unwrap_or(NO_SIDE);
        let mut layout = Layout { top_line: record.line, side_column, ..Layout::default() };
        layout.frame.extend(record.get(side_column));
        layout.read_top(labels);
        if layout.columns.len() < 2 {
            return None;
        }
        let rows = match side_column {
            NO_SIDE => self.implied_side(&layout, top + 1),
            _ => self.read_side(&mut layout, top + 1),
        };
        self.add_mistyped_columns(&mut layout, record, &rows);
        for (record, row) in rows {
            for cell in self.free(record) {
                match layout.column(cell) {
                    Some(_) if is_placeholder(cell.text) => layout.frame.push(cell),
                    Some(column) => layout.entries.push(Entry { cell, labels: [row, column] }),
                    // The side itself, or its repeat at the right.
                    None if cell.text == record.text(side_column) && !self.has_moves(cell) => {
                        layout.frame.push(cell);
                    }
                    None => {}
                }
            }
        }
        // A second grid of notes may well have a few moves among them.
        let cells = layout.entries.iter().take(MAX_LABELS.pow(2)).map(|entry| entry.cell);
        let algs = cells.clone().filter(|&cell| self.has_moves(cell)).count();
        (algs > 0 && (self.is_empty || 2 * algs >= cells.count())).then_some(layout)
    }

    /// The column with most of the top's labels, or failing that with most labels.
    fn side_column(&self, top: usize, labels: &[(Cell, Label)]) -> Option<usize> {
        let table = self.context.table;
        let rows = (top + 1..table.len()).take(SIDE_SAMPLE).map(|index| table.row(index));
        let score = |column: usize| {
            let side: Vec<_> =
                rows.clone().filter_map(|row| self.label(row.get(column)?)).collect();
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

    /// The grid's rows, each with its label.
    fn read_side(&self, layout: &mut Layout<'a>, start: usize) -> Vec<(Record<'a>, usize)> {
        let table = self.context.table;
        let mut rows = Vec::new();
        // The label of the row above, unless something else came between.
        let mut above = None;
        let mut is_after_text = false;
        // A repeat of the top is this grid's, unless a second grid starts with it.
        let mut top_again = Vec::new();
        for index in (start..table.len()).take(MAX_ROWS) {
            let record = table.row(index);
            let is_after_gap = is_after_text || table.is_after_blank(index);
            let within = self.free(record).filter(|&cell| layout.column(cell).is_some());
            if layout.is_top_again(record) {
                top_again = within.collect();
                is_after_text |= above.take().is_some();
                continue;
            }
            let has_algs = within.clone().any(|cell| self.has_moves(cell));
            if !has_algs && !rows.is_empty() && self.is_another_top(within) {
                break;
            }
            let side = record.get(layout.side_column);
            let is_within = has_algs && (index == start || above.is_some() && !is_after_gap);
            let label = side.and_then(|cell| {
                self.label(cell).or_else(|| is_within.then(|| Label::mistyped(cell.text)))
            });
            let row = match label {
                Some(label) => {
                    let known = layout.find(&label);
                    let starts_another_table = match known {
                        Some(known) => is_after_gap && layout.heads[known].side.is_some(),
                        None if is_after_text && layout.shared() > 0 => true,
                        None => is_after_gap && !rows.is_empty() && !has_algs,
                    };
                    if starts_another_table && known.is_some() {
                        return rows;
                    }
                    let Some(row) = (!starts_another_table).then(|| layout.add(label)).flatten()
                    else {
                        break;
                    };
                    layout.heads[row].side = layout.heads[row].side.or(side);
                    Some(row)
                }
                // A merged label stands for the rows below it too.
                None => above.filter(|_| is_within),
            };
            rows.extend(row.map(|row| (record, row)));
            is_after_text = row.is_none();
            above = row;
            if row.is_some() {
                layout.frame.append(&mut top_again);
            }
        }
        layout.frame.append(&mut top_again);
        rows
    }

    /// With no side, the rows are for the targets of the top, in the same order.
    fn implied_side(&self, layout: &Layout, start: usize) -> Vec<(Record<'a>, usize)> {
        let table = self.context.table;
        let rows = (start..table.len()).map(|index| table.row(index));
        let label =
            |row: Record<'a>| Some((row, layout.columns.get(row.line - layout.top_line - 1)?.1));
        rows.map_while(label).collect()
    }

    fn is_another_top(&self, cells: impl Iterator<Item = Cell<'a>> + Clone) -> bool {
        let Context { table, reader, lettering } = self.context;
        let is_target = |cell: &Cell| {
            table.look(*cell) != Look::Data
                && !is_placeholder(cell.text)
                && Label::is_target(cell.text, reader.size, lettering)
        };
        let targets = cells.clone().filter(is_target).count();
        targets >= 2 && 2 * targets > cells.count()
    }

    /// A column of algs in or beside the grid is meant to have a label, whatever stands above it.
    fn add_mistyped_columns(
        &self,
        layout: &mut Layout<'a>,
        top: Record<'a>,
        rows: &[(Record<'a>, usize)],
    ) {
        let reach = layout.columns[0].0 - 1..=layout.columns[layout.columns.len() - 1].0 + 1;
        for cell in self.free(top).filter(|cell| reach.contains(&cell.column)).take(2 * MAX_LABELS)
        {
            let mut below =
                rows.iter().take(MAX_LABELS).filter_map(|(row, _)| row.get(cell.column));
            if cell.column != layout.side_column
                && layout.column(cell).is_none()
                && below.any(|cell| self.has_moves(cell))
            {
                layout.add_column(cell, Label::mistyped(cell.text));
                layout.columns.sort_unstable();
            }
        }
    }
}

impl<'a> Layout<'a> {
    /// Whether the top and the side are alike enough to be a grid's, whatever the cells hold.
    pub fn has_matching_labels(&self) -> bool {
        let top = self.heads.iter().filter(|heads| heads.top.is_some()).count();
        let side = self.heads.iter().filter(|heads| heads.side.is_some()).count();
        let shared = self.shared();
        2 * shared > top.min(side) && (2 * shared >= top.max(side) || top >= LONG_TOP)
    }

    pub fn has_side_of_targets(&self, Context { reader, lettering, .. }: Context) -> bool {
        let mut side = self.heads.iter().filter_map(|heads| heads.side);
        side.any(|cell| Label::is_target(cell.text, reader.size, lettering))
    }

    /// How many labels are on both the top and the side.
    fn shared(&self) -> usize {
        self.heads.iter().filter(|heads| heads.top.is_some() && heads.side.is_some()).count()
    }

    fn read_top(&mut self, mut labels: Vec<(Cell<'a>, Label<'a>)>) {
        labels.retain(|(cell, _)| cell.column != self.side_column);
        let right =
            labels.split_off(labels.partition_point(|(cell, _)| cell.column < self.side_column));
        for (cell, label) in if right.len() < labels.len() { labels } else { right } {
            let is_alien = self.labels.first().is_some_and(|first| !first.is_like(&label));
            let is_after_gap = self.columns.last().is_some_and(|last| cell.column > last.0 + 1);
            // After a gap, a label that comes again or is of another sort starts another table.
            if (self.find(&label).is_some() || is_alien) && is_after_gap {
                return;
            }
            self.add_column(cell, label);
        }
    }

    fn add_column(&mut self, cell: Cell<'a>, label: Label<'a>) {
        if let Some(label) = self.add(label) {
            self.heads[label].top.get_or_insert(cell);
            self.columns.push((cell.column, label));
            self.frame.push(cell);
        }
    }

    fn find(&self, label: &Label) -> Option<usize> {
        self.labels.iter().position(|own| own.is(label))
    }

    /// The place of a label, which is added if it is new and there is room.
    fn add(&mut self, label: Label<'a>) -> Option<usize> {
        let known = self.find(&label);
        if known.is_some() || self.labels.len() == MAX_LABELS {
            return known;
        }
        self.labels.push(label);
        self.heads.push(Heads::default());
        Some(self.labels.len() - 1)
    }

    fn is_top_again(&self, record: Record) -> bool {
        let is_same = |&(column, label): &(usize, usize)| {
            self.heads[label].top.is_some_and(|top| top.text == record.text(column))
        };
        self.columns.iter().all(is_same)
    }

    /// The label above this cell.
    fn column(&self, cell: Cell) -> Option<usize> {
        let found = self.columns.binary_search_by_key(&cell.column, |&(column, _)| column);
        found.ok().map(|index| self.columns[index].1)
    }
}
