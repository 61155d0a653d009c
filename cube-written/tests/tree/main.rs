//! Written algs, and commutators from moves.

mod commutators;
mod properties;
mod written;
