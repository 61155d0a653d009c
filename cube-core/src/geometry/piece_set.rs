//! Sets of pieces that mean the same on every size.
//!
//! Along each axis a piece is in one of the three layers nearest either face, or deeper. A set is
//! a bit for each cell of that 7x7x7.

use crate::{
    geometry::{Corner, Edge, Face, Name, Sticker},
    text::{Cursor, UnknownName},
};
use core::{fmt, ops, str::FromStr};

/// A set of pieces, for what an alg keeps or a picture shows.
///
/// On a big cube an edge includes its wings, and a centre all the pieces of its face's centre.
///
/// ```
/// # use cubealg_core as cubealg;
/// use cubealg::{Corner, Edge, PieceSet};
///
/// const XCROSS: PieceSet =
///     PieceSet::CROSS.with(PieceSet::corner(Corner::DFR)).with(PieceSet::edge(Edge::FR));
/// assert_eq!("cross DFR FR".parse(), Ok(XCROSS));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct PieceSet([u64; 7]);

/// Sets of layers along one axis, from U, R or F in the low bit.
const ANY: u8 = 0b111_1111;
const INNER: u8 = 0b011_1110;
const DEEP: u8 = 0b000_1000;

/// The bit of layer 1, 2 or 3 from `face`, or of those deeper.
const fn depth(face: Face, layer: usize) -> usize {
    let from_face = if layer > 3 { 3 } else { layer - 1 };
    if (face as usize) < 3 { from_face } else { 6 - from_face }
}

impl PieceSet {
    /// No piece.
    pub const NONE: PieceSet = PieceSet([0; 7]);
    /// Every piece.
    pub const ALL: PieceSet = PieceSet::block([ANY; 3]).without(PieceSet::block([INNER; 3]));
    /// The eight corners.
    pub const CORNERS: PieceSet = PieceSet::block([ANY ^ INNER; 3]);
    /// The twelve edges.
    pub const EDGES: PieceSet = PieceSet::ALL.without(PieceSet::CORNERS).without(PieceSet::CENTERS);
    /// The six centres.
    pub const CENTERS: PieceSet = PieceSet::block([ANY ^ INNER, INNER, INNER])
        .with(PieceSet::block([INNER, ANY ^ INNER, INNER]))
        .with(PieceSet::block([INNER, INNER, ANY ^ INNER]));
    /// The U layer.
    pub const LAST_LAYER: PieceSet = PieceSet::layer(Face::U);
    /// All but the U layer: the first two layers of a 3x3.
    pub const F2L: PieceSet = PieceSet::ALL.without(PieceSet::LAST_LAYER);
    /// The four edges on D, and the centres that they match.
    pub const CROSS: PieceSet = PieceSet::layer(Face::D)
        .within(PieceSet::EDGES)
        .with(PieceSet::CENTERS.within(PieceSet::F2L));

    const NAMED: [(&str, PieceSet); 9] = [
        ("f2l", PieceSet::F2L),
        ("cross", PieceSet::CROSS),
        ("corners", PieceSet::CORNERS),
        ("edges", PieceSet::EDGES),
        ("centers", PieceSet::CENTERS),
        ("centres", PieceSet::CENTERS),
        ("last_layer", PieceSet::LAST_LAYER),
        ("ll", PieceSet::LAST_LAYER),
        ("all", PieceSet::ALL),
    ];

    /// The cells in these layers of each axis.
    const fn block(layers: [u8; 3]) -> PieceSet {
        let (mut plane, mut set, mut i) = (0, PieceSet::NONE, 0);
        while i < 7 {
            plane |= ((layers[1] >> i & 1) as u64 * layers[2] as u64) << (7 * i);
            i += 1;
        }
        while i > 0 {
            i -= 1;
            set.0[i] = (layers[0] >> i & 1) as u64 * plane;
        }
        set
    }

    /// The pieces that a turn of `face` moves.
    pub const fn layer(face: Face) -> PieceSet {
        let mut layers = [ANY; 3];
        layers[face.axis()] = 1 << depth(face, 1);
        PieceSet::block(layers)
    }

    /// One corner.
    pub const fn corner(corner: Corner) -> PieceSet {
        let [a, b, c] = corner.faces();
        PieceSet::layer(a).within(PieceSet::layer(b)).within(PieceSet::layer(c))
    }

    /// One edge.
    pub const fn edge(edge: Edge) -> PieceSet {
        let [a, b] = edge.faces();
        PieceSet::layer(a).within(PieceSet::layer(b)).within(PieceSet::EDGES)
    }

    /// One centre.
    pub const fn center(face: Face) -> PieceSet {
        PieceSet::layer(face).within(PieceSet::CENTERS)
    }

