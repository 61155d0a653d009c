//! Goals, the steps between them, and the cases of those steps.
//!
//! A goal puts each sticker in a class. That one idea gives claims, masks, recognition, trainers'
//! scrambles and the targets of a search.

mod case;
#[cfg(feature = "alloc")]
mod census;
mod classes;
mod frame;
pub(crate) mod holds;
mod last_layer;
mod meets;
mod method;
mod named;
mod random;
mod recognize;
pub(crate) mod set;
#[cfg(feature = "alloc")]
mod set_buf;
mod spots;
mod step;

pub use case::Case;
pub use classes::Goal;
pub use last_layer::{Oll, Pll};
pub use method::{Method, Progress, Stage};
pub use recognize::{NoCase, Recognition};
pub use set::AlgSet;
pub use step::{FreeTurns, Step};
#[cfg(feature = "alloc")]
pub use {
    census::{CaseOdds, CasesError},
    set_buf::{AlgSetBuf, StrayRow},
};
