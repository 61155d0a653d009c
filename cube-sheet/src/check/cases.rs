//! From the cases of a schema to rows, with their algs parsed and checked.

use super::{
    claims::{Stated, at_cell},
    earlier::Earlier,
    ledger::{self, Ledger},
    names::Names,
    steps::{Judged, Named, Proof, Setups},
};
use crate::{
    Problem, ProblemKind as Kind, Row, Variant,
    aim::Aim,
    guess::heading::is_about_case,
    schema::{Member, Role, Schema},
    table::{Book, Cell, Table},
    words::quoted,
    written,
};
use cube_core::{Checker, ClaimKind, DynAlg, Notation, Sticker, text::printable};
use std::collections::HashMap;

/// A row whose cases are still coming. It is let go after the last, so that a check with no rows to
/// keep holds few at a time.
struct Entry {
    /// Its first case.
    first: usize,
    /// Its place among the rows.
    slot: usize,
    has_constant: bool,
    is_sound: bool,
    step: Option<usize>,
    algs: Vec<Judged>,
}

pub struct Cases<'a> {
    schema: &'a Schema,
    names: &'a Names,
    earlier: Earlier,
    /// By case, whether no later one has its name.
    is_last: Vec<bool>,
    waiting: HashMap<usize, Entry>,
    /// `None` if they are not kept. A row that is not sound leaves a gap.
    rows: Option<Vec<Option<Row>>>,
}

/// A case, with the table that its cells are in.
#[derive(Clone, Copy)]
struct Place<'a> {
    table: Table<'a>,
    case: usize,
    members: &'a [Member],
}

/// An alg, and where it stands in its case.
struct Written<'a> {
    alg: &'a DynAlg,
    cell: Cell<'a>,
    /// Whether it is in the first cell of algs.
    is_main: bool,
    is_first_line: bool,
}

impl<'a> Cases<'a> {
    pub fn new(book: &Book, schema: &'a Schema, names: &'a Names, keeps_rows: bool) -> Self {
        let mut cases = Cases {
            schema,
            names,
            earlier: Earlier::new(book),
            is_last: vec![false; schema.cases.len()],
            waiting: HashMap::new(),
            rows: keeps_rows.then(Vec::new),
        };
        let mut has_last = cases.is_last.clone();
        for case in (0..schema.cases.len()).rev() {
            let first = cases.first(case);
            cases.is_last[case] = !std::mem::replace(&mut has_last[first], true);
        }
        cases
    }

    /// The first case of the same row.
    fn first(&self, case: usize) -> usize {
        let first = self.names.first(case);
        if first == case || self.schema.name(first) == self.schema.name(case) {
            first
        } else {
            case
        }
    }

    pub fn add(&mut self, table: Table, case: usize, ledger: &mut Ledger, proof: &mut Proof) {
        let place = Place { table, case, members: self.schema.members(case) };
        let first = self.first(case);
        let waiting = if first == case { None } else { self.waiting.remove(&first) };
        let mut entry = waiting.unwrap_or_else(|| self.open(place, ledger));
        match self.with_role(place, Role::Extra).next() {
            Some(extra) => self.refuse(place, extra, &mut entry, ledger),
            None => self.check(place, &mut entry, ledger, proof),
        }
        if self.is_last[case] {
            self.close(table, entry, ledger, proof);
        } else {
            self.waiting.insert(first, entry);
        }
    }

