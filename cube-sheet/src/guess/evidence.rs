//! What the algs themselves say about a layout: whether two cells are for one case.

use super::Context;
use crate::{Reader, aim};

/// How many pairs of cells are looked at.
const SAMPLE: usize = 32;

/// How many pairs solve the same case, and how many solve different cases of one step.
#[derive(Clone, Copy, Default)]
pub struct Agreement {
    pub agree: usize,
    pub differ: usize,
}

impl Agreement {
    pub fn of<'t>(pairs: impl IntoIterator<Item = [&'t str; 2]>, context: Context) -> Agreement {
        let Context { table, reader, .. } = context;
        let mut found = Agreement::default();
        for pair in pairs.into_iter().take(SAMPLE) {
            let [Some(one), Some(other)] = pair.map(|text| reader.short_alg(text)) else {
                continue;
            };
            if one.steps().any(|step| step.same_case(&one, &other).is_some()) {
                found.agree += 1;
            } else if one.steps().any(|step| other.case_in(step).is_ok()) {
                found.differ += 1;
            } else if table.is_tree()
                && [&one, &other].iter().all(|it| aim::moved(it.perm()).len() <= 3)
            {
                // One key may stand over a whole set of commutators, which are of no step.
                *if one.perm() == other.perm() { &mut found.agree } else { &mut found.differ } += 1;
            }
        }
        found
    }

    pub fn is_agreed(self) -> bool {
        self.agree > self.differ
    }

    /// Whether too many differ for typos to explain it.
    pub fn is_refuted(self) -> bool {
        const ENOUGH: usize = 4;
        self.differ >= ENOUGH && self.differ > 3 * self.agree
    }
}

/// Whether the first of each pair sets up the second's case more often than it solves it.
pub fn are_inverses<'t>(pairs: impl IntoIterator<Item = [&'t str; 2]>, reader: &Reader) -> bool {
    let steps = reader.all_steps().unwrap_or_default();
    let (mut balance, mut count) = (0, 0);
    for pair in pairs.into_iter().take(SAMPLE) {
        count += 1;
        let [Some(one), Some(other)] = pair.map(|text| reader.short_alg(text)) else { continue };
        let given = steps.iter().copied().find(|&step| other.case_in(step).is_ok());
        let Some(step) = given.or_else(|| other.steps().next()) else { continue };
        balance += i32::from(step.turns(&one.cube(), &other).is_ok());
        balance -= i32::from(step.same_case(&one, &other).is_some());
    }
    4 * balance > count
}
