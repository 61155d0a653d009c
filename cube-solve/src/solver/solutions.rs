//! The list of all solutions.

use super::{
    PATIENT, Solver,
    engine::{Answer, Engine},
};
use crate::{aim::Walk, error::SolveError, moves::alg};
use cube_core::{AlgBuf, Cube, CubeView, DynAlg, Move, Size};
use std::{fmt, time::Duration};

impl Solver {
    /// Every solution up to [`max_len`](Solver::max_len), shortest first, found as it is asked for.
    ///
    /// None is another with a run of moves on one axis reordered or respelled, and none meets the goal
    /// before its end. The limits on time and nodes are for each. An error is the last item.
    ///
    /// ```
    /// # use {cube_core::*, cubealg_solve::*};
    /// let solver = Solver::new().moves("R U".parse()?).max_len(13);
    /// let algs: Vec<AlgBuf> = solver.solutions(&Pll::Ua.alg().case()).collect::<Result<_, _>>()?;
    /// assert_eq!(algs.iter().map(AlgBuf::len).collect::<Vec<_>>(), [11, 13, 13, 13, 13]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solutions<const N: usize>(&self, cube: &Cube<N>) -> Solutions<AlgBuf<N>> {
        self.list(cube.view(), |_, moves| alg(moves))
    }

    /// As [`Solver::solutions`], for a cube whose size is chosen at run time.
    pub fn solutions_dyn<'a>(&self, cube: impl Into<CubeView<'a>>) -> Solutions<DynAlg> {
        self.list(cube.into(), |size, moves| {
            DynAlg::from_moves(size, moves).expect("the moves fit")
        })
    }

    pub(super) fn list<A>(&self, cube: CubeView, make: fn(Size, Vec<Move>) -> A) -> Solutions<A> {
        let walk = self.engine(cube.size(), Answer::List).map(|engine| match engine {
            Engine::Search(request) => Walk::new(&request, cube, self.wish.max_len, self.access()),
            _ => unreachable!("only the search makes lists"),
        });
        Solutions {
            solver: self.clone(),
            size: cube.size(),
            walk: Some(walk),
            make,
            only_shortest: false,
            total: None,
            spent: Duration::ZERO,
        }
    }
}

/// The iterator of [`Solver::solutions`]. Its memory does not grow with the solutions that it gives.
#[must_use]
pub struct Solutions<A> {
    solver: Solver,
    size: Size,
    /// `None` once it has ended.
    walk: Option<Result<Walk, SolveError>>,
    make: fn(Size, Vec<Move>) -> A,
    only_shortest: bool,
    /// The time for all solutions together, and how much of it the searches so far have taken.
    total: Option<Duration>,
    spent: Duration,
}

impl<A> Solutions<A> {
    /// Ends the list after the solutions that are as short as its first.
    pub fn shortest(self) -> Self {
        Solutions { only_shortest: true, ..self }
    }

    /// Ends the list with [`SolveError::TimedOut`] once the search for all its solutions together has
    /// taken this long. This replaces the limit for each.
    pub fn time_limit(self, total: Duration) -> Self {
        Solutions { total: Some(total), ..self }
    }

    fn search(&mut self, walk: &mut Walk) -> Result<Option<Vec<Move>>, SolveError> {
        let solver = &self.solver;
        let mut watch = solver.watch(PATIENT)?;
        if let Some(total) = self.total {
            // A watch looks at the clock only now and then, and quick solutions come sooner.
            if self.spent > total {
                return Err(SolveError::TimedOut(total));
            }
            watch = watch.resumed(total, self.spent);
        }
        let next = walk.next(&mut watch, &|length| solver.tell_length(length))?;
        self.spent = watch.elapsed();
        match next {
            None => walk.check_reachable()?,
            Some(_) if self.only_shortest => walk.go_no_deeper(),
            Some(_) => {}
        }
        Ok(next)
    }
}

impl<A> Iterator for Solutions<A> {
    type Item = Result<A, SolveError>;

    fn next(&mut self) -> Option<Self::Item> {
        let walk = self.walk.take()?;
        let search = |mut walk| {
            let next = self.search(&mut walk)?;
            self.walk = next.is_some().then_some(Ok(walk));
            Ok(next.map(|moves| (self.make)(self.size, moves)))
        };
        walk.and_then(search).transpose()
    }
}

impl<A> std::iter::FusedIterator for Solutions<A> {}

impl<A> fmt::Debug for Solutions<A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").field("solver", &self.solver).finish_non_exhaustive()
    }
}
