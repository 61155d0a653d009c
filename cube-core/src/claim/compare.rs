//! The claims about another alg: that it does the same, or is a scramble that this one solves.

use super::{
    Report,
    effect::{Effect, List},
};
use crate::{
    alg::AlgView,
    cube::{self, CubeView},
    geometry::{Face, Rotation, Size, Sticker},
    perm::labels,
};

/// Room for the stickers of any cube.
type Scratch = [Face; Size::MAX.stickers()];

/// What the alg makes of a solved cube, in `scratch`.
pub(super) const fn painted<'a>(alg: AlgView, scratch: &'a mut Scratch) -> CubeView<'a> {
    let stickers = scratch.split_at_mut(alg.size().stickers()).0;
    cube::paint(alg.perm, stickers);
    CubeView { size: alg.size(), stickers }
}

/// Whether `cube` looks like `other` after a rotation.
const fn looks_like(cube: CubeView, rotation: Rotation, other: CubeView) -> bool {
    let is_upright = rotation.index() == 0;
    let mut index = 0;
    while index < cube.stickers.len() {
        let place = if is_upright {
            index
        } else {
            rotation.sticker(Sticker::from_index(cube.size, index)).index()
        };
        if !cube.stickers[index].is(other.stickers[place]) {
            return false;
        }
        index += 1;
    }
    true
}

pub(super) const fn same_as(alg: AlgView, other: AlgView, out: &mut Report) {
    if labels::are_equal(alg.perm.labels, other.perm.labels) {
        return;
    }
    let mut scratch = [[Face::U; _]; 2];
    let [ours, theirs] = &mut scratch;
    let ours = painted(alg, ours);
    let theirs = painted(other, theirs);
    if looks_like(ours, Rotation::IDENTITY, theirs) {
        return;
    }
    let mut i = 1;
    while i < Rotation::ALL.len() {
        let rotation = Rotation::ALL[i];
        if looks_like(ours, rotation, theirs) {
            return say!(
                out,
                "it is the same only after a rotation: add `",
                rotation,
                "` at its end"
            );
        }
        i += 1;
    }
    say!(out, "it is not the same as the other: it ", Effect::of(alg.perm));
    say!(out, "; the other ", Effect::of(other.perm));
}

pub(super) const fn solves(alg: AlgView, scramble: AlgView, out: &mut Report) {
    let size = alg.size();
    let mut scratch = [[Face::U; _]; 2];
    let [before, after] = &mut scratch;
    let before = painted(scramble, before);
    let after = after.split_at_mut(size.stickers()).0;
    labels::gather(size, before.stickers, alg.perm.labels, after);
    let after = CubeView { size, stickers: after };
    if after.is_solved() {
        return;
    }
    let mut strays = after.strays();
    let mut unsolved = List::new();
    while let Some(piece) = strays.next() {
        unsolved.push(piece);
    }
    say!(out, "it does not solve the scramble: it leaves ", &unsolved, " unsolved");
}
