//! The three mirrors.

/// A plane through the middle of the cube, named after its slice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Plane {
    /// Between left and right.
    M,
    /// Between top and bottom.
    E,
    /// Between front and back.
    S,
}
