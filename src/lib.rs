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

#[doc(hidden)]
pub use cube_core::literal as __private;
#[doc(hidden)]
pub use cube_macros as __macros;
