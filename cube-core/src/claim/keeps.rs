//! The claim that pieces stay solved or oriented, and the ways of holding the cube that it allows.

use super::{
    Report,
    effect::{self, List},
};
use crate::{
    alg::AlgView,
    geometry::{PieceSet, Rotation, Sticker},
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
pub(super) const fn check(
    alg: AlgView,
    pieces: &PieceSet,
    oriented: bool,
    allowed: Holds,
    out: &mut Report,
) -> Holds {
    let held = alg.held();
    let mut candidates = Holds::only(held).with(Rotation::IDENTITY);
    // Centres cannot vouch for themselves: any alg would keep them.
    let only_centers = !oriented && pieces.without(PieceSet::CENTERS).is_empty();
    if !only_centers && let Some(centers) = alg.landmark_rotation() {
        candidates = candidates.with(centers);
    }

    let mut holds = Holds::NONE;
    while let Some(rotation) = candidates.pop() {
        if alg.first_disturbed(pieces, rotation, 0).is_none()
            && !(oriented && Misoriented::find(alg, rotation).any())
        {
            holds = holds.with(rotation);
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
    if alg.first_disturbed(pieces, rotation, 0).is_some() {
        say!(out, "it does not keep those pieces: it ");
        effect::disturbed(alg, pieces, rotation, out);
    } else {
        let Misoriented { twisted, flipped } = Misoriented::find(alg, rotation);
        say!(out, "it does not keep orientation: it ");
        effect::verbs(&[("twists ", twisted), ("flips ", flipped)], out);
    }
    Holds::NONE
}

/// The corners and edges whose naming sticker does not come from another's.
struct Misoriented {
    twisted: List,
    flipped: List,
}

impl Misoriented {
    const fn find(alg: AlgView, rotation: Rotation) -> Misoriented {
        let mut found = Misoriented { twisted: List::new(), flipped: List::new() };
        let mut i = 0;
        while i < alg.size().stickers() {
            let place = Sticker::from_index(alg.size(), i);
            if place.piece_len() > 1 && place.piece().is(place) {
                let source = alg.perm.source(rotation.sticker(place));
                match place.piece_len() {
                    _ if source.piece().is(source) => {}
                    3 => found.twisted.push(source.piece()),
                    _ => found.flipped.push(source.piece()),
                }
            }
            i += 1;
        }
        found
    }

    const fn any(&self) -> bool {
        !(self.twisted.is_empty() && self.flipped.is_empty())
    }
}
