//! Const sets of algs.

use super::fail;
use crate::{
    alg::Alg,
    claim::Claim,
    geometry::Size,
    goal::{
        AlgSet, Step,
        set::{self, IndexSlot},
    },
    text::{Message, Typed},
};

/// Indexes named algs. One that is not of the step is a compile error.
#[track_caller]
pub const fn set_index<const N: usize, const ROWS: usize>(
    step: &Step,
    rows: &[(&str, Alg<N>)],
) -> [IndexSlot; ROWS] {
    let mut index = [set::BLANK; ROWS];
    let mut row = ROWS;
    while row > 0 {
        row -= 1;
        let (name, alg) = &rows[row];
        if set::enter(step, &mut index, row, alg.perm.view()).is_err()
            && let Err(report) = alg.check(Claim::Step(*step))
        {
            let mut message: Message = Message::new();
            say!(&mut message, Typed(name), ": ", report.message().as_str());
            fail(message)
        }
    }
    index
}

pub const fn alg_set<'a, T>(
    step: &'a Step,
    size: Size,
    rows: &'a [T],
    index: &'a [IndexSlot],
) -> AlgSet<'a, T> {
    assert!(rows.len() == index.len());
    AlgSet { step, size, rows, index }
}
