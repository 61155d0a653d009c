//! What a scramble is for, by the names that a timer shows and stores.

use crate::error::EventError;
use cube_core::{Oll, Pll, Size, UnknownName};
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
    /// A random state of a subset of the 3x3.
    Trainer(Subset),
}

impl Event {
    /// Whether a cube of this size has the event.
    ///
    /// # Errors
    /// If it is one that only the 3x3 has.
    pub fn check(self, size: Size) -> Result<(), EventError> {
        let on_any = matches!(self, Event::Speed | Event::Blindfolded);
        if on_any || size.get() == 3 { Ok(()) } else { Err(EventError { size }) }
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
    /// Anything with the cross solved.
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

/// A subset is written by its first name here.
const NAMES: [(&str, Subset); 8] = [
    ("ll", Subset::LastLayer),
    ("last_layer", Subset::LastLayer),
    ("oll", Subset::Oll),
    ("pll", Subset::Pll),
    ("zbll", Subset::Zbll),
    ("f2l", Subset::F2l),
    ("corners", Subset::Corners),
    ("edges", Subset::Edges),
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

/// Reads `ll`, `oll`, `pll`, `zbll`, `f2l`, `corners`, `edges`, or a case: `T`, `Ga perm`, `OLL 27`.
impl FromStr for Subset {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Subset, UnknownName> {
        let expected = "ll, oll, pll, zbll, f2l, corners, edges, or a case such as T or OLL 27";
        let set = NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
        set.map(|&(_, set)| set)
            .or(Pll::parse(text).ok().map(Subset::PllCase))
            .or(Oll::parse(text).ok().map(Subset::OllCase))
            .ok_or(UnknownName::new(text, expected))
    }
}
