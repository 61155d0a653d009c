//! Scrambles for a step, a case or a subset.

use super::{
    ScrambleError, Scrambler, dice::Dice, event::Subset, pocket, random_moves, scramble_between,
    top::Top,
};
use crate::{moves::alg, two::Pocket};
use cube_core::{
    Alg, AlgView, Corner, Cube, CubeView, DynAlg, Face, FreeTurns, Goal, Layers, Move, NoCase,
    PieceSet, Rotation, Scramble, ScrambleBuf, Size, Step, Symmetry, Turn, pocket::State,
};
use cube_search::store::Access;
use rand_core::Rng;

/// The fewest moves that are searched for. A short 3x3 scramble might give the alg away.
const MIN_SEARCHED: usize = 12;

/// The most face turns of a 3x3 scramble, drawn ones included.
const MAX_LEN: usize = 22;

/// The moves of a 3x3 scramble that are drawn, not searched for.
#[derive(Clone, Copy)]
pub(super) struct Drawn {
    at_start: usize,
    at_end: usize,
}

impl Drawn {
    /// Left to the search, a PLL would hardly ever start with `R`.
    const EACH_END: Drawn = Drawn { at_start: 1, at_end: 1 };
    const LAST_TWO: Drawn = Drawn { at_start: 0, at_end: 2 };
    /// Leaves the search 21 moves, which for a random state is quicker than 20.
    pub(super) const LAST: Drawn = Drawn { at_start: 0, at_end: 1 };
}

/// A step that gives this many skips in a row has no cases. One that has is skipped half of the
/// time at most.
const MAX_SKIPS: usize = 200;

/// A scramble that shares this many moves in a row with the alg backwards is a near copy of it.
const COPIED_RUN: usize = 4;

/// Only this many of an alg's moves are compared: a very long one holds every run there is.
const COMPARED: usize = 40;

/// Few scrambles are near copies, so this many in a row means that there is no other.
const MAX_COPIES: usize = 100;

impl<R: Rng> Scrambler<R> {
    /// The same scrambler, putting the cases of [`for_step`](Self::for_step),
    /// [`for_case`](Self::for_case) and [`trainer`](Self::trainer) on this colour, and turning the
    /// goal of [`for_goal`](Self::for_goal) and the moves of [`for_moves`](Self::for_moves) with
    /// them. A step that is [on](Step::on) a colour of its own keeps it.
    ///
    /// ```
    /// # use {cube_core::*, cubealg_solve::*};
    /// let scramble = Scrambler::new().top(Top::YELLOW).trainer(Subset::PllCase(Pll::T));
    /// assert!(scramble.cube().meets(Goal::F2L.on(Face::U)));
    /// ```
    #[must_use]
    pub fn top(self, top: Top) -> Self {
        Scrambler { top, ..self }
    }

    /// A 2x2 or 3x3 scramble for a uniformly random state at a step, but never a skip.
    ///
    /// ```
    /// # use {cube_core::*, cubealg_solve::*};
    /// let scramble = Scrambler::new().for_step::<2>(Step::CLL)?;
    /// assert!(scramble.cube().case_in(Step::CLL).is_ok());
    /// # Ok::<(), ScrambleError>(())
    /// ```
    ///
    /// # Errors
    /// If the cube is larger, or the step has no cases on it.
    pub fn for_step<const N: usize>(
        &mut self,
        step: Step,
    ) -> Result<ScrambleBuf<N>, ScrambleError> {
        self.at_step(step, Drawn::EACH_END)
    }

