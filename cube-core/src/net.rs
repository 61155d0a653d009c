//! The cube unfolded: U above F, the row L F R B, D below.

use crate::{CubeView, Face, Message, Size, Sticker, notation::Typed, notation::width};
use core::fmt;

/// The net, in whole faces.
const LAYOUT: [[Option<Face>; 4]; 3] = [
    [None, Some(Face::U), None, None],
    [Some(Face::L), Some(Face::F), Some(Face::R), Some(Face::B)],
    [None, Some(Face::D), None, None],
];

impl Sticker {
    /// The sticker in this row and column of the net, which is 3N rows by 4N columns.
    #[inline]
    pub const fn in_net(size: Size, row: usize, column: usize) -> Option<Sticker> {
        let n = size.get();
        if row >= 3 * n || column >= 4 * n {
            return None;
        }
        match LAYOUT[row / n][column / n] {
            Some(face) => Sticker::new(size, face, row % n, column % n),
            None => None,
        }
    }
}

impl Face {
    /// The face's row and column in the net, in whole faces.
    #[inline]
    pub const fn net_position(self) -> (usize, usize) {
        const POSITIONS: [(usize, usize); 6] = {
            let (mut positions, mut i) = ([(0, 0); 6], 0);
            while i < 12 {
                if let Some(face) = LAYOUT[i / 4][i % 4] {
                    positions[face as usize] = (i / 4, i % 4);
                }
                i += 1;
            }
            positions
        };
        POSITIONS[self as usize]
    }
}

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

/// The characters that stand for the six colours, in the order of [`Face::ALL`].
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
        let (size, n) = (self.cube.size, self.cube.size.get());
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
