//! The optimal search's pruning.
//!
//! A solution's last move turns about some axis, which was solved a move before. So of a cube that is
//! `n` moves from solved, every axis is within `n`, and one is within `n - 1`. The same holds for the
//! inverse cube, whose last move is the solution's first.
//!
//! Nearly every look-up misses the cache. So one pass over a batch asks for all its bits, and the next
//! reads them.

use super::{
    axes::{Axes, Axis, Homes, RADIUS, Sums},
    table::Lookup,
};
use crate::three::MOVES;
use cube_core::Cube;
use cube_search::{
    bits::take_least,
    moves::Moves,
    search::{BATCH, Stage},
    tables::{Perimeter, Space},
};
use std::array;

pub struct Pruned<'a> {
    pub axes: &'a Axes,
    pub near: &'a Perimeter,
    /// By distance, from the first past the perimeter.
    pub tables: Vec<Lookup<'a>>,
}

#[derive(Clone, Copy, Default)]
pub struct Node {
    views: [Axis; 3],
    /// Those of the inverse cube, which no table of moves can follow.
    inverse: Homes,
}

/// One move of one node of a batch.
#[derive(Clone, Copy, Default)]
struct Child {
    parent: u8,
    m: u8,
}

const MOST_CHILDREN: usize = BATCH * MOVES;

/// Children whose bits are asked for together. Those of more would not all stay in the nearest cache.
const RUN: usize = 128;

/// The nodes of a batch, by number.
trait Batch<'a>: Fn(usize) -> &'a Node {}
impl<'a, F: Fn(usize) -> &'a Node> Batch<'a> for F {}

impl Pruned<'_> {
    /// The cube must have its centres at home.
    pub fn root(&self, cube: &Cube) -> Node {
        let sums = self.axes.sums(&self.axes.homes(cube));
        Node {
            views: array::from_fn(|axis| self.axes.view(&sums, axis)),
            inverse: self.axes.homes(&cube.inverse()),
        }
    }

    /// The greatest distance that is listed.
    pub fn reach(&self) -> usize {
        RADIUS + self.tables.len()
    }

    fn table(&self, distance: usize) -> Option<Lookup<'_>> {
        self.tables.get(distance.checked_sub(RADIUS + 1)?).copied()
    }

    #[inline(always)]
    fn view<'a>(&self, node: &impl Batch<'a>, child: Child, axis: usize) -> Axis {
        self.axes.turn(axis, &node(child.parent.into()).views[axis], child.m.into())
    }

    /// Keeps the moves about those axes of each node's inverse that the table has.
    #[inline(always)]
    fn prune_by_inverse<'a>(&self, table: Lookup, node: &impl Batch<'a>, picks: &mut [u64]) {
        let mut sums = [Sums::default(); BATCH];
        for (i, sums) in sums[..picks.len()].iter_mut().enumerate() {
            *sums = self.axes.sums(&node(i).inverse);
        }
        let mut bits = [[0; 3]; BATCH];
        for (bits, sums) in bits.iter_mut().zip(&sums[..picks.len()]) {
            for (axis, bit) in bits.iter_mut().enumerate() {
                *bit = table.ask_for(self.axes.cell(&self.axes.view(sums, axis)));
            }
        }
        for (moves, bits) in picks.iter_mut().zip(&bits) {
            let mut allowed = 0;
            for (&bit, about) in bits.iter().zip(self.axes.moves_about) {
                allowed |= about * u64::from(table.is_set(bit));
            }
            *moves &= allowed;
        }
    }

    /// Keeps the children that have some axis in the table, and gives how many they are.
    #[inline(always)]
    fn keep_if_any<'a>(
        &self,
        table: Lookup,
        node: &impl Batch<'a>,
        children: &mut [Child],
    ) -> usize {
        let mut count = 0;
        for start in (0..children.len()).step_by(RUN) {
            let mut bits = [[0; 3]; RUN];
            let run = start..children.len().min(start + RUN);
            for (bits, &child) in bits.iter_mut().zip(&children[run.clone()]) {
                for (axis, bit) in bits.iter_mut().enumerate() {
                    *bit = table.ask_for(self.axes.cell(&self.view(node, child, axis)));
                }
            }
            for (i, &[a, b, c]) in run.zip(&bits) {
                children[count] = children[i];
                count += usize::from(table.is_set(a) | table.is_set(b) | table.is_set(c));
            }
        }
        count
    }

    /// Keeps the children that have every axis within `left` moves, and gives how many they are.
    #[inline(always)]
    fn keep_if_all<'a>(
        &self,
        left: usize,
        node: &impl Batch<'a>,
        mut children: &mut [Child],
    ) -> usize {
        for axis in 0..3 {
            let mut count = 0;
            for start in (0..children.len()).step_by(RUN) {
                let mut places = [0; RUN];
                let run = start..children.len().min(start + RUN);
                let table = self.table(left);
                for (place, &child) in places.iter_mut().zip(&children[run.clone()]) {
                    let view = self.view(node, child, axis);
                    *place = match table {
                        Some(table) => table.ask_for(self.axes.cell(&view)),
                        None => self.axes.key(&view),
                    };
                }
                for (i, place) in run.zip(places) {
                    children[count] = children[i];
                    count += usize::from(match table {
                        Some(table) => table.is_set(place),
                        None => self.near.admits(left, || place),
                    });
                }
            }
            children = &mut children[..count];
        }
        children.len()
    }
}

impl Stage for Pruned<'_> {
    type Node = Node;

    fn prune_batch<'a>(&self, node: impl Fn(usize) -> &'a Node, picks: &mut [u64], left: usize) {
        let farthest = self.tables.last().filter(|_| left == self.reach() + 1);
        if left > self.reach() && farthest.is_none() {
            return;
        }
        if let Some(table) = self.table(left.max(RADIUS + 1)) {
            self.prune_by_inverse(table, &node, picks);
        }

        if picks.iter().all(|&moves| moves == 0) {
            return;
        }

        let mut children = [Child::default(); MOST_CHILDREN];
        let mut count = 0;
        for (parent, moves) in picks.iter_mut().enumerate().filter(|(_, moves)| **moves != 0) {
            for view in &node(parent).views {
                self.axes.corners.prefetch(view.corners);
            }
            while *moves != 0 {
                children[count] = Child { parent: parent as u8, m: take_least(moves) as u8 };
                count += 1;
            }
        }
        let kept = match farthest {
            Some(&table) => self.keep_if_any(table, &node, &mut children[..count]),
            None => self.keep_if_all(left, &node, &mut children[..count]),
        };
        for child in &children[..kept] {
            picks[usize::from(child.parent)] |= 1 << child.m;
        }
    }

    #[inline(always)]
    fn turn(&self, node: &Node, m: usize) -> Node {
        let view = |axis: usize| self.axes.turn(axis, &node.views[axis], m);
        Node {
            views: [view(0), view(1), view(2)],
            inverse: self.axes.turn_inverse(&node.inverse, m),
        }
    }

    fn is_goal(&self, node: &Node) -> bool {
        node.inverse == self.axes.solved
    }

    fn moves(&self) -> &Moves {
        &self.axes.list.numbered
    }
}
