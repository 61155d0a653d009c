//! The 3x3 as 8 corners and 12 edges.

mod read;

use crate::{
    cube::{Cube, StateError},
    geometry::{Corner, Edge, Face, Rotation, Size, Twist},
};
use core::ops;

pub(super) const CORNERS: usize = Corner::ALL.len();
pub(super) const EDGES: usize = Edge::ALL.len();

impl Corner {
    /// Puts `piece` at this place, in colours renamed by `scheme`.
    pub(crate) const fn paint(
        self,
        size: Size,
        out: &mut [Face],
        (piece, twist): (Corner, Twist),
        scheme: Rotation,
    ) {
        let places = self.stickers(size);
        let colors = piece.faces();
        let mut k = 0;
        while k < 3 {
            out[places[(k + twist as usize) % 3].index()] = scheme.face(colors[k]);
            k += 1;
        }
    }
}

/// A 3x3 as pieces. Each array is indexed by place, in the order of [`Corner::ALL`] or [`Edge::ALL`].
///
/// Pieces are named after the centres that they belong between, wherever those are: after `y`,
/// every piece is still at its own place, and only [`held`](Pieces::held) has changed.
///
/// ```
/// # use cubealg_core as cubealg;
/// use cubealg::{Corner, Cube, Face, Move, Turn, Twist};
///
/// let mut cube = Cube::SOLVED;
/// cube.turn(Move::new(Face::R, Turn::Clockwise));
/// assert_eq!(cube.pieces().corner_at(Corner::UFR), (Corner::DFR, Twist::Counterclockwise));
/// assert_eq!(cube.pieces().cube(), Ok(cube));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pieces {
    /// The corner at each place, and its twist.
    pub corners: [(Corner, Twist); 8],
    /// The edge at each place, and whether it is flipped, as a quarter turn of F or B flips it.
    pub edges: [(Edge, bool); 12],
    /// Where the centres have gone.
    pub held: Rotation,
}

impl Pieces {
    /// Every piece at home.
    pub const SOLVED: Pieces = {
        let mut corners = [(Corner::UFR, Twist::None); CORNERS];
        let mut place = 0;
        while place < CORNERS {
            corners[place] = (Corner::ALL[place], Twist::None);
            place += 1;
        }
        let mut edges = [(Edge::UR, false); EDGES];
        let mut place = 0;
        while place < EDGES {
            edges[place] = (Edge::ALL[place], false);
            place += 1;
        }
        Pieces { corners, edges, held: Rotation::IDENTITY }
    };

    /// The corner at `place`, and its twist.
    #[must_use]
    pub const fn corner_at(&self, place: Corner) -> (Corner, Twist) {
        self.corners[place as usize]
    }

    /// The edge at `place`, and whether it is flipped.
    #[must_use]
    pub const fn edge_at(&self, place: Edge) -> (Edge, bool) {
        self.edges[place as usize]
    }

    /// What the scramble of these pieces, and then that of `next`, make of a solved cube.
    /// `*` does the same.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// let pieces = |alg: &str| alg.parse::<cubealg::AlgBuf>().unwrap().cube().pieces();
    /// assert_eq!(pieces("R U").then(&pieces("M2 x")), pieces("R U M2 x"));
    /// ```
    #[inline]
    #[must_use]
    pub const fn then(&self, next: &Pieces) -> Pieces {
        if !next.is_upright() {
            return self.then_rotating(next);
        }
        let mut both = Pieces { held: self.held, ..*next };
        both.follow(self);
        both
    }

    /// [`Pieces::then`] where `next` moves the centres, and so renames the pieces before it.
    #[cold]
    const fn then_rotating(&self, next: &Pieces) -> Pieces {
        let mut both = Pieces { held: self.held.then(next.held), ..*next };
        both.follow(&self.seen_after(next.held));
        both
    }

    /// What the solution of these pieces makes of a solved cube.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// let pieces = |alg: &str| alg.parse::<cubealg::AlgBuf>().unwrap().cube().pieces();
    /// assert_eq!(pieces("Rw U").inverse(), pieces("U' Rw'"));
    /// ```
    #[inline]
    #[must_use]
    pub const fn inverse(&self) -> Pieces {
        let mut inverse = Pieces::SOLVED;
        let mut place = 0;
        while place < CORNERS {
            let (corner, twist) = self.corners[place];
            let untwist = [Twist::None, Twist::Counterclockwise, Twist::Clockwise][twist as usize];
            inverse.corners[corner as usize] = (Corner::ALL[place], untwist);
            place += 1;
        }
        let mut place = 0;
        while place < EDGES {
            let (edge, flipped) = self.edges[place];
            inverse.edges[edge as usize] = (Edge::ALL[place], flipped);
            place += 1;
        }
        if !self.is_upright() {
            inverse.held = self.held.inverse();
            inverse = inverse.seen_after(inverse.held);
        }
        inverse
    }

    /// Whether the centres are at home.
    #[inline]
    const fn is_upright(&self) -> bool {
        matches!(self.held.faces(), [Face::U, _, Face::F, ..])
    }

