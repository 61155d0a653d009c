//! Which column is read as what.

mod names;

use super::survey::{Column, Survey};
use crate::{
    Problem, ProblemKind, Reader, Setting,
    guess::{
        Context, evidence,
        heading::{ALGS, CLAIMS, Hint, key},
    },
    look::Look,
    words::{quoted, some_of},
};
use cube_core::ClaimKind;
use std::collections::HashSet;

/// How many columns a message names.
const MAX_SHOWN: usize = 12;

/// How many lists may stand side by side: one for each letter, and room to spare.
const MAX_LISTS: usize = 64;

/// The columns of one list. A sheet may have several side by side.
pub struct Layout<'s> {
    pub columns: &'s [Column<'s>],
    pub name: Option<&'s Column<'s>>,
    /// What tells apart names that start afresh in each group.
    pub group: Option<&'s Column<'s>>,
    /// The main one first.
    pub algs: Vec<&'s Column<'s>>,
    /// Whether the algs are few among words, as in a table of one case's facts.
    pub is_sparse: bool,
    pub setups: Vec<&'s Column<'s>>,
    pub claims: Vec<(ClaimKind, &'s Column<'s>)>,
}

impl<'s> Layout<'s> {
    /// The columns that hold neither the names nor the algs.
    pub fn others(&self) -> impl Iterator<Item = &'s Column<'s>> {
        let read = numbers(self.algs.iter().copied().chain(self.name));
        self.columns.iter().filter(move |column| !read.contains(&column.number))
    }
}

/// The columns as a message lists them.
pub fn listed<'s>(columns: impl IntoIterator<Item = &'s Column<'s>>) -> String {
    some_of(columns.into_iter().map(Column::shown), MAX_SHOWN)
}

fn numbers<'s>(columns: impl Iterator<Item = &'s Column<'s>>) -> HashSet<usize> {
    columns.map(|column| column.number).collect()
}

fn has(columns: &[&Column], column: &Column) -> bool {
    columns.iter().any(|own| own.number == column.number)
}

/// The lists of a sheet, from left to right.
pub fn find<'s>(survey: &'s Survey<'s>, context: Context) -> Result<Vec<Layout<'s>>, Problem> {
    let columns = &survey.columns[..];
    let reader = context.reader;
    let is_picked = reader.picks_columns();
    let blocks =
        [under_repeated_headings, each_after_its_names].into_iter().map(|split| split(columns));
    let mut blocks = blocks.filter(|blocks| !is_picked && (2..=MAX_LISTS).contains(&blocks.len()));
    let blocks = blocks.next().unwrap_or_else(|| vec![columns]);
    let finder = |columns| Finder { survey, context, reader, columns };
    blocks.into_iter().map(|columns| finder(columns).layout()).collect()
}

