//! What an alg does, apart from how it is written.

use crate::{
    geometry::{Rotation, Size, Sticker},
    moves::Move,
    perm::{
        Cycles, PermView,
        grid::{self, Grid, PADDING_LABEL},
        labels, simd,
    },
};
use core::{fmt, ops};

/// A permutation of the stickers of an N×N×N cube.
///
/// Two are equal when every sticker goes to the same place. `a * b` is `a`, then `b`.
///
/// ```
/// # use cubealg_core as cubealg;
/// use cubealg::{Face, Move, Perm, Turn};
///
/// const R: Perm = Perm::of(&[Move::new(Face::R, Turn::Clockwise)]);
/// const U: Perm = Perm::of(&[Move::new(Face::U, Turn::Clockwise)]);
/// const _: () = assert!(R.then(U).order() == 105);
/// assert_eq!(R * U * U.inverse(), R);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Perm<const N: usize = 3>(pub(crate) Grid<u8, N>);

impl<const N: usize> Perm<N> {
    pub(crate) const SIZE: Size = Size::of::<N>();

    /// The permutation that moves nothing.
    pub const IDENTITY: Self = {
        let mut grid = Grid::filled(0);
        labels::identity(Self::SIZE, grid.cells_mut());
        Perm(grid)
    };

    /// The effect of `moves`.
    ///
    /// # Panics
    /// If the cube lacks a move's layers.
    ///
    /// ```
    /// # use cubealg_core::{Face, Move, Perm, Turn};
    /// let turn = Move::new(Face::R, Turn::Half);
    /// assert!(Perm::<4>::of(&[turn, turn]).is_identity());
    /// ```
    #[track_caller]
    #[must_use]
    pub const fn of(moves: &[Move]) -> Self {
        let mut perm = Self::IDENTITY;
        grid::turn_all(Self::SIZE, perm.0.cells_mut(), moves);
        perm
    }

    /// This permutation, then `next`. At run time `*` does the same, faster.
    ///
    /// ```
    /// # use cubealg_core::AlgBuf;
    /// let r: AlgBuf = "R".parse()?;
    /// let u: AlgBuf = "U".parse()?;
    /// let both: AlgBuf = "R U".parse()?;
    /// assert_eq!(r.perm().then(u.perm()), both.perm());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn then(self, next: Self) -> Self {
        let mut out = Grid::filled(PADDING_LABEL);
        labels::gather(Self::SIZE, self.0.cells(), next.0.cells(), out.cells_mut());
        Perm(out)
    }

    /// The permutation that undoes this one.
    ///
    /// ```
    /// # use cubealg_core::AlgBuf;
    /// let sune: AlgBuf = "R U R' U R U2 R'".parse()?;
    /// assert_eq!(sune.perm().inverse(), sune.inverse().perm());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn inverse(self) -> Self {
        let mut out = Grid::filled(PADDING_LABEL);
        labels::invert(Self::SIZE, self.0.cells(), out.cells_mut());
        Perm(out)
    }

    /// This permutation `exponent` times over, or its inverse if that is negative.
    ///
    /// ```
    /// # use cubealg_core::AlgBuf;
    /// let sexy: AlgBuf = "R U R' U'".parse()?;
    /// assert!(sexy.perm().pow(6).is_identity());
    /// assert_eq!(sexy.perm().pow(-1), sexy.perm().pow(5));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn pow(self, exponent: i64) -> Self {
        if exponent == 0 {
            return Self::IDENTITY;
        }
        let base = if exponent < 0 { self.inverse() } else { self };
        let times = exponent.unsigned_abs();
        // Square and multiply, from the highest bit down.
        let mut power = base;
        let mut bit = times.ilog2();
        while bit > 0 {
            bit -= 1;
            power = power.then(power);
            if (times >> bit) & 1 == 1 {
                power = power.then(base);
            }
        }
        power
    }

    /// Whether every sticker stays where it is.
    #[must_use]
    pub const fn is_identity(&self) -> bool {
        self.view().is_identity()
    }

    /// How many repeats bring every sticker back. See [`PermView::order`].
    ///
    /// ```
    /// # use cubealg_core::AlgBuf;
    /// let alg: AlgBuf = "R U2 D' B D'".parse()?;
    /// assert_eq!(alg.perm().order(), 1260);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn order(&self) -> u64 {
        self.view().order()
    }

    /// Where the sticker that ends at `place` starts. See [`PermView::source`].
    ///
    /// ```
    /// # use cubealg_core::{AlgBuf, Size, Sticker};
    /// let u: AlgBuf = "U".parse()?;
    /// let place = |name| Sticker::from_name(Size::of::<3>(), name).unwrap();
    /// assert_eq!(u.perm().source(place("UF")), place("UR"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn source(&self, place: Sticker) -> Sticker {
        self.view().source(place)
    }

    /// Where the sticker that starts at `place` ends. See [`PermView::target`].
    ///
    /// ```
    /// # use cubealg_core::{AlgBuf, Size, Sticker};
    /// let u: AlgBuf = "U".parse()?;
    /// let place = |name| Sticker::from_name(Size::of::<3>(), name).unwrap();
    /// assert_eq!(u.perm().target(place("UF")), place("UL"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn target(&self, place: Sticker) -> Sticker {
        self.view().target(place)
    }

    /// The effect as cycles of pieces, which display as `UF -> UB -> DF, UR -> RU`.
    ///
    /// ```
    /// # use cubealg_core::AlgBuf;
    /// let alg: AlgBuf = "[R U R', D]".parse()?;
    /// assert_eq!(alg.perm().cycles().to_string(), "UFR -> RDF -> FDL");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn cycles(&self) -> Cycles<'_> {
        self.view().cycles()
    }

    /// The same permutation, with its size as a value.
    #[inline]
    pub const fn view(&self) -> PermView<'_> {
        PermView { size: Self::SIZE, labels: self.0.cells() }
    }
}

