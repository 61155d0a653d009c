//! Scrambles for a step, a case or a subset.

use super::{
    Scrambler,
    dice::Dice,
    event::{States, Subset},
    pocket, random_moves, scramble_between, states,
    top::Top,
};
use crate::{error::StepError, moves::alg};
use cube_core::{
    Alg, AlgView, Corner, Cube, CubeView, DynAlg, Face, FreeTurns, Layers, Move, NoCase, Rotation,
    Scramble, ScrambleBuf, Size, Step, Turn, pocket::State,
};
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
    pub(super) const EACH_END: Drawn = Drawn { at_start: 1, at_end: 1 };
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
    /// let scramble = Scrambler::new().top(Top::YELLOW).trainer(Subset::Pll);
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
    /// # Ok::<(), StepError>(())
    /// ```
    ///
    /// # Errors
    /// If the cube is larger, or the step has no cases on it.
    pub fn for_step<const N: usize>(&mut self, step: Step) -> Result<ScrambleBuf<N>, StepError> {
        if N > 3 {
            return Err(StepError::Size(Size::of::<N>()));
        }
        let upright = step.on(Face::D);
        let state = (0..MAX_SKIPS)
            .map(|_| step.random_state::<N>(|count| self.dice.below(count)))
            .find(|state| !state.is_solved() && state.case_in(upright).is_ok())
            .ok_or(StepError::NoCases(Size::of::<N>()))?;
        let moves = moves_to(&mut self.dice, &state, step, Drawn::EACH_END);
        Ok(self.on_top(moves, self.top_for(step)))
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
    ) -> Result<ScrambleBuf<N>, StepError> {
        self.for_view(step, alg.into())
    }

    /// As [`for_step`](Self::for_step), for a size that is chosen at run time.
    ///
    /// # Errors
    /// As [`for_step`](Self::for_step).
    pub fn for_step_dyn(&mut self, size: Size, step: Step) -> Result<DynAlg, StepError> {
        match size.get() {
            2 => self.for_step::<2>(step).map(dynamic),
            3 => self.for_step::<3>(step).map(dynamic),
            _ => Err(StepError::Size(size)),
        }
    }

    /// As [`for_case`](Self::for_case), for an alg whose size is chosen at run time.
    ///
    /// # Errors
    /// As [`for_case`](Self::for_case).
    pub fn for_case_dyn<'a>(
        &mut self,
        step: Step,
        alg: impl Into<AlgView<'a>>,
    ) -> Result<DynAlg, StepError> {
        let alg = alg.into();
        match alg.size().get() {
            2 => self.for_view::<2>(step, alg).map(dynamic),
            3 => self.for_view::<3>(step, alg).map(dynamic),
            _ => Err(StepError::Size(alg.size())),
        }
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
        match subset.states() {
            States::Step(step) => self.for_step(step).expect("a named step has cases"),
            States::Case(step, alg) => self.for_case(step, &alg).expect("the alg is of the step"),
            States::Meeting(goal) => {
                let state = loop {
                    let state = goal.random_state(|count| self.dice.below(count));
                    if !states::within_a_turn(&state) {
                        break state;
                    }
                };
                // The two largest subsets start as any 3x3 does: two fixed ends double their work.
                let drawn =
                    if subset == Subset::Corners { Drawn::EACH_END } else { Drawn::LAST_TWO };
                let moves = moves_3x3(&mut self.dice, state, drawn);
                self.on_top(moves, self.top)
            }
        }
    }

    fn for_view<const N: usize>(
        &mut self,
        step: Step,
        alg: AlgView,
    ) -> Result<ScrambleBuf<N>, StepError> {
        let state = match step.random_state_of::<N>(alg, |count| self.dice.below(count)) {
            Ok(state) if !state.is_solved() => state,
            Err(NoCase::Size(size)) => return Err(StepError::Size(size)),
            Err(NoCase::NotYet) => return Err(StepError::BreaksStart),
            _ => return Err(StepError::SolvesNothing),
        };
        let backwards = backwards(alg);
        // Refusing scrambles, not states, keeps those uniform.
        let mut moves = moves_to(&mut self.dice, &state, step, Drawn::EACH_END);
        for _ in 0..MAX_COPIES {
            if !copies(&moves, &backwards) {
                break;
            }
            moves = moves_to(&mut self.dice, &state, step, Drawn::EACH_END);
        }
        Ok(self.on_top(moves, self.top_for(step)))
    }

    fn top_for(&self, step: Step) -> Top {
        let bottom = Face::ALL.into_iter().find(|&color| step == step.on(color));
        bottom.map_or(self.top, |color| Top::Color(color.opposite()))
    }

    /// The scramble that does to `top` what these moves do to U.
    pub(super) fn on_top<const N: usize>(&mut self, moves: Vec<Move>, top: Top) -> ScrambleBuf<N> {
        let rotation = top.rotation(&mut self.dice);
        Scramble::new(alg(moves.into_iter().map(|m| rotated(m, rotation)).collect()))
    }
}

