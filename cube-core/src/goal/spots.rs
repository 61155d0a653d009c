//! The 54 stickers of a 3x3, numbered piece by piece. Goals, steps and cases all work on these.
//!
//! Spots 0 to 23 are the corners' stickers, in the order of [`Corner::ALL`] and clockwise from U or
//! D. The edges' follow, and then the centres. A bigger cube's wings and centres share the spots of
//! the edge or centre that they are part of.

use crate::geometry::{Corner, Edge, Face, Rotation, Size, Sticker};

pub(super) const SPOTS: usize = 54;
pub(super) const FIRST_EDGE_SPOT: u8 = 24;
pub(super) const FIRST_CENTER_SPOT: u8 = 48;

/// Pieces are numbered in the same order. A set of them is a bit for each.
pub(super) const PIECES: usize = 26;
pub(super) const FIRST_EDGE: usize = 8;
pub(super) const FIRST_CENTER: usize = 20;
pub(super) const CORNERS: u32 = (1 << FIRST_EDGE) - 1;
pub(super) const CORNERS_AND_EDGES: u32 = (1 << FIRST_CENTER) - 1;
pub(super) const CENTERS: u32 = (1 << PIECES) - 1 - CORNERS_AND_EDGES;

pub(super) const THREE: Size = Size::of::<3>();

#[derive(Clone, Copy)]
#[repr(align(8))]
pub(super) struct Spot {
    pub face: Face,
    pub piece: u8,
    /// How many stickers its piece has.
    pub len: u8,
    /// The next spot on that piece.
    pub next: u8,
    /// Its position in a state's text, and that of the next spot: on the 2x2, and on the 3x3.
    pub indices: [[u8; 2]; 2],
}

/// By piece, the spot that names it.
pub(super) const FIRST: [u8; PIECES] = {
    let mut first = [0; PIECES];
    let mut piece = 1;
    while piece < PIECES {
        first[piece] = first[piece - 1] + stickers_on(piece - 1);
        piece += 1;
    }
    first
};

const fn stickers_on(piece: usize) -> u8 {
    match piece {
        ..FIRST_EDGE => 3,
        FIRST_EDGE..FIRST_CENTER => 2,
        _ => 1,
    }
}

/// The sticker that names a piece, on a cube that has it.
pub(super) const fn naming_sticker(piece: usize, size: Size) -> Sticker {
    match piece {
        ..FIRST_EDGE => Corner::ALL[piece].stickers(size)[0],
        FIRST_EDGE..FIRST_CENTER => Edge::ALL[piece - FIRST_EDGE].stickers(size)[0],
        _ => Sticker::from_side(size, Face::ALL[piece - FIRST_CENTER], 0, 1, 1),
    }
}

pub(super) static SPOT: [Spot; SPOTS] = {
    let mut spots = [Spot { face: Face::U, piece: 0, len: 0, next: 0, indices: [[0; 2]; 2] }; _];
    let mut piece = 0;
    while piece < PIECES {
        let len = stickers_on(piece);
        let mut sticker = naming_sticker(piece, THREE);
        let mut small = naming_sticker(piece % FIRST_EDGE, Size::MIN);
        let mut k = 0;
        while k < len {
            let (next, next_small) = (sticker.next_on_piece(), small.next_on_piece());
            spots[(FIRST[piece] + k) as usize] = Spot {
                face: sticker.face(),
                piece: piece as u8,
                len,
                next: FIRST[piece] + (k + 1) % len,
                indices: [
                    [small.index() as u8, next_small.index() as u8],
                    [sticker.index() as u8, next.index() as u8],
                ],
            };
            (sticker, small) = (next, next_small);
            k += 1;
        }
        piece += 1;
    }
    spots
};

/// By the stickers on a piece, then by the face of one of them and that of the next: the spot.
/// It has room to spare, so that looking in it needs no checks.
static BY_FACES: [[[u8; 8]; 8]; 4] = {
    let mut table = [[[0; 8]; 8]; 4];
    let mut spot = 0;
    while spot < SPOTS {
        let Spot { face, len, next, .. } = SPOT[spot];
        table[len as usize][face as usize][SPOT[next as usize].face as usize] = spot as u8;
        spot += 1;
    }
    table
};

/// The spot on a piece of `len` stickers that has this colour, with `next` after it.
#[inline]
pub(super) const fn with_colors(len: u8, color: Face, next: Face) -> u8 {
    BY_FACES[len as usize % 4][color as usize][next as usize]
}

/// The spot that is `steps` further round the same piece.
pub(super) fn further(spot: u8, steps: u8) -> u8 {
    (0..steps).fold(spot, |spot, _| SPOT[usize::from(spot)].next)
}

/// The spot of a sticker of any cube.
pub(super) const fn of_sticker(sticker: Sticker) -> u8 {
    with_colors(sticker.piece_len() as u8, sticker.face(), sticker.next_on_piece().face())
}

/// One of the 24 rotations as its place in [`Rotation::ALL`], so that what it does is looked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Way(pub u8);

/// By way, where it takes each spot.
static CARRIED: [[u8; 64]; Way::COUNT as usize] = {
    let mut carried = [[0; 64]; _];
    let mut way = 0;
    while way < carried.len() {
        let to = Rotation::ALL[way].faces();
        let mut spot = 0;
        while spot < SPOTS {
            let Spot { face, len, next, .. } = SPOT[spot];
            let (face, next) = (to[face as usize], to[SPOT[next as usize].face as usize]);
            carried[way][spot] = BY_FACES[len as usize][face as usize][next as usize];
            spot += 1;
        }
        way += 1;
    }
    carried
};

