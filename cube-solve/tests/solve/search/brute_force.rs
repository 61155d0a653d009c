//! Every solution is what trying all sequences on a plain cube gives.

use super::{BIG_GOALS, Dice, GOALS_2X2, GOALS_3X3, cube, move_set};
use cube_core::{Cube, Face, FreeTurns, Goal, Metric, Move, MoveSet, Rotation, Turn};
use cubealg_solve::{SolveError, Solver};
use std::collections::{BTreeMap, BTreeSet};

/// Each alg, and whether the search must give it. One with several spellings may be left out, since
/// its best spelling may meet the goal early.
type Found = BTreeMap<String, bool>;

#[derive(Debug)]
struct Job<const N: usize> {
    cube: Cube<N>,
    goals: Vec<Goal>,
    moves: MoveSet,
    metric: Metric,
    free: FreeTurns,
    max_len: usize,
}

fn commute(a: &Move, b: &Move) -> bool {
    a.face() == b.face() || a.face() == b.face().opposite()
}

fn after<const N: usize>(mut cube: Cube<N>, moves: &[Move]) -> Cube<N> {
    moves.iter().for_each(|&m| cube.turn(m));
    cube
}

impl<const N: usize> Job<N> {
    fn random(dice: &mut Dice, goals: &[&str], move_sets: &[&str]) -> Self {
        let moves = move_set::<N>(dice.pick(move_sets));
        let all: Vec<_> = moves.moves().collect();
        let scramble: Vec<_> =
            (0..2 + dice.below(if N == 4 { 2 } else { 4 })).map(|_| dice.pick(&all)).collect();
        let goals = Vec::from_fn(dice.pick(&[1, 1, 2, 3]), |_| dice.goal(goals));
        Job {
            cube: after(Cube::SOLVED * dice.pick(&Rotation::ALL), &scramble),
            goals,
            moves,
            metric: dice.pick(&[Metric::Htm, Metric::Qtm, Metric::Stm]),
            free: dice.pick(&[
                FreeTurns::None,
                FreeTurns::None,
                FreeTurns::Top,
                FreeTurns::TopAndBottom,
            ]),
            max_len: if N == 4 {
                3
            } else if all.len() <= 6 {
                5
            } else {
                4
            },
        }
    }

