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

/// Indexes a sheet's algs, and checks them as its reader would if it knew the step. `are_first` has
/// a 1 for each alg that starts a row.
#[track_caller]
pub const fn sheet_index<const N: usize, const ALGS: usize>(
    step: &Step,
    algs: &[(&str, Alg<N>); ALGS],
    are_first: &[u8; ALGS],
) -> [IndexSlot; ALGS] {
    let index = set_index(step, algs);
    let set = alg_set(step, Size::of::<N>(), algs, &index);
    let mut first = 0;
    let mut number = 0;
    while number < ALGS {
        let name = Typed(algs[number].0);
        if are_first[number] == 1 {
            first = number;
            if let Some(earlier) = set.repeats(number) {
                let mut message: Message = Message::new();
                say!(&mut message, name, ": this is the same case as ", Typed(algs[earlier].0));
                fail(message)
            }
        } else if !set.have_one_case(first, number) {
            let mut message: Message = Message::new();
            say!(
                &mut message,
                name,
                ": alg ",
                number - first + 1,
                " solves another case than the first"
            );
            fail(message)
        }
        number += 1;
    }
    index
}

/// A step whose text the macro has read once already.
#[track_caller]
pub const fn step(text: &str) -> Step {
    match Step::parse(text) {
        Ok(step) => step,
        Err(error) => fail(error.message()),
    }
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
