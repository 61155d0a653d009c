//! The claims about length: `optimal` and `min_depth`, for one row or for all. Past the 2x2 they take
//! the solver, which the feature `solve` brings.

use cube_core::{AlgView, Claim, Metric, MoveSet};

/// What an optimised program gets through in about ten seconds.
const DEFAULT_MAX_NODES: u64 = 30_000_000;

#[derive(Clone, Copy, Debug)]
pub struct Search {
    pub optimal: bool,
    pub min_depth: Option<usize>,
    pub metric: Metric,
    pub moves: Option<MoveSet>,
    #[cfg_attr(not(feature = "solve"), expect(dead_code))]
    pub max_nodes: u64,
}

impl Search {
    pub const NONE: Search = Search {
        optimal: false,
        min_depth: None,
        metric: Metric::Htm,
        moves: None,
        max_nodes: DEFAULT_MAX_NODES,
    };

    /// The claims that the options make about every alg.
    pub fn claims(&self) -> impl Iterator<Item = Claim<'static>> + use<> {
        let moves = self.moves.map(Claim::Moves);
        let optimal = self.optimal.then_some(Claim::Optimal);
        [moves, optimal, self.min_depth.map(Claim::MinDepth)].into_iter().flatten()
    }

    /// The same, in words.
    pub fn checked(&self) -> impl Iterator<Item = String> + use<> {
        let moves = self.moves.map(|moves| format!("that each alg keeps to `{moves}`"));
        let optimal = self.optimal.then(|| format!("that each alg is optimal in {}", self.metric));
        let depth =
            self.min_depth.map(|depth| format!("that each takes {depth} moves or more to solve"));
        [moves, optimal, depth].into_iter().flatten()
    }

    pub fn is_about_length(claim: &Claim) -> bool {
        matches!(claim, Claim::Optimal | Claim::OptimalIn(_) | Claim::MinDepth(_))
    }

    /// Gives the report if the claim is false, or cannot be proved.
    #[cfg(feature = "solve")]
    pub fn prove(&self, alg: AlgView, claim: Claim) -> Result<(), String> {
        use cube_solve::{SolveError, Solver, Unproved};
        let mut solver = Solver::new().metric(self.metric).max_nodes(self.max_nodes);
        if let Some(moves) = self.moves {
            solver = solver.moves(moves);
        }
        solver.prove(alg, claim).map_err(|unproved| match unproved {
            Unproved::Undecided(SolveError::OutOfNodes(_)) => format!(
                "{unproved}\n\
                 help: allow more with `max_nodes = …`, or `--max-nodes` in the command\n\
                 help: a macro is several times faster with `[profile.dev.build-override] opt-level = 3`"
            ),
            _ => unproved.to_string(),
        })
    }

    /// The core proves what it can, and names the feature for the rest.
    #[cfg(not(feature = "solve"))]
    pub fn prove(&self, alg: AlgView, claim: Claim) -> Result<(), String> {
        let claim = if claim == Claim::Optimal { Claim::OptimalIn(self.metric) } else { claim };
        alg.check(claim).map_err(|report| report.to_string())
    }
}
