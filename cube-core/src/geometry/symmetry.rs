//! The 48 symmetries of the cube: its rotations, and their mirror images.

use crate::geometry::{Face, Plane, Rotation, Size, Sticker};

/// A rotation of the whole cube, or the mirror image of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry {
    /// Where each face goes.
    pub(crate) faces: [Face; 6],
    /// Whether clockwise becomes counterclockwise.
    pub(crate) mirrored: bool,
}

/// Where a symmetry lays the stickers of one face, as positions in a state's text.
pub(crate) struct Course {
    /// Where the top left sticker goes.
    pub start: isize,
    /// The step from each row to the next.
    pub down: isize,
    /// The step from each column to the next.
    pub across: isize,
}

impl Symmetry {
    /// Leaves the cube as it is.
    pub const IDENTITY: Symmetry = Symmetry::rotation(Rotation::IDENTITY);

    /// Each of [`Rotation::ALL`], followed by its twin that first swaps left and right.
    pub const ALL: [Symmetry; 48] = {
        let mut all = [Symmetry::IDENTITY; 48];
        let mut i = 0;
        while i < Rotation::ALL.len() {
            let rotation = Symmetry::rotation(Rotation::ALL[i]);
            all[2 * i] = rotation;
            all[2 * i + 1] = Symmetry::mirror(Plane::M).then(rotation);
            i += 1;
        }
        all
    };

    /// `From<Rotation>`, for const code.
    #[inline]
    pub const fn rotation(rotation: Rotation) -> Symmetry {
        Symmetry { faces: rotation.faces(), mirrored: false }
    }

    /// The reflection in `plane`.
    #[inline]
    pub const fn mirror(plane: Plane) -> Symmetry {
        let (one, other) = match plane {
            Plane::M => (Face::R, Face::L),
            Plane::E => (Face::U, Face::D),
            Plane::S => (Face::F, Face::B),
        };
        let mut faces = Face::ALL;
        faces[one as usize] = other;
        faces[other as usize] = one;
        Symmetry { faces, mirrored: true }
    }

    /// Where `face` goes.
    #[inline]
    #[must_use]
    pub const fn face(self, face: Face) -> Face {
        self.faces[face as usize]
    }

    /// Whether `face` stays, or goes to its opposite.
    #[inline]
    #[must_use]
    pub const fn keeps_axis(self, face: Face) -> bool {
        self.face(face).axis() == face.axis()
    }

    /// This symmetry, then `next`.
    #[inline]
    #[must_use]
    pub const fn then(self, next: Symmetry) -> Symmetry {
        let mut faces = self.faces;
        let mut i = 0;
        while i < 6 {
            faces[i] = next.faces[faces[i] as usize];
            i += 1;
        }
        Symmetry { faces, mirrored: self.mirrored != next.mirrored }
    }

    /// The symmetry that undoes this one.
    #[inline]
    #[must_use]
    pub const fn inverse(self) -> Symmetry {
        let mut faces = Face::ALL;
        let mut i = 0;
        while i < 6 {
            faces[self.faces[i] as usize] = Face::ALL[i];
            i += 1;
        }
        Symmetry { faces, mirrored: self.mirrored }
    }

    /// Where `sticker` goes.
    #[inline]
    #[must_use]
    pub const fn sticker(self, sticker: Sticker) -> Sticker {
        let size = sticker.size();
        let face = self.faces[sticker.face() as usize];
        let top = self.top(sticker.face());
        let column = sticker.column();
        let column = if self.mirrored { size.get() - 1 - column } else { column };
        Sticker::from_side(size, face, top, sticker.row(), column)
    }

    /// [`Symmetry::sticker`] for a whole face, so that const code makes no call for each sticker.
    pub(crate) const fn course(self, size: Size, from: Face) -> Course {
        let face = self.faces[from as usize];
        let top = self.top(from);
        let last = size.get() - 1;
        let (first, second) = if self.mirrored { (last, last - 1) } else { (0, 1) };
        let start = Sticker::from_side(size, face, top, 0, first).index() as isize;
        let below = Sticker::from_side(size, face, top, 1, first).index() as isize;
        let beside = Sticker::from_side(size, face, top, 0, second).index() as isize;
        Course { start, down: below - start, across: beside - start }
    }

    /// The side of its new face that the top row of `face` lies along.
    #[inline]
    const fn top(self, face: Face) -> usize {
        let above = face.sides()[0];
        self.faces[face as usize].side_of(self.faces[above as usize])
    }
}

impl From<Rotation> for Symmetry {
    #[inline]
    fn from(rotation: Rotation) -> Symmetry {
        Symmetry::rotation(rotation)
    }
}
