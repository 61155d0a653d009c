//! What the releases promised: the examples of the first manual, and data that users stored.
//!
//! A change that needs an edit here breaks users' programs, and needs an upgrade step in the
//! changelog.

#![cfg(all(feature = "draw", feature = "sheets", feature = "solve"))]
// As in a doc test, an example may define what it does not use.
#![allow(unused)]

mod algs;
mod claims;
mod from_cubing;
mod front_page;
mod macros;
mod notation;
mod pictures;
mod readme;
mod sheets;
mod solving;
mod states;
mod stored;
