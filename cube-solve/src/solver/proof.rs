//! The claims that only a search can prove: that no shorter alg will do.

use super::{Solver, Wish};
use crate::error::SolveError;
use cube_core::{AlgView, Claim, CubeView, DynAlg, DynCube, FalseClaim, Size};
use std::fmt;

/// Why [`Solver::prove`] does not accept a claim.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unproved {
    /// It is false. The report shows a shorter alg, or what this one really does.
    False(String),
    /// The search ended without an answer, so the claim may be true or false.
    Undecided(SolveError),
    /// Lengths are proved only on the 2x2 and the 3x3, and the cube is of this size.
    Size(Size),
}

impl fmt::Display for Unproved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::False(report) => f.write_str(report),
            Self::Undecided(SolveError::OutOfNodes(nodes)) => {
                write!(f, "it is neither proved nor disproved within the limit of {nodes} nodes")
            }
            Self::Undecided(error) => write!(f, "it is neither proved nor disproved: {error}"),
            Self::Size(size) => {
                write!(f, "a length can be proved on the 2x2 and the 3x3, not the {size}")
            }
        }
    }
}

impl std::error::Error for Unproved {}

impl Solver {
    /// Checks a claim, and searches where that takes a search.
    ///
    /// An alg is optimal if none with the same effect is shorter, in this solver's metric and moves.
    /// [`Claim::MinDepth`] is always about face turns. Both keep to the solver's limits on time and
    /// nodes, and pay no heed to its goal, costs, free turns, `quick` or `max_len`.
    ///
    /// ```
    /// # use {cube_core::*, cubealg_solve::*};
    /// let ua: AlgBuf = "R U' R U R U R U' R' U' R2".parse()?;
    /// assert!(Solver::new().moves("R U".parse()?).prove(&ua, Claim::Optimal).is_ok());
    ///
    /// let report = Solver::new().prove(&ua, Claim::Optimal).unwrap_err();
    /// assert!(report.to_string().starts_with("it is not optimal: `"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the claim is false, or the search reaches a limit before it knows.
    pub fn prove<'a>(&self, alg: impl Into<AlgView<'a>>, claim: Claim) -> Result<(), Unproved> {
        let alg = alg.into();
        let Wish { moves, metric, is_optimal, .. } = self.wish;
        let in_face_turns = Solver { wish: Wish { is_optimal, ..Wish::USUAL }, ..self.clone() };
        let whole =
            Solver { wish: Wish { moves, metric, is_optimal, ..Wish::USUAL }, ..self.clone() };
        match claim {
            Claim::Optimal => whole.prove_optimal(alg),
            Claim::OptimalIn(metric) => whole.metric(metric).prove_optimal(alg),
            Claim::MinDepth(depth) => in_face_turns.prove_depth(alg, depth),
            _ => alg.check(claim).map_err(|report| Unproved::False(report.to_string())),
        }
    }

    fn prove_optimal(&self, alg: AlgView) -> Result<(), Unproved> {
        if let Some(moves) = self.wish.moves {
            self.prove(alg, Claim::Moves(moves))?;
        }
        let owned = DynAlg::from_moves(alg.size(), alg.moves().to_vec()).expect("the moves fit");
        let len = self.wish.metric.count(alg.moves());
        match self.shorter_than(len, owned.case().view())? {
            None => Ok(()),
            Some(shorter) => {
                let report = FalseClaim::not_optimal(shorter.moves(), self.wish.metric, len);
                Err(Unproved::False(report.to_string()))
            }
        }
    }

    fn prove_depth(&self, scramble: AlgView, depth: usize) -> Result<(), Unproved> {
        let mut cube = DynCube::solved(scramble.size());
        cube.turn_all(scramble.moves());
        match self.shorter_than(depth, cube.view())? {
            None => Ok(()),
            Some(solution) => {
                let report = FalseClaim::too_shallow(solution.moves(), depth);
                Err(Unproved::False(report.to_string()))
            }
        }
    }

    /// A solution of fewer than `len` moves. `None` proves that there is none.
    fn shorter_than(&self, len: usize, cube: CubeView) -> Result<Option<DynAlg>, Unproved> {
        if cube.size().get() > 3 {
            return Err(Unproved::Size(cube.size()));
        }
        self.check(cube.size()).map_err(Unproved::Undecided)?;
        let Some(max_len) = len.checked_sub(1) else { return Ok(None) };
        match self.clone().max_len(max_len).solve_dyn(cube) {
            Ok(solution) => Ok(Some(solution)),
            // A search has a greatest length of its own, which may be short of the one asked for.
            Err(SolveError::NoSolutionWithin(searched)) if searched == max_len => Ok(None),
            Err(error) => Err(Unproved::Undecided(error)),
        }
    }
}
