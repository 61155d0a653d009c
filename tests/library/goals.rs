//! Goals, steps, cases and sets of algs.

use crate::common::*;
use cubealg::{
    Alg, AlgBuf, AlgSet, AlgSetBuf, Claim, Cube, Edge, Face, Goal, Move, NoCase, PieceSet, Pll,
    Rotation, Size, Step, Sticker, alg, alg_set,
};
use proptest::prelude::*;
use std::collections::BTreeSet;

fn goal(text: &str) -> Goal {
    text.parse().unwrap()
}

/// A seeded source of numbers below a bound.
fn dice(mut state: u64) -> impl FnMut(usize) -> usize {
    move |bound| {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % bound
    }
}

#[test]
fn each_named_goal_is_kept_by_its_moves_and_broken_by_another() {
    let cases = [
        ("solved", "x y", "U"),
        ("f2l", "R U R' U R U2 R' z", "R U R'"),
        ("cross", "R U R' L' U L", "D"),
        ("xcross", "R U R' L' U L R' U R", "R U R' L' U L R' U R L U L'"),
        ("x-cross", "", "F"),
        ("xxxcross", "L U L'", "L U L' R U R'"),
        ("corners", "M2 U M U2 M' U M2", "M"),
        ("edges", "[R U R', D]", "U"),
        ("eo", "R U L D F2 y", "F"),
        ("eoline", "R U L", "R U D"),
        ("eocross", "R U R'", "F U F'"),
        ("dr", "U R2 D' F2 x", "R"),
        ("first_block", "R U M r U2 y", "F"),
        ("blocks", "M U M' U2 M2 z", "R U"),
        ("face", "D U", "R"),
        ("layer", "U E", "R2 F2 R2"),
        ("f2l oriented(last_layer)", "M2 U M2 U2 M2 U M2 U", "F R U R' U' F'"),
        ("f2l permuted(corners)", "R U R' U R U2 R' U2", "U"),
        ("cross DFR FR", "L' U L", "R U R'"),
    ];
    for (text, keeps, breaks) in cases {
        assert!(parse(keeps).cube().meets(goal(text)), "{text} after {keeps}");
        assert!(!parse(breaks).cube().meets(goal(text)), "{text} after {breaks}");
        if !keeps.contains(['M', 'E', 'r']) && !breaks.contains('M') {
            for n in [4, 5] {
                assert!(parse_on(n, keeps).cube().meets(goal(text)), "{text} on the {n}x{n}");
            }
            assert!(!parse_on(5, breaks).cube().meets(goal(text)), "{text} on the 5x5");
        }
    }
    let pocket = |alg: &str| parse_on(2, alg).cube();
    assert!(
        pocket("x R2 F2 R2 y").meets(Goal::FACE.on(Face::B))
            && !pocket("R2 F2 R2").meets(Goal::LAYER)
    );
    let slice = parse_on(4, "2R").cube();
    assert!(slice.meets(goal("corners DFl")) && !slice.meets(goal("corners DFr")));
    for text in ["", "f3l", "oriented()", "oriented(UFr)", "oriented(corners"] {
        assert!(text.parse::<Goal>().is_err(), "{text}");
    }
    assert_eq!(goal("RD"), Goal::solved(PieceSet::edge(Edge::DR)));
    assert_eq!(goal("DF DR"), goal("DF RD"));
    assert!(["DR", " DR,", "Dr"].iter().all(|both| both.parse::<Goal>().is_err()));
    assert_eq!(
        Goal::FIRST_BLOCK & Goal::FIRST_BLOCK.rotated(alg!("y2").net_rotation()),
        Goal::BLOCKS
    );
    assert_eq!(Goal::CROSS.on(Face::U), goal("UF UR UB UL U F R B L"));
}

#[test]
fn a_state_says_which_colours_and_slots_are_done() {
    let cube = parse("L D L' z2 M M'").cube();
    assert!(cube.colors_meeting(Goal::CROSS).eq([Face::U]));
    let slots: BTreeSet<_> = cube.solved_slots(Face::U).collect();
    assert_eq!(slots, BTreeSet::from([Edge::FR, Edge::BL, Edge::BR]));
    assert_eq!(cube.rotations_meeting(Goal::F2L).count(), 0);
    // A smart cube reports `M` as `R L'`.
    assert!(parse("M' U M2 U2 M").outer_turns().cube().meets(Goal::BLOCKS));
}

