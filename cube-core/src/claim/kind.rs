//! Claims as text: the one reader for a macro's options and a sheet's cells.

use super::Claim;
use crate::{
    geometry::Size,
    goal::{Goal, Oll, Pll, Step},
    moves::Metric,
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
    /// [`Claim::Keeps`].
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
    /// [`Claim::Optimal`] and [`Claim::OptimalIn`].
    Optimal,
    /// [`Claim::MinDepth`].
    MinDepth,
}

impl ClaimKind {
    /// Every kind.
    pub const ALL: &[ClaimKind] = {
        use ClaimKind::*;
        &[Order, SameAs, Solves, Keeps, Step, Moves, Cycles, Pll, Oll, Optimal, MinDepth]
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
            ClaimKind::MinDepth => "min_depth",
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
            ClaimKind::Keeps => Claim::Keeps(attempt!(Goal::parse(text))),
            ClaimKind::Step => Claim::Step(attempt!(Step::parse(text))),
            ClaimKind::Moves => Claim::Moves(attempt!(MoveSet::parse(size, text))),
            ClaimKind::Cycles => Claim::Cycles(text),
            ClaimKind::Pll => Claim::Pll(attempt!(Pll::parse(text))),
            ClaimKind::Oll => Claim::Oll(attempt!(Oll::parse(text))),
            ClaimKind::Optimal => return optimal(text),
            ClaimKind::MinDepth => Claim::MinDepth(attempt!(depth(text))),
        }))
    }
}

const fn order(text: &str) -> Result<u64, UnknownName> {
    match u64::from_str_radix(text.trim_ascii(), 10) {
        Ok(order) => Ok(order),
        Err(_) => Err(UnknownName::new(text, "an order, which is a whole number")),
    }
}

const fn depth(text: &str) -> Result<usize, UnknownName> {
    match usize::from_str_radix(text.trim_ascii(), 10) {
        Ok(depth) => Ok(depth),
        Err(_) => Err(UnknownName::new(text, "a depth, which is a whole number")),
    }
}

const fn optimal(text: &str) -> Result<Option<Claim<'static>>, UnknownName> {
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
        Ok(Some(Claim::Optimal))
    } else if is_one_of(text, &["htm"]) {
        Ok(Some(Claim::OptimalIn(Metric::Htm)))
    } else if is_one_of(text, &["qtm"]) {
        Ok(Some(Claim::OptimalIn(Metric::Qtm)))
    } else if is_one_of(text, &["stm"]) {
        Ok(Some(Claim::OptimalIn(Metric::Stm)))
    } else if is_one_of(text, &["axial"]) {
        Ok(Some(Claim::OptimalIn(Metric::Axial)))
    } else if is_one_of(text, &["no", "n", "false", "0"]) {
        Ok(None)
    } else {
        Err(UnknownName::new(text, "`yes` or `no`, or a metric: `htm`, `qtm`, `stm` or `axial`"))
    }
}
