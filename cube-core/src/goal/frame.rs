//! A 2x2 or 3x3 as it looks when held some way, with its colours named some way.

use super::spots::{self, CORNERS, CORNERS_AND_EDGES, FIRST, PIECES, SPOTS, Way};
use crate::{
    cube::CubeView,
    geometry::{Face, Size},
};

/// By piece's place, the spot whose sticker lies on the place's first spot.
pub(super) type Homes = [u8; PIECES];

/// The corners and edges that a cube has.
#[inline]
pub(super) const fn pieces_of(size: Size) -> u32 {
    if size.get() == 2 { CORNERS } else { CORNERS_AND_EDGES }
}

#[derive(Clone, Copy)]
pub(super) struct Frame<'a> {
    pub cube: CubeView<'a>,
    /// Takes a place, as the frame names it, to where that is on the cube.
    pub places: Way,
    /// Takes a colour, as the frame names it, to the one that the cube has for it.
    pub colors: Way,
}

/// The rotation that a 3x3's centres have made.
#[inline]
pub(super) const fn centers(cube: CubeView) -> Way {
    Way::showing(cube.center(Face::U), cube.center(Face::F))
}

/// The colours of a place's first two stickers. A macro, since a call for each piece would double
/// what a claim costs const evaluation.
macro_rules! colors_at {
    ($frame:ident, $probe:expr) => {{
        let [own, next] = $probe.indices[!matches!($frame.cube.size, Size::MIN) as usize];
        [$frame.cube.stickers[own as usize], $frame.cube.stickers[next as usize]]
    }};
}

impl Frame<'_> {
    /// Where the sticker on a place's first spot belongs.
    #[inline(always)]
    const fn home(&self, place: usize) -> u8 {
        let probe = &self.places.probes()[place % 32];
        let [own, next] = colors_at!(self, probe);
        let spot = spots::with_colors(probe.len, own, next);
        match self.colors {
            Way::UPRIGHT => spot,
            colors => colors.inverse().spots()[spot as usize % 64],
        }
    }

    /// Whether a place has a piece of its own class.
    #[inline(always)]
    pub const fn is_in_class(&self, classes: &[u8; SPOTS], place: usize) -> bool {
        classes[self.home(place) as usize] == classes[FIRST[place] as usize]
    }

    #[inline(always)]
    pub const fn in_classes(&self, classes: &[u8; SPOTS], places: u32) -> bool {
        let mut places = places & pieces_of(self.cube.size);
        while places != 0 {
            if !self.is_in_class(classes, places.trailing_zeros() as usize) {
                return false;
            }
            places &= places - 1;
        }
        true
    }

    #[inline(always)]
    pub const fn has_solved(&self, pieces: u32) -> bool {
        let mut pieces = pieces & pieces_of(self.cube.size);
        let (places, colors) = (self.places.probes(), self.colors.probes());
        while pieces != 0 {
            let piece = pieces.trailing_zeros() as usize % 32;
            let [own, next] = colors_at!(self, places[piece]);
            let [wanted, wanted_next] = colors[piece].faces;
            if (own as u8 != wanted as u8) | (next as u8 != wanted_next as u8) {
                return false;
            }
            pieces &= pieces - 1;
        }
        true
    }

    /// What is at these places. The others are taken to be solved.
    #[inline(always)]
    pub const fn homes(&self, mut places: u32) -> Homes {
        let mut homes = FIRST;
        while places != 0 {
            let place = places.trailing_zeros() as usize;
            homes[place] = self.home(place);
            places &= places - 1;
        }
        homes
    }
}
