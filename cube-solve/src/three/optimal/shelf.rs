//! The large tables, as a ladder of sizes.
//!
//! Each reaches a move farther than the one before and is up to 16 times its size, up to the memory limit.

use super::{
    axes::{Axes, Axis, RADIUS},
    file, fill,
    stage::Pruned,
    table::{Shape, Table},
};
use cube_search::{
    store::{self, Access, Growing, Ladder, Offer},
    tables::Perimeter,
    watch::{Stop, Watch},
};
use std::{
    any::TypeId,
    iter,
    path::{Path, PathBuf},
    sync::Arc,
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

/// The threads that a limit has room for.
pub fn most_threads(memory: usize) -> usize {
    THREADS_IN_OVERHEAD + memory / THREADS_SHARE / THREAD_BYTES
}

/// The shapes that a limit allows, smallest first.
pub fn shapes(memory: usize) -> Vec<Shape> {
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

pub struct Fixed {
    pub axes: Axes,
    near: Perimeter,
}

impl store::Table for Fixed {
    fn bytes(&self) -> usize {
        self.axes.corners.bytes() + self.near.bytes()
    }
}

impl Fixed {
    fn new() -> Fixed {
        let axes = Axes::new();
        let watch = &mut Watch::unlimited();
        let near = Perimeter::new(&axes, &[Axis::default()], &axes.list.numbered, RADIUS, watch);
        Fixed { near: near.expect("nothing stops it"), axes }
    }
}

/// The tables that have been made, and those to come.
#[derive(Clone)]
pub struct Shelf {
    pub fixed: Arc<Fixed>,
    shapes: Vec<Shape>,
    folder: Option<PathBuf>,
    /// By distance, from the first past the perimeter.
    tables: Vec<Arc<Table>>,
}

impl Shelf {
    pub fn ladder(access: &Access, folder: Option<&Path>) -> Arc<Ladder<Shelf>> {
        let fixed = access.fixed(&TypeId::of::<Fixed>(), Fixed::new);
        let key = (shapes(access.memory()), folder.map(Path::to_owned));
        let (shapes, folder) = key.clone();
        access.ladder(&key, || Shelf { fixed, shapes, folder, tables: Vec::new() })
    }

    pub fn len(&self) -> usize {
        self.tables.len()
    }

    pub fn stage(&self) -> Pruned<'_> {
        let tables = self.tables.iter().map(|table| table.lookup()).collect();
        Pruned { axes: &self.fixed.axes, near: &self.fixed.near, tables }
    }

    /// The next table, for a search that expects this many nodes without it.
    pub fn offer(&self, saves: u64) -> Option<Offer> {
        let shape = *self.shapes.get(self.len())?;
        let price = match &self.folder {
            Some(folder) if file::is_kept(folder, shape) => shape.bytes() as u64 / BYTES_PER_NODE,
            _ => fill::cost(shape),
        };
        let bytes = shape.bytes() + fill::scratch_bytes(shape);
        (price / TOO_SHORT_TO_WAIT <= saves).then_some(Offer { price, bytes, saves })
    }

    fn make(&self, shape: Shape, watch: &mut Watch) -> Result<Table, Stop> {
        let mut table = Table::blank(shape)?;
        let folder = self.folder.as_deref().filter(|_| shape.bytes() >= LEAST_KEPT_BYTES);
        if let Some(folder) = folder
            && file::is_kept(folder, shape)
        {
            if file::load(folder, &mut table) {
                return Ok(table);
            }
            // A damaged file may have set any bit, which would prune less.
            table.bytes.fill(0);
        }
        fill::fill(&self.fixed.axes, &mut table, watch)?;
        if let Some(folder) = folder {
            // A full disk costs only the cache.
            let _ = file::save(folder, &table);
        }
        Ok(table)
    }
}

impl store::Table for Shelf {
    fn bytes(&self) -> usize {
        self.tables.iter().map(|table| table.shape.bytes()).sum()
    }
}

impl Growing for Shelf {
    fn grown(&self, watch: &mut Watch) -> Result<Shelf, Stop> {
        let mut grown = self.clone();
        grown.tables.push(Arc::new(self.make(self.shapes[self.len()], watch)?));
        Ok(grown)
    }
}
