//! Phase 1: bring the eight centres of two opposite colours onto one axis.

use super::places::{Places, SIZE, is_wide, moves};
use crate::{
    search::{Order, Stage, moves_where},
    tables::{Class, Classes, Coordinate, Distances, Marks, Orbit, Symmetry},
};

pub const MOVES: usize = 27;

/// The symmetries need all six wide turns.
const ALL_MOVES: usize = 36;

pub struct Phase1 {
    order: Order<MOVES>,
    centers: Classes<ALL_MOVES>,
    /// The table has one column.
    nothing: Coordinate<ALL_MOVES>,
    distances: Distances,
}

impl Phase1 {
    pub fn new(places: &Places) -> Phase1 {
        let (all, symmetries) = (&moves(|_| true), &Symmetry::group(|_| true));
        let marks = Marks::new(&Orbit::of_stickers(&places.centers, all, symmetries));
        let centers = Classes::new(&marks, 0xff, SIZE, all, symmetries, 735_471);
        let nothing = Coordinate::new(&|key, _| key, 0, all, 1);
        Phase1 {
            order: Order::new(moves(|_| true), |m| is_wide(m) && m.turn() != cube_core::Turn::Half),
            distances: Distances::new(&centers, &nothing, 0..ALL_MOVES, [(Class::default(), 0)], 9),
            centers,
            nothing,
        }
    }

    pub fn root(&self, key: u64) -> Class {
        self.centers.of(key)
    }
}

impl Stage<MOVES> for Phase1 {
    type Node = Class;

    #[inline(always)]
    fn glance(&self, node: &Class, left: usize) -> u64 {
        moves_where::<MOVES>(|m| self.distances.get(&self.nothing, self.turn(node, m), 0) <= left)
    }

    #[inline(always)]
    fn turn(&self, node: &Class, m: usize) -> Class {
        self.centers.turn(*node, m)
    }

    fn is_goal(&self, node: &Class) -> bool {
        node.is_start()
    }

    fn order(&self) -> &Order<MOVES> {
        &self.order
    }
}
