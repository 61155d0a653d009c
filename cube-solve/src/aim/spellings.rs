//! One spelling for each run of moves on one axis.
//!
//! In `R r M U`, the runs `R'` and `Rw' M'` turn the same layers as far. Only the cheaper may be in
//! a solution, so that an alg comes once.

use crate::{
    moves::{axis, rank, same_layers},
    request::Request,
};
use cube_core::{Face, FreeTurns, Layers, Metric, Move, Size, Turn};
use cube_search::bits::sort_by_number;

/// How far each layer of an axis is turned: two bits for each, counted from U, R or F.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Quarters(u128);

impl Quarters {
    /// The low bit of each layer.
    const ONES: u128 = u128::MAX / 3;

    fn of(size: Size, m: Move) -> Quarters {
        let (first, last) = m.span(size).expect("a request's moves fit");
        let quarters = m.amount().rem_euclid(4) as u128;
        let from_own_face = Face::ALL[axis(m.face())] == m.face();
        let layers = (first..=last).map(|layer| match from_own_face {
            true => quarters << (2 * (layer - 1)),
            false => (4 - quarters) << (2 * (size.get() - layer)),
        });
        Quarters(layers.sum())
    }

    fn plus(self, other: Quarters) -> Quarters {
        let carries = self.0 & other.0 & Quarters::ONES;
        Quarters(self.0 ^ other.0 ^ (carries << 1))
    }

    /// The same, with the outer layer of `face` not turned.
    fn without(self, size: Size, face: Face) -> Quarters {
        let half = Quarters::of(size, Move::new(face, Turn::Half)).0;
        Quarters(self.0 & !(half | half >> 1))
    }
}

/// Some moves of one axis. Of two that do the same, the one whose `order` is less is kept.
#[derive(Clone, Copy, Default)]
struct Run {
    /// A bit for each move, by its place among those of the axis.
    moves: u64,
    cost: usize,
    quarters: Quarters,
}

impl Run {
    fn order(self) -> impl Ord {
        (self.cost, self.moves.count_ones(), self.moves)
    }
}

pub struct Spellings {
    size: Size,
    /// By axis, each move and the run that it makes alone.
    axes: [Vec<(Move, Run)>; 3],
    /// Whether a run costs as much as its dearest move, and not as all together.
    is_axial: bool,
    /// Whether a run can have a second spelling at all. With face turns alone it has none.
    pub has_rivals: bool,
}

impl Spellings {
    pub fn new(request: &Request) -> Spellings {
        let size = request.size;
        let mut moves: Vec<_> = request.steps().collect();
        sort_by_number(&mut moves, |&(m, _)| rank(size, m));
        let mut axes: [Vec<_>; 3] = Default::default();
        for (m, steps) in moves {
            let list = &mut axes[axis(m.face())];
            let cost = steps as usize;
            list.push((m, Run { moves: 1 << list.len(), cost, quarters: Quarters::of(size, m) }));
        }
        let has_rivals = request.free != FreeTurns::None
            || request.moves.generators().iter().any(|m| m.layers() != Layers::Outer(1));
        Spellings { size, axes, is_axial: request.metric == Metric::Axial, has_rivals }
    }

    fn join(&self, a: Run, b: Run) -> Run {
        let cost = if self.is_axial { a.cost.max(b.cost) } else { a.cost + b.cost };
        Run { moves: a.moves | b.moves, cost, quarters: a.quarters.plus(b.quarters) }
    }

    /// Whether a run, with any of `more`, makes one that `is_wanted` and costs at most `budget`.
    fn leads_to(
        &self,
        run: Run,
        more: &[(Move, Run)],
        budget: usize,
        is_wanted: &dyn Fn(Run) -> bool,
    ) -> bool {
        let with = |next: usize| {
            let (m, alone) = more[next];
            let longer = self.join(run, alone);
            let alike =
                more[next..].iter().take_while(|&&(other, _)| same_layers(m, other)).count();
            longer.cost <= budget && self.leads_to(longer, &more[next + alike..], budget, is_wanted)
        };
        is_wanted(run) || (run.cost < budget || self.is_axial) && (0..more.len()).any(with)
    }

    /// Whether no better run does the same as this one, but for turns of the `free` faces.
    pub fn is_best(&self, run: &[Move], free: &[Face]) -> bool {
        let own_axis = axis(run[0].face());
        let choices = &self.axes[own_axis];
        let own = choices.iter().filter(|(m, _)| run.contains(m));
        let own = own.fold(Run::default(), |sum, &(_, run)| self.join(sum, run));
        let paid_for = |run: Run| {
            let free = free.iter().filter(|&&face| axis(face) == own_axis);
            free.fold(run.quarters, |quarters, &face| quarters.without(self.size, face))
        };
        let is_better =
            |other: Run| other.order() < own.order() && paid_for(other) == paid_for(own);
        !self.leads_to(Run::default(), choices, own.cost, &is_better)
    }
}
