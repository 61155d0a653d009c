//! Whether a state meets a goal.
//!
//! A cube is held by its centres. Where a goal leaves some of them free, as Roux's blocks do, or the
//! cube has none, any way of holding it that the goal allows will do.

use super::{
    Goal,
    frame::{self, Frame},
    spots::{ABOUT, SLOTS, Way},
};
use crate::{
    cube::{Cube, CubeView, for_every_cube},
    geometry::{Edge, Face, Rotation, Sticker},
};

impl<'a> CubeView<'a> {
    /// Whether this state meets a goal, however the cube is held.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::{AlgBuf, Goal};
    ///
    /// let cube = "M' U M' z".parse::<AlgBuf>()?.cube();
    /// assert!(cube.meets(Goal::BLOCKS) && !cube.meets(Goal::CROSS));
    /// # Ok::<(), cubealg::ParseError>(())
    /// ```
    #[inline(always)]
    pub const fn meets(self, goal: Goal) -> bool {
        if self.size.get() != 3 {
            return self.meets_on_other_sizes(&goal);
        }
        let centers = frame::centers(self);
        let frame =
            Frame { cube: self, places: goal.way.then(centers), colors: goal.way.inverse() };
        let fixed_are_solved = match (frame.places, frame.colors) {
            (Way::UPRIGHT, Way::UPRIGHT) => out_of_place(self) & goal.fixed_stickers == 0,
            _ => frame.has_solved(goal.fixed),
        };
        if fixed_are_solved && meets_the_rest(&frame, &goal) {
            return true;
        }
        matches!(goal.drift_axis(), Some(axis) if meets_adrift(&frame, &goal, axis))
    }

    const fn meets_on_other_sizes(self, goal: &Goal) -> bool {
        let mut way = 0;
        while way < Way::COUNT {
            let met = if self.size.get() == 2 {
                let frame = Frame { cube: self, places: Way(way), colors: goal.way.inverse() };
                frame.has_solved(goal.fixed) && meets_the_rest(&frame, goal)
            } else {
                self.may_be_held(goal, Way(way)) && self.meets_held(goal, Way(way).rotation())
            };
            if met {
                return true;
            }
            way += 1;
        }
        false
    }

    /// Whether a big cube's fixed centres, if it has them, allow it to have been rotated this way.
    const fn may_be_held(self, goal: &Goal, held: Way) -> bool {
        let Some(centers) = self.centers() else { return true };
        match goal.drift_axis() {
            Some(axis) => {
                let anchor = goal.way.face(Face::ALL[axis]);
                held.face(anchor).is(centers.face(anchor))
            }
            None => held.0 == Way::of(centers).0,
        }
    }

    /// Goes sticker by sticker, since a big cube's goal may name single wings and centres.
    const fn meets_held(self, goal: &Goal, held: Rotation) -> bool {
        let mut choice = 0;
        'choices: while let Some(goal) = goal.choice(choice) {
            choice += 1;
            let mut index = 0;
            while index < self.stickers.len() {
                let place = Sticker::from_index(self.size, index);
                if !goal.admits(place, self.home(held.sticker(place))) {
                    continue 'choices;
                }
                index += 1;
            }
            return true;
        }
        false
    }

    /// The rotations of a goal that this state meets. A solved cube meets all 24.
    pub fn rotations_meeting(self, goal: Goal) -> impl Iterator<Item = Rotation> + use<'a> {
        Rotation::ALL.into_iter().filter(move |&rotation| self.meets(goal.rotated(rotation)))
    }

    /// The colours that a goal is met [on](Goal::on), with any colour in front.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::{AlgBuf, Face, Goal};
    ///
    /// let cube = "R D R'".parse::<AlgBuf>()?.cube();
    /// assert!(cube.colors_meeting(Goal::CROSS).eq([]));
    /// let cube = "R' D R".parse::<AlgBuf>()?.cube();
    /// assert!(cube.colors_meeting(Goal::CROSS).eq([Face::U]));
    /// # Ok::<(), cubealg::ParseError>(())
    /// ```
    pub fn colors_meeting(self, goal: Goal) -> impl Iterator<Item = Face> + use<'a> {
        let fronts = ABOUT[0].map(|way| goal.rotated(way.rotation()));
        Face::ALL
            .into_iter()
            .filter(move |&color| fronts.iter().any(|goal| self.meets(goal.on(color))))
    }

    /// The F2L slots of the cross of this colour whose pairs are solved, each by its edge.
    pub fn solved_slots(self, cross: Face) -> impl Iterator<Item = Edge> + use<'a> {
        let is_solved =
            move |pair: &u32| self.meets(Goal::solved(super::classes::whole_pieces(*pair)));
        // The edge is the higher of a pair's two bits.
        let edge = |pair: u32| Edge::ALL[pair.ilog2() as usize - super::spots::FIRST_EDGE];
        SLOTS[cross as usize].into_iter().filter(is_solved).map(edge)
    }
}

