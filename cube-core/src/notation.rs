//! Text to moves: the one parser, for the macros, const code and run time.
//!
//! Text with one meaning is read however it is typed. Text with two is refused, with both named.

mod ambiguity;
mod count;
mod error;
mod explain;
mod move_set;
mod names;
#[cfg(feature = "alloc")]
mod owned;
mod parser;
mod sink;
mod spelling;
pub mod token;

pub use error::{ParseError, ParseErrorKind};
pub use move_set::MoveSet;

use crate::{alg::AlgView, geometry::Size, moves::Move};
use core::str::FromStr;
use error::Fault;
use names::Names;
use parser::Parser;
use sink::Sink;

/// How deep brackets and conjugates may nest.
pub const MAX_DEPTH: usize = 64;

/// What a bare lowercase letter means on the 4x4 and up, where sheets differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lowercase {
    /// `r` is `Rw`, and `m` is all inner layers.
    Wide,
    /// `r` is `2R`, and `m` is the middle layer.
    Slice,
}

/// What `M`, `E` and `S` turn on the 5x5 and up, where sheets that use [`Lowercase::Slice`] differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slices {
    /// The middle layer of an odd cube.
    Middle,
    /// All inner layers, of an odd cube or an even one.
    Inner,
}

/// What a lowercase face letter means when it stands alone in brackets: `(u)`, `[r']`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bracketed {
    /// The whole cube turns as that face does, as in older notation: `(u)` is `y`.
    Rotation,
    /// The brackets only group: `(u)` is `u`.
    Move,
}

/// The parser with its options. `str::parse` is this with none set.
///
/// [`Notation::moves`] needs no allocator, and works in const code:
///
/// ```
/// # use cubealg_core as cubealg;
/// use cubealg::{Lowercase, Move, Notation, Size};
///
/// let notation = Notation::new().lowercase(Lowercase::Slice);
/// let mut buffer = [Move::FILLER; 20];
/// let moves = notation.moves(Size::of::<4>(), "[r U r', d2]", &mut buffer)?;
/// assert_eq!((moves.len(), moves[0].to_string()), (8, "2R".into()));
/// # Ok::<(), cubealg::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Notation<'a> {
    lowercase: Option<Lowercase>,
    slices: Option<Slices>,
    bracketed: Option<Bracketed>,
    niss: bool,
    names: Names<'a>,
}

impl<'a> Notation<'a> {
    /// No meaning picked for text that has two, and no names.
    #[inline]
    #[must_use]
    pub const fn new() -> Self {
        Notation {
            lowercase: None,
            slices: None,
            bracketed: None,
            niss: false,
            names: Names::new(&[]),
        }
    }

