//! Which stickers a picture shows in colour.

use crate::Subject;
use cube_core::{Corner, Face, Goal, PieceSet, Rotation, Size, Step, Sticker};

/// The stickers to show: those that a [`Goal`] looks at. The rest is grey.
///
/// A mask follows its pieces wherever they have gone, in any colours. Where a goal
/// [allows several holds](Goal::holds), the pieces that are in place tell which colour plays which
/// part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mask {
    goal: Goal,
    /// The goal that a step starts from. It tells on which side of the cube the step is.
    start: Option<Goal>,
}

/// A mask, fitted to what is drawn.
#[derive(Clone, Copy)]
pub(crate) struct Fitted {
    /// Takes each sticker's home on the solved cube to where it now belongs.
    pub held: Rotation,
    /// Looks at the places where the stickers to show belong.
    pub goal: Goal,
}

impl Mask {
    /// Only the top colour.
    pub const OLL: Mask = Mask::goal(Goal::oriented(PieceSet::LAST_LAYER));
    /// The last layer.
    pub const PLL: Mask = Mask::pieces(PieceSet::LAST_LAYER);
    /// All but the last layer.
    pub const F2L: Mask = Mask::pieces(PieceSet::F2L);
    /// The cross, and the centres that it matches.
    pub const CROSS: Mask = Mask::pieces(PieceSet::CROSS);

    /// Any set of pieces.
    pub const fn pieces(pieces: PieceSet) -> Mask {
        Mask::goal(Goal::solved(pieces))
    }

    /// What a goal looks at. Of an x-cross's pairs it shows one that a state has solved, or one
    /// that a case's alg solves.
    pub const fn goal(goal: Goal) -> Mask {
        Mask { goal, start: None }
    }

    /// What a step's second goal looks at, on whichever side of the cube the first is met.
    pub const fn step(step: Step) -> Mask {
        const TOP_EDGE: Sticker = Sticker::new(Size::of::<3>(), Face::U, 2, 1).unwrap();
        let mut goal = step.goal();
        // COLL asks nothing of the top centre, but its cross of edges would have a hole.
        if goal.looks_at(TOP_EDGE) {
            goal = goal.with(Goal::solved(PieceSet::center(Face::U)));
        }
        Mask { goal, start: step.start().choice(0) }
    }

    pub(crate) fn fit(&self, subject: &Subject) -> Fitted {
        let usual = usual_hold(subject);
        if let Some(start) = &self.start {
            let fit_at = |side: Rotation| {
                let held = Side { goal: start, side }.hold(subject, usual)?;
                Some(Fitted { held, goal: self.goal.rotated(side) })
            };
            let fitted = Rotation::ALL.into_iter().find_map(fit_at);
            return fitted.unwrap_or(Fitted { held: usual, goal: self.goal });
        }
        let held = Side::upright(&self.goal).hold(subject, usual).unwrap_or(usual);
        let is_wanted =
            |goal: &Goal| Side::upright(goal).stands(subject, held) != subject.is_case();
        let goal = self.goal.choices().find(is_wanted).or_else(|| self.goal.choice(0));
        Fitted { held, goal: goal.unwrap_or(self.goal) }
    }
}

/// The hold where the mask's own goal cannot tell one. An even cube has no fixed centres to go by,
/// but its bottom corners say as much if they are solved.
pub(crate) fn usual_hold(subject: &Subject) -> Rotation {
    const BOTTOM: Goal = Goal::solved(PieceSet::CORNERS.within(PieceSet::F2L));
    let held = subject.held();
    if subject.size().is_odd() {
        held
    } else {
        Side::upright(&BOTTOM).hold(subject, held).unwrap_or(held)
    }
}

impl From<PieceSet> for Mask {
    fn from(pieces: PieceSet) -> Mask {
        Mask::pieces(pieces)
    }
}

impl From<Goal> for Mask {
    fn from(goal: Goal) -> Mask {
        Mask::goal(goal)
    }
}

impl From<Step> for Mask {
    fn from(step: Step) -> Mask {
        Mask::step(step)
    }
}

/// A goal, moved to one side of the cube.
struct Side<'a> {
    goal: &'a Goal,
    side: Rotation,
}

impl<'a> Side<'a> {
    fn upright(goal: &'a Goal) -> Side<'a> {
        Side { goal, side: Rotation::IDENTITY }
    }

    /// The first of the goal's holds in which it stands there, starting with the `usual` one.
    fn hold(&self, subject: &Subject, usual: Rotation) -> Option<Rotation> {
        let size = subject.size();
        // Any pair of an even cube would pass for any other, so it takes a whole face's corners.
        if !size.is_odd() && !bottom_corners(size).all(|place| self.goal.looks_at(place)) {
            return Some(usual);
        }
        let mut holds = self.goal.rotated(self.side).holds(size).map(|drift| usual.then(drift));
        holds.find(|&hold| self.stands(subject, hold))
    }

    /// Whether the goal is met there, but for its top layer, which may be turned or yet to solve.
    fn stands(&self, subject: &Subject, held: Rotation) -> bool {
        let colors = held.then(self.side.inverse());
        let below_top = |place: &Sticker| self.goal.looks_at(*place) && place.layer(Face::U) > 1;
        // An even cube has 23 wrong holds, and its bottom corners rule them out at once.
        let places = bottom_corners(subject.size()).chain(Sticker::all(subject.size()));
        places.filter(below_top).all(|place| {
            self.goal.admits(place, colors.sticker(subject.home(self.side.sticker(place))))
        })
    }
}

/// The corners' stickers on D.
fn bottom_corners(size: Size) -> impl Iterator<Item = Sticker> {
    let corners = Corner::ALL.into_iter().filter(|corner| corner.faces()[0] == Face::D);
    corners.map(move |corner| corner.stickers(size)[0])
}
