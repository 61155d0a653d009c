//! Sets of pieces that mean the same on every size.
//!
//! Along each axis a piece is in one of the three layers nearest either face, or deeper. A set is
//! a bit for each cell of that 7x7x7: a word for each level from U to D, and in it a row of bits
//! for each from R to L.

use crate::{
    geometry::{Corner, Edge, Face, Name, Rotation, Size, Sticker},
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
pub struct PieceSet([u64; CELLS]);

/// The layers from each face that a set tells apart.
const NAMED_LAYERS: usize = 3;
/// The cells along one axis: those layers of both faces, and one for all between them.
pub(crate) const CELLS: usize = 2 * NAMED_LAYERS + 1;
const DEEP_CELL: usize = NAMED_LAYERS;

/// Sets of layers along one axis, from U, R or F in the low bit.
const ANY: u8 = 0b111_1111;
const INNER: u8 = 0b011_1110;
const OUTER: u8 = ANY ^ INNER;
const DEEP: u8 = 1 << DEEP_CELL;

/// Which pieces of two sets go into a third. Each field is [`KEEP`] or [`DROP`].
struct Overlap {
    only_own: u64,
    only_other: u64,
    both: u64,
}

const KEEP: u64 = !0;
const DROP: u64 = 0;

/// The bit of layer 1, 2 or 3 from `face`, or of those deeper.
const fn depth(face: Face, layer: usize) -> usize {
    counted_from(face, if layer > NAMED_LAYERS { DEEP_CELL } else { layer - 1 })
}

/// The bit of the cell that is this far from `face`.
const fn counted_from(face: Face, from_face: usize) -> usize {
    match face {
        Face::U | Face::R | Face::F => from_face,
        Face::D | Face::L | Face::B => CELLS - 1 - from_face,
    }
}

/// The layers, counted from 0, that a cube of `n` has in one of the cells along an axis.
pub(crate) const fn layers_in(cell: usize, n: usize) -> ops::Range<usize> {
    let named = if n / 2 < NAMED_LAYERS { n / 2 } else { NAMED_LAYERS };
    match cell {
        DEEP_CELL => named..n - named,
        _ if cell < named => cell..cell + 1,
        _ if CELLS - cell <= named => n - (CELLS - cell)..n - (CELLS - cell) + 1,
        _ => 0..0,
    }
}

/// The place of one piece in a set: its cell along each axis.
#[derive(Clone, Copy)]
pub(crate) struct Cell([usize; 3]);

impl Cell {
    pub const fn of(sticker: Sticker) -> Cell {
        let mut cell = [DEEP_CELL; 3];
        let mut axis = 0;
        while axis < 3 {
            if let Some((face, layer)) = sticker.nearest(Face::ALL[axis]) {
                cell[axis] = depth(face, layer);
            }
            axis += 1;
        }
        Cell(cell)
    }
}

impl PieceSet {
    /// No piece.
    pub const NONE: PieceSet = PieceSet([0; CELLS]);
    /// Every piece.
    pub const ALL: PieceSet = PieceSet::block([ANY; 3]).without(PieceSet::block([INNER; 3]));
    /// The eight corners.
    pub const CORNERS: PieceSet = PieceSet::block([OUTER; 3]);
    /// The twelve edges.
    pub const EDGES: PieceSet = PieceSet::ALL.without(PieceSet::CORNERS).without(PieceSet::CENTERS);
    /// The six centres.
    pub const CENTERS: PieceSet = PieceSet::block([OUTER, INNER, INNER])
        .with(PieceSet::block([INNER, OUTER, INNER]))
        .with(PieceSet::block([INNER, INNER, OUTER]));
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
    const fn block([levels, rows, columns]: [u8; 3]) -> PieceSet {
        let mut level = 0;
        let mut i = 0;
        while i < CELLS {
            if rows >> i & 1 == 1 {
                level |= (columns as u64) << (CELLS * i);
            }
            i += 1;
        }
        let mut set = PieceSet::NONE;
        let mut i = 0;
        while i < CELLS {
            if levels >> i & 1 == 1 {
                set.0[i] = level;
            }
            i += 1;
        }
        set
    }

    /// The cells in which a cube of this size has layers.
    pub(crate) const fn of_cube(size: Size) -> PieceSet {
        let mut layers = 0;
        let mut cell = 0;
        while cell < CELLS {
            let there = layers_in(cell, size.get());
            layers |= ((there.start < there.end) as u8) << cell;
            cell += 1;
        }
        PieceSet::block([layers; 3])
    }

    /// The pieces that a turn of `face` moves.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::{Face, PieceSet};
    ///
    /// assert_eq!(PieceSet::ALL - PieceSet::layer(Face::U), PieceSet::F2L);
    /// ```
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

    #[inline]
    const fn combine(mut self, other: PieceSet, keep: Overlap) -> PieceSet {
        let mut i = 0;
        while i < CELLS {
            let both = self.0[i] & other.0[i];
            let only_own = self.0[i] ^ both;
            let only_other = other.0[i] ^ both;
            self.0[i] =
                (only_own & keep.only_own) | (only_other & keep.only_other) | (both & keep.both);
            i += 1;
        }
        self
    }

    /// The pieces in either set. `|` does the same.
    #[must_use]
    pub const fn with(self, other: PieceSet) -> PieceSet {
        self.combine(other, Overlap { only_own: KEEP, only_other: KEEP, both: KEEP })
    }

    /// The pieces in this set but not the other. `-` does the same.
    #[must_use]
    pub const fn without(self, other: PieceSet) -> PieceSet {
        self.combine(other, Overlap { only_own: KEEP, only_other: DROP, both: DROP })
    }

    /// The pieces in both sets. `&` does the same.
    #[must_use]
    pub const fn within(self, other: PieceSet) -> PieceSet {
        self.combine(other, Overlap { only_own: DROP, only_other: DROP, both: KEEP })
    }

    /// Whether it has no piece.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        matches!(self.0, [0, 0, 0, 0, 0, 0, 0])
    }

    /// Whether it has one cell, and that is not of the deep layers, which a big cube has many of.
    pub(crate) const fn is_one_piece(&self) -> bool {
        let mut cells = 0;
        let mut level = 0;
        while level < CELLS {
            cells += self.0[level].count_ones();
            level += 1;
        }
        cells == 1 && !self.within(PieceSet::block([ANY ^ DEEP; 3])).is_empty()
    }

    /// Whether it has the piece that `sticker` is on.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::{PieceSet, Size, Sticker};
    ///
    /// let wing = Sticker::from_name(Size::of::<4>(), "UFr").unwrap();
    /// assert!(PieceSet::EDGES.contains(wing));
    /// assert!(!PieceSet::F2L.contains(wing));
    /// ```
    #[must_use]
    pub const fn contains(&self, sticker: Sticker) -> bool {
        self.has(Cell::of(sticker))
    }

    #[inline]
    pub(crate) const fn has(&self, Cell([level, row, column]): Cell) -> bool {
        self.0[level] >> (CELLS * row + column) & 1 == 1
    }

    /// The pieces that `rotation` takes these to.
    #[must_use]
    pub const fn rotated(self, rotation: Rotation) -> PieceSet {
        let [up, right, front, ..] = rotation.faces();
        let mut rotated = PieceSet::NONE;
        let mut level = 0;
        while level < CELLS {
            let mut cells = self.0[level];
            while cells != 0 {
                let bit = cells.trailing_zeros() as usize;
                let mut to = [0; 3];
                to[up.axis()] = counted_from(up, level);
                to[right.axis()] = counted_from(right, bit / CELLS);
                to[front.axis()] = counted_from(front, bit % CELLS);
                rotated.0[to[0]] |= 1 << (CELLS * to[1] + to[2]);
                cells &= cells - 1;
            }
            level += 1;
        }
        rotated
    }

    /// Reads sets (`f2l`, `cross`, `corners`, `edges`, `centers`, `last_layer`, `all`) and pieces
    /// (`UFR`, `UF`, `U`, `UFr`, `Ufr`), with spaces, commas or `+` between.
    ///
    /// # Errors
    /// If a word is neither, names a layer past the third, or there is none.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::PieceSet;
    ///
    /// assert_eq!(PieceSet::parse("corners + edges"), Ok(PieceSet::CORNERS | PieceSet::EDGES));
    /// assert!(PieceSet::parse("UD").is_err());
    /// ```
    pub const fn parse(text: &str) -> Result<PieceSet, UnknownName> {
        const EXPECTED: &str =
            "a piece or a set of pieces, such as UFR, UF, f2l, cross, corners, edges or centers";
        let mut cursor = Cursor::new(text);
        let mut set = PieceSet::NONE;
        loop {
            PieceSet::skip_separators(&mut cursor);
            if cursor.at_end() && !set.is_empty() {
                return Ok(set);
            }
            let rest = text.split_at(cursor.at).1;
            let Some(more) = PieceSet::read(&mut cursor) else {
                return Err(UnknownName::new(rest, EXPECTED));
            };
            set = set.with(more);
        }
    }

    pub(crate) const fn skip_separators(cursor: &mut Cursor) {
        while matches!(cursor.byte, b' ' | b'\n' | b',' | b'+') {
            cursor.advance();
        }
    }

    /// Reads one set or piece.
    pub(crate) const fn read(cursor: &mut Cursor) -> Option<PieceSet> {
        let mut named: &[_] = &PieceSet::NAMED;
        while let [(word, set), rest @ ..] = named {
            if cursor.eat_word(word) {
                return Some(*set);
            }
            named = rest;
        }
        let Some(name) = Name::read(cursor) else { return None };

        // Beside a small letter, an axis that goes unsaid is the middle, as in `Uf`.
        let mut unsaid = INNER;
        let mut axis = 0;
        while axis < 3 {
            match name.layers[axis] {
                Some((_, layer)) if layer > NAMED_LAYERS => return None,
                Some((_, 2..)) => unsaid = DEEP,
                _ => {}
            }
            axis += 1;
        }
        let mut layers = [unsaid; 3];
        let mut axis = 0;
        while axis < 3 {
            if let Some((face, layer)) = name.layers[axis] {
                layers[axis] = 1 << depth(face, layer);
            }
            axis += 1;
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
        let pieces = Sticker::all(Size::of::<3>()).filter(|&s| s.piece() == s && self.contains(s));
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
