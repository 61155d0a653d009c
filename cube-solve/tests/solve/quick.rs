//! Quick solutions solve, keep to their moves, and are good. Limits on nodes make them repeatable.

use crate::search::Dice;
use cube_core::{
    AlgBuf, Cube, Face, FreeTurns, Goal, Layers, Metric, Move, MoveSet, Rotation, Size,
};
use cubealg_solve::{Cancel, Costs, Scrambler, SolveError, Solver, Store};
use std::{
    collections::HashSet,
    time::{Duration, Instant},
};

fn quick(nodes: u64) -> Solver {
    Solver::new().quick().max_nodes(nodes)
}

fn random(seed: u64) -> Cube {
    Scrambler::from_seed(seed).scramble::<3>().cube()
}

fn costs(text: &str) -> Costs {
    text.parse().unwrap()
}

#[track_caller]
fn solved<const N: usize>(solver: &Solver, cube: &Cube<N>) -> AlgBuf<N> {
    let solution = solver.solve(cube).unwrap();
    assert!((*cube * &solution).is_solved(), "{solution} does not solve {cube}");
    solution
}

fn mixed<const N: usize>(dice: &mut Dice, moves: MoveSet, len: usize) -> Cube<N> {
    let moves: Vec<_> = moves.moves().collect();
    let mut cube = Cube::SOLVED;
    (0..len).for_each(|_| cube.turn(dice.pick(&moves)));
    cube
}

/// The mean cost over some random cubes, each held its own way.
fn mean_cost(solver: &Solver, cubes: u64) -> f64 {
    let cost =
        |seed| solver.cost_of(&solved(solver, &(random(seed) * Rotation::ALL[seed as usize % 24])));
    (0..cubes).map(cost).sum::<f64>() / cubes as f64
}

#[test]
fn each_metric_and_cost_beats_solving_in_face_turns() {
    let asked = [
        Solver::new().metric(Metric::Qtm),
        Solver::new().metric(Metric::Stm),
        Solver::new().metric(Metric::Axial),
        Solver::new().costs(costs("R2=1.5 B=3")),
        Solver::new().costs(costs("R=1.37 U'=1.61 F2=1.93")).metric(Metric::Axial),
    ];
    let cubes = [0, 1, 2, 3].map(random);
    let in_face_turns = cubes.map(|cube| solved(&quick(30_000), &cube));
    for solver in asked.map(|solver| solver.quick().max_nodes(30_000)) {
        let total = |algs: &[AlgBuf]| algs.iter().map(|alg| solver.cost_of(alg)).sum::<f64>();
        assert!(
            total(&cubes.map(|cube| solved(&solver, &cube))) < total(&in_face_turns),
            "{solver:?}"
        );
    }
}

#[test]
fn more_work_gives_a_better_solution_and_the_same_work_the_same() {
    assert!(mean_cost(&quick(100_000), 6) < mean_cost(&quick(0), 6));
    let before = solved(&quick(50_000), &random(1));
    let store = Store::new(Store::DEFAULT_BUDGET);
    assert_eq!(solved(&quick(50_000).store(&store), &random(1)), before);
}

#[test]
#[ignore = "statistical"]
fn prepared_tables_give_solutions_in_every_metric() {
    for (metric, moves) in
        [(Metric::Htm, "U R F D L"), (Metric::Qtm, "U R F D L B"), (Metric::Axial, "U R F D L B")]
    {
        let store = Store::new(70_000_000);
        let solver =
            Solver::new().quick().store(&store).metric(metric).moves(moves.parse().unwrap());
        solver.prepare().unwrap();
        assert!((5_000_000..=store.budget()).contains(&store.grown_bytes()));
        let first = mean_cost(&solver.clone().max_nodes(0), 10);
        assert!(mean_cost(&solver.time_limit(Duration::from_millis(200)), 10) < first);
    }
}