    /// Picks what a bare lowercase letter means on the 4x4 and up.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::{Lowercase, Notation};
    ///
    /// let read = |meaning| Notation::new().lowercase(meaning).parse::<4>("r");
    /// assert_eq!(read(Lowercase::Wide)?.to_string(), "Rw");
    /// assert_eq!(read(Lowercase::Slice)?.to_string(), "2R");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn lowercase(self, meaning: Lowercase) -> Self {
        Notation { lowercase: Some(meaning), ..self }
    }

    /// Picks what `M`, `E` and `S` turn on the 5x5 and up.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::{Notation, Slices};
    ///
    /// assert_eq!(Notation::new().slices(Slices::Inner).parse::<5>("M'")?.to_string(), "2-4Rw");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn slices(self, meaning: Slices) -> Self {
        Notation { slices: Some(meaning), ..self }
    }

    /// Picks what a lowercase face letter means when it stands alone in brackets.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::{Bracketed, Notation};
    ///
    /// let notation = Notation::new().bracketed(Bracketed::Rotation);
    /// assert_eq!(notation.parse::<3>("(u) R")?.to_string(), "y R");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn bracketed(self, meaning: Bracketed) -> Self {
        Notation { bracketed: Some(meaning), ..self }
    }

    /// Reads moves in parentheses, or in `^( )`, as made on the inverse scramble, as fewest-moves
    /// solvers write them. The alg is the other moves, and then the inverse of those.
    ///
    /// Square brackets still group. Tallies such as `(3-1/7)` are passed over.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::Notation;
    ///
    /// assert_eq!(Notation::new().niss().parse::<3>("R (F' D) U")?.to_string(), "R U D' F");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn niss(self) -> Self {
        Notation { niss: true, ..self }
    }

    /// Gives the algs that `{NAME}` may stand for. Of two with one name, the first counts.
    /// An alg for another size may have only face turns and rotations.
    ///
    /// Sort a long list by name: a look-up then takes logarithmic time, and not linear.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::{AlgBuf, Notation};
    ///
    /// let sexy: AlgBuf = "R U R' U'".parse()?;
    /// let names = [("SEXY", sexy.view())];
    /// let alg = Notation::new().names(&names).parse::<3>("[F: {SEXY}]")?;
    /// assert_eq!(alg.to_string(), "F R U R' U' F'");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn names(self, names: &'a [(&'a str, AlgView<'a>)]) -> Self {
        Notation { names: Names::new(names), ..self }
    }

    /// Runs the parser, and gives back the sink.
    #[inline]
    const fn read<'b>(
        &self,
        size: Size,
        text: &str,
        sink: Sink<'b>,
    ) -> Result<Sink<'b>, ParseError> {
        let mut parser = Parser::new(self, size, text, sink);
        match parser.run() {
            Ok(()) => Ok(parser.sink),
            Err(fault) => Err(ParseError::new(fault, size, text)),
        }
    }

    /// Writes what fits of the moves of `text` into `buffer`, and gives how many there are.
    const fn write(
        &self,
        size: Size,
        text: &str,
        buffer: &mut [Move],
    ) -> Result<usize, ParseError> {
        Ok(attempt!(self.read(size, text, Sink::new(buffer))).moves.len)
    }

    /// How many moves `text` expands to. Nothing is expanded to find out.
    ///
    /// # Errors
    /// If the text is not notation for this cube, has two meanings, or is past a limit.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::{Notation, Size};
    ///
    /// assert_eq!(Notation::new().count(Size::of::<3>(), "[R, U]6"), Ok(24));
    /// ```
    pub const fn count(&self, size: Size, text: &str) -> Result<usize, ParseError> {
        self.write(size, text, &mut [])
    }

    /// Reads `text` into `buffer`, and gives the part of it that holds the moves.
    ///
    /// # Errors
    /// As [`Notation::count`], or if the buffer is too small.
    #[inline]
    pub const fn moves<'b>(
        &self,
        size: Size,
        text: &str,
        buffer: &'b mut [Move],
    ) -> Result<&'b [Move], ParseError> {
        let len = attempt!(self.write(size, text, buffer));
        if len > buffer.len() {
            return Err(ParseError::new(
                Fault::new(ParseErrorKind::BufferTooSmall, 0, text.len()),
                size,
                text,
            ));
        }
        Ok(buffer.split_at(len).0)
    }
}

/// Reads exactly one move.
///
/// The text names no cube, so layer numbers are read as on the largest: `2R` and `3Rw` stay as they
/// are, where a 3x3's alg would rename them `M'` and `x`. Whatever a move displays thus reads back
/// equal. A bare lowercase letter has its meaning on the 3x3.
///
/// ```
/// # use cubealg_core as cubealg;
/// use cubealg::{Face, Layers, Move, Turn};
///
/// assert_eq!("R'".parse(), Ok(Move::new(Face::R, Turn::Counterclockwise)));
/// assert_eq!("2-3Rw".parse::<Move>()?.layers(), Layers::Inner(2, 3));
/// assert!("R U".parse::<Move>().is_err());
/// # Ok::<(), cubealg::ParseError>(())
/// ```
impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Move, ParseError> {
        const { assert!(Size::MAX.is_odd(), "`M` needs a middle layer") };
        let read = |size| {
            let mut buffer = [Move::FILLER];
            if Notation::new().write(size, text, &mut buffer)? == 1 {
                return Ok(buffer[0]);
            }
            Err(ParseError::new(Fault::new(ParseErrorKind::NotOneMove, 0, text.len()), size, text))
        };
        match read(Size::MAX) {
            Err(error) if error.kind() == ParseErrorKind::WideOrSlice => read(Size::of::<3>()),
            read => read,
        }
    }
}
