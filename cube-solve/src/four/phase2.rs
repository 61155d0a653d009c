//! Phase 2: put the other centres on their axes, and the two wings of each edge in a high and a
//! low place, with no flipped edge left over.
//!
//! The search sees the centres and the wings' parity. One of its paths in 1,320 also splits the
//! wings, which is too rare to steer by, and quick to test.

use super::places::{Places, SIZE, in_phase_2, in_phase_3, is_wide, moves};
use crate::{
    search::{Order, Stage, moves_where, same_axis},
    tables::{Class, Classes, Coordinate, Distances, Keyed, Marks, Orbit, is_odd},
};
use cube_core::{Cube, Face, Move};

pub const MOVES: usize = 23;

/// The side centres of one axis's colours; and which of U and D's centres have one colour, with
/// the wings' parity.
pub type Node = (Class, u16);

const ENDS: u64 = 0x00_00ff;
const SIDES: u64 = 0xff_ff00;

pub struct Phase2 {
    order: Order<MOVES>,
    sides: Classes<MOVES>,
    ends: Coordinate<MOVES>,
    distances: Distances,
    /// What each of the 27 moves does to the wings.
    wings: Marks,
}

/// Which colour is marked makes no difference, so of a key and its complement the lesser serves.
fn either_way(key: u64, places: u64) -> u64 {
    key.min(key ^ places)
}

impl Phase2 {
    pub fn new(places: &Places) -> Phase2 {
        let own = &moves::<MOVES>(in_phase_2);
        let part = |moves: &[Move], mask: u64| {
            let wings = Orbit::of_pieces(&places.wings, moves, &[]);
            let marks = Marks::new(&Orbit::of_stickers(&places.centers, moves, &[]));
            let marks = marks.with_parity(|m| mask == ENDS && is_odd(&wings.moves[m]));
            move |key, m| either_way(marks.turn(key, m), mask)
        };
        let sides = Classes::plain(&part(own, SIDES), 0x00_ff00, SIZE, own);
        let ends = Coordinate::new(&part(own, ENDS), 0x0f, own, 1);
        // The goal is whatever phase 3 can finish.
        let later = &moves::<17>(in_phase_3);
        let goals = Coordinate::new(&part(later, ENDS), 0x0f, later, 1);
        let goals = goals.keys().iter().map(|&key| (Class::default(), ends.of(key)));
        Phase2 {
            order: Order::new(*own, |m| !in_phase_3(m)),
            distances: Distances::new(&sides, &ends, 0..MOVES, goals, 10),
            wings: Marks::new(&Orbit::of_pieces(&places.wings, &moves::<27>(|_| true), &[])),
            sides,
            ends,
        }
    }

    /// The node of a cube with `color` and its opposite on U and D.
    pub fn root(&self, places: &Places, cube: &Cube<4>, color: Face, odd_wings: bool) -> Node {
        let sides = places.center_key(cube, |other| same_axis(other, color.sides()[0]));
        let ends = places.center_key(cube, |other| other == color)
            | if odd_wings { Marks::PARITY } else { 0 };
        (self.sides.of(either_way(sides, SIDES)), self.ends.of(either_way(ends, ENDS)))
    }

    #[inline(always)]
    pub fn bound(&self, &(sides, ends): &Node) -> usize {
        self.distances.get(&self.ends, sides, ends)
    }

    /// Whether `path` splits the wings, given by their homes, as phase 3 needs.
    #[inline]
    pub fn splits(&self, wings: &[u8; 24], path: &[Move]) -> bool {
        // Following the high places back is one key's work, where moving the wings is 24's.
        let number = |m: Move| {
            18 * usize::from(is_wide(m)) + 3 * m.face() as usize + m.turn().quarters() - 1
        };
        let ends_high =
            path.iter().rev().fold(0xfff, |key, m| self.wings.turn(key, number(m.inverse())));
        let homes = (0..24).fold(0u32, |homes, place| {
            homes | (ends_high as u32 >> place & 1) << (wings[place] & 31)
        });
        (homes | homes >> 12) & 0xfff == 0xfff && (homes >> 12).count_ones() % 2 == 0
    }
}

impl Stage<MOVES> for Phase2 {
    type Node = Node;

    #[inline(always)]
    fn glance(&self, node: &Node, left: usize) -> u64 {
        moves_where::<MOVES>(|m| self.bound(&self.turn(node, m)) <= left)
    }

    #[inline(always)]
    fn turn(&self, &(sides, ends): &Node, m: usize) -> Node {
        (self.sides.turn(sides, m), self.ends.turn(ends, m))
    }

    #[inline(always)]
    fn is_goal(&self, node: &Node) -> bool {
        self.bound(node) == 0
    }

    fn order(&self) -> &Order<MOVES> {
        &self.order
    }
}
