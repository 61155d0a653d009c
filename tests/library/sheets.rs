//! `algs!` gives what the run-time reader gives.

#![cfg(feature = "sheets")]
#![deny(warnings)]

use cubealg::{Alg, Notation, Pll, Size, alg, sheet::Sheet};

mod pll {
    cubealg::algs!("../../examples/algs/pll.csv");
}

mod big {
    cubealg::algs!(4x4, "../data/big.tsv", lowercase = slice);
}

#[test]
fn the_constants_are_the_rows() {
    let file = &include_bytes!("../../examples/algs/pll.csv")[..];
    let sheet = Sheet::read(file, Size::of::<3>(), Notation::new()).unwrap();
    assert!(
        sheet
            .rows
            .iter()
            .map(|row| (&*row.name, row.alg.view()))
            .eq(pll::ALL.iter().map(|(name, alg)| (*name, alg.view())))
    );
    assert!(pll::ALL.iter().map(|(_, alg)| alg.pll().unwrap().case).eq(Pll::ALL));
    const F_PERM: Alg = alg!("[R' U' F': {pll::T_PERM}]", pll = F);
    assert_eq!(F_PERM.perm(), pll::F_PERM.perm());
}

#[test]
fn any_name_becomes_a_constant() {
    assert_eq!(big::セクシー, alg!(4x4, "R U R' U'"));
    assert_eq!(big::_27, alg!(4x4, "2R R U R' U'"));
    assert_eq!(big::ALL[0].0, "セクシー");
}

mod inner {
    cubealg::algs!(
        5x5,
        "../data/slices.csv",
        lowercase = slice,
        slices = inner,
        bracketed = rotation
    );
}

#[test]
fn the_notation_options_reach_a_sheet() {
    assert_eq!(inner::ALL, [("Slices", alg!(5x5, "2-4Lw 2R x"))]);
}
