//! States as numbers, for storage. The format is fixed: see `docs/states.md`.
//!
//! A state is one mixed-radix number. Whatever the laws of the cube determine is left out, so
//! every number in range is a solvable cube and every cube has one number.

use crate::{
    cube::{
        Pieces,
        pieces::{CORNERS, EDGES},
    },
    geometry::{Corner, Edge, Rotation, Twist},
};
use core::fmt;

/// Bytes that are past the last packed state.
///
/// ```
/// # use cubealg_core as cubealg;
/// assert!(cubealg::Cube::<2>::unpack([0xff; 4]).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UnpackError;

impl fmt::Display for UnpackError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the bytes are not a packed cube: their number is past the last state")
    }
}

impl core::error::Error for UnpackError {}

/// The last corner is the one left over, and its twist follows from the others'.
const STORED_CORNERS: usize = CORNERS - 1;
/// The order of the last two edges follows from the corners' parity.
const STORED_EDGES: usize = EDGES - 2;
/// The last flip follows from the others.
const STORED_FLIPS: usize = EDGES - 1;

type Corners = [(Corner, Twist); CORNERS];

/// A number that digits are pushed onto at its low end, and popped from there.
struct Digits(u128);

impl Digits {
    const fn push(&mut self, digit: usize, radix: usize) {
        self.0 = self.0 * radix as u128 + digit as u128;
    }

    const fn pop(&mut self, radix: usize) -> usize {
        let digit = self.0 % radix as u128;
        self.0 /= radix as u128;
        digit as usize
    }

    /// Pushes which of the pieces not yet `used` this is.
    const fn push_piece(&mut self, piece: usize, used: &mut u32, count: usize) {
        let radix = count - used.count_ones() as usize;
        let lower = (1 << piece) - 1;
        let unused_lower = lower & !*used;
        self.push(unused_lower.count_ones() as usize, radix);
        *used |= 1 << piece;
    }

    /// Pops the first `given` pieces of a permutation. The others follow in rising order.
    const fn pop_pieces<const COUNT: usize>(&mut self, given: usize) -> [usize; COUNT] {
        let mut pieces = [0; COUNT];
        let mut i = COUNT;
        while i > 0 {
            i -= 1;
            pieces[i] = if i < given { self.pop(COUNT - i) } else { 0 };
            let mut later = i + 1;
            while later < COUNT {
                pieces[later] += (pieces[later] >= pieces[i]) as usize;
                later += 1;
            }
        }
        pieces
    }

    const fn push_corners(&mut self, corners: &Corners) {
        let mut used = 0;
        let mut place = 0;
        while place < STORED_CORNERS {
            let (corner, _) = corners[place];
            self.push_piece(corner as usize, &mut used, CORNERS);
            place += 1;
        }
        let mut place = 0;
        while place < STORED_CORNERS {
            let (_, twist) = corners[place];
            self.push(twist as usize, 3);
            place += 1;
        }
    }

    const fn pop_corners(&mut self) -> Corners {
        let mut twists = [0; CORNERS];
        let mut thirds = 0;
        let mut place = STORED_CORNERS;
        while place > 0 {
            place -= 1;
            twists[place] = self.pop(3);
            thirds += twists[place];
        }
        twists[STORED_CORNERS] = (3 - thirds % 3) % 3;
        let pieces = self.pop_pieces::<CORNERS>(STORED_CORNERS);
        let mut corners = Pieces::SOLVED.corners;
        let mut place = 0;
        while place < CORNERS {
            corners[place] = (Corner::ALL[pieces[place]], Twist::ALL[twists[place]]);
            place += 1;
        }
        corners
    }

    const fn push_edges(&mut self, edges: &[(Edge, bool); EDGES]) {
        let mut used = 0;
        let mut place = 0;
        while place < STORED_EDGES {
            let (edge, _) = edges[place];
            self.push_piece(edge as usize, &mut used, EDGES);
            place += 1;
        }
        let mut place = 0;
        while place < STORED_FLIPS {
            let (_, flipped) = edges[place];
            self.push(flipped as usize, 2);
            place += 1;
        }
    }

    /// The last two edges come in rising order, whatever the parity.
    const fn pop_edges(&mut self) -> [(Edge, bool); EDGES] {
        let mut flips = [false; EDGES];
        let mut place = STORED_FLIPS;
        while place > 0 {
            place -= 1;
            flips[place] = self.pop(2) == 1;
            flips[STORED_FLIPS] ^= flips[place];
        }
        let pieces = self.pop_pieces::<EDGES>(STORED_EDGES);
        let mut edges = Pieces::SOLVED.edges;
        let mut place = 0;
        while place < EDGES {
            edges[place] = (Edge::ALL[pieces[place]], flips[place]);
            place += 1;
        }
        edges
    }
}

pub(super) const fn pack_corners(corners: &Corners) -> [u8; 4] {
    let mut digits = Digits(0);
    digits.push_corners(corners);
    (digits.0 as u32).to_be_bytes()
}

pub(super) const fn unpack_corners(bytes: [u8; 4]) -> Result<Corners, UnpackError> {
    let mut digits = Digits(u32::from_be_bytes(bytes) as u128);
    let corners = digits.pop_corners();
    if digits.0 == 0 { Ok(corners) } else { Err(UnpackError) }
}

pub(super) const fn pack_pieces(pieces: &Pieces) -> [u8; 9] {
    let mut digits = Digits(pieces.held.index() as u128);
    digits.push_corners(&pieces.corners);
    digits.push_edges(&pieces.edges);
    *digits.0.to_be_bytes().last_chunk().unwrap()
}

pub(super) const fn unpack_pieces(bytes: [u8; 9]) -> Result<Pieces, UnpackError> {
    let mut number = [0; size_of::<u128>()];
    *number.last_chunk_mut().unwrap() = bytes;
    let mut digits = Digits(u128::from_be_bytes(number));
    let edges = digits.pop_edges();
    let corners = digits.pop_corners();
    if digits.0 >= Rotation::ALL.len() as u128 {
        return Err(UnpackError);
    }
    let mut pieces = Pieces { corners, edges, held: Rotation::ALL[digits.0 as usize] };
    if pieces.invariants().swapped {
        // The pieces change places. The flips stay where they were stored.
        let [.., (last_but_one, _), (last, _)] = &mut pieces.edges;
        core::mem::swap(last_but_one, last);
    }
    Ok(pieces)
}
