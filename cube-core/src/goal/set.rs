//! The algs of a step, indexed by the case that each solves.
//!
//! The index is a hash table with a slot for each alg. A slot holds what is known of its own alg,
//! and the head of one chain. Slots are plain bytes, so that `algs!` can emit them ready made.

use super::{
    Case, NoCase, Recognition, Step,
    recognize::{Holding, Solves},
    spots::Way,
};
use crate::{
    alg::Alg,
    cube::CubeView,
    geometry::{Face, Size},
    perm::PermView,
};

/// One alg's part of the index of an [`AlgSet`]. What it holds is not a stable interface.
pub type IndexSlot = [u8; 42];

/// Where each part of a slot starts.
const CASE: usize = 0;
const KEY: usize = 16;
const NEXT: usize = 32;
const HEAD: usize = 36;
const PLACES: usize = 40;
const TOP: usize = 41;

/// Ends a chain. A blank slot is all ones, so that its chain is empty.
const END: u32 = u32::MAX;
pub(crate) const BLANK: IndexSlot = [u8::MAX; _];

/// Copies byte by byte, which costs const evaluation a third of what slicing does.
#[inline(always)]
const fn part<const LEN: usize>(slot: &IndexSlot, start: usize) -> [u8; LEN] {
    let mut bytes = [0; LEN];
    let mut i = 0;
    while i < LEN {
        bytes[i] = slot[start + i];
        i += 1;
    }
    bytes
}

const fn set_part<const LEN: usize>(slot: &mut IndexSlot, start: usize, bytes: [u8; LEN]) {
    let mut i = 0;
    while i < LEN {
        slot[start + i] = bytes[i];
        i += 1;
    }
}

#[inline(always)]
const fn read(slot: &IndexSlot) -> Solves {
    Solves {
        case: Case(u128::from_le_bytes(part(slot, CASE))),
        key: u128::from_le_bytes(part(slot, KEY)),
        places: Way(slot[PLACES]),
        top: Face::ALL[slot[TOP] as usize],
    }
}

/// The slot that has the head of a case's chain.
#[inline(always)]
const fn bucket(case: Case, slots: usize) -> usize {
    /// 2⁶⁴ over the golden ratio, which spreads near numbers far apart.
    const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
    let folded = ((case.0 >> 64) as u64).wrapping_mul(GOLDEN).rotate_left(32) ^ case.0 as u64;
    let hash = folded.wrapping_mul(GOLDEN) >> 32;
    ((hash * slots as u64) >> 32) as usize
}

/// Enters an alg at the head of its chain. Rows go in last first, so that chains are in order.
pub(crate) const fn enter(
    step: &Step,
    index: &mut [IndexSlot],
    row: usize,
    alg: PermView,
) -> Result<(), NoCase> {
    let solves = attempt!(step.solves(alg));
    let bucket = bucket(attempt!(step.unless_skipped(alg.size(), solves.case)), index.len());
    let next: [u8; 4] = part(&index[bucket], HEAD);
    set_part(&mut index[bucket], HEAD, (row as u32).to_le_bytes());
    let slot = &mut index[row];
    set_part(slot, CASE, solves.case.0.to_le_bytes());
    set_part(slot, KEY, solves.key.to_le_bytes());
    set_part(slot, NEXT, next);
    slot[PLACES] = solves.places.0;
    slot[TOP] = solves.top as u8;
    Ok(())
}

/// Named algs of one step, which tells in constant time which of them solves a state.
///
/// `T` is a row: by default a name and an alg. `alg_set!` and `algs!` make a const set, which needs
/// no allocator and no start-up work, and an `AlgSetBuf` is one made at run time.
#[derive(Debug)]
pub struct AlgSet<'a, T = (&'static str, Alg)> {
    pub(crate) step: &'a Step,
    pub(crate) size: Size,
    pub(crate) rows: &'a [T],
    pub(crate) index: &'a [IndexSlot],
}

impl<T> Clone for AlgSet<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for AlgSet<'_, T> {}

