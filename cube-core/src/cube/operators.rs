//! `cube * x`: the cube after a permutation, a move or a rotation.

use crate::{
    cube::Cube,
    geometry::Rotation,
    moves::Move,
    perm::{Perm, simd},
};
use core::ops;

impl<const N: usize> ops::Mul<Perm<N>> for Cube<N> {
    type Output = Self;

    #[inline]
    fn mul(self, perm: Perm<N>) -> Self {
        Cube(simd::gather(&self.0, &perm.0))
    }
}

impl<const N: usize> ops::MulAssign<Perm<N>> for Cube<N> {
    #[inline]
    fn mul_assign(&mut self, perm: Perm<N>) {
        *self = *self * perm;
    }
}

macro_rules! moves_and_rotations {
    ([$($generics:tt)*] $cube:ty) => {
        /// # Panics
        /// If the cube lacks the move's layers.
        impl<$($generics)*> ops::MulAssign<Move> for $cube {
            #[inline]
            #[track_caller]
            fn mul_assign(&mut self, m: Move) {
                self.turn_all(&[m]);
            }
        }

        /// # Panics
        /// If the cube lacks the move's layers.
        impl<$($generics)*> ops::Mul<Move> for $cube {
            type Output = Self;

            #[inline]
            #[track_caller]
            fn mul(mut self, m: Move) -> Self {
                self *= m;
                self
            }
        }

        impl<$($generics)*> ops::MulAssign<Rotation> for $cube {
            #[inline]
            fn mul_assign(&mut self, rotation: Rotation) {
                for m in rotation.moves().into_iter().flatten() {
                    *self *= m;
                }
            }
        }

        impl<$($generics)*> ops::Mul<Rotation> for $cube {
            type Output = Self;

            #[inline]
            fn mul(mut self, rotation: Rotation) -> Self {
                self *= rotation;
                self
            }
        }
    };
}

moves_and_rotations!([const N: usize] Cube<N>);
#[cfg(feature = "alloc")]
moves_and_rotations!([] super::DynCube);
