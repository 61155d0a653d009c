//! A step of a method: from one goal to another, with some turns free before and after.

use super::{
    Case, Goal,
    case::{BOTTOM, BROUGHT, LAYER, Quarters, Seen, Sight, TOP},
    frame::pieces_of,
    spots::{CENTERS, FIRST, FIRST_CENTER, SPOTS, THREE},
};
use crate::{
    geometry::{Face, PieceSet, Size},
    text::UnknownName,
};
use core::{fmt, str::FromStr};

/// The layers that may be turned before and after a step's alg without making another case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FreeTurns {
    /// None.
    None,
    /// U.
    #[default]
    Top,
    /// U and D, as in the 2x2's EG.
    TopAndBottom,
}

/// A step of a method, for the 2x2 or the 3x3: from one [`Goal`] to another.
///
/// Its cases are the states that meet the first goal, told apart by what the second sees, up to the
/// free turns. An alg belongs to it if the case that it solves meets the first goal and not yet the
/// second.
///
/// ```
/// # use cubealg_core as cubealg;
/// use cubealg::{AlgBuf, Goal, NoCase, PieceSet, Step};
///
/// const TOP_EDGES: PieceSet = PieceSet::LAST_LAYER.within(PieceSet::EDGES);
/// const EOLL: Step = Step::new(Goal::F2L, Goal::oriented(TOP_EDGES)).named("eoll");
///
/// let line: AlgBuf = "F R U R' U' F'".parse()?;
/// assert_eq!(line.case_in(EOLL), line.case().case_in(EOLL));
/// assert_eq!(line.case().case_in(Step::COLL), Err(NoCase::NotYet));
/// assert_eq!(line.case().case_in(Step::F2L), Err(NoCase::Skipped));
/// # Ok::<(), cubealg::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Step {
    name: &'static str,
    /// The first goal as it was given, with any choice of slots.
    start: Goal,
    /// Both are settled, and have made their choice. The second includes the first.
    pub(super) from: Goal,
    pub(super) to: Goal,
    /// The first goal may be met at any slot, by a `y` before the alg.
    pub(super) any_slot: bool,
    /// The colour that must be at the bottom, if only one may.
    pub(super) color: Option<Face>,
    /// Limits on the free turns. One after the alg counts only where it makes a difference.
    pub(super) before: Quarters,
    pub(super) after: Quarters,
    /// The pieces of the first goal that meet it or not whatever the free turns do.
    pub(super) steady: u32,
    /// The case of a state that needs no alg: on the 2x2, and on the 3x3.
    skips: [Case; 2],
}

const TOP_CORNERS: PieceSet = PieceSet::LAST_LAYER.within(PieceSet::CORNERS);
const TOP_ORIENTED: Goal = Goal::F2L.with(Goal::oriented(PieceSet::LAST_LAYER));
const F2L_AND_EO: Goal = Goal::F2L.with(Goal::EO);
const BLOCKS_AND_CORNERS: Goal = Goal::BLOCKS.with(Goal::CORNERS);

