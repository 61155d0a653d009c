//! What an alg does, in words.

use crate::{
    geometry::Sticker,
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

    pub const fn len(&self) -> usize {
        self.len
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
        let mut effect = effect;
        let mut count = 0;
        let mut flipped = List::new();
        let mut twisted = List::new();
        while count < COUNTED && let Some(cycle) = effect.next() {
            if cycle.pieces == 1 {
                let list = if cycle.start.piece_len() == 2 { &mut flipped } else { &mut twisted };
                list.push(cycle.start);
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
        if flipped.is_empty() && twisted.is_empty() {
            return say!(out, if count == 0 { "moves nothing" } else { "" });
        }
        say!(out, if count == 0 { "" } else { ", and " });
        verbs(&[("twists ", twisted), ("flips ", flipped)], out);
    };
}
