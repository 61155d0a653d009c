//! A large table: a bit that says whether an axis may be within some distance of solved.
//!
//! It has a row for each class of corners. A row of any width holds all the states of the edges,
//! neighbours sharing a bit, so a table can have just the memory that it is given. One bit prunes more
//! than two would in the same room, since nearly all of a search is at one distance.

use crate::three::edges::{FLIPS, SLICES};
use cube_search::{
    tables::{Pages, prefetch},
    watch::Limit,
};

/// The classes of the corners.
pub const ROWS: usize = 9930;

/// The states of the edges, and so the bits of the widest row.
pub const EDGE_KEYS: usize = SLICES * FLIPS;

/// By distance, about how many states the rows have within it.
pub const STATES_WITHIN: [u64; 11] =
    [1, 2, 10, 120, 1_400, 17_000, 210_000, 2_600_000, 31_000_000, 360_000_000, 3_500_000_000];

/// How large a table is, and how far it reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    pub distance: usize,
    pub row_bytes: usize,
}

impl Shape {
    /// The table with a bit for each state. A move farther, nearly all would be set.
    pub const WHOLE: Shape = Shape { distance: 10, row_bytes: EDGE_KEYS / 8 };

    /// The table that prunes best in this many bytes: that of the greatest distance which has three bits
    /// for each of its states. Limits that are nearly alike give one shape, and so share a file.
    pub fn within(bytes: usize) -> Shape {
        const KEPT_BITS: u32 = 6;
        let row = (bytes / ROWS).max(1);
        let dropped = row.ilog2().saturating_sub(KEPT_BITS - 1);
        let row_bytes = (row >> dropped << dropped).min(EDGE_KEYS / 8);
        let bits = 8 * (ROWS * row_bytes) as u64;
        Shape {
            distance: STATES_WITHIN.iter().rposition(|&states| 3 * states <= bits).unwrap_or(0),
            row_bytes,
        }
    }

    pub fn bytes(self) -> usize {
        ROWS * self.row_bytes
    }

    /// What an edge key is multiplied by, to give its column in the high half.
    pub fn scale(self) -> u64 {
        ((8 * self.row_bytes as u64) << 32) / EDGE_KEYS as u64
    }
}

#[inline(always)]
pub fn column(key: u32, scale: u64) -> usize {
    ((u64::from(key) * scale) >> 32) as usize
}

pub struct Table {
    pub shape: Shape,
    pub bytes: Pages,
}

impl Table {
    /// A table with no bit set.
    pub fn blank(shape: Shape) -> Result<Table, Limit> {
        let bytes = Pages::try_zeroed(shape.bytes()).ok_or(Limit::Memory(shape.bytes()))?;
        Ok(Table { shape, bytes })
    }

    pub fn lookup(&self) -> Lookup<'_> {
        Lookup {
            bytes: &self.bytes,
            width: 8 * self.shape.row_bytes as u64,
            scale: self.shape.scale(),
        }
    }
}

/// What a search needs to read a table.
#[derive(Clone, Copy)]
pub struct Lookup<'a> {
    bytes: &'a [u8],
    width: u64,
    scale: u64,
}

impl Lookup<'_> {
    /// The number of a state's bit, which is fetched from memory meanwhile.
    #[inline(always)]
    pub fn ask_for(&self, (row, key): (usize, u32)) -> u64 {
        let bit = row as u64 * self.width + column(key, self.scale) as u64;
        prefetch(self.bytes.as_ptr().wrapping_add((bit / 8) as usize));
        bit
    }

    #[inline(always)]
    pub fn is_set(&self, bit: u64) -> bool {
        self.bytes[(bit / 8) as usize] >> (bit % 8) & 1 == 1
    }
}
