//! The letters that blindfold solvers give to stickers.
//!
//! A face's stickers fall into fours that a turn of the face cycles: its corners, its edges, each
//! kind of wing and of centre. So each kind has 24 stickers, and one list of letters fits them all.

use alloc::{borrow::ToOwned, format, string::String, vec::Vec};
use core::{fmt, str::FromStr};
use cube_core::{Face, Sticker, text::printable};

/// Stickers of one kind on a cube.
const LETTERS: usize = 24;

/// The faces in Speffz order.
const FACES: [Face; 6] = [Face::U, Face::L, Face::F, Face::R, Face::B, Face::D];

/// What stands for a sticker with no letter, such as the buffer.
const NO_LETTER: [&str; 4] = ["-", "_", ".", "?"];

/// A letter for each sticker: Speffz by default, or your own.
///
/// Your own is 24 letters in Speffz order: the faces U, L, F, R, B, D, each clockwise from its top
/// left corner or top edge in the net.
///
/// | Text | Meaning |
/// |---|---|
/// | `ABCD EFGH …` | One character a sticker, in any script. Spaces and commas are free. |
/// | `a b c ch d …` | 24 words, for letters of several characters |
/// | `AB-D …` | `-` is a sticker with no letter |
/// | `corners: …; edges: …` | A list for each kind. One that is left out is Speffz. |
/// | `…; wings: …; centers: …` | Without these, wings and +-centres go by edges, and x-centres by corners. |
///
/// ```
/// # use {cube_core::{Size, Sticker}, cubealg_blind::Lettering};
/// let sticker = |name| Sticker::from_name(Size::of::<3>(), name).unwrap();
/// assert_eq!(Lettering::speffz().letter(sticker("DF")), Some("U"));
///
/// let kana: Lettering = "あいうえ かきくけ さしすせ たちつて なにぬね はひふへ".parse()?;
/// assert_eq!(kana.sticker("は", sticker("UF")), Some(sticker("DF")));
/// assert_eq!(kana.sticker("は", sticker("UFR")), Some(sticker("DFL")));
/// # Ok::<(), cubealg_blind::LetteringError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Lettering {
    corners: Letters,
    edges: Letters,
    wings: Option<Letters>,
    centers: Option<Letters>,
}

/// In Speffz order. A sticker with no letter has an empty one.
type Letters = Vec<String>;

impl Lettering {
    /// A to X. A wing has the letter of its edge, so `UBl` is A, and `UFr` is C.
    pub fn speffz() -> Lettering {
        Lettering::of_all(('A'..='X').map(String::from).collect())
    }

    fn of_all(letters: Letters) -> Lettering {
        Lettering { corners: letters.clone(), edges: letters, wings: None, centers: None }
    }

    /// The sticker's letter. A fixed centre has none.
    pub fn letter(&self, sticker: Sticker) -> Option<&str> {
        let (kind, place) = Kind::of(sticker)?;
        Some(self.letters(kind)[place].as_str()).filter(|letter| !letter.is_empty())
    }

    /// The sticker with this letter, among those that moves can bring to `buffer`. Capitals matter
    /// only where the lettering has a letter in both cases.
    pub fn sticker(&self, letter: &str, buffer: Sticker) -> Option<Sticker> {
        let (kind, _) = Kind::of(buffer).filter(|_| !letter.is_empty())?;
        let letters = self.letters(kind);
        let place = letters
            .iter()
            .position(|own| own == letter)
            .or_else(|| letters.iter().position(|own| is_in_any_case(own, letter)))?;
        Some(kind.sticker(place))
    }

    /// Whether a sticker of some kind has this letter, in either case.
    pub fn has(&self, letter: &str) -> bool {
        let lists =
            [&self.corners, &self.edges].into_iter().chain(&self.wings).chain(&self.centers);
        !letter.is_empty() && lists.flatten().any(|own| is_in_any_case(own, letter))
    }

    fn letters(&self, kind: Kind) -> &Letters {
        let Kind(first) = kind;
        let is_middle = 2 * first.column() + 1 == first.size().get();
        let own = match first.piece_len() {
            1 => self.centers.as_ref(),
            2 if !is_middle => self.wings.as_ref(),
            _ => None,
        };
        own.unwrap_or(if first.row() == first.column() { &self.corners } else { &self.edges })
    }
}

impl Default for Lettering {
    fn default() -> Lettering {
        Lettering::speffz()
    }
}

impl FromStr for Lettering {
    type Err = LetteringError;

