//! Numbers for the keys that moves can reach, so that a move is one look-up.

use cube_core::{Move, Turn};
use rustc_hash::FxHashMap;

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

/// Each key as a number, under `M` moves.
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
        let mut keys = vec![start];
        let mut numbers = FxHashMap::from_iter([(start, 0)]);
        let repeats = repeats(moves);
        let mut turned: Vec<[u16; M]> = Vec::new();
        while let Some(&key) = keys.get(turned.len()) {
            let mut row = [0; M];
            for m in (0..M).filter(|&m| repeats[m].is_none()) {
                row[m] = *numbers.entry(part.turn(key, m)).or_insert_with_key(|&new| {
                    keys.push(new);
                    u16::try_from(keys.len() - 1).expect("a coordinate is small")
                });
            }
            turned.push(row);
        }

        // `R2` is `R` and then `R`, which the table knows by now. That is quicker than turning keys.
        for (m, quarter) in repeats.into_iter().enumerate() {
            let Some(quarter) = quarter else { continue };
            for number in 0..keys.len() {
                let a_quarter_short = usize::from(turned[number][m - 1]);
                turned[number][m] = turned[a_quarter_short][quarter];
            }
        }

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
fn repeats<const M: usize>(moves: &[Move; M]) -> [Option<usize>; M] {
    std::array::from_fn(|m| {
        let quarter = m.checked_sub(moves[m].turn().quarters() - 1)?;
        (quarter < m && moves[quarter] == moves[m].with_turn(Turn::Clockwise)).then_some(quarter)
    })
}
