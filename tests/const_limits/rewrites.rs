//! Rewrites and operators that const evaluation must do.

use cubealg::{Alg, Face, Move, Notation, Perm, Plane, Rewrite, alg};

/// Checks each rewrite of a named alg against run time, whose permutation comes from the moves.
macro_rules! named_rewrites_agree {
    ($n:literal, $text:literal, $($($option:ident $(= $value:ident)?),+ => $rewrite:expr;)+) => {{
        const NAMED: Alg<$n> = alg!($n, $text);
        $(let got = alg!($n, "{NAMED}", $($option $(= $value)?),+);
        let mut buffer = vec![Move::FILLER; $rewrite.room(NAMED.len())];
        let moves = NAMED.view().rewrite_into($rewrite, &mut buffer).unwrap();
        assert!(got.moves() == moves && got.perm() == Perm::of(moves), "{:?} of {}", $rewrite, $text);)+
    }};
}

#[test]
fn every_mirror_and_side_of_a_name_agrees_with_run_time() {
    macro_rules! sizes {
        ($($n:literal $text:literal)+) => {$(named_rewrites_agree! { $n, $text,
            mirror = M => Rewrite::Mirror(Plane::M);
            mirror = E => Rewrite::Mirror(Plane::E);
            mirror = S => Rewrite::Mirror(Plane::S);
            side = R => Rewrite::Side(Face::R);
            side = B => Rewrite::Side(Face::B);
            side = U => Rewrite::Side(Face::U);
            side = D => Rewrite::Side(Face::D);
            simplify => Rewrite::Simplify;
        })+};
    }
    sizes! {
        2 "R U' x F2' L"
        3 "(R L' M U2' Fw y D S')15"
        4 "Rw 2-3Uw F' 2B z D"
        7 "(3Rw 2U M 3R F' 2-3Bw z D)14"
        8 "3Rw 2U 4L F' 2-3Bw z 3D"
    }
}

#[test]
fn rewrites_of_the_longest_algs_stay_within_the_const_evaluator() {
    named_rewrites_agree! { 3, "(R L M U2' y)20000",
        inverse => Rewrite::Inverse;
        mirror = M => Rewrite::Mirror(Plane::M);
        side = R => Rewrite::Side(Face::R);
        simplify => Rewrite::Simplify;
        outer_turns => Rewrite::OuterTurns;
    }
    // All on one axis, so that each move is compared with several others.
    named_rewrites_agree! { 7, "(R 3R 3L L)10001", simplify => Rewrite::Simplify; }
    const BIG: Alg<33> = alg!(33x33, "16Rw 3U");
    const MIRRORED: Alg<33> = alg!(33x33, "{BIG}50000", mirror = M);
    assert_eq!(MIRRORED.perm(), BIG.mirror(Plane::M).perm().pow(50_000));
}

#[test]
fn many_operators_on_names_stay_within_the_const_evaluator() {
    const A: Alg<33> = alg!(33x33, "16R 3U");
    macro_rules! agrees {
        ($text:literal) => {
            let typed = Notation::new().names(&[("A", A.view())]).parse::<33>($text).unwrap();
            let literal = alg!(33x33, $text);
            assert!(literal == typed && literal.perm() == typed.perm());
        };
    }
    agrees!(
        "[F: {A}1023 U {A}1023' D {A}1023 B] {A}1023 L [{A}1023, F {A}1023] {A}1023 U ({A}1023 D {A}1023)7 B {A}1023 {A}1023 F {A}1023"
    );
}

#[test]
fn the_longest_name_of_another_size_stays_within_the_const_evaluator() {
    const ROTATIONS: Alg = alg!("R (x y2 z')333");
    assert_eq!(alg!(33x33, "{ROTATIONS}").perm(), Perm::of(ROTATIONS.moves()));
}
