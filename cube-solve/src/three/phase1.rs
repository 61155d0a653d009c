//! Phase 1: orient every piece, and bring the four edges of the E slice into it.
//!
//! Turns of U and D and half turns of the sides keep all that, and are enough to solve any cube
//! that has it. The phase sees only twists, flips and where the slice's edges are: 2,217 million
//! states, of which those near the goal are listed in a perimeter.

use super::{
    MOVES, SIZE,
    edges::{EDGES, EdgeState, Edges},
    signposts::Signposts,
    views::leaves_phase_2,
};
use crate::{
    moves::turns,
    search::{BATCH, Order, Stage},
    tables::{Class, Classes, Marks, Orbit, Perimeter, Space, symmetries},
};
use cube_core::{Corner, Edge, Face, Move, Pieces, Symmetry};
use std::sync::OnceLock;

/// Under a million of the 139 million classes of states are this near.
const RADIUS: usize = 7;

/// Seven corners twist freely.
const TWISTS: usize = 3usize.pow(7);

pub struct Phase1 {
    order: Order<MOVES>,
    space: Orientations,
    /// A move short of [`RADIUS`], which is enough for one cube and far quicker to make.
    narrow: Perimeter,
    wide: OnceLock<Perimeter>,
}

/// The phase as a search sees it, with one of its perimeters.
#[derive(Clone, Copy)]
pub struct Pruned<'a> {
    phase: &'a Phase1,
    near: &'a Perimeter,
    signposts: Option<&'a Signposts>,
}

pub struct Orientations {
    twists: Classes<MOVES>,
    edges: Edges,
}

#[derive(Clone, Copy, Default)]
pub struct Node {
    twist: Class,
    edges: EdgeState,
}

/// The three parts of the cube that this phase sees.
#[derive(PartialEq, Eq, Hash)]
struct Keys {
    /// Three bits for each corner's place, one of them set: where its U or D sticker is.
    twist: u64,
    /// The places of the flipped edges.
    flip: u64,
    /// The places of the slice's edges.
    slice: u64,
}

impl Keys {
    fn of(pieces: &Pieces) -> Keys {
        let mut twist = 0;
        for (place, &(_, by)) in pieces.corners.iter().enumerate() {
            twist |= 1 << (3 * place + by as usize);
        }
        let flip = Marks::key(pieces.edges.map(|(_, flipped)| flipped));
        let slice = Marks::key(pieces.edges.map(|(edge, _)| edge >= Edge::FR));
        Keys { twist, flip, slice }
    }
}

impl Orientations {
    /// Those that keep the phase's goal, in the order that keys number them.
    pub fn symmetries() -> Vec<Symmetry> {
        symmetries(|symmetry| symmetry.keeps_axis(Face::U))
    }

    fn new(moves: &[Move; MOVES]) -> Orientations {
        let symmetries = &Orientations::symmetries();
        let corners = Corner::ALL.map(|corner| corner.stickers(SIZE));
        let twist = Marks::new(&Orbit::of_stickers(corners.as_flattened(), moves, symmetries));
        let solved = Keys::of(&Pieces::SOLVED).twist;
        Orientations {
            twists: Classes::new(&twist, solved, SIZE, moves, symmetries, TWISTS),
            edges: Edges::new(moves, symmetries),
        }
    }

    /// The state as `symmetry` shows it, which must be one that takes the twist to its class's first.
    #[inline(always)]
    fn key(&self, node: &Node, symmetry: usize) -> u64 {
        (node.twist.number() as u64) << (2 * EDGES)
            | u64::from(self.edges.key(node.edges, symmetry))
    }

    /// Gives each key of the state, and the symmetry that shows it so.
    #[inline(always)]
    pub fn each_key(&self, node: &Node, mut visit: impl FnMut(u64, usize)) {
        self.twists.each_symmetry(node.twist, |symmetry| visit(self.key(node, symmetry), symmetry));
    }
}

impl Space for Orientations {
    type State = Node;

    #[inline(always)]
    fn neighbor(&self, node: &Node, m: usize) -> Node {
        Node { twist: self.twists.turn(node.twist, m), edges: self.edges.turn(node.edges, m) }
    }

    #[inline(always)]
    fn keys(&self, node: &Node, mut visit: impl FnMut(u64)) {
        self.each_key(node, |key, _| visit(key));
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

    pub fn signposts(&self, radius: usize) -> Signposts {
        Signposts::new(&self.space, &self.order.moves, radius)
    }

    /// With the widest perimeter that has been made, or with the narrow one whatever has.
    #[inline]
    pub fn pruned(&self, keeps_narrow: bool) -> Pruned<'_> {
        let wide = if keeps_narrow { None } else { self.wide.get() };
        Pruned { phase: self, near: wide.unwrap_or(&self.narrow), signposts: None }
    }

    pub fn order(&self) -> &Order<MOVES> {
        &self.order
    }

