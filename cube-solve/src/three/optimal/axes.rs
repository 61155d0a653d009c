//! The cube as each of its three axes sees it.
//!
//! An axis sees what phase 1 does, and which corners belong on top as well: 155 thousand million
//! states, which 16 symmetries sort into 9,930 classes of corners. Turns of U and D leave a solved
//! axis solved, and a cube is as many moves from solved as its inverse. So there are six bounds.

use crate::{
    moves::{DIAGONALS, MoveList, same_axis},
    parts::{Marks, Orbit},
    three::{
        MOVES, Prices, SIZE,
        edges::{EDGES, EdgeState, Edges, FLIP_BITS, FLIPS, first_stickers},
    },
};
use cube_core::{Corner, Cube, Edge, Face, Rotation, Sticker, Symmetry};
use cube_search::{
    bits::position,
    tables::{Class, Classes, Keyed, Space, prefetch},
};
use std::{array, iter};

const CORNERS: usize = Corner::ALL.len();
const PIECES: usize = CORNERS + EDGES;

/// The stickers of the corners, and those of the edges.
const SPOTS: usize = 24;
/// A power of two spares the look-ups their bounds checks.
const SPOT_SLOTS: usize = SPOTS.next_power_of_two();

/// The twists of seven corners, and a bit for each that belongs on top.
const CORNER_NUMBERS: usize = 3usize.pow(7) << 7;

/// The states this near are in a perimeter, and the tables reach farther.
pub const RADIUS: usize = 6;

/// One axis's view of a cube.
#[derive(Clone, Copy, Default)]
pub struct Axis {
    pub corners: Class,
    pub edges: EdgeState,
}

/// By place, the spot where the sticker on its first spot belongs.
pub type Homes = [u8; PIECES];

/// For each axis, from the low bits: its number for the corners, its flips and its slice. A cube's is
/// the sum of those of its pieces.
#[derive(Clone, Copy, Default)]
pub struct Sums(u128);

const CORNER_BITS: u32 = CORNER_NUMBERS.next_power_of_two().ilog2();
const AXIS_BITS: u32 = CORNER_BITS + 2 * FLIP_BITS;

impl Sums {
    #[inline(always)]
    fn corners(self, axis: usize) -> usize {
        (self.0 >> (AXIS_BITS * axis as u32)) as usize % (1 << CORNER_BITS)
    }

    /// With more above them.
    #[inline(always)]
    fn edges(self, axis: usize) -> usize {
        (self.0 >> (AXIS_BITS * axis as u32 + CORNER_BITS)) as usize
    }
}

pub struct Axes {
    pub list: MoveList,
    pub corners: Classes,
    pub edges: Edges,
    /// By axis, the moves about it as bits, and each move as it sees it.
    pub moves_about: [u64; 3],
    seen: [[u8; MOVES]; 3],
    pub solved: Homes,
    /// The spots of the corners, and those of the edges.
    spots: [Vec<Sticker>; 2],
    /// By move and kind of piece, where each spot goes.
    carried: [[[u8; SPOT_SLOTS]; 2]; MOVES],
    /// By place and home, what a piece adds to the [`Sums`].
    shares: Box<[[u128; SPOT_SLOTS]; PIECES]>,
}

/// Keys with the spots of U's four corner stickers, and above those the spots of D's.
struct TopAndBottom {
    marks: Marks,
    /// By symmetry, whether it turns the cube over.
    swaps: Vec<bool>,
}

impl TopAndBottom {
    fn each(key: u64, carry: impl Fn(u64) -> u64) -> [u64; 2] {
        [key % (1 << SPOTS), key >> SPOTS].map(carry)
    }

    /// A number below [`CORNER_NUMBERS`]. That of a key is the sum of those of its bits.
    fn number(key: u64) -> u32 {
        let of_place = |place: u32| {
            let [top, bottom] = TopAndBottom::each(key, |spots| spots >> (3 * place) & 0b111);
            let twist = (top | bottom) as u32 / 2;
            (twist * 3u32.pow(place)) << 7 | u32::from(top != 0) << place
        };
        (0..CORNERS as u32 - 1).map(of_place).sum()
    }
}

