//! Where the faces lie when the cube is unfolded: U above F, the row L F R B, D below.

use crate::geometry::{Face, Size, Sticker};

/// The net, in whole faces.
const LAYOUT: [[Option<Face>; 4]; 3] = [
    [None, Some(Face::U), None, None],
    [Some(Face::L), Some(Face::F), Some(Face::R), Some(Face::B)],
    [None, Some(Face::D), None, None],
];

impl Sticker {
    /// The sticker in this row and column of the net, which is 3N rows by 4N columns.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::{Size, Sticker};
    ///
    /// let size = Size::of::<3>();
    /// assert_eq!(Sticker::in_net(size, 4, 4), Sticker::from_name(size, "F"));
    /// assert_eq!(Sticker::in_net(size, 0, 0), None);
    /// ```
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
            let mut positions = [(0, 0); 6];
            let mut row = 0;
            while row < LAYOUT.len() {
                let mut column = 0;
                while column < LAYOUT[row].len() {
                    if let Some(face) = LAYOUT[row][column] {
                        positions[face as usize] = (row, column);
                    }
                    column += 1;
                }
                row += 1;
            }
            positions
        };
        POSITIONS[self as usize]
    }
}
