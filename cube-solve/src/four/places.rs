//! The 4x4's moves, and its centres and wings in the order that the keys use.

use crate::{
    moves::{MoveList, same_axis, turns},
    parts::{Marks, Orbit},
};
use cube_core::{Corner, Cube, Edge, Face, Layers, Move, Size, Sticker, Turn};
use cube_search::{
    bits::contains,
    tables::{Class, Classes, Keyed, Symmetries},
};

pub const SIZE: Size = Size::of::<4>();

/// A wing is high or low, so there are twelve of each.
pub const EDGES: usize = Edge::ALL.len();
pub const WINGS: usize = 2 * EDGES;

pub const CENTERS_PER_AXIS: usize = 8;

/// In a key of centres: those of U and D, and those of the other four faces.
pub const ENDS: u64 = 0x00_00ff;
pub const SIDES: u64 = 0xff_ff00;

/// The turns of the faces, Uw, Rw and Fw, and how many of them phases 2 and 3 keep.
pub const PHASE_1_MOVES: usize = 27;
pub const PHASE_2_MOVES: usize = 23;
pub const PHASE_3_MOVES: usize = 17;

/// The turns that `keep` accepts: of the faces, then of Uw, Rw and Fw, then of the other three.
/// Those add only a rotation to the first three, so no solution needs them.
pub fn moves(count: usize, keep: impl Fn(Move) -> bool) -> MoveList {
    let all = [turns(SIZE, &Face::ALL, 1, &keep), turns(SIZE, &Face::ALL, 2, &keep)].concat();
    MoveList::plain(&all[..count])
}

pub fn is_wide(m: Move) -> bool {
    m.layers() == Layers::Outer(2)
}

pub fn is_wide_quarter(m: Move) -> bool {
    is_wide(m) && m.turn() != Turn::Half
}

/// Whether a move keeps the colours of U and D on those faces' centres.
pub fn in_phase_2(m: Move) -> bool {
    !is_wide(m) || m.turn() == Turn::Half || same_axis(m.face(), Face::U)
}

/// Whether a move keeps every centre on its axis, and high wings high.
pub fn in_phase_3(m: Move) -> bool {
    m.turn() == Turn::Half || !(is_wide(m) || same_axis(m.face(), Face::U))
}

pub struct Places {
    /// Four for each of U, D, R, L, F and B: a byte of a key for each axis.
    pub centers: [Sticker; 24],
    /// The twelve high places, which phase 3's moves keep among themselves, then the low place of
    /// each of those edges. The E slice's edges come first.
    pub wings: [Sticker; WINGS],
    /// By sticker, its wing's position in `wings`.
    wing_numbers: [u8; 96],
}

impl Places {
    pub fn new() -> Places {
        let on = |face| {
            Sticker::all(SIZE).filter(move |place| place.face() == face && place.piece_len() == 1)
        };
        let centers: Vec<_> = [Face::U, Face::D, Face::R, Face::L, Face::F, Face::B]
            .into_iter()
            .flat_map(on)
            .collect();

        let all: Vec<_> = Sticker::all(SIZE)
            .filter(|&place| place.piece_len() == 2 && place.piece() == place)
            .collect();
        let high = high_places(&all);
        let wings: [_; WINGS] = std::array::from_fn(|number| {
            let edge = Edge::ALL[EDGES - 1 - number % EDGES];
            let wants_high = number < EDGES;
            let on_edge = |wing: Sticker| edge.faces().iter().all(|&face| wing.layer(face) == 1);
            let place = (0..WINGS).find(|&i| contains(high, i) == wants_high && on_edge(all[i]));
            all[place.expect("each edge has a high and a low wing")]
        });
        let mut wing_numbers = [0; 96];
        for (wing, number) in wings.iter().zip(0..) {
            wing_numbers[wing.index()] = number;
        }
        Places { centers: centers.try_into().expect("24 centres"), wings, wing_numbers }
    }

    /// Marks the centres whose colour `marked` accepts.
    pub fn center_key(&self, cube: &Cube<4>, marked: impl Fn(Face) -> bool) -> u64 {
        Marks::key(self.centers.map(|place| marked(cube.color(place))))
    }

    /// By place, where its wing belongs.
    pub fn wing_homes(&self, cube: &Cube<4>) -> [u8; WINGS] {
        self.wings.map(|place| self.wing_numbers[cube.view().home(place).piece().index()])
    }

    pub fn corners() -> [Sticker; 8] {
        Corner::ALL.map(|corner| corner.stickers(SIZE)[0])
    }
}

/// The places that phase 3's moves take the first of `wings` to, as bits.
fn high_places(wings: &[Sticker]) -> u64 {
    let orbit = Orbit::of_pieces(wings, &moves(PHASE_3_MOVES, in_phase_3).strokes, &[]);
    let mut high = 1;
    let mut pending = vec![0];
    while let Some(place) = pending.pop() {
        for to in &orbit.moves {
            let next = usize::from(to[place]);
            if !contains(high, next) {
                high |= 1 << next;
                pending.push(next);
            }
        }
    }
    high
}

/// Keys of marked side centres, each a class of its own, as the rows of a table of distances.
pub struct Sides(pub Classes);

impl Sides {
    pub fn new(part: &impl Keyed, solved: u64, list: &MoveList) -> Sides {
        let none = Symmetries::none(list.strokes.len());
        Sides(Classes::new(part, solved, none, Sides::rank(SIDES) + 1, Sides::rank))
    }

    fn rank(key: u64) -> usize {
        (key >> CENTERS_PER_AXIS) as usize
    }

    pub fn of(&self, key: u64) -> Class {
        self.0.by_rank()[Sides::rank(key)]
    }
}
