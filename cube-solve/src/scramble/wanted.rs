//! Any kind of scramble as a value, for programs that choose one at run time.

use super::{Distance, Event, ScrambleError, Scrambler, Subset};
use crate::solver::ANY_SIZE;
use cube_core::{AlgView, DynAlg, Goal, MoveSet, ScrambleBuf, Size, Step};
use rand_core::Rng;

/// What a scramble is wanted for. An [`Event`], a [`Subset`], a [`Step`] or a [`MoveSet`] converts
/// into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Wanted<'a> {
    /// One of the kinds that have a name.
    Event(Event),
    /// As [`Scrambler::for_step`].
    Step(Step),
    /// As [`Scrambler::for_case`].
    Case(Step, AlgView<'a>),
    /// As [`Scrambler::for_moves`].
    Moves(MoveSet),
    /// As [`Scrambler::for_goal`].
    Goal(Goal, Distance),
}

impl From<Event> for Wanted<'_> {
    fn from(event: Event) -> Self {
        Wanted::Event(event)
    }
}

impl From<Subset> for Wanted<'_> {
    fn from(subset: Subset) -> Self {
        Wanted::Event(Event::Trainer(subset))
    }
}

impl From<Step> for Wanted<'_> {
    fn from(step: Step) -> Self {
        Wanted::Step(step)
    }
}

impl From<MoveSet> for Wanted<'_> {
    fn from(moves: MoveSet) -> Self {
        Wanted::Moves(moves)
    }
}

impl<R: Rng> Scrambler<R> {
    /// A scramble of a size and a kind that are chosen at run time.
    ///
    /// ```
    /// # use {cube_core::*, cubealg_solve::*};
    /// let mut scrambler = Scrambler::new();
    /// assert_eq!(scrambler.scramble_dyn(Size::new(7)?, Event::Speed)?.len(), 100);
    /// assert!(scrambler.scramble_dyn(Size::new(2)?, Step::EG)?.cube().meets(Goal::FACE));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a cube of this size has no such scramble.
    pub fn scramble_dyn<'a>(
        &mut self,
        size: Size,
        wanted: impl Into<Wanted<'a>>,
    ) -> Result<DynAlg, ScrambleError> {
        match (wanted.into(), size.get()) {
            (Wanted::Event(event), _) => self.for_event(size, event),
            (Wanted::Case(_, alg), _) if alg.size() != size => {
                Err(ScrambleError::AlgSize(alg.size()))
            }
            (wanted, 2) => self.drill::<2>(wanted),
            (wanted, 3) => self.drill::<3>(wanted),
            _ => Err(ScrambleError::Size(size)),
        }
    }

    fn for_event(&mut self, size: Size, event: Event) -> Result<DynAlg, ScrambleError> {
        event.check(size)?;
        Ok(match event {
            Event::Speed | Event::Blindfolded => {
                let moves = self.moves::<ANY_SIZE>(size, event == Event::Blindfolded);
                DynAlg::from_moves(size, moves).expect("the moves fit")
            }
            Event::FewestMoves => dynamic(self.fewest_moves()),
            Event::Trainer(Subset::Step { step }) => self.scramble_dyn(size, *step)?,
            Event::Trainer(subset) => dynamic(self.trainer(subset)),
        })
    }

    fn drill<const N: usize>(&mut self, wanted: Wanted) -> Result<DynAlg, ScrambleError> {
        match wanted {
            Wanted::Event(event) => self.for_event(Size::of::<N>(), event),
            Wanted::Step(step) => self.for_step::<N>(step).map(dynamic),
            Wanted::Case(step, alg) => self.for_view::<N>(step, alg).map(dynamic),
            Wanted::Moves(moves) => self.for_moves::<N>(moves).map(dynamic),
            Wanted::Goal(goal, distance) => self.for_goal::<N>(goal, distance).map(dynamic),
        }
    }
}

fn dynamic<const N: usize>(scramble: ScrambleBuf<N>) -> DynAlg {
    AlgView::from(&scramble).into()
}
