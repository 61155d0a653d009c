//! Solutions solve, are as short as promised, and respect their limits.

use cube_core::{AlgBuf, Cube, DynCube, Face, Layers, Metric, Rotation, Size};
use cubealg_solve::{Cancel, Scrambler, SolveError, Solver};
use std::time::Duration;

fn cube<const N: usize>(scramble: &str) -> Cube<N> {
    scramble.parse::<AlgBuf<N>>().unwrap().cube()
}

#[track_caller]
fn solved<const N: usize>(solver: &Solver, cube: &Cube<N>) -> AlgBuf<N> {
    let solution = solver.solve(cube).unwrap();
    assert!(cube.apply(solution.perm()).is_solved(), "{solution} does not solve {cube}");
    solution
}

/// Seeded random moves of up to `depth` layers, by way of a big cube's scramble.
fn random_moves<const N: usize>(seed: u64, depth: usize, len: usize) -> AlgBuf<N> {
    let scramble = Scrambler::from_seed(seed).scramble::<33>();
    let moves = scramble.alg().moves().iter().zip((1..=depth).cycle()).take(len);
    let moves = moves.map(|(m, depth)| {
        cube_core::Move::block(Size::of::<N>(), m.face(), 1, depth, m.turn()).unwrap()
    });
    moves.collect::<Vec<_>>().try_into().unwrap()
}

#[test]
fn a_3x3_is_solved_as_it_is_held_within_each_limit() {
    for (seed, rotation) in Rotation::ALL.into_iter().enumerate() {
        let cube = cube::<3>(&format!("{} M {rotation}", random_moves::<3>(seed as u64, 1, 100)));
        let solution = solved(&Solver::new(), &cube);
        assert!(
            solution.len() <= 21 && solution.moves().iter().all(|m| m.layers() == Layers::Outer(1))
        );
        assert!(solved(&Solver::new().max_len(20), &cube).len() <= 20);
        assert_eq!(
            Solver::new().solve_dyn(&DynCube::from(cube)).unwrap().moves(),
            solution.moves()
        );
    }
}

#[test]
fn a_3x3_near_to_solved_gets_a_shortest_solution() {
    assert!(solved(&Solver::new(), &cube::<3>("x y")).is_empty());
    assert_eq!(solved(&Solver::new(), &cube::<3>("L'")).to_string(), "L");
    for seed in 0..300 {
        let scramble = random_moves::<3>(seed, 1, seed as usize % 9).simplify();
        assert!(solved(&Solver::new(), &scramble.cube()).len() <= scramble.len(), "{scramble}");
    }
    // Published optimal lengths.
    for (alg, depth) in [("R U R' U R U2 R'", 7), ("M2 E2 S2", 6), ("M2 U M U2 M' U M2", 9)] {
        let solver = if depth > 8 { Solver::new().max_len(10) } else { Solver::new() };
        assert_eq!(solved(&solver, &cube::<3>(alg)).len(), depth);
        assert_eq!(
            Solver::new().max_len(depth - 1).solve(&cube::<3>(alg)),
            Err(SolveError::NoSolutionWithin(depth - 1))
        );
    }
    let t_perm = cube_core::Pll::T.alg().cube();
    assert_eq!(Solver::new().max_len(10).solve(&t_perm), Err(SolveError::NoSolutionWithin(10)));
    assert_eq!(solved(&Solver::new().max_len(11), &t_perm).len(), 11);
}

/// An N perm has so many ways to finish phase 1 that two phases would take long to try them all.
#[test]
fn a_low_limit_on_a_tidy_cube_is_proved_or_met() {
    use cube_core::Pll;
    let solver = Solver::new().max_len(11);
    assert_eq!(solver.solve(&Pll::Na.alg().cube()), Err(SolveError::NoSolutionWithin(11)));
    assert!(solved(&solver, &Pll::H.alg().cube()).len() <= 11);
}

/// These have finished phase 1 on one axis or on all, so its bound prunes nothing.
#[test]
fn every_pll_is_solved_in_under_20() {
    for pll in cube_core::Pll::ALL {
        let solver = Solver::new().max_len(19);
        assert!(solved(&solver, &pll.alg().cube()).len() <= 19, "{pll}");
    }
}

