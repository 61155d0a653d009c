//! New algs from old, written once for [`Alg`] and [`DynAlg`].
//!
//! Each operation works out the new moves, and the type's `sibling` makes them an alg for the same
//! cube. Only `then` knows its effect without making the moves.

use super::{Alg, AlgBuf, AlgView, DynAlg};
use crate::{
    geometry::{Face, Plane, SizeError},
    moves::{Join, MAX_MOVES, Move, Rewrite, RewriteError, Writer},
};
use alloc::{vec, vec::Vec};
use core::fmt;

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

fn joined(join: Join, a: &[Move], b: &[Move]) -> Vec<Move> {
    written(|out| {
        out.extend(a);
        out.extend(b);
        out.join(join, 0, a.len());
    })
}

fn rewritten(alg: AlgView, rewrite: Rewrite) -> Result<Vec<Move>, RewriteError> {
    let mut moves = vec![Move::FILLER; rewrite.room(alg.moves.len())];
    let len = alg.rewrite_into(rewrite, &mut moves)?.len();
    moves.truncate(len);
    Ok(moves)
}

/// The methods that give an `$owned`. Those that take a second alg, an `$operand`, give what the
/// type's `if_same_size` does: only a `DynAlg` can meet one of another size.
macro_rules! algebra {
    (owned: $owned:ty, operand: $operand:ty, $(#[$joining:meta])+ joined: $joined:ty) => {
        fn rewrite(&self, rewrite: Rewrite) -> $owned {
            self.sibling(rewritten(self.into(), rewrite).expect("the rewrite suits the size"))
        }

        fn join(&self, join: Join, b: &$operand) -> $joined {
            self.if_same_size(b, || self.sibling(joined(join, self.as_ref(), b.as_ref())))
        }

        /// The alg that undoes this one.
        ///
        /// ```
        /// # use cubealg_core::AlgBuf;
        /// let sexy: AlgBuf = "R U R' U'".parse()?;
        /// assert_eq!(sexy.inverse().to_string(), "U R U' R'");
        /// # Ok::<(), Box<dyn std::error::Error>>(())
        /// ```
        #[must_use]
        pub fn inverse(&self) -> $owned {
            self.rewrite(Rewrite::Inverse)
        }

        /// The mirror image in `plane`. [`Plane::M`] gives the left-handed alg.
        ///
        /// ```
        /// # use cubealg_core::{AlgBuf, Plane};
        /// let sexy: AlgBuf = "R U R' U'".parse()?;
        /// assert_eq!(sexy.mirror(Plane::M).to_string(), "L' U' L U");
        /// # Ok::<(), Box<dyn std::error::Error>>(())
        /// ```
        #[must_use]
        pub fn mirror(&self, plane: Plane) -> $owned {
            self.rewrite(Rewrite::Mirror(plane))
        }

        /// The same alg done on another side. See [`Rewrite::Side`].
        ///
        /// ```
        /// # use cubealg_core::{AlgBuf, Face};
        /// let sexy: AlgBuf = "R U R' U'".parse()?;
        /// assert_eq!(sexy.on_side(Face::B).to_string(), "L U L' U'");
        /// # Ok::<(), Box<dyn std::error::Error>>(())
        /// ```
        #[must_use]
        pub fn on_side(&self, side: Face) -> $owned {
            self.rewrite(Rewrite::Side(side))
        }

        /// The same effect, with moves that cancel or merge joined: `R L R'` is `L`.
        ///
        /// ```
        /// # use cubealg_core::AlgBuf;
        /// let alg: AlgBuf = "F R U U' R".parse()?;
        /// assert_eq!(alg.simplify().to_string(), "F R2");
        /// # Ok::<(), Box<dyn std::error::Error>>(())
        /// ```
        #[must_use]
        pub fn simplify(&self) -> $owned {
            self.rewrite(Rewrite::Simplify)
        }

        /// This alg `times` over.
        ///
        /// # Errors
        /// If that is more than [`MAX_MOVES`] moves.
        ///
        /// ```
        /// # use cubealg_core::AlgBuf;
        /// let sexy: AlgBuf = "R U R' U'".parse()?;
        /// assert!(sexy.repeat(6)?.perm().is_identity());
        /// # Ok::<(), Box<dyn std::error::Error>>(())
        /// ```
        pub fn repeat(&self, times: usize) -> Result<$owned, TooLong> {
            let moves: &[Move] = self.as_ref();
            if moves.len().saturating_mul(times) > MAX_MOVES {
                return Err(TooLong);
            }
            Ok(self.sibling(moves.repeat(times)))
        }

        /// This alg, then `next`.
        ///
        /// ```
        /// # use cubealg_core::AlgBuf;
        /// let a: AlgBuf = "R".parse()?;
        /// let b: AlgBuf = "U".parse()?;
        /// assert_eq!(a.then(&b).to_string(), "R U");
        /// # Ok::<(), Box<dyn std::error::Error>>(())
        /// ```
        $(#[$joining])+
        pub fn then(&self, next: &$operand) -> $joined {
            self.if_same_size(next, || self.product(next, [self.as_ref(), next.as_ref()].concat()))
        }

        /// `[A, B]`, with this alg as A.
        ///
        /// ```
        /// # use cubealg_core::AlgBuf;
        /// let a: AlgBuf = "R".parse()?;
        /// let b: AlgBuf = "U".parse()?;
        /// assert_eq!(a.commutator(&b).to_string(), "R U R' U'");
        /// # Ok::<(), Box<dyn std::error::Error>>(())
        /// ```
        $(#[$joining])+
        pub fn commutator(&self, b: &$operand) -> $joined {
            self.join(Join::Commutator, b)
        }

        /// `[A: B]`, with this alg as the setup A.
        ///
        /// ```
        /// # use cubealg_core::AlgBuf;
        /// let a: AlgBuf = "R".parse()?;
        /// let b: AlgBuf = "U".parse()?;
        /// assert_eq!(a.conjugate(&b).to_string(), "R U R'");
        /// # Ok::<(), Box<dyn std::error::Error>>(())
        /// ```
        $(#[$joining])+
        pub fn conjugate(&self, b: &$operand) -> $joined {
            self.join(Join::Conjugate, b)
        }
    };
}

impl<const N: usize, M: AsRef<[Move]>> Alg<N, M> {
    algebra! {
        owned: AlgBuf<N>,
        operand: Alg<N, impl AsRef<[Move]>>,
        #[must_use]
        joined: AlgBuf<N>
    }

    fn sibling(&self, moves: Vec<Move>) -> AlgBuf<N> {
        AlgBuf::from_fitting(moves)
    }

    /// The alg of `moves`, which do what this alg and then `next` do.
    fn product<O>(&self, next: &Alg<N, O>, moves: Vec<Move>) -> AlgBuf<N> {
        Alg { moves, perm: self.perm * next.perm }
    }

    /// The types have made sure.
    fn if_same_size<O, T>(&self, _: &Alg<N, O>, make: impl FnOnce() -> T) -> T {
        make()
    }
}

impl<M: AsRef<[Move]>> Alg<3, M> {
    /// The same alg as turns of the six faces alone, for a robot. See [`Rewrite::OuterTurns`].
    ///
    /// ```
    /// # use cubealg_core::AlgBuf;
    /// let alg: AlgBuf = "Rw U".parse()?;
    /// assert_eq!(alg.outer_turns().to_string(), "L F");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn outer_turns(&self) -> AlgBuf<3> {
        self.rewrite(Rewrite::OuterTurns)
    }
}

impl DynAlg {
    algebra! {
        owned: DynAlg,
        operand: DynAlg,
        ///
        /// # Errors
        /// If the sizes differ.
        joined: Result<DynAlg, SizeError>
    }

    /// The same alg as turns of the six faces alone. See [`Rewrite::OuterTurns`].
    ///
    /// # Errors
    /// If it is not for the 3x3.
    pub fn outer_turns(&self) -> Result<DynAlg, RewriteError> {
        rewritten(self.view(), Rewrite::OuterTurns).map(|moves| self.sibling(moves))
    }

    fn sibling(&self, moves: Vec<Move>) -> DynAlg {
        DynAlg::from_fitting(self.size(), moves)
    }

    fn if_same_size<T>(&self, other: &DynAlg, make: impl FnOnce() -> T) -> Result<T, SizeError> {
        self.size().expect(other.size()).map(|()| make())
    }
}
