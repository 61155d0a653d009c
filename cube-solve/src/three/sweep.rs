//! The two phases' search: every way to finish phase 1, by what it and its premoves cost, and for
//! each a phase 2 within what is left.

use super::{
    growth::{Pair, Phase, Tables},
    orientations,
    phase2::{self, Pruned},
    premoves::Group,
    views::{Neighbors, View, upright},
};
use cube_core::{AlgBuf, Move, Pieces};
use cube_search::{
    bits::contains,
    search::{BATCH, Path, Root, Search},
    watch::{Flow, Stop, Watch},
};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// What setting up phase 2 counts as, in nodes.
const HANDOVER_NODES: usize = 4;

/// In face turns, a shorter phase 1 than this is too rare to be worth setting up premoves for.
const SHORTEST_AFTER_PREMOVES: usize = 8;

/// A search that has spent this many steps before phase 2 is a long one, in which it pays to look
/// for the cube's own symmetry.
const LONG: usize = 12;

/// A level with fewer nodes than this says nothing of how the phases share the work.
const LOPSIDED_NODES: u64 = 1000;

/// The most that a solution may cost. All threads of a search share it.
pub struct Bound(AtomicUsize);

impl Bound {
    pub fn new(cost: usize) -> Bound {
        Bound(cost.into())
    }

    #[inline]
    pub fn get(&self) -> usize {
        self.0.load(Relaxed)
    }

    pub fn lower(&self, cost: usize) {
        self.0.fetch_min(cost, Relaxed);
    }
}

/// What a search is after, which decides what it leaves out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// That there is no solution, most likely. It makes no premoves, which only repeat solutions.
    Proof,
    /// A solution within a tight limit.
    Thorough,
    /// One of the many within a loose limit, so it tries no long phase 2.
    First,
    /// Ever better solutions. It makes premoves for as long as they leave a phase 1 that is nearly as long
    /// as the tables reach.
    Improving { reach: usize },
}

impl Style {
    fn is_improving(self) -> bool {
        matches!(self, Style::Improving { .. })
    }
}

pub struct Sweep<'a> {
    pub style: Style,
    pub bound: &'a Bound,
    /// First moves and premoves that would merge with these are not tried.
    pub neighbors: Neighbors,
    /// If threads share the search, the number of the first task that none has taken.
    pub next_task: Option<&'a AtomicUsize>,
    pub found: &'a mut dyn FnMut(AlgBuf) -> Flow,
}

/// One view after some premoves of one cost, and the cost of its phase 1.
struct Task<'a> {
    view: &'a View,
    tables: &'a Pair,
    /// Empty for the view as it is.
    groups: &'a [Group],
    spent: usize,
    phase1_cost: usize,
    /// The strokes that may come first, as bits: in the premoves, or with none in phase 1.
    distinct: u64,
}

/// The memory of one thread's searches.
#[derive(Default)]
struct Searches {
    first: Search<orientations::Node>,
    second: Second,
}

/// What phase 2 keeps from one phase 1 to the next.
#[derive(Default)]
struct Second {
    search: Search<phase2::Node>,
    /// The moves of the phase 1 that it follows.
    moves: Vec<Move>,
    /// The root of the last phase 1 whose twins were all too far from solved, and its strokes but the last.
    hopeless: Option<usize>,
    stem: Vec<u8>,
    /// The steps by which it may be longer than is usual.
    longer: usize,
    /// The nodes that it has taken at this level.
    nodes: u64,
}

impl<'a> Sweep<'a> {
    pub fn new(style: Style, bound: &'a Bound, found: &'a mut dyn FnMut(AlgBuf) -> Flow) -> Self {
        Sweep { style, bound, neighbors: Neighbors::default(), next_task: None, found }
    }

