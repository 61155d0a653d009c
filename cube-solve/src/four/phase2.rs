//! Phase 2: put the other centres on their axes, and the two wings of each edge in a high and a
//! low place, with no flipped edge left over.
//!
//! The search sees the centres and the wings' parity. One of its paths in 1,320 also splits the
//! wings, which is too rare to steer by, and quick to test.

use super::places::{
    EDGES, ENDS, PHASE_1_MOVES, PHASE_2_MOVES as MOVES, PHASE_3_MOVES, Places, SIDES, SIZE, WINGS,
    in_phase_2, in_phase_3, is_wide, moves,
};
use crate::{
    bits::set_where,
    moves::same_axis,
    search::{Order, Stage},
    tables::{Class, Classes, Coordinate, Distances, Keyed, Marks, Orbit, is_odd},
};
use cube_core::{Cube, Face, Move, Turn};

/// No centres are this far from the goal.
const TABLE_LIMIT: u8 = 10;

/// Keys of solved centres: those of R and L among the sides, and those of U among the ends.
const SOLVED_SIDES: u64 = 0x00_ff00;
const SOLVED_ENDS: u64 = 0x00_000f;

/// The high places, as bits. They are also a bit for each edge.
const HIGH: u64 = (1 << EDGES) - 1;

#[derive(Clone, Copy, Default)]
pub struct Node {
    /// The side centres of one axis's colours.
    sides: Class,
    /// Which of U and D's centres have one colour, with the wings' parity.
    ends: u16,
}

/// A move's position among those of phase 1.
#[inline]
fn number(m: Move) -> usize {
    let layers = Face::ALL.len() * usize::from(is_wide(m)) + m.face() as usize;
    Turn::ALL.len() * layers + m.turn().quarters() - 1
}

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
        let sides = Classes::plain(&part(own, SIDES), SOLVED_SIDES, SIZE, own);
        let ends = Coordinate::new(&part(own, ENDS), SOLVED_ENDS, own, 1);
        // The goal is whatever phase 3 can finish.
        let later = &moves::<PHASE_3_MOVES>(in_phase_3);
        let goals = Coordinate::new(&part(later, ENDS), SOLVED_ENDS, later, 1);
        let goals = goals.keys().iter().map(|&key| (Class::default(), ends.of(key)));
        Phase2 {
            order: Order::new(*own, |m| !in_phase_3(m)),
            distances: Distances::new(&sides, &ends, 0..MOVES, goals, TABLE_LIMIT),
            wings: Marks::new(&Orbit::of_pieces(
                &places.wings,
                &moves::<PHASE_1_MOVES>(|_| true),
                &[],
            )),
            sides,
            ends,
        }
    }

    /// The node of a cube with `color` and its opposite on U and D.
    pub fn root(&self, places: &Places, cube: &Cube<4>, color: Face, odd_wings: bool) -> Node {
        let sides = places.center_key(cube, |other| same_axis(other, color.sides()[0]));
        let parity = if odd_wings { Marks::PARITY } else { 0 };
        let ends = places.center_key(cube, |other| other == color) | parity;
        Node {
            sides: self.sides.of(either_way(sides, SIDES)),
            ends: self.ends.of(either_way(ends, ENDS)),
        }
    }

    #[inline(always)]
    pub fn lower_bound(&self, &Node { sides, ends }: &Node) -> usize {
        self.distances.get(&self.ends, sides, ends)
    }

    /// Whether `path` splits the wings, given by their homes, as phase 3 needs.
    #[inline]
    pub fn splits(&self, wings: &[u8; WINGS], path: &[Move]) -> bool {
        // Following the high places back is one key's work, where moving the wings is 24's.
        let mut ends_high = HIGH;
        for m in path.iter().rev() {
            ends_high = self.wings.turn(ends_high, number(m.inverse()));
        }
        // The homes of the wings that end high. The remainder spares the shift a check.
        let mut homes = 0;
        for (place, &home) in wings.iter().enumerate() {
            homes |= (ends_high as u32 >> place & 1) << (u32::from(home) % u32::BITS);
        }
        let from_high = homes & HIGH as u32;
        let from_low = homes >> EDGES;
        let one_of_each_edge = from_high | from_low == HIGH as u32;
        let even_flips = from_low.count_ones().is_multiple_of(2);
        one_of_each_edge && even_flips
    }
}

impl Stage<MOVES> for Phase2 {
    type Node = Node;

    #[inline(always)]
    fn prune(&self, node: &Node, left: usize) -> u64 {
        set_where::<MOVES>(|m| self.lower_bound(&self.turn(node, m)) <= left)
    }

    #[inline(always)]
    fn turn(&self, &Node { sides, ends }: &Node, m: usize) -> Node {
        Node { sides: self.sides.turn(sides, m), ends: self.ends.turn(ends, m) }
    }

    #[inline(always)]
    fn is_goal(&self, node: &Node) -> bool {
        self.lower_bound(node) == 0
    }

    fn order(&self) -> &Order<MOVES> {
        &self.order
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        four::TABLES,
        tables::reference::{spread, turned},
    };

    /// Gives the number of states checked.
    fn check(farthest: usize) -> usize {
        let phase = &TABLES.phase2;
        let places = &TABLES.places;
        // A state is a cube, and whether its wings are odd.
        let turn = |(cube, odd): (Cube<4>, bool), m| {
            (turned(cube, m), odd != (is_wide(m) && m.turn() != Turn::Half))
        };
        let key = |(cube, odd): &(Cube<4>, bool)| {
            let sides = places.center_key(cube, |color| same_axis(color, Face::R));
            let ends = places.center_key(cube, |color| color == Face::U);
            (either_way(sides, SIDES), either_way(ends, ENDS), *odd)
        };
        let mut goals = Vec::new();
        spread(
            &[(Cube::SOLVED, false)],
            &moves::<PHASE_3_MOVES>(in_phase_3),
            usize::MAX,
            turn,
            key,
            |&goal, _| goals.push(goal),
        );
        let visit = |(cube, odd): &(Cube<4>, bool), distance| {
            assert_eq!(phase.lower_bound(&phase.root(places, cube, Face::U, *odd)), distance);
        };
        spread(&goals, &phase.order.moves, farthest, turn, key, visit).iter().sum()
    }

    #[test]
    fn the_coordinates_have_their_known_sizes() {
        // Half the ways to choose 8 of 16; and half the ways to choose 4 of 8, with two parities.
        assert_eq!(TABLES.phase2.sides.class_count(), 6435);
        assert_eq!(TABLES.phase2.ends.keys().len(), 70);
    }

    #[test]
    fn the_tables_are_right_for_near_states() {
        check(3);
    }

    #[test]
    #[ignore = "exhaustive"]
    fn the_tables_are_right_for_all_states() {
        assert_eq!(check(usize::MAX), 6435 * 70);
    }
}
