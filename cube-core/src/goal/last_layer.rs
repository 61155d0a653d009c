//! Recognition of PLL and OLL cases, as a cuber does it: from the twelve stickers round the top.
//!
//! Read in a ring, a turn of the top before the alg shifts those stickers by three, and a turn
//! after it steps every side colour on by one.

mod cases;

pub use cases::{Oll, Pll};

use crate::{
    alg::{Alg, AlgView, for_every_alg},
    cube::{Cube, CubeView, for_every_cube},
    geometry::{Face, Size, Sticker, Turn},
    moves::Move,
    notation::Notation,
    perm::Perm,
    text::UnknownName,
};

/// A last-layer case, and the turns of U that go with the case's own [alg](Pll::alg).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Recognition<C> {
    /// The case.
    pub case: C,
    /// The turn of U to make before the alg.
    pub before: Option<Move>,
    /// The turn of U that then solves the cube. An OLL has none.
    pub after: Option<Move>,
}

const SIZE: Size = Size::of::<3>();

/// The places of the side stickers of the top layer, clockwise as seen from above.
const RING: [usize; 12] = {
    let (mut ring, mut i) = ([0; 12], 0);
    while i < 12 {
        ring[i] = Sticker::from_side(SIZE, Face::U.sides()[i / 3], 0, 0, 2 - i % 3).index();
        i += 1;
    }
    ring
};

/// What the ring shows, two bits a sticker.
#[derive(Clone, Copy)]
struct Ring {
    /// Where it has the top colour.
    top: u32,
    /// The side that each other colour belongs on.
    sides: u32,
}

/// One in each sticker's bits.
const ONES: u32 = 0x55_5555;

impl Ring {
    /// `None` unless the cube is a 3x3 with its first two layers solved.
    const fn read(cube: CubeView) -> Option<Ring> {
        if cube.size.get() != 3 {
            return None;
        }
        let mut i = 9;
        while i < 54 {
            let in_top_layer = i % 9 < 3 && i / 9 != Face::D as usize;
            if !in_top_layer && cube.stickers[i] as u8 != cube.stickers[i / 9 * 9 + 4] as u8 {
                return None;
            }
            i += 1;
        }
        let (held, mut ring, mut i) = (cube.centers().unwrap(), Ring { top: 0, sides: 0 }, 0);
        while i < 12 {
            match held.face(cube.stickers[RING[i]]) {
                Face::U => ring.top |= 1 << (2 * i),
                side => ring.sides |= (Face::U.side_of(side) as u32) << (2 * i),
            }
            i += 1;
        }
        Some(ring)
    }
}

/// The ring's bits after `quarters` turns of U.
const fn shifted(bits: u32, quarters: usize) -> u32 {
    (bits << (6 * quarters) | bits >> (24 - 6 * quarters)) & 0xff_ffff
}

const fn turn_of(face: Face, quarters: usize) -> Option<Move> {
    match Turn::from_quarters(quarters) {
        Some(turn) => Some(Move::new(face, turn)),
        None => None,
    }
}

/// A case's alg, and the ring that it solves.
#[derive(Clone, Copy)]
struct Entry {
    moves: [Move; 21],
    len: usize,
    perm: Perm,
    ring: Ring,
}

impl Entry {
    const fn all<const COUNT: usize>(algs: [&str; COUNT]) -> [Entry; COUNT] {
        let blank = Entry {
            moves: [Move::FILLER; _],
            len: 0,
            perm: Perm::IDENTITY,
            ring: Ring { top: 0, sides: 0 },
        };
        let (mut entries, mut i) = ([blank; COUNT], 0);
        while i < COUNT {
            let entry = &mut entries[i];
            let Ok(moves) = Notation::new().moves(SIZE, algs[i], &mut entry.moves) else {
                panic!()
            };
            (entry.len, entry.perm) = (moves.len(), Perm::of(moves));
            entry.ring = Ring::read(Cube::SOLVED.apply(entry.perm.inverse()).view()).unwrap();
            i += 1;
        }
        entries
    }

    const fn alg(&'static self) -> Alg {
        Alg { moves: self.moves.split_at(self.len).0, perm: self.perm }
    }
}

