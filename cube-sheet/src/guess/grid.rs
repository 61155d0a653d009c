//! Blindfold grids: an alg a cell, which cycles the buffer and the targets of its row and column.
//!
//! The `layout` finds the headers by shape alone. The cells then vote on a `scheme`, and `cells`
//! holds each to the one that wins.

mod cells;
mod label;
mod layout;
mod scheme;

use crate::{
    Lettering, Problem, ProblemKind, Reader, Row, Setting, Sheet, SheetError, Variant,
    ledger::{Ledger, is_blank},
    table::Table,
};
use cube_blind::Cells;
use cube_core::{DynAlg, Sticker, text::printable};
use label::Meaning;
use layout::{Entry, Finder, Layout};
use scheme::{Ballot, Scheme};

/// How many rows of titles and notes may stand above a grid.
const MAX_PREAMBLE: usize = 100;

/// How many rows with the shape of a top are tried, since a legend has that shape too.
const MAX_TOPS: usize = 3;

/// How many labels or cells a message lists.
const SHOWN: usize = 6;

/// A cell of the grid, parsed.
struct Filled<'a> {
    entry: Entry<'a>,
    algs: Vec<Result<Variant, Problem>>,
}

/// A part of a table that may be a grid.
struct Candidate<'a> {
    layout: Layout<'a>,
    filled: Vec<Filled<'a>>,
    ledger: Ledger<'a>,
    /// The most obeyed is last.
    schemes: Vec<Scheme>,
}

impl Sheet {
    /// A grid's buffer.
    pub fn buffer(&self) -> Option<Sticker> {
        Some(self.rows.first()?.cycle?[0])
    }

    /// The cell of a grid that sends the buffer to `first`, and that to `second`.
    pub fn cycle(&self, first: Sticker, second: Sticker) -> Option<&Row> {
        self.rows.iter().find(|row| row.cycle.is_some_and(|cycle| cycle[1..] == [first, second]))
    }
}

impl Cells for Sheet {
    fn buffer(&self) -> Option<Sticker> {
        Sheet::buffer(self)
    }

    fn alg(&self, first: Sticker, second: Sticker) -> Option<DynAlg> {
        self.cycle(first, second).map(|row| row.alg.clone())
    }
}

/// The sheet, or `None` if the table is not a grid.
pub fn read(table: &Table, reader: &Reader) -> Option<Result<Sheet, SheetError>> {
    if reader.name_column.is_some() || reader.alg_column.is_some() {
        return None;
    }
    let lettering = match reader.lettering.map_or(Ok(Lettering::speffz()), str::parse) {
        Ok(lettering) => lettering,
        Err(error) => return Some(Err(Problem::new(ProblemKind::File, error.to_string()).into())),
    };
    let finder = Finder { table, reader, lettering: &lettering };
    let layouts = (0..table.len().min(MAX_PREAMBLE)).filter_map(|top| finder.layout(top));
    let mut found = None;
    for layout in layouts.take(MAX_TOPS) {
        let candidate = Candidate::new(layout, reader, &lettering);
        if candidate.is_mostly_obeyed() {
            found = Some(candidate);
            break;
        } else if found.is_none() && candidate.layout.has_matching_headers() {
            found = Some(candidate);
        }
    }
    let grid = found?;
    Some(match grid.scheme(reader) {
        Ok(scheme) => cells::check(grid, &scheme, reader, &lettering),
        Err(problem) => Err(problem.into()),
    })
}

/// Whether a cell only marks that it has no alg. `x` is a move, but alone it cycles nothing.
fn is_placeholder(text: &str) -> bool {
    let is_mark = |c| matches!(c, 'x' | 'X' | '×' | '✗' | '✕' | '?' | '_' | '*' | '·' | '•' | '■');
    is_blank(text) || text.chars().all(is_mark)
}

/// The first few, and how many more there are.
fn some_of(items: impl ExactSizeIterator<Item = String>) -> String {
    let more = items.len().saturating_sub(SHOWN);
    let shown = items.take(SHOWN).collect::<Vec<_>>().join(", ");
    if more == 0 { shown } else { format!("{shown} and {more} more") }
}

fn ballots<'a>(filled: &'a [Filled]) -> Vec<Ballot<'a>> {
    let ballot = |Filled { entry, algs }: &'a Filled| {
        Some(Ballot { entry: *entry, perm: algs.iter().flatten().next()?.alg.perm() })
    };
    filled.iter().filter_map(ballot).collect()
}

