//! Which stickers a picture shows in colour.

use crate::Subject;
use cube_core::{Corner, Face, Goal, PieceSet, Rotation, Size, Step, Sticker};

/// The stickers to show: those that a [`Goal`] looks at. The rest is grey.
///
/// A mask follows its pieces wherever they have gone, and takes the top to be whichever colour's
/// centre is there. One made from a goal or a step goes by the pieces that are in place instead,
/// where the centres have drifted or there are none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mask {
    goal: Goal,
    anchor: Anchor,
}

/// What tells which colour plays which part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(clippy::large_enum_variant, reason = "a mask is const, and needs no allocator")]
enum Anchor {
    Centers,
    /// The mask's own goal, where it stands.
    Goal,
    /// The goal that a step starts from, on any side of the cube.
    Start(Goal),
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
    pub const OLL: Mask =
        Mask { goal: Goal::oriented(PieceSet::LAST_LAYER), anchor: Anchor::Centers };
    /// The last layer.
    pub const PLL: Mask = Mask::pieces(PieceSet::LAST_LAYER);
    /// All but the last layer.
    pub const F2L: Mask = Mask::pieces(PieceSet::F2L);
    /// The cross, and the centres that it matches.
    pub const CROSS: Mask = Mask::pieces(PieceSet::CROSS);

    /// Any set of pieces.
    pub const fn pieces(pieces: PieceSet) -> Mask {
        Mask { goal: Goal::solved(pieces), anchor: Anchor::Centers }
    }

    /// What a goal looks at. Of an x-cross's pairs it shows one that a state has solved, or one
    /// that a case's alg solves.
    pub const fn goal(goal: Goal) -> Mask {
        Mask { goal, anchor: Anchor::Goal }
    }

    /// What a step's second goal looks at, on whichever side of the cube the first is met.
    pub const fn step(step: Step) -> Mask {
        const TOP_EDGE: Sticker = Sticker::new(Size::of::<3>(), Face::U, 2, 1).unwrap();
        let mut goal = step.goal();
        // COLL asks nothing of the top centre, but its cross of edges would have a hole.
        if goal.looks_at(TOP_EDGE) {
            goal = goal.with(Goal::solved(PieceSet::center(Face::U)));
        }
        Mask { goal, anchor: Anchor::Start(step.start().choice(0).unwrap()) }
    }

    pub(crate) fn fit(&self, subject: &Subject) -> Fitted {
        let as_held = Fitted { held: subject.held(), goal: self.goal };
        match self.anchor {
            Anchor::Centers => as_held,
            Anchor::Goal => {
                let anchor = Side { goal: &self.goal, side: Rotation::IDENTITY };
                let held = anchor.holding(subject, as_held.held).unwrap_or(as_held.held);
                let is_wanted = |goal: &Goal| {
                    Side { goal, ..anchor }.stands(subject, held) != subject.is_case()
                };
                let mut choices = self.goal.choices();
                let goal = choices.find(is_wanted).or_else(|| self.goal.choice(0));
                Fitted { held, goal: goal.unwrap_or(self.goal) }
            }
            Anchor::Start(start) => {
                let fit_at = |side: Rotation| {
                    let anchor = Side { goal: &start, side };
                    let held = anchor.holding(subject, as_held.held)?;
                    Some(Fitted { held, goal: self.goal.rotated(side) })
                };
                Rotation::ALL.into_iter().find_map(fit_at).unwrap_or(as_held)
            }
        }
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

impl Side<'_> {
    /// The way to name the colours with which the goal stands there, trying `usual` first.
    fn holding(&self, subject: &Subject, usual: Rotation) -> Option<Rotation> {
        if !self.can_hold(subject.size()) {
            return Some(usual);
        }
        [usual].into_iter().chain(Rotation::ALL).find(|&held| self.stands(subject, held))
    }

    /// Whether the goal tells the colours: it has a centre, or on an even cube a whole face's
    /// corners. A lone pair would pass for any other.
    fn can_hold(&self, size: Size) -> bool {
        if size.is_odd() {
            return !self.goal.pieces().within(PieceSet::CENTERS).is_empty();
        }
        let corners = Corner::ALL.into_iter().map(|corner| corner.stickers(size)[0]);
        corners.filter(|place| place.face() == Face::D).all(|place| self.goal.looks_at(place))
    }

    /// Whether the goal is met there, but for its top layer, which may be turned or yet to solve.
    fn stands(&self, subject: &Subject, held: Rotation) -> bool {
        let colors = held.then(self.side.inverse());
        let below_top = |place: &Sticker| self.goal.looks_at(*place) && place.layer(Face::U) > 1;
        Sticker::all(subject.size()).filter(below_top).all(|place| {
            self.goal.admits(place, colors.sticker(subject.home(self.side.sticker(place))))
        })
    }
}
