//! From rows to cases, with their algs parsed and their claims checked.

use super::{layout::Layout, lines::Line};
use crate::{
    Problem, ProblemKind as Kind, Reader, Row, Variant,
    ledger::{self, Ledger},
    name,
    search::Search,
    table::Cell,
};
use cube_core::{
    AlgView, Case, Checker, Claim, ClaimKind, DynAlg, DynCube, NissHint, Notation, PieceSet, Step,
    text::{caret, printable},
    token::Postfix,
};
use std::{
    collections::{BTreeMap, HashMap, HashSet},
    sync::Arc,
};
use unicode_normalization::UnicodeNormalization;

/// A name and its algs.
pub struct Entry {
    pub name: String,
    /// `None` if the name is unusable.
    constant: Option<String>,
    pub line: usize,
    /// Entries under one merged name have the same family.
    pub family: (usize, usize),
    /// Those that parsed. A false claim leaves an alg usable, so that it is reported once, and not
    /// again by each row that uses it.
    pub algs: Vec<Judged>,
    has_unparsed: bool,
    pub problems: Vec<Problem>,
    columns: Vec<(Arc<str>, String)>,
}

pub struct Judged {
    pub variant: Variant,
    /// Its case of the step.
    pub case: Option<Case>,
    pub is_bad: bool,
}

pub struct Cases<'a> {
    reader: &'a Reader<'a>,
    pub ledger: Ledger<'a>,
    pub entries: Vec<Entry>,
    by_constant: HashMap<String, usize>,
}

/// Whether a claim is about the case, so that it holds for the algs in further columns too. The
/// rest describe one alg: an alternative may well be longer, or end with another turn of U.
pub fn is_about_case(kind: ClaimKind) -> bool {
    use ClaimKind::{Cycles, Keeps, Oll, Pll, Solves};
    matches!(kind, Solves | Keeps | Cycles | Pll | Oll)
}

/// `reason`, then the cell with a caret under it.
pub fn at_cell(kind: Kind, reason: impl std::fmt::Display, heading: &str, cell: Cell) -> Problem {
    let text = format!("{} = {}", printable(heading), cell.text);
    let caret = caret(&text, text.len() - cell.text.len(), text.len());
    Problem::at(kind, cell, format!("{reason}{caret}"))
}

/// A spreadsheet may show a whole number as `6.0`, `6,00`, `6E+00` or `６`.
fn whole(cell: &str) -> String {
    // The macro runs this unoptimised for each row, and nearly every cell is plain.
    if let Ok(number) = cell.parse::<u64>() {
        return number.to_string();
    }
    let plain: String = cell.nfkc().collect();
    let decimal = plain.strip_suffix(",00").or(plain.strip_suffix(",0")).unwrap_or(&plain);
    let number = decimal.parse::<f64>().ok().filter(|number| number.fract() == 0.0);
    number.map_or(plain, |number| number.to_string())
}

impl<'a> Cases<'a> {
    pub fn new(reader: &'a Reader<'a>) -> Self {
        Cases {
            reader,
            ledger: Ledger::new(reader),
            entries: Vec::new(),
            by_constant: HashMap::new(),
        }
    }

    /// Reads a row. `damage` is why its cells cannot be trusted, and `headings` are those of the
    /// columns that are kept as text.
    pub fn add(
        &mut self,
        line: &Line,
        layout: &Layout,
        headings: &BTreeMap<usize, Arc<str>>,
        damage: Option<Problem>,
    ) {
        let index = self.entry(line, layout);
        let entry = &mut self.entries[index];
        // A repeat of the name brings algs, and leaves the rest as it is.
        if entry.line == line.row.line {
            let cells = line.row.cells();
            let kept = cells
                .filter_map(|cell| Some((headings.get(&cell.column)?.clone(), cell.text.into())));
            entry.columns.extend(kept);
        }
        let no_alg = || Problem::on_line(Kind::Row, line.row.line, "the row has no alg");
        if let Some(problem) = damage.or_else(|| line.algs.is_empty().then(no_alg)) {
            self.ledger.counts.algs += 1;
            return self.record(index, Err(problem));
        }

        let setup = self.setup(line, layout);
        for cell in line.algs.iter().flat_map(|&cell| ledger::alternatives(cell)) {
            if self.ledger.is_full() {
                return;
            }
            self.ledger.counts.algs += 1;
            let judged = self.parse(cell).map(|alg| {
                let variant = ledger::variant(cell, alg);
                let mut problems = self.claims(&variant, line, layout);
                let case = self.reader.step.and_then(|step| {
                    let case = in_step(step, &variant, setup.as_ref());
                    problems.extend(case.problem);
                    case.case
                });
                let is_bad = !problems.is_empty();
                self.entries[index].problems.extend(problems);
                Judged { variant, case, is_bad }
            });
            self.record(index, judged);
        }
    }

