//! The rows, algs and grids of a sheet, as [`algs!`](crate::algs) compiles them.
//!
//! Each type is a small handle on the sheet's constant data. Nothing is allocated or set up when the
//! program runs.
//!
//! ```standalone_crate
//! mod cmll {
//!     cubealg::algs!("../examples/algs/cmll.csv", step = cmll, complete);
//! }
//!
//! let row = cmll::ROWS.iter().find(|row| row.name() == "Sune left bar").unwrap();
//! assert_eq!(row.alg(), cmll::SUNE_LEFT_BAR);
//! assert_eq!(row.get("Group"), Some("Sune"));
//! assert_eq!(row.algs().next().unwrap().text(), "(R U R' U) R U2 R'");
//! ```

#[doc(hidden)]
pub mod data;
mod grid;

pub use grid::Grid;

use crate::Alg;
use core::fmt;
use data::{Data, field};

/// One case of a sheet: a name, one alg or more, and the cells of the other columns.
#[derive(Clone, Copy)]
pub struct Row<const N: usize = 3> {
    data: &'static Data<N>,
    number: usize,
}

impl<const N: usize> Row<N> {
    /// Its place in `ROWS` and in `ALL`, from 0.
    pub const fn number(self) -> usize {
        self.number
    }

    /// The name as the sheet has it.
    pub const fn name(self) -> &'static str {
        self.data.names[self.number]
    }

    /// Its first alg, which is its constant.
    pub const fn alg(self) -> Alg<N> {
        self.first().alg()
    }

    /// Its first alg as the sheet writes it.
    pub const fn text(self) -> &'static str {
        self.first().text()
    }

    const fn first(self) -> RowAlg<N> {
        RowAlg { data: self.data, number: field(&self.data.rows[self.number], data::ROW_ALGS) }
    }

    /// All its algs, in the order of the sheet.
    pub fn algs(self) -> impl ExactSizeIterator<Item = RowAlg<N>> + DoubleEndedIterator + Clone {
        self.range(data::ROW_ALGS).map(move |number| RowAlg { data: self.data, number })
    }

    /// The headings and texts of its other cells, but for the empty ones.
    pub fn cells(self) -> impl Iterator<Item = (&'static str, &'static str)> + Clone {
        let data = self.data;
        data.cells[self.range(data::ROW_CELLS)].iter().map(move |cell| {
            (data.text_at(cell, data::CELL_HEADING), data.text_at(cell, data::CELL_TEXT))
        })
    }

    /// Its cell under a heading, in any case. `None` if it is empty or there is no such column.
    pub fn get(self, heading: &str) -> Option<&'static str> {
        fn folded(text: &str) -> impl Iterator<Item = char> {
            text.trim().chars().flat_map(char::to_lowercase)
        }
        self.cells().find(|(own, _)| folded(own).eq(folded(heading))).map(|(_, text)| text)
    }

    /// What lies between a field of its record and that of the next.
    fn range(self, place: usize) -> core::ops::Range<usize> {
        let [own, next] = [self.number, self.number + 1].map(|row| &self.data.rows[row]);
        field(own, place)..field(next, place)
    }
}

/// One alg of a [`Row`]. It is what `CASES` recognises.
#[derive(Clone, Copy)]
pub struct RowAlg<const N: usize = 3> {
    data: &'static Data<N>,
    number: usize,
}

impl<const N: usize> RowAlg<N> {
    /// The alg.
    pub const fn alg(self) -> Alg<N> {
        self.data.algs[self.number]
    }

    /// The alg as the sheet writes it, with its brackets and commutators.
    pub const fn text(self) -> &'static str {
        self.data.text_at(&self.data.written[self.number], data::ALG_TEXT)
    }

    /// The row that it is in.
    pub const fn row(self) -> Row<N> {
        Row { data: self.data, number: field(&self.data.written[self.number], data::ALG_ROW) }
    }

    /// The name of that row.
    pub const fn name(self) -> &'static str {
        self.row().name()
    }
}

/// Rows are equal if their names, algs and cells are.
impl<const N: usize> PartialEq for Row<N> {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
            && self.algs().eq(other.algs())
            && self.cells().eq(other.cells())
    }
}

impl<const N: usize> Eq for Row<N> {}

/// Algs are equal if their rows' names, their texts and their moves are.
impl<const N: usize> PartialEq for RowAlg<N> {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name() && self.text() == other.text() && self.alg() == other.alg()
    }
}

impl<const N: usize> Eq for RowAlg<N> {}

impl<const N: usize> fmt::Debug for Row<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: ", self.name())?;
        f.debug_list().entries(self.algs().map(RowAlg::text)).finish()
    }
}

impl<const N: usize> fmt::Debug for RowAlg<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {:?}", self.name(), self.text())
    }
}

/// Writes the alg as the sheet does.
impl<const N: usize> fmt::Display for RowAlg<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.text())
    }
}
