//! The corners and edges, by name, and where their stickers lie.

use crate::{
    geometry::{Face, Size, Sticker},
    text::{Cursor, UnknownName, read_whole},
};
use core::str::FromStr;

macro_rules! pieces {
    ($(#[$doc:meta])* $piece:ident, $count:literal: $($name:ident)+) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $piece {
            $(#[doc = concat!("Between the faces ", stringify!($name), ".")] $name,)+
        }

        impl $piece {
            /// All of them, in the order that Kociemba's solvers use.
            pub const ALL: [$piece; $count] = [$($piece::$name),+];

            /// The name, such as `UFR` or `UF`.
            pub const fn name(self) -> &'static str {
                [$(stringify!($name)),+][self as usize]
            }
        }

        impl core::fmt::Display for $piece {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self.name())
            }
        }
    };
}

pieces! {
    /// A corner, or the place where it belongs.
    ///
    /// Reads its faces in any order, all in one case: `UFR`, `URF` or `fur`.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::{Corner, Face};
    ///
    /// assert_eq!("URF".parse(), Ok(Corner::UFR));
    /// assert_eq!(Corner::UFR.faces(), [Face::U, Face::R, Face::F]);
    /// ```
    Corner, 8: UFR UFL UBL UBR DFR DFL DBL DBR
}

pieces! {
    /// An edge, or the place where it belongs.
    ///
    /// Reads its faces in any order, all in one case: `UF`, `FU` or `uf`.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::{Edge, Face};
    ///
    /// assert_eq!("rb".parse(), Ok(Edge::BR));
    /// assert_eq!(Edge::BR.faces(), [Face::B, Face::R]);
    /// ```
    Edge, 12: UR UF UL UB DR DF DL DB FR FL BL BR
}

/// How a corner's U or D sticker is turned away from the U or D face.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Twist {
    /// It is on U or D.
    #[default]
    None,
    /// A third of a turn clockwise.
    Clockwise,
    /// A third of a turn counterclockwise.
    Counterclockwise,
}

impl Twist {
    /// The twists, by clockwise thirds of a turn.
    pub const ALL: [Twist; 3] = [Twist::None, Twist::Clockwise, Twist::Counterclockwise];
}

/// Where one sticker of a piece lies, on any size.
#[derive(Clone, Copy)]
struct Place {
    face: Face,
    /// The side to hold at the top so that the sticker is in the first row (and for a corner, the
    /// first column).
    side: u8,
}

/// The piece that two colours identify.
#[derive(Clone, Copy)]
struct Found {
    piece: u8,
    /// How far on from the first colour the piece's first sticker is: its twist or flip.
    orientation: u8,
}

/// Where each piece's stickers lie, and which piece two colours identify.
struct Table<const PIECES: usize, const STICKERS: usize> {
    places: [[Place; STICKERS]; PIECES],
    /// By a colour and the next on its piece.
    by_colors: [[Option<Found>; 6]; 6],
}

impl<const PIECES: usize, const STICKERS: usize> Table<PIECES, STICKERS> {
    const EMPTY: Self = Table {
        places: [[Place { face: Face::U, side: 0 }; STICKERS]; PIECES],
        by_colors: [[None; 6]; 6],
    };

    const fn add(&mut self, piece: usize, name: &str) {
        let mut sticker = Sticker::from_name(Size::of::<3>(), name).unwrap();
        let mut k = 0;
        while k < STICKERS {
            let face = sticker.face();
            let next = sticker.next_on_piece();
            // An edge has its next sticker above it, and a corner to its left.
            let next_side = face.side_of(next.face());
            let side = if STICKERS == 2 { next_side } else { (next_side + 1) % 4 };
            self.places[piece][k] = Place { face, side: side as u8 };

            let orientation = ((STICKERS - k) % STICKERS) as u8;
            self.by_colors[face as usize][next.face() as usize] =
                Some(Found { piece: piece as u8, orientation });
            sticker = next;
            k += 1;
        }
    }
}

static CORNERS: Table<8, 3> = {
    let mut table = Table::EMPTY;
    let mut i = 0;
    while i < Corner::ALL.len() {
        table.add(i, Corner::ALL[i].name());
        i += 1;
    }
    table
};