    fn record(&mut self, index: usize, alg: Result<Judged, Problem>) {
        let entry = &mut self.entries[index];
        match alg {
            Ok(judged) => entry.algs.push(judged),
            Err(problem) => {
                self.ledger.counts.bad += 1;
                entry.has_unparsed |= entry.algs.is_empty();
                entry.problems.push(problem);
            }
        }
    }

    /// The index of the entry for a row's name, which is new unless the name is repeated.
    fn entry(&mut self, line: &Line, layout: &Layout) -> usize {
        let column = layout.name.unwrap_or(layout.algs[0]).number;
        let cell = Cell { text: &line.name, line: line.row.line, column, spans_lines: false };
        let unusable = |reason: &str| Err(at_cell(Kind::Name, reason, "name", cell));
        let constant = match name::constant(&line.name) {
            None => unusable("the name needs a letter or a digit"),
            Some(constant) if constant == "ALL" => {
                unusable("the name `ALL` is taken by the table of all rows")
            }
            Some(constant) => match self.by_constant.get(&constant) {
                Some(&index) if self.entries[index].name == line.name => return index,
                Some(&index) => unusable(&format!(
                    "the name collides with the one on line {}: both are `{}`",
                    self.entries[index].line,
                    printable(&constant)
                )),
                None => Ok(constant),
            },
        };
        let (constant, problems) = match ledger::check_encoding(cell).and(constant) {
            Ok(constant) => (Some(constant), Vec::new()),
            Err(problem) => (None, vec![problem]),
        };
        let index = self.entries.len();
        if let Some(constant) = &constant {
            self.by_constant.insert(constant.clone(), index);
        }
        self.entries.push(Entry {
            name: line.name.clone(),
            constant,
            line: line.row.line,
            family: (column, line.named_on),
            algs: Vec::new(),
            has_unparsed: false,
            problems,
            columns: Vec::new(),
        });
        index
    }

    fn parse(&mut self, cell: Cell) -> Result<DynAlg, Problem> {
        self.parse_as(self.reader.notation, cell)
    }

    /// Parses an alg, in which `{NAME}` is the first alg of an earlier row.
    fn parse_as(&mut self, notation: Notation, cell: Cell) -> Result<DynAlg, Problem> {
        let text = cell.text;
        if !text.contains('{') && !text.contains('｛') {
            return self.ledger.parse(cell, notation);
        }
        let tokens = notation.tokens(self.reader.size, text, true);
        // In order, so that the parser can search them.
        let mut names = BTreeMap::new();
        for token in tokens.map_err(|error| Problem::at(Kind::Alg, cell, error))? {
            let Postfix::Name { start, end, .. } = token.read else { continue };
            let name = &text[start..end];
            let index = name::constant(name).and_then(|constant| self.by_constant.get(&constant));
            let reason = match index.map(|&index| &self.entries[index]) {
                Some(entry) if entry.has_unparsed => {
                    format!("is on line {}, which has a mistake", entry.line)
                }
                Some(Entry { algs, .. }) if !algs.is_empty() => {
                    names.insert(name, algs[0].variant.alg.view());
                    continue;
                }
                _ => "is not the name of an earlier row".into(),
            };
            let reason = format!("`{}` {reason}{}", printable(name), caret(text, start, end));
            return Err(Problem::at(Kind::Alg, cell, reason));
        }
        let names: Vec<_> = names.into_iter().collect();
        self.ledger.parse(cell, if names.is_empty() { notation } else { notation.names(&names) })
    }

    /// With a step, a state for each case that a row's setups leave. Trainers list many setups for
    /// one case, and an alg that solves one of them solves all.
    fn setup(&mut self, line: &Line, layout: &Layout) -> Option<Result<Vec<DynCube>, Problem>> {
        let step = self.reader.step?;
        let cell =
            line.row.get(layout.setup?.number).filter(|cell| !ledger::is_blank(cell.text))?;
        let mut seen = HashSet::new();
        let mut states = Vec::new();
        for cell in ledger::alternatives(cell) {
            if self.ledger.is_full() {
                break;
            }
            let mut cube = DynCube::solved(self.reader.size);
            match self.parse(cell) {
                Ok(setup) => cube.turn_all(setup.moves()),
                Err(problem) => return Some(Err(problem)),
            };
            if seen.insert(cube.case_in(step).ok()) {
                states.push(cube);
            }
        }
        Some(Ok(states))
    }