    /// Gives solutions within the bound, by what is spent on premoves and phase 1.
    pub fn run(mut self, views: &[View], tables: &mut Tables, watch: &mut Watch) -> Flow {
        let mut searches = Searches::default();
        let mut tasks = Tasks { shared: self.next_task, seen: 0, own: 0 };
        let mut spent = 0;
        while spent <= self.bound.get() {
            if spent == 0 || spent >= LONG {
                tables.grow(Phase::First, 0, watch)?;
                tables.grow(Phase::Second, 0, watch)?;
            }
            let before = watch.nodes();
            let flow = self.level(views, tables, spent, &mut tasks, &mut searches, watch);
            let nodes = watch.nodes() - before;
            let in_second = std::mem::take(&mut searches.second.nodes);
            tables.record(Phase::First, nodes);
            if !self.style.is_improving() {
                // Better solutions have too short a phase 2 to need its larger tables.
                tables.record(Phase::Second, nodes);
            } else if nodes > LOPSIDED_NODES && nodes > 3 * in_second {
                // In some moves few states have a phase 2 of the usual length. A longer one is then
                // cheaper than more ways to finish phase 1.
                searches.second.longer += 1;
            }
            flow?;
            spent += 1;
        }
        Ok(())
    }

    /// Does this thread's share of the tasks that spend this much.
    fn level(
        &mut self,
        views: &[View],
        tables: &Tables,
        spent: usize,
        tasks: &mut Tasks,
        searches: &mut Searches,
        watch: &mut Watch,
    ) -> Flow {
        let most_on_premoves = match self.style {
            Style::Proof => 0,
            Style::Thorough | Style::First => spent.saturating_sub(SHORTEST_AFTER_PREMOVES),
            Style::Improving { reach } => spent.saturating_sub(reach - 1),
        };
        // A group's twins are nearly free, so where time is short the search with no premoves is last.
        let skipped = usize::from(self.style.is_improving());
        let costs = (skipped..=most_on_premoves).chain(0..skipped);
        for (on_premoves, view) in costs.flat_map(|cost| views.iter().map(move |it| (cost, it))) {
            let tables = tables.of(view);
            let phases = tables.phases();
            let is_many = self.style.is_improving() && on_premoves > phases.few_premoves.len();
            let premoves = if is_many { phases.many_premoves() } else { &phases.few_premoves };
            let distinct = match spent {
                ..LONG => u64::MAX,
                _ => {
                    let faces = view.distinct_faces(&phases.symmetries);
                    phases.first.list.bits(|m| faces[m.face() as usize])
                }
            };
            let phase1_cost = spent - on_premoves;
            let mut attempt = |groups| {
                let task = Task { view, tables, groups, spent, phase1_cost, distinct };
                if tasks.is_own() { self.attempt(&task, searches, watch) } else { Ok(()) }
            };
            match on_premoves.checked_sub(1) {
                None => attempt(&[])?,
                Some(cost) => premoves
                    .get(cost)
                    .into_iter()
                    .flat_map(|it| it.chunks(BATCH))
                    .try_for_each(attempt)?,
            }
        }
        Ok(())
    }

    /// Tries each phase 1 of a task for a phase 2 within the bound.
    fn attempt(&mut self, task: &Task, searches: &mut Searches, watch: &mut Watch) -> Flow {
        let Task { view, tables, distinct, .. } = *task;
        let (phase1, list) = (&tables.phase1(), &tables.phases().first.list);
        let (may_start, may_end) = match view.neighbors(self.neighbors) {
            Neighbors { before: None, after: None } => (u64::MAX, u64::MAX),
            it => (list.bits(|m| it.allow_first(m)), list.bits(|m| it.allow_last(m))),
        };
        let root = |group: &Group| {
            let (first, pieces) = &group.twins[0];
            let is_wanted =
                contains(distinct, (*first).into()) && contains(may_end, group.last().into());
            let first_moves = if is_wanted { may_start } else { 0 };
            Root { node: phase1.node(&pieces.then(&view.pieces)), first_moves }
        };
        let roots: Vec<_> = match task.groups {
            [] => vec![Root { node: phase1.node(&view.pieces), first_moves: may_start & distinct }],
            groups => groups.iter().map(root).collect(),
        };
        let Searches { first, second } = searches;
        second.hopeless = None;
        first.run(phase1, &roots, task.phase1_cost, watch, &mut |path, watch| {
            let before = watch.nodes();
            let flow = self.finish(task, path, second, watch);
            second.nodes += watch.nodes() - before;
            flow?;
            watch.tick(HANDOVER_NODES)
        })
    }