pub(super) fn dynamic<const N: usize>(scramble: ScrambleBuf<N>) -> DynAlg {
    AlgView::from(&scramble).into()
}

/// A move of the 2x2 or 3x3, on the face that `rotation` takes its own to.
fn rotated(m: Move, rotation: Rotation) -> Move {
    let face = rotation.face(m.face());
    match m.layers() {
        Layers::Outer(1) => Move::new(face, m.turn()),
        Layers::All => Move::rotation(face, m.turn()),
        Layers::Middle => Move::middle(face, m.turn()),
        _ => {
            let size = Size::of::<3>();
            let (first, last) = m.span(size).expect("the move fits");
            Move::block(size, face, first, last, m.turn()).expect("so does its like")
        }
    }
}

/// The face turns that undo an alg.
fn backwards(alg: AlgView) -> Vec<Move> {
    let alg = DynAlg::from(alg);
    let turns = alg.outer_turns().unwrap_or(alg).simplify().inverse();
    let moves = turns.moves().iter().copied();
    moves.filter(|m| m.layers() == Layers::Outer(1)).take(COMPARED).collect()
}

/// Whether a scramble has a run of these moves, made from any side.
fn copies(scramble: &[Move], moves: &[Move]) -> bool {
    Rotation::ALL.into_iter().any(|rotation| {
        let moves: Vec<_> = moves.iter().map(|&m| rotated(m, rotation)).collect();
        moves.windows(COPIED_RUN).any(|run| scramble.windows(COPIED_RUN).any(|own| own == run))
    })
}

/// Moves that make a state of a step, on the 2x2 or the 3x3.
pub(super) fn moves_to<const N: usize>(
    dice: &mut Dice<impl Rng>,
    state: &Cube<N>,
    step: Step,
    drawn: Drawn,
) -> Vec<Move> {
    // Matching on `N` leaves the other size's solver out of the program.
    match N {
        2 => moves_2x2(dice, state.view().try_into().expect("it is a 2x2"), step.free_turns()),
        _ => moves_3x3(dice, state.view().try_into().expect("it is a 3x3"), drawn),
    }
}

/// The rotation that brings a 2x2's DBL corner home.
pub(super) fn held_by_anchor(state: CubeView) -> Rotation {
    let state: Cube<2> = state.try_into().expect("it is a 2x2");
    let anchor = Corner::DBL.stickers(Size::MIN)[0];
    let brings_home = |&rotation: &Rotation| (state * rotation).view().home(anchor) == anchor;
    Rotation::ALL.into_iter().find(brings_home).expect("the corner is somewhere")
}

/// Turns of U, R and F leave DBL at home, so a state that has it elsewhere ends in a rotation.
fn moves_2x2(dice: &mut Dice<impl Rng>, state: Cube<2>, free: FreeTurns) -> Vec<Move> {
    let held = held_by_anchor(state.view());
    let mut moves = pocket::scramble_any(dice, State::new((state * held).view()));
    // A `y` is a turn of U and one of D.
    let is_free = free == FreeTurns::TopAndBottom && held.face(Face::D) == Face::D;
    if !is_free {
        moves.extend(held.inverse().moves().into_iter().flatten());
    }
    moves
}

/// Face turns. A state with its centres off, as in LSE, ends in a slice move.
pub(super) fn moves_3x3(dice: &mut Dice<impl Rng>, mut state: Cube, drawn: Drawn) -> Vec<Move> {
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
    let turns = scramble_between(&start, &state, &end, middle);
    turns.moves().iter().copied().chain(slice).collect()
}
