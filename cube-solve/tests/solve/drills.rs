//! Scrambles for a set of moves, and for a goal at a distance.

use cube_core::{Cube, Face, Goal, Metric, MoveSet, Size};
use cubealg_solve::{Distance, ScrambleError, Scrambler, Solver, Top};
use std::collections::{HashMap, HashSet};

/// Every state that some moves make.
fn states_of(moves: MoveSet) -> HashSet<Cube> {
    let mut states = HashSet::from([Cube::SOLVED]);
    let mut waiting = vec![Cube::<3>::SOLVED];
    while let Some(cube) = waiting.pop() {
        for m in moves.moves() {
            let mut next = cube;
            next.turn(m);
            if states.insert(next) {
                waiting.push(next);
            }
        }
    }
    states
}

#[test]
fn a_small_group_is_drawn_evenly_and_never_solved() {
    for text in ["R2 U2", "M2 U2", "R L"] {
        let moves: MoveSet = text.parse().unwrap();
        let mut scrambler = Scrambler::from_seed(1);
        let mut expected = states_of(moves);
        expected.remove(&Cube::SOLVED);
        let mut counts = HashMap::new();
        for _ in 0..40 * expected.len() {
            *counts.entry(scrambler.for_moves::<3>(moves).unwrap().cube()).or_insert(0) += 1;
        }
        assert_eq!(counts.keys().copied().collect::<HashSet<_>>(), expected, "{text}");
        assert!(counts.values().all(|count| (18..=64).contains(count)), "{text}: {counts:?}");
    }
}

#[test]
fn a_scramble_keeps_to_its_moves() {
    let mut scrambler = Scrambler::from_seed(2);
    for moves in ["R U", "M U"].map(|text| text.parse::<MoveSet>().unwrap()) {
        for _ in 0..5 {
            let scramble = scrambler.for_moves::<3>(moves).unwrap();
            let shortest =
                Solver::new().moves(moves).metric(Metric::Stm).solve(&scramble.cube()).unwrap();
            assert!(scramble.alg().len() >= 8.max(shortest.len() + 1), "{scramble}");
            assert!(scramble.alg().moves().iter().all(|&m| moves.contains(m)), "{scramble}");
        }
    }
    for text in ["R U F", "R U D L", "R U r M", "R U F M E", "U D R2 L2 F2 B2"] {
        let moves: MoveSet = text.parse().unwrap();
        let scramble = scrambler.for_moves::<3>(moves).unwrap();
        assert!(scramble.alg().moves().iter().all(|&m| moves.contains(m)), "{scramble}");
        assert!(scramble.alg().len() >= 12, "{scramble}");
    }
    let two_gen: MoveSet = "R U".parse().unwrap();
    let pocket = scrambler.for_moves::<2>(two_gen).unwrap();
    assert!(pocket.alg().moves().iter().all(|&m| two_gen.contains(m)));
    assert!(scrambler.for_moves::<3>("R x".parse().unwrap()).is_err());
    assert_eq!(scrambler.for_moves::<4>(two_gen).err(), Some(ScrambleError::Size(Size::of::<4>())));
}

#[test]
fn a_goal_is_at_its_distance() {
    let mut scrambler = Scrambler::from_seed(3).top(Top::YELLOW);
    for (goal, most) in [(Goal::CROSS, 8), (Goal::XCROSS, 5), (Goal::FIRST_BLOCK, 4)] {
        for moves in 0..=most {
            let cube = scrambler.for_goal::<3>(goal, Distance::Exactly(moves)).unwrap().cube();
            assert_eq!(Solver::new().goal(goal.on(Face::U)).solve(&cube).unwrap().len(), moves);
        }
    }
    for moves in 0..=4 {
        let scramble = Scrambler::from_seed(4).for_goal::<2>(Goal::LAYER, Distance::Exactly(moves));
        let cube = scramble.unwrap().cube();
        assert_eq!(Solver::new().goal(Goal::LAYER).solve(&cube).unwrap().len(), moves);
    }
}

#[test]
fn a_near_state_has_a_scramble_of_full_length() {
    let mut scrambler = Scrambler::from_seed(7);
    for goal in [Goal::SOLVED, Goal::F2L, Goal::CROSS] {
        for moves in [1, 1, 1, 2, 2, 3, 4, 5] {
            let scramble = scrambler.for_goal::<3>(goal, Distance::Exactly(moves)).unwrap();
            assert!((13..=22).contains(&scramble.alg().len()), "{scramble}");
        }
    }
}

#[test]
fn easy_crosses_come_as_often_as_they_occur() {
    // Of the crosses, 1, 15 and 158 take 0, 1 and 2 moves.
    let mut scrambler = Scrambler::from_seed(5);
    let mut counts = [0; 3];
    for _ in 0..348 {
        let cube = scrambler.for_goal::<3>(Goal::CROSS, Distance::Within(2)).unwrap().cube();
        counts[Solver::new().goal(Goal::CROSS).solve(&cube).unwrap().len()] += 1;
    }
    assert!(counts[0] <= 7 && (16..=46).contains(&counts[1]), "{counts:?}");
}

#[test]
fn a_layer_is_drawn_turned_every_way_as_often() {
    let mut scrambler = Scrambler::from_seed(8);
    let mut counts = HashMap::new();
    for _ in 0..200 {
        let cube = scrambler.for_goal::<3>(Goal::LAYER, Distance::Exactly(0)).unwrap().cube();
        *counts.entry(cube.holds_meeting(Goal::LAYER).next().unwrap()).or_insert(0) += 1;
    }
    assert!(
        counts.len() == 4 && counts.values().all(|count| (30..=70).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn a_distance_that_no_state_has_is_an_error() {
    for distance in [9, usize::MAX].map(Distance::Exactly) {
        let scramble = Scrambler::from_seed(6).for_goal::<3>(Goal::CROSS, distance);
        assert_eq!(scramble.err(), Some(ScrambleError::NoState(distance)));
    }
}
