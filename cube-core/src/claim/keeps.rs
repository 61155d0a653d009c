//! The claim that an alg keeps a goal met.

use super::{
    Report,
    compare::painted,
    effect::{self, List},
};
use crate::{
    alg::AlgView,
    geometry::{Face, Rotation, Sticker},
    goal::{Goal, holds::Holds},
};

pub(super) const HELD_OTHERWISE: &str =
    "it holds only with the cube held otherwise than the claims before it need";

/// Gives the ways to hold the cube in which the claim is true. If none of them is `allowed`, it
/// says why.
pub(super) const fn check(alg: AlgView, goal: &Goal, allowed: Holds, out: &mut Report) -> Holds {
    if !goal.looks_at_any(alg.size()) {
        say!(out, "the claim looks at nothing: the ", alg.size(), " has none of those pieces");
        return Holds::NONE;
    }
    let holds = keeping(alg, goal, candidates(alg, goal));
    if !holds.within(allowed).is_empty() {
        return holds;
    }

    let held = alg.held();
    let mut needed = allowed;
    let rotation = match needed.pop() {
        Some(needed) if Holds::only(held).within(allowed).is_empty() => needed,
        _ => held,
    };
    if !holds.is_empty() {
        say!(out, HELD_OTHERWISE, "; held their way, ");
    }
    let disturbed = Disturbed::find(alg, goal, rotation);
    let only_turned = disturbed.moved.is_empty() && goal.pieces().is_empty();
    say!(
        out,
        "it does not keep ",
        if only_turned { "orientation" } else { "those pieces" },
        ": it "
    );
    disturbed.say(out);
    Holds::NONE
}

/// The holds that the goal allows the alg's cube, or that the alg itself shows.
const fn candidates(alg: AlgView, goal: &Goal) -> Holds {
    let size = alg.size();
    let centers = if size.is_odd() { alg.net_rotation() } else { Rotation::IDENTITY };
    let allowed = Holds::allowed(goal, size, centers);
    // To meet a goal that every state meets would prove nothing.
    if goal.is_only_a_hold(size) {
        allowed.within(in_hand(alg))
    } else if size.is_odd() && !goal.has_fixed_centers() {
        allowed.with(in_hand(alg))
    } else {
        allowed
    }
}

/// What a state cannot show: how the cube was held before the alg, and how it is held after.
const fn in_hand(alg: AlgView) -> Holds {
    Holds::only(Rotation::IDENTITY).with(Holds::only(alg.held()))
}

/// The candidates in which the alg's cube meets the goal.
const fn keeping(alg: AlgView, goal: &Goal, mut candidates: Holds) -> Holds {
    let mut scratch = [Face::U; _];
    let cube = painted(alg, &mut scratch);
    let mut holds = Holds::NONE;
    while let Some(hold) = candidates.pop() {
        if cube.meets_held(goal, hold) {
            holds = holds.with(Holds::only(hold));
        }
    }
    holds
}

/// The first place, by sticker index from `start`, that ends with a piece that the goal does not
/// admit there.
const fn first_disturbed(
    alg: AlgView,
    goal: &Goal,
    rotation: Rotation,
    mut start: usize,
) -> Option<Sticker> {
    while let Some(place) = alg.first_moved(rotation, start) {
        if !goal.admits(place, alg.perm.source(rotation.sticker(place))) {
            return Some(place);
        }
        start = place.index() + 1;
    }
    None
}

/// The pieces by which an alg breaks a goal.
pub(super) struct Disturbed {
    moved: List,
    twisted: List,
    flipped: List,
}

impl Disturbed {
    /// Of a goal with a choice of slots, it takes the one that is nearest to being kept.
    pub const fn find(alg: AlgView, goal: &Goal, rotation: Rotation) -> Disturbed {
        let mut least = Disturbed::of_choice(alg, &goal.choice(0).unwrap(), rotation);
        let mut index = 1;
        while let Some(choice) = goal.choice(index) {
            let other = Disturbed::of_choice(alg, &choice, rotation);
            if other.count() < least.count() {
                least = other;
            }
            index += 1;
        }
        least
    }

    const fn of_choice(alg: AlgView, goal: &Goal, rotation: Rotation) -> Disturbed {
        let mut found =
            Disturbed { moved: List::new(), twisted: List::new(), flipped: List::new() };
        let mut start = 0;
        while let Some(place) = first_disturbed(alg, goal, rotation, start) {
            let arrived = alg.perm.source(rotation.sticker(place));
            let next = arrived.next_on_piece();
            // The piece may stand there, if only it were turned.
            let is_turned = goal.admits(place, next) || goal.admits(place, next.next_on_piece());
            match place.piece_len() {
                // A piece is listed once, by the sticker that names it.
                _ if !place.piece().is(place) => {}
                3 if is_turned => found.twisted.push(arrived.piece()),
                2 if is_turned => found.flipped.push(arrived.piece()),
                _ => found.moved.push(place),
            }
            start = place.index() + 1;
        }
        found
    }

    const fn count(&self) -> usize {
        self.moved.len() + self.twisted.len() + self.flipped.len()
    }

    pub const fn say(self, out: &mut Report) {
        effect::verbs(
            &[("moves ", self.moved), ("twists ", self.twisted), ("flips ", self.flipped)],
            out,
        );
    }
}
