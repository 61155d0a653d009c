//! Phase 1: orient every piece, and bring the four edges of the E slice into it.
//!
//! Turns of U and D and half turns of the sides keep all that, and are enough to solve any cube
//! that has it. The states near the goal are listed in a perimeter.

use super::{
    orientations::{Node, Orientations},
    prices::leaves_phase_2,
    signposts::Signposts,
};
use crate::moves::MoveList;
use cube_core::{Pieces, Symmetry};
use cube_search::{
    moves::Moves,
    search::Stage,
    tables::{Perimeter, Space},
    watch::{Stop, Watch},
};

/// The fixed perimeter has this many classes of states or more: in face turns, the 75,000 within six
/// moves. That is enough for one cube.
const NARROW_STATES: usize = 25_000;

pub struct Phase1 {
    pub list: MoveList,
    pub space: Orientations,
    pub narrow: Perimeter,
}

/// The phase as a search sees it, with the tables that there are.
#[derive(Clone, Copy)]
pub struct Pruned<'a> {
    phase: &'a Phase1,
    near: &'a Perimeter,
    signposts: Option<&'a Signposts>,
}

impl Phase1 {
    pub fn new(list: MoveList, symmetries: &[Symmetry]) -> Phase1 {
        let space = Orientations::new(&list, symmetries);
        Phase1 {
            narrow: Perimeter::holding(&space, Node::default(), &list.numbered, NARROW_STATES),
            // A path that ends in a move of phase 2 had reached the goal already.
            list: list.ending_in(leaves_phase_2),
            space,
        }
    }

    pub fn bytes(&self) -> usize {
        self.narrow.bytes()
    }

    pub fn perimeter(&self, radius: usize, watch: &mut Watch) -> Result<Perimeter, Stop> {
        Perimeter::new(&self.space, &[Node::default()], &self.list.numbered, radius, watch)
    }

    pub fn signposts(
        &self,
        radius: usize,
        is_whole: bool,
        watch: &mut Watch,
    ) -> Result<Signposts, Stop> {
        Signposts::new(&self.space, &self.list.numbered, radius, is_whole, watch)
    }

    /// With any perimeter and any whole signposts, it finds the same paths in the same order.
    #[inline]
    pub fn pruned<'a>(
        &'a self,
        wider: Option<&'a Perimeter>,
        signposts: Option<&'a Signposts>,
    ) -> Pruned<'a> {
        Pruned { phase: self, near: wider.unwrap_or(&self.narrow), signposts }
    }

    /// What a cube needs at least, by the fixed table.
    pub fn lower_bound(&self, pieces: &Pieces) -> usize {
        let key = self.space.key(&self.space.node(pieces));
        (0..).take_while(|&depth| !self.narrow.admits(depth, || key)).count()
    }
}

impl Pruned<'_> {
    #[inline]
    pub fn node(&self, pieces: &Pieces) -> Node {
        self.phase.space.node(pieces)
    }

    /// The greatest distance at which a state's moves are pruned.
    pub fn reach(&self) -> usize {
        self.signposts.map_or(0, Signposts::radius).max(self.near.radius()) + 1
    }
}

impl Stage for Pruned<'_> {
    type Node = Node;

    #[inline(always)]
    fn moves(&self) -> &Moves {
        &self.phase.list.numbered
    }

    #[inline(always)]
    fn prune_batch<'a>(&self, node: impl Fn(usize) -> &'a Node, picks: &mut [u64], left: usize) {
        let space = &self.phase.space;
        match self.signposts {
            Some(signposts) if left <= signposts.radius() => {
                signposts.retain(space, node, picks, left)
            }
            _ => self.near.retain(space, self.moves(), node, picks, left),
        }
    }

    #[inline(always)]
    fn turn(&self, node: &Node, m: usize) -> Node {
        self.phase.space.neighbor(node, m)
    }

    #[inline(always)]
    fn is_goal(&self, node: &Node) -> bool {
        node.is_goal()
    }
}

#[cfg(test)]
mod tests {
    use crate::{
        reference::{singles, spread, turned},
        three::tests::face_turns,
    };
    use cube_core::{Cube, Edge};
    use cube_search::{search::Stage, watch::Watch};

    /// The published counts of states at each distance.
    const COUNTS: [usize; 8] = [1, 4, 50, 592, 7156, 87_236, 1_043_817, 12_070_278];

    fn check(farthest: usize) {
        let phase = &face_turns().first;
        let watch = &mut Watch::unlimited();
        let wide = phase.perimeter(farthest, watch).unwrap();
        let signposts = phase.signposts(farthest, true, watch).unwrap();
        let stages = [phase.pruned(Some(&wide), None), phase.pruned(None, Some(&signposts))];
        let mut underrated = 0;
        let visit = |cube: &Cube, distance| {
            let pieces = cube.pieces();
            let node = phase.space.node(&pieces);
            assert_eq!(node.is_goal(), distance == 0);
            assert!(phase.lower_bound(&pieces) <= distance);
            for (stage, m) in stages.iter().flat_map(|stage| (0..18).map(move |m| (stage, m))) {
                let after = stage.turn(&node, m);
                let mut back = [1 << stage.moves().list()[m].inverse];
                stage.prune_batch(|_| &after, &mut back, distance);
                assert_ne!(back, [0]);
            }
            underrated += usize::from(phase.lower_bound(&pieces) < distance.min(7));
        };
        let key = |cube: &Cube| {
            let pieces = cube.pieces();
            let edges = pieces.edges.map(|(edge, flipped)| (edge >= Edge::FR, flipped));
            (pieces.corners.map(|(_, twist)| twist), edges)
        };
        let counts = spread(&[Cube::SOLVED], &singles(&phase.list), farthest, turned, key, visit);
        assert_eq!(counts, COUNTS[..=farthest]);
        assert!(underrated < counts.iter().sum::<usize>() / 20, "the filters admit too much");
    }

    #[test]
    fn the_perimeters_admit_near_states() {
        check(4);
    }

    #[test]
    #[ignore = "exhaustive"]
    fn the_perimeters_admit_every_state_in_their_radius() {
        check(7);
    }
}
