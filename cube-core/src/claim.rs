//! Claims about what an alg does. A false one is answered with what the alg really does.
//!
//! The macros, const code, sheets and run time all come through [`AlgView::check`].

mod cycles;
mod effect;

use crate::{
    AlgView, CubeView, Face, Message, Metric, Oll, PieceSet, Pll, Rotation, Size, Sticker, cube,
    perm::labels, pocket,
};
use effect::{Effect, List};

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
    /// These pieces stay solved, once the net rotation is undone.
    Keeps(PieceSet),
    /// No corner ends twisted and no edge flipped, once the net rotation is undone.
    KeepsOrientation,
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
    pub const fn message(&self) -> Message<400> {
        self.0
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
        // A claim holds if nothing is said against it.
        let mut report = Report::new();
        let out = &mut report;
        match claim {
            Claim::Order(claimed) if self.perm.order() == claimed => {}
            Claim::Order(claimed) => {
                say!(
                    out,
                    "the order is ",
                    self.perm.order(),
                    ", not ",
                    claimed,
                    ": it ",
                    Effect::of(self.perm)
                );
            }
            Claim::SameAs(other) | Claim::Solves(other)
                if self.size().expect(other.size()).is_err() =>
            {
                say!(
                    out,
                    "this alg is for the ",
                    self.size(),
                    ", and the other for the ",
                    other.size()
                );
            }
            Claim::SameAs(other) => same_as(self, other, out),
            Claim::Solves(scramble) => solves(self, scramble, out),
            Claim::Keeps(pieces) => keeps(self, &pieces, out),
            Claim::KeepsOrientation => keeps_orientation(self, out),
            Claim::Cycles(text) => cycles::check(self, text, out),
            Claim::Pll(claimed) if matches!(self.pll(), Some(found) if found.case as u8 == claimed as u8) =>
                {}
            Claim::Oll(claimed) if matches!(self.oll(), Some(found) if found.case.number() == claimed.number()) =>
                {}
            Claim::Pll(_) | Claim::Oll(_) => wrong_case(self, claim, out),
            Claim::Optimal => optimal(self, out),
        }
        if report.as_str().is_empty() { Ok(()) } else { Err(FalseClaim(report)) }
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

/// The readings of "net rotation" that a claim may hold under. They differ only after slice moves:
/// a Roux alg keeps its blocks though the centres move, and one with `L' M'` for `l'` keeps F2L.
const fn net_rotations(alg: AlgView, only_centers: bool) -> [Rotation; 2] {
    let (by_centers, written) = (alg.net_rotation(), alg.written_rotation());
    // A 3x3's centres cannot vouch for themselves.
    if only_centers && alg.size().get() == 3 {
        [Rotation::IDENTITY, written]
    } else {
        [written, by_centers]
    }
}

const fn keeps(alg: AlgView, pieces: &PieceSet, out: &mut Report) {
    let [first, rotation] = net_rotations(alg, pieces.without(PieceSet::CENTERS).is_empty());
    if alg.first_disturbed(pieces, first, 0).is_some()
        && alg.first_disturbed(pieces, rotation, 0).is_some()
    {
        say!(out, "it does not keep those pieces: it ");
        effect::disturbed(alg, pieces, rotation, out);
    }
}

const fn keeps_orientation(alg: AlgView, out: &mut Report) {
    let [first, rotation] = net_rotations(alg, false);
    let (twisted, flipped) = misoriented(alg, rotation);
    let (other_twisted, other_flipped) = misoriented(alg, first);
    if !(twisted.is_empty() && flipped.is_empty()
        || other_twisted.is_empty() && other_flipped.is_empty())
    {
        say!(out, "it does not keep orientation: it ");
        effect::verbs(&[("twists ", twisted), ("flips ", flipped)], out);
    }
}

/// The corners and edges whose naming sticker does not come from another's.
const fn misoriented(alg: AlgView, rotation: Rotation) -> (List, List) {
    let (mut twisted, mut flipped, mut i) = (List::new(), List::new(), 0);
    while i < alg.size().stickers() {
        let place = Sticker::from_index(alg.size(), i);
        if place.piece_len() > 1 && place.piece().is(place) {
            let source = alg.perm.source(rotation.sticker(place));
            if !source.piece().is(source) {
                if place.piece_len() == 3 { &mut twisted } else { &mut flipped }
                    .push(source.piece());
            }
        }
        i += 1;
    }
    (twisted, flipped)
}

const fn wrong_case(alg: AlgView, claim: Claim, out: &mut Report) {
    let Some(case) = alg.case_3x3() else {
        return say!(
            out,
            "PLL and OLL cases are for the 3x3, and this alg is for the ",
            alg.size()
        );
    };
    match (case.pll(), case.oll()) {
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
