//! Claims at run time, and the words of their reports.

use crate::common::*;
use cubealg::{Claim, Face, Oll, PieceSet, Pll};
use proptest::prelude::*;

const T: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";

#[track_caller]
fn holds(n: usize, alg: &str, claim: Claim) {
    assert_eq!(parse_on(n, alg).check(claim), Ok(()), "{alg}");
}

#[track_caller]
fn fails(n: usize, alg: &str, claim: Claim, words: &str) {
    let report = parse_on(n, alg).check(claim).unwrap_err().to_string();
    assert!(report.contains(words), "{alg}: {report}");
}

fn keeps(text: &str) -> Claim<'static> {
    Claim::Keeps(text.parse().unwrap())
}

#[test]
fn order_same_as_and_solves() {
    holds(3, T, Claim::Order(2));
    fails(3, "R U", Claim::Order(6), "the order is 105, not 6");
    holds(3, "Rw", Claim::SameAs(parse("L x").view()));
    fails(3, "Rw", Claim::SameAs(parse("L").view()), "add `x'`");
    fails(3, "R", Claim::SameAs(parse("R'").view()), "not the same");
    fails(4, "R", Claim::SameAs(parse("R").view()), "for the 4x4");
    // Two T perms turn the U centres, which no one can see.
    assert!(!parse_on(4, &format!("({T})2")).perm().is_identity());
    holds(4, &format!("({T})2"), Claim::SameAs(parse_on(4, "").view()));
    holds(3, "y F' U' B'", Claim::Solves(parse("L U R").view()));
    fails(3, T, Claim::Solves(parse("").view()), "leaves UBR, UL, UR and UFR unsolved");
    fails(3, "R L", Claim::Solves(parse("F B").view()), "UR, UFL, UF, UFR and 12 more");
}

#[test]
fn keeps_is_judged_after_the_net_rotation() {
    for aa in
        ["x R' U R' D2 R U' R' D2 R2", "l' U R' D2 R U' R' D2 R2", "L' M' U R' D2 R U' R' D2 R2"]
    {
        holds(3, aa, keeps("f2l edges"));
        holds(3, aa, keeps("orientation"));
    }
    holds(3, "M' U M' U", keeps("DFL DL DBL FL BL L"));
    holds(3, "r U", keeps("centers"));
    holds(4, "3Rw U R' U' 3Rw' F R F' y", keeps("f2l"));
    holds(4, "Rw Lw' U", keeps("centers"));
    holds(2, "R L' F", keeps("f2l"));
    holds(5, "[2R, U L' U']", keeps("corners centers UFl Uf"));
    fails(3, "M", keeps("centers"), "moves U, F, D and B");
    fails(3, "E", keeps("cross"), "moves");
    fails(3, "R U R' U'", keeps("f2l"), "moves FR and DFR");
    fails(4, "2R", keeps("UFr"), "moves UFr");
    fails(2, "R", keeps("f2l"), "moves");
    fails(3, "F R U R' U' F'", keeps("orientation"), "twists UBL and UFL, and flips UF and UB");
    assert!("f3l".parse::<PieceSet>().is_err() && "".parse::<PieceSet>().is_err());
}

#[test]
fn keeps_goes_by_the_effect_and_not_the_spelling() {
    let blocks = "DL FL BL DFL DBL DR FR BR DFR DBR";
    for alg in ["r U R'", "M' R U R'", "L x U R'", "r U R' y", "r"] {
        holds(3, alg, keeps("DL FL BL DFL DBL"));
    }
    for cmll in ["r2 D r' U r D' R2 U' F' U' F", "r2 D r' U r D' R2 U' F' U' F y2", "M' U M' U y"] {
        holds(3, cmll, keeps(blocks));
        assert_eq!(parse(cmll).case().to_string().matches('D').count(), 9);
        assert_eq!(parse(cmll).case().stickers()[27], Face::D, "{cmll}");
    }
    for n in 2..=5 {
        fails(n, "R", keeps("DFR"), "moves DFR");
    }
    for alg in ["M x", "R L'"] {
        holds(3, alg, keeps("blocks"));
    }
    fails(2, "R U F", keeps("cross edges"), "looks at nothing");
    fails(3, "L F R'", keeps("DL FL BL DFL DBL"), "moves");
    fails(3, "R L' x'", keeps("centers"), "moves");
    fails(3, "R L'", keeps("corners"), "moves");
    fails(3, "U D'", keeps("corners"), "moves");
    holds(3, "U y", keeps("last_layer"));
    fails(3, "U y", keeps("last_layer F"), "moves");
    fails(4, "M E M' E'", keeps("centers corners"), "moves");
}

