//! The 3x3, by Kociemba's two phases.
//!
//! Each way to finish phase 1, shortest first, is tried for a phase 2 that fits in what is left.
//! Short ones are scarce, so the search takes them from many [views] of the cube at once.

mod edges;
mod phase1;
mod phase2;
mod shortest;
mod views;

pub use views::{Neighbors, between};

use crate::{
    error::SolveError,
    search::{Root, Search, Stage},
    watch::{Flow, Stop, Watch},
};
use cube_core::{AlgBuf, Cube, Move, Size};
use phase1::Phase1;
use phase2::Phase2;
use shortest::{Shortest, Whole};
use std::{
    ops::RangeInclusive,
    sync::{LazyLock, atomic::AtomicBool, atomic::Ordering::Relaxed},
};
use views::{Group, Premoves, View, upright};

const SIZE: Size = Size::of::<3>();

/// Three turns of each face.
const MOVES: usize = 18;

/// A cube this near to solved gets a shortest solution. Trying costs most other cubes microseconds.
const OPTIMAL_WITHIN: usize = 8;

/// Up to this limit, one phase is the quicker way to try everything.
const LONGEST_SINGLE_PHASE: usize = 10;

/// Every cube has a solution of this length.
pub const GODS_NUMBER: usize = 20;

/// The default limit on a solution. One move more than is needed makes one far quicker to find.
pub const MAX_LEN: usize = GODS_NUMBER + 1;

/// A limit up to this is more often proved too short than met, and one view is enough for a proof.
const LONGEST_SINGLE_VIEW: usize = 14;

/// What setting up phase 2 counts as, in nodes.
const HANDOVER_NODES: usize = 4;

/// A shorter phase 1 than this is too rare to be worth setting up premoves for.
const SHORTEST_AFTER_PREMOVES: usize = 8;

const MOST_PREMOVES: usize = 3;

/// Where solutions abound, another phase 1 is cheaper than a longer phase 2 than this.
const LONGEST_PHASE_2: usize = 12;

/// A search that has come to this many moves before phase 2 is a long one, worth preparing for.
const LONG: usize = 12;

struct Tables {
    phase1: Phase1,
    phase2: Phase2,
    whole: Whole,
    /// By length.
    premoves: Vec<Vec<Group>>,
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let phase1 = Phase1::new();
    Tables {
        premoves: Premoves::all(phase1.order(), MOST_PREMOVES),
        whole: Whole::new(phase1.order().moves),
        phase1,
        phase2: Phase2::new(),
    }
});

/// Builds all that a search may use, so that its count of nodes does not depend on those before.
pub fn prepare() {
    TABLES.phase1.widen();
}

/// Prepares from the second call on. A program that solves one cube is spared the largest table.
fn prepare_for_many() {
    static SOLVED_ONE: AtomicBool = AtomicBool::new(false);
    if SOLVED_ONE.load(Relaxed) {
        prepare();
    } else {
        SOLVED_ONE.store(true, Relaxed);
    }
}

/// What to try in one view, after one group of premoves.
#[derive(Clone, Copy)]
struct Attempt {
    /// The moves that phase 1 may start with, as bits.
    first_moves: u64,
    phase1_len: usize,
    phase2_limit: usize,
}

/// The search for one cube's solutions.
#[derive(Default)]
pub struct TwoPhase {
    first: Search<phase1::Node>,
    second: Search<phase2::Node>,
    single: Search<shortest::Node>,
    /// First moves and premoves that would merge with these are not tried.
    neighbors: Neighbors,
    /// Whether to do without the largest table, even if it is there, until the search is a long one.
    keeps_narrow: bool,
}

impl TwoPhase {
    /// For one search, whose count of nodes does not depend on the searches before it.
    pub fn private() -> TwoPhase {
        TwoPhase { keeps_narrow: true, ..TwoPhase::default() }
    }

    /// A solution of at most `max_len` moves, and a shortest one if the cube is near to solved.
    /// `None` proves that there is none, unless the search has used its `quota` of nodes.
    pub fn solve(
        &mut self,
        cube: &Cube,
        max_len: usize,
        quota: u64,
        watch: &mut Watch,
    ) -> Result<Option<AlgBuf>, SolveError> {
        if !self.keeps_narrow {
            prepare_for_many();
        }
        let views = View::all(cube);
        let mut solution = None;
        let mut keep = |alg| {
            solution = Some(alg);
            Err(Stop::Done)
        };
        // Any one view has every solution, and the farthest from phase 2 has the fewest dead ends.
        let distance = |view: &&View| TABLES.phase1.lower_bound(&TABLES.phase1.node(&view.pieces));
        let view = views.iter().max_by_key(distance).expect("a cube has a view");
        watch.run(quota, |watch| {
            if max_len <= LONGEST_SINGLE_PHASE {
                return self.shortest(view, max_len, watch, &mut keep);
            }
            self.shortest(view, OPTIMAL_WITHIN, watch, &mut keep)?;
            if max_len <= LONGEST_SINGLE_VIEW {
                self.search(std::slice::from_ref(view), 0, max_len, watch, &mut keep)
            } else {
                self.search(&views, MOST_PREMOVES, max_len, watch, &mut keep)
            }
        })?;
        Ok(solution)
    }

