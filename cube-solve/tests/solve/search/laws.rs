//! The laws by which searches, claims and scrambles agree with `meets`, on random goals, sizes,
//! holds and sets of moves.

use super::{BIG_GOALS, Dice, GOALS_2X2, GOALS_3X3, cube, goal, move_set};
use cube_core::{
    AlgBuf, Claim, Cube, DynAlg, Face, Goal, Layers, Metric, Move, MoveSet, Rotation, Size,
    Sticker, Symmetry, Turn,
};
use cubealg_solve::{Distance, Scrambler, SolveError, Solver};
use std::collections::HashSet;

/// Runs a law for seeds on each size, with fewer on the slower cubes.
macro_rules! on_every_size {
    ($law:ident, $count:expr) => {
        (0..$count).for_each(|seed| $law::<2>(&mut Dice(seed)));
        (0..2 * $count).for_each(|seed| $law::<3>(&mut Dice(seed)));
        (0..$count / 4).for_each(|seed| $law::<4>(&mut Dice(seed)));
        (0..$count / 4).for_each(|seed| $law::<5>(&mut Dice(seed)));
    };
}

impl Dice {
    fn goal_for<const N: usize>(&mut self) -> Goal {
        self.goal([GOALS_2X2, GOALS_3X3, BIG_GOALS][N.min(4) - 2])
    }

    /// Any block of layers, or the whole cube.
    fn any_move<const N: usize>(&mut self) -> Move {
        let layers = [1 + self.below(N), 1 + self.below(N)];
        let (first, last) = (layers[0].min(layers[1]), layers[0].max(layers[1]));
        let turn = self.pick(&Turn::ALL);
        Move::block(Size::of::<N>(), self.pick(&Face::ALL), first, last, turn).unwrap()
    }

    fn moves<const N: usize>(&mut self) -> MoveSet {
        let count = 2 + self.below(2);
        let turns = std::iter::repeat_with(|| self.any_move::<N>());
        let turns = turns.filter(|m| m.layers() != Layers::All).take(count);
        MoveSet::new(&turns.collect::<Vec<_>>()).unwrap()
    }

    /// A cube that is held any way, and then turned by up to `most` of the moves.
    fn near<const N: usize>(&mut self, moves: MoveSet, most: usize) -> Cube<N> {
        let all: Vec<_> = moves.moves().collect();
        let held = Cube::SOLVED * self.pick(&Rotation::ALL);
        (0..self.below(most + 1)).fold(held, |cube, _| cube * self.pick(&all))
    }
}

/// The fewest moves to the goal, by listing every state that they reach.
fn distance<const N: usize>(start: Cube<N>, moves: MoveSet, goal: Goal) -> Option<usize> {
    let mut seen = HashSet::from([start]);
    let mut level = vec![start];
    let mut distance = 0;
    while !level.iter().any(|cube| cube.meets(goal)) {
        let turned = |&cube: &Cube<N>| moves.moves().map(move |m| cube * m);
        level = level.iter().flat_map(turned).filter(|&cube| seen.insert(cube)).collect();
        if level.is_empty() {
            return None;
        }
        distance += 1;
    }
    Some(distance)
}

/// `meets` in its plainest words, with none of its tables and none of its holds.
fn meets_as_defined<const N: usize>(dice: &mut Dice) {
    let (goal, size) = (dice.goal_for::<N>(), Size::of::<N>());
    let cube = (0..dice.below(4)).fold(Cube::<N>::SOLVED, |cube, _| cube * dice.any_move::<N>());
    let center = |face| Sticker::new(size, face, N / 2, N / 2).unwrap();
    let own_centers: Vec<_> =
        Face::ALL.into_iter().filter(|&face| goal.pieces().contains(center(face))).collect();
    let landmarks = if own_centers.is_empty() { &Face::ALL[..] } else { &own_centers };
    let is_met = |hold: &Rotation| {
        let upright = cube * hold.inverse();
        let is_home = |&face: &Face| upright.color(center(face)) == face;
        let stands = |choice: Goal| {
            Sticker::all(size).all(|place| choice.admits(place, upright.view().home(place)))
        };
        (N.is_multiple_of(2) || landmarks.iter().all(is_home)) && goal.choices().any(stands)
    };
    let holds: Vec<_> = Rotation::ALL.into_iter().filter(is_met).collect();
    assert_eq!(cube.holds_meeting(goal).collect::<Vec<_>>(), holds, "{goal:?} on {cube}");
    assert_eq!(cube.meets(goal), !holds.is_empty(), "{goal:?} on {cube}");
}

