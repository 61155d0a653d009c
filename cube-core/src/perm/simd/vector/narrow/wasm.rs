//! WebAssembly's shuffle, which picks from one vector.

use core::arch::wasm32::*;

pub type Vector = v128;

/// The bytes of `from` at the indices `by`. An index past the end gives the last byte.
#[inline(always)]
pub fn shuffle<const V: usize>(from: [Vector; V], mut by: [Vector; V]) -> [Vector; V] {
    for out in &mut by {
        let mut index = u8x16_min(*out, u8x16_splat(16 * V as u8 - 1));
        *out = u8x16_splat(0);
        // An index is in range for one part, and gives zero for the others.
        for part in from {
            *out = v128_or(*out, u8x16_swizzle(part, index));
            index = u8x16_sub(index, u8x16_splat(16));
        }
    }
    by
}
