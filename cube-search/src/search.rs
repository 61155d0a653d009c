//! The one search that every solver uses: depth first, but over batches of nodes.
//!
//! A plain depth-first search spends its time on mispredicted branches and on waiting for one table
//! look-up after another. Here each pass runs over a batch with no branch on what it finds, so the
//! processor overlaps the look-ups. The order of results is that of the plain search.
//!
//! A move that costs more than one waits out the rest, a step on each level. Every path of one cost
//! then has as many steps, and comes out in one order whatever is pruned.

use crate::{
    bits::take_least,
    moves::{MAX_MOVES, Made, Moves},
    watch::{Flow, Stop, Watch},
};
use std::ops::Range;

/// One phase of a solver: its moves, and lower bounds on what it costs to reach its goal.
pub trait Stage {
    /// What the stage sees of a state.
    type Node: Copy + Default;

    /// Whether a goal counts before the last move.
    const ENDS_EARLY: bool = false;

    /// The moves that it makes.
    fn moves(&self) -> &Moves;

    /// The node after a move.
    fn turn(&self, node: &Self::Node, m: usize) -> Self::Node;

    /// Whether a path may end here.
    fn is_goal(&self, node: &Self::Node) -> bool;

    /// The moves that survive pruning, as bits: those after which `left` more may reach the goal,
    /// less what the move costs beyond one. This is the quick test, made on every move.
    fn prune(&self, _node: &Self::Node, _left: usize) -> u64 {
        u64::MAX
    }

    /// Narrows the moves of each node in a batch. A stage whose table is far larger than the cache
    /// does this in passes of its own, and looks up no more than it must.
    #[inline(always)]
    fn prune_batch<'a>(
        &self,
        node: impl Fn(usize) -> &'a Self::Node,
        picks: &mut [u64],
        left: usize,
    ) where
        Self::Node: 'a,
    {
        for (i, moves) in picks.iter_mut().enumerate().filter(|(_, moves)| **moves != 0) {
            *moves &= self.prune(node(i), left);
        }
    }

    /// Whether `left` more may reach the goal, by the tables that [`Stage::prune`] leaves out.
    fn admits(&self, _node: &Self::Node, _left: usize) -> bool {
        true
    }

    /// How many nodes to expand together, [`BATCH`] at most. Where nearly every node leads to the
    /// goal, and one path is enough, a wide batch is wasted.
    fn width(&self, _to_go: usize) -> usize {
        BATCH
    }
}

/// Where a search starts.
#[derive(Clone, Copy, Debug)]
pub struct Root<Node> {
    /// The state.
    pub node: Node,
    /// The moves that a path may start with, as bits.
    pub first_moves: u64,
}

impl<Node> Root<Node> {
    /// A root from which a path may start with any move.
    pub fn new(node: Node) -> Root<Node> {
        Root { node, first_moves: u64::MAX }
    }
}

/// A way to the goal.
#[derive(Clone, Copy, Debug)]
pub struct Path<'a> {
    /// Which of the roots it starts from.
    pub root: usize,
    /// Its moves, by number.
    pub moves: &'a [u8],
}

/// Nodes expanded together.
pub const BATCH: usize = 64;

/// The entries and the levels that a search has room for at first.
const SHORT_SEARCH: usize = 24;

/// Children tested together: one for each bit of a set.
const WORD: usize = u64::BITS as usize;

#[derive(Clone, Copy, Debug, Default)]
struct Entry<Node> {
    node: Node,
    parent: u32,
    /// The move that reached it.
    by: Made,
}

/// The children of one batch, as positions among the entries.
#[derive(Debug)]
struct Level {
    /// Those that are still to be expanded. The next level's entries start at its end.
    waiting: Range<usize>,
    to_go: usize,
}

/// A search, which can be left and taken up again. Its memory serves the next one too.
#[derive(Debug, Default)]
pub struct Search<Node> {
    /// The batches on the way down, one after another, starting with the roots.
    entries: Vec<Entry<Node>>,
    levels: Vec<Level>,
    /// The entries that may be goals, and have not been looked at.
    candidates: Range<usize>,
    path: Vec<u8>,
    /// By root.
    first_moves: Vec<u64>,
    /// By node of the batch that is being expanded, the moves to make.
    picks: Vec<u64>,
}

impl<Node: Copy + Default> Search<Node> {
    /// Gives `found` the paths from the roots to the goal that cost `depth`.
    pub fn run<S: Stage<Node = Node>>(
        &mut self,
        stage: &S,
        roots: &[Root<Node>],
        depth: usize,
        watch: &mut Watch,
        found: &mut dyn FnMut(Path, &mut Watch) -> Flow,
    ) -> Flow {
        self.start(stage, roots, depth);
        while let Some(path) = self.next(stage, watch)? {
            found(path, watch)?;
        }
        Ok(())
    }