#[test]
fn all_claims_hold_with_the_cube_held_one_way() {
    let (m2, slice, corners) = (parse("M2"), keeps("UF UB DF DB"), keeps("corners"));
    assert_eq!((m2.check(slice), m2.check(corners)), (Ok(()), Ok(())));
    for claims in [[slice, corners], [corners, slice]] {
        assert!(m2.check_all(&claims).unwrap_err().to_string().contains("held otherwise"));
    }
    let dots = parse_on(4, "M E M' E'");
    assert!(dots.check_all(&[corners, keeps("edges")]).is_ok());
    assert!(dots.check_all(&[corners, keeps("edges"), keeps("centers")]).is_err());
}

#[test]
fn cycles() {
    let flip = "(M' U)2 M' U2 (M U)2 M U2";
    for text in ["UF -> DF -> UB", "FU→FD→BU", "DF > UB > UF > DF", "UF-DF-UB", "UF – DF => UB"]
    {
        holds(3, "[M', U2]", Claim::Cycles(text));
    }
    holds(3, flip, Claim::Cycles("UF -> FU, UB -> BU"));
    holds(3, "[(R' D' R D)2, U]", Claim::Cycles("UFR -> FUR -> RUF; UBR -> BUR"));
    fails(3, "[M', U2]", Claim::Cycles("UF -> UB -> DF"), "UF goes to DF, not UB");
    fails(
        3,
        &format!("{flip} [R U R', D]"),
        Claim::Cycles("UFR -> RDF -> FDL"),
        "it also flips UB and UF",
    );
    fails(3, "[M', U2] y", Claim::Cycles("UF -> DF -> UB"), "rotated, which `y'` would undo");
    fails(3, "R", Claim::Cycles("UF -> UD"), "`UD` is not a sticker");
    fails(3, "R", Claim::Cycles("UF"), "two stickers");
    fails(3, "R", Claim::Cycles("UF -> UB DF"), "expected `->`");
    // The centres that this turns on U cannot be seen.
    holds(4, T, Claim::Cycles("UFR -> UBR, URf -> ULb, URb -> ULf"));
    fails(4, "", Claim::Cycles("Ufr -> Ubr"), "Ufr goes to Ufr");
}

#[test]
fn cases_and_optimal() {
    let sune = "R U R' U R U2 R'";
    holds(3, &format!("y U {T} U2 z"), Claim::Pll(Pll::T));
    fails(3, sune, Claim::Pll(Pll::T), "this is OLL 27, not a T perm");
    fails(3, sune, Claim::Oll(Oll::new(26).unwrap()), "this is OLL 27, not OLL 26");
    fails(3, "R' U R' D2 R U' R' D2 R2", Claim::Pll(Pll::Aa), "breaks F2L");
    fails(3, "U", Claim::Pll(Pll::H), "no more than a turn of U");
    fails(4, T, Claim::Pll(Pll::T), "for the 3x3");
    holds(2, &format!("y {sune}"), Claim::Optimal);
    fails(2, "R U U", Claim::Optimal, "`R U2` does the same in 2, not 3");
    fails(3, "R", Claim::Optimal, "only a 2x2");
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn two_spellings_of_one_effect_get_one_verdict(alg in algs::<3>()) {
        let respelled = alg.outer_turns() * parse(&alg.net_rotation().to_string());
        prop_assert_eq!(alg.held(), respelled.held());
        for pieces in ["centers", "DBL", "UF", "L DL", "corners"] {
            prop_assert_eq!(alg.check(keeps(pieces)), respelled.check(keeps(pieces)));
        }
    }

    #[test]
    fn an_algs_own_cycles_hold_and_fail_for_another(alg in dyn_algs()) {
        prop_assume!(!alg.perm().is_identity());
        let cycles = alg.perm().cycles().to_string();
        prop_assert_eq!(alg.check(Claim::Cycles(&cycles)), Ok(()));
        let other = alg.then(&parse_on(alg.size().get(), "R")).unwrap();
        prop_assert!(other.check(Claim::Cycles(&cycles)).is_err());
    }
}
