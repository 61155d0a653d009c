//! One move: some adjacent layers, turned together.
//!
//! Each block of layers has one name on a given cube, the one a cuber would write. `3Rw` on a 3x3
//! is `x` and `2R` is `M'`, so moves that do the same compare equal and print as standard notation.

use crate::geometry::{Face, Size, Turn};
use core::hash;

/// Which layers a move turns, counted from 1 at its face.
///
/// ```
/// # use cubealg_core as cubealg;
/// use cubealg::{Layers, Move};
///
/// assert_eq!(Move::RW.layers(), Layers::Outer(2));
/// assert_eq!(Move::X.layers(), Layers::All);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layers {
    /// This many outer layers: `R`, `Rw`, `3Rw`.
    Outer(usize),
    /// The inner layers from the first to the second: `2R`, `2-3Rw`.
    Inner(usize, usize),
    /// The middle layer of an odd cube: `M`, `E`, `S`.
    Middle,
    /// The whole cube: `x`, `y`, `z`.
    All,
}

/// One move, in two bytes.
///
/// `R2'` prints as it was typed, since it tells a cuber which way to flick, but equals `R2`.
///
/// ```
/// # use cubealg_core as cubealg;
/// use cubealg::{Face, Layers, Move, Size, Turn};
///
/// let wide = Move::block(Size::of::<5>(), Face::R, 1, 3, Turn::Half).unwrap();
/// assert_eq!(wide.to_string(), "3Rw2");
/// assert_eq!(wide.layers(), Layers::Outer(3));
/// ```
///
/// The usual moves are constants. As `R2'` and `R2` differ and yet are equal, a `Move` cannot be a
/// pattern: `match` on its [`name`](Move::name).
///
/// ```
/// # use cubealg_core as cubealg;
/// use cubealg::{Move, MoveName};
///
/// let sexy = [Move::R, Move::U, Move::R_PRIME, Move::U_PRIME];
/// let on_top = sexy.iter().filter(|m| matches!(m.name(), MoveName::U | MoveName::U_PRIME));
/// assert_eq!(on_top.count(), 2);
/// ```
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Move(pub(crate) u16);

// A move's fields, from the low bit: turn, face, reach, and layers skipped. Every move of the 3x3
// is then below 128, and indexes a table as it is.
pub(super) const TURN_MASK: u16 = 0b11;
const FACE_SHIFT: u32 = 2;
const FACE_MASK: u16 = 0b111;
const REACH_SHIFT: u32 = 5;
const REACH_MASK: u16 = 0b11_1111;
const SKIPPED_SHIFT: u32 = 11;

/// The turn field is clockwise quarter turns, or 0 for a half turn written `2'`.
const HALF: u16 = Turn::Half as u16;

/// Values of the reach field. Any other is one more than the last layer turned.
const ALL: usize = 0;
const MIDDLE: usize = 1;
const ONE_LAYER: usize = 2;
const TWO_LAYERS: usize = 3;

impl Move {
    /// `U`. Something to fill a buffer with before it is written to.
    pub const FILLER: Move = Move::new(Face::U, Turn::Clockwise);

    /// Rotations, and turns of the middle or of one or two outer layers, have codes below this.
    pub(crate) const SMALL_CODES: usize = 128;

    /// The move with this code, if there is one and the cube has its layers.
    pub(crate) const fn from_code(size: Size, code: usize) -> Option<Move> {
        let m = Move(code as u16);
        let names_a_face = ((m.0 >> FACE_SHIFT & FACE_MASK) as usize) < Face::ALL.len();
        if names_a_face && m.span(size).is_some() { Some(m) } else { None }
    }

    #[inline]
    const fn pack(face: Face, skipped: usize, reach: usize, turn: Turn) -> Move {
        let layers = (skipped << SKIPPED_SHIFT | reach << REACH_SHIFT) as u16;
        Move(layers | (face as u16) << FACE_SHIFT | turn as u16)
    }

