//! The examples of `docs/sheets.md`.

#[test]
fn example_1() {
    mod pll {
        cubealg::algs!("pll.csv");
    }

    assert_eq!(pll::JB_PERM.len(), 13);
    for (name, alg) in pll::ALL {
        println!("{name}: {alg}");
    }
}

#[test]
fn example_2() {
    use cubealg::{Notation, Size, sheet::Sheet};

    let file = "Name;Alg;OLL\nSune;R U R' U R U2 R';27\nAntisune;{Sune}';27\n";
    let error = Sheet::read(file.as_bytes(), Size::of::<3>(), Notation::new()).unwrap_err();
    assert!(error.to_string().starts_with("line 3: Antisune: this is OLL 26, not OLL 27"));
    assert_eq!(error.sound.rows[0].name, "Sune");
}
