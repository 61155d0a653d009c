//! The parser for the types that own their moves.

use super::{Notation, ParseError, Postfix, Sink, Writer, sink::Steps};
use crate::{
    alg::{AlgBuf, DynAlg, Scramble, ScrambleBuf},
    geometry::Size,
    moves::MAX_MOVES,
    moves::Move,
};
use alloc::{vec, vec::Vec};
use core::str::FromStr;

impl Notation<'_> {
    /// Reads an alg for the N×N×N cube.
    ///
    /// # Errors
    /// As [`Notation::count`].
    #[inline]
    pub fn parse<const N: usize>(&self, text: &str) -> Result<AlgBuf<N>, ParseError> {
        self.to_vec(Size::of::<N>(), text).map(AlgBuf::from_fitting)
    }

    /// Reads an alg for a cube whose size is chosen at run time.
    ///
    /// # Errors
    /// As [`Notation::count`].
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::{Notation, Size};
    ///
    /// let alg = Notation::new().parse_dyn(Size::new(6)?, "[3Rw, U]")?;
    /// assert_eq!(alg.to_string(), "3Rw U 3Rw' U'");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn parse_dyn(&self, size: Size, text: &str) -> Result<DynAlg, ParseError> {
        self.to_vec(size, text).map(|moves| DynAlg::from_fitting(size, moves))
    }

    /// Reads `text` without expanding it, and leaves unknown names for later.
    #[doc(hidden)]
    pub fn steps(&self, size: Size, text: &str) -> Result<Vec<Postfix>, ParseError> {
        // No step is shorter than a byte.
        let mut steps = vec![Postfix::Move(Move::FILLER); text.len()];
        let record = Steps { buffer: &mut steps, len: 0 };
        let sink = Sink { moves: Writer::new(&mut []), steps: Some(record) };
        let len = self.read(size, text, sink)?.steps.map_or(0, |record| record.len);
        steps.truncate(len);
        Ok(steps)
    }

    #[inline]
    fn to_vec(self, size: Size, text: &str) -> Result<Vec<Move>, ParseError> {
        // Only repeats, operators and names give more moves than bytes, and need a second pass.
        let mut moves = vec![Move::FILLER; text.len().min(MAX_MOVES)];
        let len = self.write(size, text, &mut moves)?;
        if len > moves.len() {
            moves.resize(len, Move::FILLER);
            self.write(size, text, &mut moves)?;
        }
        moves.truncate(len);
        Ok(moves)
    }
}

impl DynAlg {
    /// Reads an alg. [`Notation::parse_dyn`] takes options.
    ///
    /// # Errors
    /// If the text is not notation for this cube, has two meanings, or is past a limit.
    pub fn parse(size: Size, text: &str) -> Result<DynAlg, ParseError> {
        Notation::new().parse_dyn(size, text)
    }
}

impl<const N: usize> FromStr for AlgBuf<N> {
    type Err = ParseError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, ParseError> {
        Notation::new().parse(text)
    }
}

impl<const N: usize> FromStr for ScrambleBuf<N> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Scramble::new)
    }
}
