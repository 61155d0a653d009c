//! What has no alg, for the reading to list and for `complete` to refuse.

use crate::{Problem, ProblemKind, Reading, schema::Schema, table::Cell, words::quoted};

/// How many of each sort the reading quotes.
const MAX_QUOTED: usize = 8;

/// How many names with no alg `complete` lists.
const MAX_MISSING: usize = 10_000;

#[derive(Default)]
pub struct Passed {
    /// Titles, headings and notes.
    notes: Quotes,
    /// Names that are still waiting for one.
    names: Quotes,
}

#[derive(Default)]
struct Quotes {
    first: Vec<String>,
    more: usize,
}

impl Quotes {
    fn add(&mut self, cell: Cell) {
        if self.first.len() < MAX_QUOTED {
            self.first.push(format!("line {} ({})", cell.line, quoted(cell.text)));
        } else {
            self.more += 1;
        }
    }
}

impl Passed {
    pub fn add_note(&mut self, cell: Cell) {
        self.notes.add(cell);
    }

    pub fn add_name(&mut self, name: Cell, schema: &mut Schema) {
        self.names.add(name);
        let missing = &mut schema.part().missing;
        if missing.len() < MAX_MISSING {
            let problem = Problem::on_line(ProblemKind::Missing, name.line, "the row has no alg");
            missing.push(problem.of_row(name.text, None));
        }
    }

    pub fn describe(self, reading: &mut Reading) {
        let Passed { notes, names } = self;
        reading.skipped.extend(notes.first);
        if notes.more > 0 {
            reading.skipped.push(format!("{} more lines with no alg", notes.more));
        }
        if !names.first.is_empty() {
            let more = if names.more > 0 { format!(" and {} more", names.more) } else { "".into() };
            reading
                .unchecked
                .push(format!("names with no alg, on {}{more}", names.first.join(", ")));
        }
    }
}
