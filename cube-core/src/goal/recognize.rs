//! Which case of a step a state is, and the turns with which an alg solves it.

use super::{
    Case, Step,
    case::{Around, Key, Quarters, Seen, Sight},
    frame::{self, Frame, Homes},
    spots::{FIRST, Way},
};
use crate::{
    alg::{AlgView, for_every_alg},
    cube::{Cube, CubeView, for_every_cube},
    geometry::{Face, Rotation, Size, Turn},
    moves::Move,
    perm::PermView,
    text::Message,
};

/// A case, and the turns that go with its alg. They are made in the order of the fields.
///
/// ```
/// # use cubealg_core as cubealg;
/// use cubealg::{AlgBuf, Step};
///
/// let sune: AlgBuf = "R U R' U R U2 R'".parse()?;
/// let mut cube = "z U R U R' U R U2 R' z'".parse::<AlgBuf>()?.case();
/// let found = Step::OLL.turns(&cube, &sune).unwrap();
/// found.around(sune.moves()).for_each(|m| cube.turn(m));
/// assert!(cube.meets(Step::OLL.goal().on(cubealg::Face::R)));
/// # Ok::<(), cubealg::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Recognition<C> {
    /// The case.
    pub case: C,
    /// The rotation that brings the case to the top, or its slot to where the alg works.
    pub rotation: Rotation,
    /// The turn of U to make before the alg.
    pub before: Option<Move>,
    /// The turn of D to make before it, if that is free.
    pub bottom_before: Option<Move>,
    /// The turn of the top that then meets the goal. If the alg tips the cube, it is of that layer
    /// where it then is. An OLL has none.
    pub after: Option<Move>,
    /// The same for the bottom, if that is free.
    pub bottom_after: Option<Move>,
}

impl<C: Copy> Recognition<C> {
    /// The same turns, with something else for the case.
    pub const fn with<D>(self, case: D) -> Recognition<D> {
        let Recognition { rotation, before, bottom_before, after, bottom_after, .. } = self;
        Recognition { case, rotation, before, bottom_before, after, bottom_after }
    }

    /// The rotation, the turns before, the moves of `alg`, and the turns after.
    pub fn around(self, alg: &[Move]) -> impl Iterator<Item = Move> + use<'_, C> {
        let [tip, spin] = self.rotation.moves();
        let before = [tip, spin, self.before, self.bottom_before].into_iter().flatten();
        before.chain(alg.iter().copied()).chain(self.after).chain(self.bottom_after)
    }
}

/// Why a state, or the one that an alg solves, has no case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum NoCase {
    /// It does not meet the goal that the step starts from.
    NotYet,
    /// It meets the step's goal already, up to the free turns.
    Skipped,
    /// It is this case, and no alg that was given solves it.
    Missing(Case),
    /// Steps are for the 2x2 and the 3x3, and an alg for its own size. The cube is of this one.
    Size(Size),
}

impl NoCase {
    /// The text that `Display` writes, for const code.
    pub const fn message(&self) -> Message {
        let mut message = Message::new();
        let out = &mut message;
        match *self {
            NoCase::NotYet => say!(out, "the cube is not yet at this step"),
            NoCase::Skipped => say!(out, "the cube is past this step"),
            NoCase::Missing(_) => say!(out, "there is no alg for this case"),
            NoCase::Size(size) => say!(out, "this step and its algs are not for the ", size),
        }
        message
    }
}

error_from_message!(NoCase);

/// A state that is at a step, as seen with the step's first goal in its usual place.
pub(super) struct Located {
    /// Takes the usual place to where it is on the cube.
    pub places: Way,
    /// Takes the usual colours to those that the cube has there.
    pub colors: Way,
    pub size: Size,
    pub homes: Homes,
}

/// What there is to know about an alg of a step.
#[derive(Clone, Copy)]
pub(super) struct Solves {
    pub case: Case,
    /// The key of the state that it solves with no free turn.
    pub key: u128,
    /// As in [`Located`], for that state.
    pub places: Way,
    /// The face on which it leaves the top layer.
    pub top: Face,
}

impl Solves {
    /// The turns that the alg needs for a state of its case, which lies at `places`.
    #[inline]
    pub const fn turns(&self, places: Way, around: Around) -> Recognition<Case> {
        const fn turn(face: Face, quarters: u8) -> Option<Move> {
            match Turn::from_quarters(quarters as usize) {
                Some(turn) => Some(Move::new(face, turn)),
                None => None,
            }
        }
        Recognition {
            case: self.case,
            rotation: places.inverse().then(self.places).rotation(),
            before: turn(Face::U, around.before.top),
            bottom_before: turn(Face::D, around.before.bottom),
            after: turn(self.top, around.after.top),
            bottom_after: turn(self.top.opposite(), around.after.bottom),
        }
    }
}

