//! The one choice of an engine for what a solver is asked, and the terms on which it runs.

use super::{Solver, quick::QUICK};
use crate::{aim::MAX_STEPS, error::SolveError, request::Request};
use cube_core::{FreeTurns, Metric, Size};
use cube_search::{
    store::{Access, Store},
    watch::{self, Cancel, NO_QUOTA, Watch},
};
use std::time::Duration;

/// What does the work.
pub enum Engine {
    /// The core's search of the 2x2.
    Pocket,
    /// Two phases, for a 3x3 in face turns.
    TwoPhase,
    /// The 4x4's reduction.
    Reduction,
    /// The large tables, for a shortest solution of a 3x3 in face turns.
    Optimal,
    /// The shortest ways to any goal, in any moves.
    Search(Request),
    /// A good solution, improved until a limit.
    Quick(Request),
}

/// What the caller takes from the engine.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Solution,
    /// Every solution, shortest first.
    List,
}

impl Solver {
    /// The engine for a cube of this size. An option that it would not honour is an error.
    pub(super) fn engine(&self, size: Size, answer: Answer) -> Result<Engine, SolveError> {
        let wish = &self.wish;
        let is_usual = wish.goals.is_empty()
            && wish.moves.is_none()
            && wish.metric == Metric::Htm
            && wish.costs.is_empty()
            && wish.free == FreeTurns::None;
        let engine = match size.get() {
            _ if wish.is_quick => Engine::Quick(self.request(size)?),
            _ if !is_usual || answer == Answer::List => Engine::Search(self.request(size)?),
            2 => Engine::Pocket,
            3 if wish.is_optimal => Engine::Optimal,
            _ if wish.is_optimal => Engine::Search(self.request(size)?),
            3 => Engine::TwoPhase,
            4 => Engine::Reduction,
            _ => return Err(SolveError::Size(size)),
        };

        let limits = &self.limits;
        let is_quick = matches!(engine, Engine::Quick(_));
        let is_optimal = matches!(engine, Engine::Optimal);
        let has_threads = limits.threads.is_some_and(|threads| threads > 1);
        let has_costs = matches!(engine, Engine::Search(_)) && !wish.costs.is_empty();
        let refusals = [
            (
                wish.goals.is_empty() && !wish.colors.is_empty(),
                "on",
                "there is no goal to put on a colour",
            ),
            (is_quick && wish.is_optimal, "quick", "an optimal solution is asked for too"),
            (
                is_quick && answer == Answer::List,
                "quick",
                "it lists no solutions, but gives `several`",
            ),
            (
                is_quick && size.get() > if is_usual { 4 } else { 3 },
                "quick",
                "it is for the 2x2 and the 3x3, and for a whole 4x4 in its usual moves",
            ),
            (
                has_threads && !is_optimal && !(is_quick && size.get() <= 3),
                "threads",
                "only `quick` up to the 3x3, and an optimal 3x3 in face turns, share their work",
            ),
            (
                has_threads && limits.nodes.is_some(),
                "threads",
                "`max_nodes` counts the same only on one",
            ),
            (
                limits.folder.is_some() && !is_optimal,
                "tables",
                "only an optimal solution of a whole 3x3 in face turns has tables to keep",
            ),
            (
                limits.folder.is_some() && limits.nodes.is_some(),
                "tables",
                "`max_nodes` counts the same only with tables that the search makes",
            ),
            (
                has_costs && wish.is_optimal,
                "optimal",
                "with costs the solution is a cheapest one already, and need not be a shortest",
            ),
            (
                has_costs && wish.max_len.is_some(),
                "max_len",
                "with costs the search goes by cost, and not by length; drop one, or use `quick`",
            ),
            (
                matches!(&engine, Engine::Search(request) if has_costs && request.most_steps() > MAX_STEPS),
                "costs",
                "for a cheapest solution they must be multiples of one step, the dearest 32 at most; \
                 round them, or use `quick`",
            ),
        ];
        match refusals.into_iter().find(|&(is_refused, ..)| is_refused) {
            Some((_, option, reason)) => Err(SolveError::unusable(option, reason)),
            None => Ok(engine),
        }
    }

    fn request(&self, size: Size) -> Result<Request, SolveError> {
        let wish = &self.wish;
        let mut request = match wish.moves {
            Some(moves) => Request::new(size, moves, wish.metric),
            None => Request::usual(size, wish.metric)?,
        };
        request.goals = self.aims().to_vec();
        request.colors = wish.colors.clone();
        request.costs = wish.costs.clone();
        request.free = wish.free;
        request.check().map(|()| request)
    }

    /// The time that a search has, where `default` is its engine's.
    fn time(&self, default: Duration) -> Duration {
        // A limit on nodes stands in for the default, so that the clock decides nothing.
        let default = if self.limits.nodes.is_some() { Duration::MAX } else { default };
        self.limits.time.unwrap_or(default)
    }

    /// A watch whose clock starts now. It fails if the caller has cancelled already.
    pub(super) fn watch(&self, default_time: Duration) -> Result<Watch, SolveError> {
        let limits = &self.limits;
        if limits.cancel.as_ref().is_some_and(Cancel::is_cancelled) {
            return Err(SolveError::Cancelled);
        }
        let watch = Watch::new(self.time(default_time), limits.cancel.clone());
        Ok(watch.max_nodes(limits.nodes.unwrap_or(NO_QUOTA)))
    }

    /// The threads of an engine that shares its work.
    pub(super) fn thread_count(&self) -> usize {
        let default = || if self.limits.nodes.is_some() { 1 } else { watch::cores() };
        self.limits.threads.unwrap_or_else(default)
    }

    /// The terms on which a search uses the store.
    pub(super) fn access(&self) -> Access {
        /// A search spends one part in this many of its time, at most, on a table that earlier
        /// searches have paid for. That leaves room for a debug build's slowness.
        const TIME_PER_WAIT: u32 = 20;
        let time = self.time(if self.wish.is_quick { QUICK } else { Duration::MAX });
        let store = self.limits.store.clone().unwrap_or_else(Store::shared);
        let memory = self.limits.memory.unwrap_or(store.budget());
        match self.limits.nodes {
            Some(_) => Access::private(store, memory),
            None => Access::shared(store, memory, time / TIME_PER_WAIT),
        }
    }
}
