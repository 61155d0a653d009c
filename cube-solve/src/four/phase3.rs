//! Phase 3: solve the centres and pair the wings, leaving a 3x3 with no two pieces swapped.
//!
//! Its moves keep each centre on its axis and each high wing high, so all that matters of the wings
//! is which high one goes with which low one. A table holds the centres' distances, with the parity
//! that would swap two pieces, and a perimeter the pairings near to the goal.

use super::{
    pairing::Pairings,
    places::{
        EDGES, ENDS, PHASE_3_MOVES as MOVES, Places, SIDES, Sides, in_phase_3, is_wide, moves,
    },
};
use crate::{
    moves::MoveList,
    parts::{Marks, Orbit, is_odd},
};
use cube_core::{Cube, Face};
use cube_search::{
    bits::set_where,
    moves::Moves,
    search::Stage,
    tables::{Class, Coordinate, Distances, Keyed, Perimeter, Space},
    watch::Watch,
};

/// What the table of centres records for any that are this far or farther.
const TABLE_LIMIT: u8 = 14;

/// Under three million of the 31 million classes of pairings are this near.
const RADIUS: usize = 9;

/// The centres of U, R and F, when solved in each of the four ways that half turns can hold them.
const SOLVED: [u64; 4] = [0x0f_0f0f, 0xf0_f00f, 0xf0_0ff0, 0x0f_f0f0];

pub struct Phase3 {
    pub list: MoveList,
    sides: Sides,
    /// The centres of U and D, and whether corners and edges differ in parity.
    ends: Coordinate,
    centers: Distances,
    pairings: Pairings,
    near: Perimeter,
}

#[derive(Clone, Copy, Default)]
pub struct Node {
    pairing: u64,
    sides: Class,
    ends: u16,
}

impl Phase3 {
    pub fn new(places: &Places) -> Phase3 {
        let list = moves(MOVES, in_phase_3).ending_in(is_wide);
        let (own, numbered) = (&list.strokes, &list.numbered);
        let centers = Orbit::of_stickers(&places.centers, own, &[]);
        let corners = Orbit::of_pieces(&Places::corners(), own, &[]);
        let edges = Orbit::of_pieces(&places.wings[..EDGES], own, &[]);
        let side_marks = Marks::new(&centers);
        let end_marks = Marks::new(&centers)
            .with_parity(|m| is_odd(&corners.moves[m]) != is_odd(&edges.moves[m]));
        let sides = Sides::new(&|key, m| side_marks.turn(key, m), SOLVED[0] & SIDES, &list);
        let ends = Coordinate::new(&end_marks, SOLVED[0] & ENDS, numbered, 1);
        let goals = SOLVED.map(|key| (sides.of(key & SIDES), ends.of(key & ENDS)));
        let pairings = Pairings::new(places, own);
        let near = Perimeter::new(
            &pairings,
            &[Pairings::PAIRED],
            numbered,
            RADIUS,
            &mut Watch::unlimited(),
        );
        Phase3 {
            centers: Distances::new(&sides.0, &ends, numbered, &goals, TABLE_LIMIT),
            near: near.expect("nothing stops it"),
            list,
            sides,
            ends,
            pairings,
        }
    }

    pub fn bytes(&self) -> usize {
        self.sides.0.bytes() + self.centers.bytes() + self.near.bytes()
    }

    /// The node of a cube that has reached this phase, with each colour on its own axis.
    pub fn root(&self, places: &Places, cube: &Cube<4>) -> Node {
        let wings = places.wing_homes(cube);
        let corners = Places::corners();
        let corner_home =
            |place| corners.iter().position(|&home| home == cube.view().home(place).piece());
        let corners = corners.map(|place| corner_home(place).unwrap_or_default() as u8);
        let edges = wings.map(|wing| wing % EDGES as u8);
        let parity = if is_odd(&corners) != is_odd(&edges[..EDGES]) { Marks::PARITY } else { 0 };
        let centers = places.center_key(cube, |color| color < Face::D);
        Node {
            pairing: Pairings::of(&wings),
            sides: self.sides.of(centers & SIDES),
            ends: self.ends.of(centers & ENDS | parity),
        }
    }

