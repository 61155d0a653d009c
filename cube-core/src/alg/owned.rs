//! The growable alg, and the algebra that makes new algs from old.

use super::{Alg, AlgView};
use crate::{
    geometry::{Face, Plane, Size, SizeError},
    moves::{Join, MAX_MOVES, Move, MoveError, Rewrite, Writer},
    perm::{Perm, grid::Grid, simd},
};
use alloc::{vec, vec::Vec};
use core::{fmt, ops};

/// An [`Alg`] that owns its moves.
pub type AlgBuf<const N: usize = 3> = Alg<N, Vec<Move>>;

/// An alg that would have more than [`MAX_MOVES`] moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TooLong;

impl fmt::Display for TooLong {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the alg has more than the limit of {MAX_MOVES} moves")
    }
}

impl core::error::Error for TooLong {}

/// Runs `write` once to count and once to fill.
fn written(write: impl Fn(&mut Writer)) -> Vec<Move> {
    let mut counter = Writer::new(&mut []);
    write(&mut counter);
    let mut moves = vec![Move::FILLER; counter.len];
    write(&mut Writer::new(&mut moves));
    moves
}

pub(crate) fn joined(join: Join, a: &[Move], b: &[Move]) -> Vec<Move> {
    written(|out| {
        out.extend(a);
        out.extend(b);
        out.join(join, 0, a.len());
    })
}

pub(crate) fn repeated(moves: &[Move], times: usize) -> Result<Vec<Move>, TooLong> {
    if moves.len().saturating_mul(times) > MAX_MOVES {
        Err(TooLong)
    } else {
        Ok(moves.repeat(times))
    }
}

pub(crate) fn rewritten(alg: AlgView, rewrite: Rewrite) -> Vec<Move> {
    let mut moves = vec![Move::FILLER; rewrite.room(alg.moves.len())];
    let len = alg.rewrite_into(rewrite, &mut moves).expect("the rewrite suits the size").len();
    moves.truncate(len);
    moves
}

/// The rewrites that an alg of any size has. `self.sibling` makes an alg for the same cube.
macro_rules! rewrites {
    ($owned:ty) => {
        /// The alg that undoes this one.
        #[must_use]
        pub fn inverse(&self) -> $owned {
            self.sibling(rewritten(self.into(), Rewrite::Inverse))
        }

        /// The mirror image in `plane`. [`Plane::M`] gives the left-handed alg.
        #[must_use]
        pub fn mirror(&self, plane: Plane) -> $owned {
            self.sibling(rewritten(self.into(), Rewrite::Mirror(plane)))
        }

        /// The same alg done on another side. See [`Rewrite::Side`].
        #[must_use]
        pub fn on_side(&self, side: Face) -> $owned {
            self.sibling(rewritten(self.into(), Rewrite::Side(side)))
        }

        /// The same effect, with moves that cancel or merge joined: `R L R'` is `L`.
        #[must_use]
        pub fn simplify(&self) -> $owned {
            self.sibling(rewritten(self.into(), Rewrite::Simplify))
        }

        /// This alg `times` over.
        ///
        /// # Errors
        /// If that is more than [`MAX_MOVES`](crate::MAX_MOVES) moves.
        pub fn repeat(&self, times: usize) -> Result<$owned, TooLong> {
            repeated(self.as_ref(), times).map(|moves| self.sibling(moves))
        }
    };
}
pub(crate) use rewrites;

impl<const N: usize, M: AsRef<[Move]>> Alg<N, M> {
    fn sibling(&self, moves: Vec<Move>) -> AlgBuf<N> {
        AlgBuf::from_fitting(moves)
    }

    /// A copy that owns its moves.
    pub fn to_buf(&self) -> AlgBuf<N> {
        Alg { moves: self.as_ref().to_vec(), perm: self.perm }
    }

    /// This alg, then `next`. `a * b` does the same.
    #[must_use]
    pub fn then(&self, next: &Alg<N, impl AsRef<[Move]>>) -> AlgBuf<N> {
        Alg { moves: [self.as_ref(), next.as_ref()].concat(), perm: self.perm * next.perm }
    }

    /// `[A, B]`, with this alg as A.
    #[must_use]
    pub fn commutator(&self, b: &Alg<N, impl AsRef<[Move]>>) -> AlgBuf<N> {
        self.sibling(joined(Join::Commutator, self.as_ref(), b.as_ref()))
    }

    /// `[A: B]`, with this alg as the setup A.
    #[must_use]
    pub fn conjugate(&self, b: &Alg<N, impl AsRef<[Move]>>) -> AlgBuf<N> {
        self.sibling(joined(Join::Conjugate, self.as_ref(), b.as_ref()))
    }

    rewrites!(AlgBuf<N>);
}

impl<M: AsRef<[Move]>> Alg<3, M> {
    /// The same alg as turns of the six faces alone, for a robot. See [`Rewrite::OuterTurns`].
    #[must_use]
    pub fn outer_turns(&self) -> AlgBuf<3> {
        self.sibling(rewritten(self.into(), Rewrite::OuterTurns))
    }
}

impl<const N: usize> AlgBuf<N> {
    /// An alg with no moves.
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
    pub fn push(&mut self, m: Move) -> Result<(), MoveError> {
        MoveError::check(Size::of::<N>(), &[m])?;
        simd::turn_grid(&mut self.perm.0, &[m]);
        self.moves.push(m);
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