impl Keyed for TopAndBottom {
    fn turn(&self, key: u64, m: usize) -> u64 {
        let [top, bottom] = TopAndBottom::each(key, |spots| self.marks.turn(spots, m));
        bottom << SPOTS | top
    }

    fn reflect(&self, key: u64, symmetry: usize) -> u64 {
        let [top, bottom] = TopAndBottom::each(key, |spots| self.marks.reflect(spots, symmetry));
        if self.swaps[symmetry] { top << SPOTS | bottom } else { bottom << SPOTS | top }
    }
}

impl Axes {
    pub fn new() -> Axes {
        let list = Prices::HTM.all_strokes();
        let symmetries = Prices::HTM.symmetries();
        let spots = [
            Corner::ALL.map(|corner| corner.stickers(SIZE)).concat(),
            [first_stickers(), first_stickers().map(Sticker::next_on_piece)].concat(),
        ];
        let orbits =
            spots.each_ref().map(|spots| Orbit::of_stickers(spots, &list.strokes, &symmetries));

        let on = |face| Marks::key(spots[0].iter().map(|spot| spot.face() == face));
        let part = TopAndBottom {
            marks: Marks::new(&orbits[0]),
            swaps: symmetries.iter().map(|symmetry| symmetry.face(Face::U) == Face::D).collect(),
        };
        let solved = on(Face::D) << SPOTS | on(Face::U);
        let rank = |key| TopAndBottom::number(key) as usize;
        let corners =
            Classes::new(&part, solved, list.under(SIZE, &symmetries), CORNER_NUMBERS, rank);

        let seen = |rotation, m| Symmetry::from(rotation).turn(SIZE, m);
        let carried = |to: &[u8]| array::from_fn(|spot| to.get(spot).copied().unwrap_or(0));
        Axes {
            moves_about: DIAGONALS
                .map(|view| list.bits(|m| same_axis(seen(view, m).face(), Face::U))),
            seen: DIAGONALS.map(|view| {
                array::from_fn(|m| {
                    position(&list.strokes, list.strokes[m].map(|m| seen(view, m))) as u8
                })
            }),
            carried: array::from_fn(|m| orbits.each_ref().map(|orbit| carried(&orbit.moves[m]))),
            shares: Box::new(array::from_fn(|place| shares(&spots, place))),
            solved: homes(&spots, &Cube::SOLVED),
            edges: Edges::new(&list, &symmetries),
            list,
            corners,
            spots,
        }
    }

    /// The cube must have its centres at home.
    pub fn homes(&self, cube: &Cube) -> Homes {
        homes(&self.spots, cube)
    }

    /// The homes of a cube's inverse, after a move of the cube. They are where its pieces stand.
    #[inline(always)]
    pub fn turn_inverse(&self, homes: &Homes, m: usize) -> Homes {
        let mut turned = *homes;
        for (place, home) in turned.iter_mut().enumerate() {
            *home = self.carried[m][usize::from(place >= CORNERS)][usize::from(*home) % SPOT_SLOTS];
        }
        turned
    }

    /// The first half of reading a cube. What the second needs is fetched meanwhile.
    #[inline(always)]
    pub fn sums(&self, homes: &Homes) -> Sums {
        let share =
            |(shares, &home): (&[u128; SPOT_SLOTS], &u8)| shares[usize::from(home) % SPOT_SLOTS];
        let sums = Sums(self.shares.iter().zip(homes).map(share).sum());
        for axis in 0..3 {
            prefetch(&self.corners.by_rank()[sums.corners(axis)]);
        }
        sums
    }

    #[inline(always)]
    pub fn view(&self, sums: &Sums, axis: usize) -> Axis {
        let edges = sums.edges(axis);
        Axis {
            corners: self.corners.by_rank()[sums.corners(axis)],
            edges: self.edges.state(edges, edges >> FLIP_BITS),
        }
    }

