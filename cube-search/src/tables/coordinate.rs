//! Numbers for the keys that moves can reach, so that a move is one look-up.

use crate::moves::Moves;
use rustc_hash::FxHashMap;
use std::collections::hash_map::Entry;

/// The most symmetries of a [`Coordinate`].
pub const COORDINATE_SYMMETRIES: usize = 16;

/// Two pieces of a cube have about this many states. Room for them spares growing a hash table.
const USUAL_KEYS: usize = 600;

/// A part of a puzzle, as what moves and symmetries do to its keys. Both are given by number.
pub trait Keyed {
    /// The key after a move.
    fn turn(&self, key: u64, m: usize) -> u64;

    /// The same part of the state that the symmetry makes of this one.
    fn reflect(&self, key: u64, _symmetry: usize) -> u64 {
        key
    }
}

impl<F: Fn(u64, usize) -> u64> Keyed for F {
    fn turn(&self, key: u64, m: usize) -> u64 {
        self(key, m)
    }
}

/// Each key that some moves reach as a number, and by number and move the number after it.
#[derive(Debug)]
pub struct Numbering {
    keys: Vec<u64>,
    numbers: FxHashMap<u64, u16>,
    turned: Vec<u16>,
    moves: usize,
}

impl Numbering {
    /// Numbers all that moves reach from `starts`, the first of which is number 0. `None` if that
    /// is more than a number holds.
    pub fn new(part: &impl Keyed, starts: &[u64], moves: &Moves) -> Option<Numbering> {
        let moves = moves.list();
        let mut numbering = Numbering {
            keys: Vec::new(),
            numbers: FxHashMap::default(),
            turned: Vec::new(),
            moves: moves.len(),
        };
        numbering.numbers.reserve(USUAL_KEYS);
        for &start in starts {
            numbering.enter(start)?;
        }
        let mut done = 0;
        while let Some(&key) = numbering.keys.get(done) {
            for (m, about) in moves.iter().enumerate() {
                let is_known = about.product_of.is_some();
                let number = if is_known { 0 } else { numbering.enter(part.turn(key, m))? };
                numbering.turned.push(number);
            }
            done += 1;
        }

        // `R2` is `R` and then `R`, which the table knows by now. That is quicker than turning keys.
        for (m, about) in moves.iter().enumerate() {
            let Some([first, second]) = about.product_of else { continue };
            for number in 0..numbering.keys.len() {
                let halfway = numbering.turn(number as u16, first);
                numbering.turned[number * moves.len() + m] = numbering.turn(halfway, second);
            }
        }
        Some(numbering)
    }

    #[inline]
    fn enter(&mut self, key: u64) -> Option<u16> {
        match self.numbers.entry(key) {
            Entry::Occupied(known) => Some(*known.get()),
            Entry::Vacant(new) => {
                let number = u16::try_from(self.keys.len()).ok()?;
                self.keys.push(key);
                Some(*new.insert(number))
            }
        }
    }

    /// The keys, by number.
    pub fn keys(&self) -> &[u64] {
        &self.keys
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.turned[..]) + self.keys.len() * 4 * size_of::<u64>()
    }

    /// The number after a move.
    #[inline(always)]
    pub fn turn(&self, number: u16, m: usize) -> u16 {
        self.turned[usize::from(number) * self.moves + m]
    }

    /// The number of a key, if moves reach it.
    #[inline]
    pub fn of(&self, key: u64) -> Option<u16> {
        self.numbers.get(&key).copied()
    }

    /// What each move makes of a number.
    #[inline(always)]
    pub fn row(&self, number: u16) -> &[u16] {
        &self.turned[usize::from(number) * self.moves..][..self.moves]
    }
}

/// A [`Numbering`] under some symmetries too.
#[derive(Debug)]
pub struct Coordinate {
    numbering: Numbering,
    /// By number, then by symmetry.
    reflected: Vec<[u16; COORDINATE_SYMMETRIES]>,
}

impl Coordinate {
    /// Numbers all that moves reach from `start`, which is number 0.
    pub fn new(part: &impl Keyed, start: u64, moves: &Moves, symmetries: usize) -> Self {
        let numbering = Numbering::new(part, &[start], moves).expect("a coordinate is small");
        let reflections = |(number, &key): (usize, &u64)| {
            let mut row = [number as u16; COORDINATE_SYMMETRIES];
            for (symmetry, image) in row.iter_mut().enumerate().take(symmetries).skip(1) {
                *image = numbering.numbers[&part.reflect(key, symmetry)];
            }
            row
        };
        let reflected = numbering.keys.iter().enumerate().map(reflections).collect();
        Coordinate { numbering, reflected }
    }

    /// The keys, by number.
    pub fn keys(&self) -> &[u64] {
        self.numbering.keys()
    }

    /// The number of a key that moves can reach.
    #[inline]
    pub fn of(&self, key: u64) -> u16 {
        self.numbering.numbers[&key]
    }

    /// The number after a move.
    #[inline(always)]
    pub fn turn(&self, number: u16, m: usize) -> u16 {
        self.numbering.turn(number, m)
    }

    /// The number as a symmetry shows it.
    #[inline(always)]
    pub fn reflect(&self, number: u16, symmetry: usize) -> u16 {
        self.reflected[usize::from(number)][symmetry % COORDINATE_SYMMETRIES]
    }

    /// By number, what a move and then a symmetry make of it.
    pub(super) fn images(&self, m: usize, symmetry: usize) -> Vec<u16> {
        Vec::from_fn(self.keys().len(), |number| {
            self.reflect(self.turn(number as u16, m), symmetry)
        })
    }
}
