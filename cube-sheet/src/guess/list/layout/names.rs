//! Which column names the cases.

use super::{Finder, listed, numbers};
use crate::{
    Problem, Setting,
    guess::{
        heading::{Hint, NAMES},
        list::survey::Column,
        pairs,
    },
    look::Look,
};
use cube_core::Step;

impl<'s> Finder<'s, '_> {
    pub fn name(&self, algs: &[&'s Column<'s>]) -> Result<Option<&'s Column<'s>>, Problem> {
        let is_empty = algs.iter().all(|column| column.filled == 0);
        let taken = numbers(algs.iter().copied());
        let is_usable = |column: &Column| {
            !taken.contains(&column.number)
                && (is_empty || column.filled > 0 && !is_pictures(column))
        };
        if let Some(column) = self.headed(&NAMES)?.filter(|it| it.is_ignored || is_usable(it)) {
            // After `OLL`, a `Name` with gaps has nicknames, and is not merged over its rows.
            let has_gaps = 10 * column.filled < 9 * algs[0].filled;
            let mut before = self.columns.iter().take_while(|own| own.number < column.number);
            let fuller = before.find(|own| {
                let rank = Rank::of(own, algs[0]).filter(|_| has_gaps && !own.key.is_empty());
                rank.is_some_and(|rank| rank.is_headed_label && rank.is_unique)
            });
            return Ok(fuller.or(Some(column)));
        }
        let mut ranked: Vec<_> = self
            .columns
            .iter()
            .filter(|column| is_usable(column))
            .filter_map(|column| Some((Rank::of(column, algs[0])?, column)))
            .collect();
        ranked.sort_by(|(one, _), (other, _)| other.cmp(one));
        match ranked[..] {
            [(rank, one), (next, other), ..] if rank.is_doubtful(next) && is_steps(one) => {
                Ok(Some(other))
            }
            [(rank, one), (next, other), ..] if rank.is_doubtful(next) && !self.is_pairs(one) => {
                let what = format!(
                    "may have its names in {} or in {}; its columns are {}",
                    one.shown(),
                    other.shown(),
                    listed(self.columns)
                );
                Err(Problem::of_file(what)
                    .advise("\nhelp: pick one with ", &Setting::NAME, &one.label())
                    .advise(" or ", &Setting::NAME, &other.label()))
            }
            _ => Ok(ranked.first().map(|&(_, column)| column)),
        }
    }

    /// Whether it has blindfold targets, which the algs can be held to.
    fn is_pairs(&self, column: &Column) -> bool {
        column.sample.iter().all(|(text, _)| pairs::is_pair(text, self.context))
    }
}

/// Whether a column says which step each row is of.
pub fn is_steps(column: &Column) -> bool {
    column.sample.iter().all(|(text, _)| Step::parse(text).is_ok())
}

/// Whether a column holds links and the like, where `1.1` or `#3` would still be a name.
fn is_pictures(column: &Column) -> bool {
    let is_picture = |&(text, look): &(&str, Look)| {
        look == Look::Data && text.contains(char::is_alphabetic) && text.contains(['.', '=', '!'])
    };
    column.sample.iter().all(is_picture)
}

/// How well a column would name the cases. The earlier fields weigh more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    is_headed_name: bool,
    is_headed_label: bool,
    is_before_algs: bool,
    /// Each row has a name, and another than the rest.
    is_unique: bool,
    is_words: bool,
    distinct: usize,
    repeats: bool,
}

impl Rank {
    fn of(column: &Column, algs: &Column) -> Option<Rank> {
        let is_headed = matches!(column.hint, Some(Hint::Name | Hint::Label));
        let is_before_algs = column.number < algs.number;
        let is_words = column.is_words();
        let distinct = column.distinct();
        let all_differ = distinct == column.sample.len();
        let is_unique = all_differ && 10 * column.filled >= 9 * algs.filled;
        // Move counts repeat and go up and down, and the numbers of cases do not.
        let numbers = column.sample.iter().filter_map(|(text, _)| text.parse::<u64>().ok());
        let is_numbering = column.is_mostly(|look| look == Look::Number)
            && is_before_algs
            && (all_differ || numbers.is_sorted());
        let may_name = match column.hint {
            Some(Hint::Aside | Hint::Setup) => false,
            _ if column.holds_algs() && !is_headed => false,
            _ if is_headed => true,
            // One word throughout is the name of the set, unless it is merged over its rows.
            _ if distinct == 1 && column.filled > 2 => false,
            _ => is_numbering || is_words && (is_before_algs || is_unique),
        };
        may_name.then_some(Rank {
            is_headed_name: column.hint == Some(Hint::Name),
            is_headed_label: is_headed,
            is_before_algs,
            is_unique,
            is_words,
            distinct,
            repeats: !all_differ,
        })
    }

    /// Whether the next best column is as good a reading: it is of the same rank, or it alone
    /// tells the rows apart and only stands on the wrong side.
    fn is_doubtful(self, next: Rank) -> bool {
        let may_be_tags = self.repeats && !next.is_before_algs;
        !self.is_headed_label
            && next.is_unique
            && next.is_words
            && (may_be_tags || self == next && self.is_before_algs)
    }
}
