//! The parser for the types that own their moves.

use super::{
    Fault, Notation, ParseError, ParseErrorKind, Sink,
    sink::Tokens,
    token::{Gap, Postfix, Token},
};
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

    /// What the text is made of. With `defers_names`, a name that is not known is no error.
    #[doc(hidden)]
    pub fn tokens(
        &self,
        size: Size,
        text: &str,
        defers_names: bool,
    ) -> Result<Vec<Token>, ParseError> {
        const BLANK: Token = Token { read: Postfix::Gap(Gap::Pause), start: 0, end: 0 };
        // Written algs keep places in 32 bits.
        if text.len() as u64 > 1 << 30 {
            return Err(ParseError::new(Fault::new(ParseErrorKind::TextTooLong, 0, 0), size, ""));
        }
        // Most texts have two bytes or more for each token. The others need a second pass.
        let mut room = (text.len() / 2 + 2).min(MAX_MOVES);
        loop {
            let mut buffer = vec![BLANK; room];
            let tokens = Some(Tokens { buffer: &mut buffer, len: 0, defers_names });
            let sink = self.read(size, text, Sink { tokens, ..Sink::new(&mut []) })?;
            let len = sink.tokens.map_or(0, |tokens| tokens.len);
            if len <= room {
                buffer.truncate(len);
                return Ok(buffer);
            }
            room = len;
        }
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
