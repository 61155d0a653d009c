//! `algs!` gives what the run-time reader gives.

#![cfg(feature = "sheets")]
#![deny(warnings)]

use cubealg::{
    Alg, Cube, Goal, Notation, Perm, PieceSet, Pll, Size, Step, Sticker, alg, sheet::Sheet,
    table::Row,
};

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

mod cmll {
    cubealg::algs!("../../examples/algs/cmll.csv", step = cmll, complete);
}

#[test]
fn the_table_has_every_alg_and_cell() {
    let file = &include_bytes!("../../examples/algs/cmll.csv")[..];
    let sheet = Sheet::read(file, Size::of::<3>(), Notation::new()).unwrap();
    assert_eq!((cmll::ROWS.len(), sheet.rows.len()), (42, 42));
    for (row, read) in cmll::ROWS.iter().zip(&sheet.rows) {
        assert_eq!(cmll::ALL[row.number()], (&*read.name, row.alg()));
        assert_eq!(Vec::from_iter(row.cells()), Vec::from_iter(read.columns()));
        assert_eq!(row.algs().len(), read.algs.len());
        for (alg, read) in row.algs().zip(&read.algs) {
            assert_eq!((alg.alg().view(), alg.text()), (read.alg.view(), &*read.text));
            assert_eq!(alg.row(), *row);
        }
    }
    assert_eq!(cmll::ROWS[0].algs().len(), 2);
    assert_eq!(cmll::ROWS[3].text(), "F (R U R' U')3 F'");
    assert_eq!((cmll::ROWS[3].get("group"), cmll::ROWS[3].get("Notes")), (Some("H"), None));
}

#[test]
fn the_set_solves_every_case() {
    const _: () = assert!(cmll::CASES.case_count() == 42);
    assert_eq!(cmll::CASES.rows().len(), 46);
    for odds in Step::CMLL.cases(Size::of::<3>()).unwrap() {
        let cube = Cube::<3>::try_from(odds.cube.view()).unwrap() * alg!("U");
        let found = cmll::CASES.recognize(&cube).unwrap();
        let alg = found.case.alg();
        let solved = found.around(alg.moves()).fold(cube, |cube, turn| cube * turn);
        assert!(solved.meets(Step::CMLL.goal()), "{:?}", found.case);
    }
}

const EOLL: Step =
    Step::new(Goal::F2L, Goal::oriented(PieceSet::LAST_LAYER.within(PieceSet::EDGES)));

mod by_constant {
    cubealg::algs!("../data/eoll.csv", step = super::EOLL);
}

mod by_text {
    cubealg::algs!(
        "../data/eoll.csv",
        step = "f2l -> eo",
        complete,
        name = "name",
        alg = 2,
        ignore = "alt"
    );
}

#[test]
fn a_step_may_be_ones_own() {
    let hook = alg!("U2 f R U R' U' f'").case();
    assert_eq!(by_constant::CASES.recognize(&hook).unwrap().case.name(), "Hook");
    assert_eq!(by_text::CASES.recognize(&hook).unwrap().case.name(), "Hook");
    assert_eq!((by_constant::CASES.rows().len(), by_text::CASES.rows().len()), (4, 3));
}

mod taken {
    use cubealg::Step;
    cubealg::algs!("../data/taken.csv", step = Step::OLL);
}

#[test]
fn a_row_keeps_the_name_of_a_table() {
    assert_eq!([taken::CASES, taken::ROWS], [alg!("R U R' U R U2 R'"), alg!("F R U R' U' F'")]);
    assert_eq!(taken::CASES_.case_count(), 2);
    assert_eq!(taken::ROWS_[0].get("Notes"), Some("`<b>é</b>` \"quoted\""));
}

mod pocket {
    cubealg::algs!(2x2, "../data/pocket.csv", step = cll);
}

#[test]
fn the_2x2_has_sets_too() {
    assert_eq!(pocket::SUNE, alg!(2x2, "R U R' U R U2 R'"));
    assert_eq!(pocket::CASES.recognize(&pocket::SUNE.case()).unwrap().case.name(), "Sune");
}

mod corners {
    cubealg::algs!("../../examples/algs/corners.csv", buffer = UFR);
}

#[test]
fn a_grid_gives_a_cell_by_its_targets() {
    let grid = corners::GRID;
    let sticker = |name| Sticker::from_name(Size::of::<3>(), name).unwrap();
    assert_eq!((grid.buffer(), grid.targets().len()), (sticker("UFR"), 4));
    assert_eq!(grid.get("UBR", "RDF").unwrap().text(), "[R' D' R, U]");
    assert_eq!(grid.get("rdf", "URB").unwrap().text(), "[U, R' D' R]");
    assert_eq!(grid.at(sticker("UFL"), sticker("RDF")).unwrap().alg(), alg!("[R' D' R, U']"));
    assert_eq!([grid.get("UBR", "UBR"), grid.get("UBR", "LDF"), grid.get("?", "UBR")], [None; 3]);
}

/// Const evaluation takes a sheet's permutations on trust, since it replays them too slowly.
#[test]
fn each_alg_has_the_permutation_of_its_moves() {
    fn replay<const N: usize>(rows: &[Row<N>]) {
        assert!(!rows.is_empty());
        for alg in rows.iter().flat_map(|row| row.algs()).map(|alg| alg.alg()) {
            assert_eq!(Perm::of(alg.moves()), alg.perm(), "{alg}");
        }
    }
    replay(pocket::ROWS);
    replay(pll::ROWS);
    replay(cmll::ROWS);
    replay(corners::ROWS);
    replay(big::ROWS);
    replay(inner::ROWS);
}

mod unused {
    const ONLY_HERE: cubealg::Step = super::EOLL;
    cubealg::algs!("../data/eoll.csv", step = ONLY_HERE);
}

mod last_layer {
    cubealg::algs!("../data/last_layer.json", step = "oll,pll", ignore = "mirror", ignore = "Old");
}

#[test]
fn several_steps_give_a_set_each() {
    let [oll, pll] = last_layer::CASES;
    assert_eq!((oll.rows().len(), pll.rows().len()), (3, 1));
    assert_eq!(oll.recognize(&last_layer::BAR.case()).unwrap().case.name(), "Bar");
    assert_eq!(pll.recognize(&last_layer::H.case()).unwrap().case.name(), "H");
    assert_eq!(last_layer::ROWS[0].get("mirror"), Some("L' U' L U' L' U2 L"));
}

mod pairs {
    cubealg::algs!("../data/pairs.md", buffer = UF);
}

#[test]
fn a_list_by_letter_pair_is_a_grid_too() {
    assert_eq!(pairs::GRID.get("U", "A").unwrap().alg(), pairs::UA);
}
