//! A cube's net as plain text.

use crate::{
    cube::CubeView,
    geometry::Sticker,
    text::{Message, Typed, width},
};
use core::fmt;

/// A cube's net as plain text, to display. The text reads back as the cube.
///
/// ```
/// # use cubealg_core as cubealg;
/// let net = cubealg::Cube::<2>::SOLVED.net().labels(['W', 'R', 'G', 'Y', 'O', 'B']);
/// assert_eq!(net.to_string().lines().nth(2), Some("O O  G G  R R  B B"));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Net<'a> {
    cube: CubeView<'a>,
    labels: Labels,
}

/// The characters that stand for the six colours, in the order of [`Face::ALL`](crate::Face::ALL).
pub type Labels = [char; 6];

impl<'a> Net<'a> {
    pub(crate) const fn new(cube: CubeView<'a>) -> Self {
        Net { cube, labels: ['U', 'R', 'F', 'D', 'L', 'B'] }
    }

    /// Writes the colours as these characters.
    #[must_use]
    pub const fn labels(self, labels: Labels) -> Self {
        Net { labels, ..self }
    }
}

impl fmt::Display for Net<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let labels = self.labels.map(|label| {
            let mut text = Message::<8>::new();
            say!(&mut text, Typed(label.encode_utf8(&mut [0; 4])));
            text
        });
        let widths = labels.each_ref().map(|label| width(label.as_str()));
        let cell = widths.into_iter().fold(1, usize::max);
        let size = self.cube.size;
        let n = size.get();
        for row in 0..3 * n {
            // Spaces wait for the next sticker, so that no line ends in any.
            let mut gap = 0;
            f.write_str(if row == 0 { "" } else { "\n" })?;
            for column in 0..4 * n {
                gap += usize::from(column > 0) + usize::from(column > 0 && column % n == 0);
                if let Some(sticker) = Sticker::in_net(size, row, column) {
                    let color = self.cube.color(sticker) as usize;
                    write!(f, "{:gap$}{}", "", labels[color].as_str())?;
                    gap = cell - widths[color];
                } else {
                    gap += cell;
                }
            }
        }
        Ok(())
    }
}
