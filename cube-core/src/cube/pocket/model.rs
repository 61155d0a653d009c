//! The 2x2 as one number, with moves that are cheap for the const evaluator.
//!
//! The corner at DBL is held still and named home, which takes out the 24 ways to hold the cube
//! and leaves U, R and F to turn. Each other corner keeps its place and twist in five bits. All
//! seven twists are kept, so a twisted cube is a state of its own that no search can solve.

use crate::{
    cube::{Cube, CubeView, Pieces},
    geometry::{Corner, Face, Rotation, Size, Turn, Twist},
    moves::Move,
    perm::Perm,
};

/// A 2x2, up to how it is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State(pub u64);

/// The corners that move, in the order of their bits.
const MOVING: [Corner; 7] =
    [Corner::UFR, Corner::UFL, Corner::UBL, Corner::UBR, Corner::DFR, Corner::DFL, Corner::DBR];

/// The nine moves: the three turns of U, then of R, then of F.
pub const MOVES: [Move; 9] = {
    let mut moves = [Move::FILLER; 9];
    let mut i = 0;
    while i < 9 {
        moves[i] = Move::new(Face::ALL[i / 3], Turn::ALL[i % 3]);
        i += 1;
    }
    moves
};

/// A corner's bits hold three times its place, plus its twist.
const CORNER_BITS: usize = 5;
const CORNER_MASK: u64 = (1 << CORNER_BITS) - 1;
/// How many values a corner's bits can have.
const POSITIONS: usize = 8 * 3;

/// Bits from one state to the next in a [`children!`] value.
pub(super) const LANE: u32 = 40;
pub(super) const TWO_LANES: u32 = 2 * LANE;
pub(super) const STATE_MASK: u64 = (1 << (MOVING.len() * CORNER_BITS)) - 1;

/// By face and the bits of two corners, their bits after each of the face's turns, a lane each.
#[cfg(not(target_pointer_width = "16"))]
pub(super) static PAIRS: [[u128; 1024]; 3] = {
    let mut pairs = [[0; 1024]; 3];
    let mut face = 0;
    while face < 3 {
        let quarter = Cube::<2>::SOLVED.apply(Perm::of(&[MOVES[3 * face]]));
        let Ok(after) = Pieces::read(quarter.view(), Rotation::IDENTITY) else { unreachable!() };
        // Where a quarter turn takes a corner from each position.
        let mut next = [0; POSITIONS];
        let mut i = 0;
        while i < POSITIONS {
            let (from, twist) = after.corners[i / 3];
            next[from as usize * 3 + i % 3] = i / 3 * 3 + (i + twist as usize) % 3;
            i += 1;
        }
        // The same for all three turns, a lane each.
        let mut lanes = [0; POSITIONS];
        while i > 0 {
            i -= 1;
            let once = next[i];
            let twice = next[once];
            let thrice = next[twice];
            lanes[i] = once as u128 | (twice as u128) << LANE | (thrice as u128) << (2 * LANE);
        }
        let mut high = 0;
        while high < POSITIONS {
            let mut low = 0;
            while low < POSITIONS {
                pairs[face][high << CORNER_BITS | low] = lanes[high] << CORNER_BITS | lanes[low];
                low += 1;
            }
            high += 1;
        }
        face += 1;
    }
    pairs
};

/// A state's corners two by two, ten bits a pair, as positions in [`PAIRS`].
///
/// This and the next two are macros, because a call costs the const evaluator as much as the work.
macro_rules! pairs {
    ($state:expr) => {
        [
            ($state & 1023) as usize,
            ($state >> 10 & 1023) as usize,
            ($state >> 20 & 1023) as usize,
            ($state >> 30) as usize,
        ]
    };
}

/// The states after the three turns of a face, a [`LANE`] each, to be cut with [`STATE_MASK`].
macro_rules! children {
    ($turned:ident, [$a:ident, $b:ident, $c:ident, $d:ident]) => {
        $turned[$a] | $turned[$b] << 10 | $turned[$c] << 20 | $turned[$d] << 30
    };
}

/// Runs a block for each face but one, with the number of the face's first move and the state's
/// [`children!`]. It is unrolled, as the const evaluator does not optimise.
macro_rules! for_each_face {
    ($state:ident, except $skipped:ident, |$first_move:ident, $lanes:ident| $body:block) => {
        let [a, b, c, d] = pairs!($state);
        let [up, right, front] = &$crate::cube::pocket::model::PAIRS;
        if $skipped != 0 {
            let $first_move: u64 = 0;
            let $lanes = children!(up, [a, b, c, d]);
            $body
        }
        if $skipped != 1 {
            let $first_move: u64 = 3;
            let $lanes = children!(right, [a, b, c, d]);
            $body
        }
        if $skipped != 2 {
            let $first_move: u64 = 6;
            let $lanes = children!(front, [a, b, c, d]);
            $body
        }
    };
}

impl State {
    /// The solved cube.
    pub const SOLVED: State = State::from_corners(&Pieces::SOLVED.corners);

    /// The state of a 2x2 whose corners each exist once.
    pub const fn new(cube: CubeView) -> State {
        /// By the first two colours at DBL, the renaming that makes that corner home.
        static HOMES: [[Option<Rotation>; 6]; 6] = Rotation::by_sources([Face::D, Face::B]);
        assert!(cube.size.get() == const { Size::MIN.get() });
        let [down, back, _] = Corner::DBL.colors(cube, &Face::ALL);
        if let Some(home) = HOMES[down as usize][back as usize]
            && let Ok(pieces) = Pieces::read(cube, home)
        {
            return State::from_corners(&pieces.corners);
        }
        panic!("a corner does not exist, or appears twice")
    }

    /// The state with these corners, which leave DBL at home.
    pub const fn from_corners(corners: &[(Corner, Twist); 8]) -> State {
        let mut state = 0;
        let mut i = 0;
        while i < 7 {
            let place = MOVING[i] as usize;
            let (corner, twist) = corners[place];
            // DBL has no bits, so DBR takes its slot.
            let slot = if matches!(corner, Corner::DBR) { 6 } else { corner as usize };
            state |= (place as u64 * 3 + twist as u64) << (CORNER_BITS * slot);
            i += 1;
        }
        State(state)
    }

    /// The corner at each place, and its twist.
    pub const fn corners(self) -> [(Corner, Twist); 8] {
        let mut corners = Pieces::SOLVED.corners;
        let mut i = 0;
        while i < 7 {
            let bits = (self.0 >> (CORNER_BITS * i) & CORNER_MASK) as usize;
            corners[bits / 3] = (MOVING[i], Twist::ALL[bits % 3]);
            i += 1;
        }
        corners
    }

    /// The cube, with DBL at home. The state must be one that moves lead to.
    pub const fn cube(self) -> Cube<2> {
        Cube::from_corners(&self.corners())
    }

    /// The state after `MOVES[m]`.
    #[cfg(not(target_pointer_width = "16"))]
    #[inline]
    #[must_use]
    pub const fn turn(self, m: usize) -> State {
        let turned = &PAIRS[m / 3];
        let [a, b, c, d] = pairs!(self.0);
        State((children!(turned, [a, b, c, d]) >> (m as u32 % 3 * LANE)) as u64 & STATE_MASK)
    }
}
