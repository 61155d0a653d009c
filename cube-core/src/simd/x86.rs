//! The 3x3 kernels for x86-64: AVX-512 VBMI and AVX2.

#![allow(unsafe_code)]

use crate::{Move, Perm, grid::Grid};
use core::arch::x86_64::*;

/// Every move of the 3x3, by its bits.
static MOVES: [Perm<3>; 128] = {
    let (mut moves, mut bits) = ([Perm::IDENTITY; 128], 0);
    while bits < 128 {
        if (bits >> 2) % 8 < 6 {
            moves[bits] = Perm::of(&[Move(bits as u16)]);
        }
        bits += 1;
    }
    moves
};

/// A kernel. Holding one proves that the processor can run it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Kernel(Isa);

#[derive(Clone, Copy, Debug)]
enum Isa {
    Vbmi,
    Avx2,
}

/// With `std` the processor is asked. Without, only the build's target features count.
macro_rules! has {
    ($feature:tt) => {{
        #[cfg(feature = "std")]
        let has = std::is_x86_feature_detected!($feature);
        #[cfg(not(feature = "std"))]
        let has = cfg!(target_feature = $feature);
        has
    }};
}

impl Kernel {
    #[inline]
    fn new(isa: Isa) -> Option<Kernel> {
        let runs = match isa {
            Isa::Vbmi => has!("avx512vbmi"),
            Isa::Avx2 => has!("avx2"),
        };
        runs.then_some(Kernel(isa))
    }

    #[inline]
    pub fn best() -> Option<Kernel> {
        Kernel::new(Isa::Vbmi).or_else(|| Kernel::new(Isa::Avx2))
    }

    #[inline]
    pub fn gather<T: Copy, const N: usize>(
        self,
        from: &Grid<T, N>,
        perm: &Grid<u8, N>,
    ) -> Grid<T, N> {
        // SAFETY: a `Kernel` is made only for an instruction set that the processor has.
        unsafe {
            match self.0 {
                Isa::Vbmi => vbmi::gather(from, perm),
                Isa::Avx2 => avx2::gather(from, perm),
            }
        }
    }

    /// Makes the moves, unless one is not in the table. Then it leaves the grid as it was.
    #[inline]
    pub fn turn<T: Copy, const N: usize>(self, grid: &mut Grid<T, N>, moves: &[Move]) -> bool {
        // SAFETY: a `Kernel` is made only for an instruction set that the processor has.
        unsafe {
            match self.0 {
                Isa::Vbmi => vbmi::turn(grid, moves),
                Isa::Avx2 => avx2::turn(grid, moves),
            }
        }
    }
}

/// The kernel's functions, over its module's `Vector` and `shuffle`.
macro_rules! kernel {
    ($feature:literal) => {
        #[inline(always)]
        fn load<T: Copy, const N: usize>(grid: &Grid<T, N>) -> Vector {
            assert!(N == 3 && size_of::<T>() == 1);
            // SAFETY: such a grid is 54 + 10 bytes with no gaps, and any 64 bytes are a vector.
            unsafe { core::mem::transmute_copy(grid) }
        }

        /// `from`, shuffled.
        #[inline]
        #[target_feature(enable = $feature)]
        fn shuffled<T: Copy, const N: usize>(from: &Grid<T, N>, by: Vector) -> Grid<T, N> {
            // SAFETY: `load` has checked the size, and a shuffle only copies bytes, each of which
            // is a `T` of `from`.
            unsafe { core::mem::transmute_copy(&shuffle(load(from), by)) }
        }

        #[inline]
        #[target_feature(enable = $feature)]
        pub fn gather<T: Copy, const N: usize>(
            from: &Grid<T, N>,
            perm: &Grid<u8, N>,
        ) -> Grid<T, N> {
            shuffled(from, load(perm))
        }

        #[inline]
        #[target_feature(enable = $feature)]
        pub fn turn<T: Copy, const N: usize>(grid: &mut Grid<T, N>, moves: &[Move]) -> bool {
            let Some((first, moves)) = moves.split_first() else { return true };
            let mut all_bits = 0;
            let mut perm_of = |m: Move| {
                all_bits |= m.0;
                load(&MOVES[m.0 as usize % MOVES.len()].0)
            };
            let mut perm = perm_of(*first);
            // Composition is associative, so only one shuffle in four waits for the one before.
            let (fours, rest) = moves.as_chunks();
            for &[a, b, c, d] in fours {
                let (ab, cd) = (shuffle(perm_of(a), perm_of(b)), shuffle(perm_of(c), perm_of(d)));
                perm = shuffle(perm, shuffle(ab, cd));
            }
            for &m in rest {
                perm = shuffle(perm, perm_of(m));
            }
            let in_table = (all_bits as usize) < MOVES.len();
            if in_table {
                *grid = shuffled(grid, perm);
            }
            in_table
        }
    };
}