impl Step {
    /// The last pair: from the cross and three pairs, with any slot open, to F2L. It has 41 cases.
    pub const F2L: Step = Step::new(Goal::XXXCROSS, Goal::F2L).named("f2l");
    /// From F2L to an oriented top. It has 57 cases.
    pub const OLL: Step = Step::new(Goal::F2L, TOP_ORIENTED).named("oll");
    /// From an oriented top to solved. It has 21 cases.
    pub const PLL: Step = Step::new(TOP_ORIENTED, Goal::SOLVED).named("pll");
    /// From F2L with the edges oriented, to the top corners solved too. It has 42 cases.
    pub const COLL: Step = Step::new(F2L_AND_EO, Goal::solved(TOP_CORNERS)).named("coll");
    /// From F2L with the edges oriented, to solved. It has 493 cases.
    pub const ZBLL: Step = Step::new(F2L_AND_EO, Goal::SOLVED).named("zbll");
    /// From F2L and the corners, to solved. It has 29 cases.
    pub const ELL: Step = Step::new(Goal::F2L.with(Goal::CORNERS), Goal::SOLVED).named("ell");
    /// From F2L to solved, in one look. It has 3,915 cases.
    pub const LL: Step = Step::new(Goal::F2L, Goal::SOLVED).named("ll");
    /// From both Roux blocks to the top corners solved too. It has 42 cases.
    pub const CMLL: Step = Step::new(Goal::BLOCKS, BLOCKS_AND_CORNERS).named("cmll");
    /// The last six edges: from both Roux blocks and the corners, to solved.
    pub const LSE: Step = Step::new(BLOCKS_AND_CORNERS, Goal::SOLVED).named("lse");
    /// On the 2x2, from a layer to solved. It has 42 cases.
    pub const CLL: Step = Step::new(Goal::LAYER, Goal::SOLVED).named("cll");
    /// On the 2x2, from a face to solved, with turns of D free too. It has 128 cases.
    pub const EG: Step =
        Step::new(Goal::FACE, Goal::SOLVED).free(FreeTurns::TopAndBottom).named("eg");

    /// The steps that have names. Each size's are together, with the narrower before the wider.
    pub const ALL: &[Step] = {
        use Step as S;
        &[S::F2L, S::PLL, S::ELL, S::COLL, S::OLL, S::ZBLL, S::LL, S::LSE, S::CMLL, S::CLL, S::EG]
    };

