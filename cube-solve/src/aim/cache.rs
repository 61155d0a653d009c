//! The tables of each problem, shared between calls and threads, and widened as they earn it.

use super::problem::{Node, Problem, Statement};
use crate::{
    bits::sort_by_number,
    tables::Perimeter,
    watch::{Stop, Watch},
};
use rustc_hash::FxHashMap;
use std::{
    hash::Hash,
    sync::{
        Arc, LazyLock, Mutex, MutexGuard, PoisonError, Weak,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

/// Past this many entries a cache is emptied. What is in use lives on with its users.
const MAX_ENTRIES: usize = 256;

/// No goal is farther than this from any state in so few moves that a perimeter could hold them.
const MAX_RADIUS: usize = 40;

/// Listing a state costs about as much as this many nodes of a search, besides one for its children.
const NODES_PER_LISTED_STATE: u64 = 2;

/// While a perimeter is made, each state inside its rim takes a place in a list, a set and a list
/// of keys. Each on the rim takes a share of a filter, which may be nearly twice what it needs.
const BYTES_PER_LISTED_STATE: usize = size_of::<Node>() + 2 + 20 + 16;
const BYTES_PER_RIM_STATE: usize = 3;

pub struct Cache<K, V>(LazyLock<Mutex<FxHashMap<K, Arc<V>>>>);

/// Nothing under these locks can be left half done, so a panic elsewhere does not spoil them.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<K: Clone + Eq + Hash, V> Cache<K, V> {
    pub const fn new() -> Self {
        Cache(LazyLock::new(Mutex::default))
    }

    /// The value for a key. It is made with the lock let go, so that other keys need not wait.
    pub fn get(&self, key: &K, make: impl FnOnce() -> V) -> Arc<V> {
        if let Some(known) = lock(&self.0).get(key) {
            return known.clone();
        }
        let made = Arc::new(make());
        let mut entries = lock(&self.0);
        if entries.len() >= MAX_ENTRIES {
            entries.clear();
        }
        entries.entry(key.clone()).or_insert(made).clone()
    }
}

static PROBLEMS: Cache<Statement, Tables> = Cache::new();

/// The shared tables that have been widened. A plan may keep some that have left [`PROBLEMS`], and
/// those count against the limit on memory too.
static WIDENED: Mutex<Vec<Weak<Tables>>> = Mutex::new(Vec::new());

pub struct Tables {
    pub problem: Arc<Problem>,
    near: Mutex<Arc<Perimeter>>,
    /// The nodes that searches have seen since the perimeter was last widened.
    work: AtomicU64,
    /// Held by the thread that is widening it.
    widening: Mutex<()>,
    /// Whether other searches may widen and narrow it.
    is_shared: bool,
}

impl Tables {
    pub fn shared(statement: &Statement) -> Arc<Tables> {
        PROBLEMS.get(statement, || {
            let problem = Arc::new(Problem::new(statement.clone()));
            Tables { is_shared: true, ..Tables::private(problem) }
        })
    }

    /// Tables that no other search has widened.
    pub fn private(problem: Arc<Problem>) -> Tables {
        let near = Mutex::new(Tables::narrowest(&problem));
        Tables {
            problem,
            near,
            work: AtomicU64::new(0),
            widening: Mutex::new(()),
            is_shared: false,
        }
    }

    fn narrowest(problem: &Problem) -> Arc<Perimeter> {
        Arc::new(problem.perimeter(1, &mut Watch::unlimited()).ok().expect("nothing stops it"))
    }

    pub fn record(&self, nodes: u64) {
        self.work.fetch_add(nodes, Relaxed);
    }

    /// The perimeter to search `length` moves deep with, where a move less took `cost` nodes with one
    /// of that `radius`. It is widened first for as long as that pays, within `memory` bytes.
    pub fn perimeter(
        self: &Arc<Self>,
        length: usize,
        cost: u64,
        radius: usize,
        memory: usize,
        watch: &mut Watch,
    ) -> Result<Arc<Perimeter>, Stop> {
        loop {
            let near = lock(&self.near).clone();
            let listed = near.inner.saturating_mul(near.growth);
            let price = listed as u64 * NODES_PER_LISTED_STATE;
            let rim = listed.saturating_mul(near.growth.saturating_mul(BYTES_PER_RIM_STATE));
            let bytes = rim.saturating_add(listed.saturating_mul(BYTES_PER_LISTED_STATE));
            // One more move multiplies the cost, and each step of the radius divides it again.
            let expected =
                cost as f64 * (near.growth as f64).powi(1 + radius as i32 - near.radius() as i32);
            let pays = self.work.load(Relaxed).saturating_add(expected as u64) >= price
                && near.radius() + 1 < length;
            if !pays || near.radius() >= MAX_RADIUS || bytes.saturating_add(near.bytes()) > memory {
                return Ok(near);
            }
            // If another thread is at it, this one goes on with what there is.
            let Ok(_widening) = self.widening.try_lock() else { return Ok(near) };
            if lock(&self.near).radius() == near.radius() {
                self.make_room(memory - bytes - near.bytes());
                let wider = self.problem.perimeter(near.radius() + 1, watch)?;
                *lock(&self.near) = Arc::new(wider);
                self.work.store(0, Relaxed);
            }
        }
    }

    /// Narrows other problems' perimeters, the largest first, until they take at most `bytes`.
    fn make_room(self: &Arc<Self>, bytes: usize) {
        let mut widened = lock(&WIDENED);
        let own = Arc::downgrade(self);
        widened.retain(|tables| tables.strong_count() > 0 && !tables.ptr_eq(&own));
        let mut all: Vec<_> = widened.iter().filter_map(Weak::upgrade).collect();
        if self.is_shared {
            widened.push(own);
        }
        drop(widened);

        let size = |tables: &Arc<Tables>| lock(&tables.near).bytes();
        sort_by_number(&mut all, |tables| size(tables) as u64);
        let mut total: usize = all.iter().map(size).sum();
        while total > bytes
            && let Some(largest) = all.pop()
        {
            total = total.saturating_sub(size(&largest));
            *lock(&largest.near) = Tables::narrowest(&largest.problem);
        }
    }
}
