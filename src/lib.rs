#![doc = include_str!("../README.md")]
#![no_std]

mod macros;

pub use cube_core::{
    Alg, AlgView, Caller, Claim, Corner, Cube, CubeView, Cycle, Cycles, Edge, Face, FalseClaim,
    Labels, Layers, Layout, Lowercase, MAX_DEPTH, MAX_MOVES, Message, Metric, Move, MoveError, Net,
    Notation, Oll, ParseError, ParseErrorKind, Perm, PermView, PieceSet, Pieces, Plane, Pll,
    Recognition, Rewrite, RewriteError, Rotation, Scramble, Size, SizeError, Solution, StateError,
    StateErrorKind, Sticker, Turn, Twist, UnknownName, UnpackError,
};

#[cfg(feature = "alloc")]
pub use cube_core::{AlgBuf, DynAlg, DynCube, ScrambleBuf, TooLong};

#[cfg(feature = "draw")]
#[doc(inline)]
pub use cube_draw as draw;
#[cfg(feature = "sheets")]
#[doc(inline)]
pub use cube_sheet as sheet;
#[cfg(feature = "solve")]
#[doc(inline)]
pub use cube_solve as solve;

/// Compiles and runs the code in the manual.
#[cfg(all(doctest, feature = "draw", feature = "sheets", feature = "solve"))]
mod manual {
    macro_rules! pages {
        ($($page:ident)+) => {$(
            #[doc = include_str!(concat!("../docs/", stringify!($page), ".md"))]
            mod $page {}
        )+};
    }
    pages!(algs claims from_cubing notation pictures sheets solving states);
}

#[doc(hidden)]
pub use cube_core::literal as __private;
#[doc(hidden)]
pub use cube_macros as __macros;
