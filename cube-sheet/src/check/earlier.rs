//! `{NAME}` in an alg, which is the first alg of an earlier row.

use super::ledger::Ledger;
use crate::{
    Problem, ProblemKind, name,
    table::{Book, Cell},
    words::quoted,
    written,
};
use cube_core::{DynAlg, Notation, text::caret};
use std::collections::{BTreeMap, HashMap};

/// By constant, the rows that some cell names.
pub struct Earlier(HashMap<String, Known>);

enum Known {
    NotYet,
    Alg(DynAlg),
    /// Its first alg, on this line, does not parse.
    Mistake(usize),
}

fn has_name(text: &str) -> bool {
    text.contains('{') || !text.is_ascii() && text.contains('｛')
}

impl Earlier {
    /// Looks through the book for names, so that only those rows' algs need be kept.
    pub fn new(book: &Book) -> Earlier {
        let mut wanted = HashMap::new();
        if has_name(book.text()) {
            for cell in book.tables().flat_map(|table| table.cells()) {
                let names = cell.text.split(['{', '｛']).skip(1);
                let names =
                    names.filter_map(|rest| name::constant(rest.split_once(['}', '｝'])?.0));
                wanted.extend(names.map(|constant| (constant, Known::NotYet)));
            }
        }
        Earlier(wanted)
    }

    /// Notes a row's first alg. A false claim leaves it usable, so that it is reported once, and not
    /// again by each row that uses it.
    pub fn note(&mut self, constant: &str, line: usize, alg: Option<&DynAlg>) {
        if !self.0.is_empty()
            && let Some(known @ Known::NotYet) = self.0.get_mut(constant)
        {
            *known = alg.map_or(Known::Mistake(line), |alg| Known::Alg(alg.clone()));
        }
    }

    pub fn parse(
        &self,
        cell: Cell,
        notation: Notation,
        ledger: &mut Ledger,
    ) -> Result<DynAlg, Problem> {
        if self.0.is_empty() || !has_name(cell.text) {
            return ledger.parse(cell, notation);
        }
        ledger.mark(cell.id);
        let text = &*written::notation(cell.text);
        let spans = written::names(notation, ledger.reader.size, text);
        // In order, so that the parser can search them.
        let mut names = BTreeMap::new();
        for span in spans.map_err(|error| Problem::at(ProblemKind::Alg, cell, error))? {
            let name = &text[span.clone()];
            let reason = match name::constant(name).and_then(|constant| self.0.get(&constant)) {
                Some(Known::Alg(alg)) => {
                    names.insert(name, alg.view());
                    continue;
                }
                Some(Known::Mistake(line)) => format!("is on line {line}, which has a mistake"),
                _ => "is not the name of an earlier row".into(),
            };
            let caret = caret(text, span.start, span.end);
            let reason = format!("{} {reason}{caret}", quoted(name));
            return Err(Problem::at(ProblemKind::Alg, cell, reason));
        }
        let names: Vec<_> = names.into_iter().collect();
        ledger.parse(cell, if names.is_empty() { notation } else { notation.names(&names) })
    }
}
