//! Known numbers of states at each distance, and of algs for a case.

use super::{cube, goal, in_moves, move_set};
use cube_core::{AlgBuf, Cube, Face, Goal, Move, Pll, Rotation, Size, Sticker};
use cubealg_solve::Solver;
use std::collections::HashSet;

/// Lists the goal's states breadth first, and has the solver find each one's distance.
fn has_distances(goal: Goal, expected: &[usize]) {
    let places: Vec<_> = Sticker::all(Size::of::<3>()).collect();
    // By place, where a move takes its sticker from.
    let sources = |m: Move| {
        let turned = Cube::<3>::SOLVED * m;
        (m, places.iter().map(|&place| turned.view().home(place).index()).collect::<Vec<_>>())
    };
    let moves: Vec<_> = move_set::<3>("U D R L F B").moves().map(sources).collect();
    let solved: [u8; 54] = std::array::from_fn(|i| goal.class(places[i]) as u8);
    let solver = Solver::new().goal(goal);
    let mut level = vec![(Cube::<3>::SOLVED, solved)];
    let mut seen = HashSet::from([solved]);
    for (distance, &count) in expected.iter().enumerate() {
        assert_eq!(level.len(), count);
        assert!(level.iter().all(|(cube, _)| solver.solve(cube).unwrap().len() == distance));
        if distance + 1 == expected.len() {
            break;
        }
        for (cube, classes) in std::mem::take(&mut level) {
            for (m, sources) in &moves {
                let classes = std::array::from_fn(|i| classes[sources[i]]);
                if seen.insert(classes) {
                    level.push((cube * *m, classes));
                }
            }
        }
    }
}

const EO: [usize; 8] = [1, 2, 25, 202, 620, 900, 285, 13];
const CROSS: [usize; 9] = [1, 15, 158, 1394, 9809, 46381, 97254, 34966, 102];
const EOLINE: [usize; 10] = [1, 9, 91, 851, 6831, 41703, 130_239, 88683, 1927, 1];
/// These two go on to millions of states.
const XCROSS: [usize; 6] = [1, 15, 172, 1950, 21535, 220_368];
/// The block in one place, which a side centre fixes.
const FIRST_BLOCK: [usize; 6] = [1, 12, 132, 1406, 14099, 122_279];

#[test]
fn near_states_have_the_known_distances() {
    has_distances(Goal::EO, &EO);
    has_distances(Goal::CROSS, &CROSS[..4]);
    has_distances(goal("eoline"), &EOLINE[..4]);
    has_distances(goal("cross DFR FR"), &XCROSS[..4]);
    has_distances(goal("first_block F"), &FIRST_BLOCK[..4]);
}

#[test]
#[ignore = "exhaustive"]
fn far_states_have_the_known_distances() {
    has_distances(Goal::CROSS, &CROSS);
    has_distances(goal("eoline"), &EOLINE);
    has_distances(goal("cross DFR FR"), &XCROSS);
    has_distances(goal("first_block F"), &FIRST_BLOCK);
}

#[test]
fn cases_have_the_known_numbers_of_algs() {
    let case = |alg: &str| alg.parse::<AlgBuf>().unwrap().inverse().cube();
    let lengths = |alg, max_len| -> Vec<_> {
        let all = in_moves("R U").max_len(max_len).solutions(&case(alg));
        all.map(|alg| alg.unwrap().len()).collect()
    };
    let ua = lengths("R U' R U R U R U' R' U' R2", 21);
    let count = |len| ua.iter().filter(|&&other| other == len).count();
    assert_eq!([11, 12, 13, 14, 15, 16, 17].map(count), [1, 0, 4, 1, 14, 6, 74]);
    assert_eq!(ua.len(), 2716);
    assert_eq!(lengths("R U R' U R U2 R'", 17).len(), 33);

    let t = case("R U R' U' R' F R2 U' R' U' R U R' F'");
    assert_eq!(in_moves("R U F").solve(&t).unwrap().len(), 14);
    assert_eq!(in_moves("R U D").solve(&t).unwrap().len(), 13);
}

#[test]
fn a_4x4_within_six_moves_gets_a_shortest_solution() {
    for (scramble, length) in [("Rw2 D2 L R", 4), ("Rw2 Dw2 L Bw R U", 6), ("Rw L' x", 2), ("y", 0)]
    {
        let cube = cube::<4>(scramble);
        for solver in [Solver::new(), Solver::new().max_len(length), Solver::new().max_len(9)] {
            let solution = solver.solve(&cube).unwrap();
            assert!((cube * &solution).is_solved() && solution.len() == length, "{scramble}");
        }
    }
}

#[test]
fn a_pattern_is_matched_where_the_goal_looks() {
    let start = cube::<3>("R U F' L2 D B' R2");
    let solver = Solver::new().goal(Goal::CROSS);
    for rotation in Rotation::ALL {
        let target = Pll::T.alg().cube() * rotation * "F2 D L".parse::<AlgBuf>().unwrap().perm();
        let reached = start * solver.solve_to(&start, &target).unwrap().perm();
        let cross = Sticker::all(Size::of::<3>()).filter(|&place| Goal::CROSS.looks_at(place));
        for place in cross {
            assert_eq!(reached.view().home(place), target.view().home(place), "{rotation}");
        }
    }
}

#[test]
fn the_best_of_several_goals_is_the_least_of_each() {
    let crosses = Face::ALL.map(|color| Goal::CROSS.on(color));
    let cube = cube::<3>("R U F' L2 D B' R2 U' F L D2 B z");
    let each = crosses.map(|cross| Solver::new().goal(cross).solve(&cube).unwrap().len());
    let best = Solver::new().goals(crosses).solve(&cube).unwrap();
    assert_eq!(Some(best.len()), each.into_iter().min());
}