    /// A 2x2 or 3x3 scramble for the case that an alg solves, with random free turns, and with all
    /// that the step does not look at shuffled. It does not copy the alg backwards.
    ///
    /// ```
    /// # use {cube_core::*, cubealg_solve::*};
    /// let sune: AlgBuf = "R U R' U R U2 R'".parse()?;
    /// let scramble = Scrambler::new().for_case(Step::CMLL, &sune)?;
    /// assert_eq!(scramble.cube().case_in(Step::CMLL), sune.case_in(Step::CMLL));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the cube is larger, or the alg is not one of the step.
    pub fn for_case<const N: usize, M: AsRef<[Move]>>(
        &mut self,
        step: Step,
        alg: &Alg<N, M>,
    ) -> Result<ScrambleBuf<N>, ScrambleError> {
        self.for_view(step, alg.into())
    }

    /// A 3x3 scramble for a random state of `subset`, with the cross on D unless another
    /// [top](Self::top) is set. It has 14 to 22 face turns, and differs from time to time for one
    /// state, so it does not give the alg away.
    ///
    /// ```
    /// # use {cube_core::*, cubealg_solve::*};
    /// let scramble = Scrambler::new().trainer(Subset::PllCase(Pll::T));
    /// assert_eq!(scramble.cube().pll().unwrap().case, Pll::T);
    /// ```
    #[must_use]
    pub fn trainer(&mut self, subset: Subset) -> ScrambleBuf {
        let scramble = match subset {
            Subset::OllCase(oll) => self.for_case(Step::OLL, &oll.alg()),
            Subset::PllCase(pll) => self.for_case(Step::PLL, &pll.alg()),
            _ => {
                // The two largest subsets start as any 3x3 does: two fixed ends double their work.
                let is_large = matches!(subset, Subset::F2l | Subset::Edges);
                let step = subset.step().expect("all but the cases are steps");
                self.at_step(step, if is_large { Drawn::LAST_TWO } else { Drawn::EACH_END })
            }
        };
        scramble.expect("a subset has states on the 3x3")
    }

    fn at_step<const N: usize>(
        &mut self,
        step: Step,
        drawn: Drawn,
    ) -> Result<ScrambleBuf<N>, ScrambleError> {
        if N > 3 {
            return Err(ScrambleError::Size(Size::of::<N>()));
        }
        let upright = step.on(Face::D);
        let state = (0..MAX_SKIPS)
            .map(|_| step.random_state::<N>(|count| self.dice.below(count)))
            .find(|state| !state.is_solved() && state.case_in(upright).is_ok())
            .ok_or(ScrambleError::NoCases(Size::of::<N>()))?;
        let moves = self.moves_to(&state, step.free_turns(), drawn);
        Ok(self.on_top(moves, self.top_for(step)))
    }

    pub(super) fn for_view<const N: usize>(
        &mut self,
        step: Step,
        alg: AlgView,
    ) -> Result<ScrambleBuf<N>, ScrambleError> {
        let state = match step.random_state_of::<N>(alg, |count| self.dice.below(count)) {
            Ok(state) if !state.is_solved() => state,
            Err(NoCase::Size(size)) => return Err(ScrambleError::Size(size)),
            Err(NoCase::NotYet) => return Err(ScrambleError::BreaksStart),
            _ => return Err(ScrambleError::SolvesNothing),
        };
        let backwards = backwards(alg);
        // Refusing scrambles, not states, keeps those uniform.
        let mut moves = self.moves_to(&state, step.free_turns(), Drawn::EACH_END);
        for _ in 0..MAX_COPIES {
            if !copies(&moves, &backwards) {
                break;
            }
            moves = self.moves_to(&state, step.free_turns(), Drawn::EACH_END);
        }
        Ok(self.on_top(moves, self.top_for(step)))
    }

    /// Moves that make a state of the 2x2 or the 3x3, perhaps but for its `free` turns.
    pub(super) fn moves_to<const N: usize>(
        &mut self,
        state: &Cube<N>,
        free: FreeTurns,
        drawn: Drawn,
    ) -> Vec<Move> {
        let (access, dice) = (&self.access(), &mut self.dice);
        // Matching on `N` leaves the other size's solver out of the program.
        match N {
            2 => moves_2x2(dice, state.view().try_into().expect("it is a 2x2"), free, access),
            _ => moves_3x3(dice, state.view().try_into().expect("it is a 3x3"), drawn, access),
        }
    }

