//! The cells of a file, whatever its format. Only those that hold something are kept.

use crate::look::Look;
use std::{cell::OnceCell, ops::Range};

/// A file's tables. Cells are trimmed, and lines and columns count from 1.
#[derive(Debug, Default)]
pub struct Book {
    /// Where the cells came from, for the [`Reading`](crate::Reading): "comma-separated text".
    pub source: String,
    /// Whether the tables are a workbook's tabs, each with lines of its own.
    pub has_tabs: bool,
    /// What the source has left out, such as hidden tabs.
    pub left_out: Vec<String>,
    /// The column that the file itself says holds tags.
    pub tags_column: Option<usize>,
    parts: Vec<Part>,
    text: String,
    cells: Vec<Stored>,
    rows: Vec<Start>,
    looks: Vec<OnceCell<Look>>,
    ignored: Vec<bool>,
}

/// What a table was made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Text, in which a cell's lines are lines of the file, and a bare separator splits a cell.
    Text,
    /// Cells that the format itself keeps apart.
    Cells,
    /// A tree of JSON's keys and values.
    Keys,
    /// A tree of Markdown's headings, items and lines.
    Headings,
}

#[derive(Debug)]
struct Part {
    title: String,
    form: Form,
    first_row: usize,
}

#[derive(Clone, Copy, Debug)]
struct Stored {
    /// Its text starts where that of the cell before ends.
    end: u32,
    line: u32,
    column: u32,
}

#[derive(Clone, Copy, Debug)]
struct Start {
    line: u32,
    cell: u32,
    extent: u32,
}

/// A cell, and where it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell<'a> {
    /// Its place among all the cells of the book.
    pub id: u32,
    pub text: &'a str,
    pub line: usize,
    pub column: usize,
    /// Whether a line break in it is one in the file too.
    pub spans_lines: bool,
}

/// Rows of cells. In a tree each row is one node, which comes before its children.
#[derive(Clone, Copy)]
pub struct Table<'a> {
    pub book: &'a Book,
    /// Its place in the book.
    pub number: usize,
    /// The name of its tab, or the heading above it.
    pub title: &'a str,
    pub form: Form,
    first_row: usize,
    len: usize,
}

/// A row that holds something.
#[derive(Clone, Copy)]
pub struct Record<'a> {
    /// The line on which it starts.
    pub line: usize,
    /// In text, how many cells it has, empty ones included. In a tree, its depth.
    pub extent: usize,
    book: &'a Book,
    spans_lines: bool,
    first: u32,
    end: u32,
}

impl Book {
    /// Starts a table, which the next cells belong to.
    pub fn open(&mut self, title: &str, form: Form) {
        self.parts.push(Part { title: title.into(), form, first_row: self.rows.len() });
    }

    /// Adds a cell, unless it is blank. Cells must come row by row, from left to right.
    pub fn push(&mut self, line: usize, column: usize, text: &str) {
        self.push_at(line, line, column, text);
    }

    /// Adds a cell that starts on `line`, to the row that starts on `row_line`.
    pub fn push_at(&mut self, row_line: usize, line: usize, column: usize, text: &str) {
        let text = text.trim();
        if text.is_empty() {
            return;
        }
        if self.last_row(row_line).is_none() {
            self.start_row(row_line, 0);
        }
        self.store(line, column, text);
    }

    /// Notes how many cells the row on this line was written with.
    pub fn end_row(&mut self, line: usize, width: usize) {
        if let Some(row) = self.last_row(line) {
            row.extent = width as u32;
        }
    }

    /// Adds a node of a tree. One with no text holds its children together.
    pub fn push_node(&mut self, depth: usize, line: usize, column: usize, text: &str) {
        self.start_row(line, depth);
        self.store(line, column, text.trim());
    }

    fn last_row(&mut self, line: usize) -> Option<&mut Start> {
        let first = self.parts.last()?.first_row;
        self.rows[first..].last_mut().filter(|row| row.line as usize == line)
    }

    fn start_row(&mut self, line: usize, extent: usize) {
        let cell = self.cells.len() as u32;
        self.rows.push(Start { line: line as u32, cell, extent: extent as u32 });
    }

    fn store(&mut self, line: usize, column: usize, text: &str) {
        self.text.push_str(text);
        let end = self.text.len() as u32;
        self.cells.push(Stored { end, line: line as u32, column: column as u32 });
        self.looks.push(OnceCell::new());
        self.ignored.push(false);
    }

    /// How many cells it has.
    pub fn len(&self) -> usize {
        self.cells.len()
    }

