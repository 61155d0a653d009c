//! Claims about what an alg does. A false one is answered with what the alg really does.
//!
//! The macros, const code, sheets and run time all come through a [`Checker`].

mod cycles;
mod effect;
mod keeps;
mod kind;

pub use kind::ClaimKind;

use crate::{
    alg::{AlgView, for_every_alg},
    cube::{self, CubeView, pocket},
    geometry::{Face, PieceSet, Rotation, Size, Sticker},
    goal::{Oll, Pll},
    moves::Metric,
    perm::labels,
    text::Message,
};
use effect::{Effect, List};
use keeps::Holds;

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
pub enum Claim<'a> {
    /// Its [order](crate::PermView::order) is this.
    Order(u64),
    /// A solved cube looks the same after it as after this other alg, and is held the same way.
    SameAs(AlgView<'a>),
    /// This scramble, then the alg, gives a solved cube.
    Solves(AlgView<'a>),
    /// These pieces stay solved: where they are, or with the cube as the alg leaves it held.
    Keeps(PieceSet),
    /// No corner ends twisted and no edge flipped, in the same sense.
    KeepsOrientation,
    /// Both of those.
    KeepsWithOrientation(PieceSet),
    /// These stickers cycle, as in `UF -> UB -> DF, UR -> RU`, and no other piece moves.
    Cycles(&'a str),
    /// It solves this case, up to turns of U before and after, and rotation.
    Pll(Pll),
    /// It solves this case, up to turns of U before and after, and rotation.
    Oll(Oll),
    /// No 2x2 alg with fewer face turns has the same effect, up to rotation.
    Optimal,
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

/// Room for the stickers of any cube.
type Scratch = [Face; Size::MAX.stickers()];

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
/// use cubealg::{AlgBuf, Checker, Claim, PieceSet};
///
/// let alg: AlgBuf = "M2".parse()?;
/// let mut checker = Checker::new(alg.view());
/// assert!(checker.check(Claim::Keeps(PieceSet::CORNERS)).is_ok());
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

    /// Checks one more claim. A false one leaves the checker as it was.
    ///
    /// # Errors
    /// If the claim is false, or is true only with the cube held otherwise than for those before.
    pub const fn check(&mut self, claim: Claim<'_>) -> Result<(), FalseClaim> {
        // A claim holds if nothing is said against it.
        let mut report = Report::new();
        let holds = self.judge(claim, &mut report).within(self.holds);
        if report.as_str().is_empty() && holds.is_empty() {
            say!(&mut report, keeps::HELD_OTHERWISE);
        }
        if !report.as_str().is_empty() {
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
            Claim::SameAs(other) => same_as(alg, other, out),
            Claim::Solves(scramble) => solves(alg, scramble, out),
            Claim::Optimal => optimal(alg, out),
            Claim::Keeps(pieces) => return keeps::check(alg, &pieces, false, self.holds, out),
            Claim::KeepsOrientation => {
                return keeps::check(alg, &PieceSet::NONE, true, self.holds, out);
            }
            Claim::KeepsWithOrientation(pieces) => {
                return keeps::check(alg, &pieces, true, self.holds, out);
            }
            Claim::Cycles(text) => {
                cycles::check(alg, text, out);
                return Holds::only(Rotation::IDENTITY);
            }
            Claim::Pll(_) | Claim::Oll(_) => {
                last_layer(alg, claim, out);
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

/// What the alg makes of a solved cube, in `scratch`.
const fn painted<'a>(alg: AlgView, scratch: &'a mut Scratch) -> CubeView<'a> {
    let stickers = scratch.split_at_mut(alg.size().stickers()).0;
    cube::paint(alg.perm, stickers);
    CubeView { size: alg.size(), stickers }
}

const fn same_as(alg: AlgView, other: AlgView, out: &mut Report) {
    let (ours, theirs) = (&mut [Face::U; _], &mut [Face::U; _]);
    let (ours, theirs) = (painted(alg, ours), painted(other, theirs));
    let mut i = 0;
    while i < 24 {
        let (rotation, mut index) = (Rotation::ALL[i], 0);
        while index < ours.stickers.len() {
            let place = if i == 0 {
                index
            } else {
                rotation.sticker(Sticker::from_index(ours.size, index)).index()
            };
            if !ours.stickers[index].is(theirs.stickers[place]) {
                break;
            }
            index += 1;
        }
        match index == ours.stickers.len() {
            true if i == 0 => return,
            true => {
                return say!(
                    out,
                    "it is the same only after a rotation: add `",
                    rotation,
                    "` at its end"
                );
            }
            false => i += 1,
        }
    }
    say!(out, "it is not the same as the other: it ", Effect::of(alg.perm));
    say!(out, "; the other ", Effect::of(other.perm));
}

const fn solves(alg: AlgView, scramble: AlgView, out: &mut Report) {
    let (before, after): (_, &mut Scratch) = (&mut [Face::U; _], &mut [Face::U; _]);
    let (size, before) = (alg.size(), painted(scramble, before));
    let after = after.split_at_mut(size.stickers()).0;
    labels::gather(size, before.stickers, alg.perm.labels, after);
    let after = CubeView { size, stickers: after };
    if after.is_solved() {
        return;
    }
    let (mut strays, mut unsolved) = (after.strays(), List::new());
    while let Some(piece) = strays.next() {
        unsolved.push(piece);
    }
    say!(out, "it does not solve the scramble: it leaves ", &unsolved, " unsolved");
}

const fn last_layer(alg: AlgView, claim: Claim, out: &mut Report) {
    let Some(case) = alg.case_3x3() else {
        return say!(
            out,
            "PLL and OLL cases are for the 3x3, and this alg is for the ",
            alg.size()
        );
    };
    match (case.pll(), case.oll()) {
        (Some(found), _) if matches!(claim, Claim::Pll(pll) if pll as u8 == found.case as u8) => {
            return;
        }
        (_, Some(found)) if matches!(claim, Claim::Oll(oll) if oll.number() == found.case.number()) =>
        {
            return;
        }
        (Some(pll), _) => say!(out, "this is ", pll.case, ", not "),
        (_, Some(oll)) => say!(out, "this is ", oll.case, ", not "),
        _ => say!(out, "this is not "),
    }
    match claim {
        Claim::Pll(pll) => say!(out, pll),
        Claim::Oll(oll) => say!(out, oll),
        _ => {}
    }
    if !case.view().has_f2l() {
        say!(out, ": it breaks F2L, where it ");
        effect::disturbed(alg, &PieceSet::F2L, alg.net_rotation(), out);
    } else if case.pll().is_none() && case.oll().is_none() {
        say!(out, ": it does no more than a turn of U");
    }
}

const fn optimal(alg: AlgView, out: &mut Report) {
    if alg.size().get() != 2 {
        return say!(
            out,
            "only a 2x2 alg can be proved optimal, and this one is for the ",
            alg.size()
        );
    }
    let (mut inverse, mut stickers) = ([0; 24], [Face::U; 24]);
    alg.paint_case(&mut inverse, &mut stickers);
    let best = pocket::solve(CubeView { size: alg.size(), stickers: &stickers });
    let turns = Metric::Htm.count(alg.moves);
    if best.is_empty() && turns > 0 {
        say!(out, "it is not optimal: it leaves the cube solved");
    } else if best.len() < turns {
        say!(
            out,
            "it is not optimal: `",
            best.moves(),
            "` does the same in ",
            best.len(),
            ", not ",
            turns
        );
    }
}
