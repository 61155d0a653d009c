//! The reading of corners and edges from any cube's stickers.
//!
//! Every `cube!` runs this in const evaluation, where a call costs ten times what a look-up does.
//! So what the geometry says is put in tables first.

use super::{CORNERS, EDGES, Pieces};
use crate::{
    cube::{CubeView, StateErrorKind},
    geometry::{Corner, Edge, Face, Rotation, Size, Sticker, Twist},
};

/// By place, the positions of a piece's stickers in a state's text.
#[derive(Clone, Copy)]
struct Positions {
    corners: [[u16; 3]; CORNERS],
    /// Only an odd cube has these.
    edges: [[u16; 2]; EDGES],
}

/// By size.
static POSITIONS: [Positions; Size::MAX.get() + 1] = {
    let mut all = [Positions { corners: [[0; _]; _], edges: [[0; _]; _] }; _];
    let mut n = Size::MIN.get();
    while let Ok(size) = Size::new(n) {
        let mut place = 0;
        while place < CORNERS {
            let [a, b, c] = Corner::ALL[place].stickers(size);
            all[n].corners[place] = [a.index() as u16, b.index() as u16, c.index() as u16];
            place += 1;
        }
        let mut place = 0;
        while place < EDGES && size.is_odd() {
            let [a, b] = Edge::ALL[place].stickers(size);
            all[n].edges[place] = [a.index() as u16, b.index() as u16];
            place += 1;
        }
        n += 1;
    }
    all
};

type ByTwoColors<T> = [[T; 6]; 6];

/// The piece that shows some colours, clockwise, if there is one.
struct ByColors {
    corner: ByTwoColors<[Option<(Corner, Twist)>; 6]>,
    edge: ByTwoColors<Option<(Edge, bool)>>,
}

static BY_COLORS: ByColors = {
    let mut table = ByColors { corner: [[[None; _]; _]; _], edge: [[None; _]; _] };
    let mut i = 0;
    while i < 6 * 6 {
        let [a, b] = [Face::ALL[i / 6], Face::ALL[i % 6]];
        table.edge[a as usize][b as usize] = Edge::from_colors([a, b]);
        let mut c = 0;
        while c < 6 {
            table.corner[a as usize][b as usize][c] = Corner::from_colors([a, b, Face::ALL[c]]);
            c += 1;
        }
        i += 1;
    }
    table
};

impl Corner {
    /// The colours at this place, clockwise, each renamed by `scheme`.
    #[inline]
    pub(crate) const fn colors(self, cube: CubeView, scheme: &[Face; 6]) -> [Face; 3] {
        let [a, b, c] = POSITIONS[cube.size.get()].corners[self as usize];
        [
            scheme[cube.stickers[a as usize] as usize],
            scheme[cube.stickers[b as usize] as usize],
            scheme[cube.stickers[c as usize] as usize],
        ]
    }
}

impl Pieces {
    /// The corners of any cube, and the middle edges of an odd one, in colours renamed by `held`.
    /// Each must exist, once.
    #[inline]
    pub(crate) const fn read(cube: CubeView, held: Rotation) -> Result<Pieces, StateErrorKind> {
        let CubeView { size, stickers } = cube;
        let positions = &POSITIONS[size.get()];
        let scheme = held.faces();
        macro_rules! color {
            ($position:expr) => {
                scheme[stickers[$position as usize] as usize] as usize
            };
        }
        let mut pieces = Pieces::SOLVED;
        pieces.held = held;

        // By piece, the position of the first sticker of its place.
        let mut seen = [None; CORNERS];
        let mut place = 0;
        while place < CORNERS {
            let [a, b, c] = positions.corners[place];
            let Some(corner) = BY_COLORS.corner[color!(a)][color!(b)][color!(c)] else {
                return Err(no_such_piece(size, a));
            };
            match &mut seen[corner.0 as usize] {
                Some(twin) => return Err(duplicate(size, *twin, a)),
                unseen => *unseen = Some(a),
            }
            pieces.corners[place] = corner;
            place += 1;
        }
        if !size.is_odd() {
            return Ok(pieces);
        }

        let mut seen = [None; EDGES];
        let mut place = 0;
        while place < EDGES {
            let [a, b] = positions.edges[place];
            let Some(edge) = BY_COLORS.edge[color!(a)][color!(b)] else {
                return Err(no_such_piece(size, a));
            };
            match &mut seen[edge.0 as usize] {
                Some(twin) => return Err(duplicate(size, *twin, a)),
                unseen => *unseen = Some(a),
            }
            pieces.edges[place] = edge;
            place += 1;
        }
        Ok(pieces)
    }
}

#[cold]
const fn no_such_piece(size: Size, position: u16) -> StateErrorKind {
    StateErrorKind::NoSuchPiece(Sticker::from_index(size, position as usize))
}

#[cold]
const fn duplicate(size: Size, first: u16, second: u16) -> StateErrorKind {
    StateErrorKind::Duplicate(
        Sticker::from_index(size, first as usize),
        Sticker::from_index(size, second as usize),
    )
}
