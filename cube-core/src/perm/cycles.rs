//! A permutation as blindfold solvers see it: cycles of pieces, each followed by one sticker.

use crate::{
    geometry::{Size, Sticker},
    perm::PermView,
};
use core::fmt;

/// The cycles of a permutation: corners first, then edges, then centres.
///
/// Displays in the form that [`Claim::Cycles`](crate::Claim::Cycles) reads.
///
/// ```
/// # use cubealg_core::AlgBuf;
/// let u: AlgBuf = "U".parse()?;
/// // One of corners and one of edges.
/// assert_eq!(u.perm().cycles().count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Cycles<'a> {
    perm: PermView<'a>,
    /// Counts through the stickers once for each kind of piece.
    next: usize,
    /// The pieces that start no cycle, as a set of bits by sticker index.
    skipped: [u64; Size::MAX.stickers().div_ceil(64)],
}

impl<'a> Cycles<'a> {
    pub(crate) const fn new(perm: PermView<'a>) -> Self {
        Cycles { perm, next: 0, skipped: [0; _] }
    }

    /// Leaves out the cycle that would start at this sticker's piece.
    pub(crate) const fn skip_piece(&mut self, sticker: Sticker) {
        let index = sticker.piece().index();
        self.skipped[index / 64] |= 1 << (index % 64);
    }

    /// `Clone::clone` for const code.
    pub(crate) const fn copy(&self) -> Self {
        Cycles { ..*self }
    }

    /// `Iterator::next` for const code.
    pub(crate) const fn next_cycle(&mut self) -> Option<Cycle<'a>> {
        let perm = self.perm;
        let count = perm.size.stickers();
        while self.next < 3 * count {
            let index = self.next % count;
            // The first pass is for corners, the second for edges and the third for centres.
            let piece_len = 3 - self.next / count;
            let start = Sticker::from_index(perm.size, index);
            let is_skipped = self.skipped[index / 64] & (1 << (index % 64)) != 0;
            self.next += 1;
            if start.piece_len() != piece_len
                || is_skipped
                || perm.source(start).is(start)
                || !start.piece().is(start)
            {
                continue;
            }
            // Sources are looked up and targets searched for, so the walk goes backwards.
            let mut back = perm.source(start);
            let mut pieces = 1;
            while !back.piece().is(start) {
                self.skip_piece(back);
                back = perm.source(back);
                pieces += 1;
            }
            // A piece that comes back twisted one way from there comes back the other way forwards.
            let end = if back.is(start) || piece_len == 2 {
                back
            } else if back.is(start.next_on_piece()) {
                back.next_on_piece()
            } else {
                start.next_on_piece()
            };
            return Some(Cycle { perm, start, end, pieces });
        }
        None
    }
}

impl<'a> Iterator for Cycles<'a> {
    type Item = Cycle<'a>;

    fn next(&mut self) -> Option<Cycle<'a>> {
        self.next_cycle()
    }
}

impl core::iter::FusedIterator for Cycles<'_> {}

impl fmt::Display for Cycles<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.clone()
            .enumerate()
            .try_for_each(|(i, cycle)| write!(f, "{}{cycle}", if i == 0 { "" } else { ", " }))
    }
}

/// Pieces that take each other's places, or one piece that turns where it is.
///
/// Displays as `UF -> UB -> DF`. If the pieces come back turned, it ends with the sticker that the
/// first comes back as: `UF -> FU` is a flip.
///
/// ```
/// # use cubealg_core::AlgBuf;
/// let alg: AlgBuf = "[R U R', D]".parse()?;
/// let perm = alg.perm();
/// let cycle = perm.cycles().next().unwrap();
/// let names: Vec<_> = cycle.stickers().map(|sticker| sticker.to_string()).collect();
/// assert_eq!(names, ["UFR", "RDF", "FDL"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Cycle<'a> {
    perm: PermView<'a>,
    pub(crate) start: Sticker,
    pub(crate) end: Sticker,
    pub(crate) pieces: usize,
}

impl<'a> Cycle<'a> {
    /// One sticker of each piece. Each goes to the next, and the last to [`Cycle::end`].
    pub fn stickers(self) -> impl Iterator<Item = Sticker> + 'a {
        core::iter::successors(Some(self.start), move |&sticker| Some(self.perm.target(sticker)))
            .take(self.pieces)
    }

    /// Whether it only moves centres about one face, which no one can see on a solved cube.
    #[must_use]
    pub const fn is_hidden(self) -> bool {
        let mut sticker = self.perm.source(self.start);
        while sticker.face().is(self.start.face()) && !sticker.is(self.start) {
            sticker = self.perm.source(sticker);
        }
        self.start.piece_len() == 1 && sticker.is(self.start)
    }

    /// Where the last sticker goes: the first, or another sticker of the first piece.
    pub const fn end(self) -> Sticker {
        self.end
    }
}

sayable! {
    Cycle<'_> => |cycle, out| {
        say!(out, cycle.start);
        let mut sticker = cycle.start;
        while !sticker.is(cycle.end) || sticker.is(cycle.start) {
            sticker = cycle.perm.target(sticker);
            if sticker.is(cycle.start) {
                return;
            }
            say!(out, " -> ", sticker);
        }
    };
}

impl fmt::Display for Cycle<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text: &mut crate::text::Message = &mut crate::text::Message::new();
        say!(text, *self);
        f.pad(text.as_str())
    }
}
