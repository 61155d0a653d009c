//! Each kernel that this processor can run, against the portable path.

use super::{tables::LEN, *};
use crate::{
    geometry::{Face, Turn},
    perm::{Perm, grid::Cell},
};
use proptest::{prelude::*, test_runner::RngSeed};
use std::vec::Vec;

fn moves(size: Size) -> impl Strategy<Value = Vec<Move>> {
    let fits = move |&bits: &u16| Move::from_code(size, bits.into()).is_some();
    proptest::collection::vec((0..LEN as u16).prop_filter("a move", fits).prop_map(Move), 1..40)
}

fn kernels() -> impl Iterator<Item = Kernel> {
    [Isa::Vbmi, Isa::Avx2].into_iter().filter_map(Kernel::new)
}

fn agree<const N: usize>(moves: &[Move]) {
    let (start, rest) = moves.split_at(moves.len() / 3);
    let (first, second) = (Perm::<N>::of(start), Perm::of(rest));
    let other = first.inverse();
    for kernel in kernels() {
        let (mut turned, mut longer) = (other, first);
        assert!(kernel.turn(&mut turned.0, rest) && kernel.turn(&mut longer.0, rest));
        assert_eq!((turned, longer), (other.then(second), first.then(second)), "{kernel:?}");
        assert_eq!(turned.0.padding, [u8::PADDING; 10], "{kernel:?}");

        // No sticker has the padding's colour, so none can pass for it.
        let plain = Grid::<Face, N>::filled(Face::B);
        let mut colors = plain;
        assert!(kernel.turn(&mut colors, rest));
        assert_eq!(colors.padding, [Face::PADDING; 10], "{kernel:?}");
        if N == 3 {
            assert_eq!(kernel.gather(&plain, &second.0).padding, [Face::PADDING; 10], "{kernel:?}");
            assert_eq!(Perm(kernel.gather(&other.0, &second.0)), turned, "{kernel:?}");
            assert_eq!(Perm(kernel.gather(&first.0, &second.0)), longer, "{kernel:?}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn each_kernel_agrees_with_the_portable_path(
        two in moves(Size::of::<2>()), three in moves(Size::of::<3>()), four in moves(Size::of::<4>()),
    ) {
        agree::<2>(&two);
        agree::<3>(&three);
        agree::<4>(&four);
    }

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
        for kernel in kernels() {
            let mut cells = start.clone();
            assert!(kernel.turn_faces(size, &mut cells, &moves));
            assert_eq!(cells, expected, "{kernel:?}");
        }
    }
}

#[test]
fn a_move_in_no_table_is_left_to_the_portable_path() {
    let slice = Move::block(Size::of::<4>(), Face::R, 2, 2, Turn::Half).unwrap();
    for (kernel, m) in
        kernels().flat_map(|kernel| [(kernel, slice), (kernel, Move::middle(Face::L, Turn::Half))])
    {
        let mut perm = Perm::<4>::IDENTITY;
        assert!(!kernel.turn(&mut perm.0, &[Move::FILLER, m]));
        assert_eq!(perm, Perm::IDENTITY);
    }
}
