//! Larger tables, for a program that has searched enough to have paid for them. Each phase has
//! its own, so that a search that hardly needs phase 2 never makes a large table for it.
//!
//! They only prune: a search in face turns finds the same solution with them as without.

use super::{
    orientations, phase1, phase2,
    phases::Phases,
    prices::Prices,
    signposts::Signposts,
    views::{Angles, View},
};
use cube_search::{
    store::{Access, Growing, Ladder, Offer, Table},
    tables::{Forecast, Perimeter},
    watch::{Flow, Stop, Watch},
};
use std::sync::Arc;

/// What a size may take, and what it must earn.
#[derive(Clone, Copy)]
struct Rung {
    /// The most memory that making it may take. The table is as wide as that allows.
    bytes: usize,
    /// The nodes of a search that pay for ten of its keys. Each size saves a smaller share of the work.
    price: usize,
}

const fn rung(megabytes: usize, price: usize) -> Rung {
    Rung { bytes: megabytes * 1_000_000, price }
}

/// In face turns these give phase 1 a perimeter of radius 7 and signposts of radii 6 and 7, and phase 2
/// perimeters of radii 9 and 10. A size beyond gains nothing: it saves reads of memory, but each is slower.
const FIRST_PERIMETER: Rung = rung(6, 1);
const SIGNPOSTS: [Rung; 3] = [rung(10, 5), rung(60, 16), rung(220, 5)];
const SECOND_PERIMETERS: [Rung; 2] = [rung(16, 3), rung(90, 20)];

/// The most steps that a table is wider than the fixed one.
const MAX_WIDENING: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Phase {
    First,
    Second,
}

/// A table to be made.
#[derive(Clone, Copy)]
struct Size {
    radius: usize,
    is_signposts: bool,
    price: u64,
    bytes: usize,
}

/// Whether the signposts must miss no path. Only searches in face turns prove anything, or promise one
/// solution whatever the tables.
fn is_whole(phases: &Phases) -> bool {
    phases.prices == Prices::HTM
}

/// One phase's larger tables, smallest first.
fn sizes(phases: &Phases, phase: Phase) -> Vec<Size> {
    let (near, list, node_bytes) = match phase {
        Phase::First => (&phases.first.narrow, &phases.first.list, size_of::<orientations::Node>()),
        Phase::Second => (&phases.second.near, &phases.second.list, size_of::<phase2::Node>()),
    };
    let forecasts = near.forecasts(&list.numbered, MAX_WIDENING);
    let widest = |is_signposts: bool, rung: Rung| {
        let size = |&forecast: &Forecast| {
            let Forecast { radius, states, branching, .. } = forecast;
            let (keys, bytes) = if is_signposts {
                let each = Signposts::signs_a_state(&list.numbered, branching, is_whole(phases));
                let room = each * Signposts::room(is_whole(phases));
                // They list their rim too.
                ((states as f64 * each) as usize, forecast.bytes_with(states, node_bytes, room))
            } else {
                (states, forecast.bytes(node_bytes))
            };
            Size {
                radius,
                is_signposts,
                price: (keys as u64 / 10).saturating_mul(rung.price as u64),
                bytes,
            }
        };
        // A perimeter of the fixed one's radius would be no gain.
        let new =
            forecasts.iter().skip(usize::from(!is_signposts)).filter(|it| it.states > it.listed);
        new.map(size).take_while(|size| size.bytes <= rung.bytes).last()
    };
    let mut sizes: Vec<_> = match phase {
        Phase::First => {
            // In fewer moves, signposts would cover so much of all the states that only the shortest
            // ways to finish the phase were left.
            let has_many_states = phases.prices.reach_every_state();
            let signposts = SIGNPOSTS.map(|rung| widest(true, rung).filter(|_| has_many_states));
            widest(false, FIRST_PERIMETER)
                .into_iter()
                .chain(signposts.into_iter().flatten())
                .collect()
        }
        Phase::Second => SECOND_PERIMETERS.iter().filter_map(|&rung| widest(false, rung)).collect(),
    };
    sizes.dedup_by_key(|size| (size.radius, size.is_signposts));
    sizes
}

/// One phase's tables, at one of their sizes.
#[derive(Clone)]
pub struct Grown {
    phases: Arc<Phases>,
    phase: Phase,
    /// The sizes that are still to come.
    larger: Vec<Size>,
    perimeter: Option<Arc<Perimeter>>,
    signposts: Option<Arc<Signposts>>,
}

impl Grown {
    pub fn smallest(phases: &Arc<Phases>, phase: Phase) -> Grown {
        let larger = sizes(phases, phase);
        Grown { phases: phases.clone(), phase, larger, perimeter: None, signposts: None }
    }

