//! The three mirrors.

use crate::text::{UnknownName, find_named};
use core::{fmt, str::FromStr};

/// A plane through the middle of the cube, named after its slice.
///
/// Displays as its letter, and reads that in either case.
///
/// ```
/// # use cubealg_core as cubealg;
/// use cubealg::Plane;
///
/// assert_eq!("m".parse(), Ok(Plane::M));
/// assert_eq!(Plane::S.to_string(), "S");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Plane {
    /// Between left and right.
    M,
    /// Between top and bottom.
    E,
    /// Between front and back.
    S,
}

impl Plane {
    /// The three planes.
    pub const ALL: [Plane; 3] = [Plane::M, Plane::E, Plane::S];

    const fn name(self) -> &'static str {
        ["M", "E", "S"][self as usize]
    }
}

impl FromStr for Plane {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Plane, UnknownName> {
        const EXPECTED: &str =
            "a plane: M swaps left and right, E top and bottom, and S front and back";
        find_named(text, &Plane::ALL, Plane::name, EXPECTED)
    }
}

impl fmt::Display for Plane {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
