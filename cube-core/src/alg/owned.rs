//! The growable alg.

use super::{Alg, AlgView};
use crate::{
    geometry::{Size, SizeError},
    moves::{Move, MoveError},
    perm::{Perm, grid::Grid, simd},
};
use alloc::vec::Vec;
use core::{borrow::Borrow, ops};

/// An [`Alg`] that owns its moves.
///
/// ```
/// # use cubealg_core::AlgBuf;
/// let typed: AlgBuf = "x R U".parse()?;
/// let mut alg: AlgBuf = typed.moves().iter().skip(1).collect();
/// alg *= &typed;
/// assert_eq!(alg.to_string(), "R U x R U");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type AlgBuf<const N: usize = 3> = Alg<N, Vec<Move>>;

impl<const N: usize, M: AsRef<[Move]>> Alg<N, M> {
    /// A copy that owns its moves.
    #[must_use]
    pub fn to_buf(&self) -> AlgBuf<N> {
        Alg { moves: self.as_ref().to_vec(), perm: self.perm }
    }
}

impl<const N: usize> AlgBuf<N> {
    /// An alg with no moves.
    #[must_use]
    pub const fn new() -> Self {
        Alg { moves: Vec::new(), perm: Perm::IDENTITY }
    }

    /// The caller has made sure that the moves fit.
    #[inline]
    pub(crate) fn from_fitting(moves: Vec<Move>) -> Self {
        let mut perm = Perm::IDENTITY;
        simd::turn_grid(&mut perm.0, &moves);
        Alg { moves, perm }
    }

    /// Appends a move.
    ///
    /// # Errors
    /// If it does not [fit](Move::fits) the cube.
    ///
    /// ```
    /// # use cubealg_core::{AlgBuf, Face, Move, Turn};
    /// let mut alg = AlgBuf::<2>::new();
    /// alg.push(Move::new(Face::R, Turn::Half))?;
    /// assert!(alg.push(Move::middle(Face::L, Turn::Half)).is_err());
    /// assert_eq!(alg.to_string(), "R2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn push(&mut self, m: Move) -> Result<(), MoveError> {
        MoveError::check(Size::of::<N>(), &[m])?;
        simd::turn_grid(&mut self.perm.0, &[m]);
        self.moves.push(m);
        Ok(())
    }

    /// The alg of these moves. `collect` does the same, but panics.
    ///
    /// # Errors
    /// If one does not [fit](Move::fits) the cube.
    ///
    /// ```
    /// # use cubealg_core::AlgBuf;
    /// let alg: AlgBuf = "R M".parse()?;
    /// assert!(AlgBuf::<5>::try_from_iter(&alg).is_ok());
    /// assert!(AlgBuf::<2>::try_from_iter(&alg).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn try_from_iter(moves: impl IntoIterator<Item = Move>) -> Result<Self, MoveError> {
        Vec::from_iter(moves).try_into()
    }

    /// Appends moves. `extend` does the same, but panics.
    ///
    /// # Errors
    /// If one does not [fit](Move::fits) the cube. The alg is then as it was.
    pub fn try_extend(&mut self, moves: impl IntoIterator<Item = Move>) -> Result<(), MoveError> {
        *self *= Self::try_from_iter(moves)?;
        Ok(())
    }

    /// Takes back the last move.
    pub fn pop(&mut self) -> Option<Move> {
        let m = self.moves.pop()?;
        simd::turn_grid(&mut self.perm.0, &[m.inverse()]);
        Some(m)
    }

    /// The same alg, borrowed and `Copy`.
    pub const fn as_alg(&self) -> Alg<N, &[Move]> {
        Alg { moves: self.moves(), perm: self.perm }
    }
}

impl<const N: usize> From<Alg<N, &[Move]>> for AlgBuf<N> {
    fn from(alg: Alg<N, &[Move]>) -> Self {
        alg.to_buf()
    }
}

impl<const N: usize> TryFrom<Vec<Move>> for AlgBuf<N> {
    type Error = MoveError;

    fn try_from(moves: Vec<Move>) -> Result<Self, MoveError> {
        MoveError::check(Size::of::<N>(), &moves).map(|()| Self::from_fitting(moves))
    }
}

/// Takes moves by value or by reference.
///
/// # Panics
/// If a move does not [fit](Move::fits) the cube. [`AlgBuf::try_from_iter`] gives an error instead.
impl<const N: usize, T: Borrow<Move>> FromIterator<T> for AlgBuf<N> {
    #[track_caller]
    fn from_iter<I: IntoIterator<Item = T>>(moves: I) -> Self {
        match Self::try_from_iter(moves.into_iter().map(|m| *m.borrow())) {
            Ok(alg) => alg,
            Err(error) => panic!("{error}"),
        }
    }
}

/// Takes moves by value or by reference.
///
/// # Panics
/// If a move does not [fit](Move::fits) the cube. [`AlgBuf::try_extend`] gives an error instead.
impl<const N: usize, T: Borrow<Move>> Extend<T> for AlgBuf<N> {
    #[track_caller]
    fn extend<I: IntoIterator<Item = T>>(&mut self, moves: I) {
        *self *= Self::from_iter(moves);
    }
}

impl<const N: usize> TryFrom<AlgView<'_>> for AlgBuf<N> {
    type Error = SizeError;

    fn try_from(alg: AlgView<'_>) -> Result<Self, SizeError> {
        Size::of::<N>().expect(alg.size())?;
        Ok(Alg { moves: alg.moves.to_vec(), perm: Perm(Grid::copied(alg.perm.labels)) })
    }
}

impl<const N: usize, O: AsRef<[Move]>> ops::MulAssign<&Alg<N, O>> for AlgBuf<N> {
    fn mul_assign(&mut self, next: &Alg<N, O>) {
        self.moves.extend_from_slice(next.as_ref());
        self.perm *= next.perm;
    }
}

impl<const N: usize, O: AsRef<[Move]>> ops::MulAssign<Alg<N, O>> for AlgBuf<N> {
    fn mul_assign(&mut self, next: Alg<N, O>) {
        *self *= &next;
    }
}

impl<const N: usize, M: Into<Vec<Move>>, Next> ops::Mul<Next> for Alg<N, M>
where
    AlgBuf<N>: ops::MulAssign<Next>,
{
    type Output = AlgBuf<N>;

    fn mul(self, next: Next) -> AlgBuf<N> {
        let mut both = Alg { moves: self.moves.into(), perm: self.perm };
        both *= next;
        both
    }
}

impl<const N: usize, M: AsRef<[Move]>, Next> ops::Mul<Next> for &Alg<N, M>
where
    AlgBuf<N>: ops::MulAssign<Next>,
{
    type Output = AlgBuf<N>;

    fn mul(self, next: Next) -> AlgBuf<N> {
        self.to_buf() * next
    }
}