impl<'a> Candidate<'a> {
    fn new(layout: Layout<'a>, reader: &'a Reader<'a>, lettering: &Lettering) -> Self {
        let mut ledger = Ledger::new(reader);
        let entries = layout.entries.iter().filter(|entry| !is_placeholder(entry.cell.text));
        let filled: Vec<_> =
            entries.map(|&entry| Filled { entry, algs: ledger.variants(entry.cell) }).collect();
        let schemes = scheme::poll(&layout, &ballots(&filled), reader.size, lettering);
        Candidate { layout, filled, ledger, schemes }
    }

    fn is_mostly_obeyed(&self) -> bool {
        self.schemes.last().is_some_and(|best| 2 * best.votes > ballots(&self.filled).len())
    }

    /// The scheme to hold the cells to, or the one reason why they would nearly all fail.
    fn scheme(&self, reader: &Reader) -> Result<Scheme, Problem> {
        if reader.step.is_some() {
            return Err(Problem::of_file("is a blindfold grid, which has no step".into()));
        }
        let best = self.schemes.last();
        if !self.is_mostly_obeyed() {
            self.check_size(reader)?;
        }
        if best.is_none() {
            self.check_notation()?;
        }
        self.check_letters(best, reader)?;
        let Some(best) = best else {
            let reason = format!(
                "no cell of the grid cycles a buffer and its two targets on the {}",
                reader.size,
            );
            return Err(self.problem(reason));
        };
        let Some(name) = reader.buffer else { return Ok(best.clone()) };
        let buffer = label::sticker(name.trim(), reader.size).ok_or_else(|| {
            let reason = format!(
                "the buffer `{}` is not a sticker of the {}; the grid's cells have {}",
                printable(name),
                reader.size,
                best.buffer,
            );
            Problem::new(ProblemKind::File, reason)
        })?;
        let pinned = self.schemes.iter().rev().find(|scheme| scheme.has_buffer(buffer));
        match pinned {
            Some(pinned) if pinned.votes == best.votes => Ok(pinned.clone()),
            _ => {
                let reason = format!(
                    "the grid's buffer is {}, not {buffer}: {} of its {} cells cycle from there",
                    best.buffer,
                    best.votes,
                    self.filled.len(),
                );
                let help = "\nhelp: if that is meant, say ";
                Err(self.problem(reason).advise(help, &Setting::BUFFER, &best.buffer.to_string()))
            }
        }
    }

    /// Refuses headers that name the stickers of another cube.
    fn check_size(&self, reader: &Reader) -> Result<(), Problem> {
        let headers = &self.layout.headers;
        let elsewhere = headers.iter().filter_map(|header| match header.label.meaning {
            Meaning::Elsewhere(sticker) => Some(sticker),
            _ => None,
        });
        match elsewhere.clone().next() {
            Some(sticker) if 2 * elsewhere.count() > headers.len() => Err(self.problem(format!(
                "the grid's targets, such as {sticker}, are not stickers of the {}\n\
                 help: give the cube's size, such as {}",
                reader.size,
                sticker.size(),
            ))),
            _ => Ok(()),
        }
    }

    /// Refuses letters that are not those of the lettering.
    fn check_letters(&self, best: Option<&Scheme>, reader: &Reader) -> Result<(), Problem> {
        let headers = &self.layout.headers;
        let ballots = ballots(&self.filled);
        let stray = match best {
            Some(best) => best.stray_letters(&self.layout, &ballots),
            None if ballots.is_empty() => Vec::new(),
            None => (0..headers.len()).filter(|&it| headers[it].label.is_letter()).collect(),
        };
        if stray.is_empty() {
            return Ok(());
        }
        let stray = stray.iter().map(|&it| format!("`{}`", printable(headers[it].label.text)));
        let reason = format!(
            "the grid's letters do not fit {} on the {}: the algs for {} cycle other stickers",
            if reader.lettering.is_some() { "the given lettering" } else { "Speffz" },
            reader.size,
            some_of(stray),
        );
        let help = "\nhelp: give your 24 letters for the faces U, L, F, R, B and D, each clockwise \
                    from its top left. Speffz is ";
        Err(self.problem(reason).advise(help, &Setting::LETTERING, "ABCD EFGH IJKL MNOP QRST UVWX"))
    }

    /// Why the first cell fails to parse, if most do. They are then in another notation.
    fn check_notation(&self) -> Result<(), Problem> {
        let algs = self.filled.iter().flat_map(|filled| &filled.algs);
        let mut failures = algs.clone().filter_map(|alg| alg.as_ref().err());
        let is_most = 2 * failures.clone().count() > algs.count();
        failures.next().filter(|_| is_most).cloned().map_or(Ok(()), Err)
    }

    fn problem(&self, reason: String) -> Problem {
        Problem::on_line(ProblemKind::File, self.layout.top_line, reason)
    }
}
