//! The core of [cubealg](https://docs.rs/cubealg), which re-exports it: moves, notation,
//! permutations, states, claims and the 2x2's search.
//!
//! It is `no_std`, and const but for the types that own their moves. Data flows one way:
//! text → moves → permutation → state → claim or solution.

#![no_std]
// The 2x2's search is left out there.
#![cfg_attr(target_pointer_width = "16", allow(unused))]
// A false claim's report is its whole point, and const code cannot box it.
#![allow(clippy::result_large_err)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

/// `?` for const code.
macro_rules! attempt {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(error) => return Err(error),
        }
    };
}

#[macro_use]
mod message;

mod alg;
mod claim;
mod cube;
#[cfg(feature = "alloc")]
mod dynamic;
mod face;
mod grid;
mod last_layer;
#[doc(hidden)]
pub mod literal;
mod metric;
mod moves;
mod net;
mod notation;
mod perm;
mod piece_set;
mod pieces;
mod pocket;
mod rewrite;
mod rotation;
mod scramble;
#[cfg(feature = "serde")]
mod serde;
mod simd;
mod size;
mod state;
mod sticker;
mod writer;

pub use alg::{Alg, AlgView};
pub use claim::{Checker, Claim, ClaimKind, FalseClaim};
pub use cube::{Cube, CubeView, Kociemba, UnpackError};
pub use face::Face;
pub use last_layer::{Oll, Pll, Recognition};
pub use message::{Caller, Message, UnknownName};
pub use metric::Metric;
pub use moves::{Layers, Move, MoveError, Turn};
pub use net::{Labels, Net};
pub use notation::{
    Bracketed, Lowercase, MAX_DEPTH, MAX_MOVES, Notation, ParseError, ParseErrorKind, Slices,
};
pub use perm::{Cycle, Cycles, Perm, PermView};
pub use piece_set::PieceSet;
pub use pieces::{Corner, Edge, Pieces, Twist};
pub use pocket::Solution;
pub use rewrite::{Plane, Rewrite, RewriteError};
pub use rotation::Rotation;
pub use scramble::Scramble;
pub use size::{Size, SizeError};
pub use state::{Layout, StateError, StateErrorKind};
pub use sticker::Sticker;
#[cfg(feature = "alloc")]
pub use {
    alg::{AlgBuf, TooLong},
    dynamic::{DynAlg, DynCube},
    scramble::ScrambleBuf,
};
