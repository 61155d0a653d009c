//! The search behind cubealg's solvers. It knows no puzzle, only numbered moves and states that its
//! caller describes.
//!
//! Programs use it through `cubealg::solve`. The rest of it may change with any release.

// The only errors are the limits of a `Watch`, which are described there.
#![allow(clippy::missing_errors_doc)]

// The floors, lowest first. Each imports only from those before it.
pub mod bits;

pub mod watch;

pub mod moves;

pub mod tables;

pub mod store;

pub mod search;

pub mod group;
