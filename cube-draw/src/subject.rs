//! What is drawn: for each place, which sticker is there.

use cube_core::{
    Alg, AlgView, Cube, CubeView, Face, Move, PermView, Rotation, Scramble, Size, Sticker,
};

/// Something to draw. It is made from a reference to any cube, alg or scramble.
#[derive(Clone, Copy, Debug)]
pub struct Subject<'a>(Kind<'a>);

#[derive(Clone, Copy, Debug)]
enum Kind<'a> {
    State(CubeView<'a>),
    /// What an alg does to a solved cube.
    Effect(AlgView<'a>),
    /// What an alg solves, and the rotation that undoes how it leaves the cube held.
    Case(PermView<'a>, Rotation),
}

impl<'a> Subject<'a> {
    pub(crate) fn case(alg: AlgView<'a>) -> Self {
        Subject(Kind::Case(alg.perm(), alg.held().inverse()))
    }

    pub(crate) fn size(&self) -> Size {
        match self.0 {
            Kind::State(cube) => cube.size(),
            Kind::Effect(alg) => alg.size(),
            Kind::Case(perm, _) => perm.size(),
        }
    }

    pub(crate) fn is_effect(&self) -> bool {
        matches!(self.0, Kind::Effect(_))
    }

    pub(crate) fn is_case(&self) -> bool {
        matches!(self.0, Kind::Case(..))
    }

    #[inline]
    pub(crate) fn color(&self, place: Sticker) -> Face {
        if let Kind::State(cube) = self.0 { cube.color(place) } else { self.home(place).face() }
    }

    /// Where the sticker at `place` lies on the solved cube.
    #[inline]
    pub(crate) fn home(&self, place: Sticker) -> Sticker {
        match self.0 {
            Kind::State(cube) => cube.home(place),
            Kind::Effect(alg) => alg.perm().source(place),
            Kind::Case(perm, undo) => undo.sticker(perm.target(place)),
        }
    }

    /// The rotation that the cube has made, as far as its fixed centres or its alg tell.
    pub(crate) fn held(&self) -> Rotation {
        match self.0 {
            Kind::State(cube) => cube.centers().unwrap_or_default(),
            Kind::Effect(alg) => alg.held(),
            Kind::Case(..) => Rotation::IDENTITY,
        }
    }
}

impl<'a> From<CubeView<'a>> for Subject<'a> {
    fn from(cube: CubeView<'a>) -> Self {
        Subject(Kind::State(cube))
    }
}

impl<'a> From<AlgView<'a>> for Subject<'a> {
    fn from(alg: AlgView<'a>) -> Self {
        Subject(Kind::Effect(alg))
    }
}

impl<'a, const N: usize> From<&'a Cube<N>> for Subject<'a> {
    fn from(cube: &'a Cube<N>) -> Self {
        cube.view().into()
    }
}

impl<'a, const N: usize, M: AsRef<[Move]>> From<&'a Alg<N, M>> for Subject<'a> {
    fn from(alg: &'a Alg<N, M>) -> Self {
        AlgView::from(alg).into()
    }
}

impl<'a, const N: usize, M: AsRef<[Move]>> From<&'a Scramble<N, M>> for Subject<'a> {
    fn from(scramble: &'a Scramble<N, M>) -> Self {
        AlgView::from(scramble).into()
    }
}

#[cfg(feature = "alloc")]
impl<'a> From<&'a cube_core::DynCube> for Subject<'a> {
    fn from(cube: &'a cube_core::DynCube) -> Self {
        cube.view().into()
    }
}

#[cfg(feature = "alloc")]
impl<'a> From<&'a cube_core::DynAlg> for Subject<'a> {
    fn from(alg: &'a cube_core::DynAlg) -> Self {
        alg.view().into()
    }
}
