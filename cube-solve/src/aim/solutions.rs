//! The solutions of one cube, shortest first, over all the goals and free turns that a request allows.

use super::{
    near::Near,
    problem::{Node, Pruned},
    reach,
    start::Start,
};
use crate::{costs::ONE, error::SolveError, request::Request};
use cube_core::{CubeView, Move};
use cube_search::{
    search::Search,
    store::{Access, Ladder},
    tables::Space,
    watch::{NO_QUOTA, Stop, Watch},
};
use std::sync::Arc;

/// The most steps of one move. Each has a filter of its own, and a level in the search.
pub const MAX_STEPS: u32 = 32;

/// A search that has seen this many nodes, or come to this depth, makes sure that there is
/// something to find. That takes about a millisecond, which most searches do not.
const NODES_BEFORE_DOUBT: u64 = 20_000;
const DEPTH_BEFORE_DOUBT: usize = 24;

/// No solution is longer, so that a search among the few sequences of `R L` has an end.
const MAX_LEN: usize = 200;

/// One start's table, and what it has cost.
struct Pruning {
    ladder: Arc<Ladder<Near>>,
    /// The size that is in use.
    near: Arc<Near>,
    /// The nodes that the last depth took with it.
    nodes: u64,
}

pub struct Walk {
    access: Access,
    starts: Vec<Start>,
    /// By start.
    prunings: Vec<Pruning>,
    max_len: usize,
    /// In steps, which are moves unless the request has costs.
    depth: usize,
    max_depth: usize,
    /// The start that is being searched, and whether that search has begun.
    current: usize,
    has_begun: bool,
    search: Search<Node>,
    nodes: u64,
    found_any: bool,
    is_known_reachable: bool,
}

impl Walk {
    /// A request with costs takes no `max_len`, since the depth then does not bound the length.
    pub fn new(request: &Request, cube: CubeView, max_len: Option<usize>, access: Access) -> Walk {
        let starts = Start::all(request, cube, &access);
        let pruning = |start: &Start| {
            let problem = &start.target().problem;
            let ladder = Near::ladder(problem, &access);
            Pruning { near: ladder.table(), ladder, nodes: 0 }
        };
        let max_len = max_len.unwrap_or(MAX_LEN).min(MAX_LEN);
        let steps_a_move = if request.costs.is_empty() { 1 } else { request.most_steps() };
        Walk {
            prunings: starts.iter().map(pruning).collect(),
            starts,
            access,
            max_len,
            depth: 0,
            max_depth: max_len * steps_a_move as usize,
            current: 0,
            has_begun: false,
            search: Search::default(),
            nodes: 0,
            found_any: false,
            is_known_reachable: false,
        }
    }

    /// Ends the search with the depth that it has come to.
    pub fn go_no_deeper(&mut self) {
        self.max_depth = self.depth;
    }

    /// A shortest solution.
    pub fn first(
        mut self,
        watch: &mut Watch,
        deeper: &dyn Fn(usize),
    ) -> Result<Vec<Move>, SolveError> {
        match self.next(watch, deeper)? {
            Some(moves) => Ok(moves),
            None => self.check_reachable().and(Err(SolveError::NoSolutionWithin(self.max_len))),
        }
    }

    /// The next solution, with its free turns. `deeper` is told each length or cost as it is begun.
    pub fn next(
        &mut self,
        watch: &mut Watch,
        deeper: &dyn Fn(usize),
    ) -> Result<Option<Vec<Move>>, SolveError> {
        while self.depth <= self.max_depth {
            if self.current < self.starts.len() {
                let next = watch.run(NO_QUOTA, |watch| self.next_of_current(watch))?;
                if let Some(solution) = next.flatten() {
                    self.found_any = true;
                    return Ok(Some(solution));
                }
                self.current += 1;
                continue;
            }
            let is_long = self.nodes > NODES_BEFORE_DOUBT || self.depth >= DEPTH_BEFORE_DOUBT;
            if is_long || self.starts.iter().all(|start| start.root.is_none()) {
                self.check_reachable()?;
            }
            // Whatever is done to a cube that meets the goal has reached it early.
            if self.found_any && self.depth == 0 {
                self.go_no_deeper();
            }
            self.depth += 1;
            self.current = 0;
            if self.depth <= self.max_depth {
                deeper(self.depth * self.starts[0].request().step() as usize / ONE as usize);
            }
        }
        Ok(None)
    }

    /// Drops the starts that have no way to their goals, and fails if that is all of them.
    pub fn check_reachable(&mut self) -> Result<(), SolveError> {
        if !self.is_known_reachable && !self.found_any {
            let (first, _) = reach::first_way(&self.starts)?;
            self.starts[..first].iter_mut().for_each(|start| start.root = None);
            self.is_known_reachable = true;
        }
        Ok(())
    }

    fn next_of_current(&mut self, watch: &mut Watch) -> Result<Option<Vec<Move>>, Stop> {
        let (start, depth) = (&self.starts[self.current], self.depth);
        let Pruning { ladder, near, nodes: last_nodes } = &mut self.prunings[self.current];
        let Some(root) = start.root else { return Ok(None) };
        let problem = &*start.target().problem;
        if !self.has_begun {
            let radius = near.perimeter.radius();
            // A wider perimeter would not prune a search that ends next to this one.
            if radius + 1 < depth {
                *near = self
                    .access
                    .grow(ladder, watch, |near| near.offer(depth, *last_nodes, radius))?;
            }
            *last_nodes = 0;
            if !near.perimeter.admits(depth, || problem.key(&root.node)) {
                return Ok(None);
            }
            self.search.start(&Pruned { problem, near: &near.perimeter }, &[root], depth);
        }

        let before = watch.nodes();
        let outcome = loop {
            match self.search.next(&Pruned { problem, near: &near.perimeter }, watch) {
                Ok(Some(path)) => {
                    if let Some(solution) = start.solution(path.moves, !self.found_any) {
                        break Ok(Some(solution));
                    }
                }
                outcome => break outcome.map(|_| None),
            }
        };
        let nodes = watch.nodes() - before;
        // A search within the perimeter would be no quicker with a wider one.
        ladder.record(nodes.saturating_sub(depth as u64));
        *last_nodes += nodes;
        self.nodes += nodes;
        self.has_begun = !matches!(outcome, Ok(None));
        outcome
    }
}
