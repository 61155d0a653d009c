//! What the macros expand to, and what they call. Not a stable interface.
//!
//! A macro works out what it can with this crate and emits the result as byte strings, which cost
//! rustc least. The const functions here check those bytes as they turn them into values, and
//! finish what the macro cannot know: named constants, and the 2x2's proof.

#![allow(missing_docs, missing_debug_implementations, clippy::missing_errors_doc)]

use crate::{alg::Scramble, claim::FalseClaim, text::Message};

mod claim;
#[cfg(feature = "alloc")]
pub mod encode;
mod known;
mod named;
mod parts;
mod rewritten;
mod set;
mod solved;
mod state;

pub use crate::{goal::set::IndexSlot, moves::Join};
pub use claim::{Kept, NAMED_GOALS, claim, claim_text, solves_or_hint};
pub use set::{alg_set, set_index, sheet_index, step};
pub use solved::{Job, solved};
pub use state::{cube, pocket_cube};
pub use {known::*, named::*, parts::*, rewritten::*};

#[track_caller]
const fn fail<const C: usize>(message: Message<C>) -> ! {
    panic!("{}", message.as_str())
}

/// The scramble, if no fewer than `depth` moves solve it.
#[track_caller]
pub const fn min_depth(scramble: Scramble<2>, depth: usize) -> Scramble<2> {
    let solution = scramble.solution();
    if solution.len() >= depth {
        return scramble;
    }
    fail(FalseClaim::too_shallow(solution.moves(), depth).message())
}