#[test]
fn each_step_has_its_published_count_of_cases() {
    let counts = [
        (Step::F2L, 3, 41, 1.0 / 150.0),
        (Step::OLL, 3, 57, 1.0 / 216.0),
        (Step::PLL, 3, 21, 1.0 / 72.0),
        (Step::COLL, 3, 42, 1.0 / 162.0),
        (Step::ZBLL, 3, 493, 1.0 / 1944.0),
        (Step::ELL, 3, 29, 1.0 / 96.0),
        (Step::LL, 3, 3915, 1.0 / 15552.0),
        (Step::CMLL, 3, 42, 1.0 / 162.0),
        (Step::CLL, 2, 42, 1.0 / 162.0),
        (Step::EG, 2, 128, 1.0 / 972.0),
    ];
    for (step, n, count, skip) in counts {
        let cases = step.cases(size(n)).unwrap();
        assert_eq!(cases.len(), count, "{step}");
        let rest: f64 = cases.iter().map(|odds| odds.probability).sum();
        assert!((1.0 - rest - skip).abs() < 1e-9, "{step}: {}", 1.0 / (1.0 - rest));
        assert!(cases.iter().all(|odds| odds.cube.case_in(step) == Ok(odds.case)), "{step}");
    }
    assert!(Step::new(Goal::CROSS, Goal::SOLVED).cases(size(3)).is_err());
    assert_eq!("f2l -> eo".parse::<Step>().unwrap().cases(size(3)).unwrap().len(), 3);
}

#[test]
fn a_cases_number_never_changes() {
    let sune = parse("R U R' U R U2 R'").case_in(Step::OLL).unwrap();
    let ua = parse("M2 U M U2 M' U M2").case_in(Step::ZBLL).unwrap();
    let swaps = parse_on(2, "R2 F2 R2").case_in(Step::EG).unwrap();
    let stored = [
        "00000000000004210000000000000000",
        "00000000000024c30000000000001046",
        "00000063e5500cc90000000000000000",
    ];
    assert_eq!([sune, ua, swaps].map(|case| case.to_string()), stored);
    assert_eq!(stored[0].parse(), Ok(sune));
}

#[test]
fn not_yet_and_skipped_are_different_answers() {
    let case = |alg: &str, step| parse(alg).case().case_in(step);
    assert_eq!(case("R U R' U R U2 R'", Step::PLL), Err(NoCase::NotYet));
    assert_eq!(case("M2 U M2 U2 M2 U M2", Step::OLL), Err(NoCase::Skipped));
    assert_eq!(case("U", Step::PLL), Err(NoCase::Skipped));
    assert_eq!(case("R U R' U R U2 R'", Step::OLL.on(Face::U)), Err(NoCase::NotYet));
    assert_eq!(Cube::<4>::SOLVED.case_in(Step::PLL), Err(NoCase::Size(size(4))));
}

const ALGS: [(Step, &str); 12] = [
    (Step::F2L, "U R U' R'"),
    (Step::F2L, "y L' U2 L U L' U' L"),
    (Step::F2L, "r' U L U' x"),
    (Step::OLL, "r U R' U R U2 r'"),
    (Step::PLL, "x R' U R' D2 R U' R' D2 R2"),
    (Step::COLL, "R U' L' U R' U' L"),
    (Step::ZBLL, "y R U R' U R U2 R'"),
    (Step::ELL, "M U M' U2 M U M' U"),
    (Step::LL, "F R U R' U' F'"),
    (Step::CMLL, "r2 D r' U r D' R2 U' F' U' F"),
    (Step::CMLL, "F R U R' U' F' M z"),
    (Step::LSE, "M' U M U2 M"),
];

/// Draws states of an alg's case, holds each some way in other colours, and solves it.
fn solves_its_case<const N: usize>(step: Step, text: &str) {
    let alg: AlgBuf<N> = text.parse().unwrap();
    let set = AlgSetBuf::new(step, [("it", alg.clone())]).unwrap();
    let mut dice = dice(7);
    let mut states = BTreeSet::new();
    for round in 0..96 {
        let state: Cube<N> = step.random_state_of(&alg, &mut dice).unwrap();
        states.insert(state.to_string());
        let mut cube = Cube::SOLVED * Rotation::ALL[dice(24)] * state.perm();
        assert_eq!(cube.case_in(step), alg.case_in(step), "{text}");
        // From behind, the last six edges are another case.
        if N == 3 && step != Step::LSE {
            cube *= Rotation::ALL[round % 24];
        }
        let Ok(found) = set.recognize(&cube) else { panic!("{text}: {cube}") };
        assert_eq!(step.turns(&cube, &alg), Ok(found.with(alg.case_in(step).unwrap())));
        found.around(alg.moves()).for_each(|m| cube *= m);
        assert!(cube.rotations_meeting(step.goal()).next().is_some(), "{text}: {found:?}");
    }
    assert!(states.len() >= 8, "{text}");
}

#[test]
fn an_alg_solves_every_state_of_its_case() {
    ALGS.into_iter().for_each(|(step, alg)| solves_its_case::<3>(step, alg));
    solves_its_case::<2>(Step::CLL, "R U2 R' F R' F' R U' R U' R'");
    solves_its_case::<2>(Step::EG, "R U' R F2 R' U R' R U R' U R U2 R' x");
}

#[test]
fn random_states_of_a_step_cover_its_cases() {
    let mut dice = dice(1);
    for (step, count) in [(Step::F2L, 41), (Step::OLL, 57), (Step::ELL, 29), (Step::CMLL, 42)] {
        let cases = (0..1500).map(|_| step.random_state::<3>(&mut dice).case_in(step));
        let cases: BTreeSet<_> =
            cases.filter(|case| *case != Err(NoCase::Skipped)).map(Result::unwrap).collect();
        assert_eq!(cases.len(), count, "{step}");
    }
    assert!((0..50).all(|_| Goal::DR.random_state::<3>(&mut dice).meets(Goal::DR)));
}