    /// A turn of one face: `R`, `U2`, `F'`.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::{Face, Move, Turn};
    ///
    /// assert_eq!(Move::new(Face::F, Turn::Half), Move::F2);
    /// ```
    #[inline]
    pub const fn new(face: Face, turn: Turn) -> Move {
        Move::pack(face, 0, ONE_LAYER, turn)
    }

    /// A turn of two outer layers: `Rw`.
    pub(super) const fn wide(face: Face, turn: Turn) -> Move {
        Move::pack(face, 0, TWO_LAYERS, turn)
    }

    /// A turn of the whole cube that follows `face`: `x` follows R.
    pub const fn rotation(face: Face, turn: Turn) -> Move {
        match face {
            Face::U | Face::R | Face::F => Move::pack(face, 0, ALL, turn),
            _ => Move::pack(face.opposite(), 0, ALL, turn.inverse()),
        }
    }

    /// A turn of an odd cube's middle layer that follows `face`: `M` follows L.
    pub const fn middle(face: Face, turn: Turn) -> Move {
        match face {
            Face::L | Face::D | Face::F => Move::pack(face, 0, MIDDLE, turn),
            _ => Move::pack(face.opposite(), 0, MIDDLE, turn.inverse()),
        }
    }

    /// A turn of layers `first` to `last`, counted from 1 at `face`, if the cube has them.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::{Face, Move, Size, Turn};
    ///
    /// let second_layer = |size| Move::block(size, Face::R, 2, 2, Turn::Clockwise).unwrap();
    /// assert_eq!(second_layer(Size::of::<3>()), Move::M_PRIME);
    /// assert_eq!(second_layer(Size::of::<4>()).to_string(), "2R");
    /// ```
    pub const fn block(
        size: Size,
        face: Face,
        first: usize,
        last: usize,
        turn: Turn,
    ) -> Option<Move> {
        if first == 0 || first > last || last > size.get() {
            return None;
        }
        // The layers left still on each side. A block is named from the nearer, or from U, R or F.
        let near = first - 1;
        let far = size.get() - last;
        Some(if near == 0 && far == 0 {
            Move::rotation(face, turn)
        } else if near == far && first == last {
            Move::middle(face, turn)
        } else if near < far || (near == far && matches!(face, Face::U | Face::R | Face::F)) {
            Move::pack(face, near, last + 1, turn)
        } else {
            Move::pack(face.opposite(), far, size.get() - near + 1, turn.inverse())
        })
    }

    /// The face that the move follows.
    #[inline]
    pub const fn face(self) -> Face {
        Face::ALL[(self.0 >> FACE_SHIFT & FACE_MASK) as usize]
    }

    /// How far it turns.
    #[inline]
    pub const fn turn(self) -> Turn {
        [Turn::Half, Turn::Clockwise, Turn::Half, Turn::Counterclockwise]
            [(self.0 & TURN_MASK) as usize]
    }

    /// Clockwise quarter turns as written: 1 for `R`, 2 for `R2`, -1 for `R'`, -2 for `R2'`.
    #[inline]
    pub const fn amount(self) -> i8 {
        [-2, 1, 2, -1][(self.0 & TURN_MASK) as usize]
    }

    /// Which layers it turns.
    #[inline]
    pub const fn layers(self) -> Layers {
        let skipped = (self.0 >> SKIPPED_SHIFT) as usize;
        let reach = (self.0 >> REACH_SHIFT & REACH_MASK) as usize;
        match reach {
            ALL => Layers::All,
            MIDDLE => Layers::Middle,
            _ if skipped == 0 => Layers::Outer(reach - 1),
            _ => Layers::Inner(skipped + 1, reach - 1),
        }
    }

