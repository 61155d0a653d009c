//! The usual moves as constants, and the form of a move that `match` takes.

use crate::{
    geometry::{Face, Turn},
    moves::Move,
};

/// A move without the way it was written, for `match`: the name of `R2'` is [`MoveName::R2`].
///
/// It has the constants that [`Move`] has. Big cubes have more moves, so a `match` ends in `_`.
///
/// ```
/// # use cubealg_core as cubealg;
/// use cubealg::{Move, MoveName};
///
/// fn degrees_of_the_right_motor(m: Move) -> i32 {
///     match m.name() {
///         MoveName::R => 90,
///         MoveName::R2 => 180,
///         MoveName::R_PRIME => -90,
///         _ => 0,
///     }
/// }
/// assert_eq!(degrees_of_the_right_motor(Move::R.inverse()), -90);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct MoveName(u16);

impl Move {
    /// The move as a value that `match` takes. Moves that are equal have one name.
    #[inline]
    #[must_use]
    pub const fn name(self) -> MoveName {
        MoveName(self.with_turn(self.turn()).0)
    }
}

impl From<MoveName> for Move {
    #[inline]
    fn from(name: MoveName) -> Move {
        Move(name.0)
    }
}

sayable! { MoveName => |name, out| say!(out, Move(name.0)); }
display_as_said!(MoveName);

/// Each line gives the three turns of some layers: their text, constructor, face and constants.
macro_rules! usual_moves {
    ($($text:literal $make:ident $face:ident: $clockwise:ident $half:ident $prime:ident;)+) => {
        /// The usual moves. `M`, `E` and `S` fit odd cubes, and wide turns all but the 2x2.
        impl Move {$(
            #[doc = concat!("`", $text, "`.")]
            pub const $clockwise: Move = Move::$make(Face::$face, Turn::Clockwise);
            #[doc = concat!("`", $text, "2`.")]
            pub const $half: Move = Move::$make(Face::$face, Turn::Half);
            #[doc = concat!("`", $text, "'`.")]
            pub const $prime: Move = Move::$make(Face::$face, Turn::Counterclockwise);
        )+}

        impl MoveName {$(
            #[doc = concat!("`", $text, "`.")]
            pub const $clockwise: MoveName = Move::$clockwise.name();
            #[doc = concat!("`", $text, "2` or `", $text, "2'`.")]
            pub const $half: MoveName = Move::$half.name();
            #[doc = concat!("`", $text, "'`.")]
            pub const $prime: MoveName = Move::$prime.name();
        )+}
    };
}

usual_moves! {
    "U" new U: U U2 U_PRIME;
    "R" new R: R R2 R_PRIME;
    "F" new F: F F2 F_PRIME;
    "D" new D: D D2 D_PRIME;
    "L" new L: L L2 L_PRIME;
    "B" new B: B B2 B_PRIME;
    "Uw" wide U: UW UW2 UW_PRIME;
    "Rw" wide R: RW RW2 RW_PRIME;
    "Fw" wide F: FW FW2 FW_PRIME;
    "Dw" wide D: DW DW2 DW_PRIME;
    "Lw" wide L: LW LW2 LW_PRIME;
    "Bw" wide B: BW BW2 BW_PRIME;
    "M" middle L: M M2 M_PRIME;
    "E" middle D: E E2 E_PRIME;
    "S" middle F: S S2 S_PRIME;
    "x" rotation R: X X2 X_PRIME;
    "y" rotation U: Y Y2 Y_PRIME;
    "z" rotation F: Z Z2 Z_PRIME;
}
