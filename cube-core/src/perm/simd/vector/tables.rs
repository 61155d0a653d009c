//! Each move as a shuffle, made by the portable path while this crate compiles.

use crate::{geometry::Size, moves::Move, perm::Perm};

/// By its bits, each rotation, middle turn, face turn and turn of two outer layers that a cube has.
pub struct Table<const N: usize>(pub [Perm<N>; LEN]);

pub const LEN: usize = Move::SMALL_CODES;

pub static MOVES_2X2: Table<2> = Table::new();
pub static MOVES_3X3: Table<3> = Table::new();
pub static MOVES_4X4: Table<4> = Table::new();

impl<const N: usize> Table<N> {
    const fn new() -> Self {
        let mut perms = [Perm::IDENTITY; LEN];
        let mut bits = 0;
        while bits < LEN {
            if let Some(m) = Move::from_code(Size::of::<N>(), bits) {
                perms[bits] = Perm::of(&[m]);
            }
            bits += 1;
        }
        Table(perms)
    }
}