    fn top_for(&self, step: Step) -> Top {
        let bottom = Face::ALL.into_iter().find(|&color| step == step.on(color));
        bottom.map_or(self.top, |color| Top::Color(color.opposite()))
    }

    /// The scramble that does to `top` what these moves do to U.
    pub(super) fn on_top<const N: usize>(&mut self, moves: Vec<Move>, top: Top) -> ScrambleBuf<N> {
        let rotation = top.rotation(&mut self.dice);
        let turn = |m| Symmetry::from(rotation).turn(Size::of::<N>(), m);
        Scramble::new(alg(moves.into_iter().map(turn).collect()))
    }
}

/// The face turns that undo an alg.
fn backwards(alg: AlgView) -> Vec<Move> {
    let alg = DynAlg::from(alg);
    let turns = alg.outer_turns().unwrap_or(alg).simplify().inverse();
    let moves = turns.moves().iter().copied();
    moves.filter(|m| m.layers() == Layers::Outer(1)).take(COMPARED).collect()
}

/// Whether a scramble has a run of these face turns, made from any side.
fn copies(scramble: &[Move], moves: &[Move]) -> bool {
    Rotation::ALL.into_iter().any(|rotation| {
        let moves: Vec<_> =
            moves.iter().map(|m| Move::new(rotation.face(m.face()), m.turn())).collect();
        moves.windows(COPIED_RUN).any(|run| scramble.windows(COPIED_RUN).any(|own| own == run))
    })
}

/// The rotation that brings a 2x2's DBL corner home, which turns of U, R and F leave there.
pub(super) fn still_corner_home(state: CubeView) -> Rotation {
    const STILL_CORNER: Goal = Goal::solved(PieceSet::corner(Corner::DBL));
    state.holds_meeting(STILL_CORNER).next().expect("the corner is somewhere").inverse()
}

/// Turns of U, R and F leave DBL at home, so a state that has it elsewhere ends in a rotation.
fn moves_2x2(
    dice: &mut Dice<impl Rng>,
    state: Cube<2>,
    free: FreeTurns,
    access: &Access,
) -> Vec<Move> {
    let held = still_corner_home(state.view());
    let mut moves =
        pocket::scramble_any(&Pocket::get(access), dice, State::new((state * held).view()));
    // A `y` is a turn of U and one of D.
    let is_free = free == FreeTurns::TopAndBottom && held.face(Face::D) == Face::D;
    if !is_free {
        moves.extend(held.inverse().moves().into_iter().flatten());
    }
    moves
}

/// Face turns. A state with its centres off, as in LSE, ends in a slice move.
fn moves_3x3(
    dice: &mut Dice<impl Rng>,
    mut state: Cube,
    drawn: Drawn,
    access: &Access,
) -> Vec<Move> {
    let centers = state.view().centers();
    let size = Size::of::<3>();
    let mut slices = [Face::L, Face::D, Face::F].into_iter().flat_map(|face| {
        (1..4).filter_map(Turn::from_quarters).map(move |turn| Move::middle(face, turn))
    });
    let slice = slices.find(|&slice| {
        let mut cube = Cube::<3>::SOLVED;
        cube.turn(slice);
        cube.view().centers() == centers
    });
    state.turn_all(slice.map(Move::inverse).as_slice());

    let start = alg(random_moves::sequence(dice, size, drawn.at_start, None));
    let end = alg(random_moves::sequence(dice, size, drawn.at_end, slice.map(Move::face)));
    let middle = MIN_SEARCHED..=MAX_LEN - start.len() - end.len();
    let turns = scramble_between(&start, &state, &end, middle, access);
    turns.moves().iter().copied().chain(slice).collect()
}
