//! Why there is no scramble for a set of moves or a distance.

use super::Distance;
use crate::error::SolveError;
use cube_core::Size;
use std::fmt;

/// Why there is no scramble for a set of moves, or for a goal at some distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ScrambleError {
    /// These scrambles are for the 2x2 and the 3x3, and the cube is of this size.
    Size(Size),
    /// The moves leave the cube solved.
    NothingMoves,
    /// No scrambled state is at this distance from the goal, or too few are to draw one.
    NoState(Distance),
    /// The search refused a move, or ran out of time.
    Search(SolveError),
}

impl From<SolveError> for ScrambleError {
    fn from(error: SolveError) -> ScrambleError {
        ScrambleError::Search(error)
    }
}

impl fmt::Display for ScrambleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size(size) => {
                write!(f, "these scrambles are for the 2x2 and the 3x3, not the {size}")
            }
            Self::NothingMoves => f.write_str("these moves cannot scramble the cube"),
            Self::NoState(distance) => {
                write!(f, "no scramble has the goal {distance} away, or too few do to draw one")
            }
            Self::Search(SolveError::TimedOut(limit)) => {
                write!(f, "no such scramble was found in {limit:?}: the search is too long")
            }
            Self::Search(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for ScrambleError {}
