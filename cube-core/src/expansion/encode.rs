//! What a macro calls to make the bytes that it emits: the other half of each reader.

use super::unrolled::MAX_UNROLLED_MOVES;
use crate::{
    alg::DynAlg,
    cube::{Layout, StateError, StateErrorKind, state},
    geometry::{Face, Size},
    goal::AlgSet,
};
use alloc::{vec, vec::Vec};

/// The argument of [`moves`](super::moves): two bytes a move.
pub fn moves(alg: &DynAlg) -> Vec<u8> {
    alg.moves().iter().flat_map(|m| m.0.to_le_bytes()).collect()
}

/// The argument of the function `m<len>`, if there is one for these moves: one byte a move.
pub fn short_moves(alg: &DynAlg) -> Option<Vec<u8>> {
    if !(1..=MAX_UNROLLED_MOVES).contains(&alg.len()) {
        return None;
    }
    alg.moves().iter().map(|m| u8::try_from(m.0).ok()).collect()
}

/// Appends the moves of a 2x2 or a 3x3, which all take one byte, as `m32` reads them.
pub fn push_small_moves(alg: &DynAlg, bytes: &mut Vec<u8>) {
    assert!(alg.size().get() <= 3);
    bytes.extend(alg.moves().iter().map(|m| m.0 as u8));
}

/// The slots that [`alg_set`](super::alg_set) takes, end to end.
pub fn set_index<'a, T>(set: AlgSet<'a, T>) -> &'a [u8] {
    set.index.as_flattened()
}

/// The permutation, as [`alg`](super::alg) takes it.
pub fn perm(alg: &DynAlg) -> &[u8] {
    alg.perm().labels
}

/// A state's stickers. On the 2x2 the pieces need only exist: the search gives the verdict.
pub fn stickers(size: Size, text: &str, layout: Layout) -> Result<Vec<u8>, StateError> {
    let mut stickers = vec![Face::U; size.stickers()];
    if let Err(error) = state::read(size, text, layout, None, &mut stickers) {
        let is_twist = matches!(error.kind(), StateErrorKind::TwistedCorner(_));
        let is_left_to_search = size == Size::MIN && is_twist;
        if !is_left_to_search {
            return Err(error);
        }
    }
    Ok(stickers.into_iter().map(|face| face as u8).collect())
}