    /// Makes these the corners and edges of `first` followed by these, whatever the centres do.
    #[inline]
    const fn follow(&mut self, first: &Pieces) {
        /// By thirds of a turn, as many as two twists add up to.
        const SUMS: [Twist; 5] =
            [Twist::ALL[0], Twist::ALL[1], Twist::ALL[2], Twist::ALL[0], Twist::ALL[1]];
        let mut place = 0;
        while place < CORNERS {
            let (source, twist) = self.corners[place];
            let (corner, earlier_twist) = first.corners[source as usize];
            self.corners[place] = (corner, SUMS[earlier_twist as usize + twist as usize]);
            place += 1;
        }
        let mut place = 0;
        while place < EDGES {
            let (source, flipped) = self.edges[place];
            let (edge, earlier_flipped) = first.edges[source as usize];
            self.edges[place] = (edge, earlier_flipped != flipped);
            place += 1;
        }
    }

    /// The same corners and edges by the names that they have after `rotation`. `held` is kept.
    const fn seen_after(&self, rotation: Rotation) -> Pieces {
        let mut seen = Pieces { held: self.held, ..Pieces::carried_by(rotation) };
        seen.follow(self);
        seen.follow(&Pieces::carried_by(rotation.inverse()));
        seen
    }

    /// Where `rotation` would take the corners and edges if the centres stayed behind.
    const fn carried_by(rotation: Rotation) -> Pieces {
        let back = rotation.inverse();
        let mut pieces = Pieces::SOLVED;
        let mut place = 0;
        while place < CORNERS {
            let [a, b, c] = Corner::ALL[place].faces();
            let colors = [back.face(a), back.face(b), back.face(c)];
            pieces.corners[place] = Corner::from_colors(colors).unwrap();
            place += 1;
        }
        let mut place = 0;
        while place < EDGES {
            let [a, b] = Edge::ALL[place].faces();
            pieces.edges[place] = Edge::from_colors([back.face(a), back.face(b)]).unwrap();
            place += 1;
        }
        pieces
    }

    /// The cube with these pieces.
    ///
    /// # Errors
    /// If no moves lead to it.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::{Edge, Pieces};
    ///
    /// let superflip = Pieces { edges: Edge::ALL.map(|edge| (edge, true)), ..Pieces::SOLVED };
    /// assert_eq!(superflip.cube()?.perm().order(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn cube(&self) -> Result<Cube<3>, StateError> {
        const SIZE: Size = Size::of::<3>();
        const AREA: usize = SIZE.stickers() / 6;
        let scheme = self.held.inverse();
        let mut stickers = [Face::U; SIZE.stickers()];
        let mut face = 0;
        while face < 6 {
            stickers[AREA * face + AREA / 2] = scheme.face(Face::ALL[face]);
            face += 1;
        }
        let mut place = 0;
        while place < CORNERS {
            Corner::ALL[place].paint(SIZE, &mut stickers, self.corners[place], scheme);
            place += 1;
        }
        let mut place = 0;
        while place < EDGES {
            let places = Edge::ALL[place].stickers(SIZE);
            let (edge, flipped) = self.edges[place];
            let [first, second] = edge.faces();
            stickers[places[flipped as usize].index()] = scheme.face(first);
            stickers[places[!flipped as usize].index()] = scheme.face(second);
            place += 1;
        }
        Cube::from_stickers(&stickers)
    }

    /// The sums that no move changes.
    pub(crate) const fn invariants(&self) -> Invariants {
        let mut thirds = 0;
        let mut corners = Parity::EVEN;
        let mut place = 0;
        while place < CORNERS {
            let (corner, twist) = self.corners[place];
            thirds += twist as usize;
            corners.push(corner as usize);
            place += 1;
        }
        let mut flipped = false;
        let mut edges = Parity::EVEN;
        let mut place = 0;
        while place < EDGES {
            let (edge, flip) = self.edges[place];
            flipped ^= flip;
            edges.push(edge as usize);
            place += 1;
        }
        Invariants { twisted: thirds % 3 != 0, flipped, swapped: corners.is_odd != edges.is_odd }
    }
}

/// The laws that some pieces break. On a 3x3 that moves lead to, all are false.
pub(crate) struct Invariants {
    /// The twists do not add up to whole turns.
    pub twisted: bool,
    /// An odd number of edges is flipped.
    pub flipped: bool,
    /// The corners and the edges differ in parity.
    pub swapped: bool,
}

/// The parity of a permutation of up to 32 pieces, which are pushed place by place.
pub(super) struct Parity {
    /// A bit for each piece so far.
    seen: u32,
    pub is_odd: bool,
}

impl Parity {
    pub const EVEN: Parity = Parity { seen: 0, is_odd: false };

    #[inline]
    pub const fn push(&mut self, piece: usize) {
        let higher_before = (self.seen >> piece).count_ones();
        self.is_odd ^= higher_before % 2 == 1;
        self.seen |= 1 << piece;
    }
}

impl Default for Pieces {
    fn default() -> Pieces {
        Pieces::SOLVED
    }
}

impl ops::Mul for Pieces {
    type Output = Pieces;

    #[inline]
    fn mul(self, next: Pieces) -> Pieces {
        self.then(&next)
    }
}

impl ops::MulAssign for Pieces {
    #[inline]
    fn mul_assign(&mut self, next: Pieces) {
        *self = self.then(&next);
    }
}
