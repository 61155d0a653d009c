//! Whether a state meets a goal.
//!
//! A cube is held by its centres. Where a goal leaves some of them free, as Roux's blocks do, or the
//! cube has none, any way of holding it that the goal allows will do.

use super::{
    Goal,
    frame::{self, Frame},
    spots::{ABOUT, SLOTS, SPOTS, Way},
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
            return self.meets_on_other_sizes(goal);
        }
        let centers = frame::centers(self);
        let frame = Frame { cube: self, places: goal.way.then(centers), colors: goal.way };
        let met = if matches!((centers, goal.way), (Way::UPRIGHT, Way::UPRIGHT)) {
            meets_upright(self, &goal)
        } else {
            meets_in(&frame, &goal)
        };
        met || matches!(goal.drift_axis(), Some(axis) if meets_adrift(&frame, &goal, axis))
    }

    const fn meets_on_other_sizes(self, goal: Goal) -> bool {
        let goal = &goal;
        let mut way = 0;
        while way < Way::COUNT {
            let met = if self.size.get() == 2 {
                meets_in(&Frame { cube: self, places: Way(way), colors: goal.way }, goal)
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
        match goal.anchor() {
            Some(anchor) => held.face(anchor).is(centers.face(anchor)),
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
    /// let cube = "R U F".parse::<AlgBuf>()?.cube();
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

#[inline(always)]
const fn meets_in(frame: &Frame, goal: &Goal) -> bool {
    frame.has_solved(goal.fixed)
        && frame.in_classes(&goal.classes, goal.loose)
        && has_pairs(frame, &goal.pairs)
}

/// As [`meets_in`], for the usual 3x3 with its centres at home. Its loops have fixed lengths and no
/// branches, so the optimiser makes vector instructions of the first and unrolls the others.
#[inline(always)]
const fn meets_upright(cube: CubeView, goal: &Goal) -> bool {
    const SOLVED: &[Face] = Cube::<3>::SOLVED.stickers();
    let mut differences = 0;
    let mut i = 0;
    while i < SPOTS {
        differences |= (cube.stickers[i] as u8 ^ SOLVED[i] as u8) & goal.fixed_stickers[i];
        i += 1;
    }
    let frame = Frame { cube, places: Way::UPRIGHT, colors: Way::UPRIGHT };
    differences == 0
        && four_in_classes::<0>(&frame, goal)
        && four_in_classes::<4>(&frame, goal)
        && four_in_classes::<8>(&frame, goal)
        && four_in_classes::<12>(&frame, goal)
        && four_in_classes::<16>(&frame, goal)
        && has_pairs(&frame, &goal.pairs)
}

/// Tests the corners or the edges of one layer, unless the goal has no loose piece there.
#[inline(always)]
const fn four_in_classes<const START: usize>(frame: &Frame, goal: &Goal) -> bool {
    let classes = &goal.classes;
    goal.loose >> START & 0b1111 == 0
        || frame.is_in_class(classes, START)
            & frame.is_in_class(classes, START + 1)
            & frame.is_in_class(classes, START + 2)
            & frame.is_in_class(classes, START + 3)
}

/// Tries the other three ways to hold the cube about an axis.
#[inline(always)]
const fn meets_adrift(frame: &Frame, goal: &Goal, axis: usize) -> bool {
    let mut quarters = 1;
    while quarters < 4 {
        if meets_in(&Frame { places: ABOUT[axis][quarters].then(frame.places), ..*frame }, goal) {
            return true;
        }
        quarters += 1;
    }
    false
}

#[inline(always)]
const fn has_pairs(frame: &Frame, pairs: &[u8; 6]) -> bool {
    let [u, r, f, d, l, b] = *pairs;
    // A byte for each face, so that most goals are done with at one look.
    let mut counts = u64::from_le_bytes([u, r, f, d, l, b, 0, 0]);
    while counts != 0 {
        let face = counts.trailing_zeros() as usize / 8;
        let mut lacking = pairs[face];
        let mut slot = 0;
        while lacking > 0 && slot < 4 {
            lacking -= frame.has_solved(SLOTS[face][slot]) as u8;
            slot += 1;
        }
        if lacking > 0 {
            return false;
        }
        counts &= !(0xff << (8 * face));
    }
    true
}
