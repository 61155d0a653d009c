//! States of the cube: their pieces, the laws that they keep, their text, and the 2x2's search.

#[cfg(feature = "alloc")]
mod dynamic;
mod homes;
mod net;
mod operators;
mod pack;
mod pieces;
pub(crate) mod pocket;
mod sized;
pub(crate) mod state;
mod view;

#[cfg(feature = "alloc")]
pub use dynamic::DynCube;
pub use net::{Labels, Net};
pub use pack::UnpackError;
pub use pieces::Pieces;
pub use pocket::Solution;
pub use sized::Cube;
pub(crate) use sized::paint;
#[cfg(feature = "alloc")]
pub(crate) use sized::{cube_queries, paint_solved};
pub use state::{Layout, StateError, StateErrorKind};
pub use view::{CubeView, Kociemba};

/// Gives `Cube` and `DynCube` the same methods, for a higher floor.
macro_rules! for_every_cube {
    ($($method:item)+) => {
        impl<const N: usize> $crate::cube::Cube<N> {
            $($method)+
        }

        #[cfg(feature = "alloc")]
        impl $crate::cube::DynCube {
            $($method)+
        }
    };
}
pub(crate) use for_every_cube;
