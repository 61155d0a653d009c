//! The library, as its users call it.

mod algebra;
mod cases;
mod claims;
mod common;
#[cfg(feature = "const-solve")]
mod const_solve;
mod floors;
mod fuzz;
mod goals;
mod group;
mod last_layer;
mod macros;
mod methods;
mod niss;
mod notation;
mod pocket;
#[cfg(feature = "serde")]
mod serde_text;
mod sheets;
mod small_types;
mod states;
mod storage;
