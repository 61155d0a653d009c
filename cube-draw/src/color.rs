//! Colours, and which face has which.

use core::{fmt, str::FromStr};
use cube_core::{Face, Labels, Rotation};

/// Red, green and blue. Reads `#f80`, `#ff8800` or a cube colour's name, and displays as `#ff8800`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color(pub u8, pub u8, pub u8);

impl Color {
    /// A sticker's white.
    pub const WHITE: Color = Color(0xff, 0xff, 0xff);
    /// A sticker's red.
    pub const RED: Color = Color(0xe8, 0x12, 0x12);
    /// A sticker's green.
    pub const GREEN: Color = Color(0x00, 0xc8, 0x32);
    /// A sticker's yellow.
    pub const YELLOW: Color = Color(0xff, 0xee, 0x00);
    /// A sticker's orange.
    pub const ORANGE: Color = Color(0xff, 0x90, 0x00);
    /// A sticker's blue.
    pub const BLUE: Color = Color(0x14, 0x50, 0xf0);
    /// A masked sticker.
    pub const GRAY: Color = Color(0x70, 0x70, 0x70);
    /// Black.
    pub const BLACK: Color = Color(0, 0, 0);

    /// Whether black text reads better on it than white.
    pub(crate) fn is_light(self) -> bool {
        3 * u32::from(self.0) + 6 * u32::from(self.1) + u32::from(self.2) > 1100
    }

    pub(crate) fn hex(self) -> [u8; 7] {
        let digit = |value: u8| b"0123456789abcdef"[usize::from(value & 15)];
        let Color(r, g, b) = self;
        [b'#', digit(r >> 4), digit(r), digit(g >> 4), digit(g), digit(b >> 4), digit(b)]
    }
}

/// Each colour's name.
const NAMES: [(Color, &str); 9] = [
    (Color::WHITE, "white"),
    (Color::RED, "red"),
    (Color::GREEN, "green"),
    (Color::YELLOW, "yellow"),
    (Color::ORANGE, "orange"),
    (Color::BLUE, "blue"),
    (Color::GRAY, "gray"),
    (Color::GRAY, "grey"),
    (Color::BLACK, "black"),
];

/// Text that is not a [`Color`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ColorError;

impl fmt::Display for ColorError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            "a colour is `#rgb`, `#rrggbb`, white, red, green, yellow, orange, blue, gray or black",
        )
    }
}

impl core::error::Error for ColorError {}

impl FromStr for Color {
    type Err = ColorError;

    fn from_str(text: &str) -> Result<Color, ColorError> {
        let text = text.trim();
        if let Some((color, _)) = NAMES.iter().find(|(_, name)| name.eq_ignore_ascii_case(text)) {
            return Ok(*color);
        }
        let digits = text.trim_prefix('#');
        let value =
            digits.chars().try_fold(0u32, |value, digit| Some(value << 4 | digit.to_digit(16)?));
        let [r, g, b] = match (value, digits.len()) {
            (Some(value), 3) => [8, 4, 0].map(|shift| (value >> shift & 15) as u8 * 17),
            (Some(value), 6) => [16, 8, 0].map(|shift| (value >> shift) as u8),
            _ => return Err(ColorError),
        };
        Ok(Color(r, g, b))
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(str::from_utf8(&self.hex()).map_err(|_| fmt::Error)?)
    }
}

/// The colour of each face of the solved cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scheme {
    /// In the order U R F D L B.
    pub faces: [Color; 6],
    /// What a mask hides.
    pub masked: Color,
}

impl Scheme {
    /// White on top and green in front, as the WCA scrambles.
    pub const WCA: Scheme = Scheme::new([
        Color::WHITE,
        Color::RED,
        Color::GREEN,
        Color::YELLOW,
        Color::ORANGE,
        Color::BLUE,
    ]);

    /// Blue opposite white, and yellow opposite green.
    pub const JAPANESE: Scheme = Scheme::new([
        Color::WHITE,
        Color::RED,
        Color::GREEN,
        Color::BLUE,
        Color::ORANGE,
        Color::YELLOW,
    ]);

    /// The WCA's layout in colours that differ in lightness as well as hue, so that they stay apart
    /// for red-green colour blindness: dark red, light teal for green.
    pub const COLOR_BLIND: Scheme = Scheme::new([
        Color::WHITE,
        Color(0x99, 0x11, 0x00),
        Color(0x44, 0xbb, 0xcc),
        Color(0xff, 0xf0, 0x55),
        Color(0xe0, 0x80, 0x00),
        Color(0x22, 0x33, 0xcc),
    ]);

    /// Custom colours, in the order U R F D L B.
    pub const fn new(faces: [Color; 6]) -> Scheme {
        Scheme { faces, masked: Color::GRAY }
    }

    /// The colours that a state's labels name, if they all do: `WRGYOB`, `白赤緑黄橙青` or emoji squares.
    pub fn from_labels(labels: Labels) -> Option<Scheme> {
        let mut scheme = Scheme::WCA;
        for (color, label) in scheme.faces.iter_mut().zip(labels) {
            *color = Scheme::WCA.faces[Face::from_color_label(label)? as usize];
        }
        Some(scheme)
    }

    /// The same cube, held with the colour of `face` on top. F stays in front if it can.
    #[must_use]
    pub const fn with_top(self, face: Face) -> Scheme {
        self.rotated(Rotation::tipping(face).inverse())
    }

    /// The same cube, after a rotation.
    #[must_use]
    pub const fn rotated(self, rotation: Rotation) -> Scheme {
        let (mut rotated, mut i) = (self, 0);
        while i < 6 {
            rotated.faces[rotation.face(Face::ALL[i]) as usize] = self.faces[i];
            i += 1;
        }
        rotated
    }
}

impl Default for Scheme {
    fn default() -> Scheme {
        Scheme::WCA
    }
}
