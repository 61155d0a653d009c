//! How many moves two parts of the cube need together: a lower bound for the whole.

use super::{
    classes::{Class, Classes},
    coordinate::{AXIS_SYMMETRIES, Coordinate},
};
use crate::bits::contains;
use std::cell::OnceCell;

const UNKNOWN: u8 = u8::MAX;

/// A row for each class of one part, and in it a byte for each number of the other.
pub struct Distances {
    bytes: Vec<u8>,
    width: usize,
}

/// What a move does to one row.
struct Step<'a> {
    from: usize,
    to: usize,
    /// By column, where it goes.
    map: &'a [u16],
}

impl Distances {
    /// Spreads breadth first from `goals`. What is `limit` moves away or more is recorded as
    /// `limit`: the last levels cost the most to fill, and prune the least.
    pub fn new<const M: usize>(
        rows: &Classes<M>,
        columns: &Coordinate<M>,
        moves: impl Iterator<Item = usize> + Clone,
        goals: impl IntoIterator<Item = (Class, u16)>,
        limit: u8,
    ) -> Distances {
        let width = columns.keys().len();
        let mut table = Distances { bytes: vec![UNKNOWN; rows.turned.len() * width], width };
        for (class, number) in goals {
            let index = table.index(columns, class, number);
            table.bytes[index] = 0;
        }
        let mut unknown = table.bytes.len();
        let mut buffer = vec![0; width + 1];
        // By move and symmetry, where each column goes. Only those that are used are made.
        let maps: [[OnceCell<Vec<u16>>; AXIS_SYMMETRIES]; M] =
            std::array::from_fn(|_| Default::default());
        for depth in 0..limit - 1 {
            table.share_within_classes(rows, columns, depth);
            let frontier = table.count(depth);
            unknown -= frontier;
            if frontier == 0 || unknown == 0 {
                break;
            }
            // Late on, it is less work to look from the few that are left.
            let outward = frontier <= unknown;
            let wanted = if outward { depth } else { UNKNOWN };
            for (row, turned) in rows.turned.iter().enumerate() {
                let picked = pick(&table.bytes[row * width..][..width], wanted, &mut buffer);
                if picked.is_empty() {
                    continue;
                }
                for m in moves.clone() {
                    let symmetry = turned[m].symmetry() % AXIS_SYMMETRIES;
                    let map = maps[m][symmetry].get_or_init(|| columns.images(m, symmetry));
                    let step = Step { from: row, to: turned[m].number(), map };
                    if outward {
                        table.spread_outward(&step, picked, depth);
                    } else {
                        table.look_inward(&step, picked, depth);
                    }
                }
            }
        }
        table.share_within_classes(rows, columns, limit - 1);
        for distance in &mut table.bytes {
            *distance = (*distance).min(limit);
        }
        table
    }

    /// How many entries are at `depth`.
    fn count(&self, depth: u8) -> usize {
        // Sums of 16 bits fit four times as many to a vector instruction.
        const CHUNK: usize = 1 << 15;
        let in_chunk =
            |chunk: &[u8]| chunk.iter().map(|&distance| u16::from(distance == depth)).sum::<u16>();
        self.bytes.chunks(CHUNK).map(|chunk| usize::from(in_chunk(chunk))).sum()
    }

    /// What a move makes of the columns in `frontier`, which are at `depth`, is at most one farther.
    #[inline]
    fn spread_outward(&mut self, step: &Step, frontier: &[u16], depth: u8) {
        let row = &mut self.bytes[step.to * self.width..][..self.width];
        for &column in frontier {
            let distance = &mut row[usize::from(step.map[usize::from(column)])];
            *distance = (*distance).min(depth + 1);
        }
    }

    /// Those of the `unknown` columns that a move takes to `depth` are one farther.
    #[inline]
    fn look_inward(&mut self, step: &Step, unknown: &[u16], depth: u8) {
        let from = step.from * self.width;
        let to = step.to * self.width;
        let bytes = &mut self.bytes[..];
        for &column in unknown {
            let reached = bytes[to + usize::from(step.map[usize::from(column)])] == depth;
            // `UNKNOWN` has every bit set, so this writes the distance or nothing, with no branch.
            bytes[from + usize::from(column)] &= if reached { depth + 1 } else { UNKNOWN };
        }
    }

    /// In the row of a symmetric key, one state has several bytes, and a move finds only one.
    fn share_within_classes<const M: usize>(
        &mut self,
        rows: &Classes<M>,
        columns: &Coordinate<M>,
        depth: u8,
    ) {
        let mut buffer = vec![0; self.width + 1];
        for (row, &stabilizer) in self.bytes.chunks_mut(self.width).zip(&rows.stabilizers) {
            let is_symmetric = stabilizer > 1;
            if !is_symmetric {
                continue;
            }
            let picked = pick(row, depth, &mut buffer);
            for symmetry in (1..AXIS_SYMMETRIES).filter(|&symmetry| contains(stabilizer, symmetry))
            {
                for &column in picked {
                    row[usize::from(columns.reflect(column, symmetry))] = depth;
                }
            }
        }
    }

    #[inline(always)]
    fn index<const M: usize>(&self, columns: &Coordinate<M>, class: Class, number: u16) -> usize {
        class.number() * self.width + usize::from(columns.reflect(number, class.symmetry()))
    }

    /// `columns` is the coordinate that the table was made with.
    #[inline(always)]
    pub fn get<const M: usize>(&self, columns: &Coordinate<M>, class: Class, number: u16) -> usize {
        self.bytes[self.index(columns, class, number)].into()
    }
}

/// The positions in `row` that hold `value`.
fn pick<'a>(row: &[u8], value: u8, buffer: &'a mut [u16]) -> &'a [u16] {
    const CHUNK: usize = 32;
    let mut len = 0;
    for (start, chunk) in row.chunks(CHUNK).enumerate() {
        // Most chunks have none, and this test is one vector instruction.
        if chunk.iter().fold(false, |any, &distance| any | (distance == value)) {
            for (i, &distance) in chunk.iter().enumerate() {
                // Every position is written, and only a match is kept: there is no branch.
                buffer[len] = (CHUNK * start + i) as u16;
                len += usize::from(distance == value);
            }
        }
    }
    &buffer[..len]
}
