//! `cube * alg`: an alg or a scramble, done to a cube in one step.

use super::{Alg, Scramble};
use crate::cube::Cube;
use core::ops;

macro_rules! acts_on_cubes {
    ($($type:ty),+) => {$(
        impl<const N: usize, M> ops::Mul<$type> for Cube<N> {
            type Output = Self;

            #[inline]
            fn mul(self, moves: $type) -> Self {
                self * moves.perm()
            }
        }

        impl<const N: usize, M> ops::MulAssign<$type> for Cube<N> {
            #[inline]
            fn mul_assign(&mut self, moves: $type) {
                *self *= moves.perm();
            }
        }
    )+};
}

acts_on_cubes!(Alg<N, M>, &Alg<N, M>, Scramble<N, M>, &Scramble<N, M>);
