//! Questions about a permutation, answered once for every size.

use super::{
    Cycles, labels,
    lengths::{self, PRIME_POWERS},
};
use crate::geometry::{Size, Sticker};
use core::fmt;

/// A borrowed [`Perm`](crate::Perm) of any size.
///
/// ```
/// # use cubealg_core::{AlgBuf, PermView};
/// fn is_swap(perm: PermView) -> bool {
///     perm.order() == 2
/// }
///
/// let alg: AlgBuf<5> = "Rw2".parse()?;
/// assert!(is_swap(alg.perm().view()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PermView<'a> {
    pub(crate) size: Size,
    pub(crate) labels: &'a [u8],
}

impl<'a> PermView<'a> {
    /// The size of its cube.
    pub const fn size(self) -> Size {
        self.size
    }

    /// Whether every sticker stays where it is.
    #[must_use]
    pub const fn is_identity(self) -> bool {
        labels::is_identity(self.size, self.labels)
    }

    /// How many repeats bring every sticker back to its own place.
    ///
    /// The twist of a fixed centre does not count. On the 4x4 and up, centres of one colour are
    /// told apart, so the cube may look solved sooner.
    #[inline(always)]
    #[must_use]
    pub const fn order(self) -> u64 {
        // The least common multiple of the cycles' lengths, with no division and no branch: each
        // prime power that divides some length gives its prime once more.
        let lengths = lengths::cycle_lengths(self.size, self.labels);
        let mut order = 1;
        let mut i = 0;
        while i < PRIME_POWERS.len() {
            let power = PRIME_POWERS[i];
            let divides_a_length = lengths & power.multiples != 0;
            order *= 1 + (power.prime - 1) * divides_a_length as u64;
            i += 1;
        }
        order
    }

    /// Where the sticker that ends at `place` starts.
    ///
    /// # Panics
    /// If `place` is on a cube of another size.
    #[must_use]
    pub const fn source(self, place: Sticker) -> Sticker {
        assert!(self.size.expect(place.size()).is_ok(), "the sticker is on a cube of another size");
        labels::source(self.labels, place)
    }

    /// Where the sticker that starts at `place` ends.
    ///
    /// # Panics
    /// If `place` is on a cube of another size.
    #[must_use]
    pub const fn target(self, place: Sticker) -> Sticker {
        let mut target = place;
        loop {
            let source = self.source(target);
            if source.is(place) {
                return target;
            }
            target = source;
        }
    }

    /// The effect as cycles of pieces, which display as `UF -> UB -> DF, UR -> RU`.
    pub const fn cycles(self) -> Cycles<'a> {
        Cycles::new(self)
    }
}

/// Writes the [cycles](PermView::cycles).
impl fmt::Display for PermView<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.cycles(), f)
    }
}

impl fmt::Debug for PermView<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Perm({}: {})", self.size, self.cycles())
    }
}
