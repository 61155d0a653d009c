//! The colour that a trainer's case is on.

use super::dice::Dice;
use cube_core::{Face, Rotation, UnknownName};
use rand_core::Rng;
use std::{fmt, str::FromStr};

/// The layer that a trainer's scramble puts its case on. The scramble itself is always made from
/// white on top and green in front.
///
/// ```
/// # use {cube_core::*, cubealg_solve::*};
/// assert_eq!("yellow".parse(), Ok(Top::Color(Face::D)));
/// assert_eq!("neutral".parse(), Ok(Top::Any));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Top {
    /// The layer of this face's colour, over a cross of the opposite one.
    Color(Face),
    /// Any colour, with any in front: for solvers who are colour neutral.
    Any,
}

/// The colours of [`Face::ALL`].
const COLORS: [&str; 6] = ["white", "red", "green", "yellow", "orange", "blue"];

impl Top {
    /// White, which is the default: the case is on U.
    pub const WHITE: Top = Top::Color(Face::U);
    /// Yellow, over a white cross.
    pub const YELLOW: Top = Top::Color(Face::D);

    /// A rotation that takes U there.
    pub(super) fn rotation(self, dice: &mut Dice<impl Rng>) -> Rotation {
        match self {
            Top::Color(color) => Rotation::tipping(color),
            Top::Any => dice.pick(&Rotation::ALL),
        }
    }
}

impl Default for Top {
    fn default() -> Top {
        Top::WHITE
    }
}

/// Writes a name that reads back.
impl fmt::Display for Top {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Top::Color(face) => f.pad(COLORS[face as usize]),
            Top::Any => f.pad("any"),
        }
    }
}

/// Reads a colour, a face's letter, or `any` or `neutral`.
impl FromStr for Top {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Top, UnknownName> {
        let is = |name: &str| name.eq_ignore_ascii_case(text.trim());
        if is("any") || is("neutral") {
            return Ok(Top::Any);
        }
        let is_named = |face: &Face| is(COLORS[*face as usize]) || is(&face.letter().to_string());
        let expected = "white, red, green, yellow, orange, blue, a face's letter, or any";
        Face::ALL.into_iter().find(is_named).map(Top::Color).ok_or(UnknownName::new(text, expected))
    }
}
