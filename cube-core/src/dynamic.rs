//! Algs and cubes whose size is chosen at run time. They store what the generic types store, and
//! share their views.

use crate::{
    Alg, AlgView, Claim, Cube, CubeView, Face, FalseClaim, Labels, Layout, Metric, Move, MoveError,
    Net, Notation, Oll, ParseError, PermView, Plane, Pll, Recognition, Rewrite, RewriteError,
    Rotation, Size, SizeError, StateError, Sticker, TooLong,
    alg::{alg_queries, joined, repeated, rewrites, rewritten},
    cube::{self, cube_queries},
    perm::labels,
    simd, state,
    writer::Join,
};
use alloc::{vec, vec::Vec};
use core::{fmt, ops, str::FromStr};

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
    /// Reads an alg. [`Notation::parse_dyn`] takes options.
    ///
    /// # Errors
    /// If the text is not notation for this cube, has two meanings, or is past a limit.
    pub fn parse(size: Size, text: &str) -> Result<DynAlg, ParseError> {
        Notation::new().parse_dyn(size, text)
    }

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

    fn sibling(&self, moves: Vec<Move>) -> DynAlg {
        DynAlg::from_fitting(self.size, moves)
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
    pub fn cube(&self) -> DynCube {
        let mut cube = DynCube::blank(self.size);
        cube::paint(self.perm(), &mut cube.stickers);
        cube
    }

    /// The cube that it solves, with the centres at home.
    pub fn case(&self) -> DynCube {
        let mut cube = DynCube::blank(self.size);
        self.view().paint_case(&mut self.labels.clone(), &mut cube.stickers);
        cube
    }

    alg_queries!();
    rewrites!(DynAlg);

    /// The same alg as turns of the six faces alone. See [`Rewrite::OuterTurns`].
    ///
    /// # Errors
    /// If it is not for the 3x3.
    pub fn outer_turns(&self) -> Result<DynAlg, RewriteError> {
        if self.size.get() != 3 {
            return Err(RewriteError::Not3x3);
        }
        Ok(self.sibling(rewritten(self.view(), Rewrite::OuterTurns)))
    }

    /// This alg, then `next`.
    ///
    /// # Errors
    /// If the sizes differ.
    pub fn then(&self, next: &DynAlg) -> Result<DynAlg, SizeError> {
        self.size.expect(next.size).map(|()| self.sibling([self.moves(), next.moves()].concat()))
    }

    /// `[A, B]`, with this alg as A.
    ///
    /// # Errors
    /// If the sizes differ.
    pub fn commutator(&self, b: &DynAlg) -> Result<DynAlg, SizeError> {
        self.size
            .expect(b.size)
            .map(|()| self.sibling(joined(Join::Commutator, &self.moves, &b.moves)))
    }

    /// `[A: B]`, with this alg as the setup A.
    ///
    /// # Errors
    /// If the sizes differ.
    pub fn conjugate(&self, b: &DynAlg) -> Result<DynAlg, SizeError> {
        self.size
            .expect(b.size)
            .map(|()| self.sibling(joined(Join::Conjugate, &self.moves, &b.moves)))
    }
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

/// A [`Cube`] whose size is a value. `str::parse` takes the size from the number of stickers.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct DynCube {
    size: Size,
    stickers: Vec<Face>,
}

impl DynCube {
    fn blank(size: Size) -> DynCube {
        DynCube { size, stickers: vec![Face::U; size.stickers()] }
    }

    /// Each colour on its own face.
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

    /// Makes one move in place.
    ///
    /// # Panics
    /// If the cube lacks the move's layers. A move from an alg of this size always fits.
    #[track_caller]
    pub fn turn(&mut self, m: Move) {
        self.turn_all(&[m]);
    }

    /// Makes a list of moves in place.
    ///
    /// # Panics
    /// As [`DynCube::turn`].
    #[track_caller]
    pub fn turn_all(&mut self, moves: &[Move]) {
        simd::turn_cells(self.size, &mut self.stickers, moves);
    }

    /// The same cube, borrowed and `Copy`.
    pub const fn view(&self) -> CubeView<'_> {
        CubeView { size: self.size, stickers: self.stickers.as_slice() }
    }

    cube_queries!();
}

impl ops::MulAssign<Move> for DynCube {
    #[track_caller]
    fn mul_assign(&mut self, m: Move) {
        self.turn(m);
    }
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

macro_rules! format_as_view {
    ($($trait:ident for $type:ty),+) => {$(
        impl fmt::$trait for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::$trait::fmt(&self.view(), f)
            }
        }
    )+};
}

format_as_view!(Display for DynAlg, Debug for DynAlg, Display for DynCube, Debug for DynCube);
