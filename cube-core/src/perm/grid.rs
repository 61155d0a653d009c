//! One value per sticker, and what a move does to them.
//!
//! Colours and permutations are both grids, so one function turns both, on every size.

mod listed;

use crate::{
    geometry::{Face, Size, Sticker},
    moves::Move,
};
use core::hash;

/// What a grid holds: a colour or a label, of one byte.
pub(crate) trait Cell: Copy {
    /// What fills the padding of every grid. The kernels rely on its being a value of the type.
    const PADDING: u8;
}

impl Cell for Face {
    const PADDING: u8 = Face::U as u8;
}

impl Cell for u8 {
    const PADDING: u8 = PADDING_LABEL;
}

/// The index of a 3x3 grid's last byte, which is padding. A shuffle by a permutation therefore
/// fills padding from padding, at no cost. A 2x2's shuffle takes it for its own last byte, 31,
/// which is padding too.
pub(crate) const PADDING_LABEL: u8 = 63;

/// A value per sticker, face by face.
///
/// On the 3x3 the padding makes a grid of bytes exactly one aligned 64-byte vector. It always holds
/// [`Cell::PADDING`], since equality must be derived for a constant to serve as a pattern.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(C, align(64))]
pub(crate) struct Grid<T, const N: usize> {
    pub faces: [[[T; N]; N]; 6],
    /// Plain bytes are compared all at once, where colours would be one by one.
    pub padding: [u8; 10],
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

/// A face, held with one of its [sides](Face::sides) at the top.
#[derive(Clone, Copy)]
pub(crate) struct Held {
    pub face: Face,
    /// Counts modulo 4.
    pub top: u8,
}

/// By face, its four neighbours, each held by the side that touches the face.
pub(crate) const RINGS: [[Held; 4]; 6] = {
    let mut rings = [[Held { face: Face::U, top: 0 }; 4]; 6];
    let mut i = 0;
    while i < 6 {
        let face = Face::ALL[i];
        let mut side = 0;
        while side < 4 {
            let neighbor = face.sides()[side];
            rings[i][side] = Held { face: neighbor, top: neighbor.side_of(face) as u8 };
            side += 1;
        }
        i += 1;
    }
    rings
};

/// Where the cells of a [`Held`] face lie: the index of the first, and the steps to the next row and
/// the next column.
#[derive(Clone, Copy)]
struct Frame {
    start: isize,
    down: isize,
    right: isize,
}

/// The four frames of U, for each size. Those of another face only start later.
static FRAMES: [[Frame; 4]; Size::MAX.get() + 1] = {
    let mut frames = [[Frame { start: 0, down: 0, right: 0 }; 4]; Size::MAX.get() + 1];
    let mut n = Size::MIN.get();
    while let Ok(size) = Size::new(n) {
        let mut top = 0;
        while top < 4 {
            let start = Sticker::from_side(size, Face::U, top, 0, 0).index() as isize;
            let down = Sticker::from_side(size, Face::U, top, 1, 0).index() as isize - start;
            let right = Sticker::from_side(size, Face::U, top, 0, 1).index() as isize - start;
            frames[n][top] = Frame { start, down, right };
            top += 1;
        }
        n += 1;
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
    turn_all(size, cells, &[m]);
}

/// Makes each move in turn.
#[inline(always)]
#[track_caller]
pub(crate) const fn turn_all<T: Copy>(size: Size, cells: &mut [T], moves: &[Move]) {
    let rest = match size.get() {
        2 => listed::turn_2x2(cells, moves),
        3 => listed::turn_3x3(cells, moves),
        _ => moves,
    };
    if let [_, ..] = rest {
        turn_by_geometry(size, cells, rest);
    }
}

/// Makes each move in turn. The faces themselves are half the work, so each is spun once, at the end.
#[track_caller]
const fn turn_by_geometry<T: Copy>(size: Size, cells: &mut [T], mut moves: &[Move]) {
    if let [m] = moves {
        let Spins { near, far } = turn_ring(size, cells, *m, &[0; 6]);
        spin(size.get(), cells, m.face(), near);
        return spin(size.get(), cells, m.face().opposite(), far);
    }
    let mut owed = [0u8; 6];
    while let [m, rest @ ..] = moves {
        let spins = turn_ring(size, cells, *m, &owed);
        let near = m.face() as usize;
        let far = m.face().opposite() as usize;
        owed[near] = (owed[near] + spins.near) % 4;
        owed[far] = (owed[far] + spins.far) % 4;
        moves = rest;
    }
    let mut face = 0;
    while face < 6 {
        spin(size.get(), cells, Face::ALL[face], owed[face]);
        face += 1;
    }
}

/// The clockwise quarter turns that a move gives its own face and the opposite one.
struct Spins {
    near: u8,
    far: u8,
}

// A debug build inlines none of the next three: their copies would be its largest function by far.

/// Carries the stickers round a move's layers, on faces that are `owed` some quarter turns. The
/// move's own spins are left to the caller.
#[cfg_attr(not(debug_assertions), inline(always))]
#[track_caller]
const fn turn_ring<T: Copy>(size: Size, cells: &mut [T], m: Move, owed: &[u8; 6]) -> Spins {
    let (first, last) = m.expect_span(size);
    let n = size.get();
    let quarters = m.turn() as u8;
    // A face that is owed a spin still lies as it did before it. Macros here and below, since each
    // call costs the const evaluator.
    macro_rules! as_stored {
        ($held:ident) => {
            Held { face: $held.face, top: $held.top + 4 - owed[$held.face as usize] }
        };
    }
    let [a, b, c, d] = RINGS[m.face() as usize];
    let ring = [as_stored!(a), as_stored!(b), as_stored!(c), as_stored!(d)];
    cycle(n, cells, &ring, quarters as usize, first - 1, last, n);
    Spins {
        near: if first == 1 { quarters } else { 0 },
        far: if last == n { 4 - quarters } else { 0 },
    }
}

/// Turns the stickers on a face itself: its four quadrants change places.
#[cfg_attr(not(debug_assertions), inline(always))]
const fn spin<T: Copy>(n: usize, cells: &mut [T], face: Face, quarters: u8) {
    if quarters != 0 {
        let quadrants = [
            Held { face, top: 0 },
            Held { face, top: 1 },
            Held { face, top: 2 },
            Held { face, top: 3 },
        ];
        cycle(n, cells, &quadrants, quarters as usize, 0, n / 2, n - n / 2);
    }
}

/// Carries a rectangle of each of four faces on by `quarters` places round their ring.
#[cfg_attr(not(debug_assertions), inline(always))]
const fn cycle<T: Copy>(
    n: usize,
    cells: &mut [T],
    ring: &[Held; 4],
    quarters: usize,
    mut row: usize,
    end_row: usize,
    columns: usize,
) {
    /// A cell of a row, and the step to the next.
    struct Cursor {
        at: isize,
        right: isize,
    }

    // Three quarters one way is one quarter the other, so the ring is then read backwards.
    // Setting the low bit gives 1 or 3 with no branch, and a half turn may go either way.
    let second = (quarters | 1) % 4;
    let fourth = second ^ 2;
    let [held_a, held_b, held_c, held_d] = [ring[0], ring[second], ring[2], ring[fourth]];
    let area = (n * n) as isize;
    let frames = &FRAMES[n];
    macro_rules! start_of_row {
        ($held:ident) => {{
            let frame = frames[($held.top & 3) as usize];
            let at = $held.face as isize * area + frame.start + row as isize * frame.down;
            Cursor { at, right: frame.right }
        }};
    }
    while row < end_row {
        let mut a = start_of_row!(held_a);
        let mut b = start_of_row!(held_b);
        let mut c = start_of_row!(held_c);
        let mut d = start_of_row!(held_d);
        let mut column = 0;
        while column < columns {
            let (i, j, k, l) = (a.at as usize, b.at as usize, c.at as usize, d.at as usize);
            let (p, q, r, s) = (cells[i], cells[j], cells[k], cells[l]);
            (cells[i], cells[j], cells[k], cells[l]) =
                if quarters == 2 { (r, s, p, q) } else { (s, p, q, r) };
            a.at += a.right;
            b.at += b.right;
            c.at += c.right;
            d.at += d.right;
            column += 1;
        }
        row += 1;
    }
}
