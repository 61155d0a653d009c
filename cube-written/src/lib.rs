//! Algs as they are written: with their brackets, spelling and comments.
//!
//! An `Alg` is flat: its moves and their effect. A [`Written`] alg is read by the same parser, and
//! keeps the rest.
//!
//! ```
//! # use cubealg_written::Written;
//! let alg: Written = "[r U r', D] // a corner cycle".parse()?;
//! assert_eq!(alg.inverse().to_string(), "[D, r U r'] // a corner cycle");
//! assert_eq!(alg.flatten().to_string(), "Rw U Rw' D Rw U' Rw' D'");
//! # Ok::<(), cube_core::ParseError>(())
//! ```

#![no_std]

extern crate alloc;

mod build;
mod commutator;
mod flatten;
mod item;
mod node;
mod print;
mod read;
mod reconstruction;
mod rewrite;
mod settle;
mod written;

pub use build::BuildError;
pub use commutator::{Commutator, NoCommutator};
pub use flatten::Played;
pub use node::{Node, NodeKind, Nodes, WrittenMove};
pub use reconstruction::{SolveStep, SolveSteps};
pub use written::Written;
