//! Phase 2: solve the cube with turns of U and D, and half turns of the sides.
//!
//! These moves keep what phase 1 did, so only three permutations are left: of the corners, of the
//! edges of U and D, and of the slice's edges. A table of corners and slice prunes far from the
//! goal, and a perimeter of all three near to it.

use super::{SIZE, edges::first_stickers};
use crate::{
    moves::MoveList,
    parts::{Arrangement, ORDERS_OF_EIGHT, Orbit},
};
use cube_core::{Corner, Pieces, Sticker, Symmetry};
use cube_search::{
    bits::members,
    moves::Moves,
    search::Stage,
    tables::{Class, Classes, Coordinate, Distances, Perimeter, Space},
    watch::{Stop, Watch},
};

/// The fixed perimeter has this many classes of states or more: in face turns, the 320,000 within
/// eight moves.
const NEAR_STATES: usize = 150_000;

/// No corners and slice are this many face turns from solved, so their table is exact.
const TABLE_LIMIT: usize = 15;

/// The edges of U and D. They come before the slice's.
const LAYER_EDGES: usize = 8;

/// Room in a key for the slice's 24 orders, and for the classes of the corners.
const SLICE_BITS: u32 = 5;
const CORNER_BITS: u32 = u16::BITS;

pub struct Phase2 {
    pub list: MoveList,
    space: Permutations,
    corners_and_slice: Distances,
    pub near: Perimeter,
}

/// The phase as a search sees it, with its own perimeter or a wider one.
#[derive(Clone, Copy)]
pub struct Pruned<'a> {
    phase: &'a Phase2,
    near: &'a Perimeter,
}

struct Permutations {
    corners: Classes,
    /// The edges of U and D.
    edges: Classes,
    slices: Coordinate,
}

#[derive(Clone, Copy, Default)]
pub struct Node {
    corners: Class,
    edges: Class,
    slice: u16,
}

impl Permutations {
    fn new(list: &MoveList, symmetries: &[Symmetry]) -> Permutations {
        let part =
            |places: &[Sticker]| Arrangement(Orbit::of_pieces(places, &list.strokes, symmetries));
        let numbered = list.under(SIZE, symmetries);
        let classes = |places: &[Sticker]| {
            let (solved, rank) = (Arrangement::key(0..8), Arrangement::rank::<8>);
            Classes::new(&part(places), solved, numbered.clone(), ORDERS_OF_EIGHT, rank)
        };
        let edges = first_stickers();
        let slice = part(&edges[LAYER_EDGES..]);
        Permutations {
            corners: classes(&Corner::ALL.map(|corner| corner.stickers(SIZE)[0])),
            edges: classes(&edges[..LAYER_EDGES]),
            slices: Coordinate::new(
                &slice,
                Arrangement::key(0..4),
                &list.numbered,
                symmetries.len(),
            ),
        }
    }

    /// The state as `symmetry` shows it, which must be one that takes the edges to their class's
    /// first. Of the corners it has only the class, which spares a second search for symmetries.
    #[inline(always)]
    fn key_by(&self, node: &Node, symmetry: usize) -> u64 {
        let classes = (node.edges.number() as u64) << CORNER_BITS | node.corners.number() as u64;
        classes << SLICE_BITS | u64::from(self.slices.reflect(node.slice, symmetry))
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
            least = least.min(self.key_by(node, symmetry) << Class::SYMMETRY_BITS | corners);
        });
        least
    }

    #[inline(always)]
    fn key(&self, node: &Node) -> u64 {
        self.key_by(node, node.edges.symmetry())
    }

    #[inline(always)]
    fn key_after_each(&self, node: &Node, moves: u64, mut visit: impl FnMut(usize, u64)) {
        let (corners, edges) = (self.corners.turns(node.corners), self.edges.turns(node.edges));
        for m in members(moves) {
            let slice = self.slices.turn(node.slice, m);
            visit(m, self.key(&Node { corners: corners(m), edges: edges(m), slice }));
        }
    }

    #[inline(always)]
    fn keys(&self, node: &Node, mut visit: impl FnMut(u64)) {
        self.edges.each_symmetry(node.edges, |symmetry| visit(self.key_by(node, symmetry)));
    }
}

impl Phase2 {
    pub fn new(list: MoveList, symmetries: &[Symmetry]) -> Phase2 {
        let space = Permutations::new(&list, symmetries);
        let moves = &list.numbered;
        let limit = (TABLE_LIMIT * moves.by_cost().len()).min(usize::from(u8::MAX - 1)) as u8;
        let goal = (Class::default(), 0);
        Phase2 {
            corners_and_slice: Distances::new(&space.corners, &space.slices, moves, &[goal], limit),
            near: Perimeter::holding(&space, Node::default(), moves, NEAR_STATES),
            list,
            space,
        }
    }

    pub fn bytes(&self) -> usize {
        let Phase2 { space, corners_and_slice, near, .. } = self;
        space.corners.bytes() + space.edges.bytes() + corners_and_slice.bytes() + near.bytes()
    }

    pub fn perimeter(&self, radius: usize, watch: &mut Watch) -> Result<Perimeter, Stop> {
        Perimeter::new(&self.space, &[Node::default()], &self.list.numbered, radius, watch)
    }

