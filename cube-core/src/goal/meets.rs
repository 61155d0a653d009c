//! Whether a state meets a goal: in any of the holds that the goal allows.

use super::{
    Goal,
    frame::{self, Frame},
    holds::Holds,
    spots::{SLOTS, SPOTS, THREE, Way},
};
use crate::{
    cube::{Cube, CubeView, for_every_cube},
    geometry::{CELLS, Course, Edge, Face, Rotation, Sticker, Symmetry, layers_in},
};

impl<'a> CubeView<'a> {
    /// Whether this state meets a goal, however the cube is held. Searches, claims and scrambles
    /// all go by this. [`Goal::holds`] says where the goal's pieces may be.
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
        let to_cube = goal.way.then(frame::centers(self));
        let mut own_holds = goal.own_holds(THREE);
        if let (Way::UPRIGHT, Way::UPRIGHT, [_upright, others @ ..]) =
            (to_cube, goal.way, own_holds)
        {
            if meets_upright(self, &goal) {
                return true;
            }
            own_holds = others;
        }
        while let &[own, ref rest @ ..] = own_holds {
            if meets_in(&Frame { cube: self, places: own.then(to_cube), colors: goal.way }, &goal) {
                return true;
            }
            own_holds = rest;
        }
        false
    }

    const fn meets_on_other_sizes(self, goal: Goal) -> bool {
        let mut holds = self.holds_for(&goal);
        while let Some(hold) = holds.pop() {
            if self.meets_held(&goal, hold) {
                return true;
            }
        }
        false
    }

    /// The holds in which this state meets a goal: each is a rotation that its pieces have made from
    /// their own places. The identity comes first, if it is one of them.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::{AlgBuf, Goal};
    ///
    /// let cube = "R U L'".parse::<AlgBuf>()?.cube();
    /// let hold = cube.holds_meeting(Goal::FIRST_BLOCK).next().unwrap();
    /// assert_eq!(hold.to_string(), "x");
    /// # Ok::<(), cubealg::ParseError>(())
    /// ```
    pub fn holds_meeting(self, goal: Goal) -> impl Iterator<Item = Rotation> + use<'a> {
        self.holds_for(&goal).iter().filter(move |&hold| self.meets_held(&goal, hold))
    }

    const fn holds_for(self, goal: &Goal) -> Holds {
        let centers = if let Some(centers) = self.centers() { centers } else { Rotation::IDENTITY };
        Holds::allowed(goal, self.size, centers)
    }

    /// Whether the goal is met in one hold, which must have the goal's fixed centres at home.
    pub(crate) const fn meets_held(self, goal: &Goal, hold: Rotation) -> bool {
        if self.size.get() <= 3 {
            let places = goal.way.then(Way::of(hold));
            return meets_in(&Frame { cube: self, places, colors: goal.way }, goal);
        }
        let mut index = 0;
        while let Some(choice) = goal.choice(index) {
            // Most goals are at the bottom, so a wrong hold fails soonest there.
            let mut faces: &[Face] = &[Face::D, Face::L, Face::F, Face::R, Face::B, Face::U];
            while let &[face, ref rest @ ..] = faces
                && self.face_meets(&choice, hold, face)
            {
                faces = rest;
            }
            if faces.is_empty() {
                return true;
            }
            index += 1;
        }
        false
    }

    /// Goes by stickers, since a big cube's goal may name single wings and centres. A piece that is
    /// not admitted shows a wrong colour somewhere, so only wrong colours need a second look.
    const fn face_meets(self, goal: &Goal, hold: Rotation, face: Face) -> bool {
        let n = self.size.get();
        let Course { start, down, across } = Symmetry::rotation(hold).course(self.size, face);
        let mut cell = 0;
        while cell < CELLS * CELLS {
            let (rows, columns) = (layers_in(cell / CELLS, n), layers_in(cell % CELLS, n));
            let width = columns.end - columns.start;
            let mut i = 0;
            while i < (rows.end - rows.start) * width {
                let (row, column) = (rows.start + i / width, columns.start + i % width);
                let index = start + down * row as isize + across * column as isize;
                if self.stickers[index as usize] as u8 != face as u8 {
                    let place = Sticker::from_side(self.size, face, 0, row, column);
                    // A goal asks the same of all the pieces in a cell of its set.
                    if !goal.asks_of(place) {
                        break;
                    } else if !goal.admits(place, self.home(hold.sticker(place))) {
                        return false;
                    }
                }
                i += 1;
            }
            cell += 1;
        }
        true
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
        let is_met = move |color: &Face| {
            let mut onto = Rotation::ALL.into_iter().filter(|it| it.face(Face::D) == *color);
            onto.any(|rotation| self.meets(goal.rotated(rotation)))
        };
        Face::ALL.into_iter().filter(is_met)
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

    /// The holds in which this state meets a goal. See [`CubeView::holds_meeting`].
    pub fn holds_meeting(&self, goal: Goal) -> impl Iterator<Item = Rotation> {
        self.view().holds_meeting(goal)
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