static EDGES: Table<12, 2> = {
    let mut table = Table::EMPTY;
    let mut i = 0;
    while i < Edge::ALL.len() {
        table.add(i, Edge::ALL[i].name());
        i += 1;
    }
    table
};

impl Corner {
    /// Its stickers on a cube of any size, clockwise from the one on U or D.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::{Corner, Size};
    ///
    /// let stickers = Corner::UFR.stickers(Size::of::<3>());
    /// assert_eq!(stickers.map(|sticker| sticker.index()), [8, 9, 20]);
    /// ```
    #[inline]
    pub const fn stickers(self, size: Size) -> [Sticker; 3] {
        let [a, b, c] = CORNERS.places[self as usize];
        [
            Sticker::from_side(size, a.face, a.side as usize, 0, 0),
            Sticker::from_side(size, b.face, b.side as usize, 0, 0),
            Sticker::from_side(size, c.face, c.side as usize, 0, 0),
        ]
    }

    /// Its faces, clockwise from U or D.
    #[inline]
    pub const fn faces(self) -> [Face; 3] {
        let [a, b, c] = CORNERS.places[self as usize];
        [a.face, b.face, c.face]
    }

    /// The corner that shows these colours clockwise, if there is one.
    #[inline]
    pub(crate) const fn from_colors([a, b, c]: [Face; 3]) -> Option<(Corner, Twist)> {
        let Some(found) = CORNERS.by_colors[a as usize][b as usize] else { return None };
        let corner = found.piece as usize;
        let twist = found.orientation as usize;
        // Two colours fix the corner, so the third can only agree or not.
        let third = CORNERS.places[corner][(2 + 3 - twist) % 3].face;
        if third as u8 == c as u8 { Some((Corner::ALL[corner], Twist::ALL[twist])) } else { None }
    }
}

impl Edge {
    /// The edge that shows these colours, if there is one, and whether it is flipped.
    #[inline]
    pub(crate) const fn from_colors([a, b]: [Face; 2]) -> Option<(Edge, bool)> {
        match EDGES.by_colors[a as usize][b as usize] {
            Some(found) => Some((Edge::ALL[found.piece as usize], found.orientation == 1)),
            None => None,
        }
    }

    /// Its two faces, in the order of its name.
    #[inline]
    pub const fn faces(self) -> [Face; 2] {
        let [a, b] = EDGES.places[self as usize];
        [a.face, b.face]
    }

    /// The stickers of the middle edge of an odd cube.
    #[inline]
    pub(crate) const fn stickers(self, size: Size) -> [Sticker; 2] {
        let [a, b] = EDGES.places[self as usize];
        let middle = size.get() / 2;
        [
            Sticker::from_side(size, a.face, a.side as usize, 0, middle),
            Sticker::from_side(size, b.face, b.side as usize, 0, middle),
        ]
    }
}

/// The one of `pieces` whose faces `text` lists, in any order.
fn find_piece<Piece: Copy, const FACES: usize>(
    text: &str,
    pieces: &[Piece],
    faces: fn(Piece) -> [Face; FACES],
    expected: &'static str,
) -> Result<Piece, UnknownName> {
    let refuse = |expected| UnknownName::new(text.trim(), expected);
    let read_letters = |cursor: &mut Cursor| {
        Some([(); FACES].map(|()| {
            cursor.advance();
            cursor.previous
        }))
    };
    let letters = read_whole(text, read_letters).ok_or_else(|| refuse(expected))?;
    let capitals = letters.map(|letter| letter.to_ascii_uppercase());
    let is_listed = |face: Face| capitals.contains(&(face.letter() as u8));
    let piece = pieces.iter().find(|&&piece| faces(piece).into_iter().all(is_listed));
    let piece = piece.ok_or_else(|| refuse(expected))?;
    if letters != capitals && letters.iter().any(u8::is_ascii_uppercase) {
        return Err(refuse("in one case: mixed letters name a wing or centre of a big cube"));
    }
    Ok(*piece)
}

impl FromStr for Corner {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Corner, UnknownName> {
        find_piece(
            text,
            &Corner::ALL,
            Corner::faces,
            "a corner: three faces that touch, such as UFR",
        )
    }
}

impl FromStr for Edge {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Edge, UnknownName> {
        find_piece(text, &Edge::ALL, Edge::faces, "an edge: two faces that touch, such as UF")
    }
}
