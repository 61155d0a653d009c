//! NISS in the macros and in const code.

use cubealg::{Alg, Move, NissHint, Notation, Size, alg};

const SEXY: Alg = alg!("R U R' U'");
const TURNS: Alg = alg!("F D2");

#[test]
fn moves_in_parentheses_are_undone_at_the_end() {
    assert_eq!(alg!("R (F') U", niss).to_string(), "R U F");
    assert_eq!(alg!("R' F ^(U' B) D (L2) (5-1/7)", niss), alg!("R' F D L2 B' U"));
    assert_eq!(alg!("R (F') U", niss, inverse), alg!("F' U' R'"));
}

#[test]
fn names_stand_on_either_side() {
    assert_eq!(alg!("(L) {SEXY} B", niss), alg!("{SEXY} B L'"));
    assert_eq!(alg!("({TURNS} L) B ({SEXY}2) {TURNS}", niss), alg!("B {TURNS} {SEXY}2' L' D2 F'"));
    assert_eq!(alg!("([{TURNS}, L]) B", niss), alg!("B [L, {TURNS}]"));
}

#[test]
fn an_attempt_is_verified() {
    const PLAIN: Alg = alg!("R (F') U", niss, solves = "F' U' R'");
    const NAMED: Alg = alg!("({TURNS}) {SEXY}", niss, solves = "{TURNS} {SEXY}'");
    const GROUPED: Alg = alg!("({TURNS}) {SEXY}", solves = "{SEXY}' {TURNS}'");
    assert_eq!((PLAIN.len(), NAMED.len()), (3, 6));
    assert_ne!(NAMED, GROUPED);
}

#[test]
fn const_code_reads_it() {
    const MOVES: [Move; 3] = {
        let mut moves = [Move::D; 3];
        assert!(Notation::new().niss().moves(Size::of::<3>(), "R (F') U", &mut moves).is_ok());
        moves
    };
    assert_eq!(MOVES, [Move::R, Move::U, Move::F]);
    const { assert!(NissHint::of(SEXY.view(), TURNS.view()).is_none()) };
}

#[cfg(feature = "sheets")]
#[test]
fn a_sheet_takes_the_option() {
    mod attempts {
        cubealg::algs!("../data/attempts.csv", niss);
    }
    assert_eq!(attempts::ATTEMPT, alg!("R U F"));
}
