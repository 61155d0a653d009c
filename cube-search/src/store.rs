//! Where tables are kept, and the one rule by which they grow.
//!
//! A larger table is made once searching without it has cost as much as making it would, together
//! with making again those that it pushes out. A caller that cannot wait goes on with what there
//! is, and another thread makes it, unless its own search would take longer than the making.

use crate::watch::{Cancel, Stop, Watch};
use rustc_hash::FxBuildHasher;
use std::{
    any::Any,
    fmt,
    hash::{BuildHasher, Hash},
    sync::{
        Arc, LazyLock, Mutex, MutexGuard, OnceLock, PoisonError,
        atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

/// Past this many tables of either sort, or these bytes of fixed ones, the longest unused go.
const MAX_ENTRIES: usize = 512;
const MAX_FIXED_BYTES: usize = 64 << 20;

/// More than a node takes on a slow machine.
const SLOW_NODE: Duration = Duration::from_nanos(500);

/// How often a search that waits for another's table looks whether it is there.
const WAIT: Duration = Duration::from_micros(500);

/// What a store can keep.
pub trait Table: Any + Send + Sync {
    /// About how much memory it takes.
    fn bytes(&self) -> usize;
}

/// A table that comes in sizes. They only prune, so a search finds the same with any.
pub trait Growing: Table + Sized {
    /// Makes the next size.
    fn grown(&self, watch: &mut Watch) -> Result<Self, Stop>;
}

/// What a table's next size costs, and what it is worth to the search at hand.
#[derive(Clone, Copy, Debug)]
pub struct Offer {
    /// The nodes that a search sees in the time that it takes to make.
    pub price: u64,
    /// The most memory that making it takes, besides the present size.
    pub bytes: usize,
    /// The nodes that this search expects to see without it.
    pub saves: u64,
}

/// The tables of some solvers and scramblers, within one budget.
///
/// Clones share the tables, which are freed when the last clone is dropped. The budget is for those
/// that grow with the work done. A puzzle's fixed tables come on top, up to 64 MiB in all.
#[derive(Clone)]
pub struct Store(Arc<Shelves>);

struct Shelves {
    budget: usize,
    /// In both, the last to be used is last.
    fixed: Mutex<Vec<Entry<dyn Table>>>,
    growing: Mutex<Vec<Entry<dyn AnyLadder>>>,
    /// Counts the look-ups of both.
    clock: AtomicU64,
    /// Stops the threads that are making tables for a store that is gone.
    closed: Cancel,
}

impl Drop for Shelves {
    fn drop(&mut self) {
        self.closed.cancel();
    }
}

struct Entry<T: ?Sized> {
    hash: u64,
    key: Box<dyn Any + Send>,
    value: Arc<T>,
    /// By the store's clock.
    used: u64,
}

/// Nothing under these locks can be left half done, so a panic elsewhere does not spoil them.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The value for a key, which is entered if it is new. Each type of key has one type of value.
fn find<K: Key, T: ?Sized>(
    entries: &Mutex<Vec<Entry<T>>>,
    clock: &AtomicU64,
    key: &K,
    new: impl FnOnce() -> Arc<T>,
) -> Arc<T> {
    let hash = FxBuildHasher.hash_one(key);
    let is_it = |entry: &Entry<T>| entry.hash == hash && entry.key.downcast_ref() == Some(key);
    let entries = &mut *lock(entries);
    match entries.iter().rposition(is_it) {
        Some(known) => entries[known..].rotate_left(1),
        None => entries.push(Entry { hash, key: Box::new(key.clone()), value: new(), used: 0 }),
    }
    if entries.len() > MAX_ENTRIES {
        entries.remove(0);
    }
    let entry = entries.last_mut().expect("it has been entered");
    entry.used = clock.fetch_add(1, Relaxed);
    entry.value.clone()
}

/// All that a table depends on.
pub trait Key: Any + Clone + Eq + Hash + Send {}
impl<K: Any + Clone + Eq + Hash + Send> Key for K {}

/// A fixed table is entered before it is made, so that no two threads make it.
impl<T: Table> Table for OnceLock<Arc<T>> {
    fn bytes(&self) -> usize {
        self.get().map_or(0, |table| table.bytes())
    }
}

impl Store {
    /// The budget of the shared store: 256 MiB.
    pub const DEFAULT_BUDGET: usize = 256 << 20;

    /// An empty store, whose growing tables may take this many bytes.
    #[must_use]
    pub fn new(budget: usize) -> Store {
        let (fixed, growing, clock) = Default::default();
        Store(Arc::new(Shelves { budget, fixed, growing, clock, closed: Cancel::new() }))
    }

    /// The store of all solvers and scramblers that are given none.
    #[must_use]
    pub fn shared() -> Store {
        static SHARED: LazyLock<Store> = LazyLock::new(|| Store::new(Store::DEFAULT_BUDGET));
        SHARED.clone()
    }

    /// The bytes that its growing tables may take.
    #[must_use]
    pub fn budget(&self) -> usize {
        self.0.budget
    }

    /// About how many bytes its growing tables take now.
    #[must_use]
    pub fn grown_bytes(&self) -> usize {
        lock(&self.0.growing).iter().map(|entry| entry.value.bytes()).sum()
    }

    /// About how many bytes its fixed tables take now.
    #[must_use]
    pub fn fixed_bytes(&self) -> usize {
        lock(&self.0.fixed).iter().map(|entry| entry.value.bytes()).sum()
    }

    /// Drops the longest unused fixed tables, until `more` bytes fit with the rest.
    fn trim_fixed(&self, more: usize) {
        let mut fixed = lock(&self.0.fixed);
        let mut total = more;
        let is_over = |entry: &Entry<dyn Table>| {
            total += entry.value.bytes();
            total > MAX_FIXED_BYTES
        };
        if let Some(last_dropped) = fixed.iter().rposition(is_over) {
            fixed.drain(..=last_dropped);
            // A growing table is used just after the fixed one that it is made from, and keeps that alive.
            let oldest = fixed.first().map_or(u64::MAX, |entry| entry.used);
            lock(&self.0.growing).retain(|entry| entry.used > oldest);
        }
    }

    /// Frees all its tables. A search that is under way keeps its own until it ends.
    pub fn clear(&self) {
        lock(&self.0.growing).clear();
        lock(&self.0.fixed).clear();
    }
}

impl fmt::Debug for Store {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Store").field("budget", &self.0.budget).finish_non_exhaustive()
    }
}

/// A growing table at the size that it has come to.
#[derive(Debug)]
pub struct Ladder<T> {
    table: Mutex<Arc<T>>,
    account: Account,
}

#[derive(Debug, Default)]
struct Account {
    /// The nodes that searches have seen with the present size.
    work: AtomicU64,
    /// What all its sizes have cost.
    paid: AtomicU64,
    /// The limit on memory under which the present size was made.
    memory: AtomicUsize,
    /// While a thread makes the next size, the bytes that are set aside for it, and one more.
    reserved: AtomicUsize,
}

trait AnyLadder: Table {
    fn account(&self) -> &Account;
}

impl<T: Table> Table for Ladder<T> {
    fn bytes(&self) -> usize {
        self.table().bytes() + self.account.reserved.load(Relaxed)
    }
}

impl<T: Table> AnyLadder for Ladder<T> {
    fn account(&self) -> &Account {
        &self.account
    }
}

impl<T> Ladder<T> {
    /// The present size.
    pub fn table(&self) -> Arc<T> {
        lock(&self.table).clone()
    }

    /// Counts a search's nodes towards the next size.
    pub fn record(&self, nodes: u64) {
        self.account.work.fetch_add(nodes, Relaxed);
    }
}

/// The right to make a ladder's next size. It lapses however the making ends.
struct Claim<T> {
    ladder: Arc<Ladder<T>>,
    price: u64,
    memory: usize,
}

impl<T: Growing> Claim<T> {
    fn make(self, watch: &mut Watch) -> Result<(), Stop> {
        let Ladder { table, account } = &*self.ladder;
        let grown = self.ladder.table().grown(watch);
        // A size that a limit has cut short must be earned again, or each search would fail on it.
        account.work.store(0, Relaxed);
        let grown = Arc::new(grown?);
        account.paid.fetch_add(self.price, Relaxed);
        account.memory.store(self.memory, Relaxed);
        *lock(table) = grown;
        Ok(())
    }
}

impl<T> Drop for Claim<T> {
    fn drop(&mut self) {
        self.ladder.account.reserved.store(0, Relaxed);
    }
}

/// The terms on which one call uses a store.
#[derive(Clone, Debug)]
pub struct Access {
    fixed: Store,
    growing: Store,
    memory: usize,
    /// Whether the fixed tables must fit in that memory too.
    counts_fixed: bool,
    /// The price of the dearest table that the caller waits for, unless this search needs it.
    patience: u64,
}

impl Access {
    /// For a caller that lets the growing tables take `memory` bytes, and can wait so long for one.
    pub fn shared(store: Store, memory: usize, patience: Duration) -> Access {
        let patience = u64::try_from(patience.as_nanos() / SLOW_NODE.as_nanos());
        Access {
            growing: store.clone(),
            fixed: store,
            memory,
            counts_fixed: false,
            patience: patience.unwrap_or(u64::MAX),
        }
    }

    /// For a search whose count of nodes must not depend on other searches. It shares the fixed
    /// tables, and grows its own.
    pub fn private(store: Store, memory: usize) -> Access {
        Access {
            fixed: store,
            growing: Store::new(memory),
            memory,
            counts_fixed: false,
            patience: u64::MAX,
        }
    }

    /// The same, where the growing tables get only the memory that the fixed ones leave.
    pub fn counting_fixed(self) -> Access {
        Access { counts_fixed: true, ..self }
    }

    /// Drops growing tables, if they would leave no room for a fixed one that takes this much to make.
    pub fn set_aside(&self, bytes: usize) {
        if self.counts_fixed {
            self.make_room(bytes, u64::MAX);
        }
    }

    /// The store that has the fixed tables.
    pub fn store(&self) -> &Store {
        &self.fixed
    }

    /// The bytes that the growing tables may take.
    pub fn memory(&self) -> usize {
        self.memory
    }

    /// The fixed table for a key. It is made with the store unlocked, so other keys need not wait.
    pub fn fixed<T: Table>(&self, key: &impl Key, make: impl FnOnce() -> T) -> Arc<T> {
        let Shelves { fixed, clock, .. } = &*self.fixed.0;
        let slot: Arc<dyn Table> = find(fixed, clock, key, || Arc::new(OnceLock::<Arc<T>>::new()));
        let slot: &OnceLock<Arc<T>> =
            (&*slot as &dyn Any).downcast_ref().expect("a key has one type of table");
        let make = || {
            let table = make();
            self.fixed.trim_fixed(table.bytes());
            Arc::new(table)
        };
        slot.get_or_init(make).clone()
    }

    /// The growing table for a key. `smallest` must be quick, and must not use the store.
    pub fn ladder<T: Growing>(
        &self,
        key: &impl Key,
        smallest: impl FnOnce() -> T,
    ) -> Arc<Ladder<T>> {
        let new = || -> Arc<dyn AnyLadder> {
            Arc::new(Ladder {
                table: Mutex::new(Arc::new(smallest())),
                account: Account::default(),
            })
        };
        let Shelves { growing, clock, .. } = &*self.growing.0;
        let ladder = find(growing, clock, key, new);
        (ladder as Arc<dyn Any + Send + Sync>).downcast().expect("a key has one type of table")
    }

    /// The table to search with, after it has grown for as long as that pays. `offer` tells of the
    /// size after the one that it is given, if there is one that this search could use.
    pub fn grow<T: Growing>(
        &self,
        ladder: &Arc<Ladder<T>>,
        watch: &mut Watch,
        offer: impl Fn(&T) -> Option<Offer>,
    ) -> Result<Arc<T>, Stop> {
        loop {
            let table = ladder.table();
            let Some(Offer { price, bytes, saves }) = offer(&table) else { return Ok(table) };
            let earned = ladder.account.work.load(Relaxed).saturating_add(saves);
            if earned < price || bytes.saturating_add(table.bytes()) > self.memory {
                return Ok(table);
            }
            let reserved = &ladder.account.reserved;
            if reserved.compare_exchange(0, bytes + 1, Relaxed, Relaxed).is_err() {
                // Another thread is making it.
                if saves < price {
                    return Ok(table);
                }
                watch.look()?;
                thread::sleep(WAIT);
                continue;
            }
            let claim = Claim { ladder: ladder.clone(), price, memory: self.memory };
            if !Arc::ptr_eq(&table, &ladder.table()) {
                continue;
            }
            // Until its next size is there, the ladder counts as this caller's.
            ladder.account.memory.fetch_min(self.memory, Relaxed);
            if !self.make_room(0, earned - price) {
                return Ok(table);
            } else if price <= self.patience.max(saves) {
                claim.make(watch)?;
            } else {
                let mut watch = Watch::new(Duration::MAX, Some(self.growing.0.closed.clone()));
                // Where there are no threads, this caller does without.
                let _ = thread::Builder::new().spawn(move || claim.make(&mut watch));
                return Ok(table);
            }
        }
    }

    /// Drops the longest unused tables until all fit with `more` bytes, unless they cost more than `spare` to make.
    ///
    /// A caller with a low limit leaves alone what others have made under a higher one, as far as
    /// the store's own budget allows.
    fn make_room(&self, more: usize, spare: u64) -> bool {
        let others = more + if self.counts_fixed { self.fixed.fixed_bytes() } else { 0 };
        let mut entries = lock(&self.growing.0.growing);
        let mut is_dropped = vec![false; entries.len()];
        let mut loss = 0;
        for limit in [self.memory, self.memory.max(self.growing.budget())] {
            let counts = |&i: &usize| {
                !is_dropped[i] && entries[i].value.account().memory.load(Relaxed) <= limit
            };
            let counted: Vec<usize> = (0..entries.len()).filter(counts).collect();
            let limit = limit.saturating_sub(others);
            let mut total: usize = counted.iter().map(|&i| entries[i].value.bytes()).sum();
            for i in counted {
                let ladder = &entries[i].value;
                if total > limit && Arc::strong_count(ladder) == 1 {
                    total = total.saturating_sub(ladder.bytes());
                    loss += ladder.account().paid.load(Relaxed);
                    is_dropped[i] = true;
                }
            }
            if total > limit && more == 0 || loss > spare {
                return false;
            }
        }
        let mut is_dropped = is_dropped.into_iter();
        entries.retain(|_| is_dropped.next() == Some(false));
        true
    }
}
