//! What a grid's cells agree on: the kind of piece, the buffer, and which target comes first.

use super::{
    label::{Meaning, of_kind},
    layout::{Entry, Layout},
};
use cube_blind::{Kind, Lettering};
use cube_core::{PermView, Size, Sticker};
use std::collections::{BTreeMap, BTreeSet};

/// How many 3-cycles it takes to show that a letter is another sticker's.
const MIN_WITNESSES: usize = 4;

/// Which of a cell's targets the buffer goes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum First {
    Column,
    Row,
}

/// One way to read a grid.
#[derive(Clone, Debug)]
pub(super) struct Scheme {
    pub kind: Kind,
    pub buffer: Sticker,
    pub first: First,
    /// By header, its sticker.
    pub stickers: Vec<Option<Sticker>>,
    /// How many cells obey it.
    pub votes: usize,
}

/// A cell, and the effect of its first alg that parses.
#[derive(Clone, Copy)]
pub(super) struct Ballot<'a> {
    pub entry: Entry<'a>,
    pub perm: PermView<'a>,
}

/// Every scheme that some cell obeys, from the least obeyed to the most.
pub(super) fn poll(
    layout: &Layout,
    ballots: &[Ballot],
    size: Size,
    lettering: &Lettering,
) -> Vec<Scheme> {
    let on_u = Sticker::all(size).take(size.get() * size.get());
    let kinds: BTreeSet<Kind> = on_u.filter_map(Kind::of).map(|(kind, _)| kind).collect();
    let mut schemes = Vec::new();
    for kind in kinds {
        let headers = layout.headers.iter();
        let stickers: Vec<_> = headers.map(|it| it.label.sticker(kind, lettering)).collect();
        let mut votes = BTreeMap::new();
        for Ballot { entry, perm } in ballots {
            let (Some(row), Some(column)) = (stickers[entry.row], stickers[entry.column]) else {
                continue;
            };
            for (first, targets) in [(First::Row, [row, column]), (First::Column, [column, row])] {
                if let Some(buffer) = buffer_of(*perm, targets) {
                    *votes.entry((first, buffer)).or_insert(0) += 1;
                }
            }
        }
        schemes.extend(votes.into_iter().map(|((first, buffer), votes)| Scheme {
            kind,
            buffer,
            first,
            stickers: stickers.clone(),
            votes,
        }));
    }
    // Wings fit by either of their stickers, and the headers say which is meant.
    schemes.sort_by_cached_key(|scheme| {
        let pairs = layout.headers.iter().zip(&scheme.stickers);
        let as_named =
            pairs.filter(|(it, own)| own.map(Meaning::Sticker) == Some(it.label.meaning));
        (scheme.votes, as_named.count(), scheme.first)
    });
    schemes
}

/// The sticker that goes to the first target and comes from the second, if these three cycle.
fn buffer_of(perm: PermView, [first, second]: [Sticker; 2]) -> Option<Sticker> {
    if perm.source(second) != first {
        return None;
    }
    let buffer = perm.source(first);
    (perm.source(buffer) == second && is_case([buffer, first, second])).then_some(buffer)
}

/// Whether the stickers are on three pieces, so that an alg can cycle them.
pub(super) fn is_case(cycle: [Sticker; 3]) -> bool {
    let [a, b, c] = cycle.map(Sticker::piece);
    a != b && b != c && c != a
}

impl Scheme {
    pub fn has_buffer(&self, buffer: Sticker) -> bool {
        let is_wing = buffer.piece_len() == 2 && Kind::of(buffer).map(|it| it.0) != Some(self.kind);
        self.buffer == buffer || is_wing && of_kind(buffer, self.kind) == Some(self.buffer)
    }

    /// What belongs to a cell's row and column, in the order of its targets. Or the other way round.
    pub fn in_order<T>(&self, [row, column]: [T; 2]) -> [T; 2] {
        match self.first {
            First::Row => [row, column],
            First::Column => [column, row],
        }
    }

    /// The buffer and the two targets, unless a header is no sticker.
    pub fn cycle(&self, entry: Entry) -> Option<[Sticker; 3]> {
        let [first, second] = self.in_order([entry.row, entry.column]);
        Some([self.buffer, self.stickers[first]?, self.stickers[second]?])
    }

    /// Whether it moves just three of the pieces that the grid is for.
    pub fn is_three_cycle(&self, perm: PermView) -> bool {
        let moved = self.kind.stickers().filter(|&sticker| perm.source(sticker) != sticker);
        let pieces: BTreeSet<_> = moved.map(Sticker::piece).collect();
        let stays = |&piece: &Sticker| perm.source(piece).piece() == piece;
        pieces.len() == 3 && !pieces.iter().any(stays)
    }

    /// The headers whose letter is no sticker's, or whose cells nearly all go to another sticker.
    pub fn stray_letters(&self, layout: &Layout, ballots: &[Ballot]) -> Vec<usize> {
        let mut obeying = vec![0; layout.headers.len()];
        let mut others = vec![0; layout.headers.len()];
        for &Ballot { entry, perm } in ballots {
            // An inverse is a slip in a cell, and says nothing against the letters.
            let obeys = self.cycle(entry).is_some_and(|[buffer, a, b]| {
                [[a, b], [b, a]].into_iter().any(|pair| buffer_of(perm, pair) == Some(buffer))
            });
            if obeys || self.is_three_cycle(perm) {
                let tally = if obeys { &mut obeying } else { &mut others };
                tally[entry.row] += 1;
                tally[entry.column] += 1;
            }
        }
        let is_stray = |&header: &usize| match self.stickers[header] {
            None => others[header] > 0,
            Some(_) => others[header] >= MIN_WITNESSES && others[header] > 3 * obeying[header],
        };
        let letters = (0..layout.headers.len()).filter(|&it| layout.headers[it].label.is_letter());
        // A mistyped name reads as a letter, but is not the lettering's fault.
        let is_lettered = 4 * letters.clone().count() > layout.headers.len();
        letters.filter(|header| is_lettered && is_stray(header)).collect()
    }

    /// What its pieces are called.
    pub fn pieces(&self) -> &'static str {
        let Kind(sticker) = self.kind;
        match sticker.piece_len() {
            3 => "corners",
            2 if 2 * sticker.column() + 1 == sticker.size().get() => "edges",
            2 => "wings",
            _ => "centres",
        }
    }
}
