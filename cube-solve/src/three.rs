//! The 3x3, by Kociemba's two phases, at any [prices](Prices) for its moves.
//!
//! Each way to finish phase 1, cheapest first, is tried for a phase 2 that fits in what is left.
//! Cheap ones are scarce, so the search takes them from many [views] of the cube at once.

mod edges;
mod growth;
pub mod optimal;
mod orientations;
mod phase1;
mod phase2;
mod phases;
mod premoves;
mod prices;
mod shortest;
mod signposts;
mod sweep;
#[cfg(test)]
mod tests;
mod views;

pub use prices::Prices;
pub use sweep::Bound;
pub use views::{Neighbors, between};

use crate::error::SolveError;
use cube_core::{AlgBuf, Cube, Pieces, Size};
use cube_search::{
    search::{Root, Search},
    store::{Access, Growing},
    watch::{Flow, Limit, NO_QUOTA, Stop, Watch},
};
use growth::{Grown, Phase, Tables};
use shortest::Shortest;
use std::{
    ops::RangeInclusive,
    sync::{Arc, atomic::AtomicUsize},
};
use sweep::{Style, Sweep};
use views::{Angles, View};

const SIZE: Size = Size::of::<3>();

/// Three turns of each face.
const MOVES: usize = 18;

/// A cube this near to solved gets a shortest solution. Trying costs most other cubes microseconds.
pub const OPTIMAL_WITHIN: usize = 8;

/// Up to this limit, one phase is the quicker way to try everything.
const LONGEST_SINGLE_PHASE: usize = 10;

/// Every cube has a solution of this length.
pub const GODS_NUMBER: usize = 20;

/// The default limit on a solution. One move more than is needed makes one far quicker to find.
pub const MAX_LEN: usize = GODS_NUMBER + 1;

/// A limit up to this is more often proved too short than met, and one view is enough for a proof.
const LONGEST_SINGLE_VIEW: usize = 14;

/// The limits at which a tidy cube is left to the optimal search, and how near to the end of phase 1
/// it is on some axis.
const TIDY_LIMITS: RangeInclusive<usize> = LONGEST_SINGLE_PHASE + 1..=13;
const TIDY_WITHIN: usize = 6;

/// The lengths of phase 2 to try on a cube that needs no phase 1.
const PHASE_2_ALONE: RangeInclusive<usize> = OPTIMAL_WITHIN + 1..=18;

/// The nodes that such a cube gets at other prices, at which phase 2 may be unable to solve it.
const NODES_ALONE: u64 = 500_000;

/// The searches for a cube's solutions, with the tables that they use.
#[derive(Clone)]
pub struct TwoPhase {
    angles: Arc<Angles>,
    tables: Tables,
}

impl TwoPhase {
    /// With tables that grow as `access` allows.
    pub fn new(prices: Prices, access: &Access) -> TwoPhase {
        let angles = Angles::get(prices, access);
        TwoPhase { tables: Tables::growing(&angles, access), angles }
    }

    /// In face turns, with tables of its own that stay at phase 1's second size, so that a quota of nodes
    /// always means the same.
    pub fn steady(access: &Access) -> TwoPhase {
        let angles = Angles::get(Prices::HTM, access);
        let [first, second] =
            [Phase::First, Phase::Second].map(|it| Grown::smallest(&angles.phases[0], it));
        let first = first.grown(&mut Watch::unlimited()).expect("nothing stops it");
        TwoPhase { tables: Tables::steady(first, second), angles }
    }

    pub fn grown_bytes(&self) -> usize {
        self.tables.bytes()
    }

    /// Makes the largest tables that the limit on memory allows.
    pub fn prepare(&mut self, watch: &mut Watch) -> Result<(), SolveError> {
        self.prepare_phase(Phase::Second, watch)?;
        self.prepare_phase(Phase::First, watch)
    }

    fn prepare_phase(&mut self, phase: Phase, watch: &mut Watch) -> Result<(), SolveError> {
        watch.run(NO_QUOTA, |watch| self.tables.grow(phase, u64::MAX, watch))?;
        Ok(())
    }

    /// Makes all that pays when improving solutions. Those have too short a phase 2 to need its larger
    /// tables.
    pub fn prepare_to_improve(&mut self, watch: &mut Watch) -> Result<(), SolveError> {
        for phases in &self.angles.phases {
            phases.many_premoves();
        }
        self.prepare_phase(Phase::First, watch)
    }

    /// Whether a limit is one that two phases would be slow to prove or meet for this cube, and the
    /// optimal search quick.
    ///
    /// That is so of a tidy cube, near to the end of phase 1 on some axis: it has countless ways to
    /// finish that phase.
    pub fn is_too_tidy(&self, cube: &Cube, max_len: usize) -> bool {
        let is_near = |view: &View| self.angles.distance(view) <= TIDY_WITHIN;
        TIDY_LIMITS.contains(&max_len) && self.angles.views(cube).iter().any(is_near)
    }

