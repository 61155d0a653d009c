//! Which rows are cases, and what each is called. The rest are headings, notes and footers.

use super::{
    heading::{self, Hint},
    layout::Layout,
    survey::Survey,
};
use crate::{
    Reader, ledger,
    look::{self, Look},
    table::{Cell, Record, Table},
};
use std::collections::HashMap;

/// The most characters of a name that are carried on to other rows.
const MAX_CARRIED: usize = 100;

/// A row that is a case, or more algs for one.
pub struct Line<'t> {
    pub row: Record<'t>,
    pub name: String,
    /// The index of the line that has the name written, which is another's if this one's is blank.
    pub named_on: usize,
    /// The cells with its algs, the main one first.
    pub algs: Vec<Cell<'t>>,
    group: &'t str,
}

#[derive(Default)]
pub struct Lines<'t> {
    pub cases: Vec<Line<'t>>,
    /// The first cell of each row that has no alg.
    pub passed: Vec<Cell<'t>>,
    /// Algs in rows that have none where the others do.
    pub strays: Vec<Cell<'t>>,
    /// Whether each name has its group put before it.
    pub is_qualified: bool,
    /// Whether a repeated name is a numbered case of its own.
    pub is_numbered: bool,
}

/// How many rows that repeat a name solve the same case again, and how many another.
struct Repeats {
    agree: usize,
    differ: usize,
}

impl<'t> Lines<'t> {
    pub fn of(table: &'t Table, survey: &Survey, layout: &Layout, reader: &Reader) -> Self {
        let sorter = Sorter::new(survey, layout, reader);
        let mut lines = Lines::default();
        let mut section = "";
        let mut group = "";
        // The name that blank ones continue, its line's index, and how many have had it.
        let mut stem = "";
        let mut named_on = 0;
        let mut count = 0;
        let mut last_name = "";
        for row in table.rows().skip(survey.start) {
            let Some(first) = sorter.cells(row).next() else { continue };
            let name = layout.name.map_or("", |column| row.text(column.number));
            let algs = sorter.algs(row);
            if sorter.is_header(row, &algs) {
                continue;
            }
            if lines.cases.is_empty() && name.is_empty() && sorter.is_subheader(&algs) {
                lines.passed.push(first);
                continue;
            }
            let own_group = layout.group.map_or("", |column| row.text(column.number));
            if !own_group.is_empty() {
                group = own_group;
            }
            let lacks_alg = || survey.is_plain && sorter.is_in_series(row, name, last_name);
            if sorter.is_note(row, name, &algs) && !lacks_alg() {
                match sorter.stray(row) {
                    Some(cell) => lines.strays.push(cell),
                    None => lines.passed.push(first),
                }
                let is_alone = sorter.cells(row).nth(1).is_none();
                if is_alone && !look::are_of_a_series(first.text, last_name) {
                    section = first.text;
                }
                if is_alone || !name.is_empty() {
                    let heading = if name.is_empty() { first.text } else { name };
                    (stem, named_on, count) = (heading, lines.cases.len(), 0);
                }
                continue;
            }
            if !name.is_empty() {
                (stem, named_on, count) = (name, lines.cases.len(), 0);
                last_name = name;
            }
            count += 1;
            let name = match (stem, count) {
                ("", _) => (lines.cases.len() + 1).to_string(),
                (_, 1) => stem.to_owned(),
                _ => format!("{} {count}", carried(stem)),
            };
            let named_on =
                if stem.is_empty() || stem == section { lines.cases.len() } else { named_on };
            let group = if group.is_empty() { section } else { group };
            lines.cases.push(Line { row, name, named_on, algs, group: carried(group) });
        }
        lines.tell_apart(reader);
        lines
    }

    /// A repeated name brings more algs for its case, unless the algs say that it does not.
    fn tell_apart(&mut self, reader: &Reader) {
        /// Fewer than these that disagree are taken for typos.
        const ENOUGH: usize = 4;
        let mut repeats = self.repeats(reader);
        if repeats.agree <= repeats.differ {
            self.qualify();
        }
        if self.is_qualified {
            repeats = self.repeats(reader);
        }
        self.is_numbered = repeats.differ >= ENOUGH && repeats.differ > 3 * repeats.agree;
        if self.is_numbered {
            self.number();
        }
    }

    /// Compares a sample of the rows that repeat a name with the row that had it last.
    fn repeats(&self, reader: &Reader) -> Repeats {
        const SAMPLE: usize = 32;
        let parse = |line: &Line| reader.short_alg(line.algs.first()?.text.lines().next()?);
        let mut last = HashMap::with_capacity(self.cases.len());
        let pairs =
            self.cases.iter().filter_map(|line| Some((last.insert(&line.name, line)?, line)));
        let mut repeats = Repeats { agree: 0, differ: 0 };
        for (one, other) in pairs.take(SAMPLE) {
            let (Some(one), Some(other)) = (parse(one), parse(other)) else { continue };
            if one.steps().any(|step| step.same_case(&one, &other).is_some()) {
                repeats.agree += 1;
            } else if one.steps().any(|step| other.case_in(step).is_ok()) {
                repeats.differ += 1;
            }
        }
        repeats
    }

