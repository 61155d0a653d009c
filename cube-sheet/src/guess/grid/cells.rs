//! Holds each cell of a grid to its cycle, and says how the grid was read.

use super::{
    Candidate, Filled,
    layout::{Entry, Header, Layout},
    scheme::{First, Scheme, is_case},
    some_of,
};
use crate::{
    Lettering, Problem, ProblemKind, Reader, Reading, Row, Shape, Sheet, SheetError, Variant,
    ledger::Ledger, name, table::Cell,
};
use cube_core::{Checker, Claim, Sticker, text::printable};
use std::collections::{BTreeSet, HashMap, HashSet};

/// The cells for one cycle. There are several if a label is merged or repeated.
struct Case<'a> {
    entry: Entry<'a>,
    cycle: [Sticker; 3],
    algs: Vec<Result<Variant, Problem>>,
}

struct Grid<'a> {
    layout: &'a Layout<'a>,
    scheme: &'a Scheme,
    lettering: &'a Lettering,
    ledger: Ledger<'a>,
    constants: HashSet<String>,
    /// The cells that have no case and hold something else, such as the word `flip` or its alg.
    asides: Vec<Cell<'a>>,
}

pub(super) fn check(
    candidate: Candidate,
    scheme: &Scheme,
    reader: &Reader,
    lettering: &Lettering,
) -> Result<Sheet, SheetError> {
    let Candidate { layout, filled, ledger, .. } = candidate;
    let mut grid = Grid {
        layout: &layout,
        scheme,
        lettering,
        ledger,
        constants: HashSet::new(),
        asides: Vec::new(),
    };
    let cases = grid.cases(filled);
    let present: BTreeSet<_> = cases.iter().map(|case| [case.cycle[1], case.cycle[2]]).collect();
    let is_half = !present.iter().any(|&[first, second]| present.contains(&[second, first]));
    cases.into_iter().for_each(|case| grid.check(case));

    let missing = grid.missing(&present, is_half);
    let mut reading = grid.reading();
    let or_inverse = if is_half { " or its inverse's, as this is half a grid" } else { "" };
    if reader.complete && !grid.ledger.is_full() {
        reading.checked.push(format!("every case has an alg{or_inverse}"));
        missing.into_iter().for_each(|targets| grid.report_missing(targets, is_half));
    } else {
        let count = missing.len();
        reading
            .unchecked
            .push(format!("that every case has an alg{or_inverse} ({count} lack one)"));
    }
    grid.ledger.finish(reading, Vec::new())
}

/// Whether text is a word, rather than a slip of the hand.
fn is_note(text: &str) -> bool {
    text.contains(char::is_alphanumeric)
}

