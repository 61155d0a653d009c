//! The claims that nothing shorter will do. The core can search only the 2x2, in face turns. A solver
//! proves the rest, and words its reports here.

use super::{FalseClaim, Report};
use crate::{
    alg::AlgView,
    cube::{self, CubeView, pocket},
    geometry::Face,
    moves::{Metric, Move},
};

const NEEDS_A_SOLVER: &str = " without a solver\n\
    help: enable cubealg's feature `const-solve` for the macros, or `solve` for run time, where `Solver::prove` takes this claim";

impl FalseClaim {
    /// The report on an alg of `len` moves, where `shorter` does the same.
    #[doc(hidden)]
    pub const fn not_optimal(shorter: &[Move], metric: Metric, len: usize) -> FalseClaim {
        let mut report = Report::new();
        let out = &mut report;
        if shorter.is_empty() {
            say!(out, "it is not optimal: it leaves the cube solved");
        } else {
            say!(
                out,
                "it is not optimal: `",
                shorter,
                "` does the same in ",
                metric.count(shorter)
            );
            say!(out, ", not ", len);
        }
        FalseClaim(report)
    }

    /// The report on a scramble whose `solution` has fewer than `depth` moves.
    #[doc(hidden)]
    pub const fn too_shallow(solution: &[Move], depth: usize) -> FalseClaim {
        let mut report = Report::new();
        let out = &mut report;
        if solution.is_empty() {
            say!(out, "the scramble leaves the cube solved");
        } else {
            say!(out, "`", solution, "` solves the scramble in ", solution.len());
        }
        say!(out, ", but `min_depth` is ", depth);
        FalseClaim(report)
    }
}

pub(super) const fn optimal(alg: AlgView, metric: Metric, out: &mut Report) {
    if alg.size().get() != 2 || !matches!(metric, Metric::Htm) {
        return say!(out, "only a 2x2 alg, in HTM, can be proved optimal", NEEDS_A_SOLVER);
    }
    let mut stickers = [Face::U; 24];
    alg.paint_case(&mut [0; 24], &mut stickers);
    let best = pocket::solve(CubeView { size: alg.size(), stickers: &stickers });
    let turns = metric.count(alg.moves);
    if best.len() < turns {
        *out = FalseClaim::not_optimal(best.moves(), metric, turns).0;
    }
}

pub(super) const fn min_depth(scramble: AlgView, depth: usize, out: &mut Report) {
    if scramble.size().get() != 2 {
        return say!(out, "only a 2x2 scramble's depth can be proved", NEEDS_A_SOLVER);
    }
    let mut stickers = [Face::U; 24];
    cube::paint(scramble.perm, &mut stickers);
    let best = pocket::solve(CubeView { size: scramble.size(), stickers: &stickers });
    if best.len() < depth {
        *out = FalseClaim::too_shallow(best.moves(), depth).0;
    }
}
