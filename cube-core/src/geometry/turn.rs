//! How far something turns.

/// How far a move turns, seen from its face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Turn {
    /// `R`.
    Clockwise = 1,
    /// `R2`.
    Half = 2,
    /// `R'`.
    Counterclockwise = 3,
}

impl Turn {
    /// The three turns.
    pub const ALL: [Turn; 3] = [Turn::Clockwise, Turn::Half, Turn::Counterclockwise];

    /// The turn that `quarters` clockwise quarter turns add up to, if any.
    #[inline]
    pub const fn from_quarters(quarters: usize) -> Option<Turn> {
        match quarters % 4 {
            0 => None,
            quarters => Some(Turn::ALL[quarters - 1]),
        }
    }

    /// Clockwise quarter turns: 1, 2 or 3.
    #[inline]
    pub const fn quarters(self) -> usize {
        self as usize
    }

    /// The turn that undoes this one.
    #[inline]
    pub const fn inverse(self) -> Turn {
        Turn::ALL[3 - self as usize]
    }
}
