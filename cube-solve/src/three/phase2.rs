//! Phase 2: solve the cube with turns of U and D, and half turns of the sides.
//!
//! These moves keep what phase 1 did, so only three permutations are left: of the corners, of the
//! edges of U and D, and of the slice's edges. A table of corners and slice prunes far from the
//! goal, and a perimeter of all three near to it.

use super::{SIZE, views::leaves_phase_2};
use crate::{
    bits::set_where,
    moves::turns,
    search::{Order, Stage},
    tables::{
        Arrangement, Class, Classes, Coordinate, Distances, Orbit, Perimeter, Space, symmetries,
    },
};
use cube_core::{Corner, Edge, Face, Move, Pieces, Sticker};

pub const MOVES: usize = 10;

/// About 320,000 of the 1,200 million classes of states are this near.
const RADIUS: usize = 8;

/// No corners and slice are this far from solved, so their table is exact.
const TABLE_LIMIT: u8 = 15;

/// The edges of U and D. They come before the slice's.
const LAYER_EDGES: usize = 8;

/// The orders of eight pieces.
const ORDERS: usize = 40_320;

/// Room in a key for the slice's 24 orders, and for the corners' 2,768 classes.
const SLICE_BITS: u32 = 5;
const CORNER_BITS: u32 = 12;

pub struct Phase2 {
    order: Order<MOVES>,
    space: Permutations,
    corners_and_slice: Distances,
    near: Perimeter,
}

/// The phase as a search sees it, with its own perimeter or a wider one.
#[derive(Clone, Copy)]
pub struct Pruned<'a> {
    phase: &'a Phase2,
    near: &'a Perimeter,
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
        let symmetries = &symmetries(|symmetry| symmetry.keeps_axis(Face::U));
        let part = |places: &[Sticker]| Arrangement(Orbit::of_pieces(places, moves, symmetries));
        let classes = |places: &[Sticker]| {
            Classes::new(&part(places), Arrangement::key(0..8), SIZE, moves, symmetries, ORDERS)
        };
        let edges =
            Edge::ALL.map(|edge| Sticker::from_name(SIZE, edge.name()).expect("an edge's name"));
        Permutations {
            corners: classes(&Corner::ALL.map(|corner| corner.stickers(SIZE)[0])),
            edges: classes(&edges[..LAYER_EDGES]),
            slices: Coordinate::new(
                &part(&edges[LAYER_EDGES..]),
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
        let classes = node.edges.number() << CORNER_BITS | node.corners.number();
        let slice = usize::from(self.slices.reflect(node.slice, symmetry));
        (classes << SLICE_BITS | slice) as u64
    }
}

impl Space for Permutations {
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
            // A key has only the corners' class. With their symmetry it is exact.
            let corners = self.corners.reflect(node.corners, symmetry).symmetry() as u64;
            least = least.min(self.key(node, symmetry) << Class::SYMMETRY_BITS | corners);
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
                TABLE_LIMIT,
            ),
            near: Perimeter::new(&space, Node::default(), &moves, RADIUS),
            space,
        }
    }

    pub fn perimeter(&self, radius: usize) -> Perimeter {
        Perimeter::new(&self.space, Node::default(), &self.order.moves, radius)
    }

    #[inline]
    pub fn pruned<'a>(&'a self, wider: Option<&'a Perimeter>) -> Pruned<'a> {
        Pruned { phase: self, near: wider.unwrap_or(&self.near) }
    }
}

impl Pruned<'_> {
    /// Whether this has the phase's own perimeter.
    pub fn is_fixed(&self) -> bool {
        self.near.radius() == RADIUS
    }

    /// The node of a cube that has reached this phase, unless it needs more than `limit` moves.
    #[inline]
    pub fn root(&self, pieces: &Pieces, limit: usize) -> Option<Node> {
        let Phase2 { space, corners_and_slice, .. } = self.phase;
        let (layer_edges, slice_edges) = pieces.edges.split_at(LAYER_EDGES);
        let corner_homes = pieces.corners.map(|(corner, _)| corner as usize);
        let slice_homes = slice_edges.iter().map(|&(edge, _)| edge as usize - LAYER_EDGES);
        let corners = space.corners.of(Arrangement::key(corner_homes));
        let slice = space.slices.of(Arrangement::key(slice_homes));
        // Most cubes stop here, and are spared looking up their edges.
        if corners_and_slice.get(&space.slices, corners, slice) > limit {
            return None;
        }
        let edge_homes = layer_edges.iter().map(|&(edge, _)| edge as usize);
        let edges = space.edges.of(Arrangement::key(edge_homes));
        let node = Node { corners, edges, slice };
        self.near.admits(limit, || space.key(&node, edges.symmetry())).then_some(node)
    }
}

