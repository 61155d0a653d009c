//! The size of a cube, checked once.

use core::{fmt, str::FromStr};

/// Layers along one edge: 2 to 33.
///
/// Reads `4`, `4x4` or `4x4x4`, and displays as `4x4`.
///
/// ```
/// # use cubealg_core as cubealg;
/// use cubealg::Size;
///
/// assert_eq!("4x4".parse(), Ok(Size::of::<4>()));
/// assert_eq!(Size::of::<3>().stickers(), 54);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u8);

impl Size {
    /// The 2x2.
    pub const MIN: Size = Size(2);
    /// The 33x33.
    pub const MAX: Size = Size(33);

    /// The size with `layers` layers.
    ///
    /// # Errors
    /// If `layers` is not from 2 to 33.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::{Size, SizeError};
    ///
    /// assert_eq!(Size::new(7), Ok(Size::of::<7>()));
    /// assert_eq!(Size::new(1), Err(SizeError::OutOfRange));
    /// ```
    pub const fn new(layers: usize) -> Result<Size, SizeError> {
        if layers >= Size::MIN.0 as usize && layers <= Size::MAX.0 as usize {
            Ok(Size(layers as u8))
        } else {
            Err(SizeError::OutOfRange)
        }
    }

    /// The size `N`. Any other than 2 to 33 fails to compile.
    #[inline]
    pub const fn of<const N: usize>() -> Size {
        const {
            match Size::new(N) {
                Ok(size) => size,
                Err(_) => panic!("a cube's size runs from 2 to 33"),
            }
        }
    }

    /// Layers along one edge.
    #[inline]
    pub const fn get(self) -> usize {
        self.0 as usize
    }

    /// Stickers on the whole cube.
    #[inline]
    pub const fn stickers(self) -> usize {
        6 * self.0 as usize * self.0 as usize
    }

    /// Whether the cube has middle layers, and so fixed centres.
    #[inline]
    pub const fn is_odd(self) -> bool {
        self.0 % 2 == 1
    }

    pub(crate) const fn expect(self, found: Size) -> Result<(), SizeError> {
        if self.0 == found.0 { Ok(()) } else { Err(SizeError::Mismatch { expected: self, found }) }
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Size, SizeError> {
        let mut edges = text.split(['x', 'X', '×']).map(|edge| edge.trim().parse().ok());
        let layers = edges.next().flatten().ok_or(SizeError::OutOfRange)?;
        let is_cube = edges.clone().count() <= 2 && edges.all(|edge| edge == Some(layers));
        if is_cube { Size::new(layers) } else { Err(SizeError::OutOfRange) }
    }
}

sayable! { Size => |size, message| say!(message, size.get(), "x", size.get()); }
display_as_said!(Size);

/// A size that no cube here has, or two sizes where one is needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SizeError {
    /// Not a size from 2x2 to 33x33.
    OutOfRange,
    /// Something made for one cube met another.
    Mismatch {
        /// The size in use.
        expected: Size,
        /// The size given.
        found: Size,
    },
}

impl fmt::Display for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OutOfRange => f.write_str("a cube's size runs from 2x2 to 33x33"),
            Self::Mismatch { expected, found } => {
                write!(f, "expected size {expected}, got {found}")
            }
        }
    }
}

impl core::error::Error for SizeError {}
