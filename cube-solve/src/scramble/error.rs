//! Why there is no scramble.

use super::Distance;
use crate::error::SolveError;
use cube_core::Size;
use std::fmt;

/// Why a [`Scrambler`](crate::Scrambler) has no scramble of the kind that is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ScrambleError {
    /// Scrambles for a step, a case, some moves or a goal are for the 2x2 and the 3x3, and the cube
    /// is of this size.
    Size(Size),
    /// A cube of this size does not have the event.
    NoEvent(Size),
    /// The alg of the case is for a cube of this other size.
    AlgSize(Size),
    /// On this cube, all that meets the step's first goal meets its second.
    NoCases(Size),
    /// The alg is not of the step: it breaks the goal that the step starts from.
    BreaksStart,
    /// The alg is not of the step: it changes nothing that the step looks at.
    SolvesNothing,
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
            Self::NoEvent(size) => {
                f.write_str("fewest-moves and trainer scrambles are for the 3x3, ")?;
                write!(f, "and cll and eg for the 2x2 too; this is the {size}")
            }
            Self::AlgSize(size) => write!(f, "the alg is for another cube, the {size}"),
            Self::NoCases(size) => write!(f, "the step has nothing to solve on the {size}"),
            Self::BreaksStart => f.write_str("the alg breaks what is solved before the step"),
            Self::SolvesNothing => f.write_str("the alg solves nothing that the step looks at"),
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
