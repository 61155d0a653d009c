//! A state from the cycles that make it.

use crate::{Kind, around};
use alloc::{
    boxed::Box,
    string::{String, ToString},
    vec,
    vec::Vec,
};
use core::fmt;
use cube_core::{CycleReader, DynCube, Face, Size, StateError, Sticker};

/// What cycles such as `UF -> UB -> DF, UFR -> RUF, UBR -> RUB` make of a solved cube. The text is
/// that of the claim `cycles`.
///
/// # Errors
/// If the text is not cycles of this cube's stickers, or no moves make them.
///
/// ```
/// # use {cube_core::{DynAlg, Size}, cubealg_blind::state_from_cycles};
/// let size = Size::of::<3>();
/// assert_eq!(state_from_cycles(size, "UF -> UB -> DF")?, DynAlg::parse(size, "[U2, M']")?.cube());
/// assert!(state_from_cycles(size, "UF -> FU").is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn state_from_cycles(size: Size, text: &str) -> Result<DynCube, CyclesError> {
    let mut sources: Vec<Option<Sticker>> = vec![None; size.stickers()];
    let mut targets = sources.clone();
    let mut reader = CycleReader::new(size, text);
    while let Some((from, to)) = reader.step().map_err(|why| CyclesError::Text(why.to_string()))? {
        if kind_of(from) != kind_of(to) {
            return Err(CyclesError::Unreachable { from, to });
        }
        for (from, to) in around(from).zip(around(to)) {
            if targets[from.index()].replace(to).is_some_and(|earlier| earlier != to) {
                return Err(CyclesError::Twice(from.piece()));
            }
            if sources[to.index()].replace(from).is_some_and(|earlier| earlier != from) {
                return Err(CyclesError::Twice(to.piece()));
            }
        }
    }
    let color = |place: Sticker| sources[place.index()].unwrap_or(place).face();
    let colors: Vec<Face> = Sticker::all(size).map(color).collect();
    DynCube::from_stickers(size, &colors).map_err(|why| CyclesError::Unsolvable(Box::new(why)))
}

/// Why cycles give no state.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CyclesError {
    /// The text is not cycles, for this reason.
    Text(String),
    /// No moves take the one sticker to the other's place.
    Unreachable {
        /// The sticker.
        from: Sticker,
        /// The place.
        to: Sticker,
    },
    /// The cycles move this piece, or fill its place, in two ways.
    Twice(Sticker),
    /// The state breaks one of the cube's laws.
    Unsolvable(Box<StateError>),
}

impl fmt::Display for CyclesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(why) => f.write_str(why),
            Self::Unreachable { from, to } => {
                write!(f, "no moves take {from} to {to}: ")?;
                if kind_of(to.next_on_piece()) == kind_of(*from) {
                    write!(f, "a wing cannot flip, so it would go to {}", to.next_on_piece())
                } else {
                    f.write_str("they are on different kinds of piece")
                }
            }
            Self::Twice(piece) => write!(f, "the cycles name {piece} twice, and disagree on it"),
            Self::Unsolvable(why) => write!(f, "no cube has these cycles: {why}"),
        }
    }
}

impl core::error::Error for CyclesError {}

fn kind_of(sticker: Sticker) -> Option<Kind> {
    Kind::of(sticker).map(|(kind, _)| kind)
}