for_every_cube! {
    /// Whether this state meets a goal. See [`CubeView::meets`].
    #[inline(always)]
    pub const fn meets(&self, goal: Goal) -> bool {
        self.view().meets(goal)
    }

    /// The rotations of a goal that this state meets.
    pub fn rotations_meeting(&self, goal: Goal) -> impl Iterator<Item = Rotation> {
        self.view().rotations_meeting(goal)
    }

    /// The colours that a goal is met on. See [`CubeView::colors_meeting`].
    pub fn colors_meeting(&self, goal: Goal) -> impl Iterator<Item = Face> {
        self.view().colors_meeting(goal)
    }

    /// The slots of a cross whose pairs are solved. See [`CubeView::solved_slots`].
    pub fn solved_slots(&self, cross: Face) -> impl Iterator<Item = Edge> {
        self.view().solved_slots(cross)
    }
}

/// Tries the other three ways to hold the cube about an axis.
const fn meets_adrift(frame: &Frame, goal: &Goal, axis: usize) -> bool {
    let mut quarters = 1;
    while quarters < 4 {
        let frame = Frame { places: ABOUT[axis][quarters].then(frame.places), ..*frame };
        if frame.has_solved(goal.fixed) && meets_the_rest(&frame, goal) {
            return true;
        }
        quarters += 1;
    }
    false
}

/// Whether all is met that the goal asks beyond its solved part.
#[inline(always)]
const fn meets_the_rest(frame: &Frame, goal: &Goal) -> bool {
    frame.in_classes(&goal.classes, goal.loose)
        && (matches!(goal.pairs, [0, 0, 0, 0, 0, 0]) || has_pairs(frame, &goal.pairs))
}

const fn has_pairs(frame: &Frame, pairs: &[u8; 6]) -> bool {
    let mut face = 0;
    while face < 6 {
        let mut lacking = pairs[face];
        let mut slot = 0;
        while lacking > 0 && slot < 4 {
            lacking -= frame.has_solved(SLOTS[face][slot]) as u8;
            slot += 1;
        }
        if lacking > 0 {
            return false;
        }
        face += 1;
    }
    true
}

/// The stickers of a 3x3 that are not on the face of their colour, a bit each. It compares eight
/// at a time.
#[inline(always)]
const fn out_of_place(cube: CubeView) -> u64 {
    const fn eight(stickers: &[Face], start: usize) -> u64 {
        let [a, b, c, d, e, f, g, h] = *stickers.split_at(start).1.first_chunk().unwrap();
        u64::from_le_bytes([a as u8, b as u8, c as u8, d as u8, e as u8, f as u8, g as u8, h as u8])
    }
    const STARTS: [usize; 7] = [0, 8, 16, 24, 32, 40, 46];
    const ONES: u64 = 0x0101_0101_0101_0101;
    /// Multiplying by this gathers the low bit of each byte in the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let mut wrong = 0;
    let mut i = 0;
    while i < STARTS.len() {
        let solved = eight(Cube::<3>::SOLVED.stickers(), STARTS[i]);
        let differences = eight(cube.stickers, STARTS[i]) ^ solved;
        // A colour has three bits, so adding 7 carries into the fourth if any of them differs.
        let differs = (differences + 7 * ONES) >> 3 & ONES;
        wrong |= differs.wrapping_mul(GATHER) >> 56 << STARTS[i];
        i += 1;
    }
    wrong
}
