//! A case: a state, as far as a goal can tell it from others.
//!
//! The class at each place is packed into a key. A free turn before the alg moves the pieces of a
//! layer on by one place, which rotates their bits. One after it renames the pieces instead. The
//! case is the least key that those turns lead to.

use super::{
    frame::Homes,
    spots::{
        ABOUT, FIRST, FIRST_CENTER, FIRST_CENTER_SPOT, FIRST_EDGE, FIRST_EDGE_SPOT, SPOT, SPOTS,
    },
};
use crate::{geometry::Face, text::UnknownName};
use core::{fmt, str::FromStr};

/// One case of a [`Step`](crate::Step).
///
/// Its number is the same in every release, so it can be stored. It means something only beside its
/// step and the size of the cube. It displays as that number in hexadecimal, which parses back.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Case(pub(super) u128);

impl Case {
    /// The number, to store.
    pub const fn to_bits(self) -> u128 {
        self.0
    }

    /// The case that [`to_bits`](Case::to_bits) gave this number for.
    pub const fn from_bits(bits: u128) -> Case {
        Case(bits)
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

impl fmt::Debug for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Case({self})")
    }
}

impl FromStr for Case {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Case, UnknownName> {
        let unknown = |_| UnknownName::new(text, "a case, which is 32 hexadecimal digits");
        u128::from_str_radix(text.trim(), 16).map(Case).map_err(unknown)
    }
}

/// Quarter turns of the top and of the bottom. As a limit, how many of each are tried: 1 or 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Quarters {
    pub top: u8,
    pub bottom: u8,
}

impl Quarters {
    pub const NONE: Quarters = Quarters { top: 0, bottom: 0 };
    /// The limit that allows no turn.
    pub const ONLY_NONE: Quarters = Quarters { top: 1, bottom: 1 };

    #[inline]
    pub const fn count(self) -> u8 {
        self.top * self.bottom
    }

    /// The turns within this limit, by number. Those of the top alone come first.
    #[inline]
    pub const fn nth(self, n: u8) -> Quarters {
        if self.top == 1 {
            Quarters { top: 0, bottom: n }
        } else {
            Quarters { top: n % 4, bottom: n / 4 }
        }
    }
}

/// The outer layers that a free turn can move. Each spot is in one of them, or in neither.
pub(super) const TOP: u8 = 0;
pub(super) const BOTTOM: u8 = 1;
const NEITHER: u8 = 2;

pub(super) static LAYER: [u8; SPOTS] = {
    let mut layers = [NEITHER; SPOTS];
    let mut spot = 0;
    while spot < FIRST_CENTER_SPOT as usize {
        layers[spot] = match SPOT[FIRST[SPOT[spot].piece as usize] as usize].face {
            Face::U => TOP,
            Face::D => BOTTOM,
            _ => NEITHER,
        };
        spot += 1;
    }
    layers
};

/// By quarter turns of its own layer, where the sticker that they bring to a spot starts.
pub(super) static BROUGHT: [[u8; SPOTS]; 4] = {
    let mut brought = [[0; SPOTS]; 4];
    let mut quarters = 0;
    while quarters < 4 {
        let mut spot = 0;
        while spot < SPOTS {
            // U turns with `y`, and D against it.
            let back = [(4 - quarters) % 4, quarters, 0][LAYER[spot] as usize];
            brought[quarters][spot] = ABOUT[0][back].spots()[spot];
            spot += 1;
        }
        quarters += 1;
    }
    brought
};

/// The spot that `home` is renamed to if `turns` are made on the solved cube first.
#[inline(always)]
pub(super) const fn renamed(home: u8, turns: Quarters) -> u8 {
    let quarters = [turns.top, turns.bottom, 0][LAYER[home as usize] as usize];
    BROUGHT[quarters as usize % 4][home as usize]
}

/// What a key is made of: the classes of what is at some places. Of a layer that is turned, those
/// are all the corners or none, and likewise the edges.
#[derive(Clone, Copy)]
pub(super) struct Seen<'a> {
    pub classes: &'a [u8; SPOTS],
    pub places: u32,
}

/// The class at each place, in five bits, or three for a centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Key {
    /// The corners, and above them the centres.
    corners: u64,
    edges: u64,
}

const PLACE_BITS: u32 = 5;
const CENTER_BITS: u32 = 3;
/// Corners and edges each have the top's four places first, then the bottom's four.
const LAYER_BITS: u32 = 4 * PLACE_BITS;
const LAYER_MASK: u64 = (1 << LAYER_BITS) - 1;