impl Rotation {
    /// What turning the whole cube this way does to its stickers.
    ///
    /// ```
    /// # use cubealg_core::{AlgBuf, Face, Rotation, Turn};
    /// let y: AlgBuf<4> = "y".parse()?;
    /// assert_eq!(Rotation::about(Face::U, Turn::Clockwise).perm(), y.perm());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn perm<const N: usize>(self) -> Perm<N> {
        match self.moves() {
            [Some(tip), Some(spin)] => Perm::of(&[tip, spin]),
            [Some(only), None] | [None, Some(only)] => Perm::of(&[only]),
            [None, None] => Perm::IDENTITY,
        }
    }
}

impl<const N: usize> Default for Perm<N> {
    fn default() -> Self {
        Self::IDENTITY
    }
}

impl<const N: usize> ops::Mul for Perm<N> {
    type Output = Self;

    #[inline]
    fn mul(self, next: Self) -> Self {
        Perm(simd::gather(&self.0, &next.0))
    }
}

impl<const N: usize> ops::MulAssign for Perm<N> {
    #[inline]
    fn mul_assign(&mut self, next: Self) {
        self.0 = simd::gather(&self.0, &next.0);
    }
}

/// Each permutation in turn. Up to the 4x4 this is faster than `*` between each pair.
///
/// ```
/// # use cubealg_core::{Move, Perm};
/// let moves = [Move::R, Move::U, Move::F2];
/// let product: Perm = moves.iter().map(|&m| Perm::of(&[m])).product();
/// assert_eq!(product, Perm::of(&moves));
/// ```
impl<const N: usize> core::iter::Product for Perm<N> {
    #[inline]
    fn product<I: Iterator<Item = Self>>(perms: I) -> Self {
        simd::product(perms)
    }
}

impl<'a, const N: usize> core::iter::Product<&'a Perm<N>> for Perm<N> {
    #[inline]
    fn product<I: Iterator<Item = &'a Self>>(perms: I) -> Self {
        perms.copied().product()
    }
}

impl<'a, const N: usize> From<&'a Perm<N>> for PermView<'a> {
    fn from(perm: &'a Perm<N>) -> Self {
        perm.view()
    }
}

/// Writes the [cycles](Perm::cycles).
impl<const N: usize> fmt::Display for Perm<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.view(), f)
    }
}

impl<const N: usize> fmt::Debug for Perm<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.view(), f)
    }
}