#[test]
fn whatever_some_moves_can_reach_is_solved_in_them() {
    let mut dice = Dice(1);
    let named =
        ["R U F", "R U D", "U R F D L", "Rw U", "R U r M", "M U", "U D R2 L2 F2 B2", "R", "M E S"];
    let mut sets: Vec<MoveSet> = named.map(|text| text.parse().unwrap()).into();
    let pool: AlgBuf = "U R F D L B U2 R2 F2 Rw Uw Fw2 M E S2".parse().unwrap();
    for _ in 0..8 {
        sets.push(
            MoveSet::new(&Vec::from_fn(2 + dice.below(3), |_| dice.pick(pool.moves()))).unwrap(),
        );
    }
    for moves in sets {
        let cube = mixed::<3>(&mut dice, moves, 301);
        let metric = dice.pick(&[Metric::Htm, Metric::Qtm, Metric::Stm]);
        let solution = solved(&quick(5_000).moves(moves).metric(metric), &cube);
        assert!(
            solution.moves().iter().all(|&m| moves.contains(m)),
            "{solution} is not in {moves}"
        );
    }
}

/// Tables of shortest ways that covered all these states would leave the search nothing more to try.
#[test]
#[ignore = "statistical"]
fn prepared_tables_do_not_end_a_search_in_few_moves() {
    let moves = "R U D".parse().unwrap();
    let limit = Duration::from_millis(300);
    let solver = Solver::new().quick().moves(moves).store(&Store::new(1 << 28)).time_limit(limit);
    solver.prepare().unwrap();
    let start = Instant::now();
    solved(&solver, &mixed::<3>(&mut Dice(5), moves, 300));
    assert!(start.elapsed() >= limit);
}

#[test]
fn what_they_cannot_reach_is_refused() {
    let error = quick(1000).moves("R U D".parse().unwrap()).solve(&random(1)).unwrap_err();
    assert!(matches!(error, SolveError::Unreachable(_)), "{error}");
}

#[test]
fn a_near_cube_gets_a_shortest_solution_and_the_search_ends() {
    let mut dice = Dice(2);
    for metric in [Metric::Htm, Metric::Qtm, Metric::Stm, Metric::Axial] {
        for len in 0..6 {
            let cube = mixed::<3>(&mut dice, "U R F D L B M".parse().unwrap(), len);
            let shortest = Solver::new().goal(Goal::SOLVED).metric(metric);
            let endless = Solver::new().quick().metric(metric).time_limit(Duration::MAX).threads(2);
            let [best, found] =
                [shortest, endless].map(|solver| solved(&solver, &cube).count(metric));
            assert_eq!(found, best, "{cube} in {metric}");
        }
    }
}

#[test]
fn slices_are_made_as_the_cube_is_held() {
    let solver = quick(20_000).metric(Metric::Stm);
    let solutions =
        Vec::from_fn(6, |seed| solved(&solver, &(random(seed as u64) * Rotation::ALL[seed])));
    assert!(solutions.iter().flat_map(AlgBuf::moves).any(|m| m.layers() == Layers::Middle));
}

#[test]
fn a_goal_and_free_turns_are_kept() {
    let cube = random(3);
    let cross = quick(1_000_000).goal(Goal::CROSS).on(Face::ALL);
    let shortest = Solver::new().goal(Goal::CROSS).on(Face::ALL).solve(&cube).unwrap();
    assert_eq!(cross.solve(&cube).unwrap().len(), shortest.len());

    // R U F cannot solve this cube, but it can orient the edges of its own three faces.
    let moves: MoveSet = "R U F".parse().unwrap();
    let mut cube = "B2 D' B2 D B2 U".parse::<AlgBuf>().unwrap().cube();
    cube *= mixed::<3>(&mut Dice(3), moves, 100).perm();
    for goal in [Goal::EO, "UFR UBR UFL UF UR".parse().unwrap()] {
        let solver = quick(0).goal(goal).moves(moves).free_turns(FreeTurns::Top);
        match Solver::new().goal(goal).moves(moves).solve(&cube) {
            Ok(_) => assert!((cube * &solver.solve(&cube).unwrap()).meets(goal)),
            Err(error) => assert_eq!(solver.solve(&cube), Err(error)),
        }
    }
}

