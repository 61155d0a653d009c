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
    Corner, 8: UFR UFL UBL UBR DFR DFL DBL DBR
}

pieces! {
    /// An edge, or the place where it belongs.
    ///
    /// Reads its faces in any order, all in one case: `UF`, `FU` or `uf`.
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

/// Where each piece's stickers lie, and which piece two colours identify.
struct Table<const PIECES: usize, const STICKERS: usize> {
    /// A face, and the side to hold at the top so that the sticker is in the first row (and for a
    /// corner, the first column).
    places: [[(Face, u8); STICKERS]; PIECES],
    /// By a colour and the next on its piece: the piece, and how far on its first sticker is.
    by_colors: [[Option<(u8, u8)>; 6]; 6],
}

impl<const PIECES: usize, const STICKERS: usize> Table<PIECES, STICKERS> {
    const EMPTY: Self =
        Table { places: [[(Face::U, 0); STICKERS]; PIECES], by_colors: [[None; 6]; 6] };

    const fn add(&mut self, piece: usize, name: &str) {
        let mut sticker = Sticker::from_name(Size::of::<3>(), name).unwrap();
        let mut k = 0;
        while k < STICKERS {
            let (face, next) = (sticker.face(), sticker.next_on_piece());
            let side = (face.side_of(next.face()) + STICKERS - 2) % 4;
            self.places[piece][k] = (face, side as u8);
            self.by_colors[face as usize][next.face() as usize] =
                Some((piece as u8, ((STICKERS - k) % STICKERS) as u8));
            (sticker, k) = (next, k + 1);
        }
    }
}

static TABLES: (Table<8, 3>, Table<12, 2>) = {
    let (mut corners, mut edges) = (Table::EMPTY, Table::EMPTY);
    let mut i = 0;
    while i < 12 {
        corners.add(i % 8, Corner::ALL[i % 8].name());
        edges.add(i, Edge::ALL[i].name());
        i += 1;
    }
    (corners, edges)
};

impl Corner {
    /// Its stickers on a cube of any size, clockwise from the one on U or D.
    #[inline]
    pub const fn stickers(self, size: Size) -> [Sticker; 3] {
        let [a, b, c] = TABLES.0.places[self as usize];
        [
            Sticker::from_side(size, a.0, a.1 as usize, 0, 0),
            Sticker::from_side(size, b.0, b.1 as usize, 0, 0),
            Sticker::from_side(size, c.0, c.1 as usize, 0, 0),
        ]
    }

    /// Its faces, clockwise from U or D.
    #[inline]
    pub const fn faces(self) -> [Face; 3] {
        let [a, b, c] = TABLES.0.places[self as usize];
        [a.0, b.0, c.0]
    }

    /// The corner that shows these colours clockwise, if there is one.
    #[inline]
    pub(crate) const fn from_colors([a, b, c]: [Face; 3]) -> Option<(Corner, Twist)> {
        match TABLES.0.by_colors[a as usize][b as usize] {
            Some((corner, twist))
                if TABLES.0.places[corner as usize][(5 - twist as usize) % 3].0 as u8
                    == c as u8 =>
            {
                Some((Corner::ALL[corner as usize], Twist::ALL[twist as usize]))
            }
            _ => None,
        }
    }
}

impl Edge {
    /// The edge that shows these colours, if there is one, and whether it is flipped.
    #[inline]
    pub(crate) const fn from_colors([a, b]: [Face; 2]) -> Option<(Edge, bool)> {
        match TABLES.1.by_colors[a as usize][b as usize] {
            Some((edge, flip)) => Some((Edge::ALL[edge as usize], flip == 1)),
            None => None,
        }
    }

    /// Its two faces, in the order of its name.
    #[inline]
    pub const fn faces(self) -> [Face; 2] {
        let [a, b] = TABLES.1.places[self as usize];
        [a.0, b.0]
    }

    /// The stickers of the middle edge of an odd cube.
    #[inline]
    pub(crate) const fn stickers(self, size: Size) -> [Sticker; 2] {
        let ([a, b], middle) = (TABLES.1.places[self as usize], size.get() / 2);
        [
            Sticker::from_side(size, a.0, a.1 as usize, 0, middle),
            Sticker::from_side(size, b.0, b.1 as usize, 0, middle),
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
