//! What each stroke of face turns costs, which is all that the two phases' tables depend on.
//!
//! Five faces, quarter turns, a robot's pairs of opposite faces and slices are all just prices. A
//! slice is a turn of the two faces beside it, as the centres see it.

use super::SIZE;
use crate::moves::{MoveList, Stroke, axis, same_axis, symmetries, turns};
use cube_core::{Face, Move, Symmetry, Turn};

/// By axis, and by how far each of its two faces turns.
const SLOTS: usize = 3 * 4 * 4;

/// In steps of the search. A stroke that cannot be made has 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Prices([u8; SLOTS]);

fn slot(stroke: &Stroke) -> usize {
    let quarters = |m: &Move| m.turn().quarters() * if m.face() < Face::D { 1 } else { 4 };
    16 * axis(stroke[0].face()) + stroke.iter().map(quarters).sum::<usize>()
}

/// The 18 face turns, and then, if they are wanted, the 27 pairs of opposite ones.
fn strokes(with_pairs: bool) -> Vec<Stroke> {
    let singles = turns(SIZE, &Face::ALL, 1, |_| true);
    let pairs = singles.iter().filter(|m| with_pairs && m.face() < Face::D).flat_map(|&m| {
        Turn::ALL.map(|turn| Stroke::new(&[m, Move::new(m.face().opposite(), turn)]))
    });
    singles.iter().map(|&m| Stroke::new(&[m])).chain(pairs).collect()
}

/// Whether a move is not one of phase 2.
pub fn leaves_phase_2(m: Move) -> bool {
    !same_axis(m.face(), Face::U) && m.turn() != Turn::Half
}

impl Prices {
    /// One step for each face turn.
    pub const HTM: Prices = {
        let mut prices = [0; SLOTS];
        let mut slot = 0;
        while slot < SLOTS {
            let turns_first_face = slot % 4 != 0;
            let turns_second_face = slot / 4 % 4 != 0;
            prices[slot] = (turns_first_face != turns_second_face) as u8;
            slot += 1;
        }
        Prices(prices)
    };

    pub fn new(price: impl Fn(&Stroke) -> Option<u8>) -> Prices {
        let mut prices = [0; SLOTS];
        for stroke in strokes(true) {
            prices[slot(&stroke)] = price(&stroke).unwrap_or(0);
        }
        Prices(prices)
    }

    fn of(&self, stroke: &Stroke) -> Option<u8> {
        Some(self.0[slot(stroke)]).filter(|&price| price > 0)
    }

    /// The prices as they are after a symmetry, and for solving the inverse cube.
    pub fn seen(&self, symmetry: Symmetry, is_inverted: bool) -> Prices {
        let back = symmetry.inverse();
        let real = |m: Move| back.turn(SIZE, if is_inverted { m.inverse() } else { m });
        Prices::new(|stroke| self.of(&stroke.map(real)))
    }

    /// Those that keep U and D on their axis, and every price as it is.
    pub fn symmetries(&self) -> Vec<Symmetry> {
        symmetries(|symmetry| symmetry.keeps_axis(Face::U) && self.seen(symmetry, false) == *self)
    }

    /// Whether the strokes are known to solve every cube: quarter turns of any five faces do.
    pub fn reach_every_state(&self) -> bool {
        let turns =
            |&face: &Face| self.of(&Stroke::new(&[Move::new(face, Turn::Clockwise)])).is_some();
        Face::ALL.into_iter().filter(turns).count() >= 5
    }

    /// Whether the parity of a cube's corners is that of each solution's price, as in QTM.
    pub fn has_parity(&self) -> bool {
        let quarters = |stroke: &Stroke| stroke.iter().map(|m| m.turn().quarters()).sum::<usize>();
        let agrees = |stroke: &Stroke| {
            self.of(stroke).is_none_or(|price| usize::from(price) % 2 == quarters(stroke) % 2)
        };
        strokes(true).iter().all(agrees)
    }

    /// The strokes whose moves `keep` accepts. Those with no price are listed too, so that tables of
    /// them cover every cube.
    fn list(&self, keep: impl Fn(Move) -> bool) -> MoveList {
        let has_pairs = strokes(true).iter().any(|it| it.len() > 1 && self.of(it).is_some());
        let mut strokes = strokes(has_pairs);
        strokes.retain(|stroke| stroke.iter().all(|&m| keep(m)));
        MoveList::new(strokes, |stroke| self.of(stroke))
    }

    pub fn all_strokes(&self) -> MoveList {
        self.list(|_| true)
    }

    pub fn phase2_strokes(&self) -> MoveList {
        self.list(|m| !leaves_phase_2(m))
    }
}