impl Key {
    /// The key of these places, for a state that is solved with `after` as its last turns.
    #[inline(always)]
    pub const fn new(homes: &Homes, Seen { classes, mut places }: Seen, after: Quarters) -> Key {
        let mut key = Key { corners: 0, edges: 0 };
        while places != 0 {
            let place = places.trailing_zeros() as usize;
            let class = classes[renamed(homes[place], after) as usize];
            match place {
                ..FIRST_EDGE => key.corners |= (class as u64) << (PLACE_BITS * place as u32),
                FIRST_EDGE..FIRST_CENTER => {
                    let shift = PLACE_BITS * (place - FIRST_EDGE) as u32;
                    key.edges |= ((class - FIRST_EDGE_SPOT) as u64) << shift;
                }
                _ => {
                    let shift = 2 * LAYER_BITS + CENTER_BITS * (place - FIRST_CENTER) as u32;
                    key.corners |= ((class - FIRST_CENTER_SPOT) as u64) << shift;
                }
            }
            places &= places - 1;
        }
        key
    }

    /// The key after turns of the layers.
    #[inline(always)]
    pub const fn turned(self, turns: Quarters) -> Key {
        #[inline(always)]
        const fn moved_on(layer: u64, places: u8) -> u64 {
            let shift = PLACE_BITS * places as u32;
            (layer << shift | layer >> (LAYER_BITS - shift)) & LAYER_MASK
        }
        #[inline(always)]
        const fn both_layers(bits: u64, turns: Quarters) -> u64 {
            let top = moved_on(bits & LAYER_MASK, turns.top);
            // Places are listed clockwise from above, and D turns the other way.
            let bottom = moved_on(bits >> LAYER_BITS & LAYER_MASK, 4 - turns.bottom);
            let rest = bits >> (2 * LAYER_BITS);
            (rest << LAYER_BITS | bottom) << LAYER_BITS | top
        }
        Key { corners: both_layers(self.corners, turns), edges: both_layers(self.edges, turns) }
    }

    #[inline(always)]
    pub const fn bits(self) -> u128 {
        (self.corners as u128) << 64 | self.edges as u128
    }
}

/// A state's key for each of the turns that may come after the alg.
pub(super) struct Sight {
    keys: [Key; 16],
    before: Quarters,
    after: Quarters,
}

/// The free turns round an alg.
#[derive(Clone, Copy)]
pub(super) struct Around {
    pub before: Quarters,
    pub after: Quarters,
}

impl Sight {
    /// `before` and `after` are limits.
    #[inline(always)]
    pub const fn new(homes: &Homes, seen: Seen, before: Quarters, after: Quarters) -> Sight {
        let mut keys = [Key { corners: 0, edges: 0 }; 16];
        let mut n = 0;
        while n < after.count() {
            keys[n as usize] = Key::new(homes, seen, after.nth(n));
            n += 1;
        }
        Sight { keys, before, after }
    }

    /// The key of the state as it stands.
    #[inline]
    pub const fn key(&self) -> u128 {
        self.keys[0].bits()
    }

    #[inline]
    pub const fn case(&self) -> Case {
        let mut least = u128::MAX;
        let mut bottom = 0;
        while bottom < self.before.bottom {
            let mut after = 0;
            while after < self.after.count() {
                let mut key = self.keys[after as usize].turned(Quarters { top: 0, bottom });
                let mut top = 0;
                while top < self.before.top {
                    least = if key.bits() < least { key.bits() } else { least };
                    key = key.turned(Quarters { top: 1, bottom: 0 });
                    top += 1;
                }
                after += 1;
            }
            bottom += 1;
        }
        Case(least)
    }

    /// The first turns with which this state has that key, and so is solved by that state's alg.
    #[inline]
    pub const fn turns_to(&self, key: u128) -> Option<Around> {
        let wanted = Key { corners: (key >> 64) as u64, edges: key as u64 };
        let mut n = 0;
        while n < self.before.count() {
            let before = self.before.nth(n);
            let unturned =
                wanted.turned(Quarters { top: 4 - before.top, bottom: 4 - before.bottom });
            let mut after = 0;
            while after < self.after.count() {
                if self.keys[after as usize].bits() == unturned.bits() {
                    return Some(Around { before, after: self.after.nth(after) });
                }
                after += 1;
            }
            n += 1;
        }
        None
    }
}
