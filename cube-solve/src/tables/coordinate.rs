//! Numbers for the keys that moves can reach, so that a move is one look-up.

use cube_core::{Move, Turn};
use rustc_hash::FxHashMap;
use std::collections::hash_map::Entry;

/// The symmetries that keep U and D on their axis. No coordinate has more.
pub const AXIS_SYMMETRIES: usize = 16;

/// A part of the cube, as what moves and symmetries do to its keys. Both are given by position.
pub trait Keyed {
    fn turn(&self, key: u64, m: usize) -> u64;

    /// The same part of the cube that the symmetry makes of this one.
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
pub struct Numbering {
    keys: Vec<u64>,
    numbers: FxHashMap<u64, u16>,
    turned: Vec<u16>,
    moves: usize,
}

impl Numbering {
    /// Numbers all that moves reach from `starts`, the first of which is number 0. `None` if that
    /// is more than a number holds.
    pub fn new(part: &impl Keyed, starts: &[u64], moves: &[Move]) -> Option<Numbering> {
        let mut numbering = Numbering {
            keys: Vec::new(),
            numbers: FxHashMap::default(),
            turned: Vec::new(),
            moves: moves.len(),
        };
        for &start in starts {
            numbering.enter(start)?;
        }
        let repeats = repeats(moves);
        let mut done = 0;
        while let Some(&key) = numbering.keys.get(done) {
            for (m, repeat) in repeats.iter().enumerate() {
                let number =
                    if repeat.is_none() { numbering.enter(part.turn(key, m))? } else { 0 };
                numbering.turned.push(number);
            }
            done += 1;
        }

        // `R2` is `R` and then `R`, which the table knows by now. That is quicker than turning keys.
        for (m, quarter) in repeats.into_iter().enumerate() {
            let Some(quarter) = quarter else { continue };
            for number in 0..numbering.keys.len() {
                let a_quarter_short = numbering.row(number as u16)[m - 1];
                numbering.turned[number * moves.len() + m] =
                    numbering.row(a_quarter_short)[quarter];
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

    /// How many keys there are.
    pub fn count(&self) -> usize {
        self.keys.len()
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

/// A [`Numbering`] under `M` moves, and under some symmetries too.
pub struct Coordinate<const M: usize> {
    keys: Vec<u64>,
    numbers: FxHashMap<u64, u16>,
    turned: Vec<[u16; M]>,
    /// By number, then by symmetry.
    reflected: Vec<[u16; AXIS_SYMMETRIES]>,
}

impl<const M: usize> Coordinate<M> {
    /// Numbers all that moves reach from `start`, which is number 0.
    pub fn new(part: &impl Keyed, start: u64, moves: &[Move; M], symmetries: usize) -> Self {
        let Numbering { keys, numbers, turned, .. } =
            Numbering::new(part, &[start], moves).expect("a coordinate is small");
        let turned = turned.as_chunks().0.to_vec();
        let reflections = |(number, &key): (usize, &u64)| {
            let mut row = [number as u16; AXIS_SYMMETRIES];
            for (symmetry, image) in row.iter_mut().enumerate().take(symmetries).skip(1) {
                *image = numbers[&part.reflect(key, symmetry)];
            }
            row
        };
        let reflected = keys.iter().enumerate().map(reflections).collect();
        Coordinate { keys, numbers, turned, reflected }
    }

    /// The keys, by number.
    pub fn keys(&self) -> &[u64] {
        &self.keys
    }

    #[inline(always)]
    pub fn reflect(&self, number: u16, symmetry: usize) -> u16 {
        self.reflected[usize::from(number)][symmetry % AXIS_SYMMETRIES]
    }

    /// By number, what a move and then a symmetry make of it.
    pub(super) fn images(&self, m: usize, symmetry: usize) -> Vec<u16> {
        self.turned.iter().map(|turned| self.reflect(turned[m], symmetry)).collect()
    }

    /// The number of a key that moves can reach.
    #[inline]
    pub fn of(&self, key: u64) -> u16 {
        self.numbers[&key]
    }

    #[inline(always)]
    pub fn turn(&self, number: u16, m: usize) -> u16 {
        self.turned[usize::from(number)][m]
    }
}

/// For each move that is the one before it and one more quarter turn, that quarter turn.
fn repeats(moves: &[Move]) -> Vec<Option<usize>> {
    let quarter = |m: usize| {
        let quarter = m.checked_sub(moves[m].turn().quarters() - 1)?;
        (quarter < m && moves[quarter] == moves[m].with_turn(Turn::Clockwise)).then_some(quarter)
    };
    Vec::from_fn(moves.len(), quarter)
}
