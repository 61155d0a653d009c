//! The 3x3, by Kociemba's two phases.
//!
//! Each way to finish phase 1, shortest first, is tried for a phase 2 that fits in what is left.
//! Short ones are scarce, so the search takes them from many [views] of the cube at once.

mod edges;
mod growth;
pub mod optimal;
mod phase1;
mod phase2;
mod shortest;
mod signposts;
#[cfg(test)]
mod tests;
mod views;

pub use views::{Neighbors, between};

use crate::{
    error::SolveError,
    search::{Root, Search, Stage},
    solver::DEFAULT_MEMORY,
    watch::{Flow, Stop, Watch},
};
use cube_core::{AlgBuf, Cube, Move, Size};
use growth::Grown;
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

/// What setting up phase 2 counts as, in nodes.
const HANDOVER_NODES: usize = 4;

/// A shorter phase 1 than this is too rare to be worth setting up premoves for.
const SHORTEST_AFTER_PREMOVES: usize = 8;

const MOST_PREMOVES: usize = 3;

/// Where solutions abound, another phase 1 is cheaper than a longer phase 2 than this.
const LONGEST_PHASE_2: usize = 12;

/// The lengths of phase 2 to try on a cube that needs no phase 1.
const PHASE_2_ALONE: RangeInclusive<usize> = OPTIMAL_WITHIN + 1..=18;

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

/// Whether a limit is one that two phases would be slow to prove or meet for this cube, and the
/// optimal search quick.
///
/// That is so of a tidy cube, near to the end of phase 1 on some axis: it has countless ways to
/// finish that phase.
pub fn is_too_tidy(cube: &Cube, max_len: usize) -> bool {
    let is_near = |view: &View| view.distance() <= TIDY_WITHIN;
    TIDY_LIMITS.contains(&max_len) && View::all(cube).iter().any(is_near)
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
    /// The memory that larger tables may be built in. With `None`, none are used, so that a quota
    /// of nodes means the same in every process.
    memory: Option<usize>,
    grown: Option<&'static Grown>,
}

impl TwoPhase {
    /// For one search, whose count of nodes does not depend on the searches before it.
    pub fn private() -> TwoPhase {
        TwoPhase { keeps_narrow: true, ..TwoPhase::default() }
    }

    /// For searches with no quota, which use larger tables, and build them if they fit in `memory`.
    pub fn growing(memory: usize) -> TwoPhase {
        TwoPhase { memory: Some(memory), ..TwoPhase::default() }
    }

    /// Runs `search` with the tables that are due, and counts its work towards larger ones.
    fn with_tables<'w, T>(
        &mut self,
        watch: &mut Watch<'w>,
        search: impl FnOnce(&mut Self, &mut Watch<'w>) -> T,
    ) -> T {
        if !self.keeps_narrow {
            prepare_for_many();
        }
        let Some(memory) = self.memory else { return search(self, watch) };
        self.grown = growth::largest(memory);
        let before = watch.nodes();
        let result = search(self, watch);
        growth::pay(watch.nodes() - before);
        result
    }

    fn phase1(&self) -> phase1::Pruned<'static> {
        TABLES.phase1.pruned(self.keeps_narrow).guided(self.grown.map(|grown| &grown.signposts))
    }

    fn phase2(&self) -> phase2::Pruned<'static> {
        TABLES.phase2.pruned(self.grown.map(|grown| &grown.phase2))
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
        self.with_tables(watch, |this, watch| this.first_solution(cube, max_len, quota, watch))
    }

    fn first_solution(
        &mut self,
        cube: &Cube,
        max_len: usize,
        quota: u64,
        watch: &mut Watch,
    ) -> Result<Option<AlgBuf>, SolveError> {
        let views = View::all(cube);
        let mut solution = None;
        let mut keep = |alg| {
            solution = Some(alg);
            Err(Stop::Done)
        };
        // Any one view has every solution, and the farthest from phase 2 has the fewest dead ends.
        let view = views.iter().max_by_key(|view| view.distance()).expect("a cube has a view");
        watch.run(quota, |watch| {
            if max_len <= LONGEST_SINGLE_PHASE {
                return self.shortest(view, max_len, watch, &mut keep);
            }
            self.shortest(view, OPTIMAL_WITHIN, watch, &mut keep)?;
            if let Some(view) = views.iter().find(|view| TABLES.phase1.is_finished(&view.pieces)) {
                self.phase2_alone(view, max_len, watch, &mut keep)?;
            }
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
        let mut two_phase = TwoPhase { neighbors, ..TwoPhase::growing(DEFAULT_MEMORY) };
        let _ = two_phase.with_tables(&mut Watch::unlimited(), |this, watch| {
            this.search(&View::all(cube), MOST_PREMOVES, *lengths.end(), watch, &mut keep)
        });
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
            Shortest { phase1: self.phase1(), whole: &TABLES.whole, is_wide: self.grown.is_some() };
        let root = stage.order().root(stage.root(&view.pieces));
        for len in 0..=max_len {
            self.single
                .run(&stage, root, len, watch, &mut |moves, _| found(view.spell(&[moves])))?;
        }
        Ok(())
    }

    /// Gives the solutions in phase 2 of a view that has finished phase 1, shortest first. To leave
    /// phase 2 and come back takes so many moves that a long phase 2 is far the quicker way.
    fn phase2_alone(
        &mut self,
        view: &View,
        max_len: usize,
        watch: &mut Watch,
        found: &mut dyn FnMut(AlgBuf) -> Flow,
    ) -> Flow {
        let phase2 = &self.phase2();
        for len in PHASE_2_ALONE.filter(|&len| len <= max_len) {
            let Some(node) = phase2.root(&view.pieces, len) else { continue };
            let root = phase2.order().root(node);
            self.second
                .run(phase2, root, len, watch, &mut |moves, _| found(view.spell(&[moves])))?;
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
        let phase1 = &self.phase1();
        let phase2 = &self.phase2();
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
                    let root = Root { node, first_moves };
                    let Some(phase2) =
                        second_stage(&mut self.second, phase2, root, phase2_limit, watch)?
                    else {
                        continue;
                    };
                    self.second.run(&phase2, root, phase2_limit, watch, &mut |second, _| {
                        found(view.spell(&[first, second, &premoves.moves]))
                    })?;
                }
                watch.tick(HANDOVER_NODES)
            },
        )
    }
}

/// The phase 2 to search from `root`, unless it is seen to have no solution within `limit`.
///
/// Paths of one length come in the same order whatever is pruned, but which of two lengths comes
/// first does depend on it. So where any is short of the limit, the fixed tables decide.
fn second_stage(
    search: &mut Search<phase2::Node>,
    phase2: &phase2::Pruned<'static>,
    root: Root<phase2::Node>,
    limit: usize,
    watch: &mut Watch,
) -> Result<Option<phase2::Pruned<'static>>, Stop> {
    if phase2.is_fixed() {
        return Ok(Some(*phase2));
    }
    search.start(phase2, root, limit);
    let Some(len) = search.next(phase2, watch)?.map(<[Move]>::len) else { return Ok(None) };
    if len < limit {
        return Ok(Some(TABLES.phase2.pruned(None)));
    }
    while let Some(path) = search.next(phase2, watch)? {
        if path.len() < limit {
            return Ok(Some(TABLES.phase2.pruned(None)));
        }
    }
    Ok(Some(*phase2))
}
