//! The tables that all threads share, and when to get a larger one.
//!
//! Each reaches a move farther than the one before and is up to 16 times its size, up to the memory limit.
//! The next is made when searching on without it would cost more than making it, so a short search
//! never waits for a large table.

use super::{
    BRANCHING, Setup,
    axes::{Axes, RADIUS},
    file, fill,
    table::{Shape, Table},
};
use crate::watch::{Stop, Watch};
use std::{
    iter,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError, TryLockError,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

const GROWTH: usize = 16;

/// What the process needs without a table: its code, the coordinates, the two-phase solver, and a few
/// threads.
const OVERHEAD: usize = 16_600_000;
const THREADS_IN_OVERHEAD: usize = 8;

/// One part in this many of the limit is for more threads. It is set aside whether they run or not, so
/// that the tables, and with them the solution, do not depend on the threads.
const THREADS_SHARE: usize = 128;
const THREAD_BYTES: usize = 100_000;

/// A smaller table is made about as fast as its file is read.
const LEAST_KEPT_BYTES: usize = 10_000_000;

/// The bytes of a file that are read in the time that a search takes for a node.
const BYTES_PER_NODE: u64 = 100;

/// Earlier searches may pay for a table, but one that is this much cheaper is never made to wait.
const TOO_SHORT_TO_WAIT: u64 = 200;

/// More than a node takes on a slow machine.
const SLOW_NODE: Duration = Duration::from_nanos(500);

/// By distance, from the first past the perimeter.
pub type Tables = Vec<Arc<Table>>;

static TABLES: Mutex<Tables> = Mutex::new(Vec::new());

/// Held while a table is made.
static MAKING: Mutex<()> = Mutex::new(());

/// The nodes of all searches so far.
static SPENT: AtomicU64 = AtomicU64::new(0);

pub fn spend(nodes: u64) {
    SPENT.fetch_add(nodes, Relaxed);
}

fn shelf() -> MutexGuard<'static, Tables> {
    TABLES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The threads that a limit has room for.
pub fn most_threads(memory: usize) -> usize {
    THREADS_IN_OVERHEAD + memory / THREADS_SHARE / THREAD_BYTES
}

/// The shapes that a limit allows, smallest first.
pub fn ladder(memory: usize) -> Vec<Shape> {
    let room = memory.saturating_sub(OVERHEAD + memory / THREADS_SHARE);
    let room = room.saturating_sub(fill::scratch_bytes(Shape::within(room)));
    let smaller = |shape: &Shape| {
        Some(Shape { distance: shape.distance - 1, row_bytes: shape.row_bytes.div_ceil(GROWTH) })
    };
    // A third of the whole table's bits are set, so it pays only with a good table below it.
    let has_whole = room / 4 * 3 >= Shape::WHOLE.bytes();
    let largest = Shape::within(if has_whole {
        Shape::WHOLE.bytes() / 4
    } else {
        room / GROWTH * (GROWTH - 1)
    });
    let whole = has_whole.then_some(Shape::WHOLE);
    let rungs =
        iter::successors(Some(largest), smaller).take_while(|shape| shape.distance > RADIUS);
    let mut shapes: Vec<_> = whole.into_iter().chain(rungs).collect();
    shapes.reverse();
    shapes
}

/// The tables for a search that expects this many nodes with those that are there.
pub fn tables_for(
    axes: &Axes,
    mut expected: u64,
    setup: &Setup,
    watch: &mut Watch,
) -> Result<Tables, Stop> {
    for (rung, shape) in ladder(setup.memory).into_iter().enumerate() {
        let cost = match setup.folder {
            Some(folder) if file::is_kept(folder, shape) => shape.bytes() as u64 / BYTES_PER_NODE,
            _ => fill::cost(shape),
        };
        // A search must not run out of time over a table that only others have earned.
        let has_time = setup.time_limit.is_none_or(|limit| SLOW_NODE.mul_f64(cost as f64) < limit);
        let earned = if has_time { SPENT.load(Relaxed) } else { 0 };
        let budget =
            expected.saturating_add(earned).min(expected.saturating_mul(TOO_SHORT_TO_WAIT));
        let is_lacking = || shelf().get(rung).is_none_or(|table| table.shape < shape);
        while is_lacking() && cost <= budget {
            match MAKING.try_lock() {
                Err(TryLockError::WouldBlock) if cost > expected => break,
                Err(TryLockError::WouldBlock) => {
                    watch.look()?;
                    thread::sleep(Duration::from_millis(2));
                }
                _making if is_lacking() => {
                    let table = Arc::new(make(axes, shape, setup, watch)?);
                    let mut shelf = shelf();
                    let outgrown = rung..shelf.len().min(rung + 1);
                    shelf.splice(outgrown, [table]);
                    expected /= BRANCHING;
                }
                _ => {}
            }
        }
        if shelf().len() == rung {
            break;
        }
    }
    Ok(shelf().clone())
}

fn make(axes: &Axes, shape: Shape, setup: &Setup, watch: &mut Watch) -> Result<Table, Stop> {
    let mut table = Table::blank(shape)?;
    let folder = setup.folder.filter(|_| shape.bytes() >= LEAST_KEPT_BYTES);
    if let Some(folder) = folder
        && file::is_kept(folder, shape)
    {
        if file::load(folder, &mut table) {
            return Ok(table);
        }
        // A damaged file may have set any bit, which would prune less.
        table.bytes.fill(0);
    }
    fill::fill(axes, &mut table, setup.threads, watch, setup.on_table)?;
    if let Some(folder) = folder {
        // A full disk costs only the cache.
        let _ = file::save(folder, &table);
    }
    Ok(table)
}
