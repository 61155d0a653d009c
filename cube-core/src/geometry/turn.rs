//! How far something turns.

/// How far a move turns, seen from its face.
///
/// ```
/// # use cubealg_core as cubealg;
/// use cubealg::{Move, Turn};
///
/// assert_eq!(Move::R_PRIME.turn(), Turn::Counterclockwise);
/// assert_eq!(Turn::Clockwise.inverse().quarters(), 3);
/// ```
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
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::Turn;
    ///
    /// assert_eq!(Turn::from_quarters(6), Some(Turn::Half));
    /// assert_eq!(Turn::from_quarters(4), None);
    /// ```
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
    #[must_use]
    pub const fn inverse(self) -> Turn {
        Turn::ALL[3 - self as usize]
    }
}