    /// Sets out to find the paths from the roots to the goal that cost `depth`.
    #[inline]
    pub fn start<S: Stage<Node = Node>>(&mut self, stage: &S, roots: &[Root<Node>], depth: usize) {
        if self.entries.len() < roots.len() {
            self.entries.reserve(SHORT_SEARCH);
            self.levels.reserve(SHORT_SEARCH);
            self.entries.resize(roots.len(), Entry::default());
        }
        self.first_moves.clear();
        for (entry, root) in self.entries.iter_mut().zip(roots) {
            *entry = Entry { node: root.node, ..Entry::default() };
            let has_ended = S::ENDS_EARLY && stage.is_goal(&root.node);
            self.first_moves.push(if has_ended { 0 } else { root.first_moves });
        }
        self.levels.clear();
        self.candidates = 0..if depth == 0 || S::ENDS_EARLY { roots.len() } else { 0 };
        if depth > 0 {
            self.levels.push(Level { waiting: 0..roots.len(), to_go: depth });
        }
    }

    /// The next path. If the watch stops it, nothing is lost: it can be called again.
    pub fn next<S: Stage<Node = Node>>(
        &mut self,
        stage: &S,
        watch: &mut Watch,
    ) -> Result<Option<Path<'_>>, Stop> {
        loop {
            let is_goal = |entry: &Entry<Node>| stage.is_goal(&entry.node) && entry.by.owed == 0;
            if let Some(goal) = self.candidates.find(|&entry| is_goal(&self.entries[entry])) {
                return Ok(Some(self.path(goal)));
            }
            let Some(Level { waiting, to_go }) = self.levels.last_mut() else { return Ok(None) };
            let (free, to_go) = (waiting.end, *to_go);
            let batch = waiting.start..waiting.start + waiting.len().min(stage.width(to_go));
            if batch.is_empty() {
                self.levels.pop();
                continue;
            }
            watch.tick(batch.len())?;
            waiting.start = batch.end;
            let children = free..free + self.expand(stage, batch, free, to_go);
            if to_go == 1 || S::ENDS_EARLY {
                self.candidates = children.clone();
            }
            if to_go > 1 && !children.is_empty() {
                self.levels.push(Level { waiting: children, to_go: to_go - 1 });
            }
        }
    }

    /// Writes the children that may still reach the goal from `free` on, and gives their number.
    #[inline(never)]
    fn expand(
        &mut self,
        stage: &impl Stage<Node = Node>,
        batch: Range<usize>,
        free: usize,
        to_go: usize,
    ) -> usize {
        let moves = stage.moves();
        let affordable = moves.within(to_go);
        // The look-ups come first, on their own, so that none waits behind a mispredicted loop.
        let entries = &self.entries[batch.clone()];
        let allowed = |Entry { by, .. }: &Entry<Node>| {
            if by.owed == 0 { affordable & moves.allowed(by.context) } else { 0 }
        };
        self.picks.clear();
        self.picks.extend(entries.iter().map(allowed));
        let picks = &mut self.picks[..];
        if let Some(first_moves) = self.first_moves.get(batch.clone()) {
            picks.iter_mut().zip(first_moves).for_each(|(picked, first)| *picked &= first);
        }
        stage.prune_batch(|i| &entries[i].node, picks, to_go - 1);

        if self.entries.len() < free + batch.len() * moves.list().len() {
            let picked: u32 = picks.iter().map(|picked| picked.count_ones().max(1)).sum();
            let room = self.entries.len().max(free + picked as usize);
            self.entries.resize(room, Entry::default());
        }
        let (parents, children) = self.entries.split_at_mut(free);
        let mut born = 0;
        for (parent, &mut mut picked) in batch.zip(picks) {
            let from = &parents[parent];
            if from.by.owed > 0 {
                children[born] = Entry { by: Made { owed: from.by.owed - 1, ..from.by }, ..*from };
                born += 1;
            }
            let made = moves.made(from.by.context);
            while picked != 0 {
                let m = take_least(&mut picked);
                let node = stage.turn(&from.node, m);
                children[born] = Entry { node, parent: parent as u32, by: made[m % MAX_MOVES] };
                born += 1;
            }
        }

        // The children that the slower tables admit move to the front.
        let mut kept = 0;
        for start in (0..born).step_by(WORD) {
            let group = &children[start..born.min(start + WORD)];
            let mut admitted = 0;
            for child in group.iter().rev() {
                let left = to_go - 1 - usize::from(child.by.owed);
                admitted = 2 * admitted + u64::from(stage.admits(&child.node, left));
            }
            if kept == start && admitted.trailing_ones() as usize == group.len() {
                kept += group.len();
                continue;
            }
            while admitted != 0 {
                children[kept] = children[start + take_least(&mut admitted)];
                kept += 1;
            }
        }
        kept
    }

    /// The way from a root to an entry.
    #[inline]
    fn path(&mut self, mut entry: usize) -> Path<'_> {
        self.path.clear();
        while entry >= self.first_moves.len() {
            self.path.push(self.entries[entry].by.m);
            entry = self.entries[entry].parent as usize;
        }
        self.path.reverse();
        Path { root: entry, moves: &self.path }
    }
}
