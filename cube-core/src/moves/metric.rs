//! Ways to count moves.

use crate::{
    geometry::{Face, Turn},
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
/// assert_eq!(Metric::Axial.count(&[Move::R, Move::L2, Move::U]), 2);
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
    /// Axial turn metric, for robots: turns in a row on one axis, such as `R L2`, are 1 together. A
    /// rotation is 0, and ends such a row.
    Axial,
}

impl Metric {
    /// The four metrics that count each move alone, as cubers do. [`Metric::Axial`] is not among them.
    pub const ALL: [Metric; 4] = [Metric::Htm, Metric::Qtm, Metric::Stm, Metric::Etm];

    /// The metrics that a search can count in, by the names that options give them.
    pub const SEARCHED: [(&str, Metric); 4] = [
        ("htm", Metric::Htm),
        ("qtm", Metric::Qtm),
        ("stm", Metric::Stm),
        ("axial", Metric::Axial),
    ];

    /// The length of `moves` in this metric.
    #[must_use]
    pub const fn count(self, mut moves: &[Move]) -> usize {
        let mut count = 0;
        // The face of the move before, unless that was a rotation.
        let mut last: Option<Face> = None;
        while let [m, rest @ ..] = moves {
            let outer_turns = match m.layers() {
                Layers::All => 0,
                Layers::Outer(_) => 1,
                Layers::Inner(..) | Layers::Middle => 2,
            };
            count += match (self, m.turn()) {
                (Metric::Etm, _) => 1,
                (Metric::Axial, _) if matches!(last, Some(face) if face.axis() == m.face().axis()) => {
                    0
                }
                (Metric::Stm | Metric::Axial, _) => (outer_turns > 0) as usize,
                (Metric::Qtm, Turn::Half) => 2 * outer_turns,
                (Metric::Htm | Metric::Qtm, _) => outer_turns,
            };
            last = if outer_turns > 0 { Some(m.face()) } else { None };
            moves = rest;
        }
        count
    }

    const fn name(self) -> &'static str {
        ["HTM", "QTM", "STM", "ETM", "axial"][self as usize]
    }
}

impl FromStr for Metric {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Metric, UnknownName> {
        let [htm, qtm, stm, etm] = Metric::ALL;
        let expected = "a metric: HTM, QTM, STM, ETM or axial";
        find_named(text, &[htm, qtm, stm, etm, Metric::Axial], Metric::name, expected)
    }
}

impl fmt::Display for Metric {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
