//! What the kernels shuffle by, made by the portable path while this crate compiles.

use crate::{
    geometry::{Face, Size, Sticker},
    moves::Move,
    perm::Perm,
};

/// By its bits, each rotation, middle turn, face turn and turn of two outer layers that a cube has.
pub struct Table<const N: usize>(pub [Perm<N>; LEN]);

pub const LEN: usize = 128;

pub static MOVES_2X2: Table<2> = Table::new();
pub static MOVES_3X3: Table<3> = Table::new();
pub static MOVES_4X4: Table<4> = Table::new();

impl<const N: usize> Table<N> {
    const fn new() -> Self {
        let (mut perms, mut bits) = ([Perm::IDENTITY; LEN], 0);
        while bits < LEN {
            let m = Move(bits as u16);
            if (bits >> 2) % 8 < 6 && m.span(Size::of::<N>()).is_some() {
                perms[bits] = Perm::of(&[m]);
            }
            bits += 1;
        }
        Table(perms)
    }
}

/// The 3x3 with its edges' stickers in the upper halves of two vectors, and the rest in the lower.
#[repr(C, align(64))]
pub struct Sorted {
    pub sort: [u8; 64],
    pub unsort: [u8; 64],
    /// As a [`Table`], with each source counted within its halves.
    pub moves: [[u8; 64]; LEN],
}

pub static SORTED: Sorted = {
    let (mut sort, mut unsort, mut ranks, mut counts) = ([0u8; 64], [0u8; 64], [0; 54], [0; 2]);
    let mut i = 0;
    while i < 54 {
        let half = (Sticker::from_index(Size::of::<3>(), i).piece_len() == 2) as usize;
        (ranks[i], counts[half]) = (counts[half], counts[half] + 1);
        unsort[i] = ranks[i] / 16 * 32 + 16 * half as u8 + ranks[i] % 16;
        sort[unsort[i] as usize] = i as u8;
        i += 1;
    }
    let (mut moves, mut bits) = ([[0u8; 64]; LEN], 0);
    while bits < LEN {
        let (sources, mut i) = (MOVES_3X3.0[bits].0.cells(), 0);
        while i < 54 {
            moves[bits][unsort[i] as usize] = ranks[sources[i] as usize];
            i += 1;
        }
        bits += 1;
    }
    Sorted { sort, unsort, moves }
};

/// The largest cube with a face that fits 64 bytes.
pub const MAX_FACE: usize = 8;

/// What it takes to turn a cube a face at a time. Both are by side of the face, then by cell.
#[derive(Clone, Copy)]
pub struct FaceTable {
    /// Where the cell's sticker comes from when the face's top turns to that side.
    pub spins: [[u8; 64]; 4],
    /// The cell's layer, counted from 1 at that side.
    pub layers: [[u8; 64]; 4],
}

pub static FACES: [FaceTable; MAX_FACE + 1] = {
    let (mut tables, mut n) =
        ([FaceTable { spins: [[0; 64]; 4], layers: [[0; 64]; 4] }; MAX_FACE + 1], 4);
    while n <= MAX_FACE {
        let (Ok(size), mut i) = (Size::new(n), 0) else { unreachable!() };
        while i < 4 * n * n {
            let (side, cell) = (i % 4, i / 4);
            let target = Sticker::from_side(size, Face::U, side, cell / n, cell % n).index();
            tables[n].spins[side][target] = cell as u8;
            tables[n].layers[side][target] = (cell / n) as u8 + 1;
            i += 1;
        }
        n += 1;
    }
    tables
};
