//! Phase 3: solve the centres and pair the wings, leaving a 3x3 with no two pieces swapped.
//!
//! Its moves keep each centre on its axis and each high wing high, so all that matters of the wings
//! is which high one goes with which low one. A table holds the centres' distances, with the parity
//! that would swap two pieces, and a perimeter the pairings near to the goal.

use super::{
    pairing::Pairings,
    places::{
        EDGES, ENDS, PHASE_3_MOVES as MOVES, Places, SIDES, SIZE, in_phase_3, is_wide, moves,
    },
};
use crate::{
    bits::set_where,
    search::{Order, Stage},
    tables::{
        Class, Classes, Coordinate, Distances, Keyed, Marks, Orbit, Perimeter, Space, is_odd,
    },
};
use cube_core::{Cube, Face};

/// What the table of centres records for any that are this far or farther.
const TABLE_LIMIT: u8 = 14;

/// Under three million of the 31 million classes of pairings are this near.
const RADIUS: usize = 9;

/// The centres of U, R and F, when solved in each of the four ways that half turns can hold them.
const SOLVED: [u64; 4] = [0x0f_0f0f, 0xf0_f00f, 0xf0_0ff0, 0x0f_f0f0];

pub struct Phase3 {
    order: Order<MOVES>,
    sides: Classes<MOVES>,
    /// The centres of U and D, and whether corners and edges differ in parity.
    ends: Coordinate<MOVES>,
    centers: Distances,
    pairings: Pairings<MOVES>,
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
        let own = &moves::<MOVES>(in_phase_3);
        let centers = Orbit::of_stickers(&places.centers, own, &[]);
        let corners = Orbit::of_pieces(&Places::corners(), own, &[]);
        let edges = Orbit::of_pieces(&places.wings[..EDGES], own, &[]);
        let side_marks = Marks::new(&centers);
        let end_marks = Marks::new(&centers)
            .with_parity(|m| is_odd(&corners.moves[m]) != is_odd(&edges.moves[m]));
        let sides = Classes::plain(&|key, m| side_marks.turn(key, m), SOLVED[0] & SIDES, SIZE, own);
        let ends = Coordinate::new(&end_marks, SOLVED[0] & ENDS, own, 1);
        let goals = SOLVED.map(|key| (sides.of(key & SIDES), ends.of(key & ENDS)));
        let pairings = Pairings::new(places, own);
        Phase3 {
            order: Order::new(*own, is_wide),
            centers: Distances::new(&sides, &ends, 0..MOVES, goals, TABLE_LIMIT),
            near: Perimeter::new(&pairings, Pairings::<MOVES>::PAIRED, own, RADIUS),
            sides,
            ends,
            pairings,
        }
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
            pairing: Pairings::<MOVES>::of(&wings),
            sides: self.sides.of(centers & SIDES),
            ends: self.ends.of(centers & ENDS | parity),
        }
    }

    /// Whether `depth` moves may reach the goal, by both tables.
    pub fn may_finish(&self, node: &Node, depth: usize) -> bool {
        self.centers.get(&self.ends, node.sides, node.ends) <= depth && self.admits(node, depth)
    }
}

impl Stage<MOVES> for Phase3 {
    type Node = Node;

    #[inline(always)]
    fn prune(&self, node: &Node, left: usize) -> u64 {
        set_where::<MOVES>(|m| {
            self.centers.get(
                &self.ends,
                self.sides.turn(node.sides, m),
                self.ends.turn(node.ends, m),
            ) <= left
        })
    }

    #[inline(always)]
    fn turn(&self, node: &Node, m: usize) -> Node {
        Node {
            pairing: self.pairings.neighbor(&node.pairing, m),
            sides: self.sides.turn(node.sides, m),
            ends: self.ends.turn(node.ends, m),
        }
    }

    #[inline(always)]
    fn admits(&self, node: &Node, left: usize) -> bool {
        self.near.admits(left, || self.pairings.key(node.pairing))
    }

    fn is_goal(&self, node: &Node) -> bool {
        node.pairing == Pairings::<MOVES>::PAIRED && self.may_finish(node, 0)
    }

    fn order(&self) -> &Order<MOVES> {
        &self.order
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::four::places::WINGS;
    use crate::{
        four::TABLES,
        tables::reference::{spread, turned},
    };
    use cube_core::Rotation;

    /// Gives the number of states checked.
    fn check_centers(farthest: usize) -> usize {
        let phase = &TABLES.phase3;
        let places = &TABLES.places;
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
        spread(&goals, &phase.order.moves, farthest, turned, key, visit).iter().sum()
    }

    /// Moves the wings one by one, where the solver moves a pairing's key.
    fn check_pairings(farthest: usize) {
        let phase = &TABLES.phase3;
        let orbit = Orbit::of_pieces(&TABLES.places.wings, &phase.order.moves, &[]);
        let turn = |wings: [u8; WINGS], to: &Vec<u8>| {
            let mut turned = wings;
            for (&to, wing) in to.iter().zip(wings) {
                turned[usize::from(to)] = wing;
            }
            turned
        };
        let visit = |wings: &[u8; WINGS], distance| {
            let node = Node { pairing: Pairings::<MOVES>::of(wings), ..Node::default() };
            assert!((distance..=RADIUS).all(|left| phase.admits(&node, left)));
        };
        let solved = TABLES.places.wing_homes(&Cube::SOLVED);
        let moves: Vec<_> = orbit.moves.iter().collect();
        let counts = spread(&[solved], &moves, farthest, turn, Pairings::<MOVES>::of, visit);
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