mod vbmi {
    use super::*;

    type Vector = __m512i;

    #[inline]
    #[target_feature(enable = "avx512vbmi")]
    fn shuffle(from: Vector, by: Vector) -> Vector {
        _mm512_permutexvar_epi8(by, from)
    }

    kernel!("avx512vbmi");
}

mod avx2 {
    use super::*;

    type Vector = [__m256i; 2];

    /// AVX2 shuffles within 16 bytes, so each quarter of `from` is shuffled, and bits 4 and 5 of
    /// the index pick among them.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn shuffle([low, high]: Vector, by: Vector) -> Vector {
        let (q0, q1) =
            (_mm256_permute4x64_epi64::<0x44>(low), _mm256_permute4x64_epi64::<0xee>(low));
        let (q2, q3) =
            (_mm256_permute4x64_epi64::<0x44>(high), _mm256_permute4x64_epi64::<0xee>(high));
        let half = |by| {
            // A set top bit would give zero, which need not be a byte of `from`.
            let by = _mm256_and_si256(by, _mm256_set1_epi8(63));
            let (bit4, bit5) = (_mm256_slli_epi16::<3>(by), _mm256_slli_epi16::<2>(by));
            let low =
                _mm256_blendv_epi8(_mm256_shuffle_epi8(q0, by), _mm256_shuffle_epi8(q1, by), bit4);
            let high =
                _mm256_blendv_epi8(_mm256_shuffle_epi8(q2, by), _mm256_shuffle_epi8(q3, by), bit4);
            _mm256_blendv_epi8(low, high, bit5)
        };
        [half(by[0]), half(by[1])]
    }

    kernel!("avx2");
}

#[cfg(all(test, feature = "std"))]
mod tests {
    use super::*;
    use crate::{Cube, Face, Size, Turn};
    use proptest::{prelude::*, test_runner::RngSeed};

    fn moves() -> impl Strategy<Value = std::vec::Vec<Move>> {
        let one = (0..128u16).prop_filter("a face", |bits| (bits >> 2) % 8 < 6).prop_map(Move);
        proptest::collection::vec(one, 0..40)
    }

    fn kernels() -> impl Iterator<Item = Kernel> {
        [Isa::Vbmi, Isa::Avx2].into_iter().filter_map(Kernel::new)
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn each_kernel_agrees_with_the_portable_path(a in moves(), b in moves()) {
            let (pa, pb) = (Perm::<3>::of(&a), Perm::of(&b));
            let cube = Cube::SOLVED.apply(pa);
            for kernel in kernels() {
                prop_assert_eq!(Perm(kernel.gather(&pa.0, &pb.0)), pa.then(pb));
                prop_assert_eq!(Cube(kernel.gather(&cube.0, &pb.0)), cube.apply(pb));
                let mut turned = cube;
                prop_assert!(kernel.turn(&mut turned.0, &b));
                prop_assert_eq!(turned, cube.apply(pb));
            }
        }
    }

    #[test]
    fn a_move_of_another_cube_is_left_to_the_portable_path() {
        let deep = Move::block(Size::of::<9>(), Face::R, 1, 4, Turn::Half).unwrap();
        for kernel in kernels() {
            let mut cube = Cube::<3>::SOLVED;
            assert!(!kernel.turn(&mut cube.0, &[Move::FILLER, deep]));
            assert_eq!(cube, Cube::SOLVED);
        }
    }
}
