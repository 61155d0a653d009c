//! The algs that `{NAME}` may stand for.

use crate::alg::AlgView;
use core::cmp::Ordering;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Names<'a> {
    algs: &'a [(&'a str, AlgView<'a>)],
    sorted: bool,
}

impl<'a> Names<'a> {
    #[inline]
    pub const fn new(algs: &'a [(&'a str, AlgView<'a>)]) -> Self {
        let mut i = 1;
        while i < algs.len() && compare(algs[i - 1].0, algs[i].0.as_bytes()).is_le() {
            i += 1;
        }
        Names { algs, sorted: i >= algs.len() }
    }

    /// The first alg with this name.
    pub const fn get(&self, name: &[u8]) -> Option<AlgView<'a>> {
        let mut candidates = self.algs;
        // Halving leaves the first of equal names, as reading from the start does.
        while self.sorted && candidates.len() > 1 {
            let (low, high) = candidates.split_at(candidates.len() / 2);
            let (last_low, _) = low[low.len() - 1];
            candidates = if compare(last_low, name).is_lt() { high } else { low };
        }
        while let [(known, alg), rest @ ..] = candidates {
            if compare(known, name).is_eq() {
                return Some(*alg);
            }
            candidates = rest;
        }
        None
    }
}

/// The order of `str`, whose `Ord` is not const.
const fn compare(known: &str, mut name: &[u8]) -> Ordering {
    let mut known = known.as_bytes();
    loop {
        match (known, name) {
            ([a, known_rest @ ..], [b, name_rest @ ..]) if *a == *b => {
                (known, name) = (known_rest, name_rest);
            }
            ([a, ..], [b, ..]) if *a < *b => return Ordering::Less,
            ([], [_, ..]) => return Ordering::Less,
            ([], []) => return Ordering::Equal,
            _ => return Ordering::Greater,
        }
    }
}
