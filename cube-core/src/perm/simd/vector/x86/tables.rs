//! What only the x86-64 kernels shuffle by, made by the portable path while this crate compiles.

use crate::{
    geometry::{Face, Size, Sticker},
    perm::{
        grid::PADDING_LABEL,
        simd::vector::tables::{LEN, MOVES_3X3},
    },
};

/// The 3x3 with its edges' stickers in the upper halves of two vectors, and the rest in the lower.
#[repr(C, align(64))]
pub struct Sorted {
    pub sort: [u8; 64],
    pub unsort: [u8; 64],
    /// As [`MOVES_3X3`], with each source counted within its halves.
    pub moves: [[u8; 64]; LEN],
}

pub static SORTED: Sorted = {
    const SIZE: Size = Size::of::<3>();
    const STICKERS: usize = SIZE.stickers();
    /// The bytes in half a vector.
    const HALF: u8 = 16;
    /// Neither kind of sticker fills its 32 places, so the last of each carries the padding.
    const PADDING_RANK: u8 = 2 * HALF - 1;

    const fn slot(is_edge: bool, rank: u8) -> u8 {
        let vector = rank / HALF;
        let half = 2 * vector + is_edge as u8;
        half * HALF + rank % HALF
    }

    let mut sort = [PADDING_LABEL; 64];
    let mut unsort = [slot(true, PADDING_RANK); 64];
    // By sticker, how many of its kind come before it.
    let mut ranks = [0; STICKERS];
    let mut counts = [0; 2];
    let mut i = 0;
    while i < STICKERS {
        let is_edge = Sticker::from_index(SIZE, i).piece_len() == 2;
        ranks[i] = counts[is_edge as usize];
        counts[is_edge as usize] += 1;
        unsort[i] = slot(is_edge, ranks[i]);
        sort[unsort[i] as usize] = i as u8;
        i += 1;
    }

    let mut moves = [[PADDING_RANK; 64]; LEN];
    let mut bits = 0;
    while bits < LEN {
        let sources = MOVES_3X3.0[bits].0.cells();
        let mut i = 0;
        while i < STICKERS {
            moves[bits][unsort[i] as usize] = ranks[sources[i] as usize];
            i += 1;
        }
        bits += 1;
    }
    Sorted { sort, unsort, moves }
};

/// The smallest cube that is turned a face at a time. Every move of a smaller one is in a table.
pub const MIN_FACE: usize = 4;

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

impl FaceTable {
    const EMPTY: Self = FaceTable { spins: [[0; 64]; 4], layers: [[0; 64]; 4] };

    const fn new(n: usize) -> Self {
        let Ok(size) = Size::new(n) else { unreachable!() };
        let mut table = Self::EMPTY;
        let mut side = 0;
        while side < 4 {
            let mut cell = 0;
            while cell < n * n {
                let row = cell / n;
                let target = Sticker::from_side(size, Face::U, side, row, cell % n).index();
                table.spins[side][target] = cell as u8;
                table.layers[side][target] = row as u8 + 1;
                cell += 1;
            }
            side += 1;
        }
        table
    }
}

/// By size.
pub static FACES: [FaceTable; MAX_FACE + 1] = {
    let mut tables = [FaceTable::EMPTY; _];
    let mut n = MIN_FACE;
    while n <= MAX_FACE {
        tables[n] = FaceTable::new(n);
        n += 1;
    }
    tables
};
