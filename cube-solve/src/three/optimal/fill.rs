//! Filling a table.
//!
//! The states within seven moves are few enough to list. Each row then gathers what a few
//! more moves bring to it from those lists. That needs no second table, keeps each thread's writes
//! in its cache, and lets the rows be made in any order.

use super::{
    axes::Axes,
    table::{EDGE_KEYS, ROWS, STATES_WITHIN, Shape, Table, column},
};
use crate::three::{
    MOVES,
    edges::{FLIP_BITS, FLIPS, SLICES},
};
use cube_search::{
    bits::{contains, members},
    tables::Class,
    watch::{Flow, Stop, Watch},
};
use std::{array, sync::Mutex};

/// The states that a row gathers in the time that a search takes for a node.
const STATES_PER_NODE: usize = 32;

/// By length, the sequences of moves in which none merge.
const SEQUENCES: [u64; 4] = [1, 18, 243, 3240];

/// How far the lists reach: two moves short of the table, or three if they would be too long.
fn radius(shape: Shape) -> usize {
    shape.distance.saturating_sub(2).min(7)
}

/// The memory that filling takes besides the table.
pub fn scratch_bytes(shape: Shape) -> usize {
    let lists = STATES_WITHIN[radius(shape)] as usize * size_of::<u32>();
    let maps = SEQUENCES[shape.distance - radius(shape) - 1] as usize * size_of::<EdgeMap>();
    // The rest is for the lists of one move fewer, and for what the allocator holds on to.
    lists * 5 / 3 + maps
}

/// About what filling costs, in the nodes of a search.
pub fn cost(shape: Shape) -> u64 {
    let sequences = SEQUENCES[shape.distance - radius(shape)];
    let states = (STATES_WITHIN[radius(shape)] + 3 * ROWS as u64) * sequences;
    states / STATES_PER_NODE as u64
}

/// What moves or a symmetry make of the edges' keys. The slice's share and the flips' are apart.
struct EdgeMap {
    slices: [u32; SLICES.next_power_of_two()],
    flips: [u16; FLIPS],
}

impl EdgeMap {
    fn new(map: impl Fn(u32) -> u32) -> EdgeMap {
        EdgeMap {
            slices: array::from_fn(|slice| map(((slice % SLICES) << FLIP_BITS) as u32)),
            flips: array::from_fn(|flips| (map(flips as u32) ^ map(0)) as u16),
        }
    }

    #[inline(always)]
    fn of(&self, key: u32) -> u32 {
        let slice = (key >> FLIP_BITS) as usize % self.slices.len();
        self.slices[slice] ^ u32::from(self.flips[key as usize % FLIPS])
    }
}

/// Some moves, what may follow them, and what undoes them.
struct Start {
    moves: Vec<usize>,
    next: u64,
    undo: EdgeMap,
}

/// By row, the keys of the edges that are within some distance.
type Lists = Vec<Box<[u32]>>;

struct Gatherer<'a> {
    axes: &'a Axes,
    undo_moves: Vec<EdgeMap>,
    undo_symmetries: Vec<EdgeMap>,
    /// By length.
    starts: Vec<Vec<Start>>,
}

impl<'a> Gatherer<'a> {
    fn new(axes: &'a Axes, most_moves: usize) -> Self {
        let (order, edges) = (&axes.list.numbered, &axes.edges);
        let symmetries = axes.corners.symmetries();
        let undo_move = |m: usize| {
            let back = order.list()[m].inverse;
            EdgeMap::new(|key| edges.key(edges.turn(edges.of_key(key), back), 0))
        };
        let undo_symmetry = |symmetry| {
            EdgeMap::new(|key| edges.key(edges.of_key(key), symmetries.inverse(symmetry)))
        };
        let undo_moves = Vec::from_fn(MOVES, undo_move);

        let mut starts = vec![vec![Start {
            moves: Vec::new(),
            next: order.any(),
            undo: EdgeMap::new(|key| key),
        }]];
        while starts.len() < most_moves {
            let mut longer = Vec::new();
            for start in &starts[starts.len() - 1] {
                longer.extend(members(start.next).map(|m| Start {
                    moves: [&start.moves[..], &[m]].concat(),
                    next: order.after(m),
                    undo: EdgeMap::new(|key| start.undo.of(undo_moves[m].of(key))),
                }));
            }
            starts.push(longer);
        }
        Gatherer {
            axes,
            undo_moves,
            undo_symmetries: Vec::from_fn(symmetries.count(), undo_symmetry),
            starts,
        }
    }

