//! Which stickers a picture shows in colour.

use cube_core::{Face, PieceSet, Sticker};

/// The pieces to show. The rest is grey.
///
/// A mask follows its pieces wherever they have gone, and takes the top to be whichever colour's
/// centre is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mask {
    pieces: PieceSet,
    /// Show only the stickers of this face.
    only: Option<Face>,
}

impl Mask {
    /// Only the top colour.
    pub const OLL: Mask = Mask { pieces: PieceSet::LAST_LAYER, only: Some(Face::U) };
    /// The last layer.
    pub const PLL: Mask = Mask::pieces(PieceSet::LAST_LAYER);
    /// All but the last layer.
    pub const F2L: Mask = Mask::pieces(PieceSet::F2L);
    /// The cross, and the centres that it matches.
    pub const CROSS: Mask = Mask::pieces(PieceSet::CROSS);

    /// Any set of pieces.
    pub const fn pieces(pieces: PieceSet) -> Mask {
        Mask { pieces, only: None }
    }

    /// Whether to show the sticker that belongs at `home`.
    pub(crate) fn shows(&self, home: Sticker) -> bool {
        self.only.is_none_or(|face| face == home.face()) && self.pieces.contains(home)
    }
}

impl From<PieceSet> for Mask {
    fn from(pieces: PieceSet) -> Mask {
        Mask::pieces(pieces)
    }
}