/// The state that a permutation of this size solves, with each colour then on its own face.
pub(super) const fn solved_by<const N: usize>(perm: PermView) -> Cube<N> {
    let mut cube = Cube::<N>::SOLVED;
    let stickers = cube.0.cells_mut();
    let (faces, area, count) = (Face::ALL, N * N, 6 * N * N);
    let mut place = 0;
    while place < count {
        stickers[perm.labels[place] as usize] = faces[place / area];
        place += 1;
    }
    cube
}

/// How a state may be rotated to bring it to a step.
#[derive(Clone, Copy)]
pub(super) enum Holding {
    AsItIs,
    AnyWay,
}

impl CubeView<'_> {
    /// Which case of a step this state is, in any colours and however the cube is held. If it is at
    /// the step on several sides, the way that it is held comes first.
    ///
    /// # Errors
    /// If it is not yet at the step, is past it, or is larger than a 3x3.
    #[inline]
    pub const fn case_in(self, step: Step) -> Result<Case, NoCase> {
        let located = attempt!(step.locate(self, Holding::AnyWay));
        step.unless_skipped(self.size, step.sight(&located).case())
    }
}

for_every_cube! {
    /// Which case of a step this state is.
    ///
    /// # Errors
    /// As [`CubeView::case_in`].
    #[inline]
    pub const fn case_in(&self, step: Step) -> Result<Case, NoCase> {
        self.view().case_in(step)
    }
}

impl AlgView<'_> {
    /// Which case of a step this alg solves. It is an alg of the step if there is one.
    ///
    /// # Errors
    /// If it breaks the first goal, does nothing for the second, or is for a larger cube than a 3x3.
    pub const fn case_in(self, step: Step) -> Result<Case, NoCase> {
        step.unless_skipped(self.size(), attempt!(step.solves(self.perm())).case)
    }

    /// The named steps that this is an alg of, the narrowest first.
    pub fn steps(self) -> impl Iterator<Item = Step> {
        Step::all_for(self.size()).iter().copied().filter(move |&step| self.case_in(step).is_ok())
    }
}

for_every_alg! {
    /// Which case of a step this alg solves.
    ///
    /// # Errors
    /// As [`AlgView::case_in`].
    pub const fn case_in(&self, step: Step) -> Result<Case, NoCase> {
        self.view().case_in(step)
    }

    /// The named steps that this is an alg of, the narrowest first.
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        self.view().steps()
    }
}

