//! How an alg leaves the cube held, read from its effect and never from its spelling.
//!
//! `r` is `L x`, so the moves cannot say whether the cube was turned over or a slice was. The
//! centres usually tell. A Roux solver holds the blocks instead, and lets the centres drift.

use crate::{
    alg::AlgView,
    geometry::{Face, PieceSet, Rotation, Sticker},
    perm::labels,
};

/// The rotations that leave U on top come first in [`Rotation::ALL`].
const UPRIGHT: usize = 4;

/// On a big cube, the rows and columns that stand for the rest: two at each side, and the middle.
const SAMPLED_LINES: usize = 5;

impl AlgView<'_> {
    /// Where the alg takes the centres.
    ///
    /// An even cube has no fixed ones. There it is where the centres go if they stay together (the
    /// D layer on a 2x2), and otherwise [`held`](AlgView::held).
    pub const fn net_rotation(self) -> Rotation {
        match self.landmark_rotation() {
            Some(rotation) => rotation,
            None => self.held(),
        }
    }

    /// How the alg leaves the cube held.
    ///
    /// That is where the centres go, unless slices have carried them away from a larger part of
    /// the cube that stays upright, as they leave a Roux solver's blocks.
    pub const fn held(self) -> Rotation {
        let (mut best, rivals) = match self.landmark_rotation() {
            Some(centers) if centers.index() == 0 => return centers,
            // `U D'` must not pass for `E y`.
            Some(centers) if centers.index() < UPRIGHT => (centers, 1),
            Some(centers) => (centers, UPRIGHT),
            None => (Rotation::IDENTITY, Rotation::ALL.len()),
        };
        let lines = self.sampled_lines();
        // Any rotation keeps a few pieces by chance, so a rival needs over a third of the cube.
        let (at_home, third) = (self.stickers_kept(best), 2 * lines * lines);
        let mut to_beat = if at_home > third { at_home } else { third };
        let mut i = 0;
        while i < rivals {
            let kept = self.stickers_kept(Rotation::ALL[i]);
            if kept > to_beat {
                (best, to_beat) = (Rotation::ALL[i], kept);
            }
            i += 1;
        }
        best
    }

    /// Where the centres go, if they go as one. On a 2x2 the D layer stands in for them.
    pub(crate) const fn landmark_rotation(self) -> Option<Rotation> {
        let size = self.size();
        if size.is_odd() {
            let (area, per_face) = (size.stickers() / 6, labels::per_face(size));
            let up = self.perm.labels[Face::U as usize * area + area / 2] / per_face;
            let front = self.perm.labels[Face::F as usize * area + area / 2] / per_face;
            return Some(match (Face::ALL[up as usize], Face::ALL[front as usize]) {
                (Face::U, Face::F) => Rotation::IDENTITY,
                (up, front) => Rotation::new(up, front).unwrap().inverse(),
            });
        }
        let landmark = if size.get() == 2 { PieceSet::F2L } else { PieceSet::CENTERS };
        let mut i = 0;
        while i < Rotation::ALL.len() {
            if self.keeps_all(&landmark, Rotation::ALL[i]) {
                return Some(Rotation::ALL[i]);
            }
            i += 1;
        }
        None
    }

    const fn sampled_lines(self) -> usize {
        if self.size().get() < SAMPLED_LINES { self.size().get() } else { SAMPLED_LINES }
    }

    /// How many of the sampled stickers end where `rotation` alone would take them.
    const fn stickers_kept(self, rotation: Rotation) -> usize {
        let (n, lines) = (self.size().get(), self.sampled_lines());
        let line_at = if n < SAMPLED_LINES { [0, 1, 2, 3, 4] } else { [0, 1, n / 2, n - 2, n - 1] };
        let mut kept = 0;
        let mut i = 0;
        while i < 6 * lines * lines {
            let face = Face::ALL[i / (lines * lines)];
            let (row, column) = (line_at[i / lines % lines], line_at[i % lines]);
            kept += self.keeps(Sticker::from_side(self.size(), face, 0, row, column), rotation)
                as usize;
            i += 1;
        }
        kept
    }

    /// Whether a sticker ends where `rotation` alone would take it. A centre may end anywhere on
    /// its face.
    const fn keeps(self, place: Sticker, rotation: Rotation) -> bool {
        let source = self.perm.source(rotation.sticker(place));
        source.is(place) || (source.face().is(place.face()) && place.piece_len() == 1)
    }

    const fn keeps_all(self, pieces: &PieceSet, rotation: Rotation) -> bool {
        let mut start = 0;
        while let Some(place) = self.first_moved(rotation, start) {
            if pieces.contains(place) {
                return false;
            }
            start = place.index() + 1;
        }
        true
    }

    /// The first sticker, by index from `start`, that the alg does not keep.
    pub(crate) const fn first_moved(self, rotation: Rotation, start: usize) -> Option<Sticker> {
        let size = self.size();
        let can_skip = rotation.index() == 0 && labels::are_indices(size);
        let mut i = start;
        while i < self.perm.labels.len() {
            // Most stickers stay, and rustc and the macros run this unoptimised.
            if !(can_skip && self.perm.labels[i] as usize == i) {
                let place = Sticker::from_index(size, i);
                if !self.keeps(place, rotation) {
                    return Some(place);
                }
            }
            i += 1;
        }
        None
    }
}
