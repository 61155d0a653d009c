//! Larger tables, for a program that has solved enough cubes to have paid for them.
//!
//! They only prune: a search finds the same solution with them as without.

use super::{TABLES, signposts::Signposts};
use crate::tables::Perimeter;
use std::sync::{
    OnceLock,
    atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
};

pub struct Grown {
    pub signposts: Signposts,
    pub phase2: Perimeter,
}

/// One size of the tables.
struct Tier {
    /// The nodes after which it is built. They take about as long as building it does.
    price: u64,
    /// The most that the 3x3's tables take while it is built.
    peak_bytes: usize,
    phase1_radius: usize,
    phase2_radius: usize,
    /// Whether a thread has set out to build it. The others go on without.
    is_claimed: AtomicBool,
    tables: OnceLock<Grown>,
}

/// Smallest first. A size beyond these gains nothing: it saves reads of memory, but each is slower.
static TIERS: [Tier; 2] = [
    Tier {
        price: 1_500_000,
        peak_bytes: 32 << 20,
        phase1_radius: 6,
        phase2_radius: 9,
        is_claimed: AtomicBool::new(false),
        tables: OnceLock::new(),
    },
    Tier {
        price: 25_000_000,
        peak_bytes: 128 << 20,
        phase1_radius: 7,
        phase2_radius: 10,
        is_claimed: AtomicBool::new(false),
        tables: OnceLock::new(),
    },
];

/// The nodes of all the searches that larger tables would have served.
static WORK: AtomicU64 = AtomicU64::new(0);

impl Tier {
    fn build(&self) -> Grown {
        Grown {
            // This takes the most room to build, so it comes while the others take none.
            phase2: TABLES.phase2.perimeter(self.phase2_radius),
            signposts: TABLES.phase1.signposts(self.phase1_radius),
        }
    }
}

/// Counts a search's nodes towards the next size.
pub fn pay(nodes: u64) {
    WORK.fetch_add(nodes, Relaxed);
}

/// The largest tables that there are, after building any that are paid for and fit in `memory`.
pub fn largest(memory: usize) -> Option<&'static Grown> {
    let work = WORK.load(Relaxed);
    let due = TIERS.iter().rfind(|tier| tier.price <= work && tier.peak_bytes <= memory);
    if let Some(tier) = due
        && tier.tables.get().is_none()
        && !tier.is_claimed.swap(true, Relaxed)
    {
        tier.tables.get_or_init(|| tier.build());
    }
    TIERS.iter().rev().find_map(|tier| tier.tables.get())
}

/// The tables of one size, whatever work has been done.
#[cfg(test)]
pub fn tier(number: usize) -> &'static Grown {
    TIERS[number].tables.get_or_init(|| TIERS[number].build())
}
