//! Claims about what an alg does. A false one is answered with what the alg really does.
//!
//! The macros, const code, sheets and run time all come through a [`Checker`].

mod compare;
pub(crate) mod cycles;
mod effect;
mod keeps;
mod kind;
mod length;
mod niss;
mod step;

pub use kind::ClaimKind;
pub use niss::NissHint;

use crate::{
    alg::{AlgView, for_every_alg},
    geometry::{Rotation, Size},
    goal::{Goal, Oll, Pll, Step, holds::Holds},
    moves::Metric,
    notation::MoveSet,
    text::Message,
};
use effect::Effect;

/// Something that an alg is said to do.
///
/// ```
/// # use cubealg_core as cubealg;
/// use cubealg::{AlgBuf, Claim, Pll};
///
/// let alg: AlgBuf = "R U R' F' R U R' U' R' F R2 U' R'".parse()?;
/// let report = alg.check(Claim::Pll(Pll::T)).unwrap_err();
/// assert_eq!(report.to_string(), "this is a Jb perm, not a T perm");
/// # Ok::<(), cubealg::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(clippy::large_enum_variant, reason = "const code cannot box a step")]
pub enum Claim<'a> {
    /// Its [order](crate::PermView::order) is this.
    Order(u64),
    /// A solved cube looks the same after it as after this other alg, and is held the same way.
    SameAs(AlgView<'a>),
    /// This scramble, then the alg, gives a solved cube.
    Solves(AlgView<'a>),
    /// A solved cube still [meets](crate::CubeView::meets) this goal after it, or has the goal's
    /// pieces where they were. A goal that looks at no piece of the cube is refused.
    Keeps(Goal),
    /// It is an alg of this step.
    Step(Step),
    /// It has no other moves than these.
    Moves(MoveSet),
    /// These stickers cycle, as in `UF -> UB -> DF, UR -> RU`, and no other piece moves.
    Cycles(&'a str),
    /// It solves this case, up to turns of U before and after, and rotation.
    Pll(Pll),
    /// It solves this case, up to turns of U before and after, and rotation.
    Oll(Oll),
    /// No alg with fewer face turns has the same effect, up to rotation. Past the 2x2 that takes a
    /// solver: `Solver::prove`, or the feature `const-solve` in a macro.
    Optimal,
    /// The same, in this metric. Any but [`Metric::Htm`] takes a solver.
    OptimalIn(Metric),
    /// As a scramble, it has no solution of fewer face turns. Past the 2x2 that takes a solver.
    MinDepth(usize),
}

/// The report on a false [`Claim`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FalseClaim(Report);

type Report = Message<400>;

impl FalseClaim {
    /// The text that `Display` writes, for const code.
    pub const fn message(&self) -> Message {
        let mut message = Message::new();
        message.push(self.0.as_str());
        message
    }
}

error_from_message!(FalseClaim);

impl AlgView<'_> {
    /// Checks a claim about this alg.
    ///
    /// # Errors
    /// If the claim is false, with a report of what the alg really does.
    pub const fn check(self, claim: Claim<'_>) -> Result<(), FalseClaim> {
        Checker::new(self).check(claim)
    }

    /// Checks claims about this alg, which must all hold with the cube held one way.
    ///
    /// # Errors
    /// With the report on the first that is false.
    pub const fn check_all(self, mut claims: &[Claim<'_>]) -> Result<(), FalseClaim> {
        let mut checker = Checker::new(self);
        while let [claim, rest @ ..] = claims {
            attempt!(checker.check(*claim));
            claims = rest;
        }
        Ok(())
    }
}

for_every_alg! {
    /// Checks a claim about it.
    ///
    /// # Errors
    /// If the claim is false, with a report of what the alg really does.
    pub const fn check(&self, claim: Claim<'_>) -> Result<(), FalseClaim> {
        self.view().check(claim)
    }

    /// Checks claims about it, which must all hold with the cube held one way.
    ///
    /// # Errors
    /// With the report on the first that is false.
    pub const fn check_all(&self, claims: &[Claim<'_>]) -> Result<(), FalseClaim> {
        self.view().check_all(claims)
    }
}

/// Checks the claims of one alg in turn, for a report on each that is false.
///
/// `M2` keeps the corners as they stand, and the M slice's edges with the cube upside down. It does
/// not keep both, so a checker remembers how the cube must be held for the claims so far.
///
/// ```
/// # use cubealg_core as cubealg;
/// use cubealg::{AlgBuf, Checker, Claim, Goal};
///
/// let alg: AlgBuf = "M2".parse()?;
/// let mut checker = Checker::new(alg.view());
/// assert!(checker.check(Claim::Keeps(Goal::CORNERS)).is_ok());
/// assert!(checker.check(Claim::Keeps("UF UB DF DB".parse()?)).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Checker<'a> {
    alg: AlgView<'a>,
    holds: Holds,
}

impl<'a> Checker<'a> {
    /// A checker that has seen no claim.
    pub const fn new(alg: AlgView<'a>) -> Self {
        Checker { alg, holds: Holds::ANY }
    }

    /// The size of the alg's cube.
    pub const fn size(&self) -> Size {
        self.alg.size()
    }

    /// Checks one more claim. A false one leaves the checker as it was.
    ///
    /// # Errors
    /// If the claim is false, or is true only with the cube held otherwise than for those before.
    pub const fn check(&mut self, claim: Claim<'_>) -> Result<(), FalseClaim> {
        // A claim holds if nothing is said against it.
        let mut report = Report::new();
        let holds = self.judge(claim, &mut report).within(self.holds);
        if report.is_empty() && holds.is_empty() {
            say!(&mut report, keeps::HELD_OTHERWISE);
        }
        if !report.is_empty() {
            return Err(FalseClaim(report));
        }
        self.holds = holds;
        Ok(())
    }

    /// Says what is wrong with a claim, if anything, and gives the ways to hold the cube for it.
    const fn judge(&self, claim: Claim<'_>, out: &mut Report) -> Holds {
        let alg = self.alg;
        match claim {
            Claim::Order(claimed) => order(alg, claimed, out),
            Claim::SameAs(other) | Claim::Solves(other)
                if alg.size().get() != other.size().get() =>
            {
                say!(out, "this alg is for the ", alg.size());
                say!(out, ", and the other for the ", other.size());
            }
            Claim::SameAs(other) => compare::same_as(alg, other, out),
            Claim::Solves(scramble) => compare::solves(alg, scramble, out),
            Claim::Optimal => length::optimal(alg, Metric::Htm, out),
            Claim::OptimalIn(metric) => length::optimal(alg, metric, out),
            Claim::MinDepth(depth) => length::min_depth(alg, depth, out),
            Claim::Moves(set) => only_moves(alg, &set, out),
            Claim::Keeps(goal) => return keeps::check(alg, &goal, self.holds, out),
            Claim::Step(step) => return step::check(alg, &step, out),
            Claim::Cycles(text) => {
                cycles::check(alg, text, out);
                return Holds::only(Rotation::IDENTITY);
            }
            Claim::Pll(_) | Claim::Oll(_) => {
                step::check_named_case(alg, claim, out);
                return Holds::only(alg.net_rotation());
            }
        }
        Holds::ANY
    }
}

const fn order(alg: AlgView, claimed: u64, out: &mut Report) {
    let order = alg.perm.order();
    if order != claimed {
        say!(out, "the order is ", order, ", not ", claimed, ": it ", Effect::of(alg.perm));
    }
}

const fn only_moves(alg: AlgView, set: &MoveSet, out: &mut Report) {
    let mut i = 0;
    while i < alg.moves.len() {
        if !set.contains(alg.moves[i]) {
            return say!(
                out,
                "move ",
                i + 1,
                " is `",
                alg.moves[i],
                "`, which is not in `",
                set.generators(),
                "`"
            );
        }
        i += 1;
    }
}
