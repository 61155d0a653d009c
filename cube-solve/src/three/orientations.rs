//! What phase 1 sees of a cube: twists, flips and where the slice's edges are. That is 2,217 million
//! states.

use super::{
    SIZE,
    edges::{EDGES, EdgeState, Edges},
};
use crate::{
    moves::MoveList,
    parts::{Marks, Orbit},
};
use cube_core::{Corner, Edge, Pieces, Symmetry};
use cube_search::{
    bits::members,
    tables::{Class, Classes, Space, Symmetries},
};

/// Seven corners twist freely.
const TWISTS: usize = 3usize.pow(7);

pub struct Orientations {
    twists: Classes,
    edges: Edges,
}

/// The default is the goal.
#[derive(Clone, Copy, Default)]
pub struct Node {
    twist: Class,
    edges: EdgeState,
}

impl Node {
    /// The symmetry that its key is seen by.
    #[inline(always)]
    pub fn symmetry(&self) -> usize {
        self.twist.symmetry()
    }

    #[inline(always)]
    pub fn is_goal(&self) -> bool {
        self.twist.is_start() && self.edges == EdgeState::default()
    }
}

/// The position of seven corners' twists among all.
#[inline(always)]
fn twist_rank(twist_at: impl Fn(usize) -> usize) -> usize {
    (0..Corner::ALL.len() - 1).fold(0, |rank, place| 3 * rank + twist_at(place))
}

impl Orientations {
    /// The symmetries must keep U and D on their axis.
    pub fn new(list: &MoveList, symmetries: &[Symmetry]) -> Orientations {
        // A key has three bits for each corner's place, one of them set: where its U or D sticker is.
        let corners = Corner::ALL.map(|corner| corner.stickers(SIZE));
        let twist =
            Marks::new(&Orbit::of_stickers(corners.as_flattened(), &list.strokes, symmetries));
        let solved = Marks::key(corners.map(|_| [true, false, false]).into_iter().flatten());
        let rank = |key: u64| twist_rank(|place| (key >> (3 * place)).trailing_zeros() as usize);
        Orientations {
            twists: Classes::new(&twist, solved, list.under(SIZE, symmetries), TWISTS, rank),
            edges: Edges::new(list, symmetries),
        }
    }

    pub fn symmetries(&self) -> &Symmetries {
        self.twists.symmetries()
    }

    #[inline]
    pub fn node(&self, pieces: &Pieces) -> Node {
        let flipped = Marks::key(pieces.edges.map(|(_, flipped)| flipped));
        let slice = Marks::key(pieces.edges.map(|(edge, _)| edge >= Edge::FR));
        Node {
            twist: self.twists.by_rank()[twist_rank(|place| pieces.corners[place].1 as usize)],
            edges: self.edges.state(flipped as usize, slice as usize),
        }
    }

    /// The state as `symmetry` shows it, which must be one that takes the twist to its class's first.
    #[inline(always)]
    fn key_by(&self, node: &Node, symmetry: usize) -> u64 {
        (node.twist.number() as u64) << (2 * EDGES)
            | u64::from(self.edges.key(node.edges, symmetry))
    }

    /// Gives each key of the state, and the symmetry that shows it so.
    #[inline(always)]
    pub fn each_key(&self, node: &Node, mut visit: impl FnMut(u64, usize)) {
        self.twists
            .each_symmetry(node.twist, |symmetry| visit(self.key_by(node, symmetry), symmetry));
    }
}

impl Space for Orientations {
    type State = Node;

    #[inline(always)]
    fn neighbor(&self, node: &Node, m: usize) -> Node {
        Node { twist: self.twists.turn(node.twist, m), edges: self.edges.turn(node.edges, m) }
    }

    #[inline(always)]
    fn key(&self, node: &Node) -> u64 {
        self.key_by(node, node.symmetry())
    }

    #[inline(always)]
    fn key_after_each(&self, node: &Node, moves: u64, mut visit: impl FnMut(usize, u64)) {
        let (twist, edges) = (self.twists.turns(node.twist), self.edges.turns(node.edges));
        for m in members(moves) {
            visit(m, self.key(&Node { twist: twist(m), edges: edges(m) }));
        }
    }

    #[inline(always)]
    fn keys(&self, node: &Node, mut visit: impl FnMut(u64)) {
        self.each_key(node, |key, _| visit(key));
    }
}
