//! What an alg does, in words.

use super::Report;
use crate::{
    alg::AlgView,
    geometry::{PieceSet, Rotation, Sticker},
    perm::{Cycle, Cycles, PermView},
};

/// Pieces to name. Past the first few, they are only counted.
pub(super) struct List {
    first: [Option<Sticker>; 8],
    len: usize,
}

impl List {
    pub const fn new() -> List {
        List { first: [None; _], len: 0 }
    }

    pub const fn push(&mut self, piece: Sticker) {
        if self.len < self.first.len() {
            self.first[self.len] = Some(piece);
        }
        self.len += 1;
    }

    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }
}

/// Says each verb that has pieces: "moves UF and UB, and flips UR".
pub(super) const fn verbs<const C: usize>(
    mut verbs: &[(&str, List)],
    out: &mut crate::text::Message<C>,
) {
    let mut separator = "";
    while let [(verb, pieces), rest @ ..] = verbs {
        if !pieces.is_empty() {
            say!(out, separator, *verb, pieces);
            separator = ", and ";
        }
        verbs = rest;
    }
}

/// Says what happens to those of `pieces` that the alg does not keep.
pub(super) const fn disturbed(
    alg: AlgView,
    pieces: &PieceSet,
    rotation: Rotation,
    out: &mut Report,
) {
    let mut lists = [("moves ", List::new()), ("flips ", List::new()), ("twists ", List::new())];
    let mut start = 0;
    while let Some(piece) = alg.first_disturbed(pieces, rotation, start) {
        let in_place = alg.perm.source(rotation.sticker(piece)).piece().is(piece);
        lists[if in_place { piece.piece_len() - 1 } else { 0 }].1.push(piece);
        start = piece.index() + 1;
    }
    verbs(&lists, out);
}

/// Cycles to be said as "swaps UFR and UBR, and flips UR and UB".
pub(super) struct Effect<'a> {
    pub cycles: Cycles<'a>,
    /// Whether to mention centres that stay on their face, which no one can see.
    pub hidden_centers: bool,
}

impl<'a> Effect<'a> {
    pub const fn of(perm: PermView<'a>) -> Self {
        Effect { cycles: perm.cycles(), hidden_centers: true }
    }

    pub const fn next(&mut self) -> Option<Cycle<'a>> {
        while let Some(cycle) = self.cycles.next_cycle() {
            if self.hidden_centers || !cycle.is_hidden() {
                return Some(cycle);
            }
        }
        None
    }
}

sayable! {
    &List => |list, out| {
        let mut i = 0;
        while i < list.first.len() && let Some(piece) = list.first[i] {
            say!(out, if i == 0 { "" } else if i + 1 == list.len { " and " } else { ", " }, piece);
            i += 1;
        }
        if i < list.len {
            say!(out, " and ", list.len - i, " more");
        }
    };
    Effect<'_> => |effect, out| {
        const SHOWN: usize = 4;
        /// To count all the cycles of the largest cubes would tire the const evaluator.
        const COUNTED: usize = 100;
        let (mut effect, mut count) = (effect, 0);
        let mut in_place = [List::new(), List::new()];
        while count < COUNTED && let Some(cycle) = effect.next() {
            if cycle.pieces == 1 {
                in_place[cycle.start.piece_len() - 2].push(cycle.start);
                continue;
            }
            count += 1;
            if count <= SHOWN {
                say!(out, if count == 1 { "cycles " } else { ", " }, cycle);
            }
        }
        if count == COUNTED {
            say!(out, " and many more");
        } else if count > SHOWN {
            say!(out, " and ", count - SHOWN, " more");
        }
        let [flipped, twisted] = in_place;
        if flipped.is_empty() && twisted.is_empty() {
            return say!(out, if count == 0 { "moves nothing" } else { "" });
        }
        say!(out, if count == 0 { "" } else { ", and " });
        verbs(&[("twists ", twisted), ("flips ", flipped)], out);
    };
}
