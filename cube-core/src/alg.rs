//! Algs and scrambles: moves together with their effect, borrowed, owned, or of run-time size.

#[cfg(feature = "alloc")]
mod algebra;
#[cfg(feature = "alloc")]
mod dynamic;
mod held;
mod operators;
#[cfg(feature = "alloc")]
mod owned;
mod scramble;
mod sized;
mod view;

pub use scramble::Scramble;
pub use sized::Alg;
pub use view::AlgView;
#[cfg(feature = "alloc")]
pub use {algebra::TooLong, dynamic::DynAlg, owned::AlgBuf, scramble::ScrambleBuf};

/// Gives each kind of alg the same methods, for a higher floor. They are stamped out for each kind
/// of storage, since const code cannot reach the moves through `AsRef`.
macro_rules! for_every_alg {
    ($($method:item)+) => {
        impl<const N: usize> $crate::alg::Alg<N, &[$crate::moves::Move]> {
            $($method)+
        }

        #[cfg(feature = "alloc")]
        impl<const N: usize> $crate::alg::AlgBuf<N> {
            $($method)+
        }

        #[cfg(feature = "alloc")]
        impl $crate::alg::DynAlg {
            $($method)+
        }
    };
}
pub(crate) use for_every_alg;
