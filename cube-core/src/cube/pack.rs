//! States as numbers, for storage. The format is fixed: see `docs/states.md`.
//!
//! A state is one mixed-radix number. Whatever the laws of the cube determine is left out, so
//! every number in range is a solvable cube and every cube has one number.

use crate::{
    cube::{Cube, Pieces},
    geometry::{Corner, Edge, Face, Rotation, Size, Twist},
};
use core::fmt;

/// Bytes that are past the last packed state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UnpackError;

impl fmt::Display for UnpackError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the bytes are not a packed cube: their number is past the last state")
    }
}

impl core::error::Error for UnpackError {}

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
        self.push((!*used & ((1 << piece) - 1)).count_ones() as usize, radix);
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

    const fn push_corners(&mut self, corners: &[(Corner, Twist); 8]) {
        let (mut used, mut i) = (0, 0);
        while i < 14 {
            let (corner, twist) = corners[i % 7];
            if i < 7 {
                self.push_piece(corner as usize, &mut used, 8)
            } else {
                self.push(twist as usize, 3)
            }
            i += 1;
        }
    }

    const fn pop_corners(&mut self) -> [(Corner, Twist); 8] {
        let mut corners = Pieces::SOLVED.corners;
        let (mut sum, mut i) = (0, 7);
        while i > 0 {
            i -= 1;
            corners[i].1 = Twist::ALL[self.pop(3)];
            sum += corners[i].1 as usize;
        }
        corners[7].1 = Twist::ALL[2 * sum % 3];
        let pieces = self.pop_pieces::<8>(7);
        while i < 8 {
            corners[i].0 = Corner::ALL[pieces[i]];
            i += 1;
        }
        corners
    }
}

impl Cube<2> {
    /// The state in 4 bytes, however the cube is held. [`Cube::SOLVED`] is all zeros.
    pub const fn pack(&self) -> [u8; 4] {
        let Ok(pieces) = Pieces::read(self.view(), Rotation::IDENTITY) else { unreachable!() };
        let mut digits = Digits(0);
        digits.push_corners(&pieces.corners);
        (digits.0 as u32).to_be_bytes()
    }

    /// The state that [`pack`](Cube::<2>::pack) gave these bytes for.
    ///
    /// # Errors
    /// If it gives them for none.
    pub const fn unpack(bytes: [u8; 4]) -> Result<Self, UnpackError> {
        let mut digits = Digits(u32::from_be_bytes(bytes) as u128);
        let corners = digits.pop_corners();
        if digits.0 == 0 { Ok(Cube::from_corners(&corners)) } else { Err(UnpackError) }
    }

    /// The caller has made sure that the corners are a solvable cube's.
    pub(crate) const fn from_corners(corners: &[(Corner, Twist); 8]) -> Self {
        let mut cube = Self::SOLVED;
        let mut i = 0;
        while i < 8 {
            let stickers: &mut [Face] = cube.0.cells_mut();
            Corner::ALL[i].paint(Size::MIN, stickers, corners[i], Rotation::IDENTITY);
            i += 1;
        }
        cube
    }
}

impl Cube<3> {
    /// The state in 9 bytes, wherever the centres are. [`Cube::SOLVED`] is all zeros.
    pub const fn pack(&self) -> [u8; 9] {
        let pieces = self.pieces();
        let mut digits = Digits(pieces.held.index() as u128);
        digits.push_corners(&pieces.corners);
        let (mut used, mut i) = (0, 0);
        while i < 10 {
            digits.push_piece(pieces.edges[i].0 as usize, &mut used, 12);
            i += 1;
        }
        i = 0;
        while i < 11 {
            digits.push(pieces.edges[i].1 as usize, 2);
            i += 1;
        }
        *digits.0.to_be_bytes().last_chunk().unwrap()
    }

    /// The state that [`pack`](Cube::<3>::pack) gave these bytes for.
    ///
    /// # Errors
    /// If it gives them for none.
    pub const fn unpack(bytes: [u8; 9]) -> Result<Self, UnpackError> {
        let mut number = [0; 16];
        *number.last_chunk_mut().unwrap() = bytes;
        let (mut digits, mut pieces) = (Digits(u128::from_be_bytes(number)), Pieces::SOLVED);
        let mut i = 11;
        while i > 0 {
            i -= 1;
            pieces.edges[i].1 = digits.pop(2) == 1;
            pieces.edges[11].1 ^= pieces.edges[i].1;
        }
        let edges = digits.pop_pieces::<12>(10);
        while i < 12 {
            pieces.edges[i].0 = Edge::ALL[edges[i]];
            i += 1;
        }
        pieces.corners = digits.pop_corners();
        if digits.0 >= 24 {
            return Err(UnpackError);
        }
        pieces.held = Rotation::ALL[digits.0 as usize];
        if pieces.invariants().swapped {
            (pieces.edges[10].0, pieces.edges[11].0) = (pieces.edges[11].0, pieces.edges[10].0);
        }
        match pieces.cube() {
            Ok(cube) => Ok(cube),
            Err(_) => unreachable!(),
        }
    }
}
