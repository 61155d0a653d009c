//! The stages of CFOP and Roux, and the example that analyses a solve.

#[allow(dead_code)]
#[path = "../../examples/analyse.rs"]
mod example;

use crate::common::*;
use cubealg::{AlgBuf, Cube, Face, Method, Rotation, Stage, alg};

const T_PERM: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";
const SUNE: &str = "R U R' U R U2 R'";

/// The face turns that a smart cube reports for an alg that is made after this rotation.
fn reported(rotation: Rotation, alg: &str) -> AlgBuf {
    parse(&format!("{rotation} {alg}"))
        .outer_turns()
        .moves()
        .iter()
        .copied()
        .filter(|m| !m.to_string().starts_with(['x', 'y', 'z']))
        .collect::<Vec<_>>()
        .try_into()
        .unwrap()
}

#[test]
fn each_stage_is_found_on_every_colour_with_or_without_slices() {
    let cases = [
        (Method::Cfop, "R U R' L' U L R' U R L U L'", Stage::Cross),
        (Method::Cfop, "R U R' L' U L R' U R", Stage::OnePair),
        (Method::Cfop, "R U R' L' U L", Stage::TwoPairs),
        (Method::Cfop, "r U R' U' r' F R F' R U R'", Stage::ThreePairs),
        (Method::Cfop, "r U R' U R U2 r'", Stage::F2l),
        (Method::Cfop, T_PERM, Stage::Oll),
        (Method::Cfop, "U2", Stage::Pll),
        (Method::Roux, "R U M' U2 r U R2 U' M", Stage::FirstBlock),
        (Method::Roux, "R U R' U R U2 R' M U M2", Stage::Blocks),
        (Method::Roux, "M' U M U", Stage::Cmll),
        (Method::Roux, "M' U M2 U M' U M'", Stage::Cmll),
        (Method::Roux, "M2 U M' U2 M U", Stage::EdgesOriented),
        (Method::Roux, "M2 U M' U2 M U M", Stage::EdgesOriented),
    ];
    for (method, text, stage) in cases {
        for rotation in Rotation::ALL {
            let bottom = rotation.inverse().face(Face::D);
            for cube in
                [parse(&format!("{rotation} {text}")).cube(), reported(rotation, text).cube()]
            {
                assert_eq!(cube.stage_on(method, bottom), stage, "{rotation} {text}");
                let progress = cube.progress(method);
                assert_eq!(
                    (progress.stage, progress.bottom),
                    (stage, Some(bottom)),
                    "{rotation} {text}"
                );
            }
        }
    }
}

#[test]
fn stages_are_const_ordered_and_named() {
    const SUNE_CASE: Cube = alg!("R U R' U R U2 R'").case();
    const _: () = assert!(matches!(SUNE_CASE.progress(Method::Cfop).stage, Stage::F2l));
    assert_eq!(SUNE_CASE.stage_on(Method::Cfop, Face::U), Stage::Scrambled);
    assert!(Stage::Cross < Stage::TwoPairs && Stage::Pll < Stage::Solved);
    let text = |alg: &str, method| parse(alg).cube().progress(method).to_string();
    assert_eq!(text("x y", Method::Roux), "solved");
    assert_eq!(text("R U F D L B", Method::Cfop), "scrambled");
    assert_eq!(text(SUNE, Method::Roux), "both blocks on D");
}

/// Analyses the solve that these turns make of their own case.
fn splits(turns: &AlgBuf) -> (Face, Vec<String>) {
    let (cross, splits) = example::analyse(&turns.inverse(), turns).unwrap();
    (cross, splits.iter().map(|split| format!("{} {}", split.moves, split.what)).collect())
}

const CROSS_AND_PAIRS: &str = "F2 R' D L B2 D2  L U L'  U R' U R  U L' U' L  U R U' R'";

#[test]
fn a_solve_is_split_alike_with_the_cross_on_any_face() {
    let solve = format!("{CROSS_AND_PAIRS} {SUNE} {T_PERM} U");
    let wanted = ["6 cross", "9 pair BL", "13 pair BR", "17 pair FL", "21 pair FR"];
    let last_layer = ["28 OLL 27", "42 PLL T", "43 solved"];
    assert_eq!(splits(&parse(&solve)).1, [&wanted[..], &last_layer].concat());
    for rotation in Rotation::ALL {
        let (cross, found) = splits(&reported(rotation, &solve));
        assert_eq!(cross, rotation.inverse().face(Face::D));
        assert_eq!(found[5..], last_layer);
        let moves = |split: &str| split.split(' ').next().unwrap().to_owned();
        assert!(found[..5].iter().map(|split| moves(split)).eq(wanted.map(moves)));
    }
}

#[test]
fn skips_and_another_colours_f2l_do_not_mislead() {
    // Before its last move, this solve has F2L and more on L.
    let (cross, found) = splits(&parse(CROSS_AND_PAIRS));
    assert_eq!(cross, Face::D);
    assert_eq!(found[4..], ["21 pair FR", "21 OLL skip", "21 PLL skip", "21 solved"]);
    assert!(example::analyse(&parse("R U F D L B"), &parse("U")).is_none());
}

#[test]
fn a_pair_that_is_taken_out_and_put_back_keeps_its_move() {
    let solve = "F2 R' D L B2 D2  L U L'  L U' L' U U' L U L'  U R' U R  U L' U' L  U R U' R'";
    assert_eq!(splits(&parse(solve)).1[1..3], ["9 pair BL", "21 pair BR"]);
}
