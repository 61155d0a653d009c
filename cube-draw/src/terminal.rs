//! A picture as text with ANSI colours. Two columns make a sticker look square.

use crate::{Color, Picture, View};
use anstyle::{Ansi256Color, AnsiColor, Reset, RgbColor};
use core::fmt;
use cube_core::{Labels, text};

/// A picture for a terminal, to display. It ends with no line break.
///
/// Its colours are 24-bit, unless it is given a [palette](Terminal::palette).
#[derive(Clone, Copy, Debug)]
pub struct Terminal<'a> {
    picture: Picture<'a>,
    labels: Option<Labels>,
    palette: Option<[anstyle::Color; 6]>,
}

impl<'a> Picture<'a> {
    /// The picture as coloured text. For plain text, a cube has `net`.
    pub fn terminal(&self) -> Terminal<'a> {
        Terminal { picture: *self, labels: None, palette: None }
    }
}

impl Terminal<'_> {
    /// Writes these characters on the stickers.
    #[must_use]
    pub fn labels(self, labels: Labels) -> Self {
        Terminal { labels: Some(labels), ..self }
    }

    /// Paints the faces U R F D L B in these colours, for a terminal that has only 256 or 16.
    /// What a mask hides is then the terminal's dark grey.
    #[must_use]
    pub fn palette(self, palette: [anstyle::Color; 6]) -> Self {
        Terminal { palette: Some(palette), ..self }
    }
}

/// Black or white for a label, in a form that any terminal with this background has.
fn ink(background: anstyle::Color, is_light: bool) -> anstyle::Color {
    // Unlike the basic 16, these two do not change with the terminal's theme.
    const BLACK: Ansi256Color = Ansi256Color(16);
    const WHITE: Ansi256Color = Ansi256Color(231);
    match (background, is_light) {
        (anstyle::Color::Ansi(_), true) => AnsiColor::Black.into(),
        (anstyle::Color::Ansi(_), false) => AnsiColor::BrightWhite.into(),
        (_, true) => BLACK.into(),
        (_, false) => WHITE.into(),
    }
}

impl fmt::Display for Terminal<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let n = self.picture.subject.size().get();
        // Faces stand a column apart.
        let gaps = |column: usize| {
            if self.picture.view == View::Top { column.div_ceil(n) } else { column / n }
        };
        let (mut row, mut x) = (0, 0);
        for cell in self.picture.cells() {
            if cell.row > row {
                (row, x) = (cell.row, 0);
                f.write_str("\n")?;
            }
            let Color(r, g, b) = cell.color;
            let background = match (self.palette, cell.face) {
                (None, _) => RgbColor(r, g, b).into(),
                (Some(palette), Some(face)) => palette[face as usize],
                (Some(_), None) => AnsiColor::BrightBlack.into(),
            };
            let start = 2 * cell.column + gaps(cell.column);
            write!(f, "{:gap$}{}", "", background.render_bg(), gap = start - x)?;
            match self.labels.zip(cell.face) {
                Some((labels, face)) => {
                    let label = text::printable(labels[face as usize].encode_utf8(&mut [0; 4]));
                    let ink = ink(background, cell.color.is_light()).render_fg();
                    let padding = 2 - text::width(label.as_str());
                    write!(f, "{ink}{label}{:padding$}{Reset}", "")?;
                }
                None => write!(f, "  {Reset}")?,
            }
            x = start + 2;
        }
        Ok(())
    }
}
