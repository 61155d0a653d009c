//! The kernels, written once over each instruction set's byte shuffle.
//!
//! A grid of bytes is read as `V` vectors of 32, which its padding fills up: one for the 2x2, two
//! for the 3x3, three for the 4x4. A face of a larger cube is two. Each byte of a grid is a value of
//! its cells' type, padding included, and each table fills padding from padding.

use super::tables::{FACES, SORTED};
use crate::{
    geometry::Size,
    moves::Move,
    perm::{
        Perm,
        grid::{Grid, RINGS},
        simd::vector::{product, tables::Table},
    },
};
use core::{arch::x86_64::*, mem::MaybeUninit, mem::transmute_copy};

#[inline(always)]
fn load<T: Copy, const N: usize, const V: usize>(grid: &Grid<T, N>) -> [__m256i; V] {
    assert!(size_of::<T>() == 1 && 32 * V <= size_of_val(&grid.faces) + size_of_val(&grid.padding));
    // SAFETY: that many bytes of the grid have values, and any bytes are a vector.
    unsafe { transmute_copy(grid) }
}

#[inline(always)]
fn load_64<T: Copy>(cells: &[T; 64]) -> [__m256i; 2] {
    assert!(size_of::<T>() == 1);
    // SAFETY: those are 64 bytes, and any bytes are a vector.
    unsafe { transmute_copy(cells) }
}

/// The kernel's functions, over its module's `shuffle`. That gives only copies of bytes of its
/// first argument, whatever the second holds.
macro_rules! kernel {
    ($features:literal) => {
        /// Takes its arguments in registers. A caller without these instructions writes a grid 16
        /// bytes at a time, and reading that back in wider pieces would stall for 8 ns.
        #[allow(improper_ctypes_definitions, clippy::too_many_arguments)]
        #[inline]
        #[target_feature(enable = $features)]
        pub extern "sysv64" fn gather(
            a: __m128i,
            b: __m128i,
            c: __m128i,
            d: __m128i,
            e: __m128i,
            f: __m128i,
            g: __m128i,
            h: __m128i,
            out: &mut MaybeUninit<[__m256i; 2]>,
        ) {
            let from = [_mm256_set_m128i(b, a), _mm256_set_m128i(d, c)];
            out.write(shuffle(from, [_mm256_set_m128i(f, e), _mm256_set_m128i(h, g)]));
        }

        #[inline]
        #[target_feature(enable = $features)]
        pub fn turn<T: Copy, const N: usize, const SAME: usize, const V: usize>(
            table: &Table<SAME>,
            grid: &mut Grid<T, N>,
            moves: &[Move],
        ) -> bool {
            let perm_of = |bits: usize| load::<u8, SAME, V>(&table.0[bits].0);
            let Some(perm) = product::of_moves::<N, _>(moves, perm_of, |a, b| shuffle(a, b)) else {
                return false;
            };
            let turned = shuffle(load(grid), perm);
            // SAFETY: `load` has checked the size. Each byte is a copy of one of the grid's, and so
            // a `T`.
            unsafe { core::ptr::from_mut(grid).cast::<[__m256i; V]>().write(turned) };
            true
        }

        /// The iterator is inlined here, so the product stays in registers throughout.
        #[inline]
        #[target_feature(enable = $features)]
        pub fn product<const N: usize, const V: usize>(
            mut perms: impl Iterator<Item = Perm<N>>,
        ) -> Perm<N> {
            let mut out = Perm::IDENTITY;
            let mut all = load::<u8, N, V>(&out.0);
            // Two at a time, so that only every other shuffle waits for the one before.
            while let Some(first) = perms.next() {
                let first = load(&first.0);
                let Some(second) = perms.next() else {
                    all = shuffle(all, first);
                    break;
                };
                all = shuffle(all, shuffle(first, load(&second.0)));
            }
            // SAFETY: `load` has checked the size, and any byte is a `u8`.
            unsafe { core::ptr::from_mut(&mut out.0).cast::<[__m256i; V]>().write(all) };
            out
        }

        /// Each face takes some layers of the face before it in the ring, spun to fit.
        #[target_feature(enable = $features)]
        pub fn turn_faces<T: Copy>(size: Size, faces: &mut [[T; 64]; 6], moves: &[Move]) {
            let table = &FACES[size.get()];
            let spun = |cells, by: usize| shuffle(cells, load_64(&table.spins[by % 4]));
            let mut vectors = [0, 1, 2, 3, 4, 5].map(|face| load_64(&faces[face]));
            for m in moves {
                let (first, last) = m.expect_span(size);
                let face = m.face();
                let quarters = m.turn().quarters();
                let above = _mm256_set1_epi8(first as i8 - 1);
                let below = _mm256_set1_epi8(last as i8 + 1);
                let ring = RINGS[face as usize];
                let mut turned = [vectors[0]; 4];
                for (i, cells) in turned.iter_mut().enumerate() {
                    let to = ring[i];
                    let from = ring[(i + 4 - quarters) % 4];
                    let spin = usize::from(4 + to.top - from.top);
                    let arriving = spun(vectors[from.face as usize], spin);
                    let layers = load_64(&table.layers[usize::from(to.top) % 4]);
                    for half in 0..2 {
                        let is_turned = _mm256_and_si256(
                            _mm256_cmpgt_epi8(layers[half], above),
                            _mm256_cmpgt_epi8(below, layers[half]),
                        );
                        let staying = vectors[to.face as usize][half];
                        cells[half] = _mm256_blendv_epi8(staying, arriving[half], is_turned);
                    }
                }
                for (to, cells) in ring.into_iter().zip(turned) {
                    vectors[to.face as usize] = cells;
                }
                let (near, far) = (face as usize, face.opposite() as usize);
                vectors[near] = spun(vectors[near], quarters * usize::from(first == 1));
                vectors[far] = spun(vectors[far], (4 - quarters) * usize::from(last == size.get()));
            }
            // SAFETY: `load_64` has checked the size. Each byte is a copy of one of `faces`, and
            // so a `T`.
            *faces = unsafe { transmute_copy(&vectors) };
        }
    };
}

