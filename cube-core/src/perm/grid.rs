//! One value per sticker, and what a move does to them.
//!
//! Colours and permutations are both grids, so one function turns both, on every size.

use crate::{
    geometry::{Face, Size, Sticker},
    moves::Move,
};
use core::hash;

/// What a grid holds: a colour or a label, of one byte.
pub(crate) trait Cell: Copy {
    /// What fills the padding of every grid.
    const PADDING: Self;
}

impl Cell for Face {
    const PADDING: Face = Face::U;
}

impl Cell for u8 {
    const PADDING: u8 = PADDING_LABEL;
}

/// The index of a 3x3 grid's last byte, which is padding. A shuffle by a permutation therefore
/// fills padding from padding, at no cost. A 2x2's shuffle reads five bits of it, and byte 31 is
/// padding there.
pub(crate) const PADDING_LABEL: u8 = 63;

/// A value per sticker, face by face.
///
/// On the 3x3 the padding makes a grid of bytes exactly one aligned 64-byte vector. It always holds
/// [`Cell::PADDING`], since equality must be derived for a constant to serve as a pattern.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(C, align(64))]
pub(crate) struct Grid<T, const N: usize> {
    pub faces: [[[T; N]; N]; 6],
    pub padding: [T; 10],
}

impl<T: Cell, const N: usize> Grid<T, N> {
    #[inline]
    pub const fn filled(value: T) -> Self {
        Grid { faces: [[[value; N]; N]; 6], padding: [T::PADDING; _] }
    }

    #[inline]
    pub const fn copied(cells: &[T]) -> Self {
        let mut grid = Self::filled(cells[0]);
        grid.cells_mut().copy_from_slice(cells);
        grid
    }
}

impl<T, const N: usize> Grid<T, N> {
    #[inline]
    pub const fn cells(&self) -> &[T] {
        self.faces.as_flattened().as_flattened()
    }

    #[inline]
    pub const fn cells_mut(&mut self) -> &mut [T] {
        self.faces.as_flattened_mut().as_flattened_mut()
    }
}

impl<T: hash::Hash, const N: usize> hash::Hash for Grid<T, N> {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        self.faces.hash(state);
    }
}

/// By face, its four neighbours, each with the side by which it touches the face.
pub(crate) const RINGS: [[(Face, u8); 4]; 6] = {
    let mut rings = [[(Face::U, 0); 4]; 6];
    let mut i = 0;
    while i < 24 {
        let face = Face::ALL[i / 4];
        let neighbor = face.sides()[i % 4];
        rings[i / 4][i % 4] = (neighbor, neighbor.side_of(face) as u8);
        i += 1;
    }
    rings
};

/// A face held with one side at the top: the index of its first cell, and the steps to the next
/// row and the next column.
#[derive(Clone, Copy)]
struct Frame {
    start: isize,
    down: isize,
    right: isize,
}

/// The four frames of U, for each size. Those of another face only start later.
static FRAMES: [[Frame; 4]; Size::MAX.get() + 1] = {
    let mut frames = [[Frame { start: 0, down: 0, right: 0 }; 4]; Size::MAX.get() + 1];
    let mut i = 4 * Size::MIN.get();
    while let Ok(size) = Size::new(i / 4) {
        let start = Sticker::from_side(size, Face::U, i % 4, 0, 0).index() as isize;
        let down = Sticker::from_side(size, Face::U, i % 4, 1, 0).index() as isize - start;
        let right = Sticker::from_side(size, Face::U, i % 4, 0, 1).index() as isize - start;
        frames[i / 4][i % 4] = Frame { start, down, right };
        i += 1;
    }
    frames
};

/// Makes a move, at a cost in proportion to the stickers that it carries.
///
/// # Panics
/// If the cube lacks the move's layers.
#[inline]
#[track_caller]
pub(crate) const fn turn<T: Copy>(size: Size, cells: &mut [T], m: Move) {
    let [near, far] = turn_ring(size, cells, m, &[0; 6]);
    spin(size.get(), cells, m.face(), near);
    spin(size.get(), cells, m.face().opposite(), far);
}

/// Makes each move in turn. The faces themselves are half the work, so each is spun once, at the end.
#[track_caller]
pub(crate) const fn turn_all<T: Copy>(size: Size, cells: &mut [T], mut moves: &[Move]) {
    if let [m] = moves {
        return turn(size, cells, *m);
    }
    let mut owed = [0u8; 6];
    while let [m, rest @ ..] = moves {
        let ([near, far], face) = (turn_ring(size, cells, *m, &owed), m.face() as usize);
        let opposite = m.face().opposite() as usize;
        (owed[face], owed[opposite]) = ((owed[face] + near) % 4, (owed[opposite] + far) % 4);
        moves = rest;
    }
    let mut face = 0;
    while face < 6 {
        spin(size.get(), cells, Face::ALL[face], owed[face]);
        face += 1;
    }
}

/// Carries the stickers round a move's layers, on faces that are `owed` some quarter turns. Gives
/// what the move's face and the opposite one are owed for it.
#[inline(always)]
#[track_caller]
const fn turn_ring<T: Copy>(size: Size, cells: &mut [T], m: Move, owed: &[u8; 6]) -> [u8; 2] {
    let ((first, last), n, quarters) = (m.expect_span(size), size.get(), m.turn() as u8);
    let [a, b, c, d] = RINGS[m.face() as usize];
    macro_rules! as_stored {
        ($($frame:ident),*) => { [$(($frame.0, $frame.1 + 4 - owed[$frame.0 as usize])),*] };
    }
    cycle(n, cells, &as_stored!(a, b, c, d), quarters as usize, first - 1, last, n);
    [if first == 1 { quarters } else { 0 }, if last == n { 4 - quarters } else { 0 }]
}

/// Turns the stickers on a face itself: its four quadrants change places.
#[inline(always)]
const fn spin<T: Copy>(n: usize, cells: &mut [T], face: Face, quarters: u8) {
    if quarters != 0 {
        let quadrants = [(face, 0), (face, 1), (face, 2), (face, 3)];
        cycle(n, cells, &quadrants, quarters as usize, 0, n / 2, n - n / 2);
    }
}

/// Carries a rectangle of each of four frames on by `quarters` frames.
#[inline(always)]
const fn cycle<T: Copy>(
    n: usize,
    cells: &mut [T],
    frames: &[(Face, u8); 4],
    quarters: usize,
    mut row: usize,
    end_row: usize,
    columns: usize,
) {
    // Three quarters one way is one quarter the other.
    let next = (quarters | 1) & 3;
    let [fa, fb, fc, fd] = [frames[0], frames[next], frames[2], frames[next ^ 2]];
    let (area, sides) = ((n * n) as isize, &FRAMES[n]);
    macro_rules! locate {
        ($frame:ident) => {{
            let frame = sides[($frame.1 & 3) as usize];
            ($frame.0 as isize * area + frame.start + row as isize * frame.down, frame.right)
        }};
    }
    while row < end_row {
        let ((mut a, da), (mut b, db)) = (locate!(fa), locate!(fb));
        let ((mut c, dc), (mut d, dd)) = (locate!(fc), locate!(fd));
        let mut column = 0;
        while column < columns {
            let (i, j, k, l) = (a as usize, b as usize, c as usize, d as usize);
            let (p, q, r, s) = (cells[i], cells[j], cells[k], cells[l]);
            (cells[i], cells[j], cells[k], cells[l]) =
                if quarters == 2 { (r, s, p, q) } else { (s, p, q, r) };
            (a, b, c, d) = (a + da, b + db, c + dc, d + dd);
            column += 1;
        }
        row += 1;
    }
}
