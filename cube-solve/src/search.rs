//! The one search that every solver uses: depth first, but over batches of nodes.
//!
//! A plain depth-first search spends its time on mispredicted branches and on waiting for one table
//! look-up after another. Here each pass runs over a batch with no branch on what it finds, so the
//! processor overlaps the look-ups. The order of results is that of the plain search.

use crate::{
    bits::{set_where, take_least},
    moves::same_axis,
    watch::{Flow, Stop, Watch},
};
use cube_core::Move;
use std::ops::Range;

/// One phase of a solver: `M` moves, and lower bounds on how many of them reach its goal.
pub trait Stage<const M: usize> {
    type Node: Copy + Default;

    /// Whether a goal counts before the last move.
    const ENDS_EARLY: bool = false;

    /// The moves that survive pruning, as bits: those after which `left` more may reach the goal.
    /// This is the quick test, made on every move.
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
        for (i, moves) in picks.iter_mut().enumerate() {
            *moves &= self.prune(node(i), left);
        }
    }

    fn turn(&self, node: &Self::Node, m: usize) -> Self::Node;

    /// Whether `left` moves may reach the goal, by the tables that [`Stage::prune`] leaves out.
    fn admits(&self, _node: &Self::Node, _left: usize) -> bool {
        true
    }

    fn is_goal(&self, node: &Self::Node) -> bool;

    fn order(&self) -> &Order<M>;

    /// How many nodes to expand together, [`BATCH`] at most. Where nearly every node leads to the
    /// goal, and one path is enough, a wide batch is wasted.
    fn width(&self, _to_go: usize) -> usize {
        BATCH
    }
}

/// Which moves may follow which, so that no sequence is tried that a shorter or earlier one equals.
pub struct Order<const M: usize> {
    pub moves: [Move; M],
    /// By move, those that may follow, as bits.
    next: [u64; M],
    /// Those that may end a path, as bits.
    last: u64,
}

impl<const M: usize> Order<M> {
    pub fn new(moves: [Move; M], may_end: impl Fn(Move) -> bool) -> Self {
        let mut order = Order { moves, next: [0; M], last: 0 };
        order.last = order.bits(may_end);
        order.next = moves.map(|m| order.after(Some(m)));
        order
    }

    /// Lets any move follow any, for a stage that sees to their order itself.
    pub fn free(moves: [Move; M]) -> Self {
        Order { moves, next: [u64::MAX; M], last: u64::MAX }
    }

    /// The moves that `keep` accepts, as bits.
    pub fn bits(&self, keep: impl Fn(Move) -> bool) -> u64 {
        set_where::<M>(|m| keep(self.moves[m]))
    }

    /// The moves that may follow any move. Those on one axis commute, so they keep the order of
    /// the list.
    pub fn after(&self, previous: Option<Move>) -> u64 {
        let Some(previous) = previous else { return self.any() };
        let rank = |m: Move| self.moves.iter().position(|other| other.with_turn(m.turn()) == m);
        self.bits(|m| !same_axis(previous.face(), m.face()) || rank(previous) < rank(m))
    }

    /// All the moves, as bits.
    pub fn any(&self) -> u64 {
        u64::MAX >> (WORD - M)
    }

    /// A root from which a path may start with any move.
    pub fn root<Node>(&self, node: Node) -> Root<Node> {
        Root { node, first_moves: self.any() }
    }
}

/// Where a search starts.
#[derive(Clone, Copy)]
pub struct Root<Node> {
    pub node: Node,
    /// The moves that a path may start with, as bits.
    pub first_moves: u64,
}

/// Nodes expanded together.
pub const BATCH: usize = 64;

/// Children tested together: one for each bit of a set.
const WORD: usize = u64::BITS as usize;

#[derive(Clone, Copy, Default)]
struct Entry<Node> {
    node: Node,
    parent: u32,
    /// The move that reached it.
    m: u8,
}

/// The children of one batch, as positions among the entries.
struct Level {
    /// Those that are still to be expanded. The next level's entries start at its end.
    waiting: Range<usize>,
    to_go: usize,
}

/// A search, which can be left and taken up again. Its memory serves the next one too.
#[derive(Default)]
pub struct Search<Node> {
    /// The batches on the way down, one after another, starting with the root.
    entries: Vec<Entry<Node>>,
    levels: Vec<Level>,
    /// The entries that may be goals, and have not been looked at.
    candidates: Range<usize>,
    path: Vec<Move>,
    first_moves: u64,
}

