//! What the user sets aside, which is the only way for a cell with moves to go unchecked.

use crate::{
    Problem,
    look::Look,
    table::{Book, Cell, Form, Record, Table},
    words::{counted, quoted},
};
use std::ops::RangeInclusive;

/// Marks the cells, and says for each thing how many they were. What names no cell is an error.
pub fn apply(book: &mut Book, wanted: &[&str]) -> Result<Vec<String>, Problem> {
    let mut found = Vec::new();
    for whole in wanted {
        // A heading may have a comma of its own.
        let cells = find(book, whole);
        if !cells.is_empty() {
            found.push((*whole, cells));
            continue;
        }
        for what in whole.split(',') {
            let cells = find(book, what);
            if cells.is_empty() {
                let help = "help: give a heading, a tab, a column's number, or cells as in `C5:D9`";
                return Err(Problem::of_file(format!("has no {} to ignore\n{help}", quoted(what))));
            }
            found.push((what, cells));
        }
    }
    let mut said = Vec::new();
    for (what, cells) in found {
        said.push(format!("{} ({}, ignored)", quoted(what.trim()), counted(cells.len(), "cell")));
        cells.into_iter().for_each(|id| book.ignore(id));
    }
    Ok(said)
}

fn find(book: &Book, what: &str) -> Vec<u32> {
    let what = what.trim();
    if what.is_empty() {
        return Vec::new();
    }
    let ways: [fn(Table, &str, &mut Vec<u32>); 3] = [under_heading, in_range, named];
    let found = ways.into_iter().map(|way| {
        let mut ids = Vec::new();
        book.tables().for_each(|table| way(table, what, &mut ids));
        ids.sort_unstable();
        ids.dedup();
        ids
    });
    found.into_iter().find(|ids| !ids.is_empty()).unwrap_or_default()
}

fn is_same(text: &str, what: &str) -> bool {
    text.eq_ignore_ascii_case(what)
        || !what.is_ascii() && text.to_lowercase() == what.to_lowercase()
}

fn has_algs(table: Table, row: Record) -> bool {
    row.all().any(|cell| table.look(cell) == Look::Moves)
}

/// A tab, a column, a section or a key, with all that it heads.
fn under_heading(table: Table, what: &str, ids: &mut Vec<u32>) {
    if table.book.has_tabs && is_same(table.title.trim(), what) {
        return ids.extend(table.ids());
    }
    let mut index = 0;
    while index < table.len() {
        let row = table.row(index);
        let mut headings = row.all().filter(|cell| is_same(cell.text, what)).peekable();
        let is_match = headings.peek().is_some() && (table.is_tree() || !has_algs(table, row));
        if !is_match {
            index += 1;
            continue;
        }
        let is_alone = row.all().nth(1).is_none();
        let is_next = |next: Record| match table.is_tree() {
            true => next.extent <= row.extent,
            false if is_alone => next.all().nth(1).is_none() && !next.has_moves(),
            // Another table's headings, which fill the same columns.
            false => row.all().all(|it| next.find(it.column).is_some()) && is_header(table, next),
        };
        let end = (index + 1..table.len()).find(|&next| is_next(table.row(next)));
        let rows = (index..end.unwrap_or(table.len())).map(|index| table.row(index));
        let columns: Vec<_> = headings.map(|cell| cell.column).collect();
        let is_under = |cell: &Cell| is_alone || columns.binary_search(&cell.column).is_ok();
        ids.extend(rows.flat_map(Record::all).filter(is_under).map(|cell| cell.id));
        if table.form == Form::Headings {
            let lines = row.line..end.map_or(usize::MAX, |end| table.row(end).line);
            let others = table.book.tables().filter(|other| !other.is_tree() && other.len() > 0);
            ids.extend(others.filter(|it| lines.contains(&it.row(0).line)).flat_map(Table::ids));
        }
        index = end.unwrap_or(table.len());
    }
}

fn is_header(table: Table, row: Record) -> bool {
    row.all().all(|cell| matches!(table.look(cell), Look::Label | Look::Notation))
}

/// The row of a case, by its name.
fn named(table: Table, what: &str, ids: &mut Vec<u32>) {
    let rows = table.rows().filter(|row| row.all().any(|cell| is_same(cell.text, what)));
    ids.extend(rows.flat_map(Record::all).map(|cell| cell.id));
}

/// `C5`, `C5:D9`, `C:C`, `5:9` or a column's number, each perhaps after a tab's name and `!`.
fn in_range(table: Table, what: &str, ids: &mut Vec<u32>) {
    let range = match what.rsplit_once('!') {
        Some((tab, range)) if is_same(table.title.trim(), tab.trim()) => range,
        Some(_) => return,
        None => what,
    };
    let Some([lines, columns]) = rectangle(range) else { return };
    for row in table.rows() {
        let is_on = |cell: &Cell| lines.contains(&row.line) || lines.contains(&cell.line);
        let cells = row.all().filter(|cell| is_on(cell) && columns.contains(&cell.column));
        ids.extend(cells.map(|cell| cell.id));
    }
}

fn rectangle(range: &str) -> Option<[RangeInclusive<usize>; 2]> {
    const ALL: RangeInclusive<usize> = 1..=usize::MAX;
    if let Ok(column) = range.parse() {
        return Some([ALL, column..=column]);
    }
    let (from, to) = match range.split_once(':') {
        Some((from, to)) => (place(from)?, place(to)?),
        // A bare word is a heading that the sheet lacks, and not a far column.
        None => place(range).filter(|[line, _]| line.is_some()).map(|it| (it, it))?,
    };
    let side = |side: usize| match (from[side], to[side]) {
        (Some(from), Some(to)) => Some(from.min(to)..=from.max(to)),
        (None, None) => Some(ALL),
        _ => None,
    };
    Some([side(0)?, side(1)?])
}

/// The line and the column of `C5`, of which one may be left out.
fn place(text: &str) -> Option<[Option<usize>; 2]> {
    let text = text.trim();
    let (letters, digits) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
    let add = |number: usize, letter: u8| {
        number.checked_mul(26)?.checked_add(usize::from(letter.to_ascii_uppercase() - b'A') + 1)
    };
    let column = letters.bytes().try_fold(0, add)?;
    let line = if digits.is_empty() { None } else { Some(digits.parse().ok()?) };
    (!text.is_empty()).then_some([line, Some(column).filter(|&column| column > 0)])
}

/// What sets aside the cells from one to another: `C5`, `Edges!C5:C9`.
pub fn range(table: Table, first: Cell, last: Cell) -> String {
    let name = |cell: Cell| {
        let mut name = cell.line.to_string();
        let mut rest = cell.column;
        while rest > 0 {
            name.insert(0, char::from(b'A' + ((rest - 1) % 26) as u8));
            rest = (rest - 1) / 26;
        }
        name
    };
    let tab = if table.book.has_tabs { format!("{}!", table.title) } else { String::new() };
    if first == last { tab + &name(first) } else { format!("{tab}{}:{}", name(first), name(last)) }
}
