//! What it costs to solve two parts of a puzzle together: a lower bound for the whole.

use super::{
    classes::{Class, Classes},
    coordinate::{COORDINATE_SYMMETRIES, Coordinate},
};
use crate::{
    bits::{contains, members},
    moves::Moves,
};
use std::cell::OnceCell;

const UNKNOWN: u8 = u8::MAX;

/// A row for each class of one part, and in it a byte for each number of the other.
#[derive(Debug)]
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
    pub fn new(
        rows: &Classes,
        columns: &Coordinate,
        moves: &Moves,
        goals: &[(Class, u16)],
        limit: u8,
    ) -> Distances {
        let width = columns.keys().len();
        let mut table = Distances { bytes: vec![UNKNOWN; rows.count() * width], width };
        for &(class, number) in goals {
            let index = table.index(columns, class, number);
            table.bytes[index] = 0;
        }
        table.share_within_classes(rows, columns, 0);
        // By distance.
        let mut counts = vec![table.count(0)];
        let mut buffer = vec![0; width + 1];
        // By move and symmetry, where each column goes. Only those that are used are made.
        let maps: Vec<[OnceCell<Vec<u16>>; COORDINATE_SYMMETRIES]> =
            Vec::from_fn(moves.list().len(), |_| Default::default());
        for depth in 1..limit {
            let unknown = table.bytes.len() - counts.iter().sum::<usize>();
            // The moves of each cost start from a level of their own.
            for (from, &of_cost) in (0..depth).rev().zip(moves.by_cost()) {
                let frontier = counts[usize::from(from)];
                if of_cost == 0 || frontier == 0 || unknown == 0 {
                    continue;
                }
                // Late on, it is less work to look from the few that are left.
                let outward = frontier <= unknown;
                let wanted = if outward { from } else { UNKNOWN };
                for row in 0..rows.count() {
                    let picked = pick(&table.bytes[row * width..][..width], wanted, &mut buffer);
                    if picked.is_empty() {
                        continue;
                    }
                    for towards_goal in members(of_cost) {
                        let away = moves.list()[towards_goal].inverse;
                        let m = if outward { away } else { towards_goal };
                        let turned = rows.turn(Class::first(row), m);
                        let symmetry = turned.symmetry() % COORDINATE_SYMMETRIES;
                        let map = maps[m][symmetry].get_or_init(|| columns.images(m, symmetry));
                        let step = Step { from: row, to: turned.number(), map };
                        if outward {
                            table.spread_outward(&step, picked, depth);
                        } else {
                            table.look_inward(&step, picked, from, depth);
                        }
                    }
                }
            }
            table.share_within_classes(rows, columns, depth);
            counts.push(table.count(depth));
        }
        for distance in &mut table.bytes {
            *distance = (*distance).min(limit);
        }
        table
    }

    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        self.bytes.len()
    }

    /// How many entries are at `depth`.
    fn count(&self, depth: u8) -> usize {
        // Sums of 16 bits fit four times as many to a vector instruction.
        const CHUNK: usize = 1 << 15;
        let in_chunk =
            |chunk: &[u8]| chunk.iter().map(|&distance| u16::from(distance == depth)).sum::<u16>();
        self.bytes.chunks(CHUNK).map(|chunk| usize::from(in_chunk(chunk))).sum()
    }

    /// What a move makes of the columns in `frontier` is at most `depth` away.
    #[inline]
    fn spread_outward(&mut self, step: &Step, frontier: &[u16], depth: u8) {
        let row = &mut self.bytes[step.to * self.width..][..self.width];
        for &column in frontier {
            let distance = &mut row[usize::from(step.map[usize::from(column)])];
            *distance = (*distance).min(depth);
        }
    }

    /// Those of the `unknown` columns that a move takes to `nearer` are `depth` away.
    #[inline]
    fn look_inward(&mut self, step: &Step, unknown: &[u16], nearer: u8, depth: u8) {
        let from = step.from * self.width;
        let to = step.to * self.width;
        let bytes = &mut self.bytes[..];
        for &column in unknown {
            let reached = bytes[to + usize::from(step.map[usize::from(column)])] == nearer;
            // `UNKNOWN` has every bit set, so this writes the distance or nothing, with no branch.
            bytes[from + usize::from(column)] &= if reached { depth } else { UNKNOWN };
        }
    }

    /// In the row of a symmetric key, one state has several bytes, and a move finds only one.
    fn share_within_classes(&mut self, rows: &Classes, columns: &Coordinate, depth: u8) {
        let mut buffer = vec![0; self.width + 1];
        for (row, &stabilizer) in self.bytes.chunks_mut(self.width).zip(&rows.stabilizers) {
            let is_symmetric = stabilizer > 1;
            if !is_symmetric {
                continue;
            }
            let picked = pick(row, depth, &mut buffer);
            for symmetry in
                (1..COORDINATE_SYMMETRIES).filter(|&symmetry| contains(stabilizer, symmetry))
            {
                for &column in picked {
                    row[usize::from(columns.reflect(column, symmetry))] = depth;
                }
            }
        }
    }

    #[inline(always)]
    fn index(&self, columns: &Coordinate, class: Class, number: u16) -> usize {
        class.number() * self.width + usize::from(columns.reflect(number, class.symmetry()))
    }

    /// `columns` is the coordinate that the table was made with.
    #[inline(always)]
    pub fn get(&self, columns: &Coordinate, class: Class, number: u16) -> usize {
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