/// What a search does with each path that it finds.
pub type Found<'a, 'w> = &'a mut dyn FnMut(&[Move], &mut Watch<'w>) -> Flow;

impl<Node: Copy + Default> Search<Node> {
    /// Finds the paths of `depth` moves from `root` to the goal.
    pub fn run<'w, const M: usize, S: Stage<M, Node = Node>>(
        &mut self,
        stage: &S,
        root: Root<Node>,
        depth: usize,
        watch: &mut Watch<'w>,
        found: Found<'_, 'w>,
    ) -> Flow {
        self.start(stage, root, depth);
        while let Some(path) = self.next(stage, watch)? {
            found(path, watch)?;
        }
        Ok(())
    }

    /// Sets out to find the paths of `depth` moves from `root` to the goal.
    #[inline]
    pub fn start<const M: usize, S: Stage<M, Node = Node>>(
        &mut self,
        stage: &S,
        root: Root<Node>,
        depth: usize,
    ) {
        if self.entries.is_empty() {
            self.entries.push(Entry::default());
        }
        self.entries[0].node = root.node;
        self.first_moves = root.first_moves;
        self.levels.clear();
        let is_there = (depth == 0 || S::ENDS_EARLY) && stage.is_goal(&root.node);
        self.candidates = 0..usize::from(is_there);
        if depth > 0 && !is_there {
            self.levels.push(Level { waiting: 0..1, to_go: depth });
        }
    }

    /// The next path. If the watch stops it, nothing is lost: it can be called again.
    pub fn next<const M: usize, S: Stage<M, Node = Node>>(
        &mut self,
        stage: &S,
        watch: &mut Watch,
    ) -> Result<Option<&[Move]>, Stop> {
        loop {
            if let Some(goal) =
                self.candidates.find(|&entry| stage.is_goal(&self.entries[entry].node))
            {
                return Ok(Some(self.path(stage.order(), goal)));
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
    fn expand<const M: usize>(
        &mut self,
        stage: &impl Stage<M, Node = Node>,
        batch: Range<usize>,
        free: usize,
        to_go: usize,
    ) -> usize {
        let order = stage.order();
        let allowed = if to_go == 1 { order.last } else { u64::MAX };
        // The look-ups come first, on their own, so that none waits behind a mispredicted loop.
        let mut picks = [0; BATCH];
        let moves_after = |entry: &Entry<Node>| {
            if batch.start == 0 { self.first_moves } else { order.next[usize::from(entry.m)] }
        };
        let entries = &self.entries[batch.clone()];
        for (moves, entry) in picks.iter_mut().zip(entries) {
            *moves = allowed & moves_after(entry);
        }
        stage.prune_batch(|i| &entries[i].node, &mut picks[..entries.len()], to_go - 1);

        if self.entries.len() < free + batch.len() * M {
            let picked: u32 = picks[..batch.len()].iter().map(|moves| moves.count_ones()).sum();
            let room = self.entries.len().max(free + picked as usize);
            self.entries.resize(room, Entry::default());
        }
        let (parents, children) = self.entries.split_at_mut(free);
        let mut born = 0;
        for (parent, mut moves) in batch.zip(picks) {
            let from = parents[parent].node;
            while moves != 0 {
                let m = take_least(&mut moves);
                let node = stage.turn(&from, m);
                children[born] = Entry { node, parent: parent as u32, m: m as u8 };
                born += 1;
            }
        }

        // The children that the slower tables admit move to the front.
        let mut kept = 0;
        for start in (0..born).step_by(WORD) {
            let group = &children[start..born.min(start + WORD)];
            let mut admitted = 0;
            for child in group.iter().rev() {
                admitted = 2 * admitted + u64::from(stage.admits(&child.node, to_go - 1));
            }
            while admitted != 0 {
                children[kept] = children[start + take_least(&mut admitted)];
                kept += 1;
            }
        }
        kept
    }

    /// The moves from the root to an entry.
    fn path<const M: usize>(&mut self, order: &Order<M>, mut entry: usize) -> &[Move] {
        self.path.clear();
        while entry != 0 {
            self.path.push(order.moves[usize::from(self.entries[entry].m)]);
            entry = self.entries[entry].parent as usize;
        }
        self.path.reverse();
        &self.path
    }
}