    /// A solution of at most `max_len` face turns, and a shortest one if the cube is near to solved.
    /// `None` proves that there is none, unless the search has used its `quota` of nodes.
    pub fn solve(
        &mut self,
        cube: &Cube,
        max_len: usize,
        quota: u64,
        watch: &mut Watch,
    ) -> Result<Option<AlgBuf>, Limit> {
        let views = self.angles.views(cube);
        let mut solution = None;
        let mut keep = |alg| {
            solution = Some(alg);
            Err(Stop::Done)
        };
        // Any one view has every solution, and the farthest from phase 2 has the fewest dead ends.
        let farthest = views.iter().max_by_key(|view| self.angles.distance(view));
        let view = farthest.expect("a cube has a view");
        watch.run(quota, |watch| {
            if max_len <= LONGEST_SINGLE_PHASE {
                return self.shortest(view, max_len, watch, &mut keep);
            }
            self.shortest(view, OPTIMAL_WITHIN, watch, &mut keep)?;
            let lengths = *PHASE_2_ALONE.start()..=max_len.min(*PHASE_2_ALONE.end());
            self.phase2_alone(&views, lengths, watch, &mut keep)?;
            let (views, style) = match max_len {
                ..=LONGEST_SINGLE_VIEW => (std::slice::from_ref(view), Style::Proof),
                GODS_NUMBER.. => (&views[..], Style::First),
                _ => (&views[..], Style::Thorough),
            };
            let bound = &Bound::new(max_len);
            Sweep::new(style, bound, &mut keep).run(views, &mut self.tables, watch)
        })?;
        Ok(solution)
    }

    /// The first solution of one of these lengths that fits between `neighbors`. There must be one.
    pub fn solve_between(
        &mut self,
        cube: &Cube,
        lengths: RangeInclusive<usize>,
        neighbors: Neighbors,
    ) -> AlgBuf {
        let mut solution = AlgBuf::new();
        let mut keep = |alg: AlgBuf| {
            let fits = lengths.contains(&alg.len())
                && alg.moves().first().is_some_and(|&m| neighbors.allow_first(m))
                && alg.moves().last().is_some_and(|&m| neighbors.allow_last(m));
            solution = alg;
            if fits { Err(Stop::Done) } else { Ok(()) }
        };
        let bound = &Bound::new(*lengths.end());
        let sweep = Sweep { neighbors, ..Sweep::new(Style::First, bound, &mut keep) };
        let _ = sweep.run(&self.angles.views(cube), &mut self.tables, &mut Watch::unlimited());
        solution
    }

    /// Gives solutions that cost no more than `bound`, which `found` may lower, until there are no
    /// more to be had.
    pub fn improve(
        &self,
        cube: &Cube,
        bound: &Bound,
        threads: usize,
        watch: &mut Watch,
        found: &(dyn Fn(AlgBuf) -> Flow + Sync),
    ) -> Flow {
        let views = self.angles.views(cube);
        let mut is_enough = false;
        watch.run(NODES_ALONE, |watch| {
            self.phase2_alone(&views, 0..=bound.get(), watch, &mut |alg| {
                is_enough = found(alg).is_err();
                Err(Stop::Done)
            })
        })?;
        if is_enough {
            return Err(Stop::Done);
        }
        let style = Style::Improving { reach: self.tables.reach() };
        let next_task = AtomicUsize::new(0);
        watch.share(threads, |watch| {
            let found = &mut |alg| found(alg);
            let sweep = Sweep { next_task: Some(&next_task), ..Sweep::new(style, bound, found) };
            sweep.run(&views, &mut self.tables.clone(), watch)
        })
    }

    /// Gives the solutions of at most `max_len` face turns, shortest first.
    fn shortest(
        &self,
        view: &View,
        max_len: usize,
        watch: &mut Watch,
        found: &mut dyn FnMut(AlgBuf) -> Flow,
    ) -> Flow {
        let (tables, whole) = (self.tables.of(view), &self.angles.whole);
        let stage = Shortest { phase1: tables.phase1(), whole, is_wide: tables.has_signposts() };
        let root = [Root::new(stage.root(&view.pieces))];
        let mut search = Search::default();
        for len in 0..=max_len {
            search.run(&stage, &root, len, watch, &mut |path, _| {
                found(view.spell(whole.list.spell(path.moves)))
            })?;
        }
        Ok(())
    }

    /// If a view has finished phase 1, gives its solutions in phase 2, cheapest first. To leave
    /// phase 2 and come back takes so many moves that a long phase 2 is far the quicker way.
    fn phase2_alone(
        &self,
        views: &[View],
        costs: RangeInclusive<usize>,
        watch: &mut Watch,
        found: &mut dyn FnMut(AlgBuf) -> Flow,
    ) -> Flow {
        let is_finished = |view: &&View| self.tables.of(view).phase1().node(&view.pieces).is_goal();
        let Some(view) = views.iter().find(is_finished) else { return Ok(()) };
        let tables = self.tables.of(view);
        let (phase2, list) = (&tables.phase2(), &tables.phases().second.list);
        let mut search = Search::default();
        for cost in costs {
            let Some(node) = phase2.root(&Pieces::SOLVED, &view.pieces, cost) else { continue };
            search.run(phase2, &[Root::new(node)], cost, watch, &mut |path, _| {
                found(view.spell(list.spell(path.moves)))
            })?;
        }
        Ok(())
    }
}