    fn claims(&mut self, variant: &Variant, line: &Line, layout: &Layout) -> Vec<Problem> {
        let alg = variant.alg.view();
        let mut checker = Checker::new(alg);
        let is_main = variant.column == line.algs[0].column;
        let mut problems = Vec::new();
        for &(kind, column) in &layout.claims {
            if let Some(cell) = line.row.get(column.number).filter(|cell| cell.text != "-")
                && (is_main || is_about_case(kind))
            {
                // With several algs in the row, the place tells which one fails.
                let is_first = is_main && variant.line == line.algs[0].line;
                let place = Cell { line: variant.line, column: variant.column, ..cell };
                let cell = if is_first { cell } else { place };
                problems
                    .extend(self.claim(variant, &mut checker, kind, column.heading, cell).err());
            }
        }
        let search = &self.reader.search;
        let report = search.claims().find_map(|claim| search.prove(alg, claim).err());
        problems.extend(report.map(|report| Problem::of_alg(Kind::Claim, variant, report)));
        problems
    }

    fn claim(
        &mut self,
        variant: &Variant,
        checker: &mut Checker,
        kind: ClaimKind,
        heading: &str,
        cell: Cell,
    ) -> Result<(), Problem> {
        ledger::check_encoding(cell)?;
        let alg = variant.alg.view();
        let wrong = |reason: &dyn std::fmt::Display| at_cell(Kind::Claim, reason, heading, cell);
        let search = &self.reader.search;
        let mut check = |claim: Claim| {
            if Search::is_about_length(&claim) {
                return search.prove(alg, claim).map_err(|report| wrong(&report));
            }
            checker.check(claim).map_err(|report| wrong(&report))
        };
        let text = match kind {
            // Joined, two H perms would be no move at all.
            ClaimKind::SameAs | ClaimKind::Solves if ledger::alternatives(cell).len() > 1 => {
                return Err(wrong(&"the cell has moves on several lines"));
            }
            ClaimKind::SameAs => return check(Claim::SameAs(self.parse(cell)?.view())),
            ClaimKind::Solves => {
                let scramble = self.parse(cell)?;
                return check(Claim::Solves(scramble.view())).map_err(|problem| {
                    problem.with_hint(self.niss_hint(variant, scramble.view()))
                });
            }
            ClaimKind::Order | ClaimKind::Oll | ClaimKind::Optimal | ClaimKind::MinDepth => {
                &whole(cell.text)
            }
            // Version 1 of sheets has pieces here, so a lone `DR` is the edge.
            ClaimKind::Keeps if let Ok(pieces) = PieceSet::parse(cell.text) => {
                return check(Claim::Keeps(pieces.into()));
            }
            _ => cell.text,
        };
        kind.read(self.reader.size, text).map_err(|error| wrong(&error))?.map_or(Ok(()), check)
    }

    fn niss_hint(&mut self, variant: &Variant, scramble: AlgView) -> Option<NissHint> {
        let Variant { ref text, line, column, .. } = *variant;
        let cell = Cell { text, line, column, spans_lines: false };
        NissHint::of(self.parse_as(self.reader.notation.niss(), cell).ok()?.view(), scramble)
    }

    /// The ledger, with each entry as a sound row or as its problems.
    pub fn close(self) -> Ledger<'a> {
        let Cases { mut ledger, entries, .. } = self;
        ledger.counts.rows = entries.len();
        for Entry { name, mut constant, line, algs, problems, columns, .. } in entries {
            // An unusable name spoils the first alg, if nothing else does.
            let is_bad =
                |(place, alg): &(usize, &Judged)| alg.is_bad || *place == 0 && constant.is_none();
            ledger.counts.bad += algs.iter().enumerate().filter(is_bad).count();
            if problems.is_empty()
                && !algs.is_empty()
                && let Some(constant) = constant.take()
            {
                let algs = algs.into_iter().map(|alg| alg.variant).collect();
                ledger.rows.push(Row { line, columns, ..Row::new(&name, constant, algs) });
            }
            for problem in problems {
                ledger.report(problem.of_row(&name, constant.take()));
            }
        }
        ledger
    }
}

struct InStep {
    case: Option<Case>,
    problem: Option<Problem>,
}

/// Checks one alg against the step, and against its row's setups.
fn in_step(
    step: Step,
    variant: &Variant,
    setups: Option<&Result<Vec<DynCube>, Problem>>,
) -> InStep {
    let alg = &variant.alg;
    let case = alg.case_in(step).ok();
    let solves = |cube: &DynCube| step.turns(cube, alg).is_ok();
    let problem = match setups {
        _ if case.is_none() => {
            let report = alg.check(Claim::Step(step)).err();
            report.map(|report| Problem::of_alg(Kind::Step, variant, report.to_string()))
        }
        Some(Err(problem)) => Some(problem.clone()),
        Some(Ok(cubes)) => cubes.iter().find(|cube| !solves(cube)).map(|cube| {
            let reason = match cube.case_in(step) {
                Ok(_) => "this alg does not solve the case that its setup leaves".into(),
                Err(_) => format!("this alg's setup does not leave a case of {step}"),
            };
            Problem::of_alg(Kind::Setup, variant, reason)
        }),
        None => None,
    };
    InStep { case, problem }
}