    /// Gives the keys in a row that this many moves take to a listed state, most of them many times.
    #[inline(always)]
    fn gather(&self, lists: &Lists, row: usize, moves: usize, mut visit: impl FnMut(u32)) -> usize {
        let Some(starts) = moves.checked_sub(1).map(|len| &self.starts[len]) else {
            lists[row].iter().copied().for_each(visit);
            return lists[row].len();
        };
        let corners = &self.axes.corners;
        let mut count = 0;
        for start in starts {
            let before =
                start.moves.iter().fold(Class::first(row), |class, &m| corners.turn(class, m));
            for m in members(start.next) {
                let after = corners.turn(before, m);
                let (undo_symmetry, undo_move) =
                    (&self.undo_symmetries[after.symmetry()], &self.undo_moves[m]);
                for &key in &lists[after.number()] {
                    visit(start.undo.of(undo_move.of(undo_symmetry.of(key))));
                }
                count += lists[after.number()].len();
            }
        }
        count
    }

    fn lists(&self, radius: usize, watch: &mut Watch) -> Result<Lists, Stop> {
        let mut lists: Lists = vec![Box::default(); ROWS];
        lists[0] = Box::new([self.axes.edges.key(Default::default(), 0)]);
        let mut is_listed = vec![0u64; EDGE_KEYS.div_ceil(64)];
        let mut keys = Vec::new();
        for _ in 0..radius {
            let mut wider = Vec::with_capacity(ROWS);
            for row in 0..ROWS {
                for moves in 0..=1 {
                    let count = self.gather(&lists, row, moves, |key| {
                        let word = &mut is_listed[key as usize / 64];
                        if !contains(*word, key as usize % 64) {
                            *word |= 1 << (key % 64);
                            keys.push(key);
                        }
                    });
                    watch.tick(count / STATES_PER_NODE)?;
                }
                wider.push(keys.as_slice().into());
                keys.drain(..).for_each(|key| is_listed[key as usize / 64] = 0);
            }
            lists = wider;
        }
        Ok(lists)
    }
}

/// Fills a table on the watch's threads, and tells it each percent that is done.
pub fn fill(axes: &Axes, table: &mut Table, watch: &mut Watch) -> Flow {
    let shape = table.shape;
    let (most_moves, scale) = (shape.distance - radius(shape), shape.scale());
    let gatherer = Gatherer::new(axes, most_moves);
    let lists = gatherer.lists(radius(shape), watch)?;

    let rows = Mutex::new(table.bytes.chunks_mut(shape.row_bytes).enumerate());
    let next_row = || rows.lock().expect("no thread fails with the lock").next();
    watch.share(watch.threads, |watch| {
        let mut told = None;
        while let Some((row, bytes)) = next_row() {
            let percent = (100 * row / ROWS) as u8;
            if let Some(listener) = &watch.on_table
                && told.replace(percent) != Some(percent)
            {
                listener(percent);
            }
            for moves in 0..=most_moves {
                let count = gatherer.gather(&lists, row, moves, |key| {
                    let column = column(key, scale);
                    bytes[column / 8] |= 1 << (column % 8);
                });
                watch.tick(count / STATES_PER_NODE)?;
            }
        }
        Ok(())
    })
}
