//! Costs that a search can afford to count in.
//!
//! Exact costs make it slow in two ways. Each step of a move is a level of its own, and costs that
//! differ from face to face leave the tables no symmetry to shrink by. So the search counts in rounded
//! and evened costs, and only the ranking is exact. Both losses are reckoned in moves, and the rounding
//! with the least is taken.

use crate::{
    costs::{Costs, ONE},
    moves::symmetries,
    request::Request,
};
use cube_core::{Face, Move, Symmetry};
use cube_search::store::{Access, Table};
use std::sync::Arc;

/// The most steps of a move of the median cost.
const MAX_USUAL_STEPS: u32 = 4;

/// A move that is far dearer than most is avoided just as well at this many times their cost.
const MAX_RATIO: f64 = 4.0;

/// A solution is this many moves worse for each time that the search's speed is halved.
const LOSS_BY_HALVING: f64 = 0.2;

/// And this many, times the mean square of the share by which costs are off: half of a solution's
/// length, times the logarithm of the moves that may follow a move.
const LOSS_BY_ERROR: f64 = 23.0;

pub struct Rounding {
    /// The request with the rounded costs.
    pub request: Request,
    /// What one of its steps really costs on average, in thousandths.
    step: f64,
    /// The steps by which a solution may seem dearer than another, and yet be cheaper.
    doubt: usize,
}

impl Table for Rounding {
    fn bytes(&self) -> usize {
        size_of::<Rounding>()
    }
}

impl Rounding {
    pub fn get(request: &Request, access: &Access) -> Arc<Rounding> {
        access.fixed(request, || Rounding::new(request))
    }

    fn new(request: &Request) -> Rounding {
        if request.costs.is_empty() {
            return Rounding { request: request.clone(), step: ONE.into(), doubt: 0 };
        }
        let of_face = Face::ALL.map(|face| symmetries(|it| it.face(face) == face));
        let of_axis = [Face::U, Face::R, Face::F].map(|face| symmetries(|it| it.keeps_axis(face)));
        let groups = [Symmetry::ALL.to_vec()].into_iter().chain(of_axis).chain(of_face);
        let roundings = groups.chain([vec![Symmetry::IDENTITY]]).flat_map(|group| {
            (1..=MAX_USUAL_STEPS).map(move |steps| Rounding::evened(request, &group, steps))
        });
        roundings.min_by(|(a, _), (b, _)| a.total_cmp(b)).expect("there are some").1
    }

    /// The loss, and the rounding that is even under some symmetries and gives a usual move so many steps.
    fn evened(request: &Request, group: &[Symmetry], usual_steps: u32) -> (f64, Rounding) {
        let Request { size, moves: set, metric, .. } = *request;
        let moves: Vec<Move> = set.moves().collect();
        let exact = |m: Move| f64::from(request.costs.of_move(metric, m));
        let is_usual =
            |m: Move| 2 * moves.iter().filter(|&&it| exact(it) <= exact(m)).count() > moves.len();
        let usual =
            moves.iter().copied().filter(|&m| is_usual(m)).map(exact).fold(f64::MAX, f64::min);
        let capped = |m: Move| exact(m).min(MAX_RATIO * usual);

        let mut group = group.to_vec();
        group.retain(|symmetry| moves.iter().all(|&m| set.contains(symmetry.turn(size, m))));
        let steps_of = |&m: &Move| {
            let even =
                group.iter().map(|it| capped(it.turn(size, m))).sum::<f64>() / group.len() as f64;
            (even / usual * f64::from(usual_steps)).round().max(1.0)
        };
        let steps: Vec<f64> = moves.iter().map(steps_of).collect();

        // Solutions have few of the moves that the search takes to be dear.
        let weight = |i: usize| {
            let share = (f64::from(usual_steps) / steps[i]).min(1.0);
            share * share * share
        };
        let mean = |value: &dyn Fn(usize) -> f64| {
            let all = 0..moves.len();
            all.clone().map(|i| weight(i) * value(i)).sum::<f64>() / all.map(weight).sum::<f64>()
        };
        let step = mean(&|i| capped(moves[i])) / mean(&|i| steps[i]);
        let off = |i: usize| (capped(moves[i]) - step * steps[i]) / usual;
        let error = mean(&|i| off(i) * off(i));
        // Twice the steps take about four times as long, and half the symmetries twice.
        let slowdown = u64::from(usual_steps.pow(2)) * (Symmetry::ALL.len() / group.len()) as u64;
        let halvings = f64::from(slowdown.pow(4).ilog2()) / 4.0;

        let costs =
            Costs::in_thousandths(moves.iter().zip(&steps).map(|(&m, &it)| (m, ONE * it as u32)));
        let request = Request { costs, ..request.clone() };
        // Steps with a common factor are counted as fewer.
        let factor = request.step() / ONE;
        let is_exact =
            moves.iter().zip(&steps).all(|(&m, steps)| (exact(m) - step * steps).abs() < 0.01);
        let doubt = if is_exact { 0 } else { usual_steps.div_ceil(factor) as usize };
        let loss = LOSS_BY_ERROR * error + LOSS_BY_HALVING * halvings;
        (loss, Rounding { request, step: step * f64::from(factor), doubt })
    }

    /// The most steps of a solution that may cost less than this many thousandths.
    pub fn steps_below(&self, cost: u64) -> usize {
        ((cost as f64 / self.step).round() as usize + self.doubt).saturating_sub(1)
    }
}