#[test]
fn the_2x2_and_the_4x4_have_quick_solutions() {
    let pocket = Scrambler::from_seed(1).scramble::<2>().cube();
    assert_eq!(solved(&quick(1_000_000), &pocket).len(), pocket.solve().len());
    let big =
        mixed::<4>(&mut Dice(4), MoveSet::parse(Size::of::<4>(), "U R F Uw Rw").unwrap(), 200);
    assert!(solved(&quick(0), &big).len() <= 50);
    assert!(solved(&quick(0), &Cube::<4>::SOLVED).is_empty());
}

#[test]
fn several_solutions_differ_and_come_cheapest_first() {
    let cube = random(5);
    let solver = quick(400_000).costs(costs("U2=1.25 R2=1.5"));
    let solutions = solver.several(&cube, 12).unwrap();
    assert!(solutions.iter().all(|solution| (cube * solution).is_solved()));
    assert!(solutions.is_sorted_by_key(|solution| solver.cost_of(solution)));
    assert_eq!(solutions.iter().map(ToString::to_string).collect::<HashSet<_>>().len(), 12);
    assert_eq!(solver.several(&cube, 0), Ok(Vec::new()));

    let two_gen = Solver::new().moves("R U".parse().unwrap());
    let lengths: Vec<_> = two_gen
        .several(&cube_core::Pll::Ua.alg().case(), 3)
        .unwrap()
        .iter()
        .map(AlgBuf::len)
        .collect();
    assert_eq!(lengths, [11, 13, 13]);
}

#[test]
fn no_limit_on_time_is_too_short_and_a_limit_on_length_holds() {
    let hurried = Solver::new().quick().time_limit(Duration::ZERO);
    solved(&hurried, &random(6));
    assert!(matches!(quick(10_000).max_len(12).solve(&random(6)), Err(SolveError::TooLong(13..))));
    assert!(solved(&quick(200_000).max_len(20), &random(6)).len() <= 20);

    let cancel = Cancel::new();
    let endless = hurried.time_limit(Duration::MAX).cancel_on(&cancel);
    std::thread::scope(|scope| {
        let search = scope.spawn(|| endless.solve(&random(6)));
        std::thread::sleep(Duration::from_millis(20));
        cancel.cancel();
        assert_eq!(search.join().unwrap(), Err(SolveError::Cancelled));
    });
}

#[test]
fn costs_are_read_as_people_type_them() {
    let clean = costs("R2=1.5 B=3");
    for text in ["R2 = 1.5, B = 3", " R2=1.50\tB=3.0\n", "R2'=1.5,B=3"] {
        assert_eq!(costs(text), clean, "{text}");
    }
    for text in [
        "", "R", "R=", "=2", "R=1,5", "R=-1", "R=0", "R=nan", "R=inf", "x=1", "RU=2", "R=1 R=2",
        "4Rw=1",
    ] {
        assert!(text.parse::<Costs>().is_err(), "{text}");
    }
    let alg: AlgBuf = "B2 R2 L B' x".parse().unwrap();
    let cost = |metric| Solver::new().metric(metric).costs(clean.clone()).cost_of(&alg);
    assert_eq!([Metric::Htm, Metric::Qtm, Metric::Axial].map(cost), [8.5, 11.5, 7.5]);
    let refusal = |solver: Solver| solver.check(Size::of::<3>()).unwrap_err();
    assert_eq!(refusal(Solver::new().costs(costs("M=2"))), SolveError::StrayCost(Move::M));
    assert_eq!(refusal(Solver::new().costs(costs("R2=2.1"))), SolveError::DearCost(Move::R2));
}
