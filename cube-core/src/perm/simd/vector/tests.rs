//! Each kernel that this processor can run, against the portable path.

use super::{Kernel, tables::LEN};
use crate::{
    geometry::{Face, Size, Turn},
    moves::Move,
    perm::{
        Perm,
        grid::{Cell, Grid},
    },
};
use proptest::{prelude::*, test_runner::RngSeed};
use std::vec::Vec;

fn moves(size: Size) -> impl Strategy<Value = Vec<Move>> {
    let fits = move |&bits: &u16| Move::from_code(size, bits.into()).is_some();
    proptest::collection::vec((0..LEN as u16).prop_filter("a move", fits).prop_map(Move), 1..40)
}

fn agree<const N: usize>(moves: &[Move]) {
    let (start, rest) = moves.split_at(moves.len() / 3);
    let (first, second) = (Perm::<N>::of(start), Perm::of(rest));
    let other = first.inverse();
    let factors: Vec<_> = moves.chunks(3).map(Perm::<N>::of).collect();
    for kernel in Kernel::all() {
        assert_eq!(kernel.product(factors.iter().copied()), first.then(second), "{kernel:?}");
        assert_eq!(kernel.product([].into_iter()), Perm::<N>::IDENTITY, "{kernel:?}");

        let (mut turned, mut longer) = (other, first);
        assert!(kernel.turn(&mut turned.0, rest) && kernel.turn(&mut longer.0, rest));
        assert_eq!((turned, longer), (other.then(second), first.then(second)), "{kernel:?}");
        assert_eq!(turned.0.padding, [u8::PADDING; 10], "{kernel:?}");

        // No sticker has the padding's colour, so none can pass for it.
        let plain = Grid::<Face, N>::filled(Face::B);
        let mut colors = plain;
        assert!(kernel.turn(&mut colors, rest));
        assert_eq!(colors.padding, [Face::PADDING; 10], "{kernel:?}");
        if Kernel::for_gather::<N>().is_some() {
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
}

#[test]
fn a_move_in_no_table_is_left_to_the_portable_path() {
    let slice = Move::block(Size::of::<4>(), Face::R, 2, 2, Turn::Half).unwrap();
    for (kernel, m) in Kernel::all()
        .flat_map(|kernel| [(kernel, slice), (kernel, Move::middle(Face::L, Turn::Half))])
    {
        let mut perm = Perm::<4>::IDENTITY;
        assert!(!kernel.turn(&mut perm.0, &[Move::FILLER, m]));
        assert_eq!(perm, Perm::IDENTITY);
    }
}

#[test]
fn a_product_ends_at_the_first_gap() {
    let turn = Perm::<3>::of(&[Move::R]);
    for (kernel, count) in Kernel::all().flat_map(|kernel| [(kernel, 1), (kernel, 2)]) {
        let mut calls = 0;
        let with_gap = core::iter::from_fn(|| {
            calls += 1;
            (calls != count + 1 && calls < 5).then_some(turn)
        });
        assert_eq!(kernel.product(with_gap), turn.pow(count), "{kernel:?}");
    }
}