    /// What a move of the cube makes of one axis's view.
    #[inline(always)]
    pub fn turn(&self, axis: usize, view: &Axis, m: usize) -> Axis {
        self.neighbor(view, self.seen[axis][m].into())
    }

    /// The number of its corners' class, and its edges as that class sees them.
    #[inline(always)]
    pub fn cell(&self, view: &Axis) -> (usize, u32) {
        (view.corners.number(), self.edges.key(view.edges, view.corners.symmetry()))
    }

    #[inline(always)]
    fn key_by(&self, view: &Axis, symmetry: usize) -> u64 {
        (view.corners.number() as u64) << (2 * EDGES)
            | u64::from(self.edges.key(view.edges, symmetry))
    }
}

impl Space for Axes {
    type State = Axis;

    #[inline(always)]
    fn neighbor(&self, view: &Axis, m: usize) -> Axis {
        Axis { corners: self.corners.turn(view.corners, m), edges: self.edges.turn(view.edges, m) }
    }

    #[inline(always)]
    fn key(&self, view: &Axis) -> u64 {
        self.key_by(view, view.corners.symmetry())
    }

    #[inline(always)]
    fn keys(&self, view: &Axis, mut visit: impl FnMut(u64)) {
        self.corners.each_symmetry(view.corners, |symmetry| visit(self.key_by(view, symmetry)));
    }
}

fn homes(spots: &[Vec<Sticker>; 2], cube: &Cube) -> Homes {
    array::from_fn(|place| {
        let (spots, first) = first_spot(spots, place);
        position(spots, cube.view().home(first)) as u8
    })
}

/// The spots of a place's kind of piece, and its own first one.
fn first_spot([corners, edges]: &[Vec<Sticker>; 2], place: usize) -> (&[Sticker], Sticker) {
    if place < CORNERS { (corners, corners[3 * place]) } else { (edges, edges[place - CORNERS]) }
}

/// By the home of the sticker on a place's first spot, what that adds to the [`Sums`].
fn shares(spots: &[Vec<Sticker>; 2], place: usize) -> [u128; SPOT_SLOTS] {
    let (spots, first) = first_spot(spots, place);
    let share = |view: Rotation, home: Sticker| {
        let (at, home) = (view.sticker(first), view.sticker(home));
        match place {
            ..CORNERS => u128::from(corner_share(spots, at, home)),
            _ => u128::from(edge_share(spots, at, home)) << CORNER_BITS,
        }
    };
    let of_all_axes =
        |home| DIAGONALS.iter().rev().fold(0, |sum, &view| sum << AXIS_BITS | share(view, home));
    array::from_fn(|home| spots.get(home).copied().map_or(0, of_all_axes))
}

fn corner_share(spots: &[Sticker], at: Sticker, home: Sticker) -> u32 {
    let next = |&(at, home): &(Sticker, Sticker)| Some((at.next_on_piece(), home.next_on_piece()));
    let (at, home) = iter::successors(Some((at, home)), next)
        .find(|(_, home)| same_axis(home.face(), Face::U))
        .expect("a corner has a sticker of U or D");
    let half = if home.face() == Face::U { 0 } else { SPOTS };
    TopAndBottom::number(1 << (half + position(spots, at)))
}

/// A bit for the place if it is flipped, and one above those if it has an edge of the slice.
fn edge_share(spots: &[Sticker], at: Sticker, home: Sticker) -> u32 {
    let (at, home) = (position(spots, at), position(spots, home));
    let is_flipped = (at < EDGES) != (home < EDGES);
    let is_of_slice = Edge::ALL[home % EDGES] >= Edge::FR;
    // The last place has no bits.
    let bit = (1 << (at % EDGES)) % FLIPS as u32;
    (u32::from(is_of_slice) << FLIP_BITS | u32::from(is_flipped)) * bit
}
