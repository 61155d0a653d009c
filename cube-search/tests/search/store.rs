//! The store's budget, and its rule for growth.

use cubealg_search::{
    store::{Access, Growing, Offer, Store, Table},
    watch::{Stop, Watch},
};
use std::{
    sync::Arc,
    thread::{self, ThreadId},
    time::Duration,
};

/// Each size takes 100 bytes more, and costs this many nodes.
const PRICE: u64 = 1_000_000;

struct Toy {
    size: usize,
    maker: ThreadId,
}

impl Toy {
    fn smallest() -> Toy {
        Toy { size: 0, maker: thread::current().id() }
    }
}

impl Table for Toy {
    fn bytes(&self) -> usize {
        100 * self.size
    }
}

impl Growing for Toy {
    fn grown(&self, _: &mut Watch) -> Result<Toy, Stop> {
        Ok(Toy { size: self.size + 1, ..Toy::smallest() })
    }
}

fn patient(store: &Store) -> Access {
    Access::shared(store.clone(), store.budget(), Duration::MAX)
}

/// The table that a search gets after `work` more nodes.
fn after(access: &Access, name: &'static str, work: u64) -> Arc<Toy> {
    let ladder = access.ladder(&name, Toy::smallest);
    ladder.record(work);
    let offer = |_: &Toy| Some(Offer { price: PRICE, bytes: 100, saves: 0 });
    access.grow(&ladder, &mut Watch::unlimited(), offer).unwrap()
}

#[test]
fn a_table_grows_once_it_is_paid_for_and_within_the_budget() {
    let store = Store::new(250);
    let sizes = [PRICE - 1, 1, PRICE, PRICE].map(|work| after(&patient(&store), "a", work).size);
    assert_eq!(sizes, [0, 1, 2, 2]);
    assert!((200..=250).contains(&store.grown_bytes()));
}

#[test]
fn a_table_pays_for_those_that_it_pushes_out() {
    let store = Store::new(250);
    let access = &patient(&store);
    assert_eq!([after(access, "old", PRICE).size, after(access, "new", PRICE).size], [1, 1]);
    assert_eq!(after(access, "new", PRICE).size, 1);
    assert_eq!(after(access, "new", PRICE).size, 2);
    assert_eq!(after(access, "old", 0).size, 0);
}

#[test]
fn a_low_limit_neither_counts_nor_drops_what_a_higher_one_has_made() {
    let store = Store::new(1000);
    (0..5).for_each(|_| drop(after(&patient(&store), "large", PRICE)));
    let frugal = &Access::shared(store.clone(), 150, Duration::MAX);
    assert_eq!([0; 3].map(|_| after(frugal, "small", 10 * PRICE).size), [1, 1, 1]);
    assert_eq!(after(frugal, "large", 10 * PRICE).size, 5);
}

#[test]
fn a_caller_that_cannot_wait_leaves_a_table_to_another_thread() {
    let hurried = &Access::shared(Store::new(1000), 1000, Duration::from_millis(1));
    assert_eq!(after(hurried, "a", PRICE).size, 0);
    let made = std::iter::repeat_with(|| after(hurried, "a", 0)).find(|table| table.size == 1);
    assert_ne!(made.unwrap().maker, thread::current().id());
}

#[test]
fn a_private_search_shares_only_the_fixed_tables() {
    let store = Store::new(1000);
    assert_eq!(after(&patient(&store), "a", PRICE).size, 1);
    let private = &Access::private(store.clone(), 1000);
    assert_eq!(after(private, "a", 0).size, 0);
    let [first, second] = [&patient(&store), private].map(|it| it.fixed(&"fixed", Toy::smallest));
    assert!(Arc::ptr_eq(&first, &second));
}

#[test]
fn dropping_or_clearing_a_store_frees_its_tables() {
    for free in [drop, |store: Store| store.clear()] {
        let store = Store::new(1000);
        let tables =
            [after(&patient(&store), "a", PRICE), patient(&store).fixed(&"b", Toy::smallest)];
        let tables = tables.map(|table| Arc::downgrade(&table));
        assert!(tables.iter().all(|table| table.strong_count() == 1));
        free(store);
        assert!(tables.iter().all(|table| table.strong_count() == 0));
    }
}

#[test]
fn a_fixed_table_that_is_long_unused_goes_with_those_that_grew_from_it() {
    let store = Store::new(1000);
    let access = &patient(&store);
    let of_40_mb = || Toy { size: 400_000, ..Toy::smallest() };
    access.fixed(&"old", of_40_mb);
    assert_eq!(after(access, "old", PRICE).size, 1);
    access.fixed(&"new", of_40_mb);
    assert_eq!((store.fixed_bytes(), store.grown_bytes()), (40_000_000, 0));
}
