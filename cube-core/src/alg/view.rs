//! Questions about an alg, answered once for every size and kind of storage.

use crate::{
    Face, Layers, Move, PermView, PieceSet, Rewrite, RewriteError, Rotation, Size, Sticker, cube,
    moves::write_moves, perm::labels,
};
use core::fmt;

/// A borrowed [`Alg`](crate::Alg) of any size.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct AlgView<'a> {
    pub(crate) moves: &'a [Move],
    pub(crate) perm: PermView<'a>,
}

impl<'a> AlgView<'a> {
    /// The size of its cube.
    #[inline]
    pub const fn size(self) -> Size {
        self.perm.size
    }

    /// The moves, with groups and operators expanded.
    #[inline]
    pub const fn moves(self) -> &'a [Move] {
        self.moves
    }

    /// The effect of the moves.
    #[inline]
    pub const fn perm(self) -> PermView<'a> {
        self.perm
    }

    /// Writes the moves of the rewritten alg into `buffer`, and gives the part that holds them.
    ///
    /// # Errors
    /// If the buffer is shorter than [`Rewrite::room`], or the rewrite is not for this size.
    pub const fn rewrite_into(
        self,
        rewrite: Rewrite,
        buffer: &mut [Move],
    ) -> Result<&[Move], RewriteError> {
        rewrite.run(self.size(), self.moves, buffer)
    }

    /// How the alg leaves the cube held.
    ///
    /// That is where the fixed centres go. An even cube has none, so there it is where the centres
    /// go if they stay together (the D layer on a 2x2), and otherwise what the rotations add up to.
    pub const fn net_rotation(self) -> Rotation {
        match self.landmark_rotation() {
            Some(rotation) => rotation,
            None => self.written_rotation(),
        }
    }

    /// What the moves add up to that carry more than half of the cube.
    pub(crate) const fn written_rotation(self) -> Rotation {
        let (mut rotation, mut moves) = (Rotation::IDENTITY, self.moves);
        while let [m, rest @ ..] = moves {
            match m.layers() {
                Layers::Outer(depth) if 2 * depth <= self.size().get() => {}
                Layers::Inner(..) | Layers::Middle => {}
                _ => rotation = rotation.then(Rotation::about(m.face(), m.turn())),
            }
            moves = rest;
        }
        rotation
    }

    pub(crate) const fn landmark_rotation(self) -> Option<Rotation> {
        let (size, middle) = (self.size(), self.size().get() / 2);
        if size.is_odd() {
            let up = self.perm.source(Sticker::from_side(size, Face::U, 0, middle, middle));
            let front = self.perm.source(Sticker::from_side(size, Face::F, 0, middle, middle));
            return Some(Rotation::new(up.face(), front.face()).unwrap().inverse());
        }
        let landmark = if size.get() == 2 { PieceSet::F2L } else { PieceSet::CENTERS };
        let mut i = 0;
        while i < 24 {
            if self.first_disturbed(&landmark, Rotation::ALL[i], 0).is_none() {
                return Some(Rotation::ALL[i]);
            }
            i += 1;
        }
        None
    }

    /// The first piece of `pieces`, by sticker index from `start`, that does not end where
    /// `rotation` alone would take it. A centre may end anywhere on its face.
    pub(crate) const fn first_disturbed(
        self,
        pieces: &PieceSet,
        rotation: Rotation,
        start: usize,
    ) -> Option<Sticker> {
        let (size, upright, mut i) = (self.size(), rotation.index() == 0, start);
        let can_skip = upright && labels::are_indices(size);
        while i < self.perm.labels.len() {
            // Most stickers stay, and rustc and the macros run this unoptimised.
            if can_skip && self.perm.labels[i] as usize == i {
                i += 1;
                continue;
            }
            let place = Sticker::from_index(size, i);
            let source = self.perm.source(rotation.sticker(place));
            let kept =
                source.is(place) || (source.face().is(place.face()) && place.piece_len() == 1);
            if !kept && pieces.contains(place) && place.piece().is(place) {
                return Some(place);
            }
            i += 1;
        }
        None
    }

    /// Paints the cube that the alg solves, with the centres at home. `scratch` is as long as `out`.
    pub(crate) const fn paint_case(self, scratch: &mut [u8], out: &mut [Face]) {
        labels::invert(self.size(), self.perm.labels, scratch);
        let (inverse, undo) =
            (PermView { size: self.size(), labels: scratch }, self.net_rotation().inverse());
        cube::paint(inverse, out);
        let mut i = 0;
        while i < out.len() {
            out[i] = undo.face(out[i]);
            i += 1;
        }
    }
}

/// Writes standard notation, which reads back equal with no option set.
impl fmt::Display for AlgView<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_moves(f, self.moves.iter().copied())
    }
}

impl fmt::Debug for AlgView<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Alg({}: {self})", self.size())
    }
}