    /// The first and last layer turned, counted from 1 at [`Move::face`], if the cube has them.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::{Move, Size};
    ///
    /// assert_eq!(Move::M.span(Size::of::<5>()), Some((3, 3)));
    /// assert_eq!(Move::M.span(Size::of::<4>()), None);
    /// ```
    #[inline]
    pub const fn span(self, size: Size) -> Option<(usize, usize)> {
        let n = size.get();
        let skipped = (self.0 >> SKIPPED_SHIFT) as usize;
        let reach = (self.0 >> REACH_SHIFT & REACH_MASK) as usize;
        match reach {
            ALL => Some((1, n)),
            MIDDLE if size.is_odd() => Some((n / 2 + 1, n / 2 + 1)),
            ONE_LAYER.. if reach <= n + 1 => Some((skipped + 1, reach - 1)),
            _ => None,
        }
    }

    /// As [`Move::span`], for a move that the caller has promised the cube has.
    #[inline]
    #[track_caller]
    pub(crate) const fn expect_span(self, size: Size) -> (usize, usize) {
        #[cold]
        #[track_caller]
        const fn refuse(error: MoveError) -> ! {
            panic!("{}", error.message().as_str())
        }
        match self.span(size) {
            Some(span) => span,
            None => refuse(MoveError { found: self, size }),
        }
    }

    /// Whether this is a move of that cube, under its name there.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::{Move, Size};
    ///
    /// assert!(Move::RW.fits(Size::of::<3>()));
    /// // On a 2x2, two layers are called `x`.
    /// assert!(!Move::RW.fits(Size::of::<2>()));
    /// ```
    #[must_use]
    pub const fn fits(self, size: Size) -> bool {
        let Some((first, last)) = self.span(size) else { return false };
        let named = Move::block(size, self.face(), first, last, self.turn());
        matches!(named, Some(named) if named.is(self))
    }

    /// The move that undoes this one. A half turn stays as it is written.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::Move;
    ///
    /// assert_eq!(Move::R.inverse(), Move::R_PRIME);
    /// assert_eq!(Move::R2.inverse().to_string(), "R2");
    /// ```
    #[inline]
    #[must_use]
    pub const fn inverse(self) -> Move {
        // Only quarter turns are odd, and 1 and 3 differ in the next bit.
        let is_quarter = self.0 & 1;
        Move(self.0 ^ is_quarter << 1)
    }

    /// The same layers, turned by `turn`.
    #[inline]
    #[must_use]
    pub const fn with_turn(self, turn: Turn) -> Move {
        Move(self.0 & !TURN_MASK | turn as u16)
    }

    /// The same layers of another face. The move must fit the cube.
    pub(crate) const fn with_face(self, size: Size, face: Face) -> Move {
        let (first, last) = self.span(size).unwrap();
        let moved = Move::block(size, face, first, last, self.turn()).unwrap();
        moved.primed_if(self.0 & TURN_MASK == 0)
    }

    /// Marks a half turn as written `2'`.
    pub(crate) const fn primed_if(self, primed: bool) -> Move {
        if primed && self.0 & TURN_MASK == HALF { Move(self.0 & !TURN_MASK) } else { self }
    }

    /// `==` for const code.
    #[inline]
    pub(crate) const fn is(self, other: Move) -> bool {
        self.with_turn(self.turn()).0 == other.with_turn(other.turn()).0
    }
}

impl PartialEq for Move {
    #[inline]
    fn eq(&self, other: &Move) -> bool {
        self.is(*other)
    }
}

impl Eq for Move {}

impl hash::Hash for Move {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        self.name().hash(state);
    }
}

/// A move that the cube does not have, such as `M` on a 2x2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct MoveError {
    /// The move.
    pub found: Move,
    /// The cube.
    pub size: Size,
}

impl MoveError {
    /// The first of `moves` that does not fit.
    pub(crate) const fn check(size: Size, mut moves: &[Move]) -> Result<(), MoveError> {
        while let [found, rest @ ..] = moves {
            if !found.fits(size) {
                return Err(MoveError { found: *found, size });
            }
            moves = rest;
        }
        Ok(())
    }

    /// The text that `Display` writes, for const code.
    pub const fn message(&self) -> crate::text::Message {
        let mut message = crate::text::Message::new();
        say!(&mut message, "`", self.found, "` is not a move of the ", self.size);
        message
    }
}

error_from_message!(MoveError);
