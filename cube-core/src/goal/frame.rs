//! A 2x2 or 3x3 as it looks when held some way, with its colours named some way.

use super::spots::{self, CORNERS, CORNERS_AND_EDGES, FIRST, PIECES, SPOT, SPOTS, Way};
use crate::{
    cube::CubeView,
    geometry::{Edge, Face, Size},
};

/// By piece's place, the spot whose sticker lies on the place's first spot.
pub(super) type Homes = [u8; PIECES];

/// The homes of a solved cube. A 2x2 has no edges, so one that no free turn moves stands for all.
#[inline]
pub(super) const fn solved_homes(size: Size) -> &'static Homes {
    const POCKET: Homes = {
        let mut homes = FIRST;
        let mut piece = spots::FIRST_EDGE;
        while piece < spots::FIRST_CENTER {
            homes[piece] = FIRST[spots::FIRST_EDGE + Edge::FR as usize];
            piece += 1;
        }
        homes
    };
    if size.get() == 2 { &POCKET } else { &FIRST }
}

#[derive(Clone, Copy)]
pub(super) struct Frame<'a> {
    pub cube: CubeView<'a>,
    /// Takes a place, as the frame names it, to where that is on the cube.
    pub places: Way,
    /// Takes a colour of the cube to the one that the frame names it.
    pub colors: Way,
}

/// The rotation that a 3x3's centres have made.
#[inline]
pub(super) const fn centers(cube: CubeView) -> Way {
    Way::showing(cube.center(Face::U), cube.center(Face::F))
}

impl Frame<'_> {
    /// The corners and edges that the cube has.
    #[inline]
    pub const fn pieces(&self) -> u32 {
        if self.cube.size.get() == 2 { CORNERS } else { CORNERS_AND_EDGES }
    }

    /// Where the sticker that lies on `spot` belongs.
    #[inline(always)]
    pub const fn home(&self, spot: u8) -> u8 {
        let place = &SPOT[self.places.spots()[spot as usize] as usize];
        let [own, next] = place.indices[(self.cube.size.get() > 2) as usize];
        let (own, next) = (self.cube.stickers[own as usize], self.cube.stickers[next as usize]);
        self.colors.spots()[spots::with_colors(place.len, own, next) as usize % 64]
    }

    /// Whether each of these places has a piece of its own class.
    #[inline(always)]
    pub const fn in_classes(&self, classes: &[u8; SPOTS], pieces: u32) -> bool {
        let mut pieces = pieces & self.pieces();
        while pieces != 0 {
            let spot = FIRST[pieces.trailing_zeros() as usize];
            if classes[self.home(spot) as usize] != classes[spot as usize] {
                return false;
            }
            pieces &= pieces - 1;
        }
        true
    }

    /// Whether these pieces are solved.
    #[inline(always)]
    pub const fn has_solved(&self, pieces: u32) -> bool {
        self.in_classes(&OWN_CLASSES, pieces)
    }

    /// What is at each place.
    #[inline]
    pub const fn homes(&self) -> Homes {
        let mut homes = *solved_homes(self.cube.size);
        let count = if self.cube.size.get() == 2 { spots::FIRST_EDGE } else { PIECES };
        let mut piece = 0;
        while piece < count {
            homes[piece] = self.home(FIRST[piece]);
            piece += 1;
        }
        homes
    }
}

static OWN_CLASSES: [u8; SPOTS] = super::Goal::SOLVED.classes;
