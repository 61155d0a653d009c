//! A set of moves, as in "an alg in R and U".

use super::Notation;
use crate::{
    geometry::{Size, Turn},
    moves::Move,
    text::{Cursor, UnknownName},
};
use core::{fmt, str::FromStr};

/// The moves that an alg or a search may use: `R U`, `<M, U>`, `U D R2 L2 F2 B2`.
///
/// A quarter turn brings all three turns of its layers, and a half turn only itself.
///
/// ```
/// # use cubealg_core as cubealg;
/// use cubealg::{Move, MoveSet};
///
/// let set: MoveSet = "<R, U, F2>".parse()?;
/// assert!(set.contains(Move::R_PRIME) && set.contains(Move::F2) && !set.contains(Move::F));
/// assert_eq!((set.to_string(), set.moves().count()), ("R U F2".into(), 7));
/// # Ok::<(), cubealg::UnknownName>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct MoveSet {
    /// Each is clockwise or a half turn, and no two turn the same layers.
    generators: [Move; MoveSet::MAX_GENERATORS],
    len: u8,
}

impl MoveSet {
    /// The most blocks of layers that a set may turn.
    pub const MAX_GENERATORS: usize = 21;

    /// The set that these moves bring, unless they turn more than
    /// [`MAX_GENERATORS`](MoveSet::MAX_GENERATORS) different blocks of layers.
    pub const fn new(moves: &[Move]) -> Option<MoveSet> {
        MoveSet { generators: [Move::FILLER; _], len: 0 }.with(moves)
    }

    const fn with(mut self, mut moves: &[Move]) -> Option<MoveSet> {
        while let &[m, ref rest @ ..] = moves {
            let turn = if matches!(m.turn(), Turn::Half) { Turn::Half } else { Turn::Clockwise };
            match self.position(m) {
                Some(_) if matches!(turn, Turn::Half) => {}
                Some(known) => self.generators[known] = m.with_turn(turn),
                None if self.len as usize == MoveSet::MAX_GENERATORS => return None,
                None => {
                    self.generators[self.len as usize] = m.with_turn(turn);
                    self.len += 1;
                }
            }
            moves = rest;
        }
        Some(self)
    }

    /// Where the generator stands that turns the same layers.
    const fn position(&self, m: Move) -> Option<usize> {
        let mut i = 0;
        while i < self.len as usize {
            if self.generators[i].with_turn(m.turn()).is(m) {
                return Some(i);
            }
            i += 1;
        }
        None
    }

    /// Reads the moves of a cube of this size, with spaces, commas or nothing between, and perhaps
    /// in angle brackets. `str::parse` reads those of the 3x3.
    ///
    /// # Errors
    /// If there are none, too many, or some that the cube lacks.
    pub const fn parse(size: Size, text: &str) -> Result<MoveSet, UnknownName> {
        const EXPECTED: &str = "a set of moves of this cube, such as `R U`, `Rw U` or `U D R2 F2`";
        let mut set = MoveSet::new(&[]).unwrap();
        let mut cursor = Cursor::new(text);
        while !cursor.at_end() {
            let start = cursor.at;
            while !cursor.at_end() && !matches!(cursor.byte, b',' | b'<' | b'>') {
                cursor.advance();
            }
            let part = text.split_at(cursor.at).0.split_at(start).1;
            let mut buffer = [Move::FILLER; 3 * MoveSet::MAX_GENERATORS];
            let Ok(moves) = Notation::new().moves(size, part, &mut buffer) else {
                return Err(UnknownName::new(text, EXPECTED));
            };
            let Some(more) = set.with(moves) else {
                return Err(UnknownName::new(text, "a set of at most 21 kinds of move"));
            };
            set = more;
            cursor.advance();
        }
        if set.len == 0 { Err(UnknownName::new(text, EXPECTED)) } else { Ok(set) }
    }

    /// One move for each block of layers that it turns, in the order given: clockwise, or a half
    /// turn if that is all that it has.
    pub const fn generators(&self) -> &[Move] {
        self.generators.split_at(self.len as usize).0
    }

    /// Every move in it.
    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        let turns = self.generators().iter().flat_map(|m| Turn::ALL.map(|turn| m.with_turn(turn)));
        turns.filter(|&m| self.contains(m))
    }

    /// Whether it has this move.
    pub const fn contains(&self, m: Move) -> bool {
        match self.position(m) {
            Some(i) => {
                matches!(m.turn(), Turn::Half) || !matches!(self.generators[i].turn(), Turn::Half)
            }
            None => false,
        }
    }
}

impl FromStr for MoveSet {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<MoveSet, UnknownName> {
        MoveSet::parse(Size::of::<3>(), text)
    }
}

/// Writes the generators, which read back equal.
impl fmt::Display for MoveSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::moves::write_moves(f, self.generators().iter().copied())
    }
}

impl fmt::Debug for MoveSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "MoveSet({self})")
    }
}
