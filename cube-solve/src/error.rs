//! Why there is no solution or no scramble.

use cube_core::{Metric, Size};
use std::{fmt, time::Duration};

/// Why a [`Solver`](crate::Solver) gave no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError {
    /// There is no solution within this many moves. On the 2x2 and 3x3 that is proved; on the 4x4
    /// it means that the solver found none.
    NoSolutionWithin(usize),
    /// The time limit passed first.
    TimedOut(Duration),
    /// The caller cancelled.
    Cancelled,
    /// There is no solver for this size.
    Size(Size),
    /// There is no solver for this metric on this size.
    Metric(Metric, Size),
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSolutionWithin(len) => {
                write!(f, "no solution of length {len} or less was found")
            }
            Self::TimedOut(limit) => {
                write!(
                    f,
                    "no solution was found within the time limit of {limit:?}; allow more moves or more time"
                )
            }
            Self::Cancelled => f.write_str("the search was cancelled"),
            Self::Size(size) => {
                write!(f, "there is no solver for the {size}, only for the 2x2, 3x3 and 4x4")
            }
            Self::Metric(metric, size) => {
                write!(f, "there is no {metric} solver for the {size}: use HTM, or QTM on the 2x2")
            }
        }
    }
}

impl std::error::Error for SolveError {}

/// An [`Event`](crate::Event) asked of a cube that does not have it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct EventError {
    /// That cube.
    pub size: Size,
}

impl fmt::Display for EventError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "fewest-moves and trainer scrambles are for the 3x3, and cll and eg for the 2x2 too; this is the {}",
            self.size
        )
    }
}

impl std::error::Error for EventError {}

/// Why there is no scramble for a step or a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StepError {
    /// Steps are for the 2x2 and the 3x3, and the cube is of this size.
    Size(Size),
    /// On this cube, all that meets the step's first goal meets its second.
    NoCases(Size),
    /// The alg is not of the step: it breaks the goal that the step starts from.
    BreaksStart,
    /// The alg is not of the step: it changes nothing that the step looks at.
    SolvesNothing,
}

impl fmt::Display for StepError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size(size) => write!(f, "steps are for the 2x2 and the 3x3, not the {size}"),
            Self::NoCases(size) => write!(f, "the step has nothing to solve on the {size}"),
            Self::BreaksStart => f.write_str("the alg breaks what is solved before the step"),
            Self::SolvesNothing => f.write_str("the alg solves nothing that the step looks at"),
        }
    }
}

impl std::error::Error for StepError {}
