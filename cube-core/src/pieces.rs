//! The 3x3 as 8 corners and 12 edges, and the reading of those pieces from any cube's stickers.

use crate::{Cube, CubeView, Face, Rotation, Size, StateError, StateErrorKind, Sticker};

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
    Corner, 8: UFR UFL UBL UBR DFR DFL DBL DBR
}

pieces! {
    /// An edge, or the place where it belongs.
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

    /// The colours at this place, clockwise, each renamed by `scheme`.
    #[inline]
    pub(crate) const fn colors(self, cube: CubeView, scheme: &[Face; 6]) -> [Face; 3] {
        let [a, b, c] = self.stickers(cube.size);
        [
            scheme[cube.stickers[a.index()] as usize],
            scheme[cube.stickers[b.index()] as usize],
            scheme[cube.stickers[c.index()] as usize],
        ]
    }

    /// Puts `piece` at this place, in colours renamed by `scheme`.
    pub(crate) const fn paint(
        self,
        size: Size,
        out: &mut [Face],
        piece: (Corner, Twist),
        scheme: Rotation,
    ) {
        let (places, colors) = (self.stickers(size), piece.0.faces());
        let mut k = 0;
        while k < 3 {
            out[places[(k + piece.1 as usize) % 3].index()] = scheme.face(colors[k]);
            k += 1;
        }
    }
}

impl Edge {
    /// Its two faces, in the order of its name.
    #[inline]
    pub const fn faces(self) -> [Face; 2] {
        let [a, b] = TABLES.1.places[self as usize];
        [a.0, b.0]
    }

    /// The stickers of the middle edge of an odd cube.
    #[inline]
    const fn stickers(self, size: Size) -> [Sticker; 2] {
        let ([a, b], middle) = (TABLES.1.places[self as usize], size.get() / 2);
        [
            Sticker::from_side(size, a.0, a.1 as usize, 0, middle),
            Sticker::from_side(size, b.0, b.1 as usize, 0, middle),
        ]
    }
}

/// A 3x3 as pieces. Each array is indexed by place, in the order of [`Corner::ALL`] or [`Edge::ALL`].
///
/// Pieces are named after the centres that they belong between, wherever those are: after `y`,
/// every piece is still at its own place, and only [`held`](Pieces::held) has changed.
///
/// ```
/// # use cubealg_core as cubealg;
/// use cubealg::{Corner, Cube, Face, Move, Turn, Twist};
///
/// let mut cube = Cube::SOLVED;
/// cube.turn(Move::new(Face::R, Turn::Clockwise));
/// assert_eq!(cube.pieces().corner_at(Corner::UFR), (Corner::DFR, Twist::Counterclockwise));
/// assert_eq!(cube.pieces().cube(), Ok(cube));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pieces {
    /// The corner at each place, and its twist.
    pub corners: [(Corner, Twist); 8],
    /// The edge at each place, and whether it is flipped, as a quarter turn of F or B flips it.
    pub edges: [(Edge, bool); 12],
    /// Where the centres have gone.
    pub held: Rotation,
}

impl Pieces {
    /// Every piece at home.
    pub const SOLVED: Pieces = {
        let (mut corners, mut edges) = ([(Corner::UFR, Twist::None); 8], [(Edge::UR, false); 12]);
        let mut i = 0;
        while i < 12 {
            (corners[i % 8].0, edges[i].0) = (Corner::ALL[i % 8], Edge::ALL[i]);
            i += 1;
        }
        Pieces { corners, edges, held: Rotation::IDENTITY }
    };

    /// The corner at `place`, and its twist.
    pub const fn corner_at(&self, place: Corner) -> (Corner, Twist) {
        self.corners[place as usize]
    }

    /// The edge at `place`, and whether it is flipped.
    pub const fn edge_at(&self, place: Edge) -> (Edge, bool) {
        self.edges[place as usize]
    }