#[test]
fn a_cube_that_needs_no_first_phase_is_solved_in_the_second() {
    for pll in cube_core::Pll::ALL {
        let solution = solved(&Solver::new(), &pll.alg().cube());
        let keeps_phase_1 = |m: &cube_core::Move| {
            m.turn() == cube_core::Turn::Half || [Face::U, Face::D].contains(&m.face())
        };
        assert!(solution.len() <= 16 && solution.moves().iter().all(keeps_phase_1), "{pll}");
    }
}

#[test]
#[ignore = "exhaustive"]
fn superflip_is_solved_in_20() {
    assert_eq!(solved(&Solver::new().max_len(20), &cube::<3>("((M' U)4 x y')3")).len(), 20);
}

#[test]
fn a_looser_limit_gives_no_longer_a_solution() {
    let cube = random_moves::<3>(1, 1, 100).cube();
    assert_eq!(Solver::new().max_len(30).solve(&cube), Solver::new().solve(&cube));
}

#[test]
fn a_search_stops_when_told() {
    let (superflip, limit) = (cube::<3>("((M' U)4 x y')3"), Duration::from_millis(20));
    let impossible = Solver::new().max_len(19);
    assert_eq!(
        impossible.clone().time_limit(limit).solve(&superflip),
        Err(SolveError::TimedOut(limit))
    );

    let cancel = Cancel::new();
    let solver = impossible.time_limit(Duration::MAX).cancel_on(&cancel);
    std::thread::scope(|scope| {
        let search = scope.spawn(|| solver.solve(&superflip));
        std::thread::sleep(limit);
        cancel.cancel();
        assert_eq!(search.join().unwrap(), Err(SolveError::Cancelled));
    });
    let hard = random_moves::<4>(1, 2, 200).cube();
    assert_eq!(
        Solver::new().max_len(30).time_limit(limit).solve(&hard),
        Err(SolveError::TimedOut(limit))
    );
}

#[test]
fn what_has_no_solver_is_refused() {
    assert_eq!(Solver::new().solve(&Cube::<5>::SOLVED), Err(SolveError::Size(Size::of::<5>())));
    let error = Solver::new().metric(Metric::Etm).solve(&Cube::<3>::SOLVED);
    assert_eq!(error, Err(SolveError::Metric(Metric::Etm, Size::of::<3>())));
}

#[test]
fn a_target_is_reached_exactly() {
    fn reaches<const N: usize>(seed: u64) {
        let [from, to] = [seed, seed + 100].map(|seed| random_moves::<N>(seed, N, 90).cube());
        assert_eq!(from.apply(Solver::new().solve_to(&from, &to).unwrap().perm()), to);
    }
    (0..4).for_each(|seed| {
        [reaches::<2>, reaches::<3>, reaches::<4>].iter().for_each(|test| test(seed))
    });
    assert_eq!(Solver::new().solve_to(&cube::<3>("R U"), &cube("R U F")).unwrap().to_string(), "F");
}

#[test]
fn threads_get_the_same_solutions() {
    let cubes: Vec<_> = (0..8).map(|seed| random_moves::<3>(seed, 1, 60).cube()).collect();
    let all = || cubes.iter().map(|cube| solved(&Solver::new(), cube)).collect::<Vec<_>>();
    let answers = std::thread::scope(|scope| {
        [(); 4].map(|()| scope.spawn(all)).map(|thread| thread.join().unwrap())
    });
    assert!(answers.iter().all(|answer| *answer == all()));
}