#[test]
fn meets_takes_every_hold_that_has_the_goals_centres_at_home() {
    on_every_size!(meets_as_defined, 200);
}

fn ends_where_the_goal_is_first_met<const N: usize>(dice: &mut Dice) {
    let (goal, moves) = (dice.goal_for::<N>(), dice.moves::<N>());
    let cube = dice.near::<N>(moves, if N > 3 { 2 } else { 4 });
    let solution = Solver::new().goal(goal).moves(moves).metric(Metric::Stm).solve(&cube).unwrap();
    let job = format!("{goal:?} in {moves} from {cube}");
    assert!((cube * &solution).meets(goal), "{job}");
    assert_eq!(Some(solution.len()), distance(cube, moves, goal), "{job}");
}

#[test]
fn a_search_gives_the_fewest_moves_after_which_the_cube_meets_the_goal() {
    on_every_size!(ends_where_the_goal_is_first_met, 60);
}

/// The groups are small enough to list. Gives whether the goal is out of reach.
fn is_refused_rightly<const N: usize>(
    dice: &mut Dice,
    move_sets: &[&str],
    strays: &[&str],
) -> bool {
    let (goal, moves) = (dice.goal_for::<N>(), move_set::<N>(dice.pick(move_sets)));
    let all: Vec<_> = moves.moves().collect();
    let mut start = cube::<N>(dice.pick(strays)) * dice.pick(&Rotation::ALL);
    (0..15).for_each(|_| start.turn(dice.pick(&all)));

    let solver = Solver::new().goal(goal).moves(moves).metric(Metric::Stm).max_nodes(1_000_000);
    let job = format!("{goal:?} in {moves} from {start}");
    let outcome = solver.solve(&start).map(|alg| alg.len());
    let distance = distance(start, moves, goal);
    match distance {
        Some(distance) => assert_eq!(outcome, Ok(distance), "{job}"),
        // On a big cube some refusals are missed, and end at a limit.
        None if N > 3 => assert!(outcome.is_err(), "{job}"),
        None => std::assert_matches!(outcome, Err(SolveError::Unreachable(_)), "{job}"),
    }
    distance.is_none()
}

#[test]
fn a_search_refuses_only_what_the_moves_cannot_reach() {
    fn check<const N: usize>(count: u64, move_sets: &[&str], strays: &[&str]) {
        let is_refused = |&seed: &u64| is_refused_rightly::<N>(&mut Dice(seed), move_sets, strays);
        let refusals = (0..count).filter(is_refused).count() as u64;
        assert!((count / 8..count * 7 / 8).contains(&refusals), "{refusals} of {count} refused");
    }
    let move_sets = ["R2 U2", "R2 U", "R2 U2 F2", "R L", "L2 D", "R2 L2 U2"];
    check::<2>(150, &move_sets, &["", "R", "R U", "R2 U R2", "F2"]);
    let move_sets = ["R2 U2", "R2 U2 F2", "M2 U", "M E S", "R L", "M U2", "Rw2 U2", "M2 E2 F2"];
    check::<3>(200, &move_sets, &["", "", "R", "R2", "M2 U M U2 M' U M2", "R U R' U R U2 R'"]);
    check::<4>(16, &["R2 U2", "Rw2 U2", "R Lw"], &["", "", "R", "2R2"]);
    check::<5>(16, &["R2 U2", "3Rw2 U2", "R 3Lw"], &["", "", "R", "3R2"]);
}

fn is_as_long_when_rotated<const N: usize>(dice: &mut Dice) {
    let (goal, moves) = (dice.goal_for::<N>(), dice.moves::<N>());
    let cube = dice.near::<N>(moves, if N > 3 { 3 } else { 6 });
    let metric = dice.pick(&[Metric::Htm, Metric::Qtm, Metric::Stm]);
    let length = |cube: Cube<N>, moves| {
        let solver = Solver::new().goal(goal).moves(moves).metric(metric);
        solver.length_of(&solver.solve(&cube).unwrap())
    };
    let rotation = dice.pick(&Rotation::ALL);
    let turn = |m| Symmetry::from(rotation).turn(cube.size(), m);
    let rotated = MoveSet::new(&moves.moves().map(turn).collect::<Vec<_>>()).unwrap();
    assert_eq!(
        length(cube, moves),
        length(cube * rotation, rotated),
        "{goal:?} in {moves}: {cube}"
    );
}

