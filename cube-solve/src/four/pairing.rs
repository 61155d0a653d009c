//! Which high wing goes with which low one: 240 million states, whatever the edges' colours.

use super::places::Places;
use crate::tables::{Arrangement, Orbit, Space, Symmetry};
use cube_core::{Face, Move};

/// A change to a pairing, as what each byte of its key adds to the new key.
struct Change(Box<[[u64; 256]; 6]>);

impl Change {
    /// `to` says where each wing goes. It keeps high wings high.
    fn new(to: &[u8]) -> Change {
        let nibble = |place: usize, low: usize| {
            to.get(12 + low).map_or(0, |&low| u64::from(low - 12) << (4 * to[place]))
        };
        let byte = |i: usize| {
            std::array::from_fn(|pair| nibble(2 * i, pair % 16) | nibble(2 * i + 1, pair / 16))
        };
        Change(Box::new(std::array::from_fn(byte)))
    }

    #[inline(always)]
    fn apply(&self, key: u64) -> u64 {
        let ([a, b, c, d, e, f, ..], bytes) = (key.to_le_bytes(), &self.0);
        bytes[0][a as usize]
            | bytes[1][b as usize]
            | bytes[2][c as usize]
            | bytes[3][d as usize]
            | bytes[4][e as usize]
            | bytes[5][f as usize]
    }
}

/// A pairing's key has four bits for each high place: the edge where its partner is.
pub struct Pairings<const M: usize> {
    moves: [Change; M],
    symmetries: [Change; 8],
    /// By a key's first four places, which the symmetries keep together: those symmetries, as bits,
    /// that make the least of them.
    least: Box<[u8; 1 << 16]>,
}

impl<const M: usize> Pairings<M> {
    pub const PAIRED: u64 = 0xba98_7654_3210;

    pub fn new(places: &Places, moves: &[Move; M]) -> Self {
        let keeps_high = |symmetry: Symmetry| {
            places.wings[..12].contains(&symmetry.sticker(places.wings[0]).piece())
        };
        let symmetries =
            Symmetry::group(|symmetry| symmetry.keeps_axis(Face::U) && keeps_high(symmetry));
        let orbit = Orbit::of_pieces(&places.wings, moves, &symmetries);
        let symmetries: [_; 8] = std::array::from_fn(|s| Change::new(&orbit.symmetries[s]));
        let least = (0..1 << 16).map(|head| {
            let images = symmetries.each_ref().map(|symmetry| symmetry.apply(head) as u16);
            let least = images.into_iter().min();
            (0..8).map(|s| u8::from(Some(images[s]) == least) << s).sum()
        });
        let least = least.collect::<Box<[u8]>>().try_into().expect("a byte for each");
        Pairings { moves: std::array::from_fn(|m| Change::new(&orbit.moves[m])), symmetries, least }
    }

    /// The pairing of split wings, given by their homes.
    pub fn of(wings: &[u8; 24]) -> u64 {
        let partner = |high: &u8| {
            wings[12..].iter().position(|low| low % 12 == high % 12).expect("the wings are split")
        };
        Arrangement::key(wings[..12].iter().map(partner))
    }

    /// One of the state's [keys](Space::keys).
    #[inline(always)]
    pub fn key(&self, pairing: u64) -> u64 {
        self.symmetries[self.least[pairing as u16 as usize].trailing_zeros() as usize % 8]
            .apply(pairing)
    }
}

impl<const M: usize> Space<M> for Pairings<M> {
    type State = u64;

    #[inline(always)]
    fn neighbor(&self, pairing: &u64, m: usize) -> u64 {
        self.moves[m].apply(*pairing)
    }

    #[inline(always)]
    fn keys(&self, &pairing: &u64, mut visit: impl FnMut(u64)) {
        let mut symmetries = self.least[pairing as u16 as usize];
        while symmetries != 0 {
            visit(self.symmetries[symmetries.trailing_zeros() as usize].apply(pairing));
            symmetries &= symmetries - 1;
        }
    }
}
