//! Building a written alg in code.

use crate::{
    flatten,
    item::{Branch, Item, Span, What, narrow, siblings},
    rewrite::invert,
    settle,
    written::Written,
};
use alloc::{format, string::String, vec::Vec};
use core::fmt;
use cube_core::{
    AlgView, MAX_DEPTH, MAX_MOVES, Size,
    token::{Bracket, Gap, Join, Spelled},
};

/// Why two written algs do not make a third.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BuildError {
    /// They are for these two cubes.
    Sizes(Size, Size),
    /// An operator has no move on one side, or a repeat has a count of 0.
    Empty,
    /// It would expand to more than [`MAX_MOVES`].
    TooLong,
    /// It would nest deeper than [`MAX_DEPTH`].
    TooDeep,
}

impl fmt::Display for BuildError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            BuildError::Sizes(a, b) => {
                write!(f, "one alg is for the {a}, and the other for the {b}")
            }
            BuildError::Empty => {
                write!(f, "an operator needs moves on both sides, and a repeat a count from 1")
            }
            BuildError::TooLong => {
                write!(f, "the alg expands to more than the limit of {MAX_MOVES} moves")
            }
            BuildError::TooDeep => {
                write!(f, "the alg nests deeper than the limit of {MAX_DEPTH} levels")
            }
        }
    }
}

impl core::error::Error for BuildError {}

/// The moves of a flat alg, side by side.
impl<'a, A: Into<AlgView<'a>>> From<A> for Written {
    fn from(alg: A) -> Written {
        let alg = alg.into();
        let item = |&m| Item::new(What::Move(Some(m), Spelled::standard(m)), 0);
        Written::new(alg.size(), alg.moves().iter().map(item).collect(), String::new())
    }
}

/// Each of these takes algs and gives a new one, and fails with a [`BuildError`]. NISS is
/// [resolved](Written::resolved) first, and from the 4x4 up the spelling becomes standard, since the
/// parts may have been read with different options.
///
/// ```
/// # use cubealg_written::Written;
/// let (insert, d): (Written, Written) = ("R U R'".parse()?, "D".parse()?);
/// let cycle = insert.commutator(&d)?.commented("corners");
/// let alg = cycle.then(&insert.repeated(2)?)?;
/// assert_eq!(alg.to_string(), "[R U R', D] // corners\n(R U R')2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[allow(clippy::missing_errors_doc, reason = "they are the same for all")]
impl Written {
    /// This alg, then `next`.
    pub fn then(&self, next: &Written) -> Result<Written, BuildError> {
        Written::sequence(self.size, [self, next])
    }