    /// Numbers the rows that repeat a name, which is that of a shape and not of a case.
    fn number(&mut self) {
        let mut counts = HashMap::new();
        for line in &mut self.cases {
            let count = counts.entry(line.name.clone()).or_insert(0);
            *count += 1;
            if *count > 1 {
                line.name = format!("{} {count}", line.name);
            }
        }
    }

    /// Puts its group before each name, if some name stands in two groups.
    fn qualify(&mut self) {
        if self.cases.iter().all(|line| line.group.is_empty()) {
            return;
        }
        let mut groups = HashMap::new();
        self.is_qualified = self.cases.iter().any(|line| {
            !line.group.is_empty() && *groups.entry(&line.name).or_insert(line.group) != line.group
        });
        if self.is_qualified {
            for line in self.cases.iter_mut().filter(|line| !line.group.is_empty()) {
                line.name = format!("{} {}", line.group, line.name);
            }
        }
    }
}

fn carried(name: &str) -> &str {
    name.char_indices().nth(MAX_CARRIED).map_or(name, |(end, _)| &name[..end])
}

struct Sorter<'s> {
    survey: &'s Survey<'s>,
    layout: &'s Layout<'s>,
    reader: &'s Reader<'s>,
    /// By column, its place among those of algs.
    places: HashMap<usize, usize>,
}

impl<'s> Sorter<'s> {
    fn new(survey: &'s Survey, layout: &'s Layout, reader: &'s Reader) -> Self {
        let places = layout.algs.iter().map(|column| column.number).zip(0..).collect();
        Sorter { survey, layout, reader, places }
    }

    fn cells<'t>(&self, row: Record<'t>) -> impl Iterator<Item = Cell<'t>> {
        row.cells().filter(|cell| self.layout.spans(cell.column))
    }

    fn algs<'t>(&self, row: Record<'t>) -> Vec<Cell<'t>> {
        let cells = row.cells().filter(|cell| self.places.contains_key(&cell.column));
        let mut cells: Vec<_> = cells.filter(|cell| !ledger::is_blank(cell.text)).collect();
        cells.sort_by_key(|cell| self.places[&cell.column]);
        cells
    }

    /// Whether a row has headings over the algs again.
    fn is_header(&self, row: Record, algs: &[Cell]) -> bool {
        let Some(header) = self.survey.header.filter(|_| !algs.is_empty()) else { return false };
        let is_heading = |cell: &Cell| {
            cell.text.eq_ignore_ascii_case(header.text(cell.column))
                || !cell.text.contains('\'')
                    && cell.text.split(' ').nth(2).is_none()
                    && heading::hint(cell.text) == Some(Hint::Alg)
                    && self.cells(row).all(|cell| heading::hint(cell.text).is_some())
        };
        algs.iter().all(is_heading)
    }

    /// Whether the cells under a merged heading are headings too, as `Main` and `Alt` are.
    fn is_subheader(&self, algs: &[Cell]) -> bool {
        self.survey.header.is_some()
            && algs.len() > 1
            && algs.iter().all(|cell| !Look::of(cell.text, self.reader).is_moves())
    }

    /// Whether a row is a section heading, a note or a footer. In doubt it is not, so that what
    /// stands for its alg is reported.
    fn is_note(&self, row: Record, name: &str, algs: &[Cell]) -> bool {
        const SUMS: [&str; 7] = ["TOTAL", "AVERAGE", "AVG", "MEAN", "SUM", "COUNT", "PROGRESS"];
        let [first, ..] = algs else { return true };
        let is_alone = self.cells(row).nth(1).is_none();
        let has_letters = first.text.contains(char::is_alphabetic);
        let look = || Look::of(first.text, self.reader);
        if is_alone {
            // With names to its left, a heading would stand among those.
            let is_leftmost = self.layout.name.is_none_or(|name| name.number > first.column);
            return (is_leftmost && !first.text.contains('\'') || !has_letters)
                && !look().is_moves();
        }
        let is_sum = || heading::key(name).split('_').any(|word| SUMS.contains(&word));
        !has_letters && (name.is_empty() || is_sum())
    }

    /// Whether a row with no alg is named like the case above it.
    fn is_in_series(&self, row: Record, name: &str, above: &str) -> bool {
        let has_claim =
            self.layout.claims.iter().any(|(_, column)| row.get(column.number).is_some());
        name.contains(char::is_alphanumeric)
            && (has_claim || !above.is_empty() && look::are_of_a_series(name, above))
    }

    /// An alg in a column that has no such heading and few others.
    fn stray<'t>(&self, row: Record<'t>) -> Option<Cell<'t>> {
        let Reader { size, notation, alg_column, .. } = *self.reader;
        self.cells(row).filter(|_| alg_column.is_none()).find(|cell| {
            let column = self.layout.column(cell.column);
            column.is_some_and(|column| !column.holds_algs() && column.hint != Some(Hint::Aside))
                && Look::of(cell.text, self.reader) == Look::Alg
                && notation.count(size, cell.text).is_ok()
        })
    }
}
