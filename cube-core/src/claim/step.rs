//! The claims that an alg belongs to a step, or solves one named case.

use super::{Claim, Report, keeps::Disturbed};
use crate::{
    alg::AlgView,
    goal::{Goal, NoCase, Step, holds::Holds},
};

pub(super) const fn check(alg: AlgView, step: &Step, out: &mut Report) -> Holds {
    let reason = match step.held_after(alg) {
        // A face says which way up a 2x2 is, and no more.
        Ok(held) if alg.size().get() == 2 => return Holds::with_top_of(held),
        Ok(held) => return Holds::only(held),
        Err(reason) => reason,
    };
    if let NoCase::Size(size) = reason {
        say!(out, "steps are for the 2x2 and the 3x3, and this alg is for the ", size);
        return Holds::ANY;
    }
    if step.name().is_empty() {
        say!(out, "this is not an alg of that step: it ");
    } else {
        say!(out, "this is not an alg of the step `", step.name(), "`: it ");
    }
    if matches!(reason, NoCase::Skipped) {
        say!(out, "changes nothing that the step solves");
    } else {
        Disturbed::find(alg, &step.start(), alg.held()).say(out);
    }

    let mut others = Step::all_for(alg.size());
    while let [other, rest @ ..] = others {
        if other.held_after(alg).is_ok() {
            say!(out, "\nhelp: it is an alg of the step `", other.name(), "`");
            break;
        }
        others = rest;
    }
    Holds::ANY
}

/// Checks `pll = T` or `oll = 27`.
pub(super) const fn check_named_case(alg: AlgView, claim: Claim, out: &mut Report) {
    if alg.size().get() != 3 {
        return say!(
            out,
            "PLL and OLL cases are for the 3x3, and this alg is for the ",
            alg.size()
        );
    }
    let holds = match claim {
        Claim::Pll(pll) => matches!(alg.pll(), Some(found) if found.case as u8 == pll as u8),
        Claim::Oll(oll) => matches!(alg.oll(), Some(found) if found.case.number() == oll.number()),
        _ => false,
    };
    if holds {
        return;
    }
    match (alg.pll(), alg.oll()) {
        (Some(found), _) => say!(out, "this is ", found.case, ", not "),
        (_, Some(found)) => say!(out, "this is ", found.case, ", not "),
        _ => say!(out, "this is not "),
    }
    match claim {
        Claim::Pll(claimed) => say!(out, claimed),
        Claim::Oll(claimed) => say!(out, claimed),
        _ => {}
    }
    match Step::LL.held_after(alg) {
        Ok(_) => {}
        Err(NoCase::Skipped) => say!(out, ": it does no more than a turn of U"),
        Err(_) => {
            say!(out, ": it breaks F2L, where it ");
            Disturbed::find(alg, &Goal::F2L, alg.net_rotation()).say(out);
        }
    }
}
