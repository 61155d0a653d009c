//! Phase 1: orient every piece, and bring the four edges of the E slice into it.

use super::{SIZE, views::leaves_phase_2};
use crate::{
    search::{Order, Stage, moves_where, turns},
    tables::{Class, Classes, Coordinate, Keyed, Marks, Orbit, Perimeter, Space, Symmetry},
};
use cube_core::{Corner, Edge, Face, Move, Pieces, Sticker};
use std::sync::OnceLock;

pub const MOVES: usize = 18;

/// Under a million of the 139 million classes of states are this near.
const RADIUS: usize = 7;

pub struct Phase1 {
    order: Order<MOVES>,
    space: Orientations,
    /// A move short of [`RADIUS`], which is enough for one cube and far quicker to make.
    narrow: Perimeter,
    wide: OnceLock<Perimeter>,
}

struct Orientations {
    twists: Classes<MOVES>,
    flips: Coordinate<MOVES>,
    slices: Coordinate<MOVES>,
    /// By number and symmetry, the flips and the slice as that symmetry shows them. Combined with
    /// XOR, they give 12 bits for each.
    flip_keys: Vec<[u32; 16]>,
    slice_keys: Vec<[u32; 16]>,
}

#[derive(Clone, Copy, Default)]
pub struct Node {
    twist: Class,
    flip: u16,
    slice: u16,
}

/// Where each corner's U or D sticker is, each edge's first sticker, and the slice's edges.
fn keys(pieces: &Pieces) -> [u64; 3] {
    let twist = pieces
        .corners
        .iter()
        .enumerate()
        .map(|(place, &(_, twist))| 1 << (3 * place + twist as usize));
    let flip = pieces
        .edges
        .iter()
        .enumerate()
        .map(|(place, &(_, flip))| 1 << (place + 12 * usize::from(flip)));
    [twist.sum(), flip.sum(), Marks::key(pieces.edges.map(|(edge, _)| edge >= Edge::FR))]
}

impl Orientations {
    fn new(moves: &[Move; MOVES]) -> Orientations {
        let symmetries = &Symmetry::group(|symmetry| symmetry.keeps_axis(Face::U));
        let corners = Corner::ALL.map(|corner| corner.stickers(SIZE));
        let edges =
            Edge::ALL.map(|edge| Sticker::from_name(SIZE, edge.name()).expect("an edge's name"));
        let twist = Marks::new(&Orbit::of_stickers(corners.as_flattened(), moves, symmetries));
        let flip = Marks::new(&Orbit::of_stickers(
            [edges, edges.map(Sticker::next_on_piece)].as_flattened(),
            moves,
            symmetries,
        ));
        let slice = Marks::new(&Orbit::of_pieces(&edges, moves, symmetries));

        let solved = keys(&Pieces::SOLVED);
        let (flips, slices) = (
            Coordinate::new(&flip, solved[1], moves, 1),
            Coordinate::new(&slice, solved[2], moves, 1),
        );
        let flip_keys = flips
            .keys()
            .iter()
            .map(|&key| std::array::from_fn(|s| flip.reflect(key, s) as u32 >> 12));
        // A quarter turn about U makes the other sticker of each slice edge its first.
        let spread: [u32; 16] =
            std::array::from_fn(|s| 1 << 12 | u32::from(!symmetries[s].keeps_axis(Face::F)));
        let slice_keys = slices
            .keys()
            .iter()
            .map(|&key| std::array::from_fn(|s| slice.reflect(key, s) as u32 * spread[s]));
        Orientations {
            twists: Classes::new(&twist, solved[0], SIZE, moves, symmetries, 2187),
            flip_keys: flip_keys.collect(),
            slice_keys: slice_keys.collect(),
            flips,
            slices,
        }
    }

    /// The state as `symmetry` shows it, which must be one that takes the twist to its class's first.
    #[inline(always)]
    fn key(&self, node: &Node, symmetry: usize) -> u64 {
        let edges = self.flip_keys[usize::from(node.flip)][symmetry % 16]
            ^ self.slice_keys[usize::from(node.slice)][symmetry % 16];
        (node.twist.number() as u64) << 24 | u64::from(edges)
    }
}

impl Space<MOVES> for Orientations {
    type State = Node;

    #[inline(always)]
    fn neighbor(&self, node: &Node, m: usize) -> Node {
        Node {
            twist: self.twists.turn(node.twist, m),
            flip: self.flips.turn(node.flip, m),
            slice: self.slices.turn(node.slice, m),
        }
    }

    #[inline(always)]
    fn keys(&self, node: &Node, mut visit: impl FnMut(u64)) {
        self.twists.each_symmetry(node.twist, |symmetry| visit(self.key(node, symmetry)));
    }
}

impl Phase1 {
    pub fn new() -> Phase1 {
        let moves = turns(SIZE, &Face::ALL, 1, |_| true).try_into().expect("18 moves");
        let space = Orientations::new(&moves);
        Phase1 {
            // A path that ends in a move of phase 2 had reached the goal already.
            order: Order::new(moves, leaves_phase_2),
            narrow: Perimeter::new(&space, Node::default(), &moves, RADIUS - 1),
            wide: OnceLock::new(),
            space,
        }
    }

    /// Makes later searches faster. They find the same paths, in the same order.
    pub fn widen(&self) {
        self.wide.get_or_init(|| {
            Perimeter::new(&self.space, Node::default(), &self.order.moves, RADIUS)
        });
    }

    #[inline(always)]
    fn near(&self) -> &Perimeter {
        self.wide.get().unwrap_or(&self.narrow)
    }

    pub fn node(&self, pieces: &Pieces) -> Node {
        let ([twist, flip, slice], space) = (keys(pieces), &self.space);
        Node {
            twist: space.twists.of(twist),
            flip: space.flips.of(flip),
            slice: space.slices.of(slice),
        }
    }

    /// The node of a cube, unless it needs more than `depth` moves.
    pub fn root(&self, pieces: &Pieces, depth: usize) -> Option<Node> {
        let node = self.node(pieces);
        self.near().admits(depth, || self.space.key(&node, node.twist.symmetry())).then_some(node)
    }

    /// Moves that a cube needs at least. Widening makes no difference to it.
    pub fn bound(&self, node: &Node) -> usize {
        let key = self.space.key(node, node.twist.symmetry());
        (0..).take_while(|&depth| !self.narrow.admits(depth, || key)).count()
    }
}

impl Stage<MOVES> for Phase1 {
    type Node = Node;

    #[inline(always)]
    fn glance(&self, node: &Node, left: usize) -> u64 {
        let Some(near) = self.near().within(left) else { return u64::MAX };
        moves_where::<MOVES>(|m| {
            let next = self.turn(node, m);
            near.admits(self.space.key(&next, next.twist.symmetry()))
        })
    }

    #[inline(always)]
    fn turn(&self, node: &Node, m: usize) -> Node {
        self.space.neighbor(node, m)
    }

    #[inline(always)]
    fn is_goal(&self, node: &Node) -> bool {
        node.twist.is_start() && node.flip == 0 && node.slice == 0
    }

    fn order(&self) -> &Order<MOVES> {
        &self.order
    }
}