    /// Gives the solutions that begin with one way to finish phase 1.
    #[inline]
    fn finish(
        &mut self,
        task: &Task,
        first: Path,
        Second { search, moves, hopeless, stem, longer, .. }: &mut Second,
        watch: &mut Watch,
    ) -> Flow {
        let Task { view, tables, .. } = *task;
        let phases = tables.phases();
        let list = &phases.first.list;
        let Some(left) = self.bound.get().checked_sub(task.spent) else { return Err(Stop::Done) };
        let is_loose = matches!(self.style, Style::First | Style::Improving { .. });
        let limit = if is_loose { left.min(phases.longest_second + *longer) } else { left };

        let own_stem = first.moves.split_last().map_or(&[][..], |(_, stem)| stem);
        if *hopeless == Some(first.root) && stem == own_stem {
            return Ok(());
        }

        let mut cube = view.cube;
        moves.clear();
        list.spell(first.moves).for_each(|m| moves.push(m));
        cube.turn_all(moves);
        let pieces = upright(&cube);
        let group = task.groups.get(first.root);
        let twins = group.map_or(&[(0, Pieces::SOLVED)][..], |group| &group.twins);
        // Paths that differ only in their last stroke are twins, as `R` and `R'` are, and so are a
        // group's premoves. If one is far enough from solved, all are too far.
        let reach = limit + phases.twin_cost * if twins.len() > 1 { 2 } else { 1 };
        if reach <= tables.phase2().radius()
            && tables.phase2().root(&twins[0].1, &pieces, reach).is_none()
        {
            *hopeless = Some(first.root);
            own_stem.clone_into(stem);
            return Ok(());
        }
        for (premove, premoved) in twins {
            let mut phase2 = tables.phase2();
            let Some(node) = phase2.root(premoved, &pieces, limit) else { continue };
            let first_moves =
                first.moves.last().map_or(u64::MAX, |&m| phases.handover[usize::from(m)]);
            let root = &[Root { node, first_moves }];
            if !self.style.is_improving() {
                let Some(stage) = steady_order(search, phase2, root, limit, watch)? else {
                    continue;
                };
                phase2 = stage;
            }
            search.run(&phase2, root, limit, watch, &mut |second, _| {
                let premoves =
                    group.map_or(Vec::new(), |group| [&[*premove], &group.rest[..]].concat());
                let second = phases.second.list.spell(second.moves);
                (self.found)(
                    view.spell(list.spell(first.moves).chain(second).chain(list.spell(&premoves))),
                )
            })?;
        }
        Ok(())
    }
}

/// Which tasks are one thread's. Every thread goes past all of them, in one order.
struct Tasks<'a> {
    shared: Option<&'a AtomicUsize>,
    /// How many it has gone past, and the count at which its next one comes.
    seen: usize,
    own: usize,
}

impl Tasks<'_> {
    fn is_own(&mut self) -> bool {
        self.seen += 1;
        if self.seen > self.own {
            self.own = self.shared.map_or(self.seen, |next| next.fetch_add(1, Relaxed) + 1);
        }
        self.seen == self.own
    }
}

/// The phase 2 to search from `root`, unless it is seen to have no solution within `limit`.
///
/// Paths of one length come in the same order whatever is pruned, but which of two lengths comes
/// first does depend on it. So where any is short of the limit, the fixed tables decide.
fn steady_order<'a>(
    search: &mut Search<phase2::Node>,
    phase2: Pruned<'a>,
    root: &[Root<phase2::Node>],
    limit: usize,
    watch: &mut Watch,
) -> Result<Option<Pruned<'a>>, Stop> {
    if phase2.is_fixed() {
        return Ok(Some(phase2));
    }
    search.start(&phase2, root, limit);
    let mut stage = None;
    while let Some(path) = search.next(&phase2, watch)? {
        if path.moves.len() < limit {
            return Ok(Some(phase2.fixed()));
        }
        stage = Some(phase2);
    }
    Ok(stage)
}
