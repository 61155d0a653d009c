//! Questions about an alg, answered once for every size and kind of storage.

use crate::{
    cube,
    geometry::{Face, Size},
    moves::{Move, Rewrite, RewriteError, write_moves},
    perm::{PermView, labels},
};
use core::fmt;

/// A borrowed [`Alg`](crate::Alg) of any size.
///
/// ```
/// # use cubealg_core::{AlgBuf, AlgView};
/// fn describe(alg: AlgView) -> String {
///     format!("{} moves on the {}", alg.moves().len(), alg.size())
/// }
///
/// let alg: AlgBuf<4> = "Rw U".parse()?;
/// assert_eq!(describe(alg.view()), "2 moves on the 4x4");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct AlgView<'a> {
    pub(crate) moves: &'a [Move],
    pub(crate) perm: PermView<'a>,
}

impl<'a> AlgView<'a> {
    /// The size of its cube.
    #[inline]
    pub const fn size(self) -> Size {
        self.perm.size
    }

    /// The moves, with groups and operators expanded.
    #[inline]
    pub const fn moves(self) -> &'a [Move] {
        self.moves
    }

    /// The effect of the moves.
    #[inline]
    pub const fn perm(self) -> PermView<'a> {
        self.perm
    }

    /// Writes the moves of the rewritten alg into `buffer`, and gives the part that holds them.
    ///
    /// # Errors
    /// If the buffer is shorter than [`Rewrite::room`], or the rewrite is not for this size.
    ///
    /// ```
    /// # use cubealg_core::{AlgBuf, Move, Rewrite};
    /// let sexy: AlgBuf = "R U R' U'".parse()?;
    /// let mut buffer = [Move::FILLER; 4];
    /// let moves = sexy.view().rewrite_into(Rewrite::Inverse, &mut buffer)?;
    /// assert_eq!(moves, sexy.inverse().moves());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn rewrite_into(
        self,
        rewrite: Rewrite,
        buffer: &mut [Move],
    ) -> Result<&[Move], RewriteError> {
        rewrite.run(self.size(), self.moves, buffer)
    }

    /// Paints the cube that the alg solves, in the colours of the cube as it is [held](AlgView::held).
    /// `scratch` is as long as `out`.
    pub(crate) const fn paint_case(self, scratch: &mut [u8], out: &mut [Face]) {
        labels::invert(self.size(), self.perm.labels, scratch);
        let inverse = PermView { size: self.size(), labels: scratch };
        let undo = self.held().inverse();
        cube::paint(inverse, out);
        let mut i = 0;
        while i < out.len() {
            out[i] = undo.face(out[i]);
            i += 1;
        }
    }
}

impl<'a> IntoIterator for AlgView<'a> {
    type Item = Move;
    type IntoIter = core::iter::Copied<core::slice::Iter<'a, Move>>;

    fn into_iter(self) -> Self::IntoIter {
        self.moves.iter().copied()
    }
}

/// Writes standard notation, which reads back equal with no option set.
impl fmt::Display for AlgView<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_moves(f, self.moves.iter().copied())
    }
}

impl fmt::Debug for AlgView<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Alg({}: {self})", self.size())
    }
}
