//! Which column is read as what.

mod names;

use super::{
    heading::{ALGS, CLAIMS, Hint, key},
    survey::{Column, Survey},
};
use crate::{Problem, ProblemKind, Reader, Setting, look::Look};
use cube_core::{ClaimKind, DynCube, text::printable};
use std::collections::HashSet;

/// How many columns a message names.
const MAX_SHOWN: usize = 12;

/// The columns of one list. A sheet may have several side by side.
pub struct Layout<'s> {
    pub columns: &'s [Column<'s>],
    pub name: Option<&'s Column<'s>>,
    /// What tells apart names that start afresh in each group.
    pub group: Option<&'s Column<'s>>,
    /// The main one first.
    pub algs: Vec<&'s Column<'s>>,
    pub setup: Option<&'s Column<'s>>,
    pub claims: Vec<(ClaimKind, &'s Column<'s>)>,
}

impl<'s> Layout<'s> {
    pub fn column(&self, number: usize) -> Option<&'s Column<'s>> {
        let index = self.columns.binary_search_by_key(&number, |column| column.number).ok()?;
        Some(&self.columns[index])
    }

    /// Whether a column is one of this list's.
    pub fn spans(&self, number: usize) -> bool {
        self.column(number).is_some()
    }

    /// The columns that hold neither the names nor the algs.
    pub fn others(&self) -> impl Iterator<Item = &'s Column<'s>> {
        let read: HashSet<_> = self.algs.iter().chain(&self.name).map(|own| own.number).collect();
        self.columns.iter().filter(move |column| !read.contains(&column.number))
    }
}

/// The columns as a message lists them.
pub fn listed<'s>(columns: impl IntoIterator<Item = &'s Column<'s>>) -> String {
    let mut columns = columns.into_iter();
    let shown: Vec<_> = columns.by_ref().take(MAX_SHOWN).map(Column::shown).collect();
    match columns.count() {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}

fn has(columns: &[&Column], column: &Column) -> bool {
    columns.iter().any(|own| own.number == column.number)
}

/// The lists of a sheet, from left to right.
pub fn find<'s>(survey: &'s Survey<'s>, reader: &Reader) -> Result<Vec<Layout<'s>>, Problem> {
    let columns = &survey.columns[..];
    let is_picked = reader.name_column.is_some() || reader.alg_column.is_some();
    let first = columns.iter().find(|column| !column.key.is_empty() && !column.holds_algs());
    let restarts = |column: &Column| first.is_some_and(|first| first.key == column.key);
    let mut blocks: Vec<_> = columns.chunk_by(|_, next| !restarts(next)).collect();
    let has_algs = |block: &&[Column]| {
        block.iter().any(Column::holds_algs)
            && block.iter().any(|column| matches!(column.hint, Some(Hint::Name | Hint::Label)))
    };
    if is_picked || blocks.len() > MAX_SHOWN || !blocks.iter().all(has_algs) || blocks.is_empty() {
        blocks = vec![columns];
    }
    blocks.into_iter().map(|columns| Finder { survey, reader, columns }.layout()).collect()
}

struct Finder<'s, 'r> {
    survey: &'s Survey<'s>,
    reader: &'r Reader<'r>,
    columns: &'s [Column<'s>],
}