    const fn combine(
        mut self,
        other: PieceSet,
        keep_own: u64,
        keep_other: u64,
        keep_both: u64,
    ) -> PieceSet {
        let mut i = 0;
        while i < 7 {
            let (a, b) = (self.0[i], other.0[i]);
            self.0[i] = (a & !b & keep_own) | (b & !a & keep_other) | (a & b & keep_both);
            i += 1;
        }
        self
    }

    /// The pieces in either set. `|` does the same.
    #[must_use]
    pub const fn with(self, other: PieceSet) -> PieceSet {
        self.combine(other, !0, !0, !0)
    }

    /// The pieces in this set but not the other. `-` does the same.
    #[must_use]
    pub const fn without(self, other: PieceSet) -> PieceSet {
        self.combine(other, !0, 0, 0)
    }

    /// The pieces in both sets. `&` does the same.
    #[must_use]
    pub const fn within(self, other: PieceSet) -> PieceSet {
        self.combine(other, 0, 0, !0)
    }

    /// Whether it has no piece.
    pub const fn is_empty(&self) -> bool {
        matches!(self.0, [0, 0, 0, 0, 0, 0, 0])
    }

    /// Whether it has the piece that `sticker` is on.
    pub const fn contains(&self, sticker: Sticker) -> bool {
        let (mut cell, mut axis) = ([3; 3], 0);
        while axis < 3 {
            if let Some((face, layer)) = sticker.nearest(Face::ALL[axis]) {
                cell[axis] = depth(face, layer);
            }
            axis += 1;
        }
        self.0[cell[0]] >> (7 * cell[1] + cell[2]) & 1 == 1
    }

    /// Reads sets (`f2l`, `cross`, `corners`, `edges`, `centers`, `last_layer`, `all`) and pieces
    /// (`UFR`, `UF`, `U`, `UFr`, `Ufr`), with spaces, commas or `+` between.
    ///
    /// # Errors
    /// If a word is neither, names a layer past the third, or there is none.
    pub const fn parse(text: &str) -> Result<PieceSet, UnknownName> {
        let (mut cursor, mut set) = (Cursor::new(text), PieceSet::NONE);
        loop {
            PieceSet::skip_separators(&mut cursor);
            if cursor.at_end() && !set.is_empty() {
                return Ok(set);
            }
            set = set.with(attempt!(PieceSet::read_word(text, &mut cursor)));
        }
    }

    pub(crate) const fn skip_separators(cursor: &mut Cursor) {
        while matches!(cursor.byte, b' ' | b'\n' | b',' | b'+') {
            cursor.advance();
        }
    }

    /// Reads one set or piece of `text`.
    pub(crate) const fn read_word(
        text: &str,
        cursor: &mut Cursor,
    ) -> Result<PieceSet, UnknownName> {
        const EXPECTED: &str =
            "a piece or a set of pieces, such as UFR, UF, f2l, cross, corners, edges or centers";
        let rest = text.split_at(cursor.at).1;
        match PieceSet::read(cursor) {
            Some(pieces) => Ok(pieces),
            None => Err(UnknownName::new(rest, EXPECTED)),
        }
    }

    const fn read(cursor: &mut Cursor) -> Option<PieceSet> {
        let mut i = 0;
        while i < PieceSet::NAMED.len() {
            if cursor.eat_word(PieceSet::NAMED[i].0) {
                return Some(PieceSet::NAMED[i].1);
            }
            i += 1;
        }
        let Some(name) = Name::read(cursor) else { return None };
        let (mut layers, mut unsaid, mut axis) = ([0; 3], INNER, 0);
        while axis < 3 {
            match name.layers[axis] {
                Some((_, 4..)) => return None,
                // Beside a small letter, an axis that goes unsaid is the middle, as in `Uf`.
                Some((face, layer)) => {
                    layers[axis] = 1 << depth(face, layer);
                    unsaid = if layer > 1 { DEEP } else { unsaid };
                }
                None => {}
            }
            axis += 1;
        }
        while axis > 0 {
            axis -= 1;
            layers[axis] = if layers[axis] == 0 { unsaid } else { layers[axis] };
        }
        Some(PieceSet::block(layers))
    }
}

impl FromStr for PieceSet {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<PieceSet, UnknownName> {
        PieceSet::parse(text)
    }
}

/// Lists its pieces on a 3x3.
impl fmt::Debug for PieceSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pieces = Sticker::all(crate::geometry::Size::of::<3>())
            .filter(|&s| s.piece() == s && self.contains(s));
        f.debug_set().entries(pieces).finish()
    }
}

macro_rules! operators {
    ($($trait:ident $method:ident $call:ident),+) => {$(
        impl ops::$trait for PieceSet {
            type Output = PieceSet;

            fn $method(self, other: PieceSet) -> PieceSet {
                self.$call(other)
            }
        }
    )+};
}

operators!(BitOr bitor with, Sub sub without, BitAnd bitand within);
