//! A permutation as one byte per sticker, which says where that sticker came from.
//!
//! Up to the 6x6 the byte is the source's index. Larger cubes have too many stickers for that, but
//! a sticker only ever visits the 24 places of its orbit, so there the byte is the source's face
//! and quadrant. Either way it travels with the sticker, so a move turns labels as it does colours.

use crate::geometry::{Face, Size, Sticker};

#[inline]
pub(crate) const fn are_indices(size: Size) -> bool {
    size.stickers() <= 256
}

/// How many labels each face has. They are numbered face by face.
#[inline]
pub(crate) const fn per_face(size: Size) -> u8 {
    if are_indices(size) { (size.stickers() / 6) as u8 } else { 4 }
}

/// The orbits of a face: one for each cell of a quadrant, and the fixed centre.
pub(crate) const fn orbit_count(size: Size) -> usize {
    (size.get() * size.get()).div_ceil(4)
}

/// The indices of an orbit's cells on U, by quadrant. For a fixed centre all four are the same.
#[inline]
pub(crate) const fn orbit(size: Size, orbit: usize) -> [usize; 4] {
    let width = size.get().div_ceil(2);
    let row = orbit / width;
    let column = if row == size.get() / 2 { row } else { orbit % width };
    [
        Sticker::from_side(size, Face::U, 0, row, column).index(),
        Sticker::from_side(size, Face::U, 1, row, column).index(),
        Sticker::from_side(size, Face::U, 2, row, column).index(),
        Sticker::from_side(size, Face::U, 3, row, column).index(),
    ]
}

/// Runs `$body` for each sticker, with its index, its own label, and `$index_of!(label)` for the
/// index that a label means there. A macro, since const code has no closures, and a call per
/// sticker would triple what the largest cubes cost the const evaluator.
macro_rules! for_each_sticker {
    ($size:expr, |$index:ident, $own:ident, $index_of:ident| $body:expr) => {
        if are_indices($size) {
            #[allow(unused_macros)]
            macro_rules! $index_of {
                ($label:expr) => {
                    $label as usize
                };
            }
            let (mut $index, count) = (0, $size.stickers());
            while $index < count {
                let $own = $index as u8;
                $body;
                $index += 1;
            }
        } else {
            let (mut next, count, area) = (0, orbit_count($size), $size.stickers() / 6);
            while next < count {
                let cells = orbit($size, next);
                macro_rules! $index_of {
                    ($label:expr) => {
                        $label as usize / 4 * area + cells[$label as usize % 4]
                    };
                }
                let (mut $own, step) = (0u8, if cells[0] == cells[1] { 4 } else { 1 });
                while $own < 24 {
                    let $index = $index_of!($own);
                    $body;
                    $own += step;
                }
                next += 1;
            }
        }
    };
}

pub(crate) const fn identity(size: Size, out: &mut [u8]) {
    for_each_sticker!(size, |index, own, index_of| out[index] = own);
}

pub(crate) const fn is_identity(size: Size, labels: &[u8]) -> bool {
    for_each_sticker!(size, |index, own, index_of| if labels[index] != own {
        return false;
    });
    true
}

/// Carries the values of `from` to where the permutation takes them.
#[inline]
pub(crate) const fn gather<T: Copy>(size: Size, from: &[T], labels: &[u8], out: &mut [T]) {
    for_each_sticker!(size, |index, _own, index_of| out[index] = from[index_of!(labels[index])]);
}

#[inline]
pub(crate) const fn invert(size: Size, labels: &[u8], out: &mut [u8]) {
    for_each_sticker!(size, |index, own, index_of| out[index_of!(labels[index])] = own);
}

/// Whether every sticker is the source of exactly one.
pub(crate) const fn is_permutation(size: Size, labels: &[u8]) -> bool {
    let count = size.stickers();
    let mut seen = [false; Size::MAX.stickers()];
    for_each_sticker!(size, |index, _own, index_of| {
        let source = index_of!(labels[index]);
        if source >= count || seen[source] {
            return false;
        }
        seen[source] = true;
    });
    true
}

/// The lengths of the cycles, as a set of bits, where 1 may be set in any case. None is longer
/// than an orbit.
#[inline(always)]
pub(crate) const fn cycle_lengths(size: Size, labels: &[u8]) -> u32 {
    // Each step of a walk waits for the one before, so orbits are walked side by side.
    const LANES: usize = 3;
    const UNMOVED: [u8; 32] = {
        let (mut positions, mut i) = ([0; 32], 0);
        while i < 32 {
            (positions[i], i) = (i as u8, i + 1);
        }
        positions
    };
    let (area, orbits, mut lengths, mut done) = (size.stickers() / 6, orbit_count(size), 0, 0);
    // By label, the position in its orbit.
    let mut positions = [0u8; 256];
    while done < orbits {
        // By position, the one before it. A lane with no orbit, or a short one, moves nothing.
        let (mut sources, mut lane) = ([UNMOVED; LANES], 0);
        while lane < LANES && done < orbits {
            let cells = orbit(size, done);
            let (step, mut own) = (if cells[0] == cells[1] { 4 } else { 1 }, 0);
            while own < 24 {
                let index = own / 4 * area + cells[own % 4];
                positions[if are_indices(size) { index } else { own }] = own as u8;
                own += step;
            }
            while own > 0 {
                own -= step;
                sources[lane][own] = positions[labels[own / 4 * area + cells[own % 4]] as usize];
            }
            (lane, done) = (lane + 1, done + 1);
        }
        let (mut walks, mut step) =
            ([Walk { unseen: u32::MAX, start: 0, at: 0, length: 0 }; LANES], 0);
        while step < 24 {
            let [a, b, c] = &mut walks;
            lengths |= a.step(&sources[0]) | b.step(&sources[1]) | c.step(&sources[2]);
            step += 1;
        }
    }
    lengths
}

/// A walk through the positions of an orbit, cycle by cycle.
#[derive(Clone, Copy)]
struct Walk {
    unseen: u32,
    start: u32,
    at: u32,
    length: u32,
}

impl Walk {
    /// Gives the bit of a cycle's length if this step ends one. No one can predict that, so
    /// nothing here branches on it.
    #[inline(always)]
    const fn step(&mut self, sources: &[u8; 32]) -> u32 {
        let (next, length) = (sources[self.at as usize % 32] as u32, self.length + 1);
        let (closed, unseen) = ((next == self.start) as u32, self.unseen ^ 1 << self.at);
        let open = closed.wrapping_sub(1);
        let fresh = unseen.trailing_zeros() & !open;
        *self = Walk {
            unseen,
            start: self.start & open | fresh,
            at: next & open | fresh,
            length: length & open,
        };
        closed << length
    }
}

/// Where the sticker that is now at `place` came from.
pub(crate) const fn source(labels: &[u8], place: Sticker) -> Sticker {
    let (size, label) = (place.size(), labels[place.index()] as usize);
    if are_indices(size) {
        return Sticker::from_index(size, label);
    }
    let (n, face) = (size.get(), Face::ALL[label / 4]);
    let mut side = 0;
    while side < 4 {
        let first = Sticker::from_side(size, face, side, place.row(), place.column());
        if first.row() < n / 2 && first.column() < n - n / 2 {
            return Sticker::from_side(size, face, label % 4, first.row(), first.column());
        }
        side += 1;
    }
    Sticker::from_side(size, face, 0, n / 2, n / 2)
}