/// Lists side by side that each start with the same heading.
fn under_repeated_headings<'s>(columns: &'s [Column<'s>]) -> Vec<&'s [Column<'s>]> {
    let first = columns.iter().find(|column| !column.key.is_empty() && !column.holds_algs());
    let restarts = |next: &Column| first.is_some_and(|first| first.key == next.key);
    let blocks: Vec<_> = columns.chunk_by(|_, next| !restarts(next)).collect();
    let is_list = |block: &&[Column]| {
        block.iter().any(Column::holds_algs)
            && block.iter().any(|column| matches!(column.hint, Some(Hint::Name | Hint::Label)))
    };
    if blocks.iter().all(is_list) { blocks } else { Vec::new() }
}

/// Lists side by side whose algs have no heading, each with its names right before them.
fn each_after_its_names<'s>(columns: &'s [Column<'s>]) -> Vec<&'s [Column<'s>]> {
    let starts = (0..).zip(columns.array_windows()).filter(|(_, [names, algs])| {
        names.number + 1 == algs.number
            && algs.heading.is_empty()
            && algs.holds_algs()
            && is_names(names)
    });
    // What stands before the first list is part of it.
    let ends = starts.map(|(start, _)| start).skip(1).chain([columns.len()]);
    let mut start = 0;
    ends.map(|end| &columns[std::mem::replace(&mut start, end)..end]).collect()
}

fn is_names(column: &Column) -> bool {
    column.is_words() && 10 * column.distinct() > 9 * column.sample.len() && column.filled > 1
}

struct Finder<'s, 'r> {
    survey: &'s Survey<'s>,
    context: Context<'r>,
    reader: &'r Reader<'r>,
    columns: &'s [Column<'s>],
}

impl<'s> Finder<'s, '_> {
    fn layout(&self) -> Result<Layout<'s>, Problem> {
        let pick = |wanted: Option<&str>| wanted.map(|wanted| self.pick(wanted)).transpose();
        let picked_name = pick(self.reader.name_column)?;
        let picked_setup = pick(self.reader.setup_column)?;
        let mut claims = self.claims()?;
        let algs = match self.reader.alg_column {
            Some(wanted) => self.pick_several(wanted)?,
            None => {
                let claims = claims.iter().map(|claim| claim.1);
                self.algs(&claims.chain(picked_name).chain(picked_setup).collect::<Vec<_>>())?
            }
        };
        claims.retain(|(_, column)| !has(&algs, column) && !has(picked_setup.as_slice(), column));
        let name = match picked_name {
            Some(column) => Some(column),
            None => self.name(&algs)?,
        };
        let read = numbers(algs.iter().copied().chain(name));
        let free = self.columns.iter().filter(|it| !read.contains(&it.number) && it.filled > 0);
        let setups = free.clone().filter(|column| match column.hint {
            _ if has(picked_setup.as_slice(), column) => true,
            _ if claims.iter().any(|claim| claim.1.number == column.number) => false,
            Some(Hint::Setup) => column.holds_algs() || column.is_mostly(Look::is_notation),
            Some(Hint::Aside) => false,
            _ => column.holds_algs() && self.are_inverses(column, algs[0]),
        });
        let setups = setups.collect();
        let group = free.clone().rfind(|column| column.hint == Some(Hint::Group)).or_else(|| {
            free.clone().rfind(|column| {
                name.is_some_and(|name| column.number < name.number)
                    && column.hint != Some(Hint::Aside)
                    && column.is_words()
                    && (algs[0].sample.len() > column.distinct() || names::is_steps(column))
            })
        });
        let is_picked = self.reader.alg_column.is_some();
        let is_sparse = !is_picked && algs[0].hint != Some(Hint::Alg) && !algs[0].holds_algs();
        Ok(Layout { columns: self.columns, name, group, algs, is_sparse, setups, claims })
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
                Problem::of_file(format!("has no column {}; it has {seen}", quoted(wanted)))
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
            let found = self.columns.iter().filter(|column| column.key == *key);
            let mut in_use = found.clone().filter(|column| !column.is_ignored);
            let Some(first) = in_use.next().or(found.clone().next()) else { continue };
            if in_use.next().is_none() || !self.survey.is_plain {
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

    /// A column under a claim's heading is that claim, until it is ignored.
    fn claims(&self) -> Result<Vec<(ClaimKind, &'s Column<'s>)>, Problem> {
        let mut claims = Vec::new();
        for (kind, keys) in CLAIMS {
            self.headed(keys)?;
            // Where no other heading says so, `OLL` may head the algs themselves.
            let may_head_algs =
                !self.survey.is_plain && matches!(kind, ClaimKind::Pll | ClaimKind::Oll);
            let is_claim = |column: &&Column| {
                keys.contains(&column.key.as_str())
                    && !column.is_ignored
                    && !(may_head_algs && column.holds_algs())
            };
            claims.extend(self.columns.iter().filter(is_claim).map(|column| (kind, column)));
        }
        Ok(claims)
    }

    fn algs(&self, taken: &[&Column]) -> Result<Vec<&'s Column<'s>>, Problem> {
        let taken = numbers(taken.iter().copied());
        let free =
            || self.columns.iter().filter(|it| !taken.contains(&it.number) && !it.is_ignored);
        let plain = ALGS.iter().find_map(|key| free().find(|column| column.key == *key));
        let main = plain.filter(|it| self.survey.is_plain && it.count(Look::is_notation) > 0);
        let is_algs = |column: &&Column| match column.hint {
            Some(Hint::Alg) => {
                column.count(Look::has_moves) > 0
                    || has(main.as_slice(), column)
                    || main.is_none() && column.is_mostly(Look::is_notation)
            }
            Some(Hint::Aside | Hint::Setup | Hint::Name) => false,
            _ => column.holds_algs(),
        };
        let mut algs: Vec<_> = free().filter(is_algs).collect();
        // A few moves before the algs, under no heading, are not the main ones.
        if let Some(&fullest) = algs.iter().max_by_key(|column| column.filled) {
            algs.retain(|it| {
                !it.heading.is_empty()
                    || it.number > fullest.number
                    || 2 * it.filled > fullest.filled
            });
        }
        if let Some(main) = main {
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
                })
                .or_else(|| free().find(|column| column.count(|look| look == Look::Moves) > 0));
            return only.map(|column| vec![column]).ok_or_else(|| self.no_algs());
        }
        // Beside a heading that says `alg`, a column that undoes the algs holds their setups.
        if let Some(&said) = algs.iter().find(|column| column.hint == Some(Hint::Alg)) {
            algs.retain(|column| {
                column.hint == Some(Hint::Alg) || !self.are_inverses(column, said)
            });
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

    /// Refuses a column that no heading explains, and that holds no alternatives.
    fn check_alternatives(&self, algs: &[&'s Column<'s>]) -> Result<(), Problem> {
        let first = algs[0];
        let is_unexplained =
            |other: &&&Column| [first, other].iter().any(|it| it.hint != Some(Hint::Alg));
        let mut others = algs[1..].iter().take(MAX_SHOWN).filter(is_unexplained);
        let Some(other) = others.find(|other| self.are_inverses(first, other)) else {
            return Ok(());
        };
        let what = format!("has algs in {} and in {}", first.shown(), other.shown());
        Err(Problem::of_file(what + ", and one undoes the other")
            .advise("\nhelp: say which is the setup, with ", &Setting::SETUP, &first.label())
            .advise(" or ", &Setting::SETUP, &other.label()))
    }

    /// Whether one column sets up the other's cases more often than it solves them.
    fn are_inverses(&self, first: &Column, second: &Column) -> bool {
        let pairs = first.sample.iter().zip(&second.sample).map(|(one, other)| [one.0, other.0]);
        first.filled == second.filled && evidence::are_inverses(pairs, self.reader)
    }
}
