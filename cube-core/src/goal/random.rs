//! Uniformly random states of a goal, a step or a case, for scrambles.
//!
//! Each takes its chance from `below`, which gives a uniform number below the one that it is given.

use super::{
    Goal, NoCase, Step,
    case::{self, Quarters},
    frame::Homes,
    spots::{self, FIRST, FIRST_CENTER, FIRST_EDGE, PIECES, SPOT, SPOTS, THREE, Way},
};
use crate::{
    alg::AlgView,
    cube::Cube,
    geometry::{Face, Size},
};

/// Paints a 2x2 or 3x3 with these pieces, moved to `places` and in the colours of there.
pub(super) fn paint(homes: &Homes, places: Way, size: Size, stickers: &mut [Face]) {
    let pieces = if size.get() == 2 { FIRST_EDGE } else { PIECES };
    let spots = SPOT.iter().enumerate().take_while(|(_, spot)| usize::from(spot.piece) < pieces);
    for (spot, _) in spots {
        let place = SPOT[usize::from(places.spots()[spot])];
        let home = places.spots()[usize::from(home_at(homes, spot as u8))];
        stickers[usize::from(place.indices[size.get() - 2][0])] = SPOT[usize::from(home)].face;
    }
}

/// Where the sticker on any spot belongs.
fn home_at(homes: &Homes, spot: u8) -> u8 {
    let piece = usize::from(SPOT[usize::from(spot)].piece);
    spots::further(homes[piece], spot - FIRST[piece])
}

/// Corners and edges shuffled within their classes, with no regard to the laws.
fn shuffled(classes: &[u8; SPOTS], pieces: usize, below: &mut dyn FnMut(usize) -> usize) -> Homes {
    let mut homes = FIRST;
    let mut used = [false; PIECES];
    for place in 0..pieces {
        let class = classes[usize::from(FIRST[place])];
        let mut free = (0..SPOTS)
            .filter(|&spot| classes[spot] == class && !used[usize::from(SPOT[spot].piece)]);
        let count = free.clone().count();
        let home =
            free.nth(if count > 1 { below(count) } else { 0 }).expect("`below` keeps in range");
        used[usize::from(SPOT[home].piece)] = true;
        homes[place] = home as u8;
    }
    homes
}

/// How the pieces of a state are drawn.
struct Draw<'a> {
    /// The state to start from, and the classes within which its pieces are then renamed.
    start: Homes,
    classes: &'a [u8; SPOTS],
    /// Limits on the turns that are added.
    before: Quarters,
    after: Quarters,
    drifts: &'a [Way],
    places: Way,
}

impl Draw<'_> {
    /// Draws until the laws hold, which they do one time in twelve or more.
    fn cube<const N: usize>(&self, below: &mut dyn FnMut(usize) -> usize) -> Cube<N> {
        assert!(N <= 3, "random states of a goal are for the 2x2 and the 3x3");
        let pieces = if N == 2 { FIRST_EDGE } else { FIRST_CENTER };
        let mut stickers = [Face::U; SPOTS];
        let stickers = &mut stickers[..Size::of::<N>().stickers()];
        loop {
            let names = shuffled(self.classes, pieces, below);
            let before = self.before.nth(below(self.before.count().into()) as u8);
            let after = self.after.nth(below(self.after.count().into()) as u8);
            let drift = self.drifts[below(self.drifts.len())];
            let homes = core::array::from_fn(|place| {
                let spot = FIRST[place];
                if place >= FIRST_CENTER {
                    return drift.spots()[usize::from(self.start[place])];
                }
                let home = home_at(&self.start, case::renamed(spot, before));
                home_at(&names, case::renamed(home, after))
            });
            paint(&homes, self.places, Size::of::<N>(), stickers);
            if let Ok(cube) = Cube::from_stickers(stickers) {
                return cube;
            }
        }
    }
}

impl Goal {
    /// A uniformly random state that meets this goal. A 3x3 has its centres at home, and a 2x2 has
    /// the goal's pieces in their own places.
    ///
    /// # Panics
    /// If the cube is larger than a 3x3.
    pub fn random_state<const N: usize>(&self, mut below: impl FnMut(usize) -> usize) -> Cube<N> {
        loop {
            let choice = self.choice(below(self.choices().count()));
            let choice = choice.expect("`below` keeps in range");
            let draw = Draw {
                start: FIRST,
                classes: &choice.classes,
                before: Quarters::ONLY_NONE,
                after: Quarters::ONLY_NONE,
                drifts: if N == 2 { &[Way::UPRIGHT] } else { choice.own_holds(THREE) },
                places: Way::UPRIGHT,
            };
            let cube: Cube<N> = draw.cube(&mut below);
            let cube = cube * cube.view().centers().unwrap_or_default().inverse();
            // A state that meets the goal in three ways is drawn three times as often as one that
            // meets it in one, so it is kept one time in three.
            let ways = self.choices().flat_map(|choice| cube.holds_meeting(choice)).count();
            if ways == 1 || below(ways) == 0 {
                return cube;
            }
        }
    }
}

impl Step {
    /// A uniformly random state at this step, which may be a skip, with the free turns made at
    /// random. The centres are at home unless the step is one that solves them.
    ///
    /// # Panics
    /// If the cube is larger than a 3x3.
    pub fn random_state<const N: usize>(&self, mut below: impl FnMut(usize) -> usize) -> Cube<N> {
        let draw = Draw {
            start: FIRST,
            classes: &self.from.classes,
            before: self.before,
            after: Quarters::ONLY_NONE,
            drifts: if N == 2 { &[Way::UPRIGHT] } else { self.drifts() },
            places: Way::UPRIGHT,
        };
        draw.cube(&mut below)
    }

    /// A uniformly random state of the case that an alg solves: with the free turns made at
    /// random, and all that the step does not look at shuffled.
    ///
    /// # Errors
    /// If the alg is not one of this step for that cube.
    pub fn random_state_of<'a, const N: usize>(
        &self,
        alg: impl Into<AlgView<'a>>,
        mut below: impl FnMut(usize) -> usize,
    ) -> Result<Cube<N>, NoCase> {
        let alg = alg.into();
        if alg.size().get() != N {
            return Err(NoCase::Size(alg.size()));
        }
        let mut located = self.locate_alg(alg.perm())?;
        self.unless_skipped(alg.size(), self.sight(&located).case())?;
        if self.to.anchor().is_some() && self.center_parity_is_free() {
            located.homes[FIRST_CENTER..].copy_from_slice(&FIRST[FIRST_CENTER..]);
        }
        let draw = Draw {
            start: located.homes,
            classes: &self.to.classes,
            before: self.before,
            after: self.after,
            drifts: &[Way::UPRIGHT],
            places: located.places,
        };
        Ok(draw.cube(&mut below))
    }

    /// Whether two corners or edges look alike to the second goal, so that a swap of them can make
    /// up for a quarter turn of the centres.
    fn center_parity_is_free(&self) -> bool {
        let class_of = |piece: usize| self.to.classes[usize::from(FIRST[piece])];
        (0..FIRST_CENTER)
            .any(|piece| usize::from(SPOT[usize::from(class_of(piece))].piece) != piece)
    }

    /// The ways that the centres may lie at this step, as far as its second goal cares.
    pub(super) fn drifts(&self) -> &'static [Way] {
        if self.to.anchor().is_none() { self.from.own_holds(THREE) } else { &[Way::UPRIGHT] }
    }
}