    /// Some algs, one after another.
    pub fn sequence<'a>(
        size: Size,
        algs: impl IntoIterator<Item = &'a Written>,
    ) -> Result<Written, BuildError> {
        let mut all = Written::new(size, Vec::new(), String::new());
        for alg in algs {
            all.append(alg)?;
        }
        all.checked()
    }

    /// `(self)`.
    pub fn grouped(&self) -> Result<Written, BuildError> {
        self.repeated(1)
    }

    /// `(self)times`, or its inverse if that is negative.
    pub fn repeated(&self, times: i32) -> Result<Written, BuildError> {
        if times == 0 {
            return Err(BuildError::Empty);
        } else if times.unsigned_abs() as usize > MAX_MOVES {
            return Err(BuildError::TooLong);
        }
        self.as_part().enclosed(Branch::Group(Bracket::Round), times)
    }

    /// `[self, b]`.
    pub fn commutator(&self, b: &Written) -> Result<Written, BuildError> {
        self.joined(Join::Commutator, b)
    }

    /// `[self: body]`.
    pub fn conjugate(&self, body: &Written) -> Result<Written, BuildError> {
        self.joined(Join::Conjugate, body)
    }

    /// This alg with a comment at the end of its line. What follows it starts a new line.
    #[must_use]
    pub fn commented(&self, comment: &str) -> Written {
        let words: Vec<&str> = comment.split_whitespace().collect();
        self.with_gap(Gap::LineComment, format!("// {}", words.join(" ")).trim_end())
    }

    /// This alg, then a pause.
    #[must_use]
    pub fn paused(&self) -> Written {
        self.with_gap(Gap::Pause, "")
    }

    /// This alg, then the end of its line.
    #[must_use]
    pub fn with_line_break(&self) -> Written {
        self.with_gap(Gap::LineBreak, "")
    }

    /// NISS written out: the moves on the scramble, and then the inverse of those on its inverse.
    ///
    /// ```
    /// # use {cube_core::*, cubealg_written::Written};
    /// let attempt = Written::parse(Notation::new().niss(), Size::of::<3>(), "R (F' [U, D2]) U")?;
    /// assert_eq!(attempt.resolved().to_string(), "R U [D2, U] F");
    /// # Ok::<(), ParseError>(())
    /// ```
    #[must_use]
    pub fn resolved(&self) -> Written {
        let mut items = Vec::new();
        let mut on_inverse = Vec::new();
        for node in siblings(&settle::before_rewrite(&self.items)) {
            if node[0].is_on_inverse() {
                on_inverse.extend_from_slice(&settle::before_rewrite(&node[1..]));
            } else {
                items.extend_from_slice(node);
            }
        }
        let start = items.len();
        items.extend_from_slice(&on_inverse);
        invert(&on_inverse, &mut items[start..]);
        self.with_items(items)
    }

    fn as_part(&self) -> Written {
        let mut part = self.resolved();
        part.items.iter_mut().for_each(|item| item.place = Span::default());
        if self.size.get() > 3 { part.standard() } else { part }
    }

    fn append(&mut self, alg: &Written) -> Result<(), BuildError> {
        if alg.size != self.size {
            return Err(BuildError::Sizes(self.size, alg.size));
        }
        let offset = self.words.len();
        let moved = |item: Item| Item {
            text: Span::new(item.text.range().start + offset, item.text.range().end + offset),
            ..item
        };
        self.items.extend(alg.as_part().items.into_iter().map(moved));
        self.words.push_str(&alg.words);
        Ok(())
    }

    fn with_gap(&self, gap: Gap, text: &str) -> Written {
        let Written { size, mut items, mut words, .. } = self.as_part();
        let span = Span::new(words.len(), words.len() + text.len());
        words.push_str(text);
        items.push(Item { text: span, ..Item::new(What::Gap(gap), 0) });
        Written::new(size, settle::after_rewrite(items), words)
    }

    fn joined(&self, join: Join, b: &Written) -> Result<Written, BuildError> {
        if [self, b].iter().any(|operand| operand.items.iter().all(Item::is_gap)) {
            return Err(BuildError::Empty);
        }
        let mut both = self.as_part();
        let first = narrow(both.items.len());
        both.append(b)?;
        both.enclosed(Branch::Join { join, bracket: Some(Bracket::Square), first }, 1)
    }

    fn enclosed(mut self, branch: Branch, times: i32) -> Result<Written, BuildError> {
        self.items.insert(0, Item::new(What::Branch(branch, times), self.items.len()));
        self.checked()
    }

    fn checked(self) -> Result<Written, BuildError> {
        if depth(&self.items) > MAX_DEPTH {
            return Err(BuildError::TooDeep);
        } else if flatten::count(&self.items) > MAX_MOVES {
            return Err(BuildError::TooLong);
        }
        Ok(Written { items: settle::after_rewrite(self.items), ..self })
    }
}

fn depth(items: &[Item]) -> usize {
    let of_branch =
        |node: &[Item]| matches!(node[0].what, What::Branch(..)).then(|| 1 + depth(&node[1..]));
    siblings(items).filter_map(of_branch).max().unwrap_or(0)
}
