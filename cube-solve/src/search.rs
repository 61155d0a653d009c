//! The one search that every solver uses: depth first, but over batches of nodes.
//!
//! A plain depth-first search spends its time on mispredicted branches and on waiting for one table
//! look-up after another. Here each pass runs over a batch with no branch on what it finds, so the
//! processor overlaps the look-ups. The order of results is that of the plain search.

use crate::watch::{Flow, Watch};
use cube_core::{Face, Layers, Move};

/// One phase of a solver: `M` moves, and lower bounds on how many of them reach its goal.
pub trait Stage<const M: usize> {
    type Node: Copy + Default;

    /// Whether a goal counts before the last move.
    const ENDS_EARLY: bool = false;

    /// The moves, as bits, after which `left` more may do. This is the quick test, made on them all.
    fn glance(&self, node: &Self::Node, left: usize) -> u64;

    fn turn(&self, node: &Self::Node, m: usize) -> Self::Node;

    /// Whether `left` moves may do, by the tables that [`Stage::glance`] leaves out.
    fn study(&self, _node: &Self::Node, _left: usize) -> bool {
        true
    }

    fn is_goal(&self, node: &Self::Node) -> bool;

    fn order(&self) -> &Order<M>;
}

/// The moves that `keep` accepts, as bits.
#[inline(always)]
pub fn moves_where<const M: usize>(keep: impl Fn(usize) -> bool) -> u64 {
    let (mut bits, mut m) = (0, M);
    while m > 0 {
        m -= 1;
        bits = 2 * bits + u64::from(keep(m));
    }
    bits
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

    /// Lets a move follow itself where `repeats` says so.
    pub fn with_repeats(mut self, repeats: impl Fn(Move) -> bool) -> Self {
        (0..M).for_each(|m| self.next[m] |= u64::from(repeats(self.moves[m])) << m);
        self
    }

    /// The moves that `keep` accepts, as bits.
    pub fn bits(&self, keep: impl Fn(Move) -> bool) -> u64 {
        moves_where::<M>(|m| keep(self.moves[m]))
    }

    /// The moves that may follow any move. Those on one axis commute, so they keep one order.
    pub fn after(&self, previous: Option<Move>) -> u64 {
        let rank = |m: Move| (m.layers() != Layers::Outer(1), m.face());
        self.bits(|m| {
            previous
                .is_none_or(|before| !same_axis(before.face(), m.face()) || rank(before) < rank(m))
        })
    }

    pub fn any(&self) -> u64 {
        (1 << M) - 1
    }
}

pub fn same_axis(a: Face, b: Face) -> bool {
    a == b || a == b.opposite()
}

/// The turns of these faces, `depth` layers deep, that `keep` accepts.
pub fn turns(
    size: cube_core::Size,
    faces: &[Face],
    depth: usize,
    keep: impl Fn(Move) -> bool,
) -> Vec<Move> {
    let of_face = |&face| cube_core::Turn::ALL.map(|turn| Move::block(size, face, 1, depth, turn));
    faces.iter().flat_map(of_face).flatten().filter(|&m| keep(m)).collect()
}

/// Nodes expanded together.
const BATCH: usize = 64;

#[derive(Clone, Copy, Default)]
struct Entry<Node> {
    node: Node,
    parent: u32,
    /// The move that reached it.
    m: u8,
}

/// A search's memory, to be used again by the next.
#[derive(Default)]
pub struct Search<Node> {
    /// The batches on the way down, one after another, starting with the root.
    entries: Vec<Entry<Node>>,
    path: Vec<Move>,
    first_moves: u64,
}

/// What a search does with each path that it finds.
pub type Found<'a, 'w> = &'a mut dyn FnMut(&[Move], &mut Watch<'w>) -> Flow;

impl<Node: Copy + Default> Search<Node> {
    /// Finds the paths of `depth` moves from `root` to the goal that start with one of
    /// `first_moves`.
    pub fn run<'w, const M: usize, S: Stage<M, Node = Node>>(
        &mut self,
        stage: &S,
        (root, first_moves): (Node, u64),
        depth: usize,
        watch: &mut Watch<'w>,
        found: Found<'_, 'w>,
    ) -> Flow {
        if (depth == 0 || S::ENDS_EARLY) && stage.is_goal(&root) {
            return found(&[], watch);
        } else if depth == 0 {
            return Ok(());
        }
        if self.entries.is_empty() {
            self.entries.push(Entry::default());
        }
        (self.entries[0].node, self.first_moves) = (root, first_moves);
        self.descend(stage, 0..1, depth, watch, found)
    }

    fn descend<'w, const M: usize, S: Stage<M, Node = Node>>(
        &mut self,
        stage: &S,
        mut level: std::ops::Range<usize>,
        to_go: usize,
        watch: &mut Watch<'w>,
        found: Found<'_, 'w>,
    ) -> Flow {
        while !level.is_empty() {
            let batch = level.start..level.start + level.len().min(BATCH);
            level.start = batch.end;
            watch.tick(batch.len())?;
            let children = level.end..level.end + self.expand(stage, batch, level.end, to_go);
            if to_go == 1 || S::ENDS_EARLY {
                for child in children.clone() {
                    if stage.is_goal(&self.entries[child].node) {
                        found(self.path(stage.order(), child), watch)?;
                    }
                }
            }
            if to_go > 1 && !children.is_empty() {
                self.descend(stage, children, to_go - 1, watch, found)?;
            }
        }
        Ok(())
    }

    /// Writes the children that may still reach the goal from `free` on, and gives their number.
    #[inline(never)]
    fn expand<const M: usize>(
        &mut self,
        stage: &impl Stage<M, Node = Node>,
        batch: std::ops::Range<usize>,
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
        for (moves, entry) in picks.iter_mut().zip(&self.entries[batch.clone()]) {
            *moves = allowed & moves_after(entry) & stage.glance(&entry.node, to_go - 1);
        }

        if self.entries.len() < free + batch.len() * M {
            self.entries.resize(free + batch.len() * M, Entry::default());
        }
        let ((parents, children), mut born) = (self.entries.split_at_mut(free), 0);
        for (parent, mut moves) in batch.zip(picks) {
            let from = parents[parent].node;
            while moves != 0 {
                let m = moves.trailing_zeros() as usize;
                let node = stage.turn(&from, m);
                children[born] = Entry { node, parent: parent as u32, m: m as u8 };
                (born, moves) = (born + 1, moves & (moves - 1));
            }
        }

        let (mut kept, mut start) = (0, 0);
        while start < born {
            let some = &children[start..born][..(born - start).min(64)];
            let mut passed = some.iter().rev().fold(0u64, |bits, child| {
                2 * bits + u64::from(stage.study(&child.node, to_go - 1))
            });
            while passed != 0 {
                children[kept] = children[start + passed.trailing_zeros() as usize];
                (kept, passed) = (kept + 1, passed & (passed - 1));
            }
            start += 64;
        }
        kept
    }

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
