//! The claims in a row's cells.

use super::{
    ledger::{self, Ledger},
    search::Search,
};
use crate::{Problem, ProblemKind, Setting, table::Cell, written};
use cube_core::{
    AlgView, Checker, Claim, ClaimKind, DynAlg, NissHint, Notation, PieceSet,
    text::{caret, printable},
};
use std::fmt::Display;
use unicode_normalization::UnicodeNormalization;

/// `reason`, then the cell with a caret under it.
pub fn at_cell(kind: ProblemKind, reason: impl Display, heading: &str, cell: Cell) -> Problem {
    let text = format!("{} = {}", printable(heading), cell.text);
    let caret = caret(&text, text.len() - cell.text.len(), text.len());
    Problem::at(kind, cell, format!("{reason}{caret}"))
}

/// One claim about one alg.
pub struct Stated<'a> {
    pub kind: ClaimKind,
    pub heading: &'a str,
    /// The claim's text, at the place where a failure is reported.
    pub cell: Cell<'a>,
    pub alg: AlgView<'a>,
    /// The alg's own text.
    pub written: Cell<'a>,
}

impl Stated<'_> {
    /// `parse` reads an alg that may name earlier rows.
    pub fn check(
        &self,
        checker: &mut Checker,
        ledger: &mut Ledger,
        parse: impl Fn(Cell, Notation, &mut Ledger) -> Result<DynAlg, Problem>,
    ) -> Result<(), Problem> {
        let Stated { kind, heading, cell, alg, .. } = *self;
        ledger::check_value(cell)?;
        let reader = ledger.reader;
        let wrong = |reason: &dyn Display| at_cell(ProblemKind::Claim, reason, heading, cell);
        let mut check = |claim: Claim| {
            if Search::is_about_length(&claim) {
                return reader.search.prove(alg, claim).map_err(|report| wrong(&report));
            }
            checker.check(claim).map_err(|report| wrong(&report))
        };
        let text = match kind {
            // Joined, two H perms would be no move at all.
            ClaimKind::SameAs | ClaimKind::Solves
                if written::alternatives(cell).nth(1).is_some() =>
            {
                return Err(wrong(&"the cell has moves on several lines"));
            }
            ClaimKind::SameAs => {
                return check(Claim::SameAs(parse(cell, reader.notation, ledger)?.view()));
            }
            ClaimKind::Solves => {
                let scramble = parse(cell, reader.notation, ledger)?;
                return check(Claim::Solves(scramble.view())).map_err(|problem| {
                    let attempt = parse(self.written, reader.notation.niss(), ledger).ok();
                    problem
                        .with_hint(attempt.and_then(|it| NissHint::of(it.view(), scramble.view())))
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
        let claim = kind.read(reader.size, text).map_err(|error| {
            let help = "\nhelp: if the column is no claim, set it aside with ";
            wrong(&error).advise(help, &Setting::IGNORE, heading)
        });
        claim?.map_or(Ok(()), check)
    }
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
