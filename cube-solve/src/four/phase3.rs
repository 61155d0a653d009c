//! Phase 3: solve the centres and pair the wings, leaving a 3x3 with no two pieces swapped.

use super::{
    pairing::Pairings,
    places::{Places, SIZE, in_phase_3, is_wide, moves},
};
use crate::{
    search::{Order, Stage, moves_where},
    tables::{
        Class, Classes, Coordinate, Distances, Keyed, Marks, Orbit, Perimeter, Space, is_odd,
    },
};
use cube_core::{Cube, Face};

pub const MOVES: usize = 17;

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
        let (corners, edges) = (
            Orbit::of_pieces(&Places::corners(), own, &[]),
            Orbit::of_pieces(&places.wings[..12], own, &[]),
        );
        let (side_marks, end_marks) = (Marks::new(&centers), Marks::new(&centers));
        let end_marks =
            end_marks.with_parity(|m| is_odd(&corners.moves[m]) != is_odd(&edges.moves[m]));
        let sides = Classes::plain(&|key, m| side_marks.turn(key, m), SOLVED[0] & !0xff, SIZE, own);
        let ends = Coordinate::new(&end_marks, SOLVED[0] & 0xff, own, 1);
        let goals = SOLVED.map(|key| (sides.of(key & !0xff), ends.of(key & 0xff)));
        let pairings = Pairings::new(places, own);
        Phase3 {
            order: Order::new(*own, is_wide),
            centers: Distances::new(&sides, &ends, 0..MOVES, goals, 14),
            near: Perimeter::new(&pairings, Pairings::<MOVES>::PAIRED, own, RADIUS),
            sides,
            ends,
            pairings,
        }
    }

    /// The node of a cube that has reached this phase, with each colour on its own axis.
    pub fn root(&self, places: &Places, cube: &Cube<4>) -> Node {
        let (wings, corners) = (places.wing_homes(cube), Places::corners());
        let corner_home =
            |place| corners.iter().position(|&home| home == cube.view().home(place).piece());
        let corners = corners.map(|place| corner_home(place).unwrap_or_default() as u8);
        let parity = if is_odd(&corners) != is_odd(&wings.map(|wing| wing % 12)[..12]) {
            Marks::PARITY
        } else {
            0
        };
        let centers = places.center_key(cube, |color| color < Face::D);
        Node {
            pairing: Pairings::<MOVES>::of(&wings),
            sides: self.sides.of(centers & !0xff),
            ends: self.ends.of(centers & 0xff | parity),
        }
    }

    pub fn admits(&self, node: &Node, depth: usize) -> bool {
        self.centers.get(&self.ends, node.sides, node.ends) <= depth && self.study(node, depth)
    }
}

impl Stage<MOVES> for Phase3 {
    type Node = Node;

    #[inline(always)]
    fn glance(&self, node: &Node, left: usize) -> u64 {
        moves_where::<MOVES>(|m| {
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
    fn study(&self, node: &Node, left: usize) -> bool {
        self.near.admits(left, || self.pairings.key(node.pairing))
    }

    fn is_goal(&self, node: &Node) -> bool {
        node.pairing == Pairings::<MOVES>::PAIRED && self.admits(node, 0)
    }

    fn order(&self) -> &Order<MOVES> {
        &self.order
    }
}
