//! A state's permutation: the home of each sticker.
//!
//! A corner or an edge is known by its colours. A big cube's centres of one colour look alike, so
//! their homes are dealt out, an orbit at a time, in a way that moves could bring about.

use crate::{
    cube::CubeView,
    geometry::{Face, Rotation, Size, Sticker},
    perm::labels,
};

/// The places that one sticker can visit: one in each quadrant of each face.
const SLOTS: usize = 24;

/// By slot, the slot where the sticker there belongs.
type Homes = [usize; SLOTS];

#[derive(Clone, Copy)]
struct Orbit {
    size: Size,
    /// Its cells on U, by quadrant.
    cells: [usize; 4],
}

impl Orbit {
    const fn place(self, slot: usize) -> Sticker {
        let area = self.size.stickers() / 6;
        Sticker::from_index(self.size, slot / 4 * area + self.cells[slot % 4])
    }

    const fn slot(self, place: Sticker) -> usize {
        let cell = place.row() * self.size.get() + place.column();
        let mut quadrant = 0;
        while self.cells[quadrant] != cell {
            quadrant += 1;
        }
        4 * place.face() as usize + quadrant
    }
}

/// Writes the labels of a permutation that makes `cube` of the solved one.
#[inline]
pub(super) const fn write_perm(cube: CubeView, out: &mut [u8]) {
    let size = cube.size;
    // By column, the parity of the orbit in the top row. Those orbits come first.
    let mut border_is_odd = [false; Size::MAX.get()];
    let mut number = 0;
    while number < labels::orbit_count(size) {
        let orbit = Orbit { size, cells: labels::orbit(size, number) };
        let first = orbit.place(0);
        let is_fixed_center = orbit.cells[0] == orbit.cells[1];
        let homes = if first.piece_len() > 1 || is_fixed_center {
            by_colors(cube, orbit)
        } else {
            // A quarter turn of a face is odd on these centres and on the corners. One of a slice
            // through their row or column is odd on them and on that slice's wings.
            let odd = border_is_odd[0] ^ border_is_odd[first.row()] ^ border_is_odd[first.column()];
            dealt(cube, orbit, odd)
        };
        if first.row() == 0 {
            border_is_odd[first.column()] = is_odd(&homes);
        }
        let mut slot = 0;
        while slot < SLOTS {
            let home = homes[slot];
            let label = if labels::are_indices(size) { orbit.place(home).index() } else { home };
            out[orbit.place(slot).index()] = label as u8;
            slot += 1;
        }
        number += 1;
    }
}

#[inline]
const fn by_colors(cube: CubeView, orbit: Orbit) -> Homes {
    let mut homes = [0; SLOTS];
    let mut slot = 0;
    while slot < SLOTS {
        homes[slot] = orbit.slot(cube.home(orbit.place(slot)));
        slot += 1;
    }
    homes
}

/// Homes for an orbit of centres, as a permutation of the given parity. A centre that could have
/// come along with the whole cube is taken to have done so.
#[inline]
const fn dealt(cube: CubeView, orbit: Orbit, odd: bool) -> Homes {
    const NO_HOME: usize = SLOTS;
    let back = rotation_back(cube);
    let mut homes = [NO_HOME; SLOTS];
    let mut taken = [false; SLOTS];
    let mut slot = 0;
    while slot < SLOTS {
        let place = orbit.place(slot);
        let home = back.sticker(place);
        if home.face().is(cube.color(place)) {
            homes[slot] = orbit.slot(home);
            taken[homes[slot]] = true;
        }
        slot += 1;
    }
    let mut slot = 0;
    while slot < SLOTS {
        if homes[slot] == NO_HOME {
            let mut home = 4 * cube.color(orbit.place(slot)) as usize;
            while taken[home] {
                home += 1;
            }
            homes[slot] = home;
            taken[home] = true;
        }
        slot += 1;
    }
    if is_odd(&homes) != odd {
        // Slots 0 and 1 are both on U, so no colour shows that they have changed places.
        let mut slot = 0;
        while slot < SLOTS {
            if homes[slot] < 2 {
                homes[slot] = 1 - homes[slot];
            }
            slot += 1;
        }
    }
    homes
}

/// The rotation that would bring the centres home, going by one on U and one on F.
#[inline]
const fn rotation_back(cube: CubeView) -> Rotation {
    let middle = cube.size.get() / 2;
    let up = cube.color(Sticker::from_side(cube.size, Face::U, 0, middle, middle));
    let front = cube.color(Sticker::from_side(cube.size, Face::F, 0, middle, middle));
    match Rotation::new(up, front) {
        Some(back) => back,
        None => Rotation::IDENTITY,
    }
}

#[inline]
const fn is_odd(homes: &Homes) -> bool {
    let mut parity = super::pieces::Parity::EVEN;
    let mut slot = 0;
    while slot < SLOTS {
        parity.push(homes[slot]);
        slot += 1;
    }
    parity.is_odd
}
