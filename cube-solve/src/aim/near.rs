//! A problem's perimeter, as a table that grows a step at a time.

use super::problem::{Node, Problem};
use cube_search::{
    store::{Access, Growing, Ladder, Offer, Table},
    tables::{Forecast, Perimeter},
    watch::{Stop, Watch},
};
use std::{any::TypeId, sync::Arc};

/// No goal is farther than this from any state in so few moves that a perimeter could hold them.
const MAX_RADIUS: usize = 40;

/// Listing a state costs about as much as this many nodes of a search, besides one for its children.
const NODES_PER_LISTED_STATE: u64 = 2;

pub struct Near {
    pub problem: Arc<Problem>,
    pub perimeter: Perimeter,
    /// The perimeter that is a step wider.
    next: Forecast,
}

impl Near {
    fn new(problem: Arc<Problem>, radius: usize, watch: &mut Watch) -> Result<Near, Stop> {
        let goals: Vec<_> = problem.ends.iter().map(|end| end.node).collect();
        let moves = &problem.list.numbered;
        let perimeter = Perimeter::new(&*problem, &goals, moves, radius, watch)?;
        let next = perimeter.forecasts(moves, 1)[1];
        Ok(Near { problem, perimeter, next })
    }

    pub fn ladder(problem: &Arc<Problem>, access: &Access) -> Arc<Ladder<Near>> {
        // The table keeps its problem alive, so no other comes to have that address.
        let key = (TypeId::of::<Near>(), Arc::as_ptr(problem).addr());
        let narrowest = || Near::new(problem.clone(), 1, &mut Watch::unlimited());
        access.ladder(&key, || narrowest().expect("nothing stops it"))
    }

    /// The next size, for a search `depth` steps deep. A step less took `nodes` at that `radius`.
    pub fn offer(&self, depth: usize, nodes: u64, radius: usize) -> Option<Offer> {
        let Forecast { radius: wider, states, listed, .. } = self.next;
        // One more step multiplies the work, and each step of the radius divides it again.
        let growth = states as f64 / listed as f64;
        let saves = (wider..=radius + 1).fold(nodes as f64, |nodes, _| nodes * growth);
        let saves = (radius + 2..wider).fold(saves, |nodes, _| nodes / growth);
        let max_radius = MAX_RADIUS * self.problem.list.numbered.by_cost().len();
        (wider < depth && wider <= max_radius).then(|| Offer {
            price: listed as u64 * NODES_PER_LISTED_STATE,
            bytes: self.next.bytes(size_of::<Node>()),
            saves: saves as u64,
        })
    }
}

impl Table for Near {
    fn bytes(&self) -> usize {
        self.perimeter.bytes()
    }
}

impl Growing for Near {
    fn grown(&self, watch: &mut Watch) -> Result<Near, Stop> {
        Near::new(self.problem.clone(), self.next.radius, watch)
    }
}
