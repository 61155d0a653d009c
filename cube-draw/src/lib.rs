//! Pictures of scrambles and cases: SVG, terminal colours, or cells to draw yourself.
//!
//! ```
//! # use {cube_core::{AlgBuf, Face}, cubealg_draw::{Mask, Picture, Scheme, View}};
//! let sune: AlgBuf = "R U R' U R U2 R'".parse()?;
//! let yellow_on_top = Scheme::WCA.with_top(Face::D);
//! let svg = Picture::case(&sune).view(View::Top).mask(Mask::OLL).scheme(yellow_on_top).svg();
//! assert!(svg.starts_with("<svg"));
//! # Ok::<(), cube_core::ParseError>(())
//! ```

#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;

mod arrows;
mod cells;
mod color;
mod link;
mod mask;
mod picture;
mod subject;
#[cfg(feature = "alloc")]
mod svg;
mod terminal;

pub use arrows::Arrow;
pub use cells::{Cell, View};
pub use color::{Color, ColorError, Scheme};
pub use link::Twizzle;
pub use mask::Mask;
pub use picture::Picture;
pub use subject::Subject;
pub use terminal::Terminal;
