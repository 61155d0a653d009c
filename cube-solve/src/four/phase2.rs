//! Phase 2: put the other centres on their axes, and the two wings of each edge in a high and a
//! low place, with no flipped edge left over.
//!
//! The search sees the centres and the wings' parity. One of its paths in 1,320 also splits the
//! wings, which is too rare to steer by, and quick to test.

use super::places::{
    EDGES, ENDS, PHASE_2_MOVES as MOVES, PHASE_3_MOVES, Places, SIDES, Sides, WINGS, in_phase_2,
    in_phase_3, moves,
};
use crate::{
    moves::{MoveList, same_axis},
    parts::{Marks, Orbit, is_odd},
};
use cube_core::{Cube, Face};
use cube_search::{
    bits::set_where,
    moves::Moves,
    search::Stage,
    tables::{Class, Coordinate, Distances, Keyed},
};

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

pub struct Phase2 {
    pub list: MoveList,
    sides: Sides,
    ends: Coordinate,
    distances: Distances,
    /// What each move does to the wings.
    wings: Marks,
}

/// Which colour is marked makes no difference, so of a key and its complement the lesser serves.
fn either_way(key: u64, places: u64) -> u64 {
    key.min(key ^ places)
}

impl Phase2 {
    pub fn new(places: &Places) -> Phase2 {
        let list = moves(MOVES, in_phase_2).ending_in(|m| !in_phase_3(m));
        let wings = |list: &MoveList| Orbit::of_pieces(&places.wings, &list.strokes, &[]);
        let part = |list: &MoveList, mask: u64| {
            let wings = wings(list);
            let marks = Marks::new(&Orbit::of_stickers(&places.centers, &list.strokes, &[]));
            let marks = marks.with_parity(|m| mask == ENDS && is_odd(&wings.moves[m]));
            move |key, m| either_way(marks.turn(key, m), mask)
        };
        let sides = Sides::new(&part(&list, SIDES), SOLVED_SIDES, &list);
        let ends = Coordinate::new(&part(&list, ENDS), SOLVED_ENDS, &list.numbered, 1);
        // The goal is whatever phase 3 can finish.
        let later = &moves(PHASE_3_MOVES, in_phase_3);
        let goals = Coordinate::new(&part(later, ENDS), SOLVED_ENDS, &later.numbered, 1);
        let goals: Vec<_> =
            goals.keys().iter().map(|&key| (Class::default(), ends.of(key))).collect();
        Phase2 {
            distances: Distances::new(&sides.0, &ends, &list.numbered, &goals, TABLE_LIMIT),
            wings: Marks::new(&wings(&list)),
            list,
            sides,
            ends,
        }
    }

    pub fn bytes(&self) -> usize {
        self.sides.0.bytes() + self.distances.bytes()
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
    pub fn splits(&self, wings: &[u8; WINGS], path: &[u8]) -> bool {
        // Following the high places back is one key's work, where moving the wings is 24's.
        let mut ends_high = HIGH;
        for &m in path.iter().rev() {
            ends_high =
                self.wings.turn(ends_high, self.list.numbered.list()[usize::from(m)].inverse);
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

impl Stage for Phase2 {
    type Node = Node;

    #[inline(always)]
    fn prune(&self, node: &Node, left: usize) -> u64 {
        set_where::<MOVES>(|m| self.lower_bound(&self.turn(node, m)) <= left)
    }

    #[inline(always)]
    fn turn(&self, &Node { sides, ends }: &Node, m: usize) -> Node {
        Node { sides: self.sides.0.turn(sides, m), ends: self.ends.turn(ends, m) }
    }

    #[inline(always)]
    fn is_goal(&self, node: &Node) -> bool {
        self.lower_bound(node) == 0
    }

    fn moves(&self) -> &Moves {
        &self.list.numbered
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        four::Reduction,
        reference::{access, singles, spread, turned},
    };

    /// Gives the number of states checked.
    fn check(farthest: usize) -> usize {
        let tables = Reduction::get(&access());
        let phase = &tables.phase2;
        let places = &tables.places;
        // A state is a cube, and whether its wings are odd.
        let turn = |(cube, odd): (Cube<4>, bool), m| {
            (turned(cube, m), odd != crate::four::places::is_wide_quarter(m))
        };
        let key = |(cube, odd): &(Cube<4>, bool)| {
            let sides = places.center_key(cube, |color| same_axis(color, Face::R));
            let ends = places.center_key(cube, |color| color == Face::U);
            (either_way(sides, SIDES), either_way(ends, ENDS), *odd)
        };
        let mut goals = Vec::new();
        spread(
            &[(Cube::SOLVED, false)],
            &singles(&moves(PHASE_3_MOVES, in_phase_3)),
            usize::MAX,
            turn,
            key,
            |&goal, _| goals.push(goal),
        );
        let visit = |(cube, odd): &(Cube<4>, bool), distance| {
            assert_eq!(phase.lower_bound(&phase.root(places, cube, Face::U, *odd)), distance);
        };
        spread(&goals, &singles(&phase.list), farthest, turn, key, visit).iter().sum()
    }

    #[test]
    fn the_coordinates_have_their_known_sizes() {
        let tables = Reduction::get(&access());
        // Half the ways to choose 8 of 16; and half the ways to choose 4 of 8, with two parities.
        assert_eq!(tables.phase2.sides.0.count(), 6435);
        assert_eq!(tables.phase2.ends.keys().len(), 70);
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
