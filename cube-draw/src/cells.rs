//! A picture as placed, coloured cells. Every other form is drawn from these.

use crate::{Color, Picture};
use cube_core::{Face, Size, Sticker};

/// Which stickers a picture shows, and where.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum View {
    /// All six faces: U above F, the row L F R B, D below.
    #[default]
    Net,
    /// The top layer from above, with its side stickers around it.
    Top,
    /// U, F and R. The SVG shows them as a solid cube, and the cells lie as in the net.
    ThreeD,
}

/// One sticker of a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Cell {
    /// The row of the picture's [grid](Picture::grid), from the top.
    pub row: usize,
    /// The column, from the left.
    pub column: usize,
    /// What to paint it.
    pub color: Color,
    /// Its place on the cube.
    pub place: Sticker,
    /// The face whose colour it has, or `None` if the mask hides it.
    pub face: Option<Face>,
}

impl View {
    /// The sticker shown at a row and column, if one is.
    #[inline]
    fn sticker(self, size: Size, row: usize, column: usize) -> Option<Sticker> {
        let n = size.get();
        match self {
            View::Net => Sticker::in_net(size, row, column),
            View::ThreeD => Sticker::in_net(size, row, column + n),
            View::Top => match (
                row.checked_sub(1).filter(|&row| row < n),
                column.checked_sub(1).filter(|&c| c < n),
            ) {
                (Some(row), Some(column)) => Sticker::new(size, Face::U, row, column),
                (None, Some(along)) if row == 0 => Sticker::new(size, Face::B, 0, n - 1 - along),
                (None, Some(along)) => Sticker::new(size, Face::F, 0, along),
                (Some(along), None) if column == 0 => Sticker::new(size, Face::L, 0, along),
                (Some(along), None) => Sticker::new(size, Face::R, 0, n - 1 - along),
                (None, None) => None,
            },
        }
    }
}

impl Picture<'_> {
    /// How many rows and columns the [cells](Picture::cells) lie in.
    pub fn grid(&self) -> (usize, usize) {
        let n = self.subject.size().get();
        match self.view {
            View::Net => (3 * n, 4 * n),
            View::Top => (n + 2, n + 2),
            View::ThreeD => (2 * n, 2 * n),
        }
    }

    /// The stickers row by row, placed and coloured, for a TUI, a GUI or a small display.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        let (size, (rows, columns)) = (self.subject.size(), self.grid());
        let mask = self.mask.as_ref().map(|mask| mask.fit(&self.subject));
        // A case has no colours of its own, so it takes those with which the mask stands upright.
        let colors = mask.filter(|_| self.subject.is_case()).map(|mask| mask.held);
        let places = (0..rows).flat_map(move |row| {
            (0..columns).filter_map(move |column| {
                Some((row, column, self.view.sticker(size, row, column)?))
            })
        });
        places.map(move |(row, column, place)| {
            let shown = mask
                .as_ref()
                .is_none_or(|mask| mask.goal.looks_at(mask.held.sticker(self.subject.home(place))));
            let face = shown.then(|| self.subject.color(place));
            let face = face.map(|face| colors.map_or(face, |colors| colors.face(face)));
            let color = face.map_or(self.scheme.masked, |face| self.scheme.faces[face as usize]);
            Cell { row, column, color, place, face }
        })
    }
}
