//! Rubik's cube algorithms as constants, checked by the compiler, on cubes from 2x2 to 33x33.
//!
//! ```
//! use cubealg::{Alg, AlgBuf, alg};
//!
//! const SEXY: Alg = alg!("R U R' U'", order = 6);
//! const T_PERM: Alg = alg!("{SEXY} R' F R2 U' R' U' R U R' F'", pll = T);
//!
//! let typed: AlgBuf = "[R U R’, D]".parse()?;
//! println!("{}", (T_PERM * typed).cube().net());
//! # Ok::<(), cubealg::ParseError>(())
//! ```
//!
//! | For | See |
//! |---|---|
//! | constants | [`alg!`], [`cube!`], [`scramble!`], [`solve!`] with the feature `const-solve`, and `algs!` with `sheets` |
//! | moves, their effect, and a state | [`Alg`], [`Perm`], [`Cube`] |
//! | text at run time | `str::parse`, [`Notation`], [`Cube::read`] |
//! | a size chosen at run time | `DynAlg`, `DynCube` |
//! | what an alg does | [`Claim`], [`Pll`], [`Oll`], [`Cycles`] |
//! | alg sets, and stages of a solve | [`Goal`], [`Step`], [`AlgSet`] |
//! | brackets, comments and reconstructions | the module `written`, with that feature |
//! | blindfold memo, and states from cycles | the module `blind`, with that feature |
//! | pictures, solvers and scrambles | the modules `draw` and `solve`, with those features |
//!
//! Without the default feature `std` the crate needs no allocator; `alloc` adds the owned types, and
//! `serde` writes algs and states as text. The manual is the package's `docs` folder.

#![no_std]

mod macros;
#[cfg(feature = "sheets")]
pub mod table;

pub use cube_core::{
    Alg, AlgSet, AlgView, Bracketed, Caller, Case, Checker, Claim, ClaimKind, Corner, Cube,
    CubeView, Cycle, Cycles, Edge, Face, FalseClaim, FreeTurns, Goal, Kociemba, Labels, Layers,
    Layout, Lowercase, MAX_DEPTH, MAX_MOVES, Message, Method, Metric, Move, MoveError, MoveName,
    MoveSet, Net, NissHint, NoCase, Notation, Oll, OptionNames, ParseError, ParseErrorKind, Perm,
    PermView, PieceSet, Pieces, Plane, Pll, Progress, Recognition, Rewrite, RewriteError, Rotation,
    Scramble, Size, SizeError, Slices, Solution, Stage, StateError, StateErrorKind, Step, Sticker,
    Turn, Twist, UnknownName, UnpackError,
};

#[cfg(feature = "alloc")]
pub use cube_core::{
    AlgBuf, AlgSetBuf, CaseOdds, CasesError, DynAlg, DynCube, DynPerm, ScrambleBuf, StrayRow,
    TooLong,
};

#[cfg(feature = "blind")]
#[doc(inline)]
pub use cube_blind as blind;
#[cfg(feature = "draw")]
#[doc(inline)]
pub use cube_draw as draw;
#[cfg(feature = "sheets")]
#[doc(inline)]
pub use cube_sheet as sheet;
#[cfg(feature = "solve")]
#[doc(inline)]
pub use cube_solve as solve;
#[cfg(feature = "written")]
#[doc(inline)]
pub use cube_written as written;

#[cfg(all(doctest, feature = "const-solve", feature = "sheets"))]
#[doc = include_str!("../README.md")]
mod readme {}

/// Compiles and runs the code in the manual.
#[cfg(all(doctest, feature = "draw", feature = "sheets", feature = "solve", feature = "written"))]
mod manual {
    macro_rules! pages {
        ($($page:ident)+) => {$(
            #[doc = include_str!(concat!("../docs/", stringify!($page), ".md"))]
            mod $page {}
        )+};
    }
    pages!(algs claims drills from_cubing goals notation optimal pictures robots search sheets solving states);
}

#[cfg(all(doctest, feature = "written"))]
#[doc = include_str!("../docs/written.md")]
mod written_algs {}

#[cfg(all(doctest, feature = "sheets", feature = "written"))]
#[doc = include_str!("../docs/blind.md")]
mod blind_page {}

#[cfg(all(doctest, feature = "const-solve"))]
#[doc = include_str!("../docs/const_solve.md")]
mod const_solve {}

#[doc(hidden)]
pub use cube_core::expansion as __private;
#[doc(hidden)]
pub use cube_macros as __macros;
// What a plain literal expands to. rustc resolves a short path sooner, and does so after each edit.
#[doc(hidden)]
pub use cube_core::expansion::{alg as __alg, moves as __moves};
