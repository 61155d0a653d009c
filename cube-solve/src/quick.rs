//! A good solution at once, and better ones until a limit is reached.
//!
//! | Search | Serves | Gives |
//! |---|---|---|
//! | two phases | a 3x3 that the set's face turns can solve | a solution a move or two from the shortest |
//! | words in a stabiliser chain | anything that the moves can reach | a long solution |
//! | the shortest search | a goal, or few states | the end of the matter, if it ends in time |

mod faces;
mod ranking;
mod rounding;

use crate::{
    aim::{MAX_STEPS, Rough, Walk},
    error::SolveError,
    four,
    request::Request,
};
use cube_core::{Cube, CubeView, FreeTurns, Goal, Move};
use cube_search::{
    store::Access,
    watch::{Flow, Limit, Stop, Watch},
};
use faces::Faces;
use ranking::Ranking;
use rounding::Rounding;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The nodes that two phases get for a first solution. In a few moves they may never find one.
const NODES_FOR_FIRST: u64 = 2_000_000;

/// What is wanted of the solutions.
#[derive(Clone, Copy)]
pub struct Wanted {
    pub count: usize,
    pub max_len: Option<usize>,
}

/// Here a limit on time or nodes only ends a search.
fn until_limit(flow: Flow) -> Result<(), Limit> {
    match flow {
        Err(Stop::Failed(limit @ (Limit::Cancelled | Limit::Memory(_)))) => Err(limit),
        _ => Ok(()),
    }
}

/// The cheapest solutions of a 2x2 or a 3x3 that are found, cheapest first. There is at least one.
pub fn solve(
    request: &Request,
    cube: CubeView,
    wanted: Wanted,
    access: &Access,
    watch: &mut Watch,
) -> Result<Vec<Vec<Move>>, SolveError> {
    let rounding = &*Rounding::get(request, access);
    let ranking = &Ranking::new(request, rounding, cube, wanted);
    if ranking.is_met() {
        return Ok(vec![Vec::new()]);
    }
    let searched = &rounding.request;

    let faces = Faces::new(searched, cube, access);
    if let Some(faces) = &faces {
        watch.exempt(|watch| watch.run(NODES_FOR_FIRST, |watch| faces.first(ranking, watch)))?;
    }
    let rough = ranking.is_empty().then(|| Rough::new(searched, cube, access)).transpose()?;
    let rough = rough.as_ref().map(|rough| rough.solutions(access));
    if let Some(solution) = &rough {
        ranking.offer(solution(0).0);
    }

    let is_whole = request.goals == [Goal::SOLVED] && request.free == FreeTurns::None;
    let suits_two_phases =
        is_whole && rough.is_none() && faces.as_ref().is_some_and(Faces::has_all_moves);
    if !suits_two_phases && watch.with_half(|watch| shortest(ranking, cube, access, watch))? {
        return ranking.finish();
    }
    match (faces, rough) {
        (Some(faces), None) => until_limit(faces.improve(ranking, watch))?,
        (faces, rough) => {
            if let Some(faces) = faces {
                until_limit(watch.with_half(|watch| faces.improve(ranking, watch)))?;
            }
            let solution = rough.expect("one of the two gave the first solution");
            let next = AtomicU64::new(1);
            until_limit(watch.share(watch.threads, |watch| {
                loop {
                    watch.look()?;
                    let (moves, work) = solution(next.fetch_add(1, Relaxed));
                    ranking.offer(moves);
                    watch.tick(work + 1)?;
                }
            }))?;
        }
    }
    ranking.finish()
}

/// Makes the largest tables of the two phases, if they serve the request.
pub fn prepare(request: &Request, access: &Access, watch: &mut Watch) -> Result<(), SolveError> {
    let faces =
        Faces::new(&Rounding::get(request, access).request, Cube::<3>::SOLVED.view(), access);
    faces.map_or(Ok(()), |mut faces| faces.two_phase.prepare_to_improve(watch))
}

/// Offers the cheapest solutions of all, and says whether it came to the end of them.
fn shortest(
    ranking: &Ranking,
    cube: CubeView,
    access: &Access,
    watch: &mut Watch,
) -> Result<bool, SolveError> {
    let is_countable = ranking.request.most_steps() <= MAX_STEPS;
    let request = if is_countable { ranking.request } else { &ranking.rounding.request };
    let mut walk = Walk::new(request, cube, None, access.clone());
    for _ in 0..ranking.wanted.count {
        match walk.next(watch, &|_| {}) {
            Ok(Some(moves)) => ranking.offer(moves),
            Ok(None) => break,
            Err(SolveError::TimedOut(_) | SolveError::OutOfNodes(_)) => return Ok(false),
            Err(error) => return Err(error),
        }
    }
    Ok(true)
}

/// As [`solve`] for a whole 4x4 in its usual moves: each reduction is shorter than the last.
pub fn solve_4x4(
    request: &Request,
    cube: &Cube<4>,
    wanted: Wanted,
    access: &Access,
    watch: &mut Watch,
) -> Result<Vec<Vec<Move>>, SolveError> {
    let rounding = Rounding::get(request, access);
    let ranking = Ranking::new(request, &rounding, cube.view(), wanted);
    if ranking.is_met() {
        return Ok(vec![Vec::new()]);
    }
    let mut next = watch.exempt(|watch| four::solve(cube, usize::MAX, access, watch))?;
    while let Some(moves) = next {
        let shorter = moves.len().checked_sub(1);
        ranking.offer(moves);
        next = match shorter.map(|max_len| four::solve(cube, max_len, access, watch)) {
            Some(Err(SolveError::TimedOut(_) | SolveError::OutOfNodes(_))) | None => None,
            Some(outcome) => outcome?,
        };
    }
    ranking.finish()
}
