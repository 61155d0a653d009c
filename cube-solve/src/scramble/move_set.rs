//! Scrambles for the states that a set of moves can make.

use super::{
    ScrambleError, Scrambler,
    dice::Dice,
    trainer::{Drawn, moves_3x3},
};
use crate::{
    aim::{Orbits, group_of},
    moves::{alg, same_axis},
    solver::Solver,
};
use cube_core::{AlgBuf, Cube, Goal, Metric, Move, MoveSet, ScrambleBuf, Size, Sticker};
use rand_core::Rng;

/// Up to this many states, a search in the set's own moves is quick.
const MAX_SEARCHED: f64 = 1e11;

/// A shorter scramble could be followed backwards.
const MIN_LEN: usize = 8;

/// The most moves that are drawn to make a scramble longer.
const MAX_DETOUR: usize = 24;

/// Moves that scramble at all leave the cube solved half of the time at most.
const MAX_SOLVED: usize = 200;

impl<R: Rng> Scrambler<R> {
    /// A 2x2 or 3x3 scramble for a uniformly random state that these moves can make, but never the
    /// solved one.
    ///
    /// It is written in those moves if they make at most 10¹¹ states, and otherwise in face turns,
    /// with a slice or a rotation at the end if the centres are off.
    ///
    /// ```
    /// # use {cube_core::*, cubealg_solve::*};
    /// let moves: MoveSet = "M U".parse()?;
    /// let scramble = Scrambler::new().for_moves::<3>(moves)?;
    /// assert!(scramble.alg().moves().iter().all(|&m| moves.contains(m)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the cube is larger, or the set has a rotation or a move that the cube lacks.
    pub fn for_moves<const N: usize>(
        &mut self,
        moves: MoveSet,
    ) -> Result<ScrambleBuf<N>, ScrambleError> {
        let size = Size::of::<N>();
        if N > 3 {
            return Err(ScrambleError::Size(size));
        }
        let solver = Solver::new().moves(moves).metric(Metric::Stm);
        solver.check(size)?;

        let group = group_of(&Orbits::new(size, &Goal::SOLVED, moves.generators()));
        let chain = group.chain();
        let state = (0..MAX_SOLVED)
            .map(|_| painted::<N>(&group.places, &chain.random(|count| self.dice.below(count)).0))
            .find(|state| !state.is_solved())
            .ok_or(ScrambleError::NothingMoves)?;
        let scramble = if N == 2 || chain.order() <= MAX_SEARCHED {
            in_own_moves(&mut self.dice, &state, moves, &solver)?
        } else {
            in_face_turns(&mut self.dice, state.view().try_into().expect("it is a 3x3"))
        };
        Ok(self.on_top(scramble, self.top))
    }
}

/// The cube with each of these stickers taken to the place that `to` numbers.
fn painted<const N: usize>(places: &[Sticker], to: &[u8]) -> Cube<N> {
    let mut colors = Cube::<N>::SOLVED.stickers().to_vec();
    for (home, &to) in places.iter().zip(to) {
        colors[places[usize::from(to)].index()] = home.face();
    }
    Cube::from_stickers(&colors).expect("moves make this state")
}

/// A shortest scramble or, if that is too short, one by way of some drawn moves. Refusing scrambles,
/// not states, keeps those uniform.
fn in_own_moves<const N: usize>(
    dice: &mut Dice<impl Rng>,
    state: &Cube<N>,
    moves: MoveSet,
    solver: &Solver,
) -> Result<Vec<Move>, ScrambleError> {
    let shortest = solver.solve(state)?.inverse();
    let mut longest = shortest.moves().to_vec();
    let mut detour: Vec<Move> = Vec::new();
    let may_follow = |before: &[Move], m: &Move| {
        before.last().is_none_or(|last| !same_axis(last.face(), m.face()))
    };
    while longest.len() < MIN_LEN && detour.len() < MAX_DETOUR {
        let mut choices = moves.moves().filter(|m| may_follow(&detour, m)).collect();
        let Some(next) = dice.take(&mut choices) else { break };
        detour.push(next);
        let start: AlgBuf<N> = alg(detour.clone());
        let rest = solver.solve(&(&start.inverse() * &shortest).cube())?.inverse();
        let joins = rest.moves().first().is_none_or(|m| may_follow(&detour, m));
        let whole = &start * &rest;
        if joins && whole.len() > longest.len() && whole.cube() == shortest.cube() {
            longest = whole.moves().to_vec();
        }
    }
    Ok(longest)
}

fn in_face_turns(dice: &mut Dice<impl Rng>, state: Cube) -> Vec<Move> {
    let centers = state.view().centers().expect("a 3x3 has fixed centres");
    let rotations: Vec<Move> = centers.moves().into_iter().flatten().collect();
    // What one rotation does to the centres, a slice does too.
    if rotations.len() <= 1 {
        return moves_3x3(dice, state, Drawn::EACH_END);
    }
    [moves_3x3(dice, state * centers.inverse(), Drawn::EACH_END), rotations].concat()
}