const UA: Alg = alg!("R U' R U R U R U' R' U' R2", pll = Ua, moves = "R U", step = pll);
const EDGE_PERMS: AlgSet =
    alg_set!(Step::PLL, &[("Ua", UA), ("H", Pll::H.alg()), ("MU", Pll::Ua.alg())]);

#[test]
fn a_set_knows_its_duplicates_and_its_gaps() {
    const _: () = assert!(EDGE_PERMS.case_count() == 2);
    const _: () =
        assert!(matches!(EDGE_PERMS.position(UA.case().view()), Ok(found) if found.case == 0));
    assert!(EDGE_PERMS.duplicates().map(|(a, b)| (a.0, b.0)).eq([("Ua", "MU")]));
    assert_eq!(EDGE_PERMS.missing().unwrap().len(), 19);
    let t_perm = Pll::T.alg();
    let missing = NoCase::Missing(t_perm.case_in(Step::PLL).unwrap());
    assert_eq!(EDGE_PERMS.recognize(&t_perm.case()), Err(missing));
    assert_eq!(AlgSetBuf::new(Step::PLL, [("T", t_perm), ("R", alg!("R"))]).unwrap_err().row, 1);

    let shifted = parse("U") * UA * parse("U2");
    let turns = Step::PLL.same_case(&shifted, &UA).unwrap();
    assert_eq!((turns.before, turns.after), (Some(Move::U), Some(Move::U2)));
}

#[test]
fn an_f2l_set_prefers_the_alg_for_the_slot_where_it_stands() {
    let rows = ["R U R'", "L U L'"].map(|alg| (alg, parse(alg)));
    let set = AlgSetBuf::new(Step::F2L, rows).unwrap();
    let found = set.recognize(&parse("L U L'").case()).unwrap();
    assert_eq!((found.case.0, found.rotation), ("L U L'", Rotation::IDENTITY));
    let found = set.recognize(&parse("F U F'").case()).unwrap();
    assert_eq!((found.case.0, found.rotation.to_string()), ("R U R'", "y'".into()));
}

#[test]
fn a_false_step_says_what_is_disturbed_and_names_a_true_one() {
    let report = |alg: &str, claim| parse(alg).check(claim).unwrap_err().to_string();
    assert_eq!(
        report("F R U R' U' F'", Claim::Step(Step::COLL)),
        "this is not an alg of the step `coll`: it flips UF and UB\nhelp: it is an alg of the step `oll`"
    );
    assert!(report("M2 U M2 U2 M2 U M2", Claim::Step(Step::CMLL)).contains("changes nothing"));
    assert!(report("R U R' L' U L", Claim::Step(Step::F2L)).ends_with("it moves FL and DFL"));
    assert_eq!(
        report("R U F2", Claim::Moves("RU".parse().unwrap())),
        "move 3 is `F2`, which is not in `R U`"
    );
    assert!(report("F U F'", Claim::Keeps(Goal::EOCROSS)).contains("flips"));

    const OWN: Step = Step::new(Goal::F2L, Goal::EO);
    const LINE: Alg = alg!("F R U R' U' F'", step = OWN, step = oll, keeps = Goal::XCROSS);
    let named = alg!("{LINE} U", step = "f2l -> eo", keeps = xcross, moves = "<R, U, F>");
    assert!(named.steps().eq([Step::OLL, Step::LL, Step::CMLL]));
    assert!(alg!("R U R'", keeps = oriented(edges), keeps = "xxxcross eo").steps().eq([Step::F2L]));
}

/// The definition, sticker by sticker, for a cube with its centres at home.
fn meets_by_definition(cube: &Cube, goal: Goal) -> bool {
    goal.choices().any(|goal| {
        Sticker::all(Size::of::<3>())
            .all(|place| goal.class(place) == goal.class(cube.view().home(place)))
    })
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_join_is_met_when_both_are_and_in_any_colour(a in 0..8usize, b in 0..8usize, way in 0..24usize, seed: u64) {
        let goals = ["cross", "eo", "dr", "xcross", "permuted(corners)", "grouped(UF UB DF)", "oriented(ll)", "DFR FR"].map(goal);
        let (a, b) = (goals[a], goals[b].rotated(Rotation::ALL[way]));
        for source in [a, b, a & b] {
            let cube: Cube = source.random_state(dice(seed));
            prop_assert!(cube.meets(source));
            prop_assert_eq!(cube.meets(a & b), cube.meets(a) && cube.meets(b));
            for goal in [a, b] {
                prop_assert_eq!(cube.meets(goal), meets_by_definition(&cube, goal));
                prop_assert_eq!((cube * Rotation::ALL[seed as usize % 24]).meets(goal), cube.meets(goal));
            }
        }
    }
}
