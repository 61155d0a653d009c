//! The ways of holding a cube that a goal allows. Whatever judges, recognises, searches for, draws
//! or scrambles a goal asks here.
//!
//! A hold is the rotation that the goal's pieces have made from their own places.
//!
//! | Cube | The goal's centres | Its pieces may be |
//! |---|---|---|
//! | odd | none, or on several axes | only with the fixed centres |
//! | odd | all on one axis, as in Roux's blocks | turned any of four ways about that axis |
//! | even | any | held any of the 24 ways |

use super::{
    Goal,
    spots::{ABOUT, CORNERS_AND_EDGES, FIRST_CENTER, Way},
};
use crate::geometry::{Face, Rotation, Size};

impl Goal {
    /// The ways that its pieces may be held on a cube whose fixed centres, if it has them, are at
    /// home. The identity comes first.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::{Goal, Size};
    ///
    /// let count = |goal: Goal, size| goal.holds(size).count();
    /// assert_eq!(count(Goal::CROSS, Size::of::<3>()), 1);
    /// assert_eq!(count(Goal::FIRST_BLOCK, Size::of::<3>()), 4);
    /// assert_eq!(count(Goal::LAYER, Size::of::<2>()), 24);
    /// ```
    pub fn holds(&self, size: Size) -> impl Iterator<Item = Rotation> + use<> {
        Holds::allowed(self, size, Rotation::IDENTITY).iter()
    }

    /// As [`Goal::holds`], for the goal before it was [rotated](Goal::rotated).
    #[inline]
    pub(super) const fn own_holds(&self, size: Size) -> &'static [Way] {
        match self.drift_axis() {
            _ if !size.is_odd() => &Way::ALL,
            Some(axis) => &ABOUT[axis],
            None => &[Way::UPRIGHT],
        }
    }

    /// A face on the axis that all its centres lie on, if it has some and they do. The other four
    /// centres may drift round that axis.
    pub const fn anchor(&self) -> Option<Face> {
        match self.drift_axis() {
            Some(axis) => Some(self.way.face(Face::ALL[axis])),
            None => None,
        }
    }

    #[inline]
    const fn drift_axis(&self) -> Option<usize> {
        let centers = (self.fixed & !CORNERS_AND_EDGES) >> FIRST_CENTER;
        // Opposite faces are three apart.
        let axes = (centers | centers >> 3) & 0b111;
        if axes.is_power_of_two() { Some(axes.trailing_zeros() as usize) } else { None }
    }
}

/// A set of holds: a bit for each of [`Rotation::ALL`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Holds(u32);

impl Holds {
    pub const ANY: Holds = Holds((1 << Way::COUNT) - 1);
    pub const NONE: Holds = Holds(0);

    /// Those that a goal allows on a cube whose fixed centres, if it has them, have made this rotation.
    pub const fn allowed(goal: &Goal, size: Size, centers: Rotation) -> Holds {
        let to_cube = goal.way.then(Way::of(centers));
        let mut holds = Holds::NONE;
        let mut own_holds = goal.own_holds(size);
        while let &[own, ref rest @ ..] = own_holds {
            holds.0 |= 1 << goal.way.inverse().then(own).then(to_cube).0;
            own_holds = rest;
        }
        holds
    }

    pub const fn only(rotation: Rotation) -> Holds {
        Holds(1 << rotation.index())
    }

    /// The four that have the same face on top as `rotation`.
    pub const fn with_top_of(rotation: Rotation) -> Holds {
        Holds(0b1111 << (4 * rotation.face(Face::U) as u32))
    }

    pub const fn with(self, other: Holds) -> Holds {
        Holds(self.0 | other.0)
    }

    pub const fn within(self, other: Holds) -> Holds {
        Holds(self.0 & other.0)
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(mut self) -> impl Iterator<Item = Rotation> {
        core::iter::from_fn(move || self.pop())
    }

    pub const fn pop(&mut self) -> Option<Rotation> {
        if self.is_empty() {
            return None;
        }
        let index = self.0.trailing_zeros();
        self.0 ^= 1 << index;
        Some(Rotation::ALL[index as usize])
    }
}
