//! The solutions of one cube, shortest first, over all the goals and free turns that a request allows.

use super::{
    cache::Tables,
    plan::{Plan, Request, free_faces, last_free_faces, rank},
    problem::{Node, PAUSE, Problem, Pruned, Statement},
    reach,
};
use crate::{
    bits::sort_by_number,
    error::{SolveError, Unreachable},
    moves::same_axis,
    search::{Root, Search},
    tables::Perimeter,
    watch::{Stop, Watch},
};
use cube_core::{CubeView, DynCube, Move};
use std::sync::Arc;

/// A search that has seen this many nodes, or come to this length, makes sure that there is
/// something to find. That takes about a millisecond, which most searches do not.
const NODES_BEFORE_DOUBT: u64 = 20_000;
const LENGTH_BEFORE_DOUBT: usize = 24;

/// No search goes deeper, so that one among the few sequences of `R L` has an end.
const MAX_LENGTH: usize = 200;

/// What a search may spend.
#[derive(Clone, Copy)]
pub struct Budget {
    pub max_len: usize,
    pub memory: usize,
    /// Whether to leave other searches' perimeters alone, so that its count of nodes is its own.
    pub is_private: bool,
}

/// One target, after one choice of the free turns.
struct Start {
    /// Each has its own, since a free turn of D changes how an even cube is held.
    plan: Arc<Plan>,
    target: usize,
    tables: Arc<Tables>,
    turns: Vec<Move>,
    cube: DynCube,
    /// `None` once it is known that there is no way to the goal from here.
    root: Option<Root<Node>>,
    /// The nodes that the last length took, and the radius that it took them with.
    cost: u64,
    radius: usize,
}

pub struct Walk {
    request: Request,
    budget: Budget,
    starts: Vec<Start>,
    length: usize,
    /// The start that is being searched, and its perimeter once that search has begun.
    current: usize,
    near: Option<Arc<Perimeter>>,
    search: Search<Node>,
    nodes: u64,
    found_any: bool,
    is_known_reachable: bool,
}

/// Tables for one search alone. Its starts that have the same problem share them.
fn private_tables(problem: &Arc<Problem>, starts: &[Start]) -> Arc<Tables> {
    match starts.iter().find(|start| start.tables.problem.statement == problem.statement) {
        Some(start) => start.tables.clone(),
        None => Arc::new(Tables::private(problem.clone())),
    }
}

impl Walk {
    pub fn new(request: Request, cube: CubeView, budget: Budget) -> Walk {
        let mut starts: Vec<Start> = Vec::new();
        for turns in Statement::free_turns(request.free_faces()) {
            let mut cube = DynCube::from(cube);
            cube.turn_all(&turns);
            let plan = Plan::shared(request.clone(), cube.view());
            for (index, target) in plan.targets.iter().enumerate() {
                let problem = &target.tables.problem;
                let mut root = problem.root(&target.reader.read(cube.view()));
                if let Some(root) = &mut root
                    && !problem.statement.free.is_empty()
                {
                    root.first_moves &= !problem.turns_of(&problem.statement.free);
                }
                let tables = if budget.is_private {
                    private_tables(problem, &starts)
                } else {
                    target.tables.clone()
                };
                starts.push(Start {
                    plan: plan.clone(),
                    target: index,
                    tables,
                    turns: turns.clone(),
                    cube: cube.clone(),
                    root,
                    cost: 0,
                    radius: 0,
                });
            }
        }
        Walk {
            request,
            budget: Budget { max_len: budget.max_len.min(MAX_LENGTH), ..budget },
            starts,
            length: 0,
            current: 0,
            near: None,
            search: Search::default(),
            nodes: 0,
            found_any: false,
            is_known_reachable: false,
        }
    }

    /// The length that the search has come to. No solution is shorter than the first that it finds.
    pub fn length(&self) -> usize {
        self.length
    }

    /// Ends the search with the length that it has come to.
    pub fn go_no_deeper(&mut self) {
        self.budget.max_len = self.length;
    }

