//! A user's own cost for each move.

use crate::moves::commute;
use cube_core::{Layers, Metric, Move, MoveSet, Notation, Size, Turn};
use std::{fmt, str::FromStr};

/// Costs are kept in thousandths, so that sums are exact. This is a cost of 1.
pub const ONE: u32 = 1000;

const MAX_COST: f64 = 1000.0;

/// What some moves cost, such as the time that a robot takes for each. Any other move costs what it
/// counts for in the metric.
///
/// | Text | Sets |
/// |---|---|
/// | `B=3` | `B`, `B'` and `B2`; in QTM, `B2` then costs 6 |
/// | `B2=4.5`, `B'=2` | that move alone |
///
/// In the axial metric, moves that are made together cost as much as the dearest of them.
///
/// ```
/// # use {cube_core::*, cubealg_solve::*};
/// let costs: Costs = "R2=1.5 B=3".parse()?;
/// assert_eq!(costs, Costs::new().with(Move::R2, 1.5)?.with(Move::B, 3.0)?);
/// assert_eq!(Solver::new().costs(costs).cost_of(&"R2 B' U".parse::<AlgBuf>()?), 5.5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Costs(Vec<(Move, u32)>);

/// Why some [`Costs`] are refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CostsError {
    /// This part of the text is not a turn of the cube, `=` and a number.
    Entry(String),
    /// The cost of this move is not from 0.001 to 1000.
    Range(Move),
    /// This move is given two costs.
    Twice(Move),
}

impl Costs {
    /// No costs but the metric's.
    #[must_use]
    pub const fn new() -> Costs {
        Costs(Vec::new())
    }

    /// These costs and one more, which is rounded to three decimals.
    ///
    /// # Errors
    /// If the cost is not from 0.001 to 1000, or the move has one already.
    pub fn with(mut self, m: Move, cost: f64) -> Result<Costs, CostsError> {
        if !(1.0 / f64::from(ONE)..=MAX_COST).contains(&cost) {
            return Err(CostsError::Range(m));
        } else if self.given(m).is_some() {
            return Err(CostsError::Twice(m));
        }
        self.0.push((m, (cost * f64::from(ONE)).round() as u32));
        Ok(self)
    }

    /// Reads costs such as `R2=1.5 B=3` for a cube of this size. Commas may part them.
    ///
    /// # Errors
    /// If there are none, or a part is not a turn of that cube with a cost.
    pub fn parse(size: Size, text: &str) -> Result<Costs, CostsError> {
        let tight = text.split('=').map(str::trim).collect::<Vec<_>>().join("=");
        let entries = tight.split(|c: char| c == ',' || c.is_whitespace());
        let mut costs = Costs::new();
        for entry in entries.filter(|entry| !entry.is_empty()) {
            let read = || {
                let (name, cost) = entry.split_once('=')?;
                match *Notation::new().parse_dyn(size, name).ok()?.moves() {
                    [m] if m.layers() != Layers::All => Some((m, cost.parse().ok()?)),
                    _ => None,
                }
            };
            let (m, cost) = read().ok_or_else(|| CostsError::Entry(entry.into()))?;
            costs = costs.with(m, cost)?;
        }
        if costs.is_empty() { Err(CostsError::Entry(text.into())) } else { Ok(costs) }
    }

    pub(crate) fn in_thousandths(costs: impl Iterator<Item = (Move, u32)>) -> Costs {
        Costs(costs.collect())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn given(&self, m: Move) -> Option<u32> {
        self.0.iter().find(|&&(other, _)| other == m).map(|&(_, cost)| cost)
    }

    /// In thousandths.
    pub(crate) fn of_move(&self, metric: Metric, m: Move) -> u32 {
        let count = |m| metric.count(&[m]) as u32;
        let quarter = m.with_turn(Turn::Clockwise);
        let by_quarter = || Some(self.given(quarter)? * count(m) / count(quarter).max(1));
        self.given(m).or_else(by_quarter).unwrap_or(ONE * count(m))
    }

    /// In thousandths.
    pub(crate) fn of(&self, metric: Metric, moves: &[Move]) -> u64 {
        let is_turn = |m: &Move| m.layers() != Layers::All;
        let at_once = |a: &Move, b: &Move| {
            metric == Metric::Axial && commute(a, b) && is_turn(a) && is_turn(b)
        };
        let dearest = |run: &[Move]| run.iter().map(|&m| self.of_move(metric, m)).max();
        moves.chunk_by(at_once).filter_map(dearest).map(u64::from).sum()
    }

    /// A move that has a cost, though neither it nor another turn that it sets is in the set.
    pub(crate) fn stray(&self, set: MoveSet) -> Option<Move> {
        let sets_some = |m: Move| {
            set.contains(m) || m.turn() == Turn::Clockwise && set.contains(m.with_turn(Turn::Half))
        };
        self.0.iter().map(|&(m, _)| m).find(|&m| !sets_some(m))
    }
}

impl FromStr for Costs {
    type Err = CostsError;

    /// Reads the costs of a 3x3's moves.
    fn from_str(text: &str) -> Result<Costs, CostsError> {
        Costs::parse(Size::of::<3>(), text)
    }
}

impl fmt::Display for CostsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        /// More of a user's text would bury the message.
        const SHOWN: usize = 40;
        match self {
            Self::Entry(text) => {
                let text = &text[..text.floor_char_boundary(SHOWN)];
                write!(f, "{text:?} is not a turn of this cube with its cost, such as `R2=1.5`")
            }
            Self::Range(m) => write!(f, "the cost of `{m}` must be from 0.001 to {MAX_COST}"),
            Self::Twice(m) => write!(f, "`{m}` is given two costs"),
        }
    }
}

impl std::error::Error for CostsError {}
