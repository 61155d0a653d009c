//! A picture as text with ANSI colours. Two columns make a sticker look square.

use crate::{Color, Picture, View};
use core::fmt;
use cube_core::{Labels, literal};

/// A picture for a terminal with 24-bit colour, to display. It ends with no line break.
#[derive(Clone, Copy, Debug)]
pub struct Terminal<'a> {
    picture: Picture<'a>,
    labels: Option<Labels>,
}

impl<'a> Picture<'a> {
    /// The picture as coloured text. For plain text, a cube has `net`.
    pub fn terminal(&self) -> Terminal<'a> {
        Terminal { picture: *self, labels: None }
    }
}

impl Terminal<'_> {
    /// Writes these characters on the stickers.
    #[must_use]
    pub fn labels(self, labels: Labels) -> Self {
        Terminal { labels: Some(labels), ..self }
    }
}

impl fmt::Display for Terminal<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const RESET: &str = "\x1b[0m";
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
            let (Color(r, g, b), start) = (cell.color, 2 * cell.column + gaps(cell.column));
            write!(f, "{:1$}\x1b[48;2;{r};{g};{b}m", "", start - x)?;
            match self.labels.zip(cell.face) {
                Some((labels, face)) => {
                    let label = literal::printable(labels[face as usize].encode_utf8(&mut [0; 4]));
                    let ink = if cell.color.is_light() { 16 } else { 231 };
                    write!(
                        f,
                        "\x1b[38;5;{ink}m{label}{:1$}{RESET}",
                        "",
                        2 - literal::width(label.as_str())
                    )?;
                }
                None => write!(f, "  {RESET}")?,
            }
            x = start + 2;
        }
        Ok(())
    }
}
