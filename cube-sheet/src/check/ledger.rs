//! The check's records: which cells it has read, its counts and its problems.

use crate::{
    Counts, MAX_TOTAL_MOVES, Problem, ProblemKind, Reader, Reading, Row, Sheet, SheetError,
    look::NO_VALUE,
    table::{Book, Cell, Table},
    words::quoted,
    written,
};
use cube_core::{
    DynAlg, Notation,
    text::{caret, printable},
};
use std::sync::Arc;

/// How many problems are kept. The rest are counted.
const MAX_PROBLEMS: usize = 10_000;

pub struct Ledger<'a> {
    pub reader: &'a Reader<'a>,
    pub counts: Counts,
    /// By cell, whether it has been parsed, or named in a problem.
    is_read: Vec<bool>,
    tab: Option<Arc<(usize, String)>>,
    problems: Vec<Problem>,
    left_out: usize,
    moves: usize,
}

/// Refuses a cell with an error value, or bytes that were not text. They matter only in a cell that
/// is used: a column of pictures is often full of errors.
pub fn check_value(cell: Cell) -> Result<(), Problem> {
    let reason = if cell.text == NO_VALUE {
        "the cell has a formula with no stored value\n\
         help: open the file in a spreadsheet and save it, which stores the values"
            .into()
    } else if !cell.spans_lines && written::is_error_value(cell.text) {
        let help = "help: mend its formula, or type its text";
        format!("the cell holds the error value {}\n{help}", quoted(cell.text))
    } else if let Some(at) = cell.text.find(char::REPLACEMENT_CHARACTER) {
        let caret = caret(cell.text, at, at + char::REPLACEMENT_CHARACTER.len_utf8());
        format!("the file is not in UTF-8{caret}\nhelp: save it as \"CSV UTF-8\"")
    } else {
        return Ok(());
    };
    Err(Problem::at(ProblemKind::File, cell, reason))
}

impl<'a> Ledger<'a> {
    pub fn new(book: &Book, reader: &'a Reader<'a>) -> Self {
        Ledger {
            reader,
            counts: Counts::default(),
            is_read: vec![false; book.len()],
            tab: None,
            problems: Vec::new(),
            left_out: 0,
            moves: 0,
        }
    }

    /// Says which table the next problems are in.
    pub fn enter(&mut self, table: Option<Table>) {
        let tab = table.filter(|table| table.book.has_tabs);
        self.tab = tab.map(|table| Arc::new((table.number, printable(table.title).to_string())));
    }

    /// Parses one alg, and counts its moves against the limit.
    pub fn parse(&mut self, cell: Cell, notation: Notation) -> Result<DynAlg, Problem> {
        self.mark(cell.id);
        // Text that is no alg takes work too.
        let alg = check_value(cell).and_then(|()| {
            let text = written::notation(cell.text);
            if text.is_empty() {
                return Err(Problem::at(ProblemKind::Alg, cell, "the cell has only a comment"));
            }
            let alg = notation.parse_dyn(self.reader.size, &text);
            alg.map_err(|error| Problem::at(ProblemKind::Alg, cell, error))
        });
        let was_full = self.is_full();
        self.moves += alg.as_ref().map_or(0, DynAlg::len).max(1);
        if self.is_full() && !was_full {
            let reason = format!("the sheet has more than the limit of {MAX_TOTAL_MOVES} moves");
            self.problems.push(Problem::at(ProblemKind::File, cell, reason));
        }
        alg
    }

    /// Whether the limit on moves is passed. That has been reported, and the caller must stop.
    pub fn is_full(&self) -> bool {
        self.moves > MAX_TOTAL_MOVES
    }

    pub fn mark(&mut self, cell: u32) {
        self.is_read[cell as usize] = true;
    }

    pub fn is_read(&self, cell: u32) -> bool {
        self.is_read[cell as usize]
    }

    /// Counts a cell that a problem names as one bad alg.
    pub fn refuse(&mut self, cell: u32) {
        self.mark(cell);
        self.counts.algs += 1;
        self.counts.bad += 1;
    }

    pub fn report(&mut self, mut problem: Problem) {
        if self.problems.len() >= MAX_PROBLEMS {
            self.left_out += 1;
        } else {
            problem.tab = self.tab.clone();
            self.problems.push(problem);
        }
    }

    /// The sheet, or its problems by tab and line, with those of the whole file last.
    pub fn finish(
        self,
        rows: Vec<Row>,
        reading: Reading,
        ignored: Vec<String>,
    ) -> Result<Sheet, SheetError> {
        let Ledger { counts, mut problems, left_out, .. } = self;
        let sound = Sheet { rows, ignored, reading: Box::new(reading), counts };
        problems.sort_by_key(|problem| {
            let tab = problem.tab.as_deref().map_or(usize::MAX, |&(number, _)| number);
            (tab, problem.line().unwrap_or(usize::MAX))
        });
        if left_out > 0 {
            problems.push(Problem::of_file(format!("has {left_out} more problems")));
        }
        if problems.is_empty() { Ok(sound) } else { Err(SheetError { problems, sound }) }
    }
}
