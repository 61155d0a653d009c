//! The stickers that a solver shoots from.

use crate::MemoError;
use alloc::string::ToString;
use core::str::FromStr;
use cube_core::{Size, Sticker, text::printable};

const THREE: Size = Size::of::<3>();

/// A corner's sticker and an edge's: `UFR UF` by default.
///
/// As text they are in either order, and one that is left out is the default.
///
/// ```
/// # use cubealg_blind::Buffers;
/// assert_eq!("UF, UFR".parse(), Ok(Buffers::default()));
/// assert!("UFR UBL".parse::<Buffers>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Buffers {
    corner: Sticker,
    edge: Sticker,
}

impl Buffers {
    /// The buffers at these stickers, such as those of two grids. `None` unless they are a
    /// corner's and an edge's on the 3x3.
    pub fn new(corner: Sticker, edge: Sticker) -> Option<Buffers> {
        let is_on = |sticker: Sticker, len| sticker.size() == THREE && sticker.piece_len() == len;
        (is_on(corner, 3) && is_on(edge, 2)).then_some(Buffers { corner, edge })
    }

    pub(crate) fn corner(self, size: Size) -> Sticker {
        Sticker::from_name(size, &self.corner.to_string()).expect("every cube has corners")
    }

    pub(crate) fn edge(self) -> Sticker {
        self.edge
    }
}

impl Default for Buffers {
    fn default() -> Buffers {
        let sticker = |name| Sticker::from_name(THREE, name).expect("the 3x3 has it");
        Buffers { corner: sticker("UFR"), edge: sticker("UF") }
    }
}

impl FromStr for Buffers {
    type Err = MemoError;

    fn from_str(text: &str) -> Result<Buffers, MemoError> {
        let refusal = || MemoError::Buffers(printable(text).to_string());
        let mut corner = None;
        let mut edge = None;
        let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '/');
        for name in text.split(is_gap).filter(|name| !name.is_empty()) {
            let sticker = Sticker::from_name(THREE, &name.to_uppercase()).ok_or_else(refusal)?;
            let buffer = if sticker.piece_len() == 3 { &mut corner } else { &mut edge };
            if buffer.replace(sticker).is_some() {
                return Err(refusal());
            }
        }
        let usual = Buffers::default();
        Buffers::new(corner.unwrap_or(usual.corner), edge.unwrap_or(usual.edge))
            .filter(|_| corner.or(edge).is_some())
            .ok_or_else(refusal)
    }
}
