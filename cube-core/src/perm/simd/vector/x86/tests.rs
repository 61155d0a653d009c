//! The kernels for larger cubes, against the portable path.

use super::*;
use crate::geometry::{Face, Turn};
use proptest::{prelude::*, test_runner::RngSeed};
use std::vec::Vec;

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn each_kernel_turns_faces_as_the_portable_path_does(
        n in 4..=MAX_FACE,
        draws in proptest::collection::vec((0..6usize, 0..840usize, 0..840usize, 0..3usize), 4..30),
    ) {
        let size = Size::new(n).unwrap();
        let block = |&(face, a, b, turn): &(usize, usize, usize, usize)| {
            Move::block(size, Face::ALL[face], (a % n).min(b % n) + 1, (a % n).max(b % n) + 1, Turn::ALL[turn])
        };
        let moves: Vec<_> = draws.iter().filter_map(block).collect();
        let start: Vec<_> = (0..size.stickers()).map(|i| (i % 251) as u8).collect();
        let mut expected = start.clone();
        crate::perm::grid::turn_all(size, &mut expected, &moves);
        for kernel in Kernel::all() {
            let mut cells = start.clone();
            assert!(kernel.turn_faces(size, &mut cells, &moves));
            assert_eq!(cells, expected, "{kernel:?}");
        }
    }
}
