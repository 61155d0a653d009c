//! Solvers and WCA-style scrambles. There are no table files and no set-up: the first call builds
//! what it needs in memory, and all threads share it.

mod error;
mod four;
mod scramble;
mod search;
mod solver;
mod tables;
mod three;
mod two;
mod watch;

pub use error::{EventError, SolveError};
pub use scramble::{Event, Scrambler, Subset};
pub use solver::{Cancel, Solver};
