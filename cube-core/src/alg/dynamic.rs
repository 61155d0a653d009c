//! An alg whose size is chosen at run time. It stores what `Alg` stores, and shares its view.

use crate::{
    alg::{Alg, AlgView, sized::alg_queries},
    cube::{self, DynCube},
    geometry::{Rotation, Size},
    moves::{Metric, Move, MoveError},
    perm::{PermView, labels, simd},
};
use alloc::{vec, vec::Vec};

/// An [`Alg`] whose size is a value.
///
/// ```
/// # use cubealg_core as cubealg;
/// use cubealg::{DynAlg, Size};
///
/// let size: Size = "5x5".parse()?;
/// let alg = DynAlg::parse(size, "Rw U 3Rw'")?;
/// assert!(alg.then(&alg.inverse())?.cube().is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct DynAlg {
    size: Size,
    moves: Vec<Move>,
    labels: Vec<u8>,
}

impl DynAlg {
    /// The alg of these moves.
    ///
    /// # Errors
    /// If one does not [fit](Move::fits) the cube.
    pub fn from_moves(size: Size, moves: Vec<Move>) -> Result<DynAlg, MoveError> {
        MoveError::check(size, &moves).map(|()| DynAlg::from_fitting(size, moves))
    }

    pub(crate) fn from_fitting(size: Size, moves: Vec<Move>) -> DynAlg {
        let mut labels = vec![0; size.stickers()];
        labels::identity(size, &mut labels);
        simd::turn_cells(size, &mut labels, &moves);
        DynAlg { size, moves, labels }
    }

    /// The alg of `moves`, which do what this alg and then `next`, of the same size, do.
    pub(super) fn product(&self, next: &DynAlg, moves: Vec<Move>) -> DynAlg {
        let mut labels = vec![0; self.labels.len()];
        labels::gather(self.size, &self.labels, &next.labels, &mut labels);
        DynAlg { size: self.size, moves, labels }
    }

    /// The same alg, borrowed and `Copy`.
    pub const fn view(&self) -> AlgView<'_> {
        AlgView { moves: self.moves(), perm: self.perm() }
    }

    /// The moves, with groups and operators expanded.
    pub const fn moves(&self) -> &[Move] {
        self.moves.as_slice()
    }

    /// The effect of the moves.
    pub const fn perm(&self) -> PermView<'_> {
        PermView { size: self.size, labels: self.labels.as_slice() }
    }

    /// What it makes of a solved cube.
    #[must_use]
    pub fn cube(&self) -> DynCube {
        let mut cube = DynCube::blank(self.size);
        cube::paint(self.perm(), &mut cube.stickers);
        cube
    }

    /// The cube that it solves, with the centres at home.
    #[must_use]
    pub fn case(&self) -> DynCube {
        let mut cube = DynCube::blank(self.size);
        self.view().paint_case(&mut self.labels.clone(), &mut cube.stickers);
        cube
    }

    alg_queries!();
}

impl AsRef<[Move]> for DynAlg {
    fn as_ref(&self) -> &[Move] {
        &self.moves
    }
}

impl<'a> IntoIterator for &'a DynAlg {
    type Item = Move;
    type IntoIter = core::iter::Copied<core::slice::Iter<'a, Move>>;

    fn into_iter(self) -> Self::IntoIter {
        self.moves.iter().copied()
    }
}

impl<'a> From<&'a DynAlg> for AlgView<'a> {
    fn from(alg: &'a DynAlg) -> Self {
        alg.view()
    }
}

impl From<AlgView<'_>> for DynAlg {
    fn from(alg: AlgView<'_>) -> Self {
        DynAlg { size: alg.size(), moves: alg.moves.to_vec(), labels: alg.perm.labels.to_vec() }
    }
}

impl<const N: usize, M: AsRef<[Move]>> From<Alg<N, M>> for DynAlg {
    fn from(alg: Alg<N, M>) -> Self {
        AlgView::from(&alg).into()
    }
}

format_as_view!(Display for DynAlg, Debug for DynAlg);
