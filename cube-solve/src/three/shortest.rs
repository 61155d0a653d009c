//! Shortest solutions of a cube near to solved, in a single phase.
//!
//! Phase 1's bound rules most cubes out at once. It says nothing of one that has finished that
//! phase, such as any PLL, so the whole cubes near to solved are listed too.

use super::{orientations, phase1::Pruned, prices::Prices};
use crate::moves::MoveList;
use cube_core::{Cube, Face, Pieces};
use cube_search::{
    moves::Moves,
    search::Stage,
    tables::{GOLDEN, Perimeter, Space},
    watch::Watch,
};
use std::sync::OnceLock;

/// 46,741 cubes are this near, and 621,649 within a move more.
const RADIUS: usize = 4;

pub struct Shortest<'a> {
    pub phase1: Pruned<'a>,
    pub whole: &'a Whole,
    /// Whether to list the whole cubes a move farther out, which pays only over many searches.
    pub is_wide: bool,
}

/// The whole cube under the 18 moves.
pub struct Whole {
    pub list: MoveList,
    near: OnceLock<Perimeter>,
    wide: OnceLock<Perimeter>,
}

#[derive(Clone, Copy, Default)]
pub struct Node {
    orientation: orientations::Node,
    /// With its centres at home.
    cube: Cube,
}

impl Space for Whole {
    type State = Cube;

    #[inline(always)]
    fn neighbor(&self, cube: &Cube, m: usize) -> Cube {
        let mut cube = *cube;
        cube *= self.list.strokes[m][0];
        cube
    }

    /// A hash that is the same on every platform, since the count of nodes depends on it.
    #[inline(always)]
    fn key(&self, cube: &Cube) -> u64 {
        let word = |faces: &[Face; 8]| u64::from_le_bytes(faces.map(|face| face as u8));
        // The 54 stickers are six words, and a last that overlaps the sixth.
        let (words, _) = cube.stickers().as_chunks();
        let mut hash = 0u64;
        for faces in words.iter().chain(cube.stickers().last_chunk()) {
            hash = (hash.rotate_left(29) ^ word(faces)).wrapping_mul(GOLDEN);
        }
        hash
    }
}

impl Whole {
    pub fn new() -> Whole {
        Whole { list: Prices::HTM.all_strokes(), near: OnceLock::new(), wide: OnceLock::new() }
    }

    /// Whether `left` moves may solve a cube. Most searches never come near enough to need the
    /// perimeter, so it is made on first use.
    #[inline(always)]
    fn admits(&self, cube: &Cube, left: usize, is_wide: bool) -> bool {
        let (near, radius) = if is_wide { (&self.wide, RADIUS + 1) } else { (&self.near, RADIUS) };
        let make = || {
            let watch = &mut Watch::unlimited();
            Perimeter::new(self, &[Cube::SOLVED], &self.list.numbered, radius, watch)
                .expect("nothing stops it")
        };
        left > radius || near.get_or_init(make).admits(left, || self.key(cube))
    }
}

impl Shortest<'_> {
    pub fn root(&self, pieces: &Pieces) -> Node {
        Node {
            orientation: self.phase1.node(pieces),
            cube: pieces.cube().expect("a solvable cube"),
        }
    }
}

impl Stage for Shortest<'_> {
    type Node = Node;

    #[inline(always)]
    fn prune_batch<'a>(&self, node: impl Fn(usize) -> &'a Node, picks: &mut [u64], left: usize) {
        self.phase1.prune_batch(|i| &node(i).orientation, picks, left);
    }

    #[inline(always)]
    fn turn(&self, node: &Node, m: usize) -> Node {
        Node {
            orientation: self.phase1.turn(&node.orientation, m),
            cube: self.whole.neighbor(&node.cube, m),
        }
    }

    #[inline(always)]
    fn admits(&self, node: &Node, left: usize) -> bool {
        self.whole.admits(&node.cube, left, self.is_wide)
    }

    fn is_goal(&self, node: &Node) -> bool {
        node.cube == Cube::SOLVED
    }

    fn moves(&self) -> &Moves {
        &self.whole.list.numbered
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reference::{singles, spread, turned};

    #[test]
    fn the_perimeter_admits_every_cube_in_its_radius() {
        let whole = Whole::new();
        let visit = |cube: &Cube, distance| {
            for is_wide in [false, true] {
                assert!((distance..=RADIUS + 1).all(|left| whole.admits(cube, left, is_wide)));
            }
        };
        let counts =
            spread(&[Cube::SOLVED], &singles(&whole.list), RADIUS, turned, |&cube| cube, visit);
        assert_eq!(counts, [1, 18, 243, 3240, 43_239]);
    }
}
