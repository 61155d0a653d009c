//! What stands at the head of a grid's row or column: `UBL`, `A`, or both, as in `UBL (A)`.

use crate::aim::Target;
use cube_blind::{Kind, Lettering};
use cube_core::{Size, Sticker};
use unicode_normalization::UnicodeNormalization;

/// The longest label, in bytes. Most cells of a list are ruled out by this alone.
pub const MAX_LEN: usize = 32;

/// The most characters of a letter that is in no lettering, such as `Sch`.
const MAX_LETTER: usize = 3;

#[derive(Clone, Debug)]
pub struct Label<'a> {
    /// As written.
    pub text: &'a str,
    /// The sticker's name if there is one, or else the letter.
    pub word: String,
    pub meaning: Meaning,
    /// A mark after a corner's name, as in `UBL CW`.
    pub is_clockwise: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Letter,
    Sticker(Sticker),
    /// The name of a sticker on a cube of another size.
    Elsewhere(Sticker),
}

impl<'a> Label<'a> {
    pub fn read(text: &'a str, size: Size, lettering: &Lettering) -> Option<Label<'a>> {
        if text.is_empty() || text.len() > MAX_LEN {
            return None;
        }
        let label = |word: &str, meaning| {
            Some(Label { word: word.to_owned(), meaning, ..Label::mistyped(text) })
        };
        if lettering.has(text) {
            return label(text, Meaning::Letter);
        }
        let plain = if text.is_ascii() { text } else { &text.nfkc().collect::<String>() };
        let is_gap = |c: char| c.is_whitespace() || "()[]/-–:=,|\u{200b}\u{feff}".contains(c);
        let words: Vec<&str> = plain.split(is_gap).filter(|word| !word.is_empty()).collect();
        let is_letter = |word: &str| {
            word.chars().count() <= MAX_LETTER && word.chars().all(char::is_alphanumeric)
                || lettering.has(word)
        };
        // Beside a sticker's name, a letter may have a prime.
        let is_beside = |word: &str| is_letter(word.trim_end_matches(['\'', '’', '′', '*', '+']));
        let named = |word: &str| label(word, name(word, size)?);
        match words[..] {
            [word] => {
                named(word).or_else(|| label(word, Meaning::Letter).filter(|_| is_letter(word)))
            }
            [first, second] => {
                let is_clockwise = match &*second.to_uppercase() {
                    "CW" | "C" => Some(true),
                    "CCW" | "CC" | "ACW" => Some(false),
                    _ => None,
                };
                // In brackets, `C` is the sticker's letter.
                let is_clockwise =
                    is_clockwise.filter(|_| second.len() > 1 || text.ends_with(" C"));
                let name_first = named(first).filter(|_| is_beside(second));
                let name_first = name_first.map(|label| Label { is_clockwise, ..label });
                name_first.or_else(|| named(second).filter(|_| is_beside(first)))
            }
            _ => None,
        }
    }

    /// Text that stands where a label must, and is none. It gives no sticker.
    pub fn mistyped(text: &'a str) -> Label<'a> {
        Label { text, word: text.to_owned(), meaning: Meaning::Letter, is_clockwise: None }
    }

    /// Whether the text is a sticker's name, or one of the lettering's letters.
    pub fn is_target(text: &str, size: Size, lettering: &Lettering) -> bool {
        let label = Label::read(text, size, lettering);
        label.is_some_and(|label| !label.is_letter() || lettering.has(&label.word))
    }

    pub fn is_letter(&self) -> bool {
        self.meaning == Meaning::Letter
    }

    /// Whether the two are for one target, however each is spelt.
    pub fn is(&self, other: &Label) -> bool {
        let way = |label: &Label| label.is_clockwise.unwrap_or(true);
        self.meaning == other.meaning
            && way(self) == way(other)
            && (!self.is_letter() || self.word == other.word)
    }

    /// Whether both are letters, or both name corners, edges or centres.
    pub fn is_like(&self, other: &Label) -> bool {
        let piece_len = |label: &Label| match label.meaning {
            Meaning::Letter => None,
            Meaning::Sticker(sticker) | Meaning::Elsewhere(sticker) => Some(sticker.piece_len()),
        };
        piece_len(self) == piece_len(other)
    }

    /// What it stands for in a grid of this kind of piece.
    pub fn target(&self, kind: Kind, lettering: &Lettering) -> Option<Target> {
        let sticker = match self.meaning {
            Meaning::Letter => lettering.sticker(&self.word, kind.0),
            Meaning::Sticker(sticker) => of_kind(sticker, kind),
            // An even cube has no edge `UB`, so that is the wing with the edge's letter.
            Meaning::Elsewhere(edge) if edge.size().get() == 3 && kind.0.piece_len() == 2 => {
                kind.stickers().nth(Kind::of(edge)?.1)
            }
            Meaning::Elsewhere(_) => None,
        };
        Some(Target { sticker: sticker?, is_clockwise: self.is_clockwise })
    }
}

/// `sticker`, if it is of this kind. A wing cannot flip, so either of its stickers stands for it.
pub fn of_kind(sticker: Sticker, kind: Kind) -> Option<Sticker> {
    let is_of_kind = |sticker: &Sticker| Kind::of(*sticker).is_some_and(|(own, _)| own == kind);
    [sticker, sticker.next_on_piece()].into_iter().find(is_of_kind)
}

/// The sticker with this name, which may be all in small letters.
pub fn sticker(word: &str, size: Size) -> Option<Sticker> {
    let is_small = !word.contains(|c: char| c.is_ascii_uppercase());
    let word = if is_small { &word.to_ascii_uppercase() } else { word };
    Sticker::from_name(size, word)
}

fn name(word: &str, size: Size) -> Option<Meaning> {
    // One letter would be a fixed centre, which is no target.
    if word.len() < 2 {
        return None;
    }
    let mut sizes = (3..=7).flat_map(Size::new);
    let here = sticker(word, size).map(Meaning::Sticker);
    here.or_else(|| sizes.find_map(|size| sticker(word, size)).map(Meaning::Elsewhere))
}
