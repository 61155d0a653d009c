//! The two phases' fixed tables, at one set of prices.

use super::{
    phase1::Phase1,
    phase2::Phase2,
    premoves::{self, Group},
    prices::Prices,
};
use crate::moves::same_axis;
use cube_core::{Face, Symmetry};
use cube_search::bits::{contains, members, position, set_of};
use std::sync::OnceLock;

/// The most groups of premoves that have one cost. In face turns these allow three moves, and four.
const FEW_PREMOVES: usize = 1_000;
const MANY_PREMOVES: usize = 25_000;

/// Where solutions abound, another phase 1 is cheaper than a phase 2 that starts with more paths
/// than this outside its perimeter. In face turns that allows 12 moves.
const PATHS_TO_PERIMETER: f64 = 4_000.0;

/// No prices make that more steps than this.
const MAX_STEPS_OUTSIDE: usize = 60;

pub struct Phases {
    pub prices: Prices,
    pub symmetries: Vec<Symmetry>,
    pub first: Phase1,
    pub second: Phase2,
    /// By the stroke that ends phase 1, those that may start phase 2.
    pub handover: Vec<u64>,
    /// The most that a stroke of phase 2 costs that turns the sides. Twins differ by one of those.
    pub twin_cost: usize,
    /// The most that a phase 2 should cost, where solutions abound.
    pub longest_second: usize,
    /// By cost, from 1. Only a search for ever better solutions has use for many.
    pub few_premoves: Vec<Vec<Group>>,
    many_premoves: OnceLock<Vec<Vec<Group>>>,
}

impl Phases {
    pub fn new(prices: Prices) -> Phases {
        let symmetries = prices.symmetries();
        let first = Phase1::new(prices.all_strokes(), &symmetries);
        let second = Phase2::new(prices.phase2_strokes(), &symmetries);

        let numbers = second.list.strokes.iter().map(|&it| position(&first.list.strokes, it));
        let numbers: Vec<_> = numbers.collect();
        let after = |last| {
            let next = first.list.numbered.after(last);
            set_of(numbers.len(), |m| contains(next, numbers[m]))
        };
        let paths = second.list.numbered.paths_within(MAX_STEPS_OUTSIDE);
        let outside = paths.iter().take_while(|&&paths| paths <= PATHS_TO_PERIMETER).count() - 1;
        let of_sides =
            second.list.bits(|m| !same_axis(m.face(), Face::U)) & second.list.numbered.any();
        let twin_cost = members(of_sides).map(|m| second.list.numbered.cost(m)).max().unwrap_or(0);
        Phases {
            prices,
            twin_cost,
            symmetries,
            handover: Vec::from_fn(first.list.strokes.len(), after),
            longest_second: second.near.radius() + outside,
            few_premoves: premoves::groups(&first.list, FEW_PREMOVES),
            many_premoves: OnceLock::new(),
            first,
            second,
        }
    }

    pub fn many_premoves(&self) -> &[Vec<Group>] {
        self.many_premoves.get_or_init(|| premoves::groups(&self.first.list, MANY_PREMOVES))
    }

    pub fn bytes(&self) -> usize {
        self.first.bytes() + self.second.bytes()
    }
}
