//! A puzzle's moves as numbers, and the order in which a search may make them.
//!
//! Moves that commute are made in the order of their kinds, so that no sequence is tried that an
//! earlier one equals. On a cube the last move tells what may follow. On a Megaminx it does not:
//! `A B C` is out of order if `C` commutes with both and should come before `A`. So the moves that
//! may follow are the states of a small automaton, here called contexts.

use crate::bits::{members, set_of};

/// A set of moves is the bits of a word.
pub const MAX_MOVES: usize = u64::BITS as usize;

/// What a search knows of a move.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    /// The number of the move that undoes it.
    pub inverse: usize,
    /// Moves of one kind, such as the turns of one face, never follow each other.
    pub kind: usize,
    /// What it counts for. With `None` it is never made, though tables may cover it.
    pub cost: Option<u8>,
    /// Two earlier moves that together do the same. Tables are quicker to make with them.
    pub product_of: Option<[usize; 2]>,
}

/// A move that has been made, and what that means for the next.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Made {
    pub m: u8,
    /// Its cost beyond the first step.
    pub owed: u8,
    pub context: u16,
}

/// The moves of a search, by number.
#[derive(Clone, Debug)]
pub struct Moves {
    list: Vec<Move>,
    /// By cost, from 1, the moves that have it.
    by_cost: Vec<u64>,
    /// Those that may end a path.
    last: u64,
    /// By context, the moves that may follow. A path starts in the first, which has them all.
    allowed: Vec<u64>,
    /// By context and move.
    made: Vec<[Made; MAX_MOVES]>,
}

impl Moves {
    /// `commutes` says whether the moves with two numbers may be made in either order.
    ///
    /// # Panics
    /// If there are more than [`MAX_MOVES`].
    pub fn new(list: Vec<Move>, commutes: impl Fn(usize, usize) -> bool) -> Moves {
        assert!(list.len() <= MAX_MOVES);
        let count = list.len();
        let dearest = list.iter().filter_map(|m| m.cost).max().unwrap_or(1);
        let with_cost = |cost| set_of(count, |m| list[m].cost == Some(cost));
        let any = set_of(count, |m| list[m].cost.is_some());

        // By move, those that it never lets follow, and those on which it has no say.
        let is_out_of_order = |m: usize, next: usize| {
            list[next].kind == list[m].kind || commutes(m, next) && list[next].kind < list[m].kind
        };
        let barred = Vec::from_fn(count, |m| set_of(count, |next| is_out_of_order(m, next)));
        let passing = Vec::from_fn(count, |m| set_of(count, |next| commutes(m, next)));

        let mut allowed = vec![any];
        let mut made = Vec::new();
        while let Some(&before) = allowed.get(made.len()) {
            let mut row = [Made::default(); MAX_MOVES];
            for m in members(before) {
                let after = any & !barred[m] & (before | !passing[m]);
                let context =
                    allowed.iter().position(|&known| known == after).unwrap_or_else(|| {
                        allowed.push(after);
                        allowed.len() - 1
                    });
                let owed = list[m].cost.map_or(0, |cost| cost - 1);
                row[m] = Made { m: m as u8, owed, context: context as u16 };
            }
            made.push(row);
        }
        Moves { by_cost: (1..=dearest).map(with_cost).collect(), last: any, allowed, made, list }
    }

    /// The same moves, where a path must end in one of these.
    pub fn ending_in(self, last: u64) -> Moves {
        Moves { last, ..self }
    }

    /// The moves, by number.
    #[inline(always)]
    pub fn list(&self) -> &[Move] {
        &self.list
    }

    /// All that may be made, as bits.
    #[inline(always)]
    pub fn any(&self) -> u64 {
        self.allowed[0]
    }

    /// The moves that may follow one that is the first of its path.
    #[inline]
    pub fn after(&self, m: usize) -> u64 {
        self.allowed(self.made[0][m].context)
    }

    /// The cost of a move that may be made.
    #[inline]
    pub fn cost(&self, m: usize) -> usize {
        usize::from(self.made[0][m].owed) + 1
    }

    /// By cost, from 1, the moves that have it.
    #[inline(always)]
    pub fn by_cost(&self) -> &[u64] {
        &self.by_cost
    }

    /// By each cost up to this one, how many paths cost that or less.
    pub fn paths_within(&self, cost: usize) -> Vec<f64> {
        // By the cost that is left to spend, and by context.
        let mut counts = vec![vec![1.0; self.allowed.len()]];
        for left in 1..=cost {
            let from = |context: usize| {
                let steps = members(self.allowed[context]).map(|m| self.made[context][m]);
                let rest = |made: Made| {
                    let left = left.checked_sub(usize::from(made.owed) + 1)?;
                    Some(counts[left][usize::from(made.context)])
                };
                1.0 + steps.filter_map(rest).sum::<f64>()
            };
            counts.push(Vec::from_fn(self.allowed.len(), from));
        }
        counts.iter().map(|by_context| by_context[0]).collect()
    }

    #[inline(always)]
    pub(crate) fn allowed(&self, context: u16) -> u64 {
        self.allowed[usize::from(context)]
    }

    #[inline(always)]
    pub(crate) fn made(&self, context: u16) -> &[Made; MAX_MOVES] {
        &self.made[usize::from(context)]
    }

    /// The moves that a path can afford with `to_go` to spend.
    #[inline]
    pub(crate) fn within(&self, to_go: usize) -> u64 {
        let cheaper = self.by_cost.iter().take(to_go - 1).fold(0, |all, moves| all | moves);
        cheaper | self.by_cost.get(to_go - 1).map_or(0, |moves| moves & self.last)
    }
}
