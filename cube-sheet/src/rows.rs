//! From cells to algs, with their claims checked.

use crate::{
    MAX_TOTAL_MOVES, Problem, Row,
    headed::{Column, Table},
    name,
    problem::Reason,
};
use csv::StringRecord;
use cube_core::{
    Checker, Claim, ClaimKind, DynAlg, Notation, ParseError, Postfix, Size,
    text::{caret, printable},
};
use std::collections::{BTreeMap, HashMap};
use unicode_normalization::UnicodeNormalization;

struct Reader<'a> {
    table: &'a Table,
    size: Size,
    notation: Notation<'a>,
    rows: Vec<Row>,
    /// By constant, the row's line and, if it parsed, its alg. A false claim leaves the alg usable,
    /// so that it is reported once, and not again by each row that uses it.
    seen: HashMap<String, (usize, Option<DynAlg>)>,
    moves: usize,
}

pub fn read(table: &Table, size: Size, notation: Notation) -> (Vec<Row>, Vec<Problem>) {
    let mut reader =
        Reader { table, size, notation, rows: Vec::new(), seen: HashMap::new(), moves: 0 };
    let mut problems = Vec::new();
    for (line, cells) in table.rows() {
        problems.extend(reader.row(line, &cells));
        if reader.moves > MAX_TOTAL_MOVES {
            problems.push(Problem::on_line(
                crate::ProblemKind::File,
                line,
                format!("the sheet has more than the limit of {MAX_TOTAL_MOVES} moves"),
            ));
            break;
        }
    }
    (reader.rows, problems)
}

/// `reason`, then the cell with a caret under it.
fn at_cell(reason: impl std::fmt::Display, heading: &str, cell: &str) -> String {
    let text = format!("{heading} = {cell}");
    format!("{reason}{}", caret(&text, text.len() - cell.len(), text.len()))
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

impl Reader<'_> {
    fn row(&mut self, line: usize, cells: &StringRecord) -> Vec<Problem> {
        let table = self.table;
        let cell = |place: usize| cells.get(place).unwrap_or_default();
        let (name, text) = (cell(table.columns[0].1), cell(table.columns[1].1));
        let constant = self.constant(name);
        let alg = self.shape(cells).and_then(|()| match text {
            "" => Err(String::from("the row has no alg").into()),
            text => self.alg(text),
        });

        let mut reasons: Vec<Reason> =
            constant.clone().err().map(Reason::from).into_iter().collect();
        match &alg {
            Err(reason) => reasons.push(reason.clone()),
            Ok(alg) => {
                let checker = &mut Checker::new(alg.view());
                for &(column, place) in &table.columns {
                    if let Column::Claim(kind) = column
                        && !matches!(cell(place), "" | "-")
                    {
                        reasons.extend(
                            self.check(checker, kind, &table.header[place], cell(place)).err(),
                        );
                    }
                }
            }
        }

        let mut constant = constant.ok();
        if let Some(constant) = constant.clone() {
            self.seen.insert(constant.clone(), (line, alg.as_ref().ok().cloned()));
            if let (Ok(alg), []) = (alg, &reasons[..]) {
                self.rows.push(Row::new(
                    name,
                    constant,
                    vec![crate::Variant {
                        alg,
                        text: text.into(),
                        line,
                        column: table.columns[1].1 + 1,
                    }],
                ));
            }
        }
        let problems = reasons
            .into_iter()
            .map(|reason| Problem::on_line(crate::ProblemKind::Alg, line, reason));
        problems
            .map(|mut problem| {
                (problem.name, problem.constant) = (name.to_owned(), constant.take());
                problem
            })
            .collect()
    }

    /// Refuses a row that did not survive saving, since a part of its alg would parse too.
    fn shape(&self, cells: &StringRecord) -> Result<(), Reason> {
        let width = self.table.header.len();
        let used =
            self.table.columns.iter().filter_map(|&(_, place)| Some((place, cells.get(place)?)));
        if let Some((place, cell)) =
            used.into_iter().find(|(_, cell)| cell.contains(char::REPLACEMENT_CHARACTER))
        {
            let reason = at_cell("the file is not in UTF-8", &self.table.header[place], cell);
            return Err(format!("{reason}\nhelp: save it as \"CSV UTF-8\"").into());
        }
        if let Some(extra) = cells.iter().skip(width).find(|cell| !cell.is_empty()) {
            let reason = at_cell("the row has more cells than the header", "extra cell", extra);
            return Err(format!(
                "{reason}\nhelp: put a cell that holds `,` or `;` in double quotes"
            )
            .into());
        }
        Ok(())
    }

    fn constant(&self, name: &str) -> Result<String, String> {
        let reason = match name::constant(name) {
            None if name.is_empty() => return Err("the row has no name".into()),
            None => "the name needs a letter or a digit".into(),
            Some(constant) if constant == "ALL" => {
                "the name `ALL` is taken by the table of all rows".into()
            }
            Some(constant) => match self.seen.get(&constant) {
                Some((line, _)) => {
                    format!("the name collides with the one on line {line}: both are `{constant}`")
                }
                None => return Ok(constant),
            },
        };
        Err(at_cell(reason, "name", name))
    }

    fn alg(&mut self, text: &str) -> Result<DynAlg, Reason> {
        let parse_error = |error: ParseError| Reason::Parse(Box::new(error));
        // Joined, two H perms would be no move at all, and pass most claims.
        let mut lines = text.lines().filter(|line| self.notation.count(self.size, line) != Ok(0));
        if text.contains('\n') && lines.nth(1).is_some() {
            let help = "help: give each alg a row, and write one alg on one line";
            return Err(format!("the cell has moves on several lines\n{help}").into());
        }
        // In order, so that the parser can search them.
        let mut names = BTreeMap::new();
        let steps = if text.contains(['{', '｛']) {
            self.notation.steps(self.size, text)
        } else {
            Ok(Vec::new())
        };
        for step in steps.map_err(parse_error)? {
            let Postfix::Name(start, end) = step else { continue };
            let name = &text[start..end];
            let reason = match name::constant(name).and_then(|constant| self.seen.get(&constant)) {
                Some((_, Some(alg))) => {
                    names.insert(name, alg.view());
                    continue;
                }
                Some((line, None)) => format!("is on line {line}, which has a mistake"),
                None => "is not the name of an earlier row".into(),
            };
            return Err(format!("`{}` {reason}{}", printable(name), caret(text, start, end)).into());
        }
        let names: Vec<_> = names.into_iter().collect();
        let notation: Notation = self.notation;
        let notation = if names.is_empty() { notation } else { notation.names(&names) };
        let alg = notation.parse_dyn(self.size, text).map_err(parse_error)?;
        self.moves += alg.len();
        Ok(alg)
    }

    fn check(
        &mut self,
        checker: &mut Checker,
        kind: ClaimKind,
        heading: &str,
        cell: &str,
    ) -> Result<(), Reason> {
        let wrong = |reason: &dyn std::fmt::Display| Reason::from(at_cell(reason, heading, cell));
        let mut check = |claim: Claim| checker.check(claim).map_err(|report| wrong(&report));
        let text = match kind {
            ClaimKind::SameAs => return check(Claim::SameAs(self.alg(cell)?.view())),
            ClaimKind::Solves => return check(Claim::Solves(self.alg(cell)?.view())),
            ClaimKind::Order | ClaimKind::Oll | ClaimKind::Optimal => &whole(cell),
            _ => cell,
        };
        kind.read(self.size, text).map_err(|error| wrong(&error))?.map_or(Ok(()), check)
    }
}