    fn with_role<'t>(
        &self,
        place: Place<'t>,
        role: Role,
    ) -> impl Iterator<Item = Member> + use<'a, 't> {
        let schema = self.schema;
        place.members.iter().copied().filter(move |member| schema.role(member.cell) == role)
    }

    fn open(&mut self, Place { table, case, members }: Place, ledger: &mut Ledger) -> Entry {
        let (name, own) = (self.schema.name(case), self.schema.cases[case]);
        let (line, column) = (own.line as usize, own.column as usize);
        let cell = Cell { text: name, line, column, ..table.cell(members[0].cell) };
        let unusable = |reason: &str| Err(at_cell(Kind::Name, reason, "name", cell));
        let usable = ledger::check_value(cell).and_then(|()| match self.names.constant(case) {
            "" => unusable("the name needs a letter or a digit"),
            "ALL" => unusable("the name `ALL` is taken by the table of all rows"),
            constant if self.names.first(case) != case => unusable(&format!(
                "the name collides with the one on line {}: both are {}",
                self.schema.cases[self.names.first(case)].line,
                quoted(constant)
            )),
            _ => Ok(()),
        });
        let slot = self.rows.as_mut().map_or(0, |rows| {
            rows.push(None);
            rows.len() - 1
        });
        ledger.counts.rows += 1;
        let has_constant = usable.is_ok();
        let mut entry =
            Entry { first: case, slot, has_constant, is_sound: true, step: None, algs: Vec::new() };
        if let Err(problem) = usable {
            self.report(problem, &mut entry, ledger);
        }
        entry
    }

    /// The first problem of a row carries its constant.
    fn report(&self, problem: Problem, entry: &mut Entry, ledger: &mut Ledger) {
        let is_first = std::mem::take(&mut entry.is_sound) && entry.has_constant;
        let constant = is_first.then(|| self.names.constant(entry.first).to_owned());
        ledger.report(problem.of_row(self.schema.name(entry.first), constant));
    }

    /// Refuses a row that its own comma may have split, since a part of an alg would parse too.
    fn refuse(&mut self, place: Place, extra: Member, entry: &mut Entry, ledger: &mut Ledger) {
        place.members.iter().for_each(|member| ledger.mark(member.cell));
        ledger.refuse(extra.cell);
        let reason = format!("the row has more cells than {}", self.schema.heading(extra.heading));
        let help = "\nhelp: put a cell that holds `,` or `;` in double quotes";
        let cell = place.table.cell(extra.cell);
        self.earlier.note(self.names.constant(place.case), cell.line, None);
        self.report(at_cell(Kind::Row, reason, "extra cell", cell).and(help), entry, ledger);
    }

    fn check(&mut self, place: Place, entry: &mut Entry, ledger: &mut Ledger, proof: &Proof) {
        let Place { table, case, members } = place;
        let notation = ledger.reader.notation;
        let mut setups = Setups::default();
        for member in self.with_role(place, Role::Setup) {
            for cell in written::alternatives(table.cell(member.cell)) {
                if !ledger.is_full() {
                    setups.add(self.earlier.parse(cell, notation, ledger), proof);
                }
            }
        }
        let claims = members.iter().filter_map(|&member| match self.schema.role(member.cell) {
            Role::Claim(kind) => Some((kind, member)),
            _ => None,
        });
        let claims: Vec<_> = claims.collect();
        // An unusable name spoils the first alg, if nothing else does.
        let mut is_spoilt = entry.first == case && !entry.has_constant;
        for member in self.with_role(place, Role::Alg) {
            let whole = table.cell(member.cell);
            for cell in written::alternatives(whole) {
                if ledger.is_full() {
                    return;
                }
                ledger.counts.algs += 1;
                let parsed = self.earlier.parse(cell, notation, ledger);
                if entry.first == case && entry.has_constant {
                    self.earlier.note(self.names.constant(case), cell.line, parsed.as_ref().ok());
                }
                let mut problems = Vec::new();
                let judged = parsed.map(|alg| {
                    let written = Written {
                        alg: &alg,
                        cell,
                        is_main: member.cell == members[0].cell,
                        is_first_line: cell.line == whole.line,
                    };
                    self.claims(table, &claims, written, ledger, &mut problems);
                    let text = if self.rows.is_some() { cell.text.into() } else { String::new() };
                    let variant = Variant { alg, text, line: cell.line, column: cell.column };
                    self.judge(place, variant, &setups, entry, proof, &mut problems)
                });
                let judged = judged.map_err(|problem| problems.push(problem));
                let is_bad = std::mem::take(&mut is_spoilt) || !problems.is_empty();
                ledger.counts.bad += usize::from(is_bad);
                problems.into_iter().for_each(|problem| self.report(problem, entry, ledger));
                if let Ok(judged) = judged
                    && (self.rows.is_some() || judged.case.is_some())
                {
                    entry.algs.push(Judged { is_bad, ..judged });
                }
            }
        }
    }

    /// Holds an alg to its targets, or else to its step and its setups.
    fn judge(
        &self,
        Place { table, case, .. }: Place,
        variant: Variant,
        setups: &Setups,
        entry: &mut Entry,
        proof: &Proof,
        problems: &mut Vec<Problem>,
    ) -> Judged {
        problems.extend(setups.problem.clone());
        let mut judged = Judged { variant, case: None, is_bad: false };
        if let Some(aim) = self.schema.aim_of(case) {
            let missed =
                aim.check(&judged.variant.alg, |targets| self.name_of(table, aim, targets));
            problems
                .extend(missed.err().map(|it| Problem::of_alg(Kind::Cycle, &judged.variant, it)));
        } else {
            let group = self.schema.text(self.schema.cases[case].group);
            let words = [group, self.schema.name(case), table.title];
            problems.extend(proof.judge(&mut judged, &mut entry.step, words, setups).err());
        }
        judged
    }

    /// What the sheet calls the case of two other targets.
    fn name_of(&self, table: Table, like: &Aim, targets: [Sticker; 2]) -> String {
        /// A grid has fewer cells, so more would be repeats.
        const MAX_SEARCHED: usize = 2_000;
        let cases = self.schema.parts[table.number].cases.clone().take(MAX_SEARCHED);
        let mut cases = cases.filter(|&case| {
            self.schema
                .aim_of(case)
                .is_some_and(|it| it.stickers() == targets && it.rule == like.rule)
        });
        let [first, second] = targets;
        cases.next().map_or(format!("{first} {second}"), |case| {
            printable(self.schema.name(case)).to_string()
        })
    }

    fn claims(
        &self,
        table: Table,
        claims: &[(ClaimKind, Member)],
        Written { alg, cell: written, is_main, is_first_line }: Written,
        ledger: &mut Ledger,
        problems: &mut Vec<Problem>,
    ) {
        let alg = alg.view();
        let mut checker = None;
        for &(kind, member) in claims {
            let own = table.cell(member.cell);
            ledger.mark(own.id);
            if own.text != "-" && (is_main || is_about_case(kind)) {
                // With several algs in the row, the place tells which one fails.
                let Cell { line, column, .. } =
                    if is_main && is_first_line { own } else { written };
                let heading = self.schema.heading(member.heading);
                let stated =
                    Stated { kind, heading, cell: Cell { line, column, ..own }, alg, written };
                let checker = checker.get_or_insert_with(|| Checker::new(alg));
                let parse = |cell: Cell, notation: Notation, ledger: &mut Ledger| {
                    self.earlier.parse(cell, notation, ledger)
                };
                problems.extend(stated.check(checker, ledger, parse).err());
            }
        }
        let search = &ledger.reader.search;
        let report = search.claims().find_map(|claim| search.prove(alg, claim).err());
        problems.extend(report.map(|report| Problem::at(Kind::Claim, written, report)));
    }

    fn close(&mut self, table: Table, mut entry: Entry, ledger: &mut Ledger, proof: &mut Proof) {
        let (name, first) = (self.schema.name(entry.first), self.schema.cases[entry.first]);
        if let Some(step) = entry.step {
            let named = Named { name, line: first.line, family: first.family, table: table.number };
            let problems = proof.compare(step, &mut entry.algs, named, &mut ledger.counts);
            problems.into_iter().for_each(|problem| self.report(problem, &mut entry, ledger));
        }
        let Some(rows) = self.rows.as_mut().filter(|_| entry.is_sound && !entry.algs.is_empty())
        else {
            return;
        };
        let algs = entry.algs.into_iter().map(|judged| judged.variant).collect();
        let mut row = Row::new(name, self.names.constant(entry.first).into(), algs);
        row.line = first.line as usize;
        row.step = entry.step;
        if let Some(aim) = self.schema.aim_of(entry.first) {
            row.targets = Some(aim.labels.clone());
            row.cycle = aim.cycle();
        }
        // A repeat of the name brings algs, and leaves the rest as it is.
        for member in self.schema.members(entry.first) {
            let cell = table.cell(member.cell);
            let is_name = cell.column == first.column as usize && cell.text == name;
            if self.schema.role(cell.id) != Role::Alg && !is_name {
                row.columns.push((self.schema.heading(member.heading).clone(), cell.text.into()));
            }
        }
        rows[entry.slot] = Some(row);
    }

    /// The sound rows, in order.
    pub fn into_rows(self) -> Vec<Row> {
        #[expect(clippy::filter_map_identity, reason = "unlike `flatten`, it collects in place")]
        self.rows.unwrap_or_default().into_iter().filter_map(|row| row).collect()
    }
}