    /// The named steps that are meant for a cube of this size.
    pub const fn all_for(size: Size) -> &'static [Step] {
        const POCKET_STEPS: usize = 2;
        let (three, two) = Step::ALL.split_at(Step::ALL.len() - POCKET_STEPS);
        match size.get() {
            2 => two,
            3 => three,
            _ => &[],
        }
    }

    /// The step from one goal to both, with turns of U free. A goal that offers a
    /// [choice](Goal::choice) of slots takes the first, with the cube held to suit.
    pub const fn new(from: Goal, to: Goal) -> Step {
        let chosen = from.choice(0).unwrap();
        let step = Step {
            name: "",
            start: from,
            from: chosen,
            to: to.choice(0).unwrap().with(chosen),
            any_slot: from.has_choice(),
            color: None,
            before: Quarters::NONE,
            after: Quarters::NONE,
            steady: 0,
            skips: [Case(0); 2],
        };
        step.free(FreeTurns::Top)
    }

    /// The same step, with these turns free.
    ///
    /// A turn after the alg is free only if the second goal asks the same of each side of its layer.
    #[must_use]
    pub const fn free(mut self, turns: FreeTurns) -> Step {
        self.before = match turns {
            FreeTurns::None => Quarters::ONLY_NONE,
            FreeTurns::Top => Quarters { top: 4, bottom: 1 },
            FreeTurns::TopAndBottom => Quarters { top: 4, bottom: 4 },
        };
        self.after = Quarters {
            top: if renames_classes(&self.to.classes, TOP) { self.before.top } else { 1 },
            bottom: if renames_classes(&self.to.classes, BOTTOM) { self.before.bottom } else { 1 },
        };
        self.steady = self.from.fixed | self.from.loose;
        let mut piece = 0;
        while piece < FIRST_CENTER {
            let (spot, classes) = (FIRST[piece] as usize, &self.from.classes);
            let limit = [self.before.top, self.before.bottom, 1][LAYER[spot] as usize] as usize;
            let mut quarters = 1;
            while quarters < limit {
                if classes[BROUGHT[quarters][spot] as usize] != classes[spot] {
                    self.steady &= !(1 << piece);
                }
                quarters += 1;
            }
            piece += 1;
        }
        self.skips = [self.skip(Size::MIN), self.skip(THREE)];
        self
    }

    /// The places of a cube that may differ from one state at this step to another.
    #[inline]
    pub(super) const fn varying(&self, size: Size) -> u32 {
        let drifts = size.get() == 3 && self.from.anchor().is_some();
        (pieces_of(size) | if drifts { CENTERS } else { 0 }) & !(self.from.fixed & self.steady)
    }

    const fn skip(&self, size: Size) -> Case {
        let seen = Seen { classes: &self.to.classes, places: self.varying(size) };
        // A turn after the alg does to a solved cube what one before it does.
        Sight::new(&FIRST, seen, self.before, Quarters::ONLY_NONE).case()
    }

    #[inline]
    pub(super) const fn is_skip(&self, size: Size, case: Case) -> bool {
        case.0 == self.skips[(size.get() > 2) as usize].0
    }

    /// The same step, under a name for messages.
    #[must_use]
    pub const fn named(self, name: &'static str) -> Step {
        Step { name, ..self }
    }

    /// The same step, recognised only with this colour at the bottom: the colour of the cross.
    #[must_use]
    pub const fn on(self, color: Face) -> Step {
        Step { color: Some(color), ..self }
    }

    /// Its name, such as `cmll`. That of a step of your own is empty until it is [`named`](Step::named).
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The goal that it starts from.
    pub const fn start(&self) -> Goal {
        self.start
    }

    /// The goal that it reaches.
    pub const fn goal(&self) -> Goal {
        self.to
    }

    /// Which turns are free.
    pub const fn free_turns(&self) -> FreeTurns {
        match self.before {
            Quarters { top: 1, .. } => FreeTurns::None,
            Quarters { bottom: 1, .. } => FreeTurns::Top,
            _ => FreeTurns::TopAndBottom,
        }
    }

    /// Reads a step's name, or two [goals](Goal::parse) with an arrow between: `f2l -> eo`.
    /// `last_slot` is [`Step::F2L`] too, and `last_layer` is [`Step::LL`].
    ///
    /// # Errors
    /// If the text is neither.
    pub const fn parse(text: &str) -> Result<Step, UnknownName> {
        let name = match text.trim_ascii() {
            name if name.eq_ignore_ascii_case("last_slot") => Step::F2L.name,
            name if name.eq_ignore_ascii_case("last_layer") => Step::LL.name,
            name => name,
        };
        let mut steps = Step::ALL;
        while let [step, rest @ ..] = steps {
            if name.eq_ignore_ascii_case(step.name) {
                return Ok(*step);
            }
            steps = rest;
        }
        let mut rest = text.as_bytes();
        while let [_, tail @ ..] = rest {
            if let [b'-', b'>', to @ ..] = rest {
                let from = attempt!(Goal::parse(text.split_at(text.len() - rest.len()).0));
                return Ok(Step::new(
                    from,
                    attempt!(Goal::parse(text.split_at(text.len() - to.len()).1)),
                ));
            }
            rest = tail;
        }
        const EXPECTED: &str = "a step: f2l, oll, pll, coll, zbll, ell, ll, cmll, lse, cll, eg, \
            or two goals as in `f2l -> eo`";
        Err(UnknownName::new(text, EXPECTED))
    }
}

/// Whether a turn of a layer takes each class to a class, and some to another than their own.
const fn renames_classes(classes: &[u8; SPOTS], layer: u8) -> bool {
    let mut images = [0; SPOTS];
    let mut renames = false;
    let mut spot = 0;
    while spot < SPOTS {
        let brought = if LAYER[spot] == layer { BROUGHT[1][spot] as usize } else { spot };
        images[spot] = classes[brought];
        // A class is named by its lowest spot, whose image is known by now.
        if images[spot] != images[classes[spot] as usize] {
            return false;
        }
        renames |= images[spot] != classes[spot];
        spot += 1;
    }
    renames
}

impl FromStr for Step {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Step, UnknownName> {
        Step::parse(text)
    }
}

/// Writes the name, or "the step" if it has none.
impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if self.name.is_empty() { "the step" } else { self.name })
    }
}

impl fmt::Debug for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name {
            "" => write!(f, "Step({:?} -> {:?})", self.from, self.to),
            name => write!(f, "Step({name})"),
        }
    }
}
