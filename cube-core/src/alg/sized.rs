//! An alg: its moves, which trainers print and robots play, together with their effect.

#[cfg(feature = "alloc")]
use super::AlgBuf;
use crate::{
    alg::AlgView,
    cube::Cube,
    geometry::{Rotation, Size},
    moves::{Metric, Move, MoveError},
    perm::Perm,
};
use core::{fmt, hash};

/// A sequence of moves on an N×N×N cube, with its permutation.
///
/// `M` stores the moves: a `&'static [Move]` in what `alg!` gives, which is `Copy`, or a `Vec` in
/// an `AlgBuf`. Algs are equal when their moves are; compare [`perm`](Alg::perm)s for the effect.
///
/// ```
/// # use cubealg_core as cubealg;
/// use cubealg::{AlgBuf, Metric};
///
/// let alg: AlgBuf = "[R U R', D]".parse()?;
/// assert_eq!(alg.to_string(), "R U R' D R U' R' D'");
/// assert_eq!((alg.count(Metric::Htm), alg.perm().order()), (8, 3));
/// # Ok::<(), cubealg::ParseError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Alg<const N: usize = 3, M = &'static [Move]> {
    pub(crate) moves: M,
    pub(crate) perm: Perm<N>,
}

/// The queries that every kind of alg passes to its view. They are stamped out for each kind of
/// storage, since const code cannot reach the moves through `AsRef`.
macro_rules! alg_queries {
    () => {
        /// The size of its cube.
        pub const fn size(&self) -> Size {
            self.view().size()
        }

        /// How many moves it has, rotations included.
        #[inline]
        pub const fn len(&self) -> usize {
            self.moves().len()
        }

        /// Whether it has no moves.
        #[inline]
        pub const fn is_empty(&self) -> bool {
            self.moves().is_empty()
        }

        /// Its length in `metric`.
        ///
        /// ```
        /// # use cubealg_core::{AlgBuf, Metric};
        /// let alg: AlgBuf = "x M2 U".parse()?;
        /// assert_eq!(alg.count(Metric::Htm), 3);
        /// assert_eq!(alg.count(Metric::Stm), 2);
        /// # Ok::<(), Box<dyn std::error::Error>>(())
        /// ```
        #[must_use]
        pub const fn count(&self, metric: Metric) -> usize {
            metric.count(self.moves())
        }

        /// How it leaves the cube held. See [`AlgView::held`].
        #[must_use]
        pub const fn held(&self) -> Rotation {
            self.view().held()
        }

        /// Where it takes the centres. See [`AlgView::net_rotation`].
        #[must_use]
        pub const fn net_rotation(&self) -> Rotation {
            self.view().net_rotation()
        }
    };
}
#[cfg(feature = "alloc")]
pub(crate) use alg_queries;

/// The queries of an alg with its size in the type.
macro_rules! sized_alg_queries {
    () => {
        /// The same alg, with its size as a value.
        #[inline]
        pub const fn view(&self) -> AlgView<'_> {
            AlgView { moves: self.moves(), perm: self.perm.view() }
        }

        /// The cube that it solves. Its centres are at home, unless the alg [holds](AlgView::held)
        /// the cube by something else.
        ///
        /// ```
        /// # use cubealg_core::AlgBuf;
        /// let sune: AlgBuf = "R U R' U R U2 R'".parse()?;
        /// assert!((sune.case() * &sune).is_solved());
        /// # Ok::<(), Box<dyn std::error::Error>>(())
        /// ```
        #[must_use]
        pub const fn case(&self) -> Cube<N> {
            let mut scratch = self.perm;
            let mut cube = Cube::SOLVED;
            self.view().paint_case(scratch.0.cells_mut(), cube.0.cells_mut());
            cube
        }

        alg_queries!();
    };
}

impl<const N: usize, M> Alg<N, M> {
    /// The effect of the moves.
    #[inline]
    pub const fn perm(&self) -> Perm<N> {
        self.perm
    }

