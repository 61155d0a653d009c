//! Solvers and WCA-style scrambles. There is no set-up: the first call builds
//! what it needs in memory, and all threads share it.

// The floors, lowest first. Each imports only from those before it.
mod error;

mod moves;

mod costs;

mod request;

mod parts;

#[cfg(test)]
mod reference;

mod aim;

mod two;

mod three;

mod four;

mod quick;

mod solver;

mod scramble;

pub use costs::{Costs, CostsError};
pub use cube_search::{store::Store, watch::Cancel};
pub use error::{Obstacle, SolveError, Unreachable, Unusable};
pub use scramble::{DefaultRng, Distance, Event, ScrambleError, Scrambler, Subset, Top, Wanted};
pub use solver::{Best, Placement, SearchProgress, Solutions, Solver, Unproved};
