//! The claim that an alg keeps a goal met, and the ways of holding the cube that it allows.

use super::{
    Report,
    effect::{self, List},
};
use crate::{
    alg::AlgView,
    geometry::{Face, Rotation, Sticker},
    goal::Goal,
};

pub(super) const HELD_OTHERWISE: &str =
    "it holds only with the cube held otherwise than the claims before it need";

/// A set of ways to hold the cube after an alg: a bit for each of [`Rotation::ALL`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Holds(u32);

impl Holds {
    pub const ANY: Holds = Holds(u32::MAX);
    const NONE: Holds = Holds(0);

    pub const fn only(rotation: Rotation) -> Holds {
        Holds(1 << rotation.index())
    }

    /// The four that have the same face on top as `rotation`.
    pub const fn with_top_of(rotation: Rotation) -> Holds {
        Holds(0b1111 << (4 * rotation.face(Face::U) as u32))
    }

    const fn with(self, rotation: Rotation) -> Holds {
        Holds(self.0 | Holds::only(rotation).0)
    }

    pub const fn within(self, other: Holds) -> Holds {
        Holds(self.0 & other.0)
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    const fn pop(&mut self) -> Option<Rotation> {
        if self.is_empty() {
            return None;
        }
        let index = self.0.trailing_zeros();
        self.0 ^= 1 << index;
        Some(Rotation::ALL[index as usize])
    }
}

/// Gives the ways to hold the cube in which the claim is true. If none of them is `allowed`, it
/// says why.
pub(super) const fn check(alg: AlgView, goal: &Goal, allowed: Holds, out: &mut Report) -> Holds {
    let held = alg.held();
    let mut candidates = const { Holds::only(Rotation::IDENTITY) }.with(held);
    // Centres cannot vouch for themselves: any alg would keep them.
    if let Some(centers) = alg.landmark_rotation()
        && Holds::only(centers).within(candidates).is_empty()
        && goal.needs_more_than_centers()
    {
        candidates = candidates.with(centers);
    }

    let mut holds = Holds::NONE;
    while let Some(rotation) = candidates.pop() {
        let mut index = 0;
        while let Some(choice) = goal.choice(index) {
            if is_kept(alg, &choice, rotation) {
                holds = holds.with(rotation);
            }
            index += 1;
        }
    }
    if !holds.within(allowed).is_empty() {
        return holds;
    }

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

const fn is_kept(alg: AlgView, goal: &Goal, rotation: Rotation) -> bool {
    match alg.size().get() {
        // A goal's own tables are for this cube, and cost const evaluation a tenth as much.
        3 => goal.is_kept_by(alg.perm.labels, rotation),
        _ => first_disturbed(alg, goal, rotation, 0).is_none(),
    }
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
        if !goal.admits(place, alg.perm.source(rotation.sticker(place))) && place.piece().is(place)
        {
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

#[cfg(all(test, feature = "alloc"))]
mod tests {
    use super::*;
    use crate::alg::AlgBuf;

    #[test]
    fn a_3x3_keeps_a_goal_just_when_no_piece_is_disturbed() {
        let algs =
            ["", "U", "M2", "M' U M", "r U R' U'", "y R U R'", "E", "R2 F2", "x", "F R U R' U' F'"];
        let more = ["permuted(corners)", "UF DFR", "centers"].map(|text| text.parse().unwrap());
        let mut kept = 0;
        for alg in algs.map(|text| text.parse::<AlgBuf>().unwrap()) {
            let goals = Goal::NAMED.iter().map(|named| named.1).chain(more);
            for goal in goals.flat_map(|goal| goal.on(Face::L).choices().chain(goal.choices())) {
                for rotation in Rotation::ALL {
                    let expected = first_disturbed(alg.view(), &goal, rotation, 0).is_none();
                    assert_eq!(is_kept(alg.view(), &goal, rotation), expected, "{alg} {goal:?}");
                    kept += usize::from(expected);
                }
            }
        }
        assert!(kept > 100);
    }
}
