//! Scrambles for the states that a set of moves can make.

use super::{ScrambleError, Scrambler, dice::Dice};
use crate::{
    aim::{Orbits, Walk, group_of},
    error::SolveError,
    moves::{Stroke, alg, commute},
    quick::{self, Wanted},
    request::Request,
};
use cube_core::{AlgBuf, Cube, Goal, Metric, Move, MoveSet, ScrambleBuf, Size, Sticker};
use cube_search::{store::Access, watch::Watch};
use rand_core::Rng;

/// Up to this many states, the search for a shortest solution is quick.
const MAX_SEARCHED: f64 = 1e9;

/// With more, the nodes that go into making a solution shorter: some milliseconds' worth.
const NODES_TO_IMPROVE: u64 = 50_000;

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
    /// It is written in those moves. It is longer than a shortest solution, so it is not that solution
    /// backwards, unless the moves are too few to allow another way.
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
        let request = Request::new(size, moves, Metric::Stm);
        request.check()?;

        let generators: Vec<_> = moves.generators().iter().map(|&m| Stroke::new(&[m])).collect();
        let group = group_of(&Orbits::new(size, &Goal::SOLVED, &generators));
        let chain = group.chain();
        let state = (0..MAX_SOLVED)
            .map(|_| painted::<N>(&group.places, &chain.random(|count| self.dice.below(count)).0))
            .find(|state| !state.is_solved())
            .ok_or(ScrambleError::NothingMoves)?;
        let access = self.access();
        let solve = |cube: &Cube<N>| {
            if chain.order() <= MAX_SEARCHED {
                let walk = Walk::new(&request, cube.view(), None, access.clone());
                return walk.first(&mut Watch::unlimited(), &|_| {}).map(alg);
            }
            // With no larger tables, and by nodes alone, the solution is the same everywhere.
            let access = &Access::private(access.store().clone(), 0);
            let wanted = Wanted { count: 1, max_len: None };
            let watch = &mut Watch::unlimited().max_nodes(NODES_TO_IMPROVE);
            Ok(alg(quick::solve(&request, cube.view(), wanted, access, watch)?.swap_remove(0)))
        };
        let scramble = roundabout(&mut self.dice, &state, moves, solve)?;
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

/// A scramble by way of some drawn moves, which is longer than the solution that `solve` finds.
/// Refusing scrambles, not states, keeps those uniform.
fn roundabout<const N: usize>(
    dice: &mut Dice<impl Rng>,
    state: &Cube<N>,
    moves: MoveSet,
    solve: impl Fn(&Cube<N>) -> Result<AlgBuf<N>, SolveError>,
) -> Result<Vec<Move>, SolveError> {
    let direct = solve(state)?.inverse();
    let enough = MIN_LEN.max(direct.len() + 1);
    let mut longest = direct.moves().to_vec();
    // The drawn moves are the scramble's last, from its end backwards. A solution may leave the cube
    // rotated, which at the start of a scramble only renames the colours.
    let mut undone: Vec<Move> = Vec::new();
    while longest.len() < enough && undone.len() < MAX_DETOUR {
        let may_follow = |m: &Move| undone.last().is_none_or(|last| !commute(last, m));
        let Some(next) = dice.take(&mut moves.moves().filter(may_follow).collect()) else { break };
        undone.push(next);
        let back: AlgBuf<N> = alg(undone.clone());
        let whole = (&back * &solve(&(&direct * &back).cube())?).inverse().simplify();
        let is_in_set = whole.moves().iter().all(|&m| moves.contains(m));
        if is_in_set && whole.len() > longest.len() {
            longest = whole.moves().to_vec();
        }
    }
    Ok(longest)
}
