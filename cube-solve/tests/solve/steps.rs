//! Scrambles for steps and cases.

use cube_core::{AlgBuf, Face, Goal, Layers, PieceSet, Rotation, Size, Step, Sticker};
use cubealg_solve::{Event, ScrambleError, Scrambler, Subset, Top};
use std::collections::HashSet;

const SUNE: &str = "R U R' U R U2 R'";

#[test]
fn every_named_step_is_a_subset_and_is_scrambled_where_it_stands() {
    let mut scrambler = Scrambler::from_seed(1);
    for size in [Size::of::<2>(), Size::of::<3>()] {
        for &step in Step::all_for(size) {
            let event = Event::Trainer(Subset::of(step).unwrap());
            assert_eq!(event.to_string().parse(), Ok(event));
            for _ in 0..10 {
                let scramble = scrambler.scramble_dyn(size, event).unwrap();
                let cube = scramble.cube();
                assert!(cube.case_in(step.on(Face::D)).is_ok(), "{step}: {scramble}");
                // Every step has the bottom's left corners in D's colour.
                let kept = PieceSet::layer(Face::D) & PieceSet::layer(Face::L) & PieceSet::CORNERS;
                let mut bottom = Sticker::all(size)
                    .filter(|&place| place.face() == Face::D && kept.contains(place));
                assert!(
                    step == Step::F2L || bottom.all(|place| cube.color(place) == Face::D),
                    "{step}: {scramble}"
                );
                let turns = scramble.len() - usize::from(step == Step::LSE);
                assert!(scramble.moves()[..turns].iter().all(|m| m.layers() == Layers::Outer(1)));
            }
        }
    }
}

fn assert_case<const N: usize>(step: Step, text: &str) {
    let alg: AlgBuf<N> = text.parse().unwrap();
    let backwards = alg.inverse();
    for top in [Top::WHITE, Top::YELLOW, Top::Any] {
        let mut scrambler = Scrambler::from_seed(2).top(top);
        for _ in 0..8 {
            let scramble = scrambler.for_case(step, &alg).unwrap();
            assert!(scramble.alg().len() >= 11);
            // An LSE case depends on which block is held on the left.
            let solved_on = |color| {
                let cases =
                    Rotation::ALL.map(|held| (scramble.cube() * held).case_in(step.on(color)));
                cases.contains(&alg.case_in(step))
            };
            assert!(top != Top::WHITE || scramble.cube().case_in(step) == alg.case_in(step));
            match top {
                Top::Color(color) => assert!(solved_on(color.opposite()), "{text}: {scramble}"),
                Top::Any => assert!(Face::ALL.into_iter().any(solved_on), "{text}: {scramble}"),
            }
            let mut runs = scramble.alg().moves().windows(4).map(<[_]>::to_vec).collect::<Vec<_>>();
            runs.retain(|run| backwards.moves().windows(4).any(|own| own == run));
            assert!(runs.is_empty(), "{text}: {scramble}");
        }
    }
}

#[test]
fn a_case_is_its_algs_on_any_colour() {
    assert_case::<3>(Step::CMLL, SUNE);
    assert_case::<3>(Step::CMLL, "r U R' U' r' F R F'");
    assert_case::<3>(Step::F2L, "L' U' L");
    assert_case::<3>(Step::LSE, "M' U M' U2 M U' M2");
    assert_case::<3>(Step::PLL, "x R' U R' D2 R U' R' D2 R2");
    assert_case::<3>("f2l -> eo".parse().unwrap(), "F R U R' U' F'");
    assert_case::<2>(Step::CLL, SUNE);
    assert_case::<2>(Step::CLL, "R U R' U' R' F R2 U' R' U' R U R' F'");
    assert_case::<2>(Step::EG, "R2 U' B2 U2 R2 U' R2");
}

#[test]
fn a_case_may_be_three_moves_from_solved() {
    let alg: AlgBuf<2> = "R2 F2 R2".parse().unwrap();
    let mut scrambler = Scrambler::from_seed(3);
    for _ in 0..20 {
        let scramble = scrambler.for_case(Step::EG, &alg).unwrap();
        assert_eq!(
            (scramble.alg().len(), scramble.cube().case_in(Step::EG)),
            (11, alg.case_in(Step::EG))
        );
    }
}

#[test]
fn colours_are_chosen_by_the_scrambler_or_the_step() {
    let mut scrambler = Scrambler::from_seed(4).top(Top::Any).fork();
    let crosses: HashSet<_> = (0..60)
        .map(|_| {
            scrambler
                .for_step::<3>(Step::OLL)
                .unwrap()
                .cube()
                .colors_meeting(Goal::F2L)
                .next()
                .unwrap()
        })
        .collect();
    assert_eq!(crosses.len(), 6);
    let on_red = Step::OLL.on(Face::R);
    assert!(scrambler.for_step::<3>(on_red).unwrap().cube().case_in(on_red).is_ok());
}

#[test]
fn what_has_no_scramble_is_an_error() {
    let mut scrambler = Scrambler::from_seed(5);
    let sune: AlgBuf = SUNE.parse().unwrap();
    assert_eq!(scrambler.for_case(Step::PLL, &sune), Err(ScrambleError::BreaksStart));
    assert_eq!(scrambler.for_case(Step::F2L, &sune), Err(ScrambleError::SolvesNothing));
    assert_eq!(scrambler.for_step::<2>(Step::ELL), Err(ScrambleError::NoCases(Size::MIN)));
    assert_eq!(scrambler.for_step::<4>(Step::OLL), Err(ScrambleError::Size(Size::of::<4>())));
}
