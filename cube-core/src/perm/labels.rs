//! A permutation as one byte per sticker, which says where that sticker came from.
//!
//! Up to the 6x6 the byte is the source's index. Larger cubes have too many stickers for that, but
//! a sticker only ever visits the 24 places of its orbit, so there the byte is the source's face
//! and quadrant. Either way it travels with the sticker, so a move turns labels as it does colours.

use crate::geometry::{Face, Size, Sticker};

/// An orbit has a place in each quadrant of a face.
pub(super) const QUADRANTS: usize = 4;

/// The places that a sticker can visit, unless it is a fixed centre.
pub(super) const ORBIT_LEN: usize = 6 * QUADRANTS;

/// The values of a byte.
const MAX_LABELS: usize = 256;

/// Whether a label is the source's index, rather than its face and quadrant.
#[inline]
pub(crate) const fn are_indices(size: Size) -> bool {
    size.stickers() <= MAX_LABELS
}

/// How many labels each face has. They are numbered face by face.
#[inline]
pub(crate) const fn per_face(size: Size) -> u8 {
    if are_indices(size) { (size.stickers() / 6) as u8 } else { QUADRANTS as u8 }
}

/// The orbits of a face: one for each cell of a quadrant, and the fixed centre.
pub(crate) const fn orbit_count(size: Size) -> usize {
    (size.get() * size.get()).div_ceil(QUADRANTS)
}

/// The indices of an orbit's cells on U, by quadrant. For a fixed centre all four are the same.
#[inline]
pub(crate) const fn orbit(size: Size, orbit: usize) -> [usize; QUADRANTS] {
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
            let count = $size.stickers();
            let mut $index = 0;
            while $index < count {
                let $own = $index as u8;
                $body;
                $index += 1;
            }
        } else {
            let count = orbit_count($size);
            let area = $size.stickers() / 6;
            let mut next = 0;
            while next < count {
                let cells = orbit($size, next);
                macro_rules! $index_of {
                    ($label:expr) => {
                        $label as usize / QUADRANTS * area + cells[$label as usize % QUADRANTS]
                    };
                }
                let is_fixed_center = cells[0] == cells[1];
                let stride = if is_fixed_center { QUADRANTS as u8 } else { 1 };
                let mut $own = 0u8;
                while $own < ORBIT_LEN as u8 {
                    let $index = $index_of!($own);
                    $body;
                    $own += stride;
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

/// Takes six labels a turn, since the loop costs more than a comparison. Every cube has six faces.
pub(crate) const fn are_equal(mut ours: &[u8], mut theirs: &[u8]) -> bool {
    while let &[a, b, c, d, e, f, ref our_rest @ ..] = ours
        && let &[u, v, w, x, y, z, ref their_rest @ ..] = theirs
        && (a ^ u) | (b ^ v) | (c ^ w) | (d ^ x) | (e ^ y) | (f ^ z) == 0
    {
        ours = our_rest;
        theirs = their_rest;
    }
    matches!((ours, theirs), ([], []))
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

/// Where the sticker that is now at `place` came from.
pub(crate) const fn source(labels: &[u8], place: Sticker) -> Sticker {
    let size = place.size();
    let label = labels[place.index()] as usize;
    if are_indices(size) {
        return Sticker::from_index(size, label);
    }
    let n = size.get();
    let face = Face::ALL[label / QUADRANTS];
    // Find the orbit's cell in the first quadrant. Only a fixed centre has none.
    let mut side = 0;
    while side < 4 {
        let first = Sticker::from_side(size, face, side, place.row(), place.column());
        if first.row() < n / 2 && first.column() < n - n / 2 {
            return Sticker::from_side(size, face, label % QUADRANTS, first.row(), first.column());
        }
        side += 1;
    }
    Sticker::from_side(size, face, 0, n / 2, n / 2)
}
