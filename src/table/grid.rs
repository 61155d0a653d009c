//! A blindfold grid, by its targets.

use super::{
    Row,
    data::{GridData, field},
};
use crate::{DynAlg, Sticker, blind::Cells};
use core::fmt;

/// The cells of a blindfold grid. Each is a [`Row`] whose algs cycle the buffer to a first target,
/// and that to a second.
///
/// ```standalone_crate
/// mod corners {
///     cubealg::algs!("../../examples/algs/corners.csv", buffer = UFR);
/// }
///
/// assert_eq!(corners::GRID.buffer().to_string(), "UFR");
/// let cell = corners::GRID.get("UBR", "RDF").unwrap();
/// assert_eq!(cell.text(), "[R' D' R, U]");
/// ```
#[derive(Clone, Copy)]
pub struct Grid<const N: usize = 3>(pub(super) &'static GridData<N>);

impl<const N: usize> Grid<N> {
    /// The sticker that every cycle starts from.
    pub const fn buffer(self) -> Sticker {
        self.0.buffer
    }

    /// The stickers that its cells have as targets.
    pub const fn targets(self) -> &'static [Sticker] {
        self.0.targets
    }

    /// The target that has this label in the headers, or else this name, such as `RDF`.
    pub fn target(self, label: &str) -> Option<Sticker> {
        let labels = || self.0.labels.iter();
        let exact = labels().find(|(own, _)| *own == label);
        match exact.or_else(|| labels().find(|(own, _)| own.eq_ignore_ascii_case(label))) {
            Some(&(_, target)) => Some(self.0.targets[target]),
            None => Sticker::from_name(self.buffer().size(), label)
                .filter(|sticker| self.0.targets.contains(sticker)),
        }
    }

    /// The cell for two [targets](Grid::target), by their labels. `None` if it is empty.
    pub fn get(self, first: &str, second: &str) -> Option<Row<N>> {
        self.at(self.target(first)?, self.target(second)?)
    }

    /// The cell for two targets, by their stickers. `None` if it is empty.
    pub const fn at(self, first: Sticker, second: Sticker) -> Option<Row<N>> {
        let (Some(first), Some(second)) = (self.place(first), self.place(second)) else {
            return None;
        };
        match field(&self.0.pairs[first * self.0.targets.len() + second], 0) {
            0 => None,
            from_one => Some(Row { data: self.0.data, number: from_one - 1 }),
        }
    }

    const fn place(self, sticker: Sticker) -> Option<usize> {
        let mut place = 0;
        while sticker.size().get() == N && place < self.0.targets.len() {
            if self.0.targets[place].index() == sticker.index() {
                return Some(place);
            }
            place += 1;
        }
        None
    }
}

impl<const N: usize> Cells for Grid<N> {
    fn buffer(&self) -> Option<Sticker> {
        Some(self.0.buffer)
    }

    fn alg(&self, first: Sticker, second: Sticker) -> Option<DynAlg> {
        self.at(first, second).map(|row| row.alg().into())
    }
}

impl<const N: usize> fmt::Debug for Grid<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut grid = f.debug_struct("Grid");
        grid.field("buffer", &self.buffer())
            .field("targets", &self.targets())
            .finish_non_exhaustive()
    }
}
