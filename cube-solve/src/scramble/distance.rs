//! Scrambles that leave a goal so many moves away, such as an easy cross.
//!
//! Two ways to draw a state take turns. One draws any state and measures it, which is quick where
//! such states are common. The other walks out from the goal, which is quick where they are near.
//! What either accepts is uniform, so it does not matter which succeeds first.

use super::{
    ScrambleError, Scrambler,
    dice::Dice,
    states,
    trainer::{Drawn, still_corner_home},
};
use crate::{aim::Walk, error::SolveError, moves::commute, request::Request};
use cube_core::{Cube, Face, FreeTurns, Goal, Metric, Move, ScrambleBuf, Size, Turn};
use cube_search::{bits::sort_by_number, store::Access, watch::Watch};
use rand_core::Rng;
use std::{fmt, time::Duration};

/// The rarest cross, of 8 moves, takes 1,900 draws on average.
const MAX_DRAWS: usize = 30_000;

/// Where walking out from the goal works at all, one walk in a hundred or more does.
const MAX_WALKS: usize = 2_000;

/// For goals whose every search is long.
const TIME_LIMIT: Duration = Duration::from_secs(60);

/// No 2x2 or 3x3 is further from any goal.
const FARTHEST: usize = crate::three::GODS_NUMBER;

/// How far a goal is, in face turns by a shortest way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Distance {
    /// This many or fewer, which may be none.
    Within(usize),
    /// This many and no fewer.
    Exactly(usize),
}

/// Writes "at most 4 moves" or "exactly 1 move".
impl fmt::Display for Distance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (bound, moves) = match *self {
            Distance::Within(moves) => ("at most", moves),
            Distance::Exactly(moves) => ("exactly", moves),
        };
        write!(f, "{bound} {moves} move{}", if moves == 1 { "" } else { "s" })
    }
}

impl<R: Rng> Scrambler<R> {
    /// A 2x2 or 3x3 scramble for a uniformly random state among those that have a goal at this
    /// distance, but never the solved one.
    ///
    /// ```
    /// # use {cube_core::*, cubealg_solve::*};
    /// let scramble = Scrambler::new().for_goal::<3>(Goal::CROSS, Distance::Exactly(3))?;
    /// assert_eq!(Solver::new().goal(Goal::CROSS).solve(&scramble.cube())?.len(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the cube is larger, or 30,000 draws or a minute bring no such state.
    pub fn for_goal<const N: usize>(
        &mut self,
        goal: Goal,
        distance: Distance,
    ) -> Result<ScrambleBuf<N>, ScrambleError> {
        if N > 3 {
            return Err(ScrambleError::Size(Size::of::<N>()));
        }
        let (fewest, most) = match distance {
            Distance::Within(moves) => (0, moves.min(FARTHEST)),
            Distance::Exactly(moves) if moves <= FARTHEST => (moves, moves),
            Distance::Exactly(_) => return Err(ScrambleError::NoState(distance)),
        };
        let mut draw = Draw::<N>::new(goal, fewest, most, self.access());
        for attempt in 0..MAX_WALKS + MAX_DRAWS {
            let dice = &mut self.dice;
            let walks = attempt < 2 * MAX_WALKS && attempt % 2 == 0;
            let state = if walks { draw.outwards(dice)? } else { draw.anywhere(dice)? };
            if let Some(state) = state.filter(|state| !state.is_solved()) {
                let moves = self.moves_to(&state, FreeTurns::None, Drawn::LAST);
                return Ok(self.on_top(moves, self.top));
            }
        }
        Err(ScrambleError::NoState(distance))
    }
}

/// Draws states whose goal is from `fewest` to `most` moves away.
struct Draw<const N: usize> {
    goal: Goal,
    fewest: usize,
    most: usize,
    faces: &'static [Face],
    request: Request,
    access: Access,
    watch: Watch,
}

impl<const N: usize> Draw<N> {
    fn new(goal: Goal, fewest: usize, most: usize, access: Access) -> Self {
        let faces = if N == 2 { &Face::ALL[..3] } else { &Face::ALL[..] };
        let usual = Request::usual(Size::of::<N>(), Metric::Htm).expect("six faces are few");
        let request = Request { goals: vec![goal], ..usual };
        Draw { goal, fewest, most, faces, request, access, watch: Watch::new(TIME_LIMIT, None) }
    }

    /// Any state, if it is at the distance.
    fn anywhere(&mut self, dice: &mut Dice<impl Rng>) -> Result<Option<Cube<N>>, SolveError> {
        let state = match N {
            2 => states::two(dice).cube().view().try_into(),
            _ => states::any_three(dice).view().try_into(),
        };
        let state: Cube<N> = state.expect("the size is matched");
        let solution = self.first_solution(&state, self.most)?;
        Ok(solution.filter(|moves| moves.len() >= self.fewest).map(|_| state))
    }

    /// A state that meets the goal and a walk from there, both uniform. Many of those lead to one
    /// state, so only one counts: the walk that is the state's first solution backwards.
    fn outwards(&mut self, dice: &mut Dice<impl Rng>) -> Result<Option<Cube<N>>, SolveError> {
        let Some(solution) = self.sequence(dice) else { return Ok(None) };
        let mut state = self.goal.random_state::<N>(|count| dice.below(count));
        if N == 2 {
            state *= still_corner_home(state.view());
        }
        solution.iter().rev().for_each(|m| state.turn(m.inverse()));
        let first = self.first_solution(&state, solution.len())?;
        Ok(first.is_some_and(|first| in_order(first) == solution).then_some(state))
    }

    /// Moves of one of the lengths, or none. Each sequence that is [in order](in_order) and turns no
    /// face twice running is as likely as any other, whatever its length.
    fn sequence(&self, dice: &mut Dice<impl Rng>) -> Option<Vec<Move>> {
        let all = self.faces.len() * Turn::ALL.len();
        let branching = all - Turn::ALL.len();
        let mut len = self.most;
        while len > 0 && self.fewest < self.most && dice.below(branching) == 0 {
            len -= 1;
        }
        // The empty sequence has had the chances of all that would be shorter still.
        if len == 0 && self.most > 0 && dice.below(all) >= branching - 1 {
            return None;
        }
        let mut moves: Vec<Move> = Vec::new();
        while moves.len() < len {
            let face = dice.pick(self.faces);
            if moves.last().is_none_or(|last| last.face() != face) {
                moves.push(Move::new(face, dice.pick(&Turn::ALL)));
            }
        }
        (in_order(moves.clone()) == moves).then_some(moves)
    }

    /// Unlike a solver, it spends nothing on explaining why there is none.
    fn first_solution(
        &mut self,
        state: &Cube<N>,
        max_len: usize,
    ) -> Result<Option<Vec<Move>>, SolveError> {
        let mut walk = Walk::new(&self.request, state.view(), Some(max_len), self.access.clone());
        walk.next(&mut self.watch, &|_| {})
    }
}

/// With the turns of opposite faces in one fixed order.
fn in_order(mut moves: Vec<Move>) -> Vec<Move> {
    for run in moves.chunk_by_mut(commute) {
        sort_by_number(run, |m| m.face() as u64);
    }
    moves
}
