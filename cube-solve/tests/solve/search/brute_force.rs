//! Every solution is what trying all sequences on a plain cube gives.

use super::{Dice, GOALS_2X2, GOALS_3X3, GOALS_4X4, cube, move_set};
use cube_core::{AlgBuf, Cube, Face, FreeTurns, Goal, Metric, Move, MoveSet, Rotation, Turn};
use cubealg_solve::{SolveError, Solver};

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

/// Text that is the same however the moves on one axis are ordered.
fn spelled(before: &[Move], path: &[Move]) -> String {
    let run = |run: &[Move]| {
        let mut names: Vec<_> = run.iter().map(Move::to_string).collect();
        names.sort();
        names.join("+")
    };
    let runs: Vec<_> = path.chunk_by(commute).map(run).collect();
    format!("({}) {}", run(before), runs.join(" "))
}

impl<const N: usize> Job<N> {
    fn random(dice: &mut Dice, goals: &[&str], move_sets: &[&str]) -> Self {
        let moves = move_set::<N>(dice.pick(move_sets));
        let all: Vec<_> = moves.moves().collect();
        let scramble: Vec<_> =
            (0..2 + dice.below(if N == 4 { 2 } else { 4 })).map(|_| dice.pick(&all)).collect();
        let mut goals: Vec<_> = (0..dice.pick(&[1, 1, 2, 3])).map(|_| dice.goal(goals)).collect();
        // `meets` lets a block drift, and a search builds it where it stands.
        goals.retain(|goal| goal.anchor().is_none() || N != 3);
        if goals.is_empty() {
            goals.push(Goal::SOLVED);
        }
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

    fn is_done(&self, cube: Cube<N>) -> bool {
        let centers = |cube: &Cube<N>| cube.view().centers().unwrap_or(Rotation::IDENTITY);
        let held = centers(&self.cube).inverse().then(centers(&cube));
        self.free_turns(held).iter().any(|turns| self.meets(after(cube, turns)))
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

    fn extend(&self, before: &[Move], path: &mut Vec<Move>, found: &mut Vec<String>) {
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
                } else if !(is_one_run && before.iter().any(|turn| commute(turn, &m))) {
                    found.push(spelled(before, path));
                }
            }
            path.pop();
        }
    }

    fn by_brute_force(&self) -> Vec<String> {
        if self.is_done(self.cube) {
            return vec![spelled(&[], &[])];
        }
        let mut found = Vec::new();
        for before in self.free_turns(Rotation::IDENTITY) {
            self.extend(&before, &mut Vec::new(), &mut found);
        }
        found.sort();
        found
    }

    fn solver(&self) -> Solver {
        let solver = Solver::new().goals(self.goals.clone()).moves(self.moves);
        solver.metric(self.metric).free_turns(self.free).max_len(self.max_len)
    }

    fn spell(&self, solution: &AlgBuf<N>) -> String {
        let length = self.solver().length_of(solution);
        if length == 0 {
            return spelled(&[], &[]);
        }
        let free = solution.moves().iter().take_while(|m| self.is_free(m)).count();
        let (before, rest) = solution.moves().split_at(free);
        let end = (0..=rest.len()).find(|&end| self.metric.count(&rest[..end]) == length);
        spelled(before, &rest[..end.unwrap()])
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

        let mut found: Vec<_> = all.iter().map(|alg| self.spell(alg)).collect();
        found.sort();
        let expected = self.by_brute_force();
        let only_in = |a: &[String], b: &[String]| {
            a.iter().filter(|alg| !b.contains(alg)).take(3).cloned().collect::<Vec<_>>()
        };
        assert!(
            found == expected,
            "missing {:?}, extra {:?}: {self:?}",
            only_in(&expected, &found),
            only_in(&found, &expected)
        );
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
    let move_sets = ["R U", "M U", "M Lw U", "R U r M", "U D R2 F2", "E S R", "Uw Fw", "L R F2 E2"];
    agrees::<3>(100, GOALS_3X3, &move_sets);
}

#[test]
fn on_the_4x4() {
    agrees::<4>(12, GOALS_4X4, &["Rw U", "2R U", "Rw Lw U2", "Uw2 R F2", "3Rw Dw", "2R Rw U2"]);
}

#[test]
fn a_slice_pairs_with_the_wide_move_that_turns_it_too() {
    let solver = Solver::new().moves(move_set::<3>("M Lw")).metric(Metric::Stm);
    assert_eq!(solver.solve(&cube::<3>("L")).unwrap().len(), 2);
}
