//! NEON's shuffle, which picks from up to four vectors in one instruction.

use core::arch::aarch64::*;

pub type Vector = uint8x16_t;

/// The bytes of `from` at the indices `by`. An index past the end gives the last byte.
#[inline(always)]
pub fn shuffle<const V: usize>(from: [Vector; V], mut by: [Vector; V]) -> [Vector; V] {
    const { assert!(matches!(V, 2 | 4 | 6)) };
    for out in &mut by {
        // SAFETY: this module is compiled only for targets that have NEON.
        *out = unsafe {
            let index = vminq_u8(*out, vdupq_n_u8(16 * V as u8 - 1));
            match from[..] {
                [a, b] => vqtbl2q_u8(uint8x16x2_t(a, b), index),
                [a, b, c, d] => vqtbl4q_u8(uint8x16x4_t(a, b, c, d), index),
                [a, b, c, d, e, f] => {
                    let near = vqtbl4q_u8(uint8x16x4_t(a, b, c, d), index);
                    // An index below 64 wraps out of range, which keeps the byte of `near`.
                    vqtbx2q_u8(near, uint8x16x2_t(e, f), vsubq_u8(index, vdupq_n_u8(64)))
                }
                _ => unreachable!(),
            }
        };
    }
    by
}
