//! Goals and sets of algs. No peer has them.

use crate::{inputs, race};
use cubealg::{AlgBuf, AlgSetBuf, Cube, Face, Goal, Rotation, Size, Step, solve::Solver};
use rand::random_range;
use std::hint::black_box;

const STATES: usize = 500;

fn below(count: usize) -> usize {
    random_range(0..count)
}

/// The mean over the named goals and the slowest, for states that `state` makes for each.
fn meets(job: &str, expected: bool, state: impl Fn(Goal) -> Cube) {
    let names = "solved f2l cross corners edges xcross eo eoline eocross dr first_block blocks";
    let times = names.split(' ').map(|name| {
        let goal: Goal = black_box(name.parse().unwrap());
        let states = std::iter::repeat_with(|| state(goal));
        let cubes: Vec<_> =
            states.filter(|cube| expected || !cube.meets(goal)).take(STATES).collect();
        let count =
            |cubes: &&[Cube]| cubes.iter().filter(|&cube| black_box(cube).meets(goal)).count();
        assert_eq!(count(&&cubes[..]), if expected { STATES } else { 0 });
        (race::each(&[&cubes[..]; 20], count) / STATES as f64, name)
    });
    let times: Vec<_> = times.collect();
    let mean = times.iter().map(|(time, _)| time).sum::<f64>() / times.len() as f64;
    let (slowest, name) = times.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    race::alone(&format!("`meets`, {job} (at worst {}, `{name}`)", race::seconds(slowest)), mean);
}

/// An alg for each case of a step.
pub fn algs(step: Step) -> Vec<AlgBuf> {
    let cases = step.cases(Size::of::<3>()).unwrap();
    let solve = |cube: Cube| Solver::new().solve(&cube).unwrap();
    cases.iter().map(|odds| solve(odds.cube.view().try_into().unwrap())).collect()
}

pub fn run() {
    meets("a random 3x3", false, |_| inputs::cube());
    meets("one that does", true, |goal| goal.random_state(below));
    meets("the same, rotated", true, |goal| {
        goal.random_state(below) * Rotation::ALL[random_range(1..24)]
    });
    let cubes: Vec<Cube> =
        (0..STATES).map(|_| Goal::CROSS.on(Face::U).random_state(below)).collect();
    let white = |cubes: &&[Cube]| {
        assert!(cubes.iter().all(|cube| cube.meets(Goal::CROSS.on(black_box(Face::U)))));
    };
    race::alone(
        "`meets`, a cross on a colour chosen at run time",
        race::each(&[&cubes[..]; 20], white) / STATES as f64,
    );

    for step in [Step::PLL, Step::ZBLL, Step::LL] {
        let set = AlgSetBuf::new(step, algs(step).into_iter().enumerate()).unwrap();
        let rows = set.as_set().rows();
        let states: Vec<(usize, Cube)> = (0..10 * STATES)
            .map(|_| &rows[below(rows.len())])
            .map(|(row, alg)| (*row, step.random_state_of(alg, below).unwrap()))
            .collect();
        let time = race::each(&states, |(row, cube)| {
            let found = set.recognize(cube).unwrap();
            assert_eq!(found.case.0, *row);
            found
        });
        race::alone(&format!("Recognise a state among {} algs", rows.len()), time);
    }
}
