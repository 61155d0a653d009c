//! A state of the cube: the colour of every sticker.

use crate::{
    cube::{
        CubeView, Labels, Layout, Net, Pieces, Solution, StateError, UnpackError, homes, pack,
        pieces::CORNERS, pocket, state,
    },
    geometry::{Corner, Face, Rotation, Size, Sticker, Twist},
    moves::Move,
    perm::{
        Perm,
        grid::{self, Grid},
        labels, simd,
    },
};
use core::{fmt, str::FromStr};

/// An N×N×N cube. It is always solvable: every way to make one checks that.
///
/// It displays as its stickers, face by face, and that text parses back.
///
/// ```
/// # use cubealg_core as cubealg;
/// use cubealg::{Cube, Face, Move, Turn};
///
/// let mut cube = Cube::<2>::SOLVED;
/// cube.turn(Move::new(Face::U, Turn::Clockwise));
/// assert_eq!(cube.to_string(), "UUUUBBRRRRFFDDDDFFLLLLBB");
/// assert_eq!("WWWW BBRR RRGG YYYY GGOO OOBB".parse(), Ok(cube));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cube<const N: usize = 3>(pub(crate) Grid<Face, N>);

/// Paints each face in its own colour.
pub(crate) const fn paint_solved(out: &mut [Face]) {
    let area = out.len() / 6;
    let mut i = 0;
    while i < 6 * area {
        out[i] = Face::ALL[i / area];
        i += 1;
    }
}

/// Paints what `perm` makes of the solved cube.
#[inline]
pub(crate) const fn paint(perm: crate::perm::PermView, out: &mut [Face]) {
    let per_face = labels::per_face(perm.size);
    let mut i = 0;
    while i < out.len() {
        out[i] = Face::ALL[(perm.labels[i] / per_face) as usize];
        i += 1;
    }
}

/// The queries that [`Cube`] and [`DynCube`](crate::DynCube) pass to their view.
macro_rules! cube_queries {
    () => {
        /// The size of the cube.
        #[inline]
        #[must_use]
        pub const fn size(&self) -> Size {
            self.view().size()
        }

        /// The colours, face by face in the order U R F D L B, each face row by row.
        #[inline]
        #[must_use]
        pub const fn stickers(&self) -> &[Face] {
            self.view().stickers()
        }

        /// The colour at `place`. See [`CubeView::color`].
        #[inline]
        #[must_use]
        pub const fn color(&self, place: Sticker) -> Face {
            self.view().color(place)
        }

        /// Whether each face is of one colour, however the cube is held.
        #[inline]
        #[must_use]
        pub const fn is_solved(&self) -> bool {
            self.view().is_solved()
        }

        /// The stickers as Kociemba's solvers take them. See [`CubeView::kociemba`].
        #[must_use]
        pub const fn kociemba(&self) -> $crate::cube::Kociemba<'_> {
            self.view().kociemba()
        }

        /// The net as plain text.
        #[must_use]
        pub const fn net(&self) -> Net<'_> {
            self.view().net()
        }
    };
}
#[cfg(feature = "alloc")]
pub(crate) use cube_queries;

impl<const N: usize> Cube<N> {
    const SIZE: Size = Size::of::<N>();

    /// Each colour on its own face.
    pub const SOLVED: Self = {
        let mut grid = Grid::filled(Face::U);
        paint_solved(grid.cells_mut());
        Cube(grid)
    };

    /// The cube with these colours, in the order of [`Cube::stickers`].
    ///
    /// # Errors
    /// If the count is wrong or no moves lead to that state.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::Cube;
    ///
    /// let mut stickers = Cube::<3>::SOLVED.stickers().to_vec();
    /// assert_eq!(Cube::<3>::from_stickers(&stickers), Ok(Cube::SOLVED));
    /// stickers.swap(7, 19); // the two stickers of the edge UF
    /// assert!(Cube::<3>::from_stickers(&stickers).is_err());
    /// ```
    pub const fn from_stickers(stickers: &[Face]) -> Result<Self, StateError> {
        attempt!(state::check(Self::SIZE, stickers));
        Ok(Cube(Grid::copied(stickers)))
    }

