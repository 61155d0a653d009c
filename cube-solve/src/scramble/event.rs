//! What a scramble is for, by the names that a timer shows and stores.

use crate::error::EventError;
use cube_core::{Alg, Goal, Oll, Pll, Size, Step, UnknownName};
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
    pub fn check(self, size: Size) -> Result<(), EventError> {
        let has_it = match self {
            Event::Speed | Event::Blindfolded => true,
            Event::Trainer(Subset::Cll | Subset::Eg) => size.get() <= 3,
            _ => size.get() == 3,
        };
        if has_it { Ok(()) } else { Err(EventError { size }) }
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
    /// Any last layer.
    LastLayer,
    /// A last layer that is not oriented.
    Oll,
    /// A last layer that is oriented.
    Pll,
    /// A last layer with its edges oriented.
    Zbll,
    /// Anything with the cross solved. The step of 41 cases is [`Subset::LastSlot`].
    F2l,
    /// Any corners, with the edges solved.
    Corners,
    /// Any edges, with the corners solved.
    Edges,
    /// One OLL case, from any side and with any permutation.
    OllCase(Oll),
    /// One PLL case, with any turns of U before and after.
    PllCase(Pll),
    /// The last pair, which is [`Step::F2L`].
    LastSlot,
    /// [`Step::COLL`].
    Coll,
    /// [`Step::ELL`].
    Ell,
    /// [`Step::CMLL`].
    Cmll,
    /// [`Step::LSE`].
    Lse,
    /// [`Step::CLL`], which is meant for the 2x2.
    Cll,
    /// [`Step::EG`], which is meant for the 2x2.
    Eg,
}

/// What a subset's states are drawn from.
pub(super) enum States {
    Step(Step),
    Case(Step, Alg),
    Meeting(Goal),
}

impl Subset {
    /// The step whose states these are, if they are all of one.
    #[must_use]
    pub fn step(self) -> Option<Step> {
        if let States::Step(step) = self.states() { Some(step) } else { None }
    }

    /// The subset for a step that has a name.
    ///
    /// ```
    /// # use {cube_core::*, cubealg_solve::*};
    /// assert_eq!(Subset::of(Step::F2L), Some(Subset::LastSlot));
    /// ```
    #[must_use]
    pub fn of(step: Step) -> Option<Subset> {
        NAMES.iter().map(|&(_, subset)| subset).find(|subset| subset.step() == Some(step))
    }

    pub(super) fn states(self) -> States {
        match self {
            Subset::LastLayer => States::Step(Step::LL),
            Subset::Oll => States::Step(Step::OLL),
            Subset::Pll => States::Step(Step::PLL),
            Subset::Zbll => States::Step(Step::ZBLL),
            Subset::LastSlot => States::Step(Step::F2L),
            Subset::Coll => States::Step(Step::COLL),
            Subset::Ell => States::Step(Step::ELL),
            Subset::Cmll => States::Step(Step::CMLL),
            Subset::Lse => States::Step(Step::LSE),
            Subset::Cll => States::Step(Step::CLL),
            Subset::Eg => States::Step(Step::EG),
            Subset::OllCase(oll) => States::Case(Step::OLL, oll.alg()),
            Subset::PllCase(pll) => States::Case(Step::PLL, pll.alg()),
            Subset::F2l => States::Meeting(Goal::CROSS),
            Subset::Corners => States::Meeting(Goal::EDGES),
            Subset::Edges => States::Meeting(Goal::CORNERS),
        }
    }
}

/// A subset is written by its first name here.
const NAMES: [(&str, Subset); 15] = [
    ("ll", Subset::LastLayer),
    ("last_layer", Subset::LastLayer),
    ("oll", Subset::Oll),
    ("pll", Subset::Pll),
    ("zbll", Subset::Zbll),
    ("f2l", Subset::F2l),
    ("corners", Subset::Corners),
    ("edges", Subset::Edges),
    ("last_slot", Subset::LastSlot),
    ("coll", Subset::Coll),
    ("ell", Subset::Ell),
    ("cmll", Subset::Cmll),
    ("lse", Subset::Lse),
    ("cll", Subset::Cll),
    ("eg", Subset::Eg),
];

/// Writes a name that reads back.
impl fmt::Display for Subset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Subset::OllCase(oll) => f.pad(&format!("OLL {oll}")),
            Subset::PllCase(pll) => f.pad(&format!("{pll} perm")),
            set => {
                let (name, _) =
                    NAMES.iter().find(|(_, named)| named == set).expect("each has a name");
                f.pad(name)
            }
        }
    }
}

/// Reads a step's name, `last_slot`, `corners`, `edges`, or a case: `T`, `Ga perm`, `OLL 27`.
impl FromStr for Subset {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Subset, UnknownName> {
        let expected = "f2l, last_slot, oll, pll, coll, zbll, ell, ll, cmll, lse, cll, eg, \
            corners, edges, or a case such as T or OLL 27";
        let set = NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
        set.map(|&(_, set)| set)
            .or(Pll::parse(text).ok().map(Subset::PllCase))
            .or(Oll::parse(text).ok().map(Subset::OllCase))
            .ok_or(UnknownName::new(text, expected))
    }
}