    fn free_faces(&self) -> &'static [Face] {
        match self.free {
            FreeTurns::Top => &[Face::U],
            FreeTurns::TopAndBottom => &[Face::U, Face::D],
            _ => &[],
        }
    }

    fn is_free(&self, m: &Move) -> bool {
        self.free_faces().iter().any(|&face| *m == Move::new(face, m.turn()))
    }

    /// Each choice of free turns, once the cube has been turned by `held`.
    fn free_turns(&self, held: Rotation) -> Vec<Vec<Move>> {
        let mut choices = vec![vec![]];
        for &face in self.free_faces() {
            for choice in choices.clone() {
                let with = |turn| [&choice[..], &[Move::new(held.face(face), turn)]].concat();
                choices.extend(Turn::ALL.map(with));
            }
        }
        choices
    }

    fn meets(&self, cube: Cube<N>) -> bool {
        self.goals.iter().any(|&goal| cube.meets(goal))
    }

    /// Each choice of free turns at the end. They follow the top centre, unless that may drift.
    fn last_turns(&self, cube: Cube<N>) -> Vec<Vec<Move>> {
        let centers = |cube: &Cube<N>| cube.view().centers().unwrap_or(Rotation::IDENTITY);
        let drifts = self.goals.iter().any(|goal| goal.anchor().is_some());
        let followed = centers(&self.cube).inverse().then(centers(&cube));
        self.free_turns(if drifts { Rotation::IDENTITY } else { followed })
    }

    fn is_done(&self, cube: Cube<N>) -> bool {
        self.last_turns(cube).iter().any(|turns| self.meets(after(cube, turns)))
    }

    /// Text that is the same however each run on one axis is ordered or spelled: what the runs do,
    /// up to the free turns at the end. `None` if a run does nothing.
    fn spelled(&self, moves: &[Move]) -> Option<String> {
        let effects = |turns: &Vec<Move>| {
            let moves = [moves, turns].concat();
            let runs = moves.chunk_by(commute).map(|run| after(Cube::<N>::SOLVED, run));
            runs.filter(|&run| run != Cube::SOLVED).map(|run| format!("{run} ")).collect()
        };
        let is_idle = |run: &[Move]| after(Cube::<N>::SOLVED, run) == Cube::SOLVED;
        let shortest = |effects: &String| (effects.len(), effects.clone());
        let spelled =
            self.last_turns(after(self.cube, moves)).iter().map(effects).min_by_key(shortest);
        spelled.filter(|_| !moves.chunk_by(commute).any(is_idle))
    }

    /// Whether it is done after some of the last moves on one axis, but not all of them.
    fn is_done_within_last_run(&self, start: Cube<N>, path: &[Move]) -> bool {
        let run = path.chunk_by(commute).next_back().unwrap();
        let before = after(start, &path[..path.len() - run.len()]);
        (1..(1 << run.len()) - 1).any(|chosen: usize| {
            let some = (0..run.len()).filter(|i| chosen >> i & 1 == 1).map(|i| run[i]);
            self.is_done(after(before, &some.collect::<Vec<_>>()))
        })
    }

    fn extend(&self, before: &[Move], path: &mut Vec<Move>, found: &mut Found) {
        let start = after(self.cube, before);
        let layers = |m: Move| m.with_turn(Turn::Half).to_string();
        for m in self.moves.moves() {
            if path.last().is_some_and(|&last| commute(&last, &m) && layers(last) >= layers(m)) {
                continue;
            }
            path.push(m);
            let is_one_run = path.iter().all(|other| commute(other, &m));
            if self.metric.count(path) <= self.max_len
                && !(is_one_run && self.is_free(&m))
                && !self.is_done_within_last_run(start, path)
            {
                if !self.is_done(after(start, path)) {
                    self.extend(before, path, found);
                } else if !(is_one_run && before.iter().any(|turn| commute(turn, &m)))
                    && let Some(alg) = self.spelled(&[before, path].concat())
                {
                    *found.entry(alg).or_default() |= !self.has_rival(path);
                }
            }
            path.pop();
        }
    }

    /// Whether one of a path's runs can be spelled otherwise at no more cost.
    fn has_rival(&self, path: &[Move]) -> bool {
        path.chunk_by(commute).any(|run| {
            let mut others = vec![Vec::new()];
            for m in self.moves.moves().filter(|m| commute(m, &run[0])) {
                let longer = others.iter().map(|other| [&other[..], &[m]].concat());
                let is_cheap = |other: &Vec<_>| self.metric.count(other) <= self.metric.count(run);
                others.extend(longer.filter(is_cheap).collect::<Vec<_>>());
            }
            let is_rival = |other: &&Vec<Move>| {
                let with = |turns: &Vec<_>| after(after(Cube::<N>::SOLVED, other), turns);
                let does_the_same = |turns| with(turns) == after(Cube::SOLVED, run);
                self.free_turns(Rotation::IDENTITY).iter().any(does_the_same)
            };
            others.iter().filter(is_rival).count() > 1
        })
    }

    fn by_brute_force(&self) -> Found {
        if self.is_done(self.cube) {
            return Found::from([(String::new(), true)]);
        }
        let mut found = Found::new();
        for before in self.free_turns(Rotation::IDENTITY) {
            self.extend(&before, &mut Vec::new(), &mut found);
        }
        found
    }

    fn solver(&self) -> Solver {
        let solver = Solver::new().goals(self.goals.clone()).moves(self.moves);
        solver.metric(self.metric).free_turns(self.free).max_len(self.max_len)
    }

    /// Gives the number of solutions.
    fn check(&self) -> usize {
        let solver = self.solver();
        let is_no_refusal = |item: &_| !matches!(item, Err(SolveError::Unreachable(_)));
        let all: Vec<_> =
            solver.solutions(&self.cube).filter(is_no_refusal).map(Result::unwrap).collect();
        assert!(all.iter().all(|alg| self.meets(self.cube * alg)), "{self:?}");
        assert!(all.is_sorted_by_key(|alg| solver.length_of(alg)), "{self:?}");
        assert_eq!(solver.solve(&self.cube).ok().as_ref(), all.first(), "{self:?}");

        let found: BTreeSet<_> = all.iter().map(|alg| self.spelled(alg.moves()).unwrap()).collect();
        assert_eq!(found.len(), all.len(), "an alg comes twice: {self:?}");
        let expected = self.by_brute_force();
        let missing = expected.iter().find(|&(alg, &is_due)| is_due && !found.contains(alg));
        let extra = found.iter().find(|alg| !expected.contains_key(*alg));
        assert_eq!((missing, extra), (None, None), "{self:?}");
        found.len()
    }
}

fn agrees<const N: usize>(count: u64, goals: &[&str], move_sets: &[&str]) {
    let check = |seed| {
        let mut job = Job::<N>::random(&mut Dice(seed), goals, move_sets);
        // A big cube's `meets` is slow in a debug build, and each free turn multiplies the calls.
        if N == 4 {
            job.free = if seed % 4 == 0 { FreeTurns::Top } else { FreeTurns::None };
            job.goals.truncate(if seed % 4 == 1 { 2 } else { 1 });
        }
        job.check()
    };
    let solutions: usize = (0..count).map(check).sum();
    assert!(solutions as u64 > count, "the jobs are too hard to test much");
}

#[test]
fn on_the_2x2() {
    agrees::<2>(60, GOALS_2X2, &["R U", "R U F", "L D", "R L U", "U D R2", "R2 U F2", "B D"]);
}

#[test]
fn on_the_3x3() {
    let move_sets = [
        "R U",
        "M U",
        "M Lw U",
        "R U r M",
        "U D R2 F2",
        "E S R",
        "Uw Fw",
        "L R F2 E2",
        "U Uw E R2",
    ];
    agrees::<3>(100, GOALS_3X3, &move_sets);
}

#[test]
fn on_the_4x4() {
    agrees::<4>(12, BIG_GOALS, &["Rw U", "2R U", "Rw Lw U2", "Uw2 R F2", "3Rw Dw", "2R Rw U2"]);
}

#[test]
fn an_alg_comes_in_its_cheapest_spelling_only() {
    let solver = Solver::new().moves(move_set::<3>("R r M U")).max_len(4);
    let all = solver.solutions(&cube::<3>("U R")).map(|alg| alg.unwrap().to_string());
    assert_eq!(all.collect::<Vec<_>>(), ["R' U'"]);
}

#[test]
fn a_slice_pairs_with_the_wide_move_that_turns_it_too() {
    let solver = Solver::new().moves(move_set::<3>("M Lw")).metric(Metric::Stm);
    assert_eq!(solver.solve(&cube::<3>("L")).unwrap().len(), 2);
}