impl Step {
    /// The rotation and the turns with which an alg takes a state to this step's goal.
    ///
    /// # Errors
    /// If the state has no case, or the alg is not for that case.
    pub fn turns<'a>(
        &self,
        cube: impl Into<CubeView<'a>>,
        alg: impl Into<AlgView<'a>>,
    ) -> Result<Recognition<Case>, NoCase> {
        let cube = cube.into();
        let alg = alg.into();
        if cube.size != alg.size() {
            return Err(NoCase::Size(cube.size));
        }
        let located = self.locate(cube, Holding::AnyWay)?;
        let sight = self.sight(&located);
        let case = self.unless_skipped(cube.size, sight.case())?;
        let solves = self.solves(alg.perm()).or(Err(NoCase::Missing(case)))?;
        let around = sight.turns_to(solves.key).ok_or(NoCase::Missing(case))?;
        Ok(solves.turns(located.places, around))
    }

    /// Whether two algs solve one case, and if so the turns with which `other` solves the very
    /// state that `alg` does.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::{AlgBuf, Step};
    ///
    /// let [sune, back_sune] = ["R U R' U R U2 R'", "R' U2 R U R' U R"].map(|alg| alg.parse::<AlgBuf>().unwrap());
    /// assert_eq!(Step::OLL.same_case(&sune, &back_sune).unwrap().before.unwrap().to_string(), "U'");
    /// assert_eq!(Step::PLL.same_case(&sune, &back_sune), None);
    /// ```
    pub fn same_case<'a>(
        &self,
        alg: impl Into<AlgView<'a>>,
        other: impl Into<AlgView<'a>>,
    ) -> Option<Recognition<Case>> {
        let (alg, other) = (alg.into(), other.into());
        let located = self.locate_alg(alg.perm()).ok().filter(|_| alg.size() == other.size())?;
        let solves = self
            .solves(other.perm())
            .ok()
            .filter(|solves| !self.is_skip(alg.size(), solves.case))?;
        Some(solves.turns(located.places, self.sight(&located).turns_to(solves.key)?))
    }

    /// How an alg of this step leaves the cube held.
    pub(crate) const fn held_after(&self, alg: AlgView) -> Result<Rotation, NoCase> {
        let located = attempt!(self.locate_alg(alg.perm()));
        attempt!(self.unless_skipped(alg.size(), self.sight(&located).case()));
        Ok(located.places.inverse().then(located.colors).rotation())
    }

    #[inline]
    pub(super) const fn unless_skipped(&self, size: Size, case: Case) -> Result<Case, NoCase> {
        if self.is_skip(size, case) { Err(NoCase::Skipped) } else { Ok(case) }
    }

    #[inline]
    pub(super) const fn sight(&self, located: &Located) -> Sight {
        self.sight_of(located.size, &located.homes)
    }

    #[inline]
    pub(super) const fn sight_of(&self, size: Size, homes: &Homes) -> Sight {
        let seen = Seen { classes: &self.to.classes, places: self.varying(size) };
        Sight::new(homes, seen, self.before, self.after)
    }

    pub(super) const fn solves(&self, alg: PermView) -> Result<Solves, NoCase> {
        let located = attempt!(self.locate_alg(alg));
        let sight = self.sight(&located);
        // The alg leaves the cube that was located solved, with each colour on its own face.
        let top = located.colors.face(Face::U);
        Ok(Solves { case: sight.case(), key: sight.key(), places: located.places, top })
    }

    /// Locates the state that an alg solves. The alg starts with the cube held for it, in any colours.
    pub(super) const fn locate_alg(&self, alg: PermView) -> Result<Located, NoCase> {
        match alg.size().get() {
            2 => self.locate_on(solved_by::<2>(alg).view(), Holding::AsItIs, None),
            3 => self.locate_on(solved_by::<3>(alg).view(), Holding::AsItIs, None),
            _ => Err(NoCase::Size(alg.size())),
        }
    }

    #[inline]
    pub(super) const fn locate(&self, cube: CubeView, holding: Holding) -> Result<Located, NoCase> {
        if cube.size.get() > 3 {
            return Err(NoCase::Size(cube.size));
        }
        self.locate_on(cube, holding, self.color)
    }

    #[inline]
    const fn locate_on(
        &self,
        cube: CubeView,
        holding: Holding,
        bottom: Option<Face>,
    ) -> Result<Located, NoCase> {
        let ways = match holding {
            Holding::AnyWay => Way::COUNT,
            Holding::AsItIs if self.any_slot => Way::TOP_STAYS,
            Holding::AsItIs => 1,
        };
        let mut way = 0;
        while way < ways {
            let places = Way(way);
            // The colours are named after the centres, as far as the first goal goes by those.
            let by_centers = match cube.size {
                Size::MIN => Way::UPRIGHT,
                _ => places.then(frame::centers(cube).inverse()),
            };
            let mut holds = self.from.own_holds(cube.size);
            while let &[hold, ref rest @ ..] = holds {
                let colors = hold.then(by_centers);
                let frame = Frame { cube, places, colors };
                if !matches!(bottom, Some(bottom) if !colors.face(Face::D).is(bottom))
                    && frame.has_solved(self.steady & self.from.fixed)
                    && frame.in_classes(&self.from.classes, self.steady & self.from.loose)
                {
                    let homes = frame.homes(self.varying(cube.size));
                    if self.starts_after_a_turn(cube.size, &homes) {
                        return Ok(Located { places, colors, size: cube.size, homes });
                    }
                }
                holds = rest;
            }
            way += 1;
        }
        Err(NoCase::NotYet)
    }

    /// Whether the first goal is met after some free turn, given that its steady pieces meet it.
    #[inline]
    const fn starts_after_a_turn(&self, size: Size, homes: &Homes) -> bool {
        if self.steady == self.from.fixed | self.from.loose {
            return true;
        }
        let seen = Seen { classes: &self.from.classes, places: self.varying(size) };
        let wanted = Key::new(&FIRST, seen, Quarters::NONE);
        Sight::new(homes, seen, self.before, Quarters::ONLY_NONE).turns_to(wanted.bits()).is_some()
    }
}
