//! The six faces and how they meet: the one statement of the cube's geometry.
//!
//! Every move, piece and table in the crate derives from [`SIDES`].

use crate::text::{UnknownName, find_named};
use Face::{B, D, F, L, R, U};
use core::str::FromStr;

/// A face, or the colour that belongs on it.
///
/// Displays as its letter, and reads that in either case.
///
/// ```
/// # use cubealg_core as cubealg;
/// use cubealg::Face;
///
/// assert_eq!("r".parse(), Ok(Face::R));
/// assert_eq!(Face::R.opposite(), Face::L);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
pub enum Face {
    /// Up.
    U,
    /// Right.
    R,
    /// Front.
    F,
    /// Down.
    D,
    /// Left.
    L,
    /// Back.
    B,
}

/// Each face's neighbours as it lies in the net, clockwise from the one above it.
const SIDES: [[Face; 4]; 6] =
    [[B, R, F, L], [U, B, D, F], [U, R, D, L], [F, R, B, L], [U, F, D, B], [U, L, D, R]];

const LETTERS: &str = "URFDLB";

impl Face {
    /// The faces in the order of a state's text.
    pub const ALL: [Face; 6] = [U, R, F, D, L, B];

    /// The face across the cube.
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Face {
        Face::ALL[(self as usize + 3) % 6]
    }

    /// The four neighbours, clockwise from the one above this face in the net.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::Face;
    ///
    /// assert_eq!(Face::F.sides(), [Face::U, Face::R, Face::D, Face::L]);
    /// ```
    #[inline]
    pub const fn sides(self) -> [Face; 4] {
        SIDES[self as usize]
    }

    /// The face's capital letter.
    #[inline]
    pub const fn letter(self) -> char {
        (const { LETTERS.as_bytes() })[self as usize] as char
    }

    /// The face with this capital letter.
    #[inline]
    pub const fn from_letter(letter: char) -> Option<Face> {
        match letter {
            'U' => Some(U),
            'R' => Some(R),
            'F' => Some(F),
            'D' => Some(D),
            'L' => Some(L),
            'B' => Some(B),
            _ => None,
        }
    }

    /// The face whose colour this character names on the usual cube, with white on top and green in
    /// front: one of `WRGYOB` in either case, a Chinese character, or an emoji square.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::Face;
    ///
    /// assert_eq!(Face::from_color_label('g'), Some(Face::F));
    /// assert_eq!(Face::from_color_label('🟨'), Some(Face::D));
    /// ```
    pub const fn from_color_label(label: char) -> Option<Face> {
        match label {
            'W' | 'w' | '白' | '⬜' => Some(U),
            'R' | 'r' | '赤' | '红' | '紅' | '🟥' => Some(R),
            'G' | 'g' | '緑' | '绿' | '綠' | '🟩' => Some(F),
            'Y' | 'y' | '黄' | '黃' | '🟨' => Some(D),
            'O' | 'o' | '橙' | '🟧' => Some(L),
            'B' | 'b' | '青' | '蓝' | '藍' | '🟦' => Some(B),
            _ => None,
        }
    }

    /// `==` for const code.
    #[inline]
    pub(crate) const fn is(self, other: Face) -> bool {
        self as u8 == other as u8
    }

    /// 0 for U and D, 1 for R and L, 2 for F and B.
    #[inline]
    pub(crate) const fn axis(self) -> usize {
        self as usize % 3
    }

    /// Where `neighbor` stands in [`Face::sides`]. It must be on another axis.
    #[inline]
    pub(crate) const fn side_of(self, neighbor: Face) -> usize {
        let mut side = 0;
        while SIDES[self as usize][side] as u8 != neighbor as u8 {
            side += 1;
        }
        side
    }

    /// The neighbour that follows `neighbor` clockwise.
    pub(crate) const fn after(self, neighbor: Face) -> Face {
        self.sides()[(self.side_of(neighbor) + 1) % 4]
    }
}

impl FromStr for Face {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Face, UnknownName> {
        let name = |face: Face| &LETTERS[face as usize..][..1];
        find_named(text, &Face::ALL, name, "a face: U, R, F, D, L or B")
    }
}

sayable! { Face => |face, message| message.push_char(face.letter()); }
display_as_said!(Face);
