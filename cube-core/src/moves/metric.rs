//! Ways to count moves.

use crate::{
    geometry::Turn,
    moves::{Layers, Move},
    text::{UnknownName, find_named},
};
use core::{fmt, str::FromStr};

/// A way to count an alg's moves.
///
/// Displays as `HTM` and so on, and reads that in any case.
///
/// ```
/// # use cubealg_core as cubealg;
/// use cubealg::{Metric, Move};
///
/// let moves = [Move::X, Move::M2, Move::U];
/// assert_eq!(Metric::ALL.map(|metric| metric.count(&moves)), [3, 5, 2, 3]);
/// assert_eq!("qtm".parse(), Ok(Metric::Qtm));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Metric {
    /// Half turn metric: a face or wide turn is 1, a slice 2, a rotation 0.
    #[default]
    Htm,
    /// Quarter turn metric: as HTM, but a half turn counts double.
    Qtm,
    /// Slice turn metric: any turn is 1, a rotation 0.
    Stm,
    /// Execution turn metric: every move is 1, rotations too.
    Etm,
}

impl Metric {
    /// The four metrics.
    pub const ALL: [Metric; 4] = [Metric::Htm, Metric::Qtm, Metric::Stm, Metric::Etm];

    /// The length of `moves` in this metric.
    #[must_use]
    pub const fn count(self, mut moves: &[Move]) -> usize {
        let mut count = 0;
        while let [m, rest @ ..] = moves {
            let outer_turns = match m.layers() {
                Layers::All => 0,
                Layers::Outer(_) => 1,
                Layers::Inner(..) | Layers::Middle => 2,
            };
            count += match (self, m.turn()) {
                (Metric::Etm, _) => 1,
                (Metric::Stm, _) => (outer_turns > 0) as usize,
                (Metric::Qtm, Turn::Half) => 2 * outer_turns,
                (Metric::Htm | Metric::Qtm, _) => outer_turns,
            };
            moves = rest;
        }
        count
    }

    const fn name(self) -> &'static str {
        ["HTM", "QTM", "STM", "ETM"][self as usize]
    }
}

impl FromStr for Metric {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Metric, UnknownName> {
        find_named(text, &Metric::ALL, Metric::name, "a metric: HTM, QTM, STM or ETM")
    }
}

impl fmt::Display for Metric {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
