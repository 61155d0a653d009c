//! Phase 1: bring the eight centres of two opposite colours onto one axis.
//!
//! Any axis will do, so all 48 symmetries apply. The 735,471 ways to place the eight then fall
//! into so few classes that a table holds every distance, and the search never strays.

use super::places::{ENDS, PHASE_1_MOVES as MOVES, Places, SIZE, is_wide_quarter, moves};
use crate::{
    moves::{MoveList, symmetries},
    parts::{Marks, Orbit},
};
use cube_search::{
    bits::set_where,
    moves::Moves,
    search::Stage,
    tables::{Class, Classes, Coordinate, Distances},
};

/// The ways to choose 8 places of 24.
const KEYS: usize = 735_471;

/// No centres are this far from the goal.
const TABLE_LIMIT: u8 = 9;

/// The symmetries need all six wide turns.
const ALL_MOVES: usize = 36;

pub struct Phase1 {
    pub list: MoveList,
    centers: Classes,
    /// The table has one column.
    nothing: Coordinate,
    distances: Distances,
}

impl Phase1 {
    pub fn new(places: &Places) -> Phase1 {
        let all = &moves(ALL_MOVES, |_| true);
        let symmetries = &symmetries(|_| true);
        let marks = Marks::new(&Orbit::of_stickers(&places.centers, &all.strokes, symmetries));
        let centers = Classes::new(&marks, ENDS, all.under(SIZE, symmetries), KEYS, Marks::rank);
        let nothing = Coordinate::new(&|key, _| key, 0, &all.numbered, 1);
        let goal = (Class::default(), 0);
        Phase1 {
            list: moves(MOVES, |_| true).ending_in(is_wide_quarter),
            distances: Distances::new(&centers, &nothing, &all.numbered, &[goal], TABLE_LIMIT),
            centers,
            nothing,
        }
    }

    pub fn bytes(&self) -> usize {
        self.centers.bytes()
    }

    pub fn root(&self, key: u64) -> Class {
        self.centers.by_rank()[Marks::rank(key)]
    }
}

impl Stage for Phase1 {
    type Node = Class;

    #[inline(always)]
    fn prune(&self, node: &Class, left: usize) -> u64 {
        set_where::<MOVES>(|m| self.distances.get(&self.nothing, self.turn(node, m), 0) <= left)
    }

    #[inline(always)]
    fn turn(&self, node: &Class, m: usize) -> Class {
        self.centers.turn(*node, m)
    }

    fn is_goal(&self, node: &Class) -> bool {
        node.is_start()
    }

    fn moves(&self) -> &Moves {
        &self.list.numbered
    }
}

#[cfg(test)]
mod tests {
    use crate::moves::same_axis;
    use crate::{
        four::Reduction,
        reference::{access, singles, spread, turned},
    };
    use cube_core::{Cube, Face, Rotation};

    /// Gives the number of states checked.
    fn check(farthest: usize) -> usize {
        let tables = Reduction::get(&access());
        let phase = &tables.phase1;
        let key =
            |cube: &Cube<4>| tables.places.center_key(cube, |color| same_axis(color, Face::U));
        let visit = |cube: &Cube<4>, distance| {
            assert_eq!(phase.distances.get(&phase.nothing, phase.root(key(cube)), 0), distance);
        };
        let goals = Rotation::ALL.map(|rotation| Cube::SOLVED * rotation);
        spread(&goals, &singles(&phase.list), farthest, turned, key, visit).iter().sum()
    }

    #[test]
    fn the_centres_have_their_known_classes() {
        let tables = Reduction::get(&access());
        assert_eq!(tables.phase1.centers.count(), 15_582);
    }

    #[test]
    fn the_tables_are_right_for_near_states() {
        check(3);
    }

    #[test]
    #[ignore = "exhaustive"]
    fn the_tables_are_right_for_all_states() {
        assert_eq!(check(usize::MAX), 735_471);
    }
}
