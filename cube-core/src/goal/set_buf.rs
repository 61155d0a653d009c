//! A set of algs that is made at run time.

use super::{
    AlgSet, NoCase, Recognition, Step,
    set::{self, IndexSlot},
};
use crate::{alg::AlgView, cube::CubeView, geometry::Size};
use alloc::{vec, vec::Vec};
use core::fmt;

/// An [`AlgSet`] that owns its rows.
///
/// ```
/// # use cubealg_core as cubealg;
/// use cubealg::{AlgBuf, AlgSetBuf, Step};
///
/// let alg = |text: &str| text.parse::<AlgBuf>().unwrap();
/// let set = AlgSetBuf::new(Step::OLL, [("Sune", alg("R U R' U R U2 R'")), ("T", alg("F R U R' U' F'"))])?;
/// let found = set.recognize(&alg("U F R U R' U' F'").case())?;
/// assert_eq!((found.case.0, found.before.unwrap().to_string()), ("T", "U".into()));
/// assert_eq!(set.as_set().missing()?.len(), 55);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct AlgSetBuf<T> {
    step: Step,
    size: Size,
    rows: Vec<T>,
    index: Vec<IndexSlot>,
}

/// A row whose alg is not one of the set's step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StrayRow {
    /// Its number, from 0.
    pub row: usize,
    /// Why the state that it solves has no case.
    pub reason: NoCase,
}

impl fmt::Display for StrayRow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the alg in row {} ", self.row)?;
        match self.reason {
            NoCase::NotYet => f.write_str("breaks what the step starts from"),
            NoCase::Size(size) => write!(f, "is for the {size}"),
            _ => f.write_str("does nothing for the step"),
        }
    }
}

impl core::error::Error for StrayRow {}

impl<Name, A> AlgSetBuf<(Name, A)>
where
    for<'a> &'a A: Into<AlgView<'a>>,
{
    /// The set of these named algs, which may be of any kind.
    ///
    /// # Errors
    /// If one is not an alg of the step, or is for another cube than the first.
    pub fn new(step: Step, rows: impl IntoIterator<Item = (Name, A)>) -> Result<Self, StrayRow> {
        AlgSetBuf::by(step, rows, |(_, alg)| alg.into())
    }
}

impl<T> AlgSetBuf<T> {
    /// The set of rows of your own, each with the alg that `alg_of` gives for it.
    ///
    /// # Errors
    /// As [`AlgSetBuf::new`].
    pub fn by(
        step: Step,
        rows: impl IntoIterator<Item = T>,
        alg_of: impl Fn(&T) -> AlgView<'_>,
    ) -> Result<Self, StrayRow> {
        let rows: Vec<T> = rows.into_iter().collect();
        let size = rows.first().map_or(Size::of::<3>(), |row| alg_of(row).size());
        let mut index = vec![set::BLANK; rows.len()];
        let mut first_stray = None;
        for (row, alg) in rows.iter().map(alg_of).enumerate().rev() {
            let entered = if alg.size() == size {
                set::enter(&step, &mut index, row, alg.perm())
            } else {
                Err(NoCase::Size(alg.size()))
            };
            first_stray = entered.err().map(|reason| StrayRow { row, reason }).or(first_stray);
        }
        match first_stray {
            Some(stray) => Err(stray),
            None => Ok(AlgSetBuf { step, size, rows, index }),
        }
    }

    /// The same set, borrowed. It has the rest of the questions.
    pub fn as_set(&self) -> AlgSet<'_, T> {
        AlgSet { step: &self.step, size: self.size, rows: &self.rows, index: &self.index }
    }

    /// The row that solves a state. See [`AlgSet::recognize`].
    ///
    /// # Errors
    /// As [`AlgSet::recognize`].
    #[inline]
    pub fn recognize<'c>(&self, cube: impl Into<CubeView<'c>>) -> Result<Recognition<&T>, NoCase> {
        self.as_set().recognize(cube)
    }
}