    /// The next solution, with its free turns. `deeper` is told each length as it is begun.
    pub fn next(
        &mut self,
        watch: &mut Watch,
        deeper: &dyn Fn(usize),
    ) -> Result<Option<Vec<Move>>, Stop> {
        loop {
            if self.length > self.budget.max_len {
                return Ok(None);
            } else if self.current < self.starts.len() {
                if let Some(solution) = self.next_of_current(watch)? {
                    self.found_any = true;
                    return Ok(Some(solution));
                }
                self.current += 1;
                continue;
            }
            let is_long = self.nodes > NODES_BEFORE_DOUBT || self.length >= LENGTH_BEFORE_DOUBT;
            if is_long || self.starts.iter().all(|start| start.root.is_none()) {
                self.check_reachable()?;
            }
            // Whatever is done to a cube that meets the goal has reached it early.
            self.length =
                if self.found_any && self.length == 0 { usize::MAX } else { self.length + 1 };
            self.current = 0;
            if self.length <= self.budget.max_len {
                deeper(self.length);
            }
        }
    }

    /// Drops the starts that have no way to their goals, and fails if that is all of them.
    pub fn check_reachable(&mut self) -> Result<(), SolveError> {
        if self.is_known_reachable || self.found_any {
            return Ok(());
        }
        let mut first_obstacle = None;
        for start in &mut self.starts {
            let Some(obstacle) =
                reach::obstacle(&start.plan.targets[start.target], start.cube.view())
            else {
                self.is_known_reachable = true;
                return Ok(());
            };
            start.root = None;
            first_obstacle.get_or_insert(obstacle);
        }
        let obstacle = first_obstacle.expect("a request has a goal");
        Err(SolveError::Unreachable(Unreachable { moves: self.request.moves, obstacle }))
    }

    fn next_of_current(&mut self, watch: &mut Watch) -> Result<Option<Vec<Move>>, Stop> {
        let start = &mut self.starts[self.current];
        let Some(root) = start.root else { return Ok(None) };
        let tables = start.tables.clone();
        let problem = &*tables.problem;
        let near = match self.near.take() {
            Some(near) => near,
            None => {
                let near = start.perimeter(self.length, self.budget.memory, watch)?;
                if !near.admits(self.length, || problem.key(&root.node)) {
                    return Ok(None);
                }
                self.search.start(&Pruned { problem, near: &near }, root, self.length);
                near
            }
        };

        let before = watch.nodes();
        let outcome = loop {
            match self.search.next(&Pruned { problem, near: &near }, watch) {
                Ok(Some(path)) => {
                    if let Some(solution) = start.solution(path, !self.found_any) {
                        break Ok(Some(solution));
                    }
                }
                Ok(None) => break Ok(None),
                Err(stop) => break Err(stop),
            }
        };
        let nodes = watch.nodes() - before;
        // A search within the perimeter would be no quicker with a wider one.
        tables.record(nodes.saturating_sub(self.length as u64));
        start.cost += nodes;
        self.nodes += nodes;
        if !matches!(outcome, Ok(None)) {
            self.near = Some(near);
        }
        outcome
    }
}

/// Whether two moves are on one axis, and so commute.
fn commute(a: &Move, b: &Move) -> bool {
    same_axis(a.face(), b.face())
}

impl Start {
    /// A path of the search with its free turns, if it is a solution and not another's twin.
    fn solution(&self, steps: &[Move], is_first: bool) -> Option<Vec<Move>> {
        let request = &self.plan.request;
        let target = &self.plan.targets[self.target];
        let moves = steps.iter().filter(|&&m| m != PAUSE);
        let mut path: Vec<_> = moves.map(|&m| target.spell(request.size, m)).collect();
        for run in path.chunk_by_mut(commute) {
            sort_by_number(run, |&m| rank(request.size, m));
        }
        if self.plan.spellings.has_rivals && !self.is_spelled_best(&path) {
            return None;
        }

        let mut cube = self.cube.clone();
        cube.turn_all(&path);
        let after = target.finish(&cube)?;
        // The first solution is a shortest, so it has nothing to spare, and no twin has come.
        if !is_first {
            let earlier = &self.plan.targets[..self.target];
            let is_twin = earlier.iter().any(|target| target.finish(&cube).is_some());
            // A free turn that commutes with the whole path could as well come after it.
            let could_wait = self.turns.iter().any(|turn| path.iter().all(|m| commute(turn, m)));
            if is_twin || could_wait || path.is_empty() || self.arrives_early(&path) {
                return None;
            }
        }
        Some([&self.turns[..], &path, &after].concat())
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

    /// The perimeter for the next length, which is expected to cost a level more than the last.
    fn perimeter(
        &mut self,
        length: usize,
        memory: usize,
        watch: &mut Watch,
    ) -> Result<Arc<Perimeter>, Stop> {
        let near = self.tables.perimeter(length, self.cost, self.radius, memory, watch)?;
        self.cost = 0;
        self.radius = near.radius();
        Ok(near)
    }
}