    /// What it makes of a solved cube.
    ///
    /// ```
    /// # use cubealg_core::{AlgBuf, Cube};
    /// let sune: AlgBuf = "R U R' U R U2 R'".parse()?;
    /// assert_eq!(sune.cube(), Cube::SOLVED * &sune);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn cube(&self) -> Cube<N> {
        Cube::SOLVED.apply(self.perm)
    }
}

impl<'a, const N: usize> Alg<N, &'a [Move]> {
    /// The alg with no moves.
    pub const EMPTY: Self = Alg { moves: &[], perm: Perm::IDENTITY };

    /// The alg of these moves.
    ///
    /// # Errors
    /// If one does not [fit](Move::fits) the cube.
    ///
    /// ```
    /// # use cubealg_core::{Alg, Face, Move, Turn};
    /// let moves = [Move::middle(Face::L, Turn::Half)];
    /// assert_eq!(Alg::<3, _>::from_moves(&moves)?.to_string(), "M2");
    /// assert!(Alg::<2, _>::from_moves(&moves).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn from_moves(moves: &'a [Move]) -> Result<Self, MoveError> {
        attempt!(MoveError::check(Size::of::<N>(), moves));
        Ok(Alg { moves, perm: Perm::of(moves) })
    }

    /// The moves, with groups and operators expanded.
    #[inline]
    pub const fn moves(&self) -> &'a [Move] {
        self.moves
    }

    sized_alg_queries!();
}

#[cfg(feature = "alloc")]
impl<const N: usize> AlgBuf<N> {
    /// The moves, with groups and operators expanded.
    #[inline]
    pub const fn moves(&self) -> &[Move] {
        self.moves.as_slice()
    }

    sized_alg_queries!();
}

impl<'a, const N: usize, M: AsRef<[Move]>> From<&'a Alg<N, M>> for AlgView<'a> {
    #[inline]
    fn from(alg: &'a Alg<N, M>) -> Self {
        AlgView { moves: alg.moves.as_ref(), perm: alg.perm.view() }
    }
}

impl<const N: usize, M: Default> Default for Alg<N, M> {
    fn default() -> Self {
        Alg { moves: M::default(), perm: Perm::IDENTITY }
    }
}

impl<const N: usize, M: AsRef<[Move]>> AsRef<[Move]> for Alg<N, M> {
    fn as_ref(&self) -> &[Move] {
        self.moves.as_ref()
    }
}

impl<'a, const N: usize, M: AsRef<[Move]>> IntoIterator for &'a Alg<N, M> {
    type Item = Move;
    type IntoIter = core::iter::Copied<core::slice::Iter<'a, Move>>;

    fn into_iter(self) -> Self::IntoIter {
        self.as_ref().iter().copied()
    }
}

impl<'a, const N: usize> IntoIterator for Alg<N, &'a [Move]> {
    type Item = Move;
    type IntoIter = core::iter::Copied<core::slice::Iter<'a, Move>>;

    fn into_iter(self) -> Self::IntoIter {
        self.moves.iter().copied()
    }
}

impl<const N: usize, M: AsRef<[Move]>, O: AsRef<[Move]>> PartialEq<Alg<N, O>> for Alg<N, M> {
    fn eq(&self, other: &Alg<N, O>) -> bool {
        self.as_ref() == other.as_ref()
    }
}

impl<const N: usize, M: AsRef<[Move]>> Eq for Alg<N, M> {}

impl<const N: usize, M: AsRef<[Move]>> hash::Hash for Alg<N, M> {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        self.as_ref().hash(state);
    }
}

/// Writes standard notation, which reads back equal with no option set.
impl<const N: usize, M: AsRef<[Move]>> fmt::Display for Alg<N, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&AlgView::from(self), f)
    }
}

impl<const N: usize, M: AsRef<[Move]>> fmt::Debug for Alg<N, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        AlgView::from(self).fmt(f)
    }
}