    /// Reads a state from text in any six characters, and gives those characters with it.
    /// `str::parse` is this with [`Layout::Faces`].
    ///
    /// # Errors
    /// If the text is not a solvable cube of this size.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::{Cube, Layout};
    ///
    /// let (cube, labels) = Cube::<2>::read("1111 2222 3333 4444 5555 6666", Layout::Faces)?;
    /// assert!(cube.is_solved());
    /// assert_eq!(labels, ['1', '2', '3', '4', '5', '6']);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn read(text: &str, layout: Layout) -> Result<(Self, Labels), StateError> {
        let mut grid = Grid::filled(Face::U);
        let labels = attempt!(state::read(Self::SIZE, text, layout, None, grid.cells_mut()));
        Ok((Cube(grid), labels))
    }

    /// Reads a state whose characters are known, so that scans of one cube agree on its colours.
    ///
    /// # Errors
    /// If the text is not a solvable cube of this size in those characters.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::{Cube, Layout};
    ///
    /// let labels = ['1', '2', '3', '4', '5', '6'];
    /// let cube = Cube::<2>::read_as("4444 2222 6666 1111 5555 3333", Layout::Faces, labels)?;
    /// assert_eq!(cube, Cube::SOLVED * "x2".parse::<cubealg::Move>()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn read_as(text: &str, layout: Layout, labels: Labels) -> Result<Self, StateError> {
        let mut grid = Grid::filled(Face::U);
        attempt!(state::read(Self::SIZE, text, layout, Some(labels), grid.cells_mut()));
        Ok(Cube(grid))
    }

    /// The permutation that makes this cube of the solved one: `Cube::SOLVED * cube.perm() == cube`.
    ///
    /// Up to the 3x3 it is that of every alg that leads here. On bigger cubes the centres of one
    /// colour look alike, so this is one of many that moves can make, and may differ from the
    /// scramble's in which of those centres went where.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// let alg: cubealg::AlgBuf = "R U".parse()?;
    /// assert_eq!(alg.cube().perm(), alg.perm());
    /// assert_eq!(alg.cube().perm().order(), 105);
    /// # Ok::<(), cubealg::ParseError>(())
    /// ```
    #[must_use]
    pub const fn perm(&self) -> Perm<N> {
        let mut perm = Perm::IDENTITY;
        homes::write_perm(self.view(), perm.0.cells_mut());
        perm
    }

    /// What undoing [this cube's permutation](Cube::perm) makes of a solved cube, so that
    /// `cube.inverse() * cube.perm()` is solved.
    ///
    /// Up to the 3x3, any solution of the one is a scramble for the other. On bigger cubes that
    /// holds for the corners and edges, but which centre went where cannot be seen.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// let cube = |alg: &str| alg.parse::<cubealg::AlgBuf>().unwrap().cube();
    /// assert_eq!(cube("R U M").inverse(), cube("M' U' R'"));
    /// ```
    #[must_use]
    pub const fn inverse(&self) -> Self {
        Self::SOLVED.apply(self.perm().inverse())
    }

    /// The cube after `perm`. At run time `*` does the same, faster.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::{AlgBuf, Cube};
    ///
    /// let sexy: AlgBuf = "R U R' U'".parse()?;
    /// assert_eq!(Cube::SOLVED.apply(sexy.perm()), sexy.cube());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn apply(self, perm: Perm<N>) -> Self {
        let mut out = Grid::filled(Face::U);
        labels::gather(Self::SIZE, self.0.cells(), perm.0.cells(), out.cells_mut());
        Cube(out)
    }

    /// The cube after `rotation`. At run time `*` does the same, faster.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::{Cube, Face, Rotation, Turn};
    ///
    /// const Y: Rotation = Rotation::about(Face::U, Turn::Clockwise);
    /// const TURNED: Cube<2> = Cube::SOLVED.rotated(Y);
    /// assert_eq!(TURNED.to_string(), "UUUUBBBBRRRRDDDDFFFFLLLL");
    /// assert_eq!(TURNED * Y.inverse(), Cube::SOLVED);
    /// ```
    #[must_use]
    pub const fn rotated(mut self, rotation: Rotation) -> Self {
        let [tip, spin] = rotation.moves();
        if let Some(tip) = tip {
            self.turn(tip);
        }
        if let Some(spin) = spin {
            self.turn(spin);
        }
        self
    }

    /// Makes one move in place. At run time `*=` does the same, faster.
    ///
    /// # Panics
    /// If the cube lacks the move's layers. A move from an alg of this size always fits.
    #[inline]
    #[track_caller]
    pub const fn turn(&mut self, m: Move) {
        grid::turn(Self::SIZE, self.0.cells_mut(), m);
    }

    /// Makes a list of moves in place, with vector instructions where the processor has them.
    ///
    /// # Panics
    /// As [`Cube::turn`].
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// let mut cube = cubealg::Cube::<3>::SOLVED;
    /// cube.turn_all(&["R".parse()?, "M'".parse()?, "L'".parse()?]);
    /// assert!(cube.is_solved());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[track_caller]
    pub fn turn_all(&mut self, moves: &[Move]) {
        simd::turn_grid(&mut self.0, moves);
    }

    /// The same cube, with its size as a value.
    #[inline]
    #[must_use]
    pub const fn view(&self) -> CubeView<'_> {
        CubeView { size: Self::SIZE, stickers: self.0.cells() }
    }

    cube_queries!();
}