    #[inline]
    pub fn pruned<'a>(&'a self, wider: Option<&'a Perimeter>) -> Pruned<'a> {
        Pruned { phase: self, near: wider.unwrap_or(&self.near) }
    }
}

impl Pruned<'_> {
    pub fn radius(&self) -> usize {
        self.near.radius()
    }

    /// Whether this has the phase's own perimeter.
    pub fn is_fixed(&self) -> bool {
        self.near.radius() == self.phase.near.radius()
    }

    /// The same with the phase's own perimeter.
    pub fn fixed(self) -> Self {
        self.phase.pruned(None)
    }

    /// The node of `premoved` and then `pieces`, which together reach this phase, unless it is seen
    /// to cost more than `limit`.
    #[inline]
    pub fn root(&self, premoved: &Pieces, pieces: &Pieces, limit: usize) -> Option<Node> {
        let Phase2 { space, corners_and_slice, .. } = self.phase;
        let corner = |place: usize| premoved.corners[pieces.corners[place].0 as usize].0 as usize;
        let edge = |place: usize| premoved.edges[pieces.edges[place].0 as usize].0 as usize;
        let class = |classes: &Classes, key| classes.by_rank()[Arrangement::rank::<8>(key)];

        let corners = class(&space.corners, Arrangement::key((0..8).map(corner)));
        let slice_homes = (0..4).map(|place| edge(LAYER_EDGES + place) - LAYER_EDGES);
        let slice = space.slices.of(Arrangement::key(slice_homes));
        // Most cubes stop here, and are spared looking up their edges.
        if corners_and_slice.get(&space.slices, corners, slice) > limit {
            return None;
        }
        let edges = class(&space.edges, Arrangement::key((0..LAYER_EDGES).map(edge)));
        let node = Node { corners, edges, slice };
        self.near.admits(limit, || space.key(&node)).then_some(node)
    }
}

impl Stage for Pruned<'_> {
    type Node = Node;

    const ENDS_EARLY: bool = true;

    #[inline(always)]
    fn moves(&self) -> &Moves {
        &self.phase.list.numbered
    }

    #[inline(always)]
    fn prune_batch<'a>(&self, node: impl Fn(usize) -> &'a Node, picks: &mut [u64], left: usize) {
        let (space, moves) = (&self.phase.space, self.moves());
        // Within the perimeter the table would drop nothing that the perimeter does not.
        let unpruned = if left > self.radius() { &mut *picks } else { &mut [] };
        for (i, picked) in unpruned.iter_mut().enumerate() {
            let node = node(i);
            for m in members(*picked) {
                let corners = space.corners.turn(node.corners, m);
                let slice = space.slices.turn(node.slice, m);
                let least = self.phase.corners_and_slice.get(&space.slices, corners, slice);
                *picked &= !(u64::from(least + moves.cost(m) > left + 1) << m);
            }
        }
        self.near.retain(space, moves, node, picks, left);
    }

    #[inline(always)]
    fn turn(&self, node: &Node, m: usize) -> Node {
        self.phase.space.neighbor(node, m)
    }

    #[inline(always)]
    fn is_goal(&self, node: &Node) -> bool {
        node.corners.is_start() && node.edges.is_start() && node.slice == 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        reference::{singles, spread, turned},
        three::tests::face_turns,
    };
    use cube_core::Cube;

    const RADIUS: usize = 8;

    /// The published counts of states at each distance.
    const COUNTS: [usize; RADIUS + 1] = [1, 10, 67, 456, 3079, 19_948, 123_074, 736_850, 4_185_118];

    fn check_perimeter(farthest: usize) {
        let phases = face_turns();
        let phase = phases.second.pruned(None);
        assert_eq!(phases.second.near.radius(), RADIUS);
        let visit = |cube: &Cube, distance| {
            let node =
                phase.root(&Pieces::SOLVED, &cube.pieces(), distance).expect("it is that near");
            assert_eq!(phase.is_goal(&node), distance == 0);
            assert!(
                (distance..=RADIUS)
                    .all(|left| phase.root(&Pieces::SOLVED, &cube.pieces(), left).is_some())
            );
        };
        let counts = spread(
            &[Cube::SOLVED],
            &singles(&phases.second.list),
            farthest,
            turned,
            |&cube| cube,
            visit,
        );
        assert_eq!(counts, COUNTS[..=farthest]);
    }

    /// Gives the number of entries checked.
    fn check_table(farthest: usize) -> usize {
        let phase = &face_turns().second;
        let key = |cube: &Cube| {
            let pieces = cube.pieces();
            (pieces.corners, pieces.edges.last_chunk::<4>().copied())
        };
        let visit = |cube: &Cube, distance| {
            let node = phase
                .pruned(None)
                .root(&Pieces::SOLVED, &cube.pieces(), usize::MAX)
                .expect("there is no limit");
            assert_eq!(
                phase.corners_and_slice.get(&phase.space.slices, node.corners, node.slice),
                distance
            );
        };
        spread(&[Cube::SOLVED], &singles(&phase.list), farthest, turned, key, visit).iter().sum()
    }

    #[test]
    fn the_coordinates_have_their_known_sizes() {
        let space = &face_turns().second.space;
        for classes in [&space.corners, &space.edges] {
            assert_eq!(classes.count(), 2768);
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
