//! The claims that a macro leaves to const evaluation.

use super::fail;
use crate::{
    alg::AlgView,
    claim::{Checker, Claim, ClaimKind, NissHint},
    geometry::PieceSet,
    goal::Goal,
    text::Caller,
};

pub const NAMED_GOALS: &[(&str, Goal)] = Goal::NAMED;

#[track_caller]
pub const fn claim(checker: &mut Checker, claim: Claim) {
    if let Err(report) = checker.check(claim) {
        fail(report.message())
    }
}

/// `solves`, for text that can be read as NISS too.
#[track_caller]
pub const fn solves_or_hint(checker: &mut Checker, scramble: AlgView, as_niss: AlgView) {
    if let Err(report) = checker.check(Claim::Solves(scramble)) {
        let mut message = report.message();
        if let Some(hint) = NissHint::of(as_niss, scramble) {
            say!(&mut message, "\n", hint.message_for(Caller::Macro).as_str());
        }
        fail(message)
    }
}

/// A claim whose text the macro has read once already.
#[track_caller]
pub const fn claim_text(checker: &mut Checker, kind: ClaimKind, text: &str) {
    match kind.read(checker.size(), text) {
        Ok(Some(read)) => claim(checker, read),
        Ok(None) => {}
        Err(error) => fail(error.message()),
    }
}

/// What `keeps = CONSTANT` names: a set of pieces or a goal.
pub struct Kept<T>(pub T);

impl Kept<PieceSet> {
    pub const fn goal(self) -> Goal {
        Goal::solved(self.0)
    }
}

impl Kept<Goal> {
    pub const fn goal(self) -> Goal {
        self.0
    }
}