#[test]
fn a_2x2_has_its_shortest_solutions_in_each_metric() {
    let all = |metric, alg| {
        let solutions = Solver::new().metric(metric).all_optimal(&cube(alg)).unwrap();
        solutions.iter().map(ToString::to_string).collect::<Vec<_>>()
    };
    assert_eq!(all(Metric::Htm, "R2 F2 R2"), ["R2 F2 R2", "F2 R2 F2"]);
    assert_eq!(
        (all(Metric::Qtm, "F2 U"), all(Metric::Htm, "y")),
        (vec!["U' F2".to_owned()], vec![String::new()])
    );
    assert_eq!(
        Solver::new().metric(Metric::Qtm).max_len(1).solve(&cube::<2>("F2")),
        Err(SolveError::NoSolutionWithin(1))
    );
    for (seed, metric) in (0..60).zip([Metric::Htm, Metric::Qtm].into_iter().cycle()) {
        let (cube, solver) = (random_moves::<2>(seed, 2, 61).cube(), Solver::new().metric(metric));
        let (one, all) = (solved(&solver, &cube), solver.all_optimal(&cube).unwrap());
        assert!(all.contains(&one));
        assert!(all.iter().all(
            |alg| cube.apply(alg.perm()).is_solved() && alg.count(metric) == one.count(metric)
        ));
    }
}

#[test]
#[ignore = "exhaustive"]
fn every_2x2_is_at_its_published_distance() {
    let (mut htm, mut qtm) = ([0; 12], [0; 15]);
    for number in 0..24 * 3_674_160_u32 / 2187 {
        // The order of the corners is the high digits. Those with DBL at home are each state once.
        let twists = (0..2187)
            .map(|twist| Cube::<2>::unpack((number * 2187 + twist).to_be_bytes()).unwrap());
        let mut twists = twists.peekable();
        let mut corner: Vec<_> = [14, 18, 23].map(|i| twists.peek().unwrap().stickers()[i]).into();
        corner.sort();
        if corner != [Face::D, Face::L, Face::B] {
            continue;
        }
        for cube in twists.filter(|cube| cube.stickers()[14] == Face::D) {
            htm[solved(&Solver::new(), &cube).len()] += 1;
            qtm[solved(&Solver::new().metric(Metric::Qtm), &cube).count(Metric::Qtm)] += 1;
        }
    }
    assert_eq!(htm, [1, 9, 54, 321, 1847, 9992, 50136, 227536, 870072, 1887748, 623800, 2644]);
    assert_eq!(
        qtm,
        [
            1, 6, 27, 120, 534, 2256, 8969, 33058, 114149, 360508, 930588, 1350852, 782536, 90280,
            276
        ]
    );
}

#[test]
fn a_4x4_is_solved_with_either_parity() {
    let oll = "Rw U2 x Rw U2 Rw U2 Rw' U2 Lw U2 Rw' U2 Rw U2 Rw' U2 Rw'";
    let pll = "2R2 U2 2R2 Uw2 2R2 Uw2";
    let parities = [oll.into(), pll.into(), format!("{oll} {pll}")];
    let random = (0..12).map(|seed| random_moves::<4>(seed, 4, 300).to_string());
    for scramble in parities.into_iter().chain(random) {
        let solution = solved(&Solver::new(), &cube::<4>(&scramble));
        assert!(solution.len() <= 50);
        assert!(solution.moves().iter().all(|m| m.layers() == Layers::Outer(1)
            || (m.layers() == Layers::Outer(2) && m.face() < Face::D)));
    }
}

#[test]
fn a_4x4_near_to_solved_gets_the_obvious_answer() {
    assert!(solved(&Solver::new(), &cube::<4>("x y2")).is_empty());
    for face in Face::ALL {
        for (suffix, len) in [("", 1), ("2", 1), ("w", 1), ("w'", 1), ("w2", 1)] {
            assert_eq!(
                solved(&Solver::new(), &cube::<4>(&format!("{face}{suffix}"))).len(),
                len,
                "{face}{suffix}"
            );
        }
        assert_eq!(solved(&Solver::new(), &cube::<4>(&format!("2{face}"))).len(), 2);
    }
    assert_eq!(solved(&Solver::new(), &cube::<4>("Rw U")).to_string(), "U' Rw'");
    assert_eq!(
        Solver::new().max_len(1).solve(&cube::<4>("Rw U")),
        Err(SolveError::NoSolutionWithin(1))
    );
}