impl<'a> Grid<'a> {
    /// Gathers the cells by case, and deals with those that have none.
    fn cases(&mut self, filled: Vec<Filled<'a>>) -> Vec<Case<'a>> {
        let mut cases: Vec<Case> = Vec::new();
        let mut places = HashMap::new();
        let mut unknown = BTreeSet::new();
        for Filled { entry, algs } in filled {
            match self.scheme.cycle(entry) {
                Some(cycle) if is_case(cycle) => {
                    let place = *places.entry(cycle).or_insert(cases.len());
                    match cases.get_mut(place) {
                        Some(case) => case.algs.extend(algs),
                        None => cases.push(Case { entry, cycle, algs }),
                    }
                }
                Some(cycle) => self.check_aside(entry, cycle, algs),
                None if algs.iter().all(Result::is_err) => self.pass_over(entry, algs.len()),
                None => {
                    self.ledger.counts.rows += 1;
                    self.ledger.counts.bad += algs.len();
                    let headers = [entry.row, entry.column].into_iter();
                    unknown.extend(headers.filter(|&it| self.scheme.stickers[it].is_none()));
                }
            }
        }
        for header in unknown.into_iter().map(|it| &self.layout.headers[it]) {
            let reason = format!(
                "`{}` is no target among the {} that this grid is for",
                printable(header.label.text),
                self.scheme.pieces(),
            );
            for cell in header.top.into_iter().chain(header.side) {
                self.ledger.report(Problem::at(ProblemKind::Name, cell, reason.clone()));
            }
        }
        cases
    }

    fn pass_over(&mut self, entry: Entry<'a>, algs: usize) {
        self.ledger.counts.algs -= algs;
        self.asides.push(entry.cell);
    }

    /// A cell with no case may hold a note, a flip or a twist. A 3-cycle there is in the wrong cell.
    fn check_aside(
        &mut self,
        entry: Entry<'a>,
        cycle: [Sticker; 3],
        algs: Vec<Result<Variant, Problem>>,
    ) {
        let is_mistake = |alg: &Result<Variant, Problem>| match alg {
            Ok(variant) => self.scheme.is_three_cycle(variant.alg.perm()),
            Err(_) => !is_note(entry.cell.text),
        };
        if !algs.iter().any(is_mistake) {
            return self.pass_over(entry, algs.len());
        }
        let [buffer, first, second] = cycle;
        let why = if first.piece() == second.piece() {
            format!("{first} and {second} are on one piece")
        } else {
            format!("one target is on the piece of the buffer, {buffer}")
        };
        let name = self.name([first, second]);
        self.ledger.counts.rows += 1;
        for alg in algs {
            let problem = alg.map_or_else(
                |problem| problem,
                |variant| {
                    let cycles = variant.alg.perm().cycles().filter(|cycle| !cycle.is_hidden());
                    let cycles: Vec<_> = cycles.map(|cycle| cycle.to_string()).collect();
                    let effect = some_of(cycles.into_iter());
                    let reason = format!("the cell has no case, as {why}; its alg cycles {effect}");
                    Problem::of_alg(ProblemKind::Cycle, &variant, reason)
                },
            );
            self.ledger.reject(problem.of_row(&name, None));
        }
    }

    fn check(&mut self, Case { entry, cycle, algs }: Case) {
        let [_, first, second] = cycle;
        let name = self.name([first, second]);
        let constant = self.constant(&name, [first, second]);
        let mut sound = Vec::new();
        let mut unsound_constant = Some(constant.clone());
        self.ledger.counts.rows += 1;
        for alg in algs {
            match alg.and_then(|variant| self.check_cycle(variant, cycle)) {
                Ok(variant) => sound.push(variant),
                Err(problem) => self.ledger.reject(problem.of_row(&name, unsound_constant.take())),
            }
        }
        if unsound_constant.is_some() && !sound.is_empty() {
            let headers = self.scheme.in_order([entry.row, entry.column]);
            let targets = headers.map(|it| self.layout.headers[it].label.text.to_owned());
            let row = Row::new(&name, constant, sound);
            self.ledger.rows.push(Row { targets: Some(targets), cycle: Some(cycle), ..row });
        }
    }

    fn check_cycle(&self, variant: Variant, cycle: [Sticker; 3]) -> Result<Variant, Problem> {
        let [buffer, first, second] = cycle;
        let claim = |[a, b]: [Sticker; 2]| {
            let cycle = format!("{buffer} -> {a} -> {b}");
            Checker::new(variant.alg.view()).check(Claim::Cycles(&cycle))
        };
        let Err(report) = claim([first, second]) else { return Ok(variant) };
        // The case that it is for, if it is for one.
        let perm = variant.alg.perm();
        let actual = [perm.target(buffer), perm.source(buffer)];
        let [to, from] = actual;
        let what = if !is_case([buffer, to, from]) || claim(actual).is_err() {
            format!("but {report}")
        } else if actual == [second, first] {
            format!("but is the inverse: it cycles {buffer} -> {to} -> {from}")
        } else {
            format!("but cycles {buffer} -> {to} -> {from}, which is {}", self.name(actual))
        };
        let reason = format!("it should cycle {buffer} -> {first} -> {second}, {what}");
        Err(Problem::of_alg(ProblemKind::Cycle, &variant, reason))
    }

    fn header_of(&self, sticker: Sticker) -> Option<&'a Header<'a>> {
        let place = self.scheme.stickers.iter().position(|&own| own == Some(sticker))?;
        Some(&self.layout.headers[place])
    }

    /// `AU` or `UB DF`, as the headers spell the targets.
    fn name(&self, targets: [Sticker; 2]) -> String {
        let is_lettered = self.layout.headers[0].label.is_letter();
        let [first, second] = targets.map(|sticker| match self.header_of(sticker) {
            Some(header) => printable(&header.label.word).to_string(),
            None => match self.lettering.letter(sticker) {
                Some(letter) if is_lettered => printable(letter).to_string(),
                _ => sticker.to_string(),
            },
        });
        let is_pair = first.chars().count() == 1 && second.chars().count() == 1;
        format!("{first}{}{second}", if is_pair { "" } else { " " })
    }

    /// Letters that are signs, or differ only in case, give way to the stickers' names.
    fn constant(&mut self, name: &str, [first, second]: [Sticker; 2]) -> String {
        let is_spelt = name.chars().all(|c| c.is_alphanumeric() || c == ' ');
        let own = name::constant(name).filter(|own| is_spelt && self.constants.insert(own.clone()));
        own.unwrap_or_else(|| format!("{first}_{second}").to_uppercase())
    }

    /// The cases with no alg, those that the headers leave out too. Half a grid needs one of each
    /// case and its inverse.
    fn missing(&self, present: &BTreeSet<[Sticker; 2]>, is_half: bool) -> Vec<[Sticker; 2]> {
        let stickers = self.scheme.kind.stickers();
        let mut missing = Vec::new();
        for (place, a) in stickers.clone().enumerate() {
            for b in stickers.clone().take(place) {
                if !is_case([self.scheme.buffer, a, b]) {
                    continue;
                }
                let absent = [[a, b], [b, a]].into_iter().filter(|pair| !present.contains(pair));
                match (is_half, absent.clone().count()) {
                    (false, _) => missing.extend(absent),
                    (true, 2) => missing.push([a, b]),
                    (true, _) => {}
                }
            }
        }
        missing
    }

    fn report_missing(&mut self, targets: [Sticker; 2], is_half: bool) {
        let [first, second] = targets;
        let nor = if is_half { ", nor the inverse" } else { "" };
        let reason = format!("no alg cycles {} -> {first} -> {second}{nor}", self.scheme.buffer);
        let [row, column] = self.scheme.in_order(targets).map(|sticker| self.header_of(sticker));
        let problem = match (row.and_then(|it| it.side), column.and_then(|it| it.top)) {
            (Some(side), Some(top)) => {
                Problem::at(ProblemKind::Missing, Cell { column: top.column, ..side }, reason)
            }
            _ => Problem::new(ProblemKind::Missing, reason),
        };
        self.ledger.report(problem.of_row(&self.name(targets), None));
    }

    fn reading(&self) -> Reading {
        let Layout { top_line, side_column, headers, outside, .. } = self.layout;
        let labels = match headers[0].label.is_letter() {
            false => "sticker names",
            true if *self.lettering == Lettering::speffz() => "Speffz letters",
            true => "your own letters",
        };
        let first = match self.scheme.first {
            First::Row => "row",
            First::Column => "column",
        };
        let layout = vec![
            format!("a grid of {} with the buffer {}", self.scheme.pieces(), self.scheme.buffer),
            format!("{labels} on line {top_line} and in column {side_column}"),
            format!("the {first}'s target first"),
        ];
        let checked = vec!["each alg cycles the buffer and its two targets, and no more".into()];
        let skipped = [(&self.asides, "with no case"), (outside, "outside the grid")]
            .into_iter()
            .filter(|(cells, _)| !cells.is_empty())
            .map(|(cells, place)| describe(cells, place))
            .collect();
        Reading { shape: Shape::Grid, layout, checked, skipped, ..Reading::default() }
    }
}

/// "3 cells outside the grid, on lines 1, 27-28".
fn describe(cells: &[Cell], place: &str) -> String {
    let lines: BTreeSet<_> = cells.iter().map(|cell| cell.line).collect();
    let lines: Vec<_> = lines.into_iter().collect();
    let runs = lines.chunk_by(|line, next| line + 1 == *next).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    let plural = |count| if count == 1 { "" } else { "s" };
    format!(
        "{} cell{} {place}, on line{} {}",
        cells.len(),
        plural(cells.len()),
        plural(lines.len()),
        some_of(runs.collect::<Vec<_>>().into_iter()),
    )
}
