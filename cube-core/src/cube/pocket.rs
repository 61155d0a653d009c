//! Optimal solutions of the 2x2, the Pocket Cube, in const code and at run time.

#[macro_use]
pub mod model;

cfg_select! {
    target_pointer_width = "16" => {
        /// Such a target cannot address the search's tables, not even in const code.
        pub(crate) const fn search(_: State) -> Option<Solution> {
            panic!("solving a 2x2 needs a target with 32 bits or more")
        }
    }
    _ => {
        mod near;
        mod path;
        mod search;
        pub(crate) use search::search;
    }
}

use crate::{cube::CubeView, moves::Move, perm::Perm};
use core::fmt;
use model::State;

/// No 2x2 needs more face turns than this.
const MAX_LEN: usize = 11;

/// A shortest solution of a 2x2, in turns of U, R and F, for the cube as it is held.
///
/// A state often has several, so to check another, apply it and ask [`Cube::is_solved`](crate::Cube::is_solved).
///
/// ```
/// # use cubealg_core as cubealg;
/// let cube = "R U2".parse::<cubealg::AlgBuf<2>>()?.cube();
/// assert_eq!(cube.solve().to_string(), "U2 R'");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Solution {
    moves: [Move; MAX_LEN],
    len: u8,
}

impl Solution {
    pub(crate) const EMPTY: Solution = Solution { moves: [Move::FILLER; MAX_LEN], len: 0 };

    /// The moves.
    #[must_use]
    pub const fn moves(&self) -> &[Move] {
        self.moves.split_at(self.len as usize).0
    }

    /// How many face turns it takes: the depth of the state.
    #[must_use]
    pub const fn len(&self) -> usize {
        self.len as usize
    }

    /// Whether the cube was solved already.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The effect of the moves.
    #[must_use]
    pub const fn perm(&self) -> Perm<2> {
        Perm::of(self.moves())
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::moves::write_moves(f, self.moves().iter().copied())
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Solution({self})")
    }
}

pub(crate) const fn solve(cube: CubeView) -> Solution {
    search(State::new(cube)).expect("a `Cube` is always solvable")
}
