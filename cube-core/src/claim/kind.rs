//! Claims as text: the one reader for a macro's options and a sheet's cells.

use super::Claim;
use crate::{
    geometry::Size,
    goal::{Goal, Oll, Pll, Step},
    notation::MoveSet,
    text::UnknownName,
};

/// What a claim is about: the name of a macro's option, and the heading of a sheet's column.
///
/// ```
/// # use cubealg_core as cubealg;
/// use cubealg::{Claim, ClaimKind, Pll, Size};
///
/// assert_eq!(ClaimKind::Pll.read(Size::of::<3>(), "T perm"), Ok(Some(Claim::Pll(Pll::T))));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ClaimKind {
    /// [`Claim::Order`].
    Order,
    /// [`Claim::SameAs`].
    SameAs,
    /// [`Claim::Solves`].
    Solves,
    /// [`Claim::KeepsGoal`].
    Keeps,
    /// [`Claim::Step`].
    Step,
    /// [`Claim::Moves`].
    Moves,
    /// [`Claim::Cycles`].
    Cycles,
    /// [`Claim::Pll`].
    Pll,
    /// [`Claim::Oll`].
    Oll,
    /// [`Claim::Optimal`].
    Optimal,
}

impl ClaimKind {
    /// Every kind.
    pub const ALL: &[ClaimKind] = {
        use ClaimKind::*;
        &[Order, SameAs, Solves, Keeps, Step, Moves, Cycles, Pll, Oll, Optimal]
    };

    /// The name, such as `same_as`.
    pub const fn name(self) -> &'static str {
        match self {
            ClaimKind::Order => "order",
            ClaimKind::SameAs => "same_as",
            ClaimKind::Solves => "solves",
            ClaimKind::Keeps => "keeps",
            ClaimKind::Step => "step",
            ClaimKind::Moves => "moves",
            ClaimKind::Cycles => "cycles",
            ClaimKind::Pll => "pll",
            ClaimKind::Oll => "oll",
            ClaimKind::Optimal => "optimal",
        }
    }

    /// Reads a claim of this kind. `None` is text that claims nothing, as `no` does for `optimal`.
    ///
    /// # Errors
    /// If the text is no such claim. `SameAs` and `Solves` are about another alg, which is for a
    /// [`Notation`](crate::Notation) to read.
    pub const fn read(self, size: Size, text: &str) -> Result<Option<Claim<'_>>, UnknownName> {
        Ok(Some(match self {
            ClaimKind::Order => Claim::Order(attempt!(order(text))),
            ClaimKind::SameAs | ClaimKind::Solves => {
                return Err(UnknownName::new(text, "a claim until it is parsed as an alg"));
            }
            ClaimKind::Keeps => Claim::KeepsGoal(attempt!(Goal::parse(text))),
            ClaimKind::Step => Claim::Step(attempt!(Step::parse(text))),
            ClaimKind::Moves => Claim::Moves(attempt!(MoveSet::parse(size, text))),
            ClaimKind::Cycles => Claim::Cycles(text),
            ClaimKind::Pll => Claim::Pll(attempt!(Pll::parse(text))),
            ClaimKind::Oll => Claim::Oll(attempt!(Oll::parse(text))),
            ClaimKind::Optimal if attempt!(yes_or_no(text)) => Claim::Optimal,
            ClaimKind::Optimal => return Ok(None),
        }))
    }
}

const fn order(text: &str) -> Result<u64, UnknownName> {
    match u64::from_str_radix(text.trim_ascii(), 10) {
        Ok(order) => Ok(order),
        Err(_) => Err(UnknownName::new(text, "an order, which is a whole number")),
    }
}

const fn yes_or_no(text: &str) -> Result<bool, UnknownName> {
    const fn is_one_of(text: &str, mut words: &[&str]) -> bool {
        while let [word, rest @ ..] = words {
            if text.trim_ascii().eq_ignore_ascii_case(word) {
                return true;
            }
            words = rest;
        }
        false
    }
    if is_one_of(text, &["yes", "y", "true", "1", "x", "✓", "optimal"]) {
        Ok(true)
    } else if is_one_of(text, &["no", "n", "false", "0"]) {
        Ok(false)
    } else {
        Err(UnknownName::new(text, "`yes` or `no`"))
    }
}
