//! Commutators from moves.

mod search;
mod word;

use core::fmt;
use cube_core::{AlgView, DynAlg};
use word::{Run, Word};

/// An alg as `[A, B]` or `[C: [A, B]]`.
///
/// ```
/// # use {cube_core::AlgBuf, cubealg_written::Commutator};
/// let alg: AlgBuf = "R2 D R' U2 R D' R' U2 R'".parse()?;
/// assert_eq!(Commutator::find(&alg)?.to_string(), "[R: [R D R', U2]]");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Commutator {
    /// `C`, which may be empty.
    pub setup: DynAlg,
    /// `A`.
    pub a: DynAlg,
    /// `B`.
    pub b: DynAlg,
}

impl Commutator {
    /// The most moves, after cancellations, that [`Commutator::find`] takes.
    pub const MAX_MOVES: usize = 64;

    /// The shortest form of an alg: the fewest moves in `A`, `B` and `C` together, and of those
    /// the fewest in `C`. The search is bounded, so for a long alg that is the shortest that it finds,
    /// and is not proved.
    ///
    /// It expands to the alg's own moves, but for how each run of moves on one axis is written:
    /// `R L` is `L R`, `R R` is `R2`, and `Rw R'` is `M'`.
    ///
    /// # Errors
    /// If the moves have no such form, or are too many.
    pub fn find<'a>(alg: impl Into<AlgView<'a>>) -> Result<Commutator, NoCommutator> {
        let alg = alg.into();
        let size = alg.size();
        let word: Word = alg.moves().iter().map(|&m| Run::of(size, m)).collect();
        match word.len() {
            0 => return Err(NoCommutator::Empty),
            len if len > Commutator::MAX_MOVES => return Err(NoCommutator::TooLong(len)),
            _ => {}
        }
        let form = search::shortest(&word).ok_or(NoCommutator::NoForm)?;
        let [setup, a, b] = [form.setup, form.a, form.b]
            .map(|part| DynAlg::from_moves(size, part.moves(size)).expect("the moves fit"));
        Ok(Commutator { setup, a, b })
    }
}

impl fmt::Display for Commutator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Commutator { setup, a, b } = self;
        if setup.moves().is_empty() {
            write!(f, "[{a}, {b}]")
        } else {
            write!(f, "[{setup}: [{a}, {b}]]")
        }
    }
}

/// Why an alg has no [`Commutator`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum NoCommutator {
    /// No moves are left after cancellations.
    Empty,
    /// No `[C: [A, B]]` expands to these moves.
    NoForm,
    /// This many moves are left after cancellations, which is over [`Commutator::MAX_MOVES`].
    TooLong(usize),
}

impl fmt::Display for NoCommutator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("no moves are left after cancellations"),
            Self::NoForm => f.write_str("these moves have no form as `[A, B]` or `[C: [A, B]]`"),
            Self::TooLong(len) => write!(
                f,
                "a commutator is looked for in up to {} moves, and this has {len}",
                Commutator::MAX_MOVES
            ),
        }
    }
}

impl core::error::Error for NoCommutator {}
