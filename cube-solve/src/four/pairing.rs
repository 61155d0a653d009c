//! Which high wing goes with which low one: 240 million states, whatever the edges' colours.

use super::places::{EDGES, PHASE_3_MOVES as MOVES, Places, WINGS};
use crate::{
    moves::{Stroke, symmetries},
    parts::{Arrangement, Orbit},
};
use cube_core::{Face, Symmetry};
use cube_search::{bits::take_least, tables::Space};

/// The symmetries that keep U and D on their axis, and high wings high.
const SYMMETRIES: usize = 8;

/// The values of a key's head: its first four places, which the symmetries keep together.
const HEADS: usize = 1 << u16::BITS;

#[inline(always)]
fn head(pairing: u64) -> u16 {
    pairing as u16
}

/// A change to a pairing, as what each byte of its key adds to the new key.
struct Change(Box<[[u64; 256]; 6]>);

impl Change {
    /// `to` says where each wing goes. It keeps high wings high.
    fn new(to: &[u8]) -> Change {
        // What it adds to the key that the high wing at `place` has its partner at the edge `low`.
        let one_place = |place: usize, low: usize| {
            // Four bits can name more edges than there are.
            let Some(&new_low) = to.get(EDGES + low) else { return 0 };
            let partner = u64::from(new_low) - EDGES as u64;
            partner << (Arrangement::BITS * usize::from(to[place]))
        };
        let byte = |i: usize| {
            std::array::from_fn(|pair| {
                one_place(2 * i, pair % 16) | one_place(2 * i + 1, pair / 16)
            })
        };
        Change(Box::new(std::array::from_fn(byte)))
    }

    #[inline(always)]
    fn apply(&self, key: u64) -> u64 {
        let [a, b, c, d, e, f, ..] = key.to_le_bytes();
        let bytes = &self.0;
        bytes[0][a as usize]
            | bytes[1][b as usize]
            | bytes[2][c as usize]
            | bytes[3][d as usize]
            | bytes[4][e as usize]
            | bytes[5][f as usize]
    }
}

/// A pairing's key has four bits for each high place: the edge where its partner is.
pub struct Pairings {
    moves: [Change; MOVES],
    symmetries: [Change; SYMMETRIES],
    /// By head, the symmetries that make the least of it, as bits.
    least: Box<[u8; HEADS]>,
}

impl Pairings {
    pub const PAIRED: u64 = 0xba98_7654_3210;

    pub fn new(places: &Places, moves: &[Stroke]) -> Self {
        let keeps_high = |symmetry: Symmetry| {
            places.wings[..EDGES].contains(&symmetry.sticker(places.wings[0]).piece())
        };
        let symmetries =
            symmetries(|symmetry| symmetry.keeps_axis(Face::U) && keeps_high(symmetry));
        let orbit = Orbit::of_pieces(&places.wings, moves, &symmetries);
        let symmetries: [_; SYMMETRIES] =
            std::array::from_fn(|s| Change::new(&orbit.symmetries[s]));
        let least = (0..HEADS as u64).map(|key| {
            let images = symmetries.each_ref().map(|symmetry| head(symmetry.apply(key)));
            let least = images.into_iter().min();
            (0..SYMMETRIES).map(|s| u8::from(Some(images[s]) == least) << s).sum()
        });
        let least = least.collect::<Box<[u8]>>().try_into().expect("a byte for each");
        Pairings { moves: std::array::from_fn(|m| Change::new(&orbit.moves[m])), symmetries, least }
    }

    /// The pairing of split wings, given by their homes.
    pub fn of(wings: &[u8; WINGS]) -> u64 {
        let edge = |home: &u8| home % EDGES as u8;
        let partner = |high: &u8| {
            wings[EDGES..]
                .iter()
                .position(|low| edge(low) == edge(high))
                .expect("the wings are split")
        };
        Arrangement::key(wings[..EDGES].iter().map(partner))
    }
}

impl Space for Pairings {
    type State = u64;

    #[inline(always)]
    fn neighbor(&self, pairing: &u64, m: usize) -> u64 {
        self.moves[m].apply(*pairing)
    }

    /// One of the state's [keys](Space::keys).
    #[inline(always)]
    fn key(&self, &pairing: &u64) -> u64 {
        let first = self.least[usize::from(head(pairing))].trailing_zeros() as usize;
        self.symmetries[first % SYMMETRIES].apply(pairing)
    }

    #[inline(always)]
    fn keys(&self, &pairing: &u64, mut visit: impl FnMut(u64)) {
        let mut symmetries = u64::from(self.least[usize::from(head(pairing))]);
        while symmetries != 0 {
            visit(self.symmetries[take_least(&mut symmetries)].apply(pairing));
        }
    }
}
