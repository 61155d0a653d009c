//! The 4x4's moves, and its centres and wings in the order that the keys use.

use crate::{
    search::{same_axis, turns},
    tables::{Marks, Orbit},
};
use cube_core::{Corner, Cube, Edge, Face, Layers, Move, Size, Sticker, Turn};

pub const SIZE: Size = Size::of::<4>();

/// The turns that `keep` accepts: of the faces, then of Uw, Rw and Fw, then of the other three.
/// Those add only a rotation to the first three, so no solution needs them.
pub fn moves<const M: usize>(keep: impl Fn(Move) -> bool) -> [Move; M] {
    let all = [turns(SIZE, &Face::ALL, 1, &keep), turns(SIZE, &Face::ALL, 2, &keep)].concat();
    std::array::from_fn(|m| all[m])
}

pub fn is_wide(m: Move) -> bool {
    m.layers() == Layers::Outer(2)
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
    pub wings: [Sticker; 24],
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
        let orbit = Orbit::of_pieces(&all, &moves::<17>(in_phase_3), &[]);
        let mut high = 1u32;
        for _ in &all {
            high = orbit
                .moves
                .iter()
                .flat_map(|to| (0..24).map(move |i| (high >> i & 1) << to[i]))
                .fold(high, |a, b| a | b);
        }
        let wings: [_; 24] = std::array::from_fn(|number| {
            let faces = Edge::ALL[11 - number % 12].faces();
            let fits = |&i: &usize| {
                (high >> i & 1 == 1) == (number < 12)
                    && faces.iter().all(|&face| all[i].layer(face) == 1)
            };
            all[(0..24).find(fits).expect("each edge has a high and a low wing")]
        });
        let mut wing_numbers = [0; 96];
        wings.iter().zip(0..).for_each(|(wing, number)| wing_numbers[wing.index()] = number);
        Places { centers: centers.try_into().expect("24 centres"), wings, wing_numbers }
    }

    /// Marks the centres whose colour `marked` accepts.
    pub fn center_key(&self, cube: &Cube<4>, marked: impl Fn(Face) -> bool) -> u64 {
        Marks::key(self.centers.map(|place| marked(cube.color(place))))
    }

    /// By place, where its wing belongs.
    pub fn wing_homes(&self, cube: &Cube<4>) -> [u8; 24] {
        self.wings.map(|place| self.wing_numbers[cube.view().home(place).piece().index()])
    }

    pub fn corners() -> [Sticker; 8] {
        Corner::ALL.map(|corner| corner.stickers(SIZE)[0])
    }
}
