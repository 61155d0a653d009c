//! How many moves two parts of the cube need together: a lower bound for the whole.

use super::{Class, Classes, Coordinate};
use std::cell::OnceCell;

const UNKNOWN: u8 = u8::MAX;

/// A row for each class of one part, and in it a byte for each number of the other.
pub struct Distances {
    bytes: Vec<u8>,
    width: usize,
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
        let (mut picked, mut unknown) = (vec![0; width + 1], table.bytes.len());
        let maps: [[OnceCell<Vec<u16>>; 16]; M] = std::array::from_fn(|_| Default::default());
        for depth in 0..limit - 1 {
            table.share_within_classes(rows, columns, depth);
            let count =
                |row: &[u8]| row.iter().map(|&distance| u16::from(distance == depth)).sum::<u16>();
            let frontier: usize =
                table.bytes.chunks(1 << 15).map(|chunk| usize::from(count(chunk))).sum();
            unknown -= frontier;
            if frontier == 0 || unknown == 0 {
                break;
            }
            // Late on, it is less work to look from the few that are left.
            let outward = frontier <= unknown;
            for (row, turned) in rows.turned.iter().enumerate() {
                let own = row * width;
                let picked = pick(
                    &table.bytes[own..][..width],
                    if outward { depth } else { UNKNOWN },
                    &mut picked,
                );
                for m in moves.clone().filter(|_| !picked.is_empty()) {
                    let (other, symmetry) = (turned[m].number() * width, turned[m].symmetry() % 16);
                    let (bytes, map) = (
                        &mut table.bytes[..],
                        maps[m][symmetry].get_or_init(|| columns.images(m, symmetry)).as_slice(),
                    );
                    if outward {
                        let other = &mut bytes[other..][..width];
                        for &number in picked {
                            let distance = &mut other[usize::from(map[usize::from(number)])];
                            *distance = (*distance).min(depth + 1);
                        }
                    } else {
                        for &number in picked {
                            let reached =
                                bytes[other + usize::from(map[usize::from(number)])] == depth;
                            bytes[own + usize::from(number)] &=
                                if reached { depth + 1 } else { UNKNOWN };
                        }
                    }
                }
            }
        }
        table.share_within_classes(rows, columns, limit - 1);
        table.bytes.iter_mut().for_each(|distance| *distance = (*distance).min(limit));
        table
    }

    /// In the row of a symmetric key, one state has several bytes, and a move finds only one.
    fn share_within_classes<const M: usize>(
        &mut self,
        rows: &Classes<M>,
        columns: &Coordinate<M>,
        depth: u8,
    ) {
        let mut picked = vec![0; self.width + 1];
        for (row, &stabilizer) in
            self.bytes.chunks_mut(self.width).zip(&rows.stabilizers).filter(|(_, s)| **s > 1)
        {
            let picked = pick(row, depth, &mut picked);
            for symmetry in (1..16).filter(|symmetry| stabilizer >> symmetry & 1 == 1) {
                picked.iter().for_each(|&number| {
                    row[usize::from(columns.reflect(number, symmetry))] = depth
                });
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
    let mut len = 0;
    for (start, chunk) in row.chunks(32).enumerate() {
        // Most chunks have none, and this test is one vector instruction.
        if chunk.iter().fold(false, |any, &distance| any | (distance == value)) {
            for (i, &distance) in chunk.iter().enumerate() {
                buffer[len] = (32 * start + i) as u16;
                len += usize::from(distance == value);
            }
        }
    }
    &buffer[..len]
}
