//! Solvers and WCA-style scrambles. There is no set-up: the first call builds
//! what it needs in memory, and all threads share it.

// The layers, lowest first. Each imports only from those before it.
mod bits;

mod error;

mod moves;

mod watch;

mod threads;

mod tables;

mod search;

mod group;

mod aim;

mod two;

mod three;

mod four;

mod solver;

mod scramble;

pub use error::{Obstacle, SolveError, Unreachable};
pub use scramble::{DefaultRng, Distance, Event, ScrambleError, Scrambler, Subset, Top, Wanted};
pub use solver::{Best, Placement, SearchProgress, Solutions, Solver, Unproved};
pub use watch::Cancel;
