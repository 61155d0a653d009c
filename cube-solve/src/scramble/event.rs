//! What a scramble is for, by the names that a timer shows and stores.

use super::ScrambleError;
use cube_core::{FreeTurns, Goal, Oll, Pll, Size, Step, UnknownName};
use std::{fmt, str::FromStr};

/// What a scramble is for.
///
/// ```
/// # use {cube_core::*, cubealg_solve::*};
/// let event: Event = "fewest-moves".parse()?;
/// assert_eq!(event, Event::FewestMoves);
/// assert!(event.check(Size::new(4)?).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// A timed solve, with one hand or two.
    #[default]
    Speed,
    /// The same, ending in a random orientation.
    Blindfolded,
    /// Fewest moves, on the 3x3: it starts and ends with `R' U' F`.
    FewestMoves,
    /// A random state of a subset of the 3x3, or of the 2x2 for CLL and EG.
    Trainer(Subset),
}

impl Event {
    /// Whether a cube of this size has the event.
    ///
    /// # Errors
    /// If it does not. Fewest moves and the subsets are for the 3x3, and CLL and EG for the 2x2 too.
    pub fn check(self, size: Size) -> Result<(), ScrambleError> {
        let has_it = match self {
            Event::Speed | Event::Blindfolded => true,
            Event::Trainer(Subset::Step { step }) if Step::all_for(size).contains(step) => true,
            _ => size.get() == 3,
        };
        if has_it { Ok(()) } else { Err(ScrambleError::NoEvent(size)) }
    }
}

/// Writes a name that reads back.
impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Event::Speed => f.pad("speed"),
            Event::Blindfolded => f.pad("blindfolded"),
            Event::FewestMoves => f.pad("fewest-moves"),
            Event::Trainer(subset) => subset.fmt(f),
        }
    }
}

/// Reads `speed`, `blindfolded`, `fewest-moves`, or a [`Subset`].
impl FromStr for Event {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Event, UnknownName> {
        let expected = "speed, blindfolded, fewest-moves, or a subset such as pll or OLL 27";
        [Event::Speed, Event::Blindfolded, Event::FewestMoves]
            .into_iter()
            .find(|event| event.to_string().eq_ignore_ascii_case(text.trim()))
            .or(text.parse().ok().map(Event::Trainer))
            .ok_or(UnknownName::new(text, expected))
    }
}

/// The states that a trainer draws from, all alike in chance. None is solved or one turn from it.
///
/// ```
/// # use {cube_core::*, cubealg_solve::*};
/// let subset: Subset = "Ga".parse()?;
/// assert_eq!(subset, Subset::PllCase(Pll::Ga));
/// assert_eq!(subset.to_string(), "Ga perm");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Subset {
    /// The states at one of the steps that have a name. It comes from [`Subset::of`], or from that name.
    #[non_exhaustive]
    Step {
        /// The step.
        step: &'static Step,
    },
    /// Anything with the cross solved, and F2L to do.
    F2l,
    /// Any corners, with the edges solved.
    Corners,
    /// Any edges, with the corners solved.
    Edges,
    /// One OLL case, from any side and with any permutation.
    OllCase(Oll),
    /// One PLL case, with any turns of U before and after.
    PllCase(Pll),
}

impl Subset {
    /// The step whose states these are, unless they are of one case.
    #[must_use]
    pub fn step(self) -> Option<Step> {
        const F2L: Step = Step::new(Goal::CROSS, Goal::F2L);
        const CORNERS: Step = Step::new(Goal::EDGES, Goal::SOLVED).free(FreeTurns::None);
        const EDGES: Step = Step::new(Goal::CORNERS, Goal::SOLVED).free(FreeTurns::None);
        match self {
            Subset::Step { step } => Some(*step),
            Subset::F2l => Some(F2L),
            Subset::Corners => Some(CORNERS),
            Subset::Edges => Some(EDGES),
            Subset::OllCase(_) | Subset::PllCase(_) => None,
        }
    }

    /// The subset for a step that has a name.
    ///
    /// ```
    /// # use {cube_core::*, cubealg_solve::*};
    /// assert_eq!(Subset::of(Step::ZBLL), "zbll".parse().ok());
    /// ```
    #[must_use]
    pub fn of(step: Step) -> Option<Subset> {
        Step::ALL.iter().find(|named| **named == step).map(|step| Subset::Step { step })
    }
}

/// Writes a name that reads back.
impl fmt::Display for Subset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Subset::Step { step } if *step == Step::F2L => f.pad("last_slot"),
            Subset::Step { step } => step.fmt(f),
            Subset::F2l => f.pad("f2l"),
            Subset::Corners => f.pad("corners"),
            Subset::Edges => f.pad("edges"),
            Subset::OllCase(oll) => f.pad(&format!("OLL {oll}")),
            Subset::PllCase(pll) => f.pad(&format!("{pll} perm")),
        }
    }
}

/// Reads `f2l`, `corners`, `edges`, a step's name, or a case: `T`, `Ga perm`, `OLL 27`.
impl FromStr for Subset {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Subset, UnknownName> {
        let expected = "f2l, last_slot, oll, pll, coll, zbll, ell, ll, cmll, lse, cll, eg, \
            corners, edges, or a case such as T or OLL 27";
        [Subset::F2l, Subset::Corners, Subset::Edges]
            .into_iter()
            .find(|subset| subset.to_string().eq_ignore_ascii_case(text.trim()))
            .or(Step::parse(text.trim()).ok().and_then(Subset::of))
            .or(Pll::parse(text).ok().map(Subset::PllCase))
            .or(Oll::parse(text).ok().map(Subset::OllCase))
            .ok_or(UnknownName::new(text, expected))
    }
}
