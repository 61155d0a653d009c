//! The best solutions so far, and how cheap another must be to join them.

use super::{Wanted, rounding::Rounding};
use crate::{error::SolveError, moves::sort_runs, request::Request, three::Bound};
use cube_core::{CubeView, DynCube, Goal, Move};
use std::sync::Mutex;

/// No search by steps finds a longer solution than this.
const MAX_LEN: usize = 100;

struct Ranked {
    /// Whether it is longer than is wanted, and its cost.
    place: (bool, u64),
    moves: Vec<Move>,
    /// The same with the moves on each axis in one order, by which twins are known.
    key: Vec<Move>,
}

pub struct Ranking<'a> {
    pub request: &'a Request,
    pub rounding: &'a Rounding,
    pub wanted: Wanted,
    /// In the rounding's steps.
    pub bound: Bound,
    goals: Vec<Goal>,
    cube: DynCube,
    /// Best first.
    kept: Mutex<Vec<Ranked>>,
}

impl<'a> Ranking<'a> {
    pub fn new(
        request: &'a Request,
        rounding: &'a Rounding,
        cube: CubeView,
        wanted: Wanted,
    ) -> Ranking<'a> {
        Ranking {
            request,
            bound: Bound::new(MAX_LEN * rounding.request.most_steps() as usize),
            rounding,
            wanted,
            goals: request.placed_goals().map(|(goal, _)| goal).collect(),
            cube: cube.into(),
            kept: Mutex::default(),
        }
    }

    fn meets(&self, cube: &DynCube) -> bool {
        self.goals.iter().any(|&goal| cube.meets(goal))
    }

    /// Whether the cube needs no moves.
    pub fn is_met(&self) -> bool {
        self.meets(&self.cube)
    }

    pub fn is_empty(&self) -> bool {
        self.kept.lock().expect("no thread fails with the lock").is_empty()
    }

    fn length(&self, moves: &[Move]) -> usize {
        self.request.metric.count(self.request.counted(moves))
    }

    /// Takes a solution as far as it first meets a goal, if that is among the best.
    pub fn offer(&self, mut moves: Vec<Move>) {
        let Request { size, metric, .. } = *self.request;
        let mut cube = self.cube.clone();
        let arrives = |&m: &Move| {
            cube.turn(m);
            self.meets(&cube)
        };
        let last = moves.iter().position(arrives).expect("a solution meets a goal");
        moves.truncate(last + 1);
        let cost = self.request.costs.of(metric, self.request.counted(&moves));
        let is_too_long = self.wanted.max_len.is_some_and(|max_len| self.length(&moves) > max_len);
        let place = (is_too_long, cost);

        let mut key = moves.clone();
        sort_runs(size, &mut key);
        let mut kept = self.kept.lock().expect("no thread fails with the lock");
        let alike = kept.partition_point(|it| it.place < place)
            ..kept.partition_point(|it| it.place <= place);
        if alike.end >= self.wanted.count || kept[alike.clone()].iter().any(|it| it.key == key) {
            return;
        }
        kept.insert(alike.end, Ranked { place, key, moves });
        kept.truncate(self.wanted.count);

        if let Some(worst) = kept.get(self.wanted.count - 1) {
            self.bound.lower(self.rounding.steps_below(worst.place.1));
        }
        if let Some(max_len) = self.wanted.max_len.filter(|_| self.request.costs.is_empty()) {
            self.bound.lower(max_len);
        }
    }

    /// The solutions that are short enough.
    pub fn finish(&self) -> Result<Vec<Vec<Move>>, SolveError> {
        let kept = self.kept.lock().expect("no thread fails with the lock");
        let fitting: Vec<_> =
            kept.iter().filter(|it| !it.place.0).map(|it| it.moves.clone()).collect();
        if fitting.is_empty() {
            Err(SolveError::TooLong(self.length(&kept[0].moves)))
        } else {
            Ok(fitting)
        }
    }
}