impl CubeView<'_> {
    /// Whether this is a 3x3 with all but the top layer solved.
    pub(crate) const fn has_f2l(self) -> bool {
        Ring::read(self).is_some()
    }

    /// The PLL case on top, in any colour. `None` unless this is a 3x3 whose top layer is oriented
    /// and more than a turn from solved, over two solved layers.
    pub const fn pll(self) -> Option<Recognition<Pll>> {
        let Some(Ring { top: 0, sides }) = Ring::read(self) else { return None };
        let mut turns = 0;
        while turns < 16 {
            let (before, after) = (turns / 4, turns % 4);
            let (ring, back) = (shifted(sides, before), (4 - after as u32) % 4 * ONES);
            // Adds to each sticker's two bits, with no carry into the next.
            let ring = ((ring & ONES) + (back & ONES)) ^ (ring & !ONES) ^ (back & !ONES);
            let mut i = 0;
            while i < Pll::ALL.len() {
                if cases::PLL[i].ring.sides == ring {
                    return Some(Recognition {
                        case: Pll::ALL[i],
                        before: turn_of(Face::U, before),
                        after: turn_of(Face::U, after),
                    });
                }
                i += 1;
            }
            turns += 1;
        }
        None
    }

    /// The OLL case on top, in any colour. `None` unless this is a 3x3 whose top layer is not
    /// oriented, over two solved layers.
    pub const fn oll(self) -> Option<Recognition<Oll>> {
        let Some(Ring { top: top @ 1.., .. }) = Ring::read(self) else { return None };
        let mut i = 0;
        loop {
            let (before, case) = (i / Oll::ALL.len(), i % Oll::ALL.len());
            if cases::OLL[case].ring.top == shifted(top, before) {
                return Some(Recognition {
                    case: Oll::ALL[case],
                    before: turn_of(Face::U, before),
                    after: None,
                });
            }
            i += 1;
        }
    }
}

impl Cube<3> {
    /// The turns of the top layer before and after an alg of your own with which it solves this
    /// cube, if there are any. If the alg tips the cube, the second turns that layer where it then is.
    pub const fn aufs(&self, alg: Perm) -> Option<[Option<Move>; 2]> {
        let up = Cube::SOLVED.apply(alg).view().centers().unwrap().face(Face::U);
        let mut turns = 0;
        while turns < 16 {
            let (before, after) = (turn_of(Face::U, turns / 4), turn_of(up, turns % 4));
            if self.turned(before).apply(alg).turned(after).is_solved() {
                return Some([before, after]);
            }
            turns += 1;
        }
        None
    }

    const fn turned(mut self, m: Option<Move>) -> Self {
        if let Some(m) = m {
            self.turn(m);
        }
        self
    }

    /// The turn of U, or none, after which an OLL alg of your own orients this cube's top layer and
    /// keeps the other two. `None` if it does not.
    pub const fn auf_to_orient(&self, alg: Perm) -> Option<Option<Move>> {
        let [tip, spin] = Cube::SOLVED.apply(alg).view().centers().unwrap().inverse().moves();
        let mut quarters = 0;
        while quarters < 4 {
            let before = turn_of(Face::U, quarters);
            let cube = self.turned(before).apply(alg).turned(tip).turned(spin);
            if let Some(Ring { top: 0, .. }) = Ring::read(cube.view()) {
                return Some(before);
            }
            quarters += 1;
        }
        None
    }
}

impl AlgView<'_> {
    pub(crate) const fn case_3x3(self) -> Option<Cube<3>> {
        if self.size().get() != 3 {
            return None;
        }
        let mut cube = Cube::SOLVED;
        self.paint_case(&mut [0; 54], cube.0.cells_mut());
        Some(cube)
    }

    /// The PLL case that this 3x3 alg solves, whatever its turns of U before and after, and
    /// however it leaves the cube held.
    pub const fn pll(self) -> Option<Recognition<Pll>> {
        if let Some(case) = self.case_3x3() { case.pll() } else { None }
    }

    /// The OLL case that this 3x3 alg solves, in the same sense as [`AlgView::pll`].
    pub const fn oll(self) -> Option<Recognition<Oll>> {
        if let Some(case) = self.case_3x3() { case.oll() } else { None }
    }
}

for_every_cube! {
    /// The PLL case on top. See [`CubeView::pll`].
    pub const fn pll(&self) -> Option<Recognition<Pll>> {
        self.view().pll()
    }

    /// The OLL case on top. See [`CubeView::oll`].
    pub const fn oll(&self) -> Option<Recognition<Oll>> {
        self.view().oll()
    }
}

for_every_alg! {
    /// The PLL case that it solves. See [`AlgView::pll`].
    pub const fn pll(&self) -> Option<Recognition<Pll>> {
        self.view().pll()
    }

    /// The OLL case that it solves. See [`AlgView::oll`].
    pub const fn oll(&self) -> Option<Recognition<Oll>> {
        self.view().oll()
    }
}