    pub fn node(&self, pieces: &Pieces) -> Node {
        let Keys { twist, flip, slice } = Keys::of(pieces);
        let space = &self.space;
        Node {
            twist: space.twists.of(twist),
            edges: space.edges.state(flip as usize, slice as usize),
        }
    }

    pub fn is_finished(&self, pieces: &Pieces) -> bool {
        Keys::of(pieces) == Keys::of(&Pieces::SOLVED)
    }

    /// Moves that a cube needs at least. Widening makes no difference to it.
    pub fn lower_bound(&self, node: &Node) -> usize {
        let key = self.space.key(node, node.twist.symmetry());
        (0..).take_while(|&depth| !self.narrow.admits(depth, || key)).count()
    }
}

impl<'a> Pruned<'a> {
    /// Asks these instead of the perimeter, as far as they reach.
    pub fn guided(self, signposts: Option<&'a Signposts>) -> Pruned<'a> {
        Pruned { signposts, ..self }
    }

    pub fn node(&self, pieces: &Pieces) -> Node {
        self.phase.node(pieces)
    }

    /// The node of a cube, unless it is seen to need more than `depth` moves.
    pub fn root(&self, pieces: &Pieces, depth: usize) -> Option<Node> {
        let node = self.node(pieces);
        let key = || self.phase.space.key(&node, node.twist.symmetry());
        // Signposts tell the search as much in its first step.
        (self.signposts.is_some() || self.near.admits(depth, key)).then_some(node)
    }
}

impl Stage<MOVES> for Pruned<'_> {
    type Node = Node;

    #[inline(always)]
    fn prune(&self, node: &Node, left: usize) -> u64 {
        let mut picks = [self.phase.order.any()];
        self.prune_batch(|_| node, &mut picks, left);
        picks[0]
    }

    #[inline(always)]
    fn prune_batch<'a>(&self, node: impl Fn(usize) -> &'a Node, picks: &mut [u64], left: usize) {
        if let Some(signposts) = self.signposts
            && let Some(filter) = signposts.within(left)
        {
            let mut keys = [0; BATCH];
            for (i, key) in keys[..picks.len()].iter_mut().enumerate() {
                *key = self.phase.space.key(node(i), node(i).twist.symmetry());
                filter.prefetch(*key);
            }
            for (i, moves) in picks.iter_mut().enumerate() {
                *moves &= signposts.moves(filter, keys[i], node(i).twist.symmetry());
            }
        } else if let Some(near) = self.near.within(left) {
            let space = &self.phase.space;
            near.retain::<MOVES, _>(picks, |i| {
                let node = *node(i);
                #[inline(always)]
                move |m| {
                    let next = space.neighbor(&node, m);
                    space.key(&next, next.twist.symmetry())
                }
            });
        }
    }

    #[inline(always)]
    fn turn(&self, node: &Node, m: usize) -> Node {
        self.phase.space.neighbor(node, m)
    }

    #[inline(always)]
    fn is_goal(&self, node: &Node) -> bool {
        node.twist.is_start() && node.edges == EdgeState::default()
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
    const COUNTS: [usize; RADIUS + 1] = [1, 4, 50, 592, 7156, 87_236, 1_043_817, 12_070_278];

    fn check(farthest: usize) {
        let phase = &TABLES.phase1;
        phase.widen();
        let pruned = phase.pruned(false);
        let signposts = phase.signposts(farthest);
        let guided = pruned.guided(Some(&signposts));
        let mut underrated = 0;
        let visit = |cube: &Cube, distance| {
            let pieces = cube.pieces();
            let node = phase.node(&pieces);
            assert_eq!(pruned.is_goal(&node), distance == 0);
            assert!(phase.lower_bound(&node) <= distance);
            assert!((distance..=RADIUS).all(|depth| pruned.root(&pieces, depth).is_some()));
            for (m, &turn) in phase.order.moves.iter().enumerate() {
                let back = phase.order.bits(|other| other == turn.inverse());
                assert_ne!(guided.prune(&pruned.turn(&node, m), distance) & back, 0);
            }
            underrated += usize::from(phase.lower_bound(&node) < distance);
        };
        let counts = spread(
            &[Cube::SOLVED],
            &phase.order.moves,
            farthest,
            turned,
            |cube| Keys::of(&cube.pieces()),
            visit,
        );
        assert_eq!(counts, COUNTS[..=farthest]);
        assert!(underrated < counts.iter().sum::<usize>() / 20, "the filters admit too much");
    }

    #[test]
    fn the_coordinates_have_their_known_sizes() {
        let space = &TABLES.phase1.space;
        assert_eq!(space.twists.key_count(), 2187);
        assert_eq!(space.twists.class_count(), 168);
    }

    #[test]
    fn the_perimeters_admit_near_states() {
        check(4);
    }

    #[test]
    #[ignore = "exhaustive"]
    fn the_perimeters_admit_every_state_in_their_radius() {
        check(RADIUS);
    }
}
