//! A rotation as the moves that make it.

use crate::{
    geometry::{Face, Rotation, Turn},
    moves::Move,
};

impl Rotation {
    /// The rotation as moves: an `x` or `z` that brings the right face up, then a `y`.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::{Face, Move, Rotation, Turn};
    ///
    /// let rotation = Rotation::about(Face::L, Turn::Clockwise);
    /// assert_eq!(rotation.moves(), [Some(Move::X_PRIME), None]);
    /// ```
    pub const fn moves(self) -> [Option<Move>; 2] {
        let tip = match self.inverse().face(Face::U) {
            Face::U => None,
            Face::D => Some(Move::rotation(Face::R, Turn::Half)),
            side => Some(Move::rotation(side.after(Face::U), Turn::Clockwise)),
        };
        let spin = match tip {
            Some(tip) => Rotation::about(tip.face(), tip.turn().inverse()).then(self),
            None => self,
        };
        match Turn::from_quarters(spin.index()) {
            Some(turn) => [tip, Some(Move::rotation(Face::U, turn))],
            None => [tip, None],
        }
    }
}

sayable! {
    Rotation => |rotation, out| match rotation.moves() {
        [Some(tip), Some(spin)] => say!(out, tip, " ", spin),
        [Some(only), None] | [None, Some(only)] => say!(out, only),
        [None, None] => {}
    };
}
display_as_said!(Rotation);