impl<'s> Finder<'s, '_> {
    fn layout(&self) -> Result<Layout<'s>, Problem> {
        let picked_name = self.reader.name_column.map(|wanted| self.pick(wanted)).transpose()?;
        let mut claims = self.claims()?;
        let algs = match self.reader.alg_column {
            Some(wanted) => self.pick_several(wanted)?,
            None => {
                let taken: Vec<_> = claims.iter().map(|claim| claim.1).chain(picked_name).collect();
                self.algs(&taken)?
            }
        };
        claims.retain(|(_, column)| !has(&algs, column));
        let name = match picked_name {
            Some(column) => Some(column),
            None => self.name(&algs)?,
        };
        let free = self.columns.iter().filter(|column| {
            !has(&algs, column) && !has(name.as_slice(), column) && column.filled > 0
        });
        let setup = free.clone().find(|column| {
            column.hint == Some(Hint::Setup) && column.count(&[Look::Alg, Look::Notation]) > 0
        });
        let group = free.clone().rfind(|column| column.hint == Some(Hint::Group)).or_else(|| {
            free.clone().rfind(|column| {
                name.is_some_and(|name| column.number < name.number)
                    && column.hint != Some(Hint::Aside)
                    && column.is_mostly(&[Look::Label, Look::Notation])
                    && algs[0].sample.len() > column.distinct()
            })
        });
        Ok(Layout { columns: self.columns, name, group, algs, setup, claims })
    }

    /// The column that an option names.
    fn pick(&self, wanted: &str) -> Result<&'s Column<'s>, Problem> {
        let wanted = wanted.trim();
        let wanted_key = key(wanted);
        let columns = || self.columns.iter();
        columns()
            .find(|column| column.heading == wanted)
            .or_else(|| columns().find(|column| !column.key.is_empty() && column.key == wanted_key))
            .or_else(|| columns().find(|column| wanted.parse() == Ok(column.number)))
            .ok_or_else(|| {
                let seen = listed(self.columns);
                Problem::of_file(format!("has no column `{}`; it has {seen}", printable(wanted)))
            })
    }

    fn pick_several(&self, wanted: &str) -> Result<Vec<&'s Column<'s>>, Problem> {
        match self.pick(wanted) {
            Ok(column) => Ok(vec![column]),
            Err(_) => wanted.split(',').map(|one| self.pick(one)).collect(),
        }
    }

    /// The column with the first of these headings that the sheet has. There must be just one.
    fn headed(&self, keys: &[&str]) -> Result<Option<&'s Column<'s>>, Problem> {
        for key in keys {
            let mut found = self.columns.iter().filter(|column| column.key == *key);
            let Some(first) = found.next() else { continue };
            if found.next().is_none() || !self.survey.is_plain {
                return Ok(Some(first));
            }
            let reason = format!(
                "the header has two `{}` columns\nhelp: rename the one that is not to be read",
                keys[0].to_lowercase()
            );
            let line = self.survey.header.map_or(1, |header| header.line);
            return Err(Problem::on_line(ProblemKind::File, line, reason));
        }
        Ok(None)
    }

    fn claims(&self) -> Result<Vec<(ClaimKind, &'s Column<'s>)>, Problem> {
        let mut claims = Vec::new();
        for (kind, keys) in CLAIMS {
            if let Some(column) = self.headed(keys)?
                && (self.survey.is_plain || self.holds_claims(kind, column))
            {
                claims.push((kind, column));
            }
        }
        Ok(claims)
    }

    /// Beside other headings, `OLL` may head algs or shapes, and `Order` may number the rows.
    fn holds_claims(&self, kind: ClaimKind, column: &Column) -> bool {
        let cells = || column.sample.iter().map(|&(text, _)| text);
        let counts_rows = || (1..).zip(cells()).all(|(row, text)| text.parse() == Ok(row));
        let readable = || cells().filter(|text| kind.read(self.reader.size, text).is_ok()).count();
        match kind {
            ClaimKind::SameAs | ClaimKind::Solves => column.holds_algs(),
            ClaimKind::Order if counts_rows() => false,
            // In a set such as ZBLL, these name a part of the case.
            ClaimKind::Pll | ClaimKind::Oll if column.distinct() * 4 < column.sample.len() => false,
            _ => 2 * readable() > column.sample.len(),
        }
    }

    fn algs(&self, taken: &[&Column]) -> Result<Vec<&'s Column<'s>>, Problem> {
        let free = || self.columns.iter().filter(|column| !has(taken, column));
        let has_moves = |column: &Column| column.count(&[Look::Alg, Look::Notation]) > 0;
        let plain = ALGS.iter().find_map(|key| free().find(|column| column.key == *key));
        let is_plain = self.survey.is_plain && plain.is_some_and(has_moves);

        let mut algs: Vec<&Column> = Vec::new();
        for column in free() {
            // A merged heading stands over the first of its columns alone.
            let follows = algs.last().is_some_and(|last| last.number + 1 == column.number);
            let is_algs = match column.hint {
                Some(Hint::Alg) if is_plain => column.holds_algs() || has(plain.as_slice(), column),
                Some(Hint::Alg) => {
                    column.count(&[Look::Alg]) > 0 || column.is_mostly(&[Look::Notation])
                }
                Some(Hint::Aside | Hint::Setup | Hint::Name) => false,
                _ if is_plain => follows && column.heading.is_empty() && column.holds_algs(),
                _ => column.holds_algs(),
            };
            if is_algs {
                algs.push(column);
            }
        }
        if let Some(main) = plain.filter(|_| is_plain) {
            algs.sort_by_key(|column| column.number != main.number);
        }
        if algs.is_empty() {
            let only = plain
                .filter(|column| column.filled == 0 && self.survey.is_plain)
                .or_else(|| {
                    let holders = free().filter(|column| column.holds_algs());
                    holders.min_by_key(|column| column.hint == Some(Hint::Setup))
                })
                .or_else(|| {
                    free().find(|column| column.hint == Some(Hint::Alg) && column.filled > 0)
                });
            return only.map(|column| vec![column]).ok_or_else(|| self.no_algs());
        }
        self.check_alternatives(&algs)?;
        Ok(algs)
    }

    fn no_algs(&self) -> Problem {
        let help = "help: save it as CSV in UTF-8, with a row such as `name,alg` above the algs";
        let problem = Problem::of_file(format!("has no header, and no column of algs\n{help}"));
        match self.columns.last() {
            Some(last) => {
                let text = format!(", or pick one of {} as in ", listed(self.columns));
                problem.advise(&text, &Setting::ALG, &last.label())
            }
            None => problem,
        }
    }

    /// Refuses columns of algs that no heading explains and that are not alternatives.
    fn check_alternatives(&self, algs: &[&'s Column<'s>]) -> Result<(), Problem> {
        let &[first, second, ..] = algs else { return Ok(()) };
        if first.hint == Some(Hint::Alg) && (second.hint == Some(Hint::Alg) || self.survey.is_plain)
        {
            return Ok(());
        }
        let names_second = |column: &Column| {
            column.number + 1 == second.number
                && column.number > first.number
                && column.heading.is_empty()
                && column.is_mostly(&[Look::Label])
                && column.distinct() == second.sample.len()
        };
        let why = if self.are_inverses(first, second) {
            "one undoes the other"
        } else if self.columns.iter().any(names_second) {
            "each may have its own names"
        } else {
            return Ok(());
        };
        let what = format!("has algs in {} and in {}, and {why}", first.shown(), second.shown());
        Err(Problem::of_file(what)
            .advise("\nhelp: pick one with ", &Setting::ALG, &first.label())
            .advise(" or ", &Setting::ALG, &second.label()))
    }

    /// Whether one column sets up the other's cases more often than it solves them.
    fn are_inverses(&self, first: &Column, second: &Column) -> bool {
        let Reader { size, step, .. } = *self.reader;
        let parse = |text| self.reader.short_alg(text);
        let mut balance = 0;
        for (one, other) in first.sample.iter().zip(&second.sample) {
            let (Some(one), Some(other)) = (parse(one.0), parse(other.0)) else { continue };
            let Some(step) = step.or_else(|| other.steps().next()) else { continue };
            let mut cube = DynCube::solved(size);
            cube.turn_all(one.moves());
            balance += i32::from(step.turns(&cube, &other).is_ok());
            balance -= i32::from(step.same_case(&one, &other).is_some());
        }
        first.filled == second.filled && 4 * balance > first.sample.len() as i32
    }
}