pub mod vbmi {
    use super::*;

    /// The two vectors from `start` on as one, with the last of `parts` standing in past its end.
    #[inline]
    #[target_feature(enable = "avx512vbmi")]
    fn join<const V: usize>(parts: [__m256i; V], start: usize) -> __m512i {
        _mm512_inserti64x4::<1>(
            _mm512_castsi256_si512(parts[start.min(V - 1)]),
            parts[(start + 1).min(V - 1)],
        )
    }

    #[inline]
    #[target_feature(enable = "avx512vbmi,avx512vl")]
    fn shuffle<const V: usize>(from: [__m256i; V], by: [__m256i; V]) -> [__m256i; V] {
        let mut out = by;
        match V {
            1 => out[0] = _mm256_permutexvar_epi8(by[0], from[0]),
            2 => out
                .iter_mut()
                .for_each(|out| *out = _mm256_permutex2var_epi8(from[0], *out, from[V - 1])),
            _ => {
                for (i, pair) in out.chunks_mut(2).enumerate() {
                    let both =
                        _mm512_permutex2var_epi8(join(from, 0), join(by, 2 * i), join(from, 2));
                    pair[0] = _mm512_castsi512_si256(both);
                    if let Some(second) = pair.get_mut(1) {
                        *second = _mm512_extracti64x4_epi64::<1>(both);
                    }
                }
            }
        }
        out
    }

    kernel!("avx512vbmi,avx512vl");
}

pub mod avx2 {
    use super::*;

    /// AVX2 shuffles within 16 bytes, so each 16 of `from` is shuffled, and the high bits of the
    /// index pick among them.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn shuffle<const V: usize>(from: [__m256i; V], mut by: [__m256i; V]) -> [__m256i; V] {
        for out in &mut by {
            // A set top bit would give zero, which need not be a byte of `from`.
            let index = _mm256_and_si256(*out, _mm256_set1_epi8(127));
            for (i, &part) in from.iter().enumerate() {
                let low = _mm256_shuffle_epi8(_mm256_permute4x64_epi64::<0x44>(part), index);
                let high = _mm256_shuffle_epi8(_mm256_permute4x64_epi64::<0xee>(part), index);
                let picked = _mm256_blendv_epi8(low, high, _mm256_slli_epi16::<3>(index));
                let this_far = _mm256_cmpgt_epi8(index, _mm256_set1_epi8(32 * i as i8 - 1));
                *out = if i == 0 { picked } else { _mm256_blendv_epi8(*out, picked, this_far) };
            }
        }
        by
    }

    kernel!("avx2");

    /// Shuffles the lower halves of two vectors among themselves, and the upper halves likewise.
    /// Indices are below 32.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn shuffle_halves([first, second]: [__m256i; 2], mut by: [__m256i; 2]) -> [__m256i; 2] {
        // An index below zero gives zero, so the second vector cancels the first only from 16 on.
        let change = _mm256_xor_si256(first, second);
        for out in &mut by {
            let far = _mm256_shuffle_epi8(change, _mm256_sub_epi8(*out, _mm256_set1_epi8(16)));
            *out = _mm256_xor_si256(_mm256_shuffle_epi8(first, *out), far);
        }
        by
    }

    /// As [`turn`] for a 3x3, with its stickers sorted so that none has to leave its half. Sorting
    /// costs two shuffles, and makes each move's a quarter of the work.
    #[target_feature(enable = "avx2")]
    pub fn turn_sorted<T: Copy, const N: usize>(grid: &mut Grid<T, N>, moves: &[Move]) -> bool {
        let perm_of = |bits: usize| load_64(&SORTED.moves[bits]);
        let Some(perm) = product::of_moves::<3, _>(moves, perm_of, |a, b| shuffle_halves(a, b))
        else {
            return false;
        };
        let sorted = shuffle(load(grid), load_64(&SORTED.sort));
        let turned = shuffle(shuffle_halves(sorted, perm), load_64(&SORTED.unsort));
        // SAFETY: `load` has checked the size. The table's indices are below 32, so each byte is a
        // copy of one of the grid's, and so a `T`.
        unsafe { core::ptr::from_mut(grid).cast::<[__m256i; 2]>().write(turned) };
        true
    }
}