    /// The text of all its cells.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn table(&self, number: usize) -> Table<'_> {
        let Part { ref title, form, first_row } = self.parts[number];
        let end = self.parts.get(number + 1).map_or(self.rows.len(), |next| next.first_row);
        Table { book: self, number, title, form, first_row, len: end - first_row }
    }

    pub fn tables(&self) -> impl ExactSizeIterator<Item = Table<'_>> {
        (0..self.parts.len()).map(|number| self.table(number))
    }

    /// What a cell looks like. Most are never asked, since they are parsed where they lie.
    pub fn look(&self, cell: Cell) -> Look {
        *self.looks[cell.id as usize].get_or_init(|| Look::of(cell.text))
    }

    /// Whether the user has set the cell aside.
    pub fn is_ignored(&self, cell: Cell) -> bool {
        self.ignored[cell.id as usize]
    }

    pub fn ignore(&mut self, id: u32) {
        self.ignored[id as usize] = true;
    }

    fn cell(&self, id: u32, spans_lines: bool) -> Cell<'_> {
        let Stored { end, line, column } = self.cells[id as usize];
        let start = if id == 0 { 0 } else { self.cells[id as usize - 1].end };
        let text = &self.text[start as usize..end as usize];
        Cell { id, text, line: line as usize, column: column as usize, spans_lines }
    }

    fn first_cell(&self, row: usize) -> u32 {
        self.rows.get(row).map_or(self.cells.len() as u32, |row| row.cell)
    }
}

impl<'a> Table<'a> {
    /// How many rows hold something.
    pub fn len(self) -> usize {
        self.len
    }

    /// One of the rows that hold something, from 0.
    pub fn row(self, index: usize) -> Record<'a> {
        let Start { line, cell, extent } = self.book.rows[self.first_row + index];
        Record {
            line: line as usize,
            extent: extent as usize,
            book: self.book,
            spans_lines: self.form == Form::Text,
            first: cell,
            end: self.book.first_cell(self.first_row + index + 1),
        }
    }

    /// The rows that hold something.
    pub fn rows(self) -> impl DoubleEndedIterator<Item = Record<'a>> + Clone {
        (0..self.len).map(move |index| self.row(index))
    }

    pub fn ids(self) -> Range<u32> {
        self.book.first_cell(self.first_row)..self.book.first_cell(self.first_row + self.len)
    }

    pub fn cell(self, id: u32) -> Cell<'a> {
        self.book.cell(id, self.form == Form::Text)
    }

    /// Its cells, but for those that are ignored.
    pub fn cells(self) -> impl Iterator<Item = Cell<'a>> + Clone {
        self.ids().filter(move |&id| !self.book.ignored[id as usize]).map(move |id| self.cell(id))
    }

    pub fn look(self, cell: Cell) -> Look {
        self.book.look(cell)
    }

    pub fn is_tree(self) -> bool {
        matches!(self.form, Form::Keys | Form::Headings)
    }

    /// Whether an empty line stands above this row.
    pub fn is_after_blank(self, index: usize) -> bool {
        let Some(above) = index.checked_sub(1).map(|above| self.row(above)) else { return false };
        let spanning = above.all().filter(|cell| cell.spans_lines);
        let ends = spanning.map(|cell| cell.line + cell.text.matches('\n').count());
        self.row(index).line > ends.max().unwrap_or(above.line) + 1
    }
}

impl<'a> Record<'a> {
    /// How many of its cells hold something.
    pub fn len(self) -> usize {
        (self.end - self.first) as usize
    }

    /// Its cells that hold something, from left to right, ignored ones too.
    pub fn all(self) -> impl Iterator<Item = Cell<'a>> + Clone {
        (self.first..self.end).map(move |id| self.book.cell(id, self.spans_lines))
    }

    /// The same, but for those that are ignored.
    pub fn cells(self) -> impl Iterator<Item = Cell<'a>> + Clone {
        self.all().filter(move |&cell| !self.book.is_ignored(cell))
    }

    /// Its cell in this column, ignored or not.
    pub fn find(self, column: usize) -> Option<Cell<'a>> {
        let cells = &self.book.cells[self.first as usize..self.end as usize];
        let index = cells.binary_search_by_key(&column, |cell| cell.column as usize).ok()?;
        Some(self.book.cell(self.first + index as u32, self.spans_lines))
    }

    /// Its cell in this column, unless that is empty or ignored.
    pub fn get(self, column: usize) -> Option<Cell<'a>> {
        self.find(column).filter(|&cell| !self.book.is_ignored(cell))
    }

    /// The text in this column, which may be empty.
    pub fn text(self, column: usize) -> &'a str {
        self.get(column).map_or("", |cell| cell.text)
    }

    /// Whether one of its cells holds moves.
    pub fn has_moves(self) -> bool {
        self.cells().any(|cell| self.book.look(cell).has_moves())
    }
}
