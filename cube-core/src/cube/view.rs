//! Questions about a state, answered once for every size.

use crate::{
    cube::Net,
    geometry::{Face, Rotation, Size, Sticker},
};
use core::fmt;

/// A borrowed [`Cube`](crate::Cube) of any size.
///
/// ```
/// # use cubealg_core as cubealg;
/// use cubealg::{Cube, CubeView};
///
/// fn describe(cube: CubeView) -> String {
///     format!("{}, solved: {}", cube.size(), cube.is_solved())
/// }
/// assert_eq!(describe(Cube::<4>::SOLVED.view()), "4x4, solved: true");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CubeView<'a> {
    pub(crate) size: Size,
    pub(crate) stickers: &'a [Face],
}

impl<'a> CubeView<'a> {
    /// The size of the cube.
    #[inline]
    #[must_use]
    pub const fn size(self) -> Size {
        self.size
    }

    /// The colours, face by face in the order U R F D L B, each face row by row.
    #[inline]
    #[must_use]
    pub const fn stickers(self) -> &'a [Face] {
        self.stickers
    }

    /// The colour at `place`.
    ///
    /// # Panics
    /// If `place` is on a cube of another size.
    #[inline]
    #[must_use]
    pub const fn color(self, place: Sticker) -> Face {
        assert!(place.size().get() == self.size.get(), "the sticker is on a cube of another size");
        self.stickers[place.index()]
    }

    /// Whether each face is of one colour, however the cube is held.
    #[inline]
    #[must_use]
    pub const fn is_solved(self) -> bool {
        let area = self.stickers.len() / 6;
        let mut i = 0;
        while i < self.stickers.len() {
            if self.stickers[i] as u8 != self.stickers[i - i % area] as u8 {
                return false;
            }
            i += 1;
        }
        true
    }

    /// The net as plain text.
    #[must_use]
    pub const fn net(self) -> Net<'a> {
        Net::new(self)
    }

    /// The stickers as Kociemba's solvers take them: each letter is the face where that colour's
    /// centre is now. An even cube has no fixed centres, so its text is that of `Display`.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::AlgBuf;
    ///
    /// let cube = |alg: &str| alg.parse::<AlgBuf>().unwrap().cube();
    /// assert_eq!(cube("Rw").kociemba().to_string(), cube("x L").kociemba().to_string());
    /// assert_eq!(cube("Rw").kociemba().to_string(), cube("L").to_string());
    /// ```
    #[must_use]
    pub const fn kociemba(self) -> Kociemba<'a> {
        Kociemba(self)
    }

    /// The rotation that the fixed centres have made. `None` on an even cube, which has none.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::AlgBuf;
    ///
    /// let cube = "M".parse::<AlgBuf>()?.cube();
    /// assert_eq!(cube.view().centers().unwrap().to_string(), "x'");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn centers(self) -> Option<Rotation> {
        /// By the colours on U and F.
        static HELD: [[Option<Rotation>; 6]; 6] = Rotation::by_sources([Face::U, Face::F]);
        if !self.size.is_odd() {
            return None;
        }
        HELD[self.center(Face::U) as usize][self.center(Face::F) as usize]
    }

    #[inline]
    pub(crate) const fn center(self, face: Face) -> Face {
        let area = self.stickers.len() / 6;
        self.stickers[face as usize * area + area / 2]
    }

    /// Where the sticker at `place` lies on [`Cube::SOLVED`](crate::Cube::SOLVED). Centres of one
    /// colour look alike, so a centre's home is taken to be the same cell of its colour's face.
    ///
    /// # Panics
    /// If `place` is on a cube of another size.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::{AlgBuf, Sticker};
    ///
    /// let cube = "U".parse::<AlgBuf>()?.cube();
    /// let place = Sticker::from_name(cube.size(), "UF").unwrap();
    /// assert_eq!(cube.view().home(place).to_string(), "UR");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn home(self, place: Sticker) -> Sticker {
        let color = self.color(place);
        let next = place.next_on_piece();
        match Rotation::taking([place.face(), next.face()], [color, self.color(next)]) {
            Some(rotation) => rotation.sticker(place),
            None => Sticker::from_side(self.size, color, 0, place.row(), place.column()),
        }
    }

    /// The pieces that stand out from their faces.
    pub(crate) const fn strays(self) -> Strays<'a> {
        let mut counts = [[0u16; 6]; 6];
        let mut usual = Face::ALL;
        let mut i = 0;
        while i < self.stickers.len() {
            let place = Sticker::from_index(self.size, i);
            // Centres say what colour a face is. A 2x2 has only corners to go by.
            if place.piece_len() == 1 || self.size.get() == 2 {
                let face = place.face() as usize;
                let color = self.stickers[i];
                counts[face][color as usize] += 1;
                if counts[face][color as usize] > counts[face][usual[face] as usize] {
                    usual[face] = color;
                }
            }
            i += 1;
        }
        Strays { cube: self, usual, next: 0 }
    }
}

/// The pieces that show a colour other than that of most of their face's centre.
pub(crate) struct Strays<'a> {
    cube: CubeView<'a>,
    usual: [Face; 6],
    next: usize,
}

impl Strays<'_> {
    pub const fn next(&mut self) -> Option<Sticker> {
        while self.next < self.cube.stickers.len() {
            let piece = Sticker::from_index(self.cube.size, self.next);
            let second = piece.next_on_piece();
            self.next += 1;
            if (self.is_off(piece) || self.is_off(second) || self.is_off(second.next_on_piece()))
                && piece.piece().is(piece)
            {
                return Some(piece);
            }
        }
        None
    }

    const fn is_off(&self, place: Sticker) -> bool {
        !self.cube.color(place).is(self.usual[place.face() as usize])
    }
}

/// Writes each sticker as the letter of the face that `name` gives for its colour.
#[inline]
fn write_stickers(
    cube: CubeView,
    name: impl Fn(Face) -> Face,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    /// A write costs more than a letter, so a 3x3 goes out in one.
    const CHUNK: usize = 64;
    cube.stickers.chunks(CHUNK).try_for_each(|colors| {
        let mut letters = [0; CHUNK];
        for (letter, &color) in letters.iter_mut().zip(colors) {
            *letter = name(color).letter() as u8;
        }
        f.write_str(crate::text::utf8(&letters[..colors.len()]))
    })
}

/// Writes the stickers as the letters URFDLB.
impl fmt::Display for CubeView<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_stickers(*self, |color| color, f)
    }
}

/// A cube's stickers, lettered after its centres, to display. See [`CubeView::kociemba`].
#[derive(Clone, Copy, Debug)]
pub struct Kociemba<'a>(CubeView<'a>);

impl fmt::Display for Kociemba<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let held = self.0.centers().unwrap_or_default();
        write_stickers(self.0, |color| held.face(color), f)
    }
}

impl fmt::Debug for CubeView<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cube({self})")
    }
}
