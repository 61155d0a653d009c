//! The cells of a file, whatever its format. Only those that hold something are kept.

/// Trimmed cells, in rows. Lines and columns count from 1.
#[derive(Debug, Default)]
pub struct Table {
    /// Where the cells came from, for the [`Reading`](crate::Reading): "comma-separated text".
    pub source: String,
    /// Whether this was text, in which a cell's lines are lines of the file and an unquoted
    /// separator splits a cell.
    pub is_text: bool,
    text: String,
    cells: Vec<Stored>,
    rows: Vec<Start>,
}

#[derive(Clone, Copy, Debug)]
struct Stored {
    start: u32,
    end: u32,
    line: u32,
    column: u32,
}

#[derive(Clone, Copy, Debug)]
struct Start {
    line: u32,
    cell: u32,
    width: u32,
}

/// A cell, and where it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell<'a> {
    pub text: &'a str,
    pub line: usize,
    pub column: usize,
    /// Whether a line break in it is one in the file too.
    pub spans_lines: bool,
}

/// A row that holds something.
#[derive(Clone, Copy)]
pub struct Record<'a> {
    /// The line on which it starts.
    pub line: usize,
    /// In text, how many cells it has, empty ones included. Otherwise 0.
    pub width: usize,
    table: &'a Table,
    cells: &'a [Stored],
}

impl Table {
    /// An empty table, for a workbook's cells.
    pub fn new(source: String) -> Table {
        Table { source, ..Table::default() }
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
        if self.rows.last().is_none_or(|row| row.line as usize != row_line) {
            self.rows.push(Start {
                line: row_line as u32,
                cell: self.cells.len() as u32,
                width: 0,
            });
        }
        let start = self.text.len() as u32;
        self.text.push_str(text);
        let end = self.text.len() as u32;
        self.cells.push(Stored { start, end, line: line as u32, column: column as u32 });
    }

    /// Notes how many cells the row on this line was written with.
    pub fn end_row(&mut self, line: usize, width: usize) {
        if let Some(row) = self.rows.last_mut().filter(|row| row.line as usize == line) {
            row.width = width as u32;
        }
    }

    /// How many rows hold something.
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// One of the rows that hold something, from 0.
    pub fn row(&self, index: usize) -> Record<'_> {
        let Start { line, cell, width } = self.rows[index];
        let end = self.rows.get(index + 1).map_or(self.cells.len(), |next| next.cell as usize);
        Record {
            line: line as usize,
            width: width as usize,
            table: self,
            cells: &self.cells[cell as usize..end],
        }
    }

    /// The rows that hold something.
    pub fn rows(&self) -> impl Iterator<Item = Record<'_>> + Clone {
        (0..self.len()).map(|index| self.row(index))
    }
}

impl<'a> Record<'a> {
    /// Its cells that hold something, from left to right.
    pub fn cells(self) -> impl Iterator<Item = Cell<'a>> + Clone {
        self.cells.iter().map(move |stored| self.view(stored))
    }

    /// Its cell in this column, unless that is empty.
    pub fn get(self, column: usize) -> Option<Cell<'a>> {
        let index = self.cells.binary_search_by_key(&(column as u32), |cell| cell.column).ok()?;
        Some(self.view(&self.cells[index]))
    }

    /// The text in this column, which may be empty.
    pub fn text(self, column: usize) -> &'a str {
        self.get(column).map_or("", |cell| cell.text)
    }

    fn view(self, stored: &Stored) -> Cell<'a> {
        Cell {
            text: &self.table.text[stored.start as usize..stored.end as usize],
            line: stored.line as usize,
            column: stored.column as usize,
            spans_lines: self.table.is_text,
        }
    }
}
