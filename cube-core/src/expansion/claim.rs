//! The claims that a macro leaves to const evaluation.

use super::fail;
use crate::claim::{Checker, Claim, ClaimKind};

#[track_caller]
pub const fn claim(checker: &mut Checker, claim: Claim) {
    if let Err(report) = checker.check(claim) {
        fail(report.message())
    }
}

/// A claim whose text the macro has read once already.
#[track_caller]
pub const fn claim_text(checker: &mut Checker, kind: ClaimKind, text: &str) {
    match kind.read(text) {
        Ok(Some(read)) => claim(checker, read),
        Ok(None) => {}
        Err(error) => fail(error.message()),
    }
}
