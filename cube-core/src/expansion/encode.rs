//! What a macro calls to make the bytes that it emits: the other half of each reader.

use crate::{
    alg::DynAlg,
    cube::{Layout, StateError, StateErrorKind, state},
    geometry::{Face, Size},
    goal::AlgSet,
    moves::Move,
};
use alloc::{vec, vec::Vec};

/// How many moves, times the stickers of a face, const evaluation plays again. It takes a fraction
/// of a second for them, and a third of the steps that rustc allows a constant.
const MAX_REPLAYED: usize = 100_000;

/// Whether const evaluation can afford to play this many moves.
pub fn can_replay(size: Size, moves: usize) -> bool {
    moves * size.get() * size.get() <= MAX_REPLAYED
}

/// The argument of [`moves`](super::moves), and the first of [`long_moves`](super::long_moves).
pub fn low_bytes(moves: &[Move]) -> Vec<u8> {
    moves.iter().map(|m| m.0 as u8).collect()
}

/// The second argument of [`long_moves`](super::long_moves), if these moves need it.
pub fn high_bytes(size: Size, moves: &[Move]) -> Option<Vec<u8>> {
    (size.get() > 3).then(|| moves.iter().map(|m| (m.0 >> 8) as u8).collect())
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
