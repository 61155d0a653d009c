//! Permutations of the stickers: the grid that holds them, their cycles, and the vector kernels.

mod cycles;
#[cfg(feature = "alloc")]
mod dynamic;
pub(crate) mod grid;
pub(crate) mod labels;
mod lengths;
pub(crate) mod simd;
mod sized;
mod view;

pub use cycles::{Cycle, Cycles};
#[cfg(feature = "alloc")]
pub use dynamic::DynPerm;
pub use sized::Perm;
pub use view::PermView;
