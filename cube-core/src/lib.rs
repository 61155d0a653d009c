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

// The floors, lowest first. Each imports only from those above it in this list.
#[macro_use]
#[doc(hidden)]
pub mod text;

mod geometry;

mod moves;

mod perm;

mod cube;

mod alg;

mod notation;

mod goal;

mod claim;

#[doc(hidden)]
pub mod expansion;

#[cfg(feature = "serde")]
mod serde;

pub use alg::{Alg, AlgView, Scramble};
pub use claim::{Checker, Claim, ClaimKind, FalseClaim, NissHint};
pub use cube::{
    Cube, CubeView, Kociemba, Labels, Layout, Net, Pieces, Solution, StateError, StateErrorKind,
    UnpackError,
};
pub use geometry::{
    Corner, Edge, Face, PieceSet, Plane, Rotation, Size, SizeError, Sticker, Turn, Twist,
};
pub use goal::{
    AlgSet, Case, FreeTurns, Goal, Method, NoCase, Oll, Pll, Progress, Recognition, Stage, Step,
};
pub use moves::{Layers, MAX_MOVES, Metric, Move, MoveError, MoveName, Rewrite, RewriteError};
pub use notation::{
    Bracketed, Lowercase, MAX_DEPTH, MoveSet, Notation, ParseError, ParseErrorKind, Slices,
};
pub use perm::{Cycle, Cycles, Perm, PermView};
pub use text::{Caller, Message, OptionNames, UnknownName};
#[cfg(feature = "alloc")]
pub use {
    alg::{AlgBuf, DynAlg, ScrambleBuf, TooLong},
    cube::DynCube,
    goal::{AlgSetBuf, CaseOdds, CasesError, StrayRow},
    perm::DynPerm,
};

// For the other crates of cubealg. Not a stable interface.
#[doc(hidden)]
pub use claim::cycles::CycleReader;
#[doc(hidden)]
pub use geometry::Symmetry;
#[cfg(feature = "alloc")]
#[doc(hidden)]
pub use moves::merge_turns;
#[doc(hidden)]
pub use {cube::pocket::model as pocket, notation::token};
