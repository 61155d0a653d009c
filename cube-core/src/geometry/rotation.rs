//! The 24 ways to hold a cube.

use crate::geometry::{Face, Sticker, Symmetry, Turn};

/// A rotation of the whole cube, as where it takes each face.
///
/// Displays as at most two of `x`, `y` and `z`.
///
/// ```
/// # use cubealg_core as cubealg;
/// use cubealg::{Face, Rotation, Turn};
///
/// let y = Rotation::about(Face::U, Turn::Clockwise);
/// assert_eq!(y.face(Face::R), Face::F);
/// assert_eq!(y.inverse().to_string(), "y'");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rotation([Face; 6]);

/// Where F stands among the sides of U. Counting from there puts the identity first.
const FIRST_FRONT: usize = Face::U.side_of(Face::F);

impl Rotation {
    /// No rotation.
    pub const IDENTITY: Rotation = Rotation(Face::ALL);

    /// All 24, by the face that U goes to and then by that face's [`sides`](Face::sides),
    /// starting from [`Rotation::IDENTITY`].
    pub const ALL: [Rotation; 24] = {
        let mut all = [Rotation::IDENTITY; 24];
        let mut i = 0;
        while i < 24 {
            let up = Face::ALL[i / 4];
            let front = up.sides()[(i + FIRST_FRONT) % 4];
            all[i] = Rotation::new(up, front).unwrap();
            i += 1;
        }
        all
    };

    /// The rotation that takes U to `up` and F to `front`, if those two faces touch.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::{Face, Rotation};
    ///
    /// assert_eq!(Rotation::new(Face::D, Face::B).unwrap().to_string(), "x2");
    /// assert_eq!(Rotation::new(Face::U, Face::D), None);
    /// ```
    pub const fn new(up: Face, front: Face) -> Option<Rotation> {
        if up.axis() == front.axis() {
            return None;
        }
        let left = up.after(front);
        Some(Rotation([up, left.opposite(), front, up.opposite(), left, front.opposite()]))
    }

    /// The rotation that takes U to `up`, and leaves F where it is if it can, and otherwise R.
    pub const fn tipping(up: Face) -> Rotation {
        match Rotation::new(up, Face::F) {
            Some(rotation) => rotation,
            None => Rotation::new(up, if up.is(Face::F) { Face::D } else { Face::U }).unwrap(),
        }
    }

    /// What turning the whole cube along with `face` does.
    pub const fn about(face: Face, turn: Turn) -> Rotation {
        let sides = face.sides();
        let mut to = Face::ALL;
        let mut side = 0;
        while side < 4 {
            to[sides[side] as usize] = sides[(side + turn.quarters()) % 4];
            side += 1;
        }
        Rotation(to)
    }

    /// Where `face` goes.
    #[inline]
    #[must_use]
    pub const fn face(self, face: Face) -> Face {
        self.0[face as usize]
    }

    /// Where each face goes, in the order of [`Face::ALL`].
    #[inline]
    pub const fn faces(self) -> [Face; 6] {
        self.0
    }

    /// The rotation that takes two touching faces to two others, if those touch.
    pub(crate) const fn taking(from: [Face; 2], to: [Face; 2]) -> Option<Rotation> {
        match (Rotation::new(from[0], from[1]), Rotation::new(to[0], to[1])) {
            (Some(from), Some(to)) => Some(from.inverse().then(to)),
            _ => None,
        }
    }

    /// [`Rotation::taking`] as a table: by two faces, the rotation that takes them `to` these.
    pub(crate) const fn by_sources(to: [Face; 2]) -> [[Option<Rotation>; 6]; 6] {
        let mut table = [[None; 6]; 6];
        let mut i = 0;
        while i < 6 * 6 {
            table[i / 6][i % 6] = Rotation::taking([Face::ALL[i / 6], Face::ALL[i % 6]], to);
            i += 1;
        }
        table
    }

    /// Where `sticker` goes.
    #[must_use]
    pub const fn sticker(self, sticker: Sticker) -> Sticker {
        Symmetry::rotation(self).sticker(sticker)
    }

    /// This rotation, then `next`.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::{Face, Rotation, Turn};
    ///
    /// let x2 = Rotation::about(Face::R, Turn::Half);
    /// let y2 = Rotation::about(Face::U, Turn::Half);
    /// assert_eq!(x2.then(y2), Rotation::about(Face::F, Turn::Half));
    /// ```
    #[must_use]
    pub const fn then(self, next: Rotation) -> Rotation {
        let up = next.face(self.face(Face::U));
        let front = next.face(self.face(Face::F));
        Rotation::new(up, front).unwrap()
    }

    /// The rotation that undoes this one.
    #[must_use]
    pub const fn inverse(self) -> Rotation {
        Rotation(Symmetry { faces: self.0, mirrored: false }.inverse().faces)
    }

    /// The position in [`Rotation::ALL`].
    pub const fn index(self) -> usize {
        let up = self.face(Face::U);
        let front = up.side_of(self.face(Face::F));
        up as usize * 4 + (front + 4 - FIRST_FRONT) % 4
    }
}

impl Default for Rotation {
    fn default() -> Rotation {
        Rotation::IDENTITY
    }
}