impl Cube<2> {
    /// A shortest solution, by breadth-first search. In const code, rustc runs the search.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::Cube;
    ///
    /// let cube: Cube<2> = "FBFFLRURUURBULDFDRLBDLDB".parse()?;
    /// assert_eq!(cube.solve().len(), 11);
    /// assert!(cube.apply(cube.solve().perm()).is_solved());
    /// # Ok::<(), cubealg::StateError>(())
    /// ```
    #[must_use]
    pub const fn solve(&self) -> Solution {
        pocket::solve(self.view())
    }

    /// The state in 4 bytes, however the cube is held. [`Cube::SOLVED`] is all zeros.
    #[must_use]
    pub const fn pack(&self) -> [u8; 4] {
        let Ok(pieces) = Pieces::read(self.view(), Rotation::IDENTITY) else { unreachable!() };
        pack::pack_corners(&pieces.corners)
    }

    /// The state that [`pack`](Cube::<2>::pack) gave these bytes for.
    ///
    /// # Errors
    /// If it gives them for none.
    pub const fn unpack(bytes: [u8; 4]) -> Result<Self, UnpackError> {
        Ok(Cube::from_corners(&attempt!(pack::unpack_corners(bytes))))
    }

    /// The caller has made sure that the corners are a solvable cube's.
    pub(crate) const fn from_corners(corners: &[(Corner, Twist); 8]) -> Self {
        let mut cube = Self::SOLVED;
        let stickers = cube.0.cells_mut();
        let mut place = 0;
        while place < CORNERS {
            Corner::ALL[place].paint(Self::SIZE, stickers, corners[place], Rotation::IDENTITY);
            place += 1;
        }
        cube
    }
}

impl Cube<3> {
    /// The cube as corners and edges.
    #[must_use]
    pub const fn pieces(&self) -> Pieces {
        match Pieces::read(self.view(), self.view().centers().unwrap()) {
            Ok(pieces) => pieces,
            Err(_) => unreachable!(),
        }
    }

    /// The state in 9 bytes, wherever the centres are. [`Cube::SOLVED`] is all zeros.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::{AlgBuf, Cube};
    ///
    /// let cube = "R U M".parse::<AlgBuf>()?.cube();
    /// assert_eq!(Cube::<3>::unpack(cube.pack()), Ok(cube));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn pack(&self) -> [u8; 9] {
        pack::pack_pieces(&self.pieces())
    }

    /// The state that [`pack`](Cube::<3>::pack) gave these bytes for.
    ///
    /// # Errors
    /// If it gives them for none.
    pub const fn unpack(bytes: [u8; 9]) -> Result<Self, UnpackError> {
        match attempt!(pack::unpack_pieces(bytes)).cube() {
            Ok(cube) => Ok(cube),
            Err(_) => unreachable!(),
        }
    }
}

impl<const N: usize> Default for Cube<N> {
    fn default() -> Self {
        Self::SOLVED
    }
}

impl<'a, const N: usize> From<&'a Cube<N>> for CubeView<'a> {
    fn from(cube: &'a Cube<N>) -> Self {
        cube.view()
    }
}

impl<const N: usize> TryFrom<CubeView<'_>> for Cube<N> {
    type Error = crate::geometry::SizeError;

    fn try_from(cube: CubeView<'_>) -> Result<Self, Self::Error> {
        Self::SIZE.expect(cube.size).map(|()| Cube(Grid::copied(cube.stickers)))
    }
}

impl<const N: usize> FromStr for Cube<N> {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self, StateError> {
        Self::read(text, Layout::Faces).map(|(cube, _)| cube)
    }
}

impl<const N: usize> fmt::Display for Cube<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.view(), f)
    }
}

impl<const N: usize> fmt::Debug for Cube<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.view().fmt(f)
    }
}