    /// The next size, for a search that expects to save this many nodes with it.
    pub fn offer(&self, saves: u64) -> Option<Offer> {
        self.larger.first().map(|&Size { price, bytes, .. }| Offer { price, bytes, saves })
    }
}

impl Table for Grown {
    fn bytes(&self) -> usize {
        let signposts = self.signposts.as_ref().map_or(0, |it| it.bytes());
        signposts + self.perimeter.as_ref().map_or(0, |it| it.bytes())
    }
}

impl Growing for Grown {
    fn grown(&self, watch: &mut Watch) -> Result<Grown, Stop> {
        let Phases { first, second, .. } = &*self.phases;
        let mut grown = self.clone();
        let Size { radius, is_signposts, .. } = grown.larger.remove(0);
        let is_whole = is_whole(&self.phases);
        match self.phase {
            _ if is_signposts => {
                grown.signposts = Some(Arc::new(first.signposts(radius, is_whole, watch)?))
            }
            Phase::First => grown.perimeter = Some(Arc::new(first.perimeter(radius, watch)?)),
            Phase::Second => grown.perimeter = Some(Arc::new(second.perimeter(radius, watch)?)),
        }
        Ok(grown)
    }
}

/// Both phases' tables at one set of prices, at the sizes that are in use.
#[derive(Clone)]
pub struct Pair(pub [Arc<Grown>; 2]);

impl Pair {
    #[inline]
    pub fn phases(&self) -> &Phases {
        &self.0[0].phases
    }

    #[inline]
    pub fn phase1(&self) -> phase1::Pruned<'_> {
        let Grown { phases, perimeter, signposts, .. } = &*self.0[0];
        phases.first.pruned(perimeter.as_deref(), signposts.as_deref())
    }

    #[inline]
    pub fn phase2(&self) -> phase2::Pruned<'_> {
        let Grown { phases, perimeter, .. } = &*self.0[1];
        phases.second.pruned(perimeter.as_deref())
    }

    /// Whether the program has solved many cubes.
    pub fn has_signposts(&self) -> bool {
        self.0[0].signposts.is_some()
    }
}

/// The tables of all the views.
#[derive(Clone)]
pub struct Tables {
    /// In the order of the [`Angles`]' phases.
    pairs: Vec<Pair>,
    /// Where larger ones come from, if they are to grow.
    access: Option<Access>,
    ladders: Vec<[Arc<Ladder<Grown>>; 2]>,
}

impl Tables {
    pub fn growing(angles: &Angles, access: &Access) -> Tables {
        let ladders = |phases: &Arc<Phases>| {
            [Phase::First, Phase::Second].map(|phase| {
                access.ladder(&(phases.prices, phase), || Grown::smallest(phases, phase))
            })
        };
        let ladders: Vec<_> = angles.phases.iter().map(ladders).collect();
        let pairs = ladders.iter().map(|both| Pair(both.each_ref().map(|it| it.table()))).collect();
        Tables { pairs, access: Some(access.clone()), ladders }
    }

    /// For views that all have these tables, which stay as they are.
    pub fn steady(first: Grown, second: Grown) -> Tables {
        Tables {
            pairs: vec![Pair([first, second].map(Arc::new))],
            access: None,
            ladders: Vec::new(),
        }
    }

    #[inline]
    pub fn of(&self, view: &View) -> &Pair {
        &self.pairs[view.phases()]
    }

    pub fn bytes(&self) -> usize {
        self.pairs.iter().flat_map(|pair| &pair.0).map(|grown| grown.bytes()).sum()
    }

    /// The least distance from which phase 1 is pruned in every view.
    pub fn reach(&self) -> usize {
        self.pairs.iter().map(|pair| pair.phase1().reach()).min().unwrap_or(0)
    }

    /// Counts work towards one phase's larger tables.
    pub fn record(&self, phase: Phase, nodes: u64) {
        for ladders in &self.ladders {
            ladders[phase as usize].record(nodes / self.ladders.len() as u64);
        }
    }

    /// Takes up one phase's largest tables that are due, for a search that expects to save these nodes.
    pub fn grow(&mut self, phase: Phase, saves: u64, watch: &mut Watch) -> Flow {
        let Some(access) = &self.access else { return Ok(()) };
        // No view's table may take the room of another's.
        let share = access.memory() / self.pairs.len();
        let offer = |grown: &Grown| grown.offer(saves).filter(|offer| offer.bytes <= share);
        for (pair, ladders) in self.pairs.iter_mut().zip(&self.ladders) {
            pair.0[phase as usize] = access.grow(&ladders[phase as usize], watch, offer)?;
        }
        Ok(())
    }
}
