//! A scramble: an alg together with the cube that it makes.

use crate::{
    alg::{Alg, AlgView},
    cube::{Cube, CubeView, Solution, pocket},
    moves::{Move, write_moves},
    perm::Perm,
};
use core::{fmt, hash};

/// A scramble for an N×N×N cube. One for the 2x2 also holds a shortest solution.
///
/// `M` stores the moves, as in [`Alg`]. It displays in WCA notation.
///
/// ```
/// # use cubealg_core::ScrambleBuf;
/// let scramble: ScrambleBuf<2> = "R U F2".parse()?;
/// let solution = scramble.solution();
/// assert!((scramble.cube() * solution.alg()).is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Scramble<const N: usize = 3, M = &'static [Move]> {
    alg: Alg<N, M>,
    cube: Cube<N>,
    /// Empty on other cubes than the 2x2.
    solution: Solution,
}

/// A [`Scramble`] that owns its moves.
#[cfg(feature = "alloc")]
pub type ScrambleBuf<const N: usize = 3> = Scramble<N, alloc::vec::Vec<Move>>;

impl<const N: usize, M> Scramble<N, M> {
    /// The scramble that `alg` makes. On the 2x2 this searches for its solution.
    #[must_use]
    pub const fn new(alg: Alg<N, M>) -> Self {
        let cube = alg.cube();
        let solution = if const { N == 2 } { pocket::solve(cube.view()) } else { Solution::EMPTY };
        Scramble { alg, cube, solution }
    }

    /// The scrambled cube.
    #[must_use]
    pub const fn cube(&self) -> Cube<N> {
        self.cube
    }

    /// The effect of the moves.
    #[inline]
    pub const fn perm(&self) -> Perm<N> {
        self.alg.perm
    }
}

impl<M> Scramble<2, M> {
    /// A shortest solution of the scrambled cube, as it is held.
    #[must_use]
    pub const fn solution(&self) -> Solution {
        self.solution
    }
}

impl<'a, const N: usize> Scramble<N, &'a [Move]> {
    /// The moves, and their effect.
    pub const fn alg(&self) -> Alg<N, &'a [Move]> {
        self.alg
    }
}

#[cfg(feature = "alloc")]
impl<const N: usize> ScrambleBuf<N> {
    /// The moves, and their effect.
    pub const fn alg(&self) -> Alg<N, &[Move]> {
        self.alg.as_alg()
    }
}

#[cfg(feature = "alloc")]
impl<const N: usize> From<Scramble<N, &[Move]>> for ScrambleBuf<N> {
    fn from(Scramble { alg, cube, solution }: Scramble<N, &[Move]>) -> Self {
        Scramble { alg: alg.to_buf(), cube, solution }
    }
}

impl<'a, const N: usize, M> From<&'a Scramble<N, M>> for CubeView<'a> {
    fn from(scramble: &'a Scramble<N, M>) -> Self {
        scramble.cube.view()
    }
}

impl<'a, const N: usize, M: AsRef<[Move]>> From<&'a Scramble<N, M>> for AlgView<'a> {
    fn from(scramble: &'a Scramble<N, M>) -> Self {
        (&scramble.alg).into()
    }
}

impl<const N: usize, M: AsRef<[Move]>, O: AsRef<[Move]>> PartialEq<Scramble<N, O>>
    for Scramble<N, M>
{
    fn eq(&self, other: &Scramble<N, O>) -> bool {
        self.alg == other.alg
    }
}

impl<const N: usize, M: AsRef<[Move]>> Eq for Scramble<N, M> {}

impl<const N: usize, M: AsRef<[Move]>> hash::Hash for Scramble<N, M> {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        self.alg.hash(state);
    }
}

impl<const N: usize, M: AsRef<[Move]>> fmt::Display for Scramble<N, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The WCA has no `R2'`.
        write_moves(f, self.alg.into_iter().map(|m| m.with_turn(m.turn())))
    }
}

impl<const N: usize, M: AsRef<[Move]>> fmt::Debug for Scramble<N, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Scramble({}: {self})", self.cube.size())
    }
}

impl Solution {
    /// The solution as an alg.
    pub const fn alg(&self) -> Alg<2, &[Move]> {
        Alg { moves: self.moves(), perm: self.perm() }
    }
}