impl<'a, T> AlgSet<'a, T> {
    /// Its step.
    pub const fn step(&self) -> &'a Step {
        self.step
    }

    /// Its rows, in the order given.
    pub const fn rows(&self) -> &'a [T] {
        self.rows
    }

    /// The row that solves a state, in any colours and however the cube is held, with the rotation
    /// and the turns that it needs. Of several it is the first that needs no rotation, or else the first.
    ///
    /// # Errors
    /// If the state is not yet at the step, is past it, or is a case that the set lacks.
    #[inline]
    pub fn recognize<'c>(
        &self,
        cube: impl Into<CubeView<'c>>,
    ) -> Result<Recognition<&'a T>, NoCase> {
        let found = self.position(cube.into())?;
        Ok(found.with(&self.rows[found.case]))
    }

    /// As [`AlgSet::recognize`], with the row's number, from 0, and in const code too.
    ///
    /// # Errors
    /// As [`AlgSet::recognize`].
    #[inline]
    pub const fn position(&self, cube: CubeView) -> Result<Recognition<usize>, NoCase> {
        if cube.size.get() != self.size.get() {
            return Err(NoCase::Size(cube.size));
        }
        find(self.step, self.index, cube, Holding::AnyWay)
    }

    /// The case that a row solves.
    ///
    /// # Panics
    /// If there is no such row.
    pub const fn case(&self, row: usize) -> Case {
        read(&self.index[row]).case
    }

    /// The number of the first row that solves a case.
    pub const fn first_for(&self, case: Case) -> Option<usize> {
        next_for(self.index, case, head(self.index, case))
    }

    pub(crate) const fn have_one_case(&self, row: usize, other: usize) -> bool {
        self.case(row).0 == self.case(other).0
    }

    /// The first row for a row's case, if that is an earlier one for the same slot.
    pub(crate) const fn repeats(&self, row: usize) -> Option<usize> {
        let Some(first) = self.first_for(self.case(row)) else { return None };
        let same_slot = !self.step.any_slot || self.index[first][PLACES] == self.index[row][PLACES];
        if first < row && same_slot { Some(first) } else { None }
    }

    /// How many different cases its algs solve.
    pub const fn case_count(&self) -> usize {
        let mut count = 0;
        let mut row = 0;
        while row < self.rows.len() {
            count += matches!(self.first_for(self.case(row)), Some(first) if first == row) as usize;
            row += 1;
        }
        count
    }

    /// Pairs of rows that solve one case: the first that does, and each later one.
    pub fn duplicates(&self) -> impl Iterator<Item = (&'a T, &'a T)> + use<'a, T> {
        let set = *self;
        (0..set.rows.len()).filter_map(move |row| {
            let first = set.first_for(set.case(row)).filter(|&first| first < row)?;
            Some((&set.rows[first], &set.rows[row]))
        })
    }
}

#[inline(always)]
const fn head(index: &[IndexSlot], case: Case) -> u32 {
    if index.is_empty() {
        END
    } else {
        u32::from_le_bytes(part(&index[bucket(case, index.len())], HEAD))
    }
}

/// The first row for `case` in the chain from `row` on.
#[inline(always)]
const fn next_for(index: &[IndexSlot], case: Case, mut row: u32) -> Option<usize> {
    while row != END {
        let slot = &index[row as usize];
        if u128::from_le_bytes(part(slot, CASE)) == case.0 {
            return Some(row as usize);
        }
        row = u32::from_le_bytes(part(slot, NEXT));
    }
    None
}

pub(super) const fn find(
    step: &Step,
    index: &[IndexSlot],
    cube: CubeView,
    holding: Holding,
) -> Result<Recognition<usize>, NoCase> {
    let located = attempt!(step.locate(cube, holding));
    let sight = step.sight(&located);
    let case = attempt!(step.unless_skipped(cube.size, sight.case()));
    let Some(first) = next_for(index, case, head(index, case)) else {
        return Err(NoCase::Missing(case));
    };
    let mut row = first;
    // An F2L sheet may have an alg for the slot where it stands.
    while step.any_slot && index[row][PLACES] != located.places.0 {
        match next_for(index, case, u32::from_le_bytes(part(&index[row], NEXT))) {
            Some(next) => row = next,
            None => {
                row = first;
                break;
            }
        }
    }
    let solves = read(&index[row]);
    let around = sight.turns_to(solves.key).expect("states of one case differ by free turns");
    Ok(solves.turns(located.places, around).with(row))
}
