//! What every shape of sheet does alike: it parses cells, and gathers rows, problems and counts.

use crate::{
    Counts, MAX_TOTAL_MOVES, Problem, ProblemKind, Reader, Reading, Row, Sheet, SheetError,
    Variant, table::Cell,
};
use cube_core::{DynAlg, Notation, text::caret};

/// A sheet in the making.
pub struct Ledger<'a> {
    reader: &'a Reader<'a>,
    /// The sound rows.
    pub rows: Vec<Row>,
    /// [`variants`](Ledger::variants) counts the algs and [`reject`](Ledger::reject) the bad ones.
    /// The rest is for the caller to count.
    pub counts: Counts,
    problems: Vec<Problem>,
    moves: usize,
}

/// Whether a cell stands for nothing, as `-` and `n/a` do.
pub fn is_blank(text: &str) -> bool {
    text.len() <= 6
        && (text.chars().all(|c| matches!(c, '-' | '–' | '—' | '/' | '.'))
            || text.eq_ignore_ascii_case("n/a")
            || text.eq_ignore_ascii_case("none"))
}

/// An alg's text without a closing remark such as `(fast)`. The words are few on purpose: others,
/// as in `(sledge)` or `(twice)`, stand for moves.
fn without_remark(text: &str) -> &str {
    const REMARKS: &str = "fast,faster,fastest,slow,easy,best,main,alt,new,old,standard,beginner,\
        regripless,oh,2h,one-handed,2-gen,2gen,big cubes";
    let Some((alg, remark)) = text.strip_suffix(')').and_then(|rest| rest.rsplit_once('(')) else {
        return text;
    };
    let is_remark = !alg.trim().is_empty()
        && REMARKS.split(',').any(|known| known.eq_ignore_ascii_case(remark));
    if is_remark { alg } else { text }
}

/// The algs of a cell, which are its lines. A comment stays with the alg above it, and so do the
/// lines within an open bracket.
pub fn alternatives<'t>(cell: Cell<'t>) -> Vec<Cell<'t>> {
    if !cell.text.contains('\n') {
        return vec![cell];
    }
    let mut found: Vec<Cell> = Vec::new();
    let mut start = 0;
    let mut end = 0;
    let mut has_moves = false;
    let mut nesting = Nesting::default();
    for (number, line) in cell.text.split_inclusive('\n').enumerate() {
        let continues = nesting.is_open();
        let holds_moves = nesting.scan(line);
        if found.is_empty() || holds_moves && has_moves && !continues {
            start = end;
            let line = cell.line + if cell.spans_lines { number } else { 0 };
            found.push(Cell { line, ..cell });
        }
        has_moves |= holds_moves;
        end += line.len();
        if let Some(last) = found.last_mut()
            && !line.trim().is_empty()
        {
            last.text = &cell.text[start..end];
        }
    }
    found.iter_mut().for_each(|alg| alg.text = alg.text.trim());
    found
}

/// The brackets and the comment that are open at the end of a line.
#[derive(Default)]
struct Nesting {
    brackets: usize,
    in_comment: bool,
}

impl Nesting {
    fn is_open(&self) -> bool {
        self.brackets > 0 || self.in_comment
    }

    /// Reads a line, and tells whether it has anything but comments.
    fn scan(&mut self, line: &str) -> bool {
        let mut holds_moves = false;
        let mut chars = line.chars().peekable();
        while let Some(c) = chars.next() {
            match c {
                '*' if self.in_comment => self.in_comment = chars.next_if_eq(&'/').is_none(),
                _ if self.in_comment || c.is_whitespace() => {}
                '/' if chars.peek() == Some(&'/') => break,
                '/' if chars.next_if_eq(&'*').is_some() => self.in_comment = true,
                '(' | '[' => {
                    self.brackets += 1;
                    holds_moves = true;
                }
                ')' | ']' => self.brackets = self.brackets.saturating_sub(1),
                _ => holds_moves = true,
            }
        }
        holds_moves
    }
}

/// Refuses a cell with an error value, or bytes that were not text. They matter only
/// in a cell that is used.
pub fn check_encoding(cell: Cell) -> Result<(), Problem> {
    crate::workbook::check_value(cell)?;
    let Some(at) = cell.text.find(char::REPLACEMENT_CHARACTER) else { return Ok(()) };
    let caret = caret(cell.text, at, at + char::REPLACEMENT_CHARACTER.len_utf8());
    let reason = format!("the file is not in UTF-8{caret}\nhelp: save it as \"CSV UTF-8\"");
    Err(Problem::at(ProblemKind::File, cell, reason))
}

impl<'a> Ledger<'a> {
    pub fn new(reader: &'a Reader<'a>) -> Self {
        Ledger {
            reader,
            rows: Vec::new(),
            counts: Counts::default(),
            problems: Vec::new(),
            moves: 0,
        }
    }

    /// Parses and counts each alg of a cell. The caller [rejects](Ledger::reject) those that fail.
    pub fn variants(&mut self, cell: Cell) -> Vec<Result<Variant, Problem>> {
        let mut variants = Vec::new();
        for cell in alternatives(cell) {
            if self.is_full() {
                break;
            }
            self.counts.algs += 1;
            variants.push(self.parse(cell, self.reader.notation).map(|alg| variant(cell, alg)));
        }
        variants
    }

    /// Parses one alg, and counts its moves against the limit.
    pub fn parse(&mut self, cell: Cell, notation: Notation) -> Result<DynAlg, Problem> {
        check_encoding(cell)?;
        let alg = notation
            .parse_dyn(self.reader.size, without_remark(cell.text))
            .map_err(|error| Problem::at(ProblemKind::Alg, cell, error))?;
        let was_full = self.is_full();
        self.moves += alg.len();
        if self.is_full() && !was_full {
            let reason = format!("the sheet has more than the limit of {MAX_TOTAL_MOVES} moves");
            self.report(Problem::at(ProblemKind::File, cell, reason));
        }
        Ok(alg)
    }

    /// Whether the limit on moves is passed. That has been reported, and the caller must stop.
    pub fn is_full(&self) -> bool {
        self.moves > MAX_TOTAL_MOVES
    }

    /// Counts one alg as bad, for this reason.
    pub fn reject(&mut self, problem: Problem) {
        self.counts.bad += 1;
        self.report(problem);
    }

    /// Records a problem that makes no further alg bad.
    pub fn report(&mut self, problem: Problem) {
        self.problems.push(problem);
    }

    /// The sheet, or its problems by line, with those of the whole file last.
    pub fn finish(self, reading: Reading, ignored: Vec<String>) -> Result<Sheet, SheetError> {
        let Ledger { reader, rows, counts, mut problems, .. } = self;
        let reading = Box::new(Reading { step: reader.step, ..reading });
        let sound = Sheet { rows, ignored, reading, counts };
        problems.sort_by_key(|problem| problem.line().unwrap_or(usize::MAX));
        if problems.is_empty() { Ok(sound) } else { Err(SheetError { problems, sound }) }
    }
}

/// The alg that was parsed from a cell, with its text and place.
pub fn variant(cell: Cell, alg: DynAlg) -> Variant {
    Variant { alg, text: cell.text.to_owned(), line: cell.line, column: cell.column }
}
