//! What `algs!` emits, and the const functions that unpack it. Not a stable interface.
//!
//! rustc's cost is by items, tokens and steps of const evaluation. So the data is a few byte strings
//! of records, and a record is decoded only when it is asked for.

#![allow(missing_docs, missing_debug_implementations)]

use super::{Grid, Row, RowAlg};
use crate::{__private, Alg, Face, Move, Size, Sticker};

/// A number, low byte first.
pub(super) type Word = [u8; 4];

/// A row's record: where its algs and its cells start. A last record ends them.
pub(super) const ROW_ALGS: usize = 0;
pub(super) const ROW_CELLS: usize = 1;
/// An alg's record: the start and end of its text, and its row.
pub(super) const ALG_TEXT: usize = 0;
pub(super) const ALG_ROW: usize = 2;
/// A cell's record: the start and end of its heading, and of its text.
pub(super) const CELL_HEADING: usize = 0;
pub(super) const CELL_TEXT: usize = 2;

pub struct Data<const N: usize> {
    pub names: &'static [&'static str],
    pub algs: &'static [Alg<N>],
    pub text: &'static str,
    pub rows: &'static [[Word; 2]],
    pub written: &'static [[Word; 3]],
    pub cells: &'static [[Word; 4]],
}

impl<const N: usize> Data<N> {
    /// The text whose start and end are in a record from `place` on.
    pub(super) const fn text_at(&self, record: &[Word], place: usize) -> &'static str {
        self.text.split_at(field(record, place + 1)).0.split_at(field(record, place)).1
    }
}

pub(super) const fn field(record: &[Word], place: usize) -> usize {
    u32::from_le_bytes(record[place]) as usize
}

pub const fn records<const WORDS: usize>(bytes: &[u8]) -> &[[Word; WORDS]] {
    bytes.as_chunks().0.as_chunks().0
}

/// The algs of a 2x2 or a 3x3, from all their moves, lengths and permutations.
pub const fn algs<const N: usize, const LEN: usize>(
    moves: &'static [[Move; 8]],
    lengths: &[u8],
    perms: &[u8],
) -> [Alg<N>; LEN] {
    let mut rest = moves.as_flattened();
    let lengths: &[Word] = lengths.as_chunks().0;
    let perms = __private::labels(perms);
    let mut algs = [Alg::EMPTY; LEN];
    let mut i = 0;
    while i < LEN {
        let own;
        (own, rest) = rest.split_at(u32::from_le_bytes(lengths[i]) as usize);
        algs[i] = __private::trusted_alg(own, &perms[i]);
        i += 1;
    }
    algs
}

/// Each row's name and first alg.
pub const fn all<const N: usize, const LEN: usize>(
    data: &Data<N>,
) -> [(&'static str, Alg<N>); LEN] {
    let mut all = [("", Alg::EMPTY); LEN];
    let mut row = 0;
    while row < LEN {
        let first = u32::from_le_bytes(data.rows[row][ROW_ALGS]) as usize;
        all[row] = (data.names[row], data.algs[first]);
        row += 1;
    }
    all
}

pub const fn rows<const N: usize, const LEN: usize>(data: &'static Data<N>) -> [Row<N>; LEN] {
    let mut rows = [Row { data, number: 0 }; LEN];
    let mut number = 0;
    while number < LEN {
        rows[number].number = number;
        number += 1;
    }
    rows
}

pub const fn row_algs<const N: usize, const LEN: usize>(
    data: &'static Data<N>,
) -> [RowAlg<N>; LEN] {
    let mut algs = [RowAlg { data, number: 0 }; LEN];
    let mut number = 0;
    while number < LEN {
        algs[number].number = number;
        number += 1;
    }
    algs
}

/// The algs of one step among several, by their numbers.
pub const fn some_row_algs<const N: usize, const LEN: usize>(
    data: &'static Data<N>,
    numbers: &'static [u8],
) -> [RowAlg<N>; LEN] {
    let numbers = records::<1>(numbers);
    let mut algs = [RowAlg { data, number: 0 }; LEN];
    let mut place = 0;
    while place < LEN {
        algs[place].number = field(&numbers[place], 0);
        place += 1;
    }
    algs
}

/// Every alg under its row's name, for a step that only const evaluation knows.
pub const fn named_algs<const N: usize, const LEN: usize>(
    data: &'static Data<N>,
) -> [(&'static str, Alg<N>); LEN] {
    let mut algs = [("", Alg::EMPTY); LEN];
    let mut number = 0;
    while number < LEN {
        algs[number] = (RowAlg { data, number }.name(), data.algs[number]);
        number += 1;
    }
    algs
}

pub struct GridData<const N: usize> {
    pub data: &'static Data<N>,
    pub buffer: Sticker,
    pub targets: &'static [Sticker],
    /// Each label of the headers, with the place of its target.
    pub labels: &'static [(&'static str, usize)],
    /// By the places of two targets, the number of their row from 1, or 0.
    pub pairs: &'static [[Word; 1]],
}

pub const fn grid<const N: usize>(data: &'static GridData<N>) -> Grid<N> {
    Grid(data)
}

/// The sticker with this [index](Sticker::index).
pub const fn sticker<const N: usize>(index: usize) -> Sticker {
    Sticker::new(Size::of::<N>(), Face::ALL[index / (N * N)], index / N % N, index % N).unwrap()
}
