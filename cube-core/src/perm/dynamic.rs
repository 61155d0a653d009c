//! A permutation whose size is chosen at run time.

use crate::{
    geometry::Size,
    perm::{PermView, labels},
};
use alloc::{vec, vec::Vec};

/// A [`Perm`](crate::Perm) whose size is a value. Its [view](DynPerm::view) answers questions.
///
/// ```
/// # use cubealg_core as cubealg;
/// use cubealg::{DynAlg, Size};
///
/// let cube = DynAlg::parse(Size::new(3)?, "R U")?.cube();
/// assert_eq!(cube.perm().view().order(), 105);
/// assert!(cube.apply(cube.perm().inverse().view())?.is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct DynPerm {
    pub(crate) size: Size,
    pub(crate) labels: Vec<u8>,
}

impl DynPerm {
    /// The permutation that undoes this one.
    #[must_use]
    pub fn inverse(&self) -> DynPerm {
        let mut inverse = vec![0; self.labels.len()];
        labels::invert(self.size, &self.labels, &mut inverse);
        DynPerm { size: self.size, labels: inverse }
    }

    /// The same permutation, borrowed and `Copy`.
    #[must_use]
    pub const fn view(&self) -> PermView<'_> {
        PermView { size: self.size, labels: self.labels.as_slice() }
    }
}

impl<'a> From<&'a DynPerm> for PermView<'a> {
    fn from(perm: &'a DynPerm) -> Self {
        perm.view()
    }
}

format_as_view!(Display for DynPerm, Debug for DynPerm);

impl PermView<'_> {
    /// This permutation, then `next`.
    ///
    /// # Errors
    /// If they are for cubes of different sizes.
    #[inline]
    pub fn then(self, next: PermView<'_>) -> Result<DynPerm, crate::geometry::SizeError> {
        self.size.expect(next.size)?;
        let mut product = self.labels.to_vec();
        labels::gather(self.size, self.labels, next.labels, &mut product);
        Ok(DynPerm { size: self.size, labels: product })
    }
}
