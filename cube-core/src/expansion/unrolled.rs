//! The readers of the usual literals, with no loop and no call.
//!
//! The const evaluator takes about 2 µs for either, and `cargo check` pays for every literal. These
//! do what [`moves`](super::moves) and [`alg`](super::alg) do, in a third of the time.

use super::NOT_A_PERMUTATION;
use crate::{
    alg::Alg,
    moves::Move,
    perm::{
        Perm,
        grid::{Grid, PADDING_LABEL},
    },
};

/// The most moves that one of the functions below reads.
#[cfg(feature = "alloc")]
pub(super) const MAX_UNROLLED_MOVES: usize = 32;

/// Defines `m1` to `m32`, which read that many moves of a byte each.
macro_rules! moves {
    () => {};
    ($name:ident $($shorter:ident)*) => {
        moves!($name: [stringify!($name) $(, stringify!($shorter))*].len(), $name $($shorter)*);
        moves!($($shorter)*);
    };
    ($name:ident: $len:expr, $($byte:ident)+) => {
        pub const fn $name(&[$($byte),+]: &[u8; $len]) -> [Move; $len] {
            [$(Move($byte as u16)),+]
        }
    };
}

moves!(
    m32 m31 m30 m29 m28 m27 m26 m25 m24 m23 m22 m21 m20 m19 m18 m17
    m16 m15 m14 m13 m12 m11 m10 m9 m8 m7 m6 m5 m4 m3 m2 m1
);

/// Defines the reader for one size, from a name for each sticker, by face and row.
macro_rules! alg {
    ($name:ident, $n:literal: $([$([$($label:ident)+])+])+) => {
        pub const fn $name(moves: &'static [Move], &[$($($($label,)+)+)+]: &[u8; 6 * $n * $n]) -> Alg<$n> {
            // One bit for each sticker that is a source. In a permutation they all are.
            let sources = 0u64 $($($(| 1 << $label)+)+)+;
            assert!(sources == const { (1 << (6 * $n * $n)) - 1 }, "{}", NOT_A_PERMUTATION);
            Alg { moves, perm: Perm(Grid { faces: [$([$([$($label),+]),+]),+], padding: [PADDING_LABEL; _] }) }
        }
    };
}

alg! { alg_2x2, 2:
    [[u1 u2] [u3 u4]] [[r1 r2] [r3 r4]] [[f1 f2] [f3 f4]]
    [[d1 d2] [d3 d4]] [[l1 l2] [l3 l4]] [[b1 b2] [b3 b4]]
}

alg! { alg_3x3, 3:
    [[u1 u2 u3] [u4 u5 u6] [u7 u8 u9]] [[r1 r2 r3] [r4 r5 r6] [r7 r8 r9]]
    [[f1 f2 f3] [f4 f5 f6] [f7 f8 f9]] [[d1 d2 d3] [d4 d5 d6] [d7 d8 d9]]
    [[l1 l2 l3] [l4 l5 l6] [l7 l8 l9]] [[b1 b2 b3] [b4 b5 b6] [b7 b8 b9]]
}