    /// Whether `depth` moves may reach the goal, by both tables.
    pub fn may_finish(&self, node: &Node, depth: usize) -> bool {
        self.centers.get(&self.ends, node.sides, node.ends) <= depth && self.admits(node, depth)
    }
}

impl Stage for Phase3 {
    type Node = Node;

    #[inline(always)]
    fn prune(&self, node: &Node, left: usize) -> u64 {
        set_where::<MOVES>(|m| {
            self.centers.get(
                &self.ends,
                self.sides.0.turn(node.sides, m),
                self.ends.turn(node.ends, m),
            ) <= left
        })
    }

    #[inline(always)]
    fn turn(&self, node: &Node, m: usize) -> Node {
        Node {
            pairing: self.pairings.neighbor(&node.pairing, m),
            sides: self.sides.0.turn(node.sides, m),
            ends: self.ends.turn(node.ends, m),
        }
    }

    #[inline(always)]
    fn admits(&self, node: &Node, left: usize) -> bool {
        self.near.admits(left, || self.pairings.key(&node.pairing))
    }

    fn is_goal(&self, node: &Node) -> bool {
        node.pairing == Pairings::PAIRED && self.may_finish(node, 0)
    }

    fn moves(&self) -> &Moves {
        &self.list.numbered
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::four::places::WINGS;
    use crate::{
        four::Reduction,
        reference::{access, singles, spread, turned},
    };
    use cube_core::Rotation;

    /// Gives the number of states checked.
    fn check_centers(farthest: usize) -> usize {
        let tables = Reduction::get(&access());
        let phase = &tables.phase3;
        let places = &tables.places;
        let key = |cube: &Cube<4>| {
            let node = phase.root(places, cube);
            (node.sides.number(), node.ends)
        };
        let visit = |cube: &Cube<4>, distance: usize| {
            let node = phase.root(places, cube);
            assert_eq!(
                phase.centers.get(&phase.ends, node.sides, node.ends),
                distance.min(TABLE_LIMIT.into())
            );
        };
        let keeps_axes = |rotation: &Rotation| {
            Face::ALL.iter().all(|&face| crate::moves::same_axis(rotation.face(face), face))
        };
        let goals: Vec<_> = Rotation::ALL
            .into_iter()
            .filter(keeps_axes)
            .map(|rotation| Cube::SOLVED * rotation)
            .collect();
        spread(&goals, &singles(&phase.list), farthest, turned, key, visit).iter().sum()
    }

    /// Moves the wings one by one, where the solver moves a pairing's key.
    fn check_pairings(farthest: usize) {
        let tables = Reduction::get(&access());
        let phase = &tables.phase3;
        let orbit = Orbit::of_pieces(&tables.places.wings, &phase.list.strokes, &[]);
        let turn = |wings: [u8; WINGS], to: &Vec<u8>| {
            let mut turned = wings;
            for (&to, wing) in to.iter().zip(wings) {
                turned[usize::from(to)] = wing;
            }
            turned
        };
        let visit = |wings: &[u8; WINGS], distance| {
            let node = Node { pairing: Pairings::of(wings), ..Node::default() };
            assert!((distance..=RADIUS).all(|left| phase.admits(&node, left)));
        };
        let solved = tables.places.wing_homes(&Cube::SOLVED);
        let moves: Vec<_> = orbit.moves.iter().collect();
        let counts = spread(&[solved], &moves, farthest, turn, Pairings::of, visit);
        assert_eq!(counts.len(), farthest + 1);
    }

    #[test]
    fn the_tables_are_right_for_near_states() {
        check_centers(3);
        check_pairings(6);
    }

    #[test]
    #[ignore = "exhaustive"]
    fn the_tables_are_right_for_all_states() {
        assert_eq!(check_centers(usize::MAX), 70 * 70 * 24);
        check_pairings(RADIUS);
    }
}