    /// The first solution of one of these lengths that fits between `neighbors`. There must be one.
    pub fn solve_between(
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
        let mut two_phase = TwoPhase { neighbors, ..TwoPhase::default() };
        let watch = &mut Watch::unlimited();
        prepare_for_many();
        let _ = two_phase.search(&View::all(cube), MOST_PREMOVES, *lengths.end(), watch, &mut keep);
        solution
    }

    /// Gives the solutions of at most `max_len` moves, shortest first.
    fn shortest(
        &mut self,
        view: &View,
        max_len: usize,
        watch: &mut Watch,
        found: &mut dyn FnMut(AlgBuf) -> Flow,
    ) -> Flow {
        let stage =
            Shortest { phase1: TABLES.phase1.pruned(self.keeps_narrow), whole: &TABLES.whole };
        let root = stage.order().root(stage.root(&view.pieces));
        for len in 0..=max_len {
            self.single
                .run(&stage, root, len, watch, &mut |moves, _| found(view.spell(&[moves])))?;
        }
        Ok(())
    }

    /// Gives solutions of at most `max_len` moves, by how many are spent on premoves and phase 1.
    fn search(
        &mut self,
        views: &[View],
        most_premoves: usize,
        max_len: usize,
        watch: &mut Watch,
        found: &mut dyn FnMut(AlgBuf) -> Flow,
    ) -> Flow {
        let longest = if max_len >= GODS_NUMBER { LONGEST_PHASE_2 } else { usize::MAX };
        let mut faces = vec![[true; 6]; views.len()];
        for spent in 0..=max_len.min(GODS_NUMBER) {
            let limit = (max_len - spent).min(longest);
            let premoves = spent.saturating_sub(SHORTEST_AFTER_PREMOVES).min(most_premoves);
            if spent == LONG {
                prepare();
                self.keeps_narrow = false;
                faces = views.iter().map(View::distinct_faces).collect();
            }
            for (len, groups) in TABLES.premoves.iter().take(premoves + 1).enumerate() {
                for (view, faces) in views.iter().zip(&faces) {
                    // A symmetry is used once: on the first premove, or with none on the first move.
                    let distinct = |m: &Move| faces[m.face() as usize];
                    let neighbors = view.neighbors(self.neighbors);
                    let may_start = |m| (len > 0 || distinct(&m)) && neighbors.allow_first(m);
                    let may_end = |premoves: &[Move]| {
                        premoves.first().is_none_or(distinct)
                            && premoves.last().is_none_or(|&m| neighbors.allow_last(m))
                    };
                    let attempt = Attempt {
                        first_moves: TABLES.phase1.order().bits(may_start),
                        phase1_len: spent - len,
                        phase2_limit: limit,
                    };
                    for group in groups.iter().filter(|group| may_end(&group[0].moves)) {
                        self.search_view(view, group, attempt, watch, found)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Tries each phase 1 of the given length for a phase 2 within the limit.
    fn search_view(
        &mut self,
        view: &View,
        group: &[Premoves],
        Attempt { first_moves, phase1_len, phase2_limit }: Attempt,
        watch: &mut Watch,
        found: &mut dyn FnMut(AlgBuf) -> Flow,
    ) -> Flow {
        let Tables { phase1, phase2, .. } = &*TABLES;
        let phase1 = &phase1.pruned(self.keeps_narrow);
        let premoved = group[0].pieces.then(&view.pieces);
        let Some(node) = phase1.root(&premoved, phase1_len) else { return Ok(()) };
        self.first.run(
            phase1,
            Root { node, first_moves },
            phase1_len,
            watch,
            &mut |first, watch| {
                let mut cube = view.cube;
                cube.turn_all(first);
                let pieces = upright(&cube);
                for premoves in group {
                    let premoved = premoves.pieces.then(&pieces);
                    let Some(node) = phase2.root(&premoved, phase2_limit) else { continue };
                    let first_moves = phase2.order().after(first.last().copied());
                    self.second.run(
                        phase2,
                        Root { node, first_moves },
                        phase2_limit,
                        watch,
                        &mut |second, _| found(view.spell(&[first, second, &premoves.moves])),
                    )?;
                }
                watch.tick(HANDOVER_NODES)
            },
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::watch::NO_QUOTA;

    #[test]
    fn a_private_search_does_without_the_table_that_others_have_made() {
        let scramble: AlgBuf = "R U F' L2 D B' R2 U' F L D2 B R' F2 U L'".parse().unwrap();
        let nodes = |mut search: TwoPhase| {
            let watch = &mut Watch::unlimited();
            assert_eq!(search.solve(&scramble.cube(), LONG - 1, NO_QUOTA, watch), Ok(None));
            watch.nodes()
        };
        let before = nodes(TwoPhase::private());
        prepare();
        assert_eq!(nodes(TwoPhase::private()), before);
        assert!(nodes(TwoPhase::default()) < before);
    }
}
