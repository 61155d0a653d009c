//! A picture as SVG.
//!
//! It is kept small by drawing all stickers of a colour as one path in whole units, with a round
//! stroke for their corners. Faces are dark plates with a grey rim, which shows on any page.

use crate::{Arrow, Cell, Color, Picture, View};
use alloc::{string::String, vec::Vec};
use core::fmt::{self, Write};
use cube_core::Face;

/// From one sticker to the next.
const PITCH: usize = 20;
/// From a cell's edge to its sticker's path, which the stroke then widens by two.
const INSET: usize = 3;
/// How deep the top view's side stickers are.
const SIDE: usize = 9;
/// Between the faces of the net, and around the picture.
const GAP: usize = 6;
const MARGIN: usize = 4;

/// In the 3D view, a step along an edge of the top goes this far across and down, and a step down
/// a side this far down.
const ACROSS: f32 = 0.75;
const SLOPE: f32 = 0.4;
const DOWN: f32 = 0.9;

struct Canvas<'a> {
    out: String,
    picture: &'a Picture<'a>,
    n: usize,
}

impl Picture<'_> {
    /// The picture as an SVG document.
    pub fn svg(&self) -> String {
        let size = self.subject.size();
        let mut canvas = Canvas {
            out: String::with_capacity(900 + 24 * size.stickers()),
            picture: self,
            n: size.get(),
        };
        canvas.draw().expect("writing to a string cannot fail");
        canvas.out
    }
}