/// By the colours on U and F, the way that brings them there from solved.
static SHOWING: [[Way; 8]; 8] = {
    let mut ways = [[Way::UPRIGHT; 8]; 8];
    let mut way = 0;
    while way < Way::COUNT {
        let back = Rotation::ALL[way as usize].inverse();
        ways[back.face(Face::U) as usize][back.face(Face::F) as usize] = Way(way);
        way += 1;
    }
    ways
};

/// By way: the way back, and the way that it makes with each that follows it.
static PRODUCTS: [(Way, [Way; 32]); 32] = {
    let mut products = [(Way::UPRIGHT, [Way::UPRIGHT; 32]); 32];
    let mut first = 0;
    while first < Rotation::ALL.len() {
        let [up, _, front, ..] = Rotation::ALL[first].faces();
        products[first].0 = SHOWING[up as usize][front as usize];
        first += 1;
    }
    let mut first = 0;
    while first < Rotation::ALL.len() {
        let [up, _, front, ..] = Rotation::ALL[first].faces();
        let mut next = 0;
        while next < Rotation::ALL.len() {
            let to = Rotation::ALL[next].faces();
            let back = SHOWING[to[up as usize] as usize][to[front as usize] as usize];
            products[first].1[next] = products[back.0 as usize].0;
            next += 1;
        }
        first += 1;
    }
    products
};

/// Two stickers of a place, which are enough to tell what is there.
#[derive(Clone, Copy)]
#[repr(align(8))]
pub(super) struct Probe {
    /// As [`Spot::indices`].
    pub indices: [[u8; 2]; 2],
    /// The faces that they are on.
    pub faces: [Face; 2],
    /// How many stickers the piece has.
    pub len: u8,
}

/// By way and piece, where that takes the piece's first two spots. Unlike a static, a constant lets
/// the optimiser work out the probes of a cube that is held upright.
const PROBES: &[[Probe; 32]; Way::COUNT as usize] = &{
    let mut probes = [[Probe { indices: [[0; 2]; 2], faces: [Face::U; 2], len: 0 }; 32]; _];
    let mut way = 0;
    while way < probes.len() {
        let mut piece = 0;
        while piece < PIECES {
            let Spot { indices, face, next, len, .. } =
                SPOT[CARRIED[way][FIRST[piece] as usize] as usize];
            probes[way][piece] = Probe { indices, faces: [face, SPOT[next as usize].face], len };
            piece += 1;
        }
        way += 1;
    }
    probes
};

impl Way {
    pub const COUNT: u8 = 24;
    /// The first four leave U on top.
    pub const TOP_STAYS: u8 = 4;
    pub const UPRIGHT: Way = Way(0);
    pub const ALL: [Way; Way::COUNT as usize] = {
        let mut all = [Way::UPRIGHT; _];
        let mut way = 0;
        while way < Way::COUNT {
            all[way as usize] = Way(way);
            way += 1;
        }
        all
    };

    #[inline]
    pub const fn of(rotation: Rotation) -> Way {
        Way(rotation.index() as u8)
    }

    /// The way that brings the colours on U and F of a cube there, from solved.
    #[inline]
    pub const fn showing(up: Face, front: Face) -> Way {
        SHOWING[up as usize][front as usize]
    }

    pub const fn rotation(self) -> Rotation {
        Rotation::ALL[self.0 as usize]
    }

    /// Where it takes each spot.
    #[inline]
    pub const fn spots(self) -> &'static [u8; 64] {
        &CARRIED[self.0 as usize]
    }

    #[inline]
    pub const fn face(self, face: Face) -> Face {
        let center = self.spots()[FIRST_CENTER_SPOT as usize + face as usize];
        SPOT[center as usize].face
    }

    #[inline]
    pub const fn then(self, next: Way) -> Way {
        PRODUCTS[self.0 as usize % 32].1[next.0 as usize % 32]
    }

    #[inline]
    pub const fn inverse(self) -> Way {
        PRODUCTS[self.0 as usize % 32].0
    }

    /// By piece, where to look for it.
    #[inline]
    pub const fn probes(self) -> &'static [Probe; 32] {
        &PROBES[self.0 as usize]
    }

    /// The pieces that these become.
    pub const fn pieces(self, mut pieces: u32) -> u32 {
        let mut carried = 0;
        while pieces != 0 {
            let spot = self.spots()[FIRST[pieces.trailing_zeros() as usize] as usize];
            carried |= 1 << SPOT[spot as usize].piece;
            pieces &= pieces - 1;
        }
        carried
    }
}

/// By axis, the four ways to turn about it, a quarter more each time.
pub(super) static ABOUT: [[Way; 4]; 3] = {
    let mut about = [[Way::UPRIGHT; 4]; 3];
    let mut axis = 0;
    while axis < 3 {
        let quarter = Way::of(Rotation::about(Face::ALL[axis], crate::geometry::Turn::Clockwise));
        let half = quarter.then(quarter);
        about[axis] = [Way::UPRIGHT, quarter, half, half.then(quarter)];
        axis += 1;
    }
    about
};

/// By the face of a cross, the corner and the edge of each of its slots. D's first is FR.
pub(super) static SLOTS: [[u32; 4]; 6] = {
    let mut slots = [[0; 4]; 6];
    let mut face = 0;
    while face < 6 {
        let sides = Face::ALL[face].sides();
        let mut slot = 0;
        while slot < 4 {
            let (left, right) = (sides[slot], sides[(slot + 1) % 4]);
            let corner = with_colors(3, Face::ALL[face], left);
            let edge = with_colors(2, left, right);
            slots[face][slot] = 1 << SPOT[corner as usize].piece | 1 << SPOT[edge as usize].piece;
            slot += 1;
        }
        face += 1;
    }
    slots
};
