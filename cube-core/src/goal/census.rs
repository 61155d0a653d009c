//! Every case of a step, and how likely each is.
//!
//! The ways that the corners can lie are listed apart from those of the edges, as far as the step's
//! second goal can tell them apart. Each pair of those that the laws allow is as likely as any other.

// `#[inline]` here spares every crate that calls none of this the time to compile it.

use super::{
    AlgSet, Case, Step,
    case::{Key, Quarters, Seen},
    frame::Homes,
    random::paint,
    spots::{FIRST, FIRST_CENTER, FIRST_EDGE, PIECES, SPOT, SPOTS, Way},
};
use crate::{cube::DynCube, geometry::Size};
use alloc::{
    collections::{BTreeMap, BTreeSet},
    vec,
    vec::Vec,
};
use core::{fmt, ops::Range};

/// The most states that are gone through, and the most ways for one kind of piece to lie.
const MAX_STATES: usize = 4_000_000;
const MAX_WAYS: usize = 300_000;

/// One case of a step, with its chance.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CaseOdds {
    /// The case.
    pub case: Case,
    /// The chance that a random state at the step is this case. The skip has what is left of 1.
    pub probability: f64,
    /// A state of it, with the first goal in its usual place and colours.
    pub cube: DynCube,
}

/// Why a step's cases cannot be listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CasesError {
    /// It has over four million states, as its second goal sees them.
    TooMany,
    /// Steps are for the 2x2 and the 3x3.
    Size(Size),
}

impl fmt::Display for CasesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            CasesError::TooMany => f.write_str("the step has too many cases to list"),
            CasesError::Size(size) => {
                write!(f, "steps are for the 2x2 and the 3x3, not the {size}")
            }
        }
    }
}

impl core::error::Error for CasesError {}

/// One way for the pieces of one kind to lie, with the others solved.
struct Lie {
    homes: Homes,
    is_odd: bool,
}

impl Step {
    /// Every case but the skip, in order.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::{Pll, Size, Step};
    ///
    /// let cases = Step::PLL.cases(Size::of::<3>())?;
    /// let h_perm = cases.iter().find(|odds| Pll::H.alg().case_in(Step::PLL) == Ok(odds.case));
    /// assert_eq!((cases.len(), h_perm.unwrap().probability), (21, 1.0 / 72.0));
    /// # Ok::<(), cubealg::CasesError>(())
    /// ```
    ///
    /// # Errors
    /// If there are too many, or the cube is larger than a 3x3.
    #[inline]
    pub fn cases(&self, size: Size) -> Result<Vec<CaseOdds>, CasesError> {
        let has_edges = match size.get() {
            2 => false,
            3 => true,
            _ => return Err(CasesError::Size(size)),
        };
        let corners = self.lies(size, 0..FIRST_EDGE)?;
        let edges =
            self.lies(size, FIRST_EDGE..if has_edges { FIRST_CENTER } else { FIRST_EDGE })?;
        let drifts = if has_edges { self.drifts() } else { &[Way::UPRIGHT] };
        if corners.len().saturating_mul(edges.len()).saturating_mul(drifts.len()) > 2 * MAX_STATES {
            return Err(CasesError::TooMany);
        }

        let mut total = 0u32;
        let mut counts: BTreeMap<Case, (u32, Homes)> = BTreeMap::new();
        for (quarters, drift) in drifts.iter().enumerate() {
            for corners in &corners {
                let mut homes = corners.homes;
                for center in &mut homes[FIRST_CENTER..PIECES] {
                    *center = drift.spots()[usize::from(*center)];
                }
                // A quarter turn of a slice is an odd permutation of the centres.
                let odd_edges = corners.is_odd != (quarters % 2 == 1);
                for edges in edges.iter().filter(|edges| !has_edges || edges.is_odd == odd_edges) {
                    homes[FIRST_EDGE..FIRST_CENTER]
                        .copy_from_slice(&edges.homes[FIRST_EDGE..FIRST_CENTER]);
                    counts.entry(self.sight_of(size, &homes).case()).or_insert((0, homes)).0 += 1;
                    total += 1;
                }
            }
        }
        counts.retain(|&case, _| !self.is_skip(size, case));
        let odds = |(case, (count, homes))| {
            let mut cube = DynCube::solved(size);
            paint(&homes, Way::UPRIGHT, size, &mut cube.stickers);
            CaseOdds { case, probability: f64::from(count) / f64::from(total), cube }
        };
        Ok(counts.into_iter().map(odds).collect())
    }

    /// Spreads from solved by swapping and twisting pieces within the first goal's classes.
    #[inline]
    fn lies(&self, size: Size, pieces: Range<usize>) -> Result<Vec<Lie>, CasesError> {
        let from = &self.from.classes;
        // A piece may trade with the first of its class, and that one twist if the class allows it.
        // Those trades lead everywhere.
        let is_trade = |&spot: &usize| {
            let lowest = usize::from(from[spot]);
            let (piece, first_piece) = (SPOT[spot].piece, SPOT[lowest].piece);
            let is_first_on_piece = !(usize::from(FIRST[usize::from(piece)])..spot)
                .any(|other| from[other] == from[spot]);
            pieces.contains(&piece.into())
                && from[spot] == FIRST[usize::from(first_piece)]
                && if piece == first_piece { spot == lowest + 1 } else { is_first_on_piece }
        };
        let trades: Vec<usize> = (0..SPOTS).filter(is_trade).collect();
        let twist = |homes: &Homes| {
            let twists = homes[pieces.clone()].iter().map(|&home| {
                let spot = SPOT[usize::from(home)];
                home - FIRST[usize::from(spot.piece)]
            });
            twists.sum::<u8>() % SPOT[usize::from(FIRST[pieces.start])].len
        };
        let seen = Seen { classes: &self.to.classes, places: self.varying(size) };
        let seen_as = |lie: &Lie| {
            (Key::new(&lie.homes, seen, Quarters::NONE).bits(), twist(&lie.homes), lie.is_odd)
        };

        let mut lies = vec![Lie { homes: FIRST, is_odd: false }];
        let mut known = BTreeSet::from([seen_as(&lies[0])]);
        let mut next = 0;
        while next < lies.len() {
            for &spot in &trades {
                let lie = traded(&lies[next], SPOT[usize::from(from[spot])].piece.into(), spot);
                if known.insert(seen_as(&lie)) {
                    lies.push(lie);
                }
            }
            if lies.len() > MAX_WAYS {
                return Err(CasesError::TooMany);
            }
            next += 1;
        }
        lies.retain(|lie| twist(&lie.homes) == 0);
        Ok(lies)
    }
}

/// Swaps the sticker on a place's first spot with the one on `spot`, and their pieces with them. If
/// both are on one piece, that twists it.
#[inline]
fn traded(lie: &Lie, place: usize, spot: usize) -> Lie {
    let other = usize::from(SPOT[spot].piece);
    let offset = spot as u8 - FIRST[other];
    let mut homes = lie.homes;
    homes[other] = super::spots::further(lie.homes[place], SPOT[spot].len - offset);
    homes[place] = super::spots::further(lie.homes[other], offset);
    Lie { homes, is_odd: lie.is_odd != (other != place) }
}

impl<T> AlgSet<'_, T> {
    /// The cases of its step that none of its algs solves.
    ///
    /// # Errors
    /// If the step's cases cannot be listed.
    pub fn missing(&self) -> Result<Vec<CaseOdds>, CasesError> {
        let mut cases = self.step.cases(self.size)?;
        cases.retain(|odds| self.first_for(odds.case).is_none());
        Ok(cases)
    }
}