impl Canvas<'_> {
    fn draw(&mut self) -> fmt::Result {
        let (picture, edge) = (self.picture, self.n * PITCH);
        let mut cells = Vec::with_capacity(picture.subject.size().stickers());
        picture.cells().for_each(|cell| cells.push(cell));
        match picture.view {
            View::Net => {
                self.open(4 * edge + 3 * GAP, 3 * edge + 2 * GAP)?;
                let corner = |face: Face| {
                    (face.net_position().1 * (edge + GAP), face.net_position().0 * (edge + GAP))
                };
                self.plates(Face::ALL.map(corner).map(|(x, y)| [x, y, edge, edge]));
                self.stickers(&cells, |cell| on_face(cell, corner(cell.place.face())));
                self.arrows(corner(Face::U))?;
            }
            View::Top => {
                let whole = edge + 2 * SIDE;
                self.open(whole, whole)?;
                self.plates([[SIDE, 0, edge, whole], [0, SIDE, whole, edge]]);
                let n = self.n;
                let span = |i: usize| match i {
                    0 => (0, SIDE),
                    _ => (SIDE + (i - 1) * PITCH, if i > n { SIDE } else { PITCH }),
                };
                self.stickers(&cells, |cell| {
                    let ((x, width), (y, height)) = (span(cell.column), span(cell.row));
                    [x, y, width, height]
                });
                self.arrows((SIDE, SIDE))?;
            }
            View::ThreeD => self.solid(&cells)?,
        }
        self.out.write_str("</g></svg>")
    }

    /// Each face is drawn flat, and sheared into place.
    fn solid(&mut self, cells: &[Cell]) -> fmt::Result {
        let edge = self.n * PITCH;
        let [across, slope, down] =
            [ACROSS, SLOPE, DOWN].map(|step| (step * edge as f32 + 0.5) as usize);
        self.open(2 * across, 2 * slope + down)?;
        write!(
            self.out,
            r##"<path d="M{across} 0l{across} {slope}v{down}l-{across} {slope}l-{across}-{slope}v-{down}z" {PLATE}/>"##
        )?;
        for (face, [a, b, c, d], (x, y)) in [
            (Face::F, [ACROSS, SLOPE, 0.0, DOWN], (0, slope)),
            (Face::R, [ACROSS, -SLOPE, 0.0, DOWN], (across, 2 * slope)),
            (Face::U, [ACROSS, SLOPE, -ACROSS, SLOPE], (across, 0)),
        ] {
            write!(self.out, r#"<g transform="matrix({a} {b} {c} {d} {x} {y})">"#)?;
            let cells: Vec<_> =
                cells.iter().filter(|cell| cell.place.face() == face).copied().collect();
            self.stickers(&cells, |cell| on_face(cell, (0, 0)));
            if face == Face::U {
                self.arrows((0, 0))?;
            }
            self.out.push_str("</g>");
        }
        Ok(())
    }

    fn open(&mut self, width: usize, height: usize) -> fmt::Result {
        let (style, width, height) = (self.picture.style, width + 2 * MARGIN, height + 2 * MARGIN);
        let pixels = style.width.map_or(width as u64, u64::from);
        let tall = (pixels * height as u64).div_ceil(width as u64);
        write!(
            self.out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{pixels}" height="{tall}" viewBox="-{MARGIN} -{MARGIN} {width} {height}" role="img"><title>"#
        )?;
        match style.title {
            Some(title) => self.text(title),
            None => {
                let view =
                    ["as a net", "from the top", "showing three faces"][self.picture.view as usize];
                write!(self.out, "{0}x{0} cube, {view}", self.n)?;
            }
        }
        self.out.push_str("</title>");
        if let Some(color) = style.background {
            write!(
                self.out,
                r#"<path d="M-{MARGIN}-{MARGIN}h{width}v{height}h-{width}z" fill="{color}"/>"#
            )?;
        }
        self.out.write_str(r#"<g stroke-width="4" stroke-linejoin="round">"#)
    }

    /// Text stays text: markup is escaped, and what XML cannot hold is replaced.
    fn text(&mut self, text: &str) {
        for c in text.chars() {
            match c {
                '&' => self.out.push_str("&amp;"),
                '<' => self.out.push_str("&lt;"),
                '>' => self.out.push_str("&gt;"),
                '\t' | '\n' | '\r' => self.out.push(' '),
                '\0'..='\x1f' | '\x7f'..='\u{9f}' | '\u{fffe}' | '\u{ffff}' => {
                    self.out.push(char::REPLACEMENT_CHARACTER)
                }
                _ => self.out.push(c),
            }
        }
    }

    #[inline]
    fn rectangle(&mut self, [x, y, width, height]: [usize; 4]) {
        let mut buffer = core::fmt::NumBuffer::new();
        for (command, number) in [('M', x), (' ', y), ('h', width), ('v', height), ('H', x)] {
            self.out.push(command);
            let digits = (number as u16).format_into(&mut buffer);
            // The numbers are so short that this beats a copy of unknown length.
            digits.bytes().for_each(|digit| self.out.push(char::from(digit & 0x7f)));
        }
        self.out.push('z');
    }

    fn plates<const COUNT: usize>(&mut self, plates: [[usize; 4]; COUNT]) {
        self.out.push_str(r#"<path d=""#);
        plates.into_iter().for_each(|plate| self.rectangle(plate));
        self.out.extend(["\" ", PLATE, "/>"]);
    }

    /// Draws the cells, given the box of each.
    fn stickers(&mut self, cells: &[Cell], place: impl Fn(&Cell) -> [usize; 4]) {
        // Chains the cells of each colour, so that no pass has to look at those of another.
        let (mut first, mut next) = ([usize::MAX; 7], alloc::vec![0; cells.len()]);
        for (i, cell) in cells.iter().enumerate().rev() {
            next[i] = core::mem::replace(&mut first[cell.face.map_or(6, |face| face as usize)], i);
        }
        for mut i in first.into_iter().filter(|&first| first < cells.len()) {
            let hex = Color::hex(cells[i].color);
            let hex = str::from_utf8(&hex).unwrap_or_default();
            self.out.extend([r#"<path fill=""#, hex, r#"" stroke=""#, hex, r#"" d=""#]);
            while let Some(cell) = cells.get(i) {
                let [x, y, width, height] = place(cell);
                self.rectangle([x + INSET, y + INSET, width - 2 * INSET, height - 2 * INSET]);
                i = next[i];
            }
            self.out.push_str("\"/>");
        }
    }

    /// Draws the arrows on a top face with its corner here. A white edge shows them on any colour.
    fn arrows(&mut self, corner: (usize, usize)) -> fmt::Result {
        if !self.picture.style.arrows {
            return Ok(());
        }
        let mut path = String::new();
        self.picture.arrow_list().try_for_each(|arrow| outline(&mut path, arrow, corner))?;
        if path.is_empty() {
            return Ok(());
        }
        write!(
            self.out,
            r##"<path d="{path}" fill="#111" stroke="#fff" stroke-width="1.2" paint-order="stroke"/>"##
        )
    }
}

const PLATE: &str = r##"fill="#111" stroke="#555" stroke-width="4" paint-order="stroke""##;

fn on_face(cell: &Cell, (x, y): (usize, usize)) -> [usize; 4] {
    [x + cell.place.column() * PITCH, y + cell.place.row() * PITCH, PITCH, PITCH]
}

/// An arrow as one polygon. It stops short of both centres, so that those of a cycle stay apart.
fn outline(path: &mut String, arrow: Arrow, (x, y): (usize, usize)) -> fmt::Result {
    const SHAFT: f32 = 1.0;
    const HEAD: (f32, f32) = (7.5, 3.6);
    const SHORT: f32 = 1.5;
    let center = |place: cube_core::Sticker| {
        [x + place.column() * PITCH + PITCH / 2, y + place.row() * PITCH + PITCH / 2]
            .map(|at| at as f32)
    };
    let (from, to) = (center(arrow.from), center(arrow.to));
    let (dx, dy) = (to[0] - from[0], to[1] - from[1]);
    // `core` has no square root of floats.
    let length = (((dx * dx + dy * dy) * 256.0) as u32).isqrt() as f32 / 16.0;
    let (tip, neck) = (length - SHORT, length - SHORT - HEAD.0);
    let head = [(neck, SHAFT), (neck, HEAD.1), (tip, 0.0), (neck, -HEAD.1), (neck, -SHAFT)];
    let blunt = [(2.0 * SHORT, -SHAFT), (2.0 * SHORT, SHAFT)];
    let second_head = head.map(|(along, aside)| (length - along, -aside));
    let tail: &[_] = if arrow.both_ways { &second_head } else { &blunt };
    for (i, (along, aside)) in head.iter().chain(tail).enumerate() {
        let (x, y) = (
            from[0] + (along * dx - aside * dy) / length,
            from[1] + (along * dy + aside * dx) / length,
        );
        write!(path, "{}{x:.1} {y:.1}", if i == 0 { "M" } else { " " })?;
    }
    path.write_str("z")
}
