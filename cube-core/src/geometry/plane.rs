//! The three mirrors.

use super::Face;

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

impl Plane {
    /// The mirror image of each face, in the order of [`Face::ALL`].
    pub(crate) const fn faces(self) -> [Face; 6] {
        let across = [Face::R, Face::U, Face::F][self as usize];
        let mut faces = Face::ALL;
        faces.swap(across as usize, across.opposite() as usize);
        faces
    }
}
