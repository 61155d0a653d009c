//! What can be wrong with an alg's text.
//!
//! The parser fails with a kind and a range alone. The words are worked out only when asked for.

use super::explain;
use crate::{
    geometry::Size,
    text::{Caller, Excerpt, Message},
};
use core::{fmt, ops::Range};

/// The kind of a [`ParseError`]. Those named `…Or…` are text with two meanings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// `Q`.
    UnknownMove,
    /// `sexy`, `ZBLL`.
    Word,
    /// `R U 2'`, `R''`: a number or prime that belongs to no move.
    StrayAmount,
    /// `R U * 2`: a repeat with no group before it or no count after it.
    StrayRepeat,
    /// `R0`.
    ZeroAmount,
    /// `[R, U`, `R /* pair`.
    Unclosed,
    /// `R U)`.
    Unopened,
    /// `[R,]`.
    MissingOperand,
    /// `4Rw` on a 3x3, `M` on a 6x6.
    NoSuchLayer,
    /// `{NAME}`, where no alg has that name.
    UnknownName,
    /// `{NAME}`, where that alg is for another cube, and has more than face turns and rotations.
    WrongSize,
    /// `r` on a 4x4 or larger, with no [`Lowercase`](crate::Lowercase) picked.
    WideOrSlice,
    /// `M` on an odd cube from the 5x5, where `r` is a slice, with no [`Slices`](crate::Slices) picked.
    MiddleOrInner,
    /// `Rr'` where `r` is a slice.
    OneLayerOrBoth,
    /// `y3Rw` on a 4x4 or larger.
    AmountOrLayer,
    /// `(R U)x2`.
    RepeatOrRotation,
    /// `(R U)(3)`.
    CountOrRepeat,
    /// `(2f)` at the end of a line that has another number of moves.
    CountOrMove,
    /// `(r)`, with no [`Bracketed`](crate::Bracketed) picked.
    WideOrRotation,
    /// `Rs`, which was once the slice move `R L'`.
    MoveOrSuffix,
    /// `[s1]`.
    MoveOrInsertion,
    /// `Ub: R2 U R`.
    LabelOrSetup,
    /// `[R U R', D] (BF)`.
    PairOrMoves,
    /// `R U R', R' F R`.
    CommutatorOrList,
    /// `R U; F R`.
    OperatorOrSeparator,
    /// `R U R' / L' U' L`.
    SlashOrAlternative,
    /// `R U + R' F`.
    JoinOrInsertion,
    /// `^(F)`, without [`Notation::niss`](crate::Notation::niss).
    Niss,
    /// `(R U)2` or `[R, (U)]`, where parentheses hold moves on the inverse scramble.
    NissOrGroup,
    /// Text of over a gibibyte, for a written alg.
    TextTooLong,
    /// Nested deeper than [`MAX_DEPTH`](crate::MAX_DEPTH).
    TooDeep,
    /// More than [`MAX_MOVES`](crate::MAX_MOVES) moves once expanded.
    TooLong,
    /// An amount over [`MAX_MOVES`](crate::MAX_MOVES).
    AmountTooLarge,
    /// The caller's buffer cannot hold the moves.
    BufferTooSmall,
    /// `R U`, or no move at all, where one [`Move`](crate::Move) is read.
    NotOneMove,
}

#[derive(Clone, Copy)]
pub(super) struct Fault {
    kind: ParseErrorKind,
    start: usize,
    end: usize,
}

impl Fault {
    #[must_use]
    pub const fn new(kind: ParseErrorKind, start: usize, end: usize) -> Fault {
        Fault { kind, start, end }
    }
}

/// Why text is not an alg. It displays the reason, the line with a caret, and a likely fix:
///
/// ```text
/// `4Rw` turns 4 layers, but a 3x3 has 3
///   R U 4Rw U'
///       ^^^
/// help: for a bigger cube, name its size: AlgBuf<5>, or Size::new(5)
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ParseError {
    pub(super) kind: ParseErrorKind,
    pub(super) size: Size,
    start: usize,
    end: usize,
    pub(super) excerpt: Excerpt,
}

impl ParseError {
    #[cold]
    pub(super) const fn new(
        Fault { kind, start, end }: Fault,
        size: Size,
        text: &str,
    ) -> ParseError {
        ParseError { kind, size, start, end, excerpt: Excerpt::new(text, start, end) }
    }

    /// What is wrong.
    #[must_use]
    pub const fn kind(&self) -> ParseErrorKind {
        self.kind
    }

    /// The bytes of the text that are wrong.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// let text = "R U Q U'";
    /// let error = text.parse::<cubealg::AlgBuf>().unwrap_err();
    /// assert_eq!(&text[error.span()], "Q");
    /// ```
    #[must_use]
    pub const fn span(&self) -> Range<usize> {
        self.start..self.end
    }

    /// The text that `Display` writes, for const code.
    #[must_use]
    pub const fn message(&self) -> Message {
        self.message_for(Caller::Library)
    }

    /// The same text, with advice that suits `caller`.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::{AlgBuf, Caller};
    ///
    /// let error = "r".parse::<AlgBuf<4>>().unwrap_err();
    /// assert!(error.message_for(Caller::Macro).as_str().contains("`lowercase = wide`"));
    /// ```
    #[must_use]
    pub const fn message_for(&self, caller: Caller) -> Message {
        explain::explain(self, caller)
    }
}

error_from_message!(ParseError);

impl fmt::Debug for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} at {:?}: {self}", self.kind, self.span())
    }
}
