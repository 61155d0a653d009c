//! What a symmetry makes of a move.

use crate::{
    geometry::{Size, Symmetry},
    moves::Move,
};

impl Symmetry {
    /// The move that does to the cube's image what `m` does to the cube. A `2'` stays so written.
    ///
    /// # Panics
    /// May panic if the cube has no such move.
    #[inline]
    #[must_use]
    pub const fn turn(self, size: Size, m: Move) -> Move {
        let from = m.face();
        let to = self.faces[from as usize];
        let image = if to as u8 == from as u8 { m } else { m.with_face(size, to) };
        if self.mirrored { image.inverse() } else { image }
    }
}
