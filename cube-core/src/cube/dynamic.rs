//! A cube whose size is chosen at run time. It stores what `Cube` stores, and shares its view.

use crate::{
    cube::{self, Cube, CubeView, Labels, Layout, Net, StateError, cube_queries, homes, state},
    geometry::{Face, Rotation, Size, SizeError, Sticker},
    moves::Move,
    perm::{DynPerm, PermView, labels, simd},
};
use alloc::{vec, vec::Vec};
use core::str::FromStr;

/// A [`Cube`] whose size is a value. `str::parse` takes the size from the number of stickers.
///
/// ```
/// # use cubealg_core as cubealg;
/// use cubealg::{DynCube, Move, Size};
///
/// let cube = DynCube::solved(Size::new(5)?) * "3Rw".parse::<Move>()?;
/// assert!(!cube.is_solved());
/// assert_eq!(cube.to_string().parse(), Ok(cube));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct DynCube {
    size: Size,
    pub(crate) stickers: Vec<Face>,
}

impl DynCube {
    pub(crate) fn blank(size: Size) -> DynCube {
        DynCube { size, stickers: vec![Face::U; size.stickers()] }
    }

    /// Each colour on its own face.
    #[must_use]
    pub fn solved(size: Size) -> DynCube {
        let mut cube = DynCube::blank(size);
        cube::paint_solved(&mut cube.stickers);
        cube
    }

    /// The cube with these colours, in the order of [`DynCube::stickers`].
    ///
    /// # Errors
    /// If the count is wrong or no moves lead to that state.
    pub fn from_stickers(size: Size, stickers: &[Face]) -> Result<DynCube, StateError> {
        state::check(size, stickers).map(|()| CubeView { size, stickers }.into())
    }

    /// Reads a state from text in any six characters, and gives those characters with it.
    ///
    /// # Errors
    /// If the text is not a solvable cube of this size.
    pub fn read(size: Size, text: &str, layout: Layout) -> Result<(DynCube, Labels), StateError> {
        let mut cube = DynCube::blank(size);
        state::read(size, text, layout, None, &mut cube.stickers).map(|labels| (cube, labels))
    }

    /// Reads a state whose characters are known, so that scans of one cube agree on its colours.
    ///
    /// # Errors
    /// If the text is not a solvable cube of this size in those characters.
    pub fn read_as(
        size: Size,
        text: &str,
        layout: Layout,
        labels: Labels,
    ) -> Result<DynCube, StateError> {
        let mut cube = DynCube::blank(size);
        state::read(size, text, layout, Some(labels), &mut cube.stickers).map(|_| cube)
    }

    /// The permutation that makes this cube of the solved one. See [`Cube::perm`].
    #[must_use]
    #[inline]
    pub fn perm(&self) -> DynPerm {
        let mut labels = vec![0; self.stickers.len()];
        homes::write_perm(self.view(), &mut labels);
        DynPerm { size: self.size, labels }
    }

    /// What undoing this cube's permutation makes of a solved cube. See [`Cube::inverse`].
    #[must_use]
    #[inline]
    pub fn inverse(&self) -> DynCube {
        let mut cube = DynCube::blank(self.size);
        cube::paint(self.perm().inverse().view(), &mut cube.stickers);
        cube
    }

    /// The cube after `perm`.
    ///
    /// # Errors
    /// If the sizes differ.
    pub fn apply(&self, perm: PermView<'_>) -> Result<DynCube, SizeError> {
        self.size.expect(perm.size)?;
        let mut cube = DynCube::blank(self.size);
        labels::gather(self.size, &self.stickers, perm.labels, &mut cube.stickers);
        Ok(cube)
    }

    /// The cube after `rotation`. `*` does the same.
    #[must_use]
    #[inline]
    pub fn rotated(&self, rotation: Rotation) -> DynCube {
        self.clone() * rotation
    }

    /// Makes one move in place.
    ///
    /// # Panics
    /// If the cube lacks the move's layers. A move from an alg of this size always fits.
    #[inline]
    #[track_caller]
    pub fn turn(&mut self, m: Move) {
        self.turn_all(&[m]);
    }

    /// Makes a list of moves in place.
    ///
    /// # Panics
    /// As [`DynCube::turn`].
    #[inline]
    #[track_caller]
    pub fn turn_all(&mut self, moves: &[Move]) {
        simd::turn_cells(self.size, &mut self.stickers, moves);
    }

    /// The same cube, borrowed and `Copy`.
    #[must_use]
    pub const fn view(&self) -> CubeView<'_> {
        CubeView { size: self.size, stickers: self.stickers.as_slice() }
    }

    cube_queries!();
}

impl<'a> From<&'a DynCube> for CubeView<'a> {
    fn from(cube: &'a DynCube) -> Self {
        cube.view()
    }
}

impl From<CubeView<'_>> for DynCube {
    fn from(cube: CubeView<'_>) -> Self {
        DynCube { size: cube.size, stickers: cube.stickers.to_vec() }
    }
}

impl<const N: usize> From<Cube<N>> for DynCube {
    fn from(cube: Cube<N>) -> Self {
        cube.view().into()
    }
}

impl FromStr for DynCube {
    type Err = StateError;

    fn from_str(text: &str) -> Result<DynCube, StateError> {
        DynCube::read(Size::of_state(text)?, text, Layout::Faces).map(|(cube, _)| cube)
    }
}

format_as_view!(Display for DynCube, Debug for DynCube);
