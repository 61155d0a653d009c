//! Phase 2: solve the cube with turns of U and D, and half turns of the sides.

use super::{SIZE, views::leaves_phase_2};
use crate::{
    search::{Order, Stage, moves_where, turns},
    tables::{
        Arrangement, Class, Classes, Coordinate, Distances, Orbit, Perimeter, Space, Symmetry,
    },
};
use cube_core::{Corner, Edge, Face, Move, Pieces, Sticker};

pub const MOVES: usize = 10;

/// About 320,000 of the 1,200 million classes of states are this near.
const RADIUS: usize = 8;

pub struct Phase2 {
    order: Order<MOVES>,
    space: Permutations,
    corners_and_slice: Distances,
    near: Perimeter,
}

struct Permutations {
    corners: Classes<MOVES>,
    /// The edges of U and D.
    edges: Classes<MOVES>,
    slices: Coordinate<MOVES>,
}

#[derive(Clone, Copy, Default)]
pub struct Node {
    corners: Class,
    edges: Class,
    slice: u16,
}

impl Permutations {
    fn new(moves: &[Move; MOVES]) -> Permutations {
        let symmetries = &Symmetry::group(|symmetry| symmetry.keeps_axis(Face::U));
        let part = |places: &[Sticker]| Arrangement(Orbit::of_pieces(places, moves, symmetries));
        let classes = |places: &[Sticker]| {
            Classes::new(&part(places), Arrangement::key(0..8), SIZE, moves, symmetries, 40_320)
        };
        let edges =
            Edge::ALL.map(|edge| Sticker::from_name(SIZE, edge.name()).expect("an edge's name"));
        Permutations {
            corners: classes(&Corner::ALL.map(|corner| corner.stickers(SIZE)[0])),
            edges: classes(&edges[..8]),
            slices: Coordinate::new(
                &part(&edges[8..]),
                Arrangement::key(0..4),
                moves,
                symmetries.len(),
            ),
        }
    }

    /// The state as `symmetry` shows it, which must be one that takes the edges to their class's
    /// first. Of the corners it has only the class, which spares a second search for symmetries.
    #[inline(always)]
    fn key(&self, node: &Node, symmetry: usize) -> u64 {
        (node.edges.number() << 17
            | node.corners.number() << 5
            | usize::from(self.slices.reflect(node.slice, symmetry))) as u64
    }
}

impl Space<MOVES> for Permutations {
    type State = Node;

    #[inline(always)]
    fn neighbor(&self, node: &Node, m: usize) -> Node {
        Node {
            corners: self.corners.turn(node.corners, m),
            edges: self.edges.turn(node.edges, m),
            slice: self.slices.turn(node.slice, m),
        }
    }

    #[inline(always)]
    fn identity(&self, node: &Node) -> u64 {
        let mut least = u64::MAX;
        self.edges.each_symmetry(node.edges, |symmetry| {
            least = least.min(
                self.key(node, symmetry) << 6
                    | self.corners.reflect(node.corners, symmetry).symmetry() as u64,
            );
        });
        least
    }

    #[inline(always)]
    fn keys(&self, node: &Node, mut visit: impl FnMut(u64)) {
        self.edges.each_symmetry(node.edges, |symmetry| visit(self.key(node, symmetry)));
    }
}

impl Phase2 {
    pub fn new() -> Phase2 {
        let keep = |m| !leaves_phase_2(m);
        let moves = turns(SIZE, &Face::ALL, 1, keep).try_into().expect("10 moves");
        let space = Permutations::new(&moves);
        Phase2 {
            order: Order::new(moves, |_| true),
            corners_and_slice: Distances::new(
                &space.corners,
                &space.slices,
                0..MOVES,
                [(Class::default(), 0)],
                15,
            ),
            near: Perimeter::new(&space, Node::default(), &moves, RADIUS),
            space,
        }
    }

    /// The node of a cube that has reached this phase, unless it needs more than `limit` moves.
    #[inline]
    pub fn root(&self, pieces: &Pieces, limit: usize) -> Option<Node> {
        let corners = self
            .space
            .corners
            .of(Arrangement::key(pieces.corners.map(|(corner, _)| corner as usize)));
        let slice = self
            .space
            .slices
            .of(Arrangement::key(pieces.edges[8..].iter().map(|&(edge, _)| edge as usize - 8)));
        if self.corners_and_slice.get(&self.space.slices, corners, slice) > limit {
            return None;
        }
        let edges = self
            .space
            .edges
            .of(Arrangement::key(pieces.edges[..8].iter().map(|&(edge, _)| edge as usize)));
        Some(Node { corners, edges, slice }).filter(|node| self.study(node, limit))
    }
}

impl Stage<MOVES> for Phase2 {
    type Node = Node;

    const ENDS_EARLY: bool = true;

    #[inline(always)]
    fn glance(&self, node: &Node, left: usize) -> u64 {
        let Permutations { corners, slices, .. } = &self.space;
        moves_where::<MOVES>(|m| {
            self.corners_and_slice.get(
                slices,
                corners.turn(node.corners, m),
                slices.turn(node.slice, m),
            ) <= left
        })
    }

    #[inline(always)]
    fn turn(&self, node: &Node, m: usize) -> Node {
        self.space.neighbor(node, m)
    }

    #[inline(always)]
    fn study(&self, node: &Node, left: usize) -> bool {
        self.near.admits(left, || self.space.key(node, node.edges.symmetry()))
    }

    #[inline(always)]
    fn is_goal(&self, node: &Node) -> bool {
        node.corners.is_start() && node.edges.is_start() && node.slice == 0
    }

    fn order(&self) -> &Order<MOVES> {
        &self.order
    }
}
