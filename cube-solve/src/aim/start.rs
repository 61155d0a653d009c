//! Where a search starts: one target, after one choice of the free turns.

use super::{
    plan::{Plan, Target},
    problem::{Node, Statement},
};
use crate::{
    moves::{commute, sort_runs},
    request::{Request, free_faces, last_free_faces},
};
use cube_core::{CubeView, DynCube, Move};
use cube_search::{search::Root, store::Access};
use std::sync::Arc;

pub struct Start {
    /// Each has its own, since a free turn of D changes how an even cube is held.
    plan: Arc<Plan>,
    target: usize,
    turns: Vec<Move>,
    pub cube: DynCube,
    /// `None` once it is known that there is no way to the goal from here.
    pub root: Option<Root<Node>>,
}

impl Start {
    /// All that a request allows. There is at least one.
    pub fn all(request: &Request, cube: CubeView, access: &Access) -> Vec<Start> {
        let mut starts = Vec::new();
        for turns in Statement::free_turns(free_faces(request.free)) {
            let mut cube = DynCube::from(cube);
            cube.turn_all(&turns);
            let plan = Plan::get(request, cube.view(), access);
            starts.extend(plan.targets.iter().enumerate().map(|(index, target)| Start {
                root: target.problem.root(&target.reader.read(cube.view())),
                plan: plan.clone(),
                target: index,
                turns: turns.clone(),
                cube: cube.clone(),
            }));
        }
        starts
    }

    pub fn request(&self) -> &Request {
        &self.plan.request
    }

    pub fn target(&self) -> &Target {
        &self.plan.targets[self.target]
    }

    /// A path of the problem, as the caller holds the cube.
    pub fn spell(&self, path: &[u8]) -> Vec<Move> {
        let (target, size) = (self.target(), self.request().size);
        let mut moves = Vec::with_capacity(path.len());
        moves.extend(target.problem.list.spell(path).map(|m| target.spell(size, m)));
        sort_runs(size, &mut moves);
        moves
    }

    /// These moves with their free turns, if the cube then meets the goal.
    pub fn with_free_turns(&self, mut moves: Vec<Move>) -> Option<Vec<Move>> {
        moves.extend(self.target().finish(&self.after(&moves))?);
        moves.splice(..0, self.turns.iter().copied());
        Some(moves)
    }

    fn after(&self, moves: &[Move]) -> DynCube {
        let mut cube = self.cube.clone();
        cube.turn_all(moves);
        cube
    }

    /// A path of the search with its free turns, if it is a solution and not another's twin.
    pub fn solution(&self, path: &[u8], is_first: bool) -> Option<Vec<Move>> {
        let path = self.spell(path);
        if self.plan.spellings.has_rivals && !self.is_spelled_best(&path) {
            return None;
        }
        // The first solution is a shortest, so it has nothing to spare, and no twin has come.
        if !is_first {
            let earlier = &self.plan.targets[..self.target];
            let is_twin = earlier.iter().any(|target| target.finish(&self.after(&path)).is_some());
            // A free turn that commutes with the whole path could as well come after it.
            let could_wait = self.turns.iter().any(|turn| path.iter().all(|m| commute(turn, m)));
            if is_twin || could_wait || path.is_empty() || self.arrives_early(&path) {
                return None;
            }
        }
        self.with_free_turns(path)
    }

    /// Whether each run of a path is spelled the best way, where the first and the last run can
    /// leave something to the free turns.
    fn is_spelled_best(&self, path: &[Move]) -> bool {
        let Request { size, ref goals, free, .. } = self.plan.request;
        let mut done = 0;
        path.chunk_by(commute).all(|run| {
            let mut faces = if done == 0 { free_faces(free).to_vec() } else { Vec::new() };
            done += run.len();
            if done == path.len() {
                faces.extend(last_free_faces(size, goals, free, path));
            }
            self.plan.spellings.is_best(run, &faces)
        })
    }

    /// Whether a goal is met before the end of a path, with its moves on one axis in any order.
    fn arrives_early(&self, path: &[Move]) -> bool {
        let mut before_run = self.cube.clone();
        let mut left = path.len();
        for run in path.chunk_by(commute) {
            left -= run.len();
            let all = (1u32 << run.len()) - 1;
            for chosen in (1..=all).filter(|&chosen| left > 0 || chosen != all) {
                let mut cube = before_run.clone();
                (0..run.len()).filter(|i| chosen >> i & 1 == 1).for_each(|i| cube.turn(run[i]));
                if self.plan.targets.iter().any(|target| target.finish(&cube).is_some()) {
                    return true;
                }
            }
            before_run.turn_all(run);
        }
        false
    }
}