    fn from_str(text: &str) -> Result<Lettering, LetteringError> {
        let mut sections = text.split([':', '：']).peekable();
        let mut heading = sections.next().unwrap_or_default();
        if sections.peek().is_none() {
            return letters(text).map(Lettering::of_all);
        }
        let mut lettering = Lettering::speffz();
        let mut given = Vec::new();
        while let Some(section) = sections.next() {
            // The last word before a colon is the next heading.
            let (list, next_heading) = match sections.peek() {
                Some(_) => section.trim_end().rsplit_once(is_gap).unwrap_or(("", section)),
                None => (section, ""),
            };
            let kind = heading.trim().to_lowercase().replace("centre", "center");
            let kind = kind.trim_end_matches('s').to_owned();
            let refuse = |why| LetteringError(format!("`{}` {why}", printable(heading.trim())));
            match kind.as_str() {
                _ if given.contains(&kind) => return Err(refuse("is lettered twice")),
                "corner" => lettering.corners = letters(list)?,
                "edge" => lettering.edges = letters(list)?,
                "wing" => lettering.wings = Some(letters(list)?),
                "center" => lettering.centers = Some(letters(list)?),
                _ => return Err(refuse("is not `corners`, `edges`, `wings` or `centers`")),
            }
            given.push(kind);
            heading = next_heading;
        }
        Ok(lettering)
    }
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '/' | '|' | '、' | '，' | '；' | '\u{feff}')
}

fn letters(text: &str) -> Result<Letters, LetteringError> {
    if text.trim_matches(is_gap).eq_ignore_ascii_case("speffz") {
        return Ok(Lettering::speffz().corners);
    }
    let words = text.split(is_gap).filter(|word| !word.is_empty());
    let characters = words.clone().flat_map(str::chars);
    let word_count = words.clone().count();
    // `a b c ch …` with a word missing may still have 24 characters.
    let is_in_words = word_count > LETTERS / 2;
    let count = if is_in_words { word_count } else { characters.clone().count() };
    if count != LETTERS {
        return Err(LetteringError(format!(
            "a lettering has {LETTERS} letters in Speffz order, as in \
             `ABCD EFGH IJKL MNOP QRST UVWX`, and this has {count}"
        )));
    }
    let mut letters: Letters = if is_in_words {
        words.map(String::from).collect()
    } else {
        characters.map(String::from).collect()
    };
    for place in 0..LETTERS {
        if NO_LETTER.contains(&letters[place].as_str()) {
            letters[place].clear();
        } else if letters[..place].contains(&letters[place]) {
            let letter = printable(&letters[place]);
            return Err(LetteringError(format!("the lettering gives `{letter}` to two stickers")));
        }
    }
    Ok(letters)
}

/// Text that is no [`Lettering`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LetteringError(String);

impl fmt::Display for LetteringError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl core::error::Error for LetteringError {}

fn is_in_any_case(one: &str, other: &str) -> bool {
    if one.is_ascii() && other.is_ascii() {
        one.eq_ignore_ascii_case(other)
    } else {
        one.to_uppercase() == other.to_uppercase()
    }
}

/// The 24 stickers that moves can bring to each other's places, known by the one that is A.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kind(pub Sticker);

impl Kind {
    /// The sticker's kind, and its place in Speffz order. `None` for a fixed centre.
    pub fn of(sticker: Sticker) -> Option<(Kind, usize)> {
        let last = sticker.size().get() - 1;
        let face = FACES.iter().position(|&face| face == sticker.face())?;
        let (mut row, mut column) = (sticker.row(), sticker.column());
        for turns in 0..4 {
            // The top quarter of the face, with the diagonal on its left.
            if row <= column && column < last - row {
                let first = Sticker::new(sticker.size(), Face::U, row, column)?;
                return Some((Kind(first), 4 * face + turns));
            }
            (row, column) = (last - column, row);
        }
        None
    }

    /// Its stickers, in Speffz order.
    pub fn stickers(self) -> impl Iterator<Item = Sticker> + Clone {
        (0..LETTERS).map(move |place| self.sticker(place))
    }

    fn sticker(self, place: usize) -> Sticker {
        let Kind(first) = self;
        let last = first.size().get() - 1;
        let (mut row, mut column) = (first.row(), first.column());
        for _ in 0..place % 4 {
            (row, column) = (column, last - row);
        }
        Sticker::new(first.size(), FACES[place / 4], row, column).expect("a turn keeps to the face")
    }
}
