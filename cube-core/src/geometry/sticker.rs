//! A sticker's place on the cube, and its name.
//!
//! Names are those of blindfold solvers: the sticker's face, then the layers that cross there.
//! A capital is an outer layer, a small letter the second, `3r` the third; a middle goes unsaid.

use crate::{
    geometry::{Face, Size},
    text::Cursor,
};

/// The place of one sticker: `UFR` on a corner, `FU` on an edge, `UFr` on a wing, `Ufr` or `Uf`
/// on a big cube's centre.
///
/// ```
/// # use cubealg_core as cubealg;
/// use cubealg::{Face, Size, Sticker};
///
/// let wing = Sticker::from_name(Size::of::<4>(), "UFr").unwrap();
/// assert_eq!((wing.face(), wing.row(), wing.column()), (Face::U, 3, 2));
/// assert_eq!(wing.next_on_piece().to_string(), "FUr");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Sticker {
    size: Size,
    face: Face,
    row: u8,
    column: u8,
}

/// Axes in the order that names list them: U or D, F or B, R or L.
pub(crate) const NAMING_ORDER: [Face; 3] = [Face::U, Face::F, Face::R];

impl Sticker {
    /// The sticker in this row and column of `face`, counted from 0 as the face lies in the net.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::{Face, Size, Sticker};
    ///
    /// let sticker = Sticker::new(Size::of::<3>(), Face::F, 0, 1).unwrap();
    /// assert_eq!(sticker.to_string(), "FU");
    /// ```
    #[inline]
    pub const fn new(size: Size, face: Face, row: usize, column: usize) -> Option<Sticker> {
        if row < size.get() && column < size.get() {
            Some(Sticker::from_side(size, face, 0, row, column))
        } else {
            None
        }
    }

    /// Every sticker, in the order of a state's text.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::{Size, Sticker};
    ///
    /// let centers = Sticker::all(Size::of::<4>()).filter(|sticker| sticker.piece_len() == 1);
    /// assert_eq!(centers.count(), 24);
    /// ```
    pub fn all(size: Size) -> impl ExactSizeIterator<Item = Sticker> + Clone {
        (0..size.stickers()).map(move |index| Sticker::from_index(size, index))
    }

    /// As [`Sticker::new`], with the face turned so that its `side` is at the top.
    #[inline]
    pub(crate) const fn from_side(
        size: Size,
        face: Face,
        side: usize,
        row: usize,
        column: usize,
    ) -> Sticker {
        let last = size.get() - 1;
        let (row, column) = match side {
            0 => (row, column),
            1 => (column, last - row),
            2 => (last - row, last - column),
            _ => (last - column, row),
        };
        Sticker { size, face, row: row as u8, column: column as u8 }
    }

    #[inline]
    pub(crate) const fn from_index(size: Size, index: usize) -> Sticker {
        let n = size.get();
        let row = (index / n % n) as u8;
        let column = (index % n) as u8;
        Sticker { size, face: Face::ALL[index / (n * n)], row, column }
    }

    /// The position in a state's text.
    #[inline]
    pub const fn index(self) -> usize {
        let n = self.size.get();
        (self.face as usize * n + self.row as usize) * n + self.column as usize
    }

    /// The size of its cube.
    #[inline]
    pub const fn size(self) -> Size {
        self.size
    }

    /// The face that it lies on.
    #[inline]
    pub const fn face(self) -> Face {
        self.face
    }

    /// Its row, from 0 at the top of the face in the net.
    #[inline]
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// Its column, from 0 at the left of the face in the net.
    #[inline]
    pub const fn column(self) -> usize {
        self.column as usize
    }

    /// Layers between the sticker and each of its face's sides.
    #[inline]
    const fn margins(self) -> [usize; 4] {
        let last = self.size.get() - 1;
        let row = self.row as usize;
        let column = self.column as usize;
        [row, last - column, last - row, column]
    }

    /// The layer that holds the sticker, counted from 1 at `from`.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::{Face, Size, Sticker};
    ///
    /// let wing = Sticker::from_name(Size::of::<5>(), "UFr").unwrap();
    /// assert_eq!(wing.layer(Face::R), 2);
    /// assert_eq!(wing.layer(Face::L), 4);
    /// ```
    pub const fn layer(self, from: Face) -> usize {
        if from.axis() != self.face.axis() {
            self.margins()[self.face.side_of(from)] + 1
        } else if from.is(self.face) {
            1
        } else {
            self.size.get()
        }
    }

    /// Stickers on its piece: 3 on a corner, 2 on an edge or wing, 1 on a centre.
    pub const fn piece_len(self) -> usize {
        let [top, right, bottom, left] = self.margins();
        let in_outer_row = top == 0 || bottom == 0;
        let in_outer_column = left == 0 || right == 0;
        1 + in_outer_row as usize + in_outer_column as usize
    }