impl Stage<MOVES> for Pruned<'_> {
    type Node = Node;

    const ENDS_EARLY: bool = true;

    #[inline(always)]
    fn prune(&self, node: &Node, left: usize) -> u64 {
        let Permutations { corners, slices, .. } = &self.phase.space;
        set_where::<MOVES>(|m| {
            self.phase.corners_and_slice.get(
                slices,
                corners.turn(node.corners, m),
                slices.turn(node.slice, m),
            ) <= left
        })
    }

    #[inline(always)]
    fn prune_batch<'a>(&self, node: impl Fn(usize) -> &'a Node, picks: &mut [u64], left: usize) {
        for (i, moves) in picks.iter_mut().enumerate() {
            *moves &= self.prune(node(i), left);
        }
        let Some(near) = self.near.within(left) else { return };
        let space = &self.phase.space;
        near.retain::<MOVES, _>(picks, |i| {
            let node = *node(i);
            #[inline(always)]
            move |m| {
                let next = space.neighbor(&node, m);
                space.key(&next, next.edges.symmetry())
            }
        });
    }

    #[inline(always)]
    fn turn(&self, node: &Node, m: usize) -> Node {
        self.phase.space.neighbor(node, m)
    }

    #[inline(always)]
    fn is_goal(&self, node: &Node) -> bool {
        node.corners.is_start() && node.edges.is_start() && node.slice == 0
    }

    fn order(&self) -> &Order<MOVES> {
        &self.phase.order
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        tables::reference::{spread, turned},
        three::TABLES,
    };
    use cube_core::Cube;

    /// The published counts of states at each distance.
    const COUNTS: [usize; RADIUS + 1] = [1, 10, 67, 456, 3079, 19_948, 123_074, 736_850, 4_185_118];

    fn check_perimeter(farthest: usize) {
        let phase = TABLES.phase2.pruned(None);
        let visit = |cube: &Cube, distance| {
            let node = phase.root(&cube.pieces(), distance).expect("it is that near");
            assert_eq!(phase.is_goal(&node), distance == 0);
            assert!((distance..=RADIUS).all(|left| phase.root(&cube.pieces(), left).is_some()));
        };
        let counts =
            spread(&[Cube::SOLVED], &phase.order().moves, farthest, turned, |&cube| cube, visit);
        assert_eq!(counts, COUNTS[..=farthest]);
    }

    /// Gives the number of entries checked.
    fn check_table(farthest: usize) -> usize {
        let phase = &TABLES.phase2;
        let key = |cube: &Cube| {
            let pieces = cube.pieces();
            (pieces.corners, pieces.edges.last_chunk::<4>().copied())
        };
        let visit = |cube: &Cube, distance| {
            let node =
                phase.pruned(None).root(&cube.pieces(), usize::MAX).expect("there is no limit");
            assert_eq!(
                phase.corners_and_slice.get(&phase.space.slices, node.corners, node.slice),
                distance
            );
        };
        spread(&[Cube::SOLVED], &phase.order.moves, farthest, turned, key, visit).iter().sum()
    }

    #[test]
    fn the_coordinates_have_their_known_sizes() {
        let space = &TABLES.phase2.space;
        for classes in [&space.corners, &space.edges] {
            assert_eq!(classes.key_count(), 40_320);
            assert_eq!(classes.class_count(), 2768);
        }
        assert_eq!(space.slices.keys().len(), 24);
    }

    #[test]
    fn the_tables_are_right_for_near_states() {
        check_perimeter(4);
        check_table(5);
    }

    #[test]
    #[ignore = "exhaustive"]
    fn the_tables_are_right_for_all_states() {
        check_perimeter(RADIUS);
        assert_eq!(check_table(usize::MAX), 40_320 * 24);
    }
}
