//! Tracing: swap the buffer's piece to where it belongs, until all are there.

use crate::{Buffers, Kind, Lettering, MemoError, around};
use alloc::{string::String, vec::Vec};
use cube_core::{CubeView, Rotation, Size, Sticker};

/// What a blindfold solver memorises of a 2x2 or a 3x3.
///
/// ```
/// # use {cube_core::AlgBuf, cubealg_blind::{Buffers, Lettering, Memo}};
/// let cube = "U".parse::<AlgBuf>()?.cube();
/// let memo = Memo::new(&cube, Buffers::default())?;
/// assert_eq!(memo.corners.letters(&Lettering::speffz())?, "BAD");
/// assert!(memo.has_parity());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Memo {
    /// The corners' targets.
    pub corners: Trace,
    /// The edges' targets. A 2x2 has no edges.
    pub edges: Option<Trace>,
}

impl Memo {
    /// The memo of a cube as it is held. A piece belongs between the centres of its colours,
    /// wherever those are. A 2x2 goes by its corner at DBL.
    ///
    /// # Errors
    /// If the cube is bigger than a 3x3.
    pub fn new<'a>(cube: impl Into<CubeView<'a>>, buffers: Buffers) -> Result<Memo, MemoError> {
        let cube = cube.into();
        let size = cube.size();
        if size.get() > 3 {
            return Err(MemoError::Size(size));
        }
        let held = cube.centers().unwrap_or_else(|| held_by_corner(cube));
        let trace = |buffer| Trace::new(buffer, |place| held.sticker(cube.home(place)));
        Ok(Memo {
            corners: trace(buffers.corner(size)),
            edges: size.is_odd().then(|| trace(buffers.edge())),
        })
    }

    /// Whether the corners have an odd number of targets. The edges then have too.
    pub fn has_parity(&self) -> bool {
        self.corners.is_odd()
    }

    pub(crate) fn size(&self) -> Size {
        self.corners.buffer.size()
    }
}

/// The rotation of the solved cube that has the same corner at DBL.
fn held_by_corner(cube: CubeView) -> Rotation {
    let anchor = Sticker::from_name(cube.size(), "DBL").expect("every cube has corners");
    let fits = |rotation: &Rotation| rotation.sticker(cube.home(anchor)) == anchor;
    Rotation::ALL.into_iter().find(fits).expect("a rotation takes any corner sticker to any other")
}

/// The targets of the corners, or of the edges.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Trace {
    /// The sticker that is shot from.
    pub buffer: Sticker,
    /// Swapping the buffer with each in turn solves these pieces.
    pub targets: Vec<Sticker>,
    /// The indices in `targets` where a new cycle is broken into, at its first sticker in Speffz.
    pub breaks: Vec<usize>,
    /// The pieces that are twisted or flipped in their own places, but for the buffer's. The last
    /// of the `targets` are theirs, two each.
    pub misoriented: Vec<Sticker>,
}

impl Trace {
    /// `home` tells where the sticker at a place belongs.
    pub(crate) fn new(buffer: Sticker, home: impl Fn(Sticker) -> Sticker) -> Trace {
        let (kind, _) = Kind::of(buffer).expect("a buffer is no centre");
        let others = kind.stickers().filter(|place| place.piece() != buffer.piece());
        let mut homes: Vec<Sticker> = Sticker::all(buffer.size()).map(home).collect();
        let mut trace =
            Trace { buffer, targets: Vec::new(), breaks: Vec::new(), misoriented: Vec::new() };
        loop {
            let home = |place: Sticker| homes[place.index()];
            let mut unsolved = others.clone().filter(|&place| home(place) != place);
            let is_misplaced = |&place: &Sticker| home(place).piece() != place.piece();
            let target = if is_misplaced(&buffer) {
                home(buffer)
            } else if let Some(place) = unsolved.clone().find(is_misplaced) {
                trace.breaks.push(trace.targets.len());
                place
            } else if let Some(place) = unsolved.next() {
                trace.misoriented.push(place.piece());
                place
            } else {
                return trace;
            };
            trace.targets.push(target);
            for (from, to) in around(buffer).zip(around(target)) {
                homes.swap(from.index(), to.index());
            }
        }
    }

    pub(crate) fn is_odd(&self) -> bool {
        self.targets.len() % 2 == 1
    }

    /// The targets' letters, run together. If the lettering has longer ones, spaces part them.
    ///
    /// # Errors
    /// If a target has no letter.
    pub fn letters(&self, lettering: &Lettering) -> Result<String, MemoError> {
        let gap = if self.has_long_letters(lettering) { " " } else { "" };
        Ok(self.spell(lettering)?.join(gap))
    }

    /// The letters in pairs, as in `AB CD E`, or with longer letters `a-ch d-e f`.
    ///
    /// # Errors
    /// If a target has no letter.
    pub fn pairs(&self, lettering: &Lettering) -> Result<String, MemoError> {
        let link = if self.has_long_letters(lettering) { "-" } else { "" };
        let pairs: Vec<_> = self.spell(lettering)?.chunks(2).map(|pair| pair.join(link)).collect();
        Ok(pairs.join(" "))
    }

    fn spell<'a>(&self, lettering: &'a Lettering) -> Result<Vec<&'a str>, MemoError> {
        let letter = |&target| lettering.letter(target).ok_or(MemoError::NoLetter(target));
        self.targets.iter().map(letter).collect()
    }

    /// It goes by the whole lettering, since `c` and then `h` must not look like `ch`.
    fn has_long_letters(&self, lettering: &Lettering) -> bool {
        let (kind, _) = Kind::of(self.buffer).expect("a buffer is no centre");
        let mut letters = kind.stickers().filter_map(|sticker| lettering.letter(sticker));
        letters.any(|letter| letter.chars().count() > 1)
    }
}