    /// The next sticker on the same piece: clockwise on a corner, itself on a centre.
    #[must_use]
    pub const fn next_on_piece(self) -> Sticker {
        let margins = self.margins();
        let mut side = 0;
        while side < 4 {
            // A corner touches two sides. The next sticker is across the first, going clockwise.
            let along = margins[(side + 3) % 4];
            if margins[side] == 0 && along != 0 {
                let face = self.face.sides()[side];
                let column = self.size.get() - 1 - along;
                return Sticker::from_side(self.size, face, face.side_of(self.face), 0, column);
            }
            side += 1;
        }
        self
    }

    /// The sticker that names this one's piece: the one on U or D, or failing that on F or B.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::{Size, Sticker};
    ///
    /// let sticker = Sticker::from_name(Size::of::<3>(), "RF").unwrap();
    /// assert_eq!(sticker.piece().to_string(), "FR");
    /// ```
    #[must_use]
    pub const fn piece(self) -> Sticker {
        // By axis, its place in `NAMING_ORDER`.
        const RANK: [u8; 3] = [0, 2, 1];
        let mut best = self;
        let mut other = self.next_on_piece();
        while !other.is(self) {
            if RANK[other.face.axis()] < RANK[best.face.axis()] {
                best = other;
            }
            other = other.next_on_piece();
        }
        best
    }

    /// `==` for const code, on one cube.
    #[inline]
    pub(crate) const fn is(self, other: Sticker) -> bool {
        self.face as u8 == other.face as u8 && self.row == other.row && self.column == other.column
    }

    /// The nearer face on the axis of `face`, and the layer from there. `None` in a middle layer.
    pub(crate) const fn nearest(self, face: Face) -> Option<(Face, usize)> {
        let near = self.layer(face);
        let far = self.size.get() + 1 - near;
        if near == far {
            None
        } else if near < far {
            Some((face, near))
        } else {
            Some((face.opposite(), far))
        }
    }

    /// The sticker with this name, if the cube has one. Letters after the first may be in any order.
    pub const fn from_name(size: Size, name: &str) -> Option<Sticker> {
        let cursor = &mut Cursor::new(name);
        match Name::read(cursor) {
            Some(name) if cursor.at_end() => name.on(size),
            _ => None,
        }
    }
}

/// A sticker's name, before it is placed on a cube of some size.
#[derive(Clone, Copy)]
pub(crate) struct Name {
    pub face: Face,
    /// By axis, the layer named and the face that it is counted from.
    pub layers: [Option<(Face, usize)>; 3],
}

impl Name {
    pub const fn read(cursor: &mut Cursor) -> Option<Name> {
        let Some(face) = Face::from_letter(cursor.byte as char) else { return None };
        let mut name = Name { face, layers: [None; 3] };
        while cursor.byte.is_ascii_alphanumeric() {
            let number = cursor.number();
            let outer = cursor.byte.is_ascii_uppercase();
            let Some(from) = Face::from_letter(cursor.byte.to_ascii_uppercase() as char) else {
                return None;
            };
            let layer = match number {
                None if outer => 1,
                None => 2,
                Some(layer) if layer >= 2 && !outer => layer,
                Some(_) => return None,
            };
            if name.layers[from.axis()].replace((from, layer)).is_some() {
                return None;
            }
            cursor.advance();
        }
        Some(name)
    }

    pub const fn on(self, size: Size) -> Option<Sticker> {
        let [top, _, _, left] = self.face.sides();
        match (self.margin(size, top), self.margin(size, left)) {
            (Some(row), Some(column)) => Sticker::new(size, self.face, row, column),
            _ => None,
        }
    }

    const fn margin(self, size: Size, side: Face) -> Option<usize> {
        match self.layers[side.axis()] {
            None if size.is_odd() => Some(size.get() / 2),
            Some((from, layer)) if layer <= size.get() / 2 => {
                Some(if from.is(side) { layer - 1 } else { size.get() - layer })
            }
            _ => None,
        }
    }
}

sayable! {
    Sticker => |sticker, out| {
        say!(out, sticker.face);
        // Outer layers come first, in capitals.
        let mut inner = [None; 3];
        let mut i = 0;
        while i < 3 {
            match sticker.nearest(NAMING_ORDER[i]) {
                Some((face, 1)) if face.is(sticker.face) => {}
                Some((face, 1)) => say!(out, face),
                deeper => inner[i] = deeper,
            }
            i += 1;
        }
        let mut i = 0;
        while i < 3 {
            if let Some((face, layer)) = inner[i] {
                if layer > 2 {
                    say!(out, layer);
                }
                say!(out, face.letter().to_ascii_lowercase());
            }
            i += 1;
        }
    };
}
display_as_said!(Sticker);