#[test]
fn rotating_the_cube_and_the_moves_changes_no_length() {
    on_every_size!(is_as_long_when_rotated, 32);
}

fn is_at_its_distance<const N: usize>(dice: &mut Dice) -> bool {
    let (goal, moves) = (dice.goal_for::<N>(), 1 + dice.below(2));
    // No state is any moves from a goal that all of them meet.
    let mut scrambler = Scrambler::from_seed(dice.0);
    if (0..20).all(|_| Goal::NONE.random_state::<N>(|count| dice.below(count)).meets(goal)) {
        return false;
    }
    let cube = scrambler.for_goal::<N>(goal, Distance::Exactly(moves)).unwrap().cube();
    let faces = move_set::<N>("U R F D L B");
    assert_eq!(distance(cube, faces, goal), Some(moves), "{goal:?}");
    true
}

#[test]
fn a_scramble_for_a_distance_has_that_distance() {
    assert!((0..30).filter(|&seed| is_at_its_distance::<2>(&mut Dice(seed))).count() > 20);
    assert!((0..60).filter(|&seed| is_at_its_distance::<3>(&mut Dice(seed))).count() > 40);
}

fn is_kept_if_met<const N: usize>(dice: &mut Dice) {
    let goal = dice.goal_for::<N>();
    let alg: AlgBuf<N> = (0..dice.below(4)).map(|_| dice.any_move::<N>()).collect();
    // Of a goal that every cube meets, such as one corner of a 2x2, the claim asks more.
    let is_missed =
        |_| !(0..30).fold(alg.cube(), |cube, _| cube * dice.any_move::<N>()).meets(goal);
    if alg.cube().meets(goal) && (0..5).any(is_missed) {
        assert_eq!(alg.check(Claim::Keeps(goal)), Ok(()), "{goal:?} after {alg}");
    }
}

#[test]
fn an_alg_keeps_what_its_cube_meets_unless_that_is_nothing() {
    on_every_size!(is_kept_if_met, 400);
    for (size, text) in [(2, "cross edges"), (2, "eo"), (3, "UFr"), (4, "Uf"), (3, "grouped(U)")] {
        let nothing = DynAlg::parse(Size::new(size).unwrap(), "").unwrap();
        let report = nothing.check(Claim::Keeps(goal(text))).unwrap_err().to_string();
        assert!(report.contains("looks at nothing"), "{text}: {report}");
    }
}

fn is_best_on_its_colors<const N: usize>(dice: &mut Dice) {
    let (goal, moves) = (dice.goal_for::<N>(), dice.moves::<N>());
    let cube = dice.near::<N>(moves, if N > 3 { 2 } else { 4 });
    let colors = [dice.pick(&Face::ALL), dice.pick(&Face::ALL)];
    let job = format!("{goal:?} on {colors:?} in {moves} from {cube}");
    let solver = Solver::new().moves(moves).metric(Metric::Stm);

    let fronts = Rotation::ALL.into_iter().filter(|spin| spin.face(Face::D) == Face::D);
    let each = fronts.flat_map(|spin| colors.map(|color| goal.rotated(spin).on(color)));
    let best = each.map(|goal| solver.clone().goal(goal).solve(&cube).unwrap().len()).min();
    let solver = solver.goal(goal).on(colors);
    let solution = solver.solve(&cube).unwrap();
    assert_eq!(Some(solution.len()), best, "{job}");

    // Held as the placement says, the goal stands in its usual place with that colour for D's.
    let placed = solver.placement(&cube, &solution).unwrap();
    let held = cube * &solution * placed.rotation;
    let stands = |colors: Rotation| {
        let home = |place| colors.inverse().sticker(held.view().home(place));
        goal.choices().any(|it| Sticker::all(cube.size()).all(|at| it.admits(at, home(at))))
    };
    let mut namings = Rotation::ALL.into_iter().filter(|it| it.face(Face::D) == placed.color);
    assert!(colors.contains(&placed.color) && namings.any(stands), "{job}: {placed:?}");
}

#[test]
fn the_best_of_some_colours_is_the_best_over_four_fronts_of_each() {
    on_every_size!(is_best_on_its_colors, 16);
}