    /// The cube with these pieces.
    ///
    /// # Errors
    /// If no moves lead to it.
    pub const fn cube(&self) -> Result<Cube<3>, StateError> {
        let (size, scheme) = (Size::of::<3>(), self.held.inverse());
        let mut stickers = [Face::U; 54];
        let mut i = 0;
        while i < 12 {
            if i < 6 {
                stickers[9 * i + 4] = scheme.face(Face::ALL[i]);
            }
            if i < 8 {
                Corner::ALL[i].paint(size, &mut stickers, self.corners[i], scheme);
            }
            let (places, (edge, flip)) = (Edge::ALL[i].stickers(size), self.edges[i]);
            stickers[places[flip as usize].index()] = scheme.face(edge.faces()[0]);
            stickers[places[!flip as usize].index()] = scheme.face(edge.faces()[1]);
            i += 1;
        }
        Cube::from_stickers(&stickers)
    }

    /// The corners of any cube, and the middle edges of an odd one, in colours renamed by `held`.
    /// Each must exist, once.
    #[inline]
    pub(crate) const fn read(cube: CubeView, held: Rotation) -> Result<Pieces, StateErrorKind> {
        let mut pieces = Pieces { held, ..Pieces::SOLVED };
        let (size, scheme) = (cube.size, &held.faces());
        let mut seen = [None; 8];
        let mut i = 0;
        while i < 8 {
            let place = Corner::ALL[i];
            let Some(corner) = Corner::from_colors(place.colors(cube, scheme)) else {
                return Err(StateErrorKind::NoSuchPiece(place.stickers(size)[0]));
            };
            if let Some(twin) = seen[corner.0 as usize] {
                return Err(StateErrorKind::Duplicate(
                    Corner::stickers(twin, size)[0],
                    place.stickers(size)[0],
                ));
            }
            (seen[corner.0 as usize], pieces.corners[i]) = (Some(place), corner);
            i += 1;
        }
        let mut seen = [None; 12];
        let mut i = 0;
        while i < 12 && size.is_odd() {
            let [a, b] = Edge::ALL[i].stickers(size);
            let colors = (scheme[cube.color(a) as usize], scheme[cube.color(b) as usize]);
            let Some((edge, flip)) = TABLES.1.by_colors[colors.0 as usize][colors.1 as usize]
            else {
                return Err(StateErrorKind::NoSuchPiece(a));
            };
            if let Some(twin) = seen[edge as usize].replace(a) {
                return Err(StateErrorKind::Duplicate(twin, a));
            }
            pieces.edges[i] = (Edge::ALL[edge as usize], flip == 1);
            i += 1;
        }
        Ok(pieces)
    }

    /// The sums that no move changes: twist, flip, and whether the two permutations differ in parity.
    pub(crate) const fn invariants(&self) -> (usize, bool, bool) {
        let (mut twist, mut flip, mut odd) = (0, false, false);
        let (mut corners_seen, mut edges_seen) = (0u32, 0u32);
        let mut i = 0;
        while i < 12 {
            if i < 8 {
                let (corner, by) = self.corners[i];
                twist += by as usize;
                odd ^= (corners_seen >> corner as u32).count_ones() % 2 == 1;
                corners_seen |= 1 << corner as u32;
            }
            let (edge, flipped) = self.edges[i];
            flip ^= flipped;
            odd ^= (edges_seen >> edge as u32).count_ones() % 2 == 1;
            edges_seen |= 1 << edge as u32;
            i += 1;
        }
        (twist % 3, flip, odd)
    }
}

impl Default for Pieces {
    fn default() -> Pieces {
        Pieces::SOLVED
    }
}

impl Cube<3> {
    /// The cube as corners and edges.
    pub const fn pieces(&self) -> Pieces {
        match Pieces::read(self.view(), self.view().centers().unwrap()) {
            Ok(pieces) => pieces,
            Err(_) => unreachable!(),
        }
    }
}
