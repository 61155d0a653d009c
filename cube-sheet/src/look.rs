//! What a cell looks like, for guessing what its column holds.

use crate::Reader;
use cube_core::DynAlg;

/// How many bytes of a cell are looked at.
const GLANCE: usize = 200;

/// The most characters of a name.
const MAX_LABEL: usize = 60;

impl Reader<'_> {
    /// A sampled cell's alg, unless it is too long to be worth expanding for a guess.
    pub(crate) fn short_alg(&self, text: &str) -> Option<DynAlg> {
        const MAX_MOVES: usize = 100;
        self.notation.count(self.size, text).ok().filter(|&moves| moves <= MAX_MOVES)?;
        self.notation.parse_dyn(self.size, text).ok()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// Several moves, perhaps with a typo among them.
    Alg,
    /// Notation that may as well be a name: `U`, `R1`, `Ub`, `F2L`.
    Notation,
    /// A whole number.
    Number,
    /// A few words.
    Label,
    /// A link, a picture, a date, a share, a tick or a status.
    Data,
    /// A sentence.
    Prose,
}

impl Look {
    pub fn of(cell: &str, reader: &Reader) -> Look {
        if is_link(cell) {
            return Look::Data;
        }
        if let Some(look) = cell.lines().take(3).find_map(|line| notation(line, reader)) {
            return look;
        }
        if cell.trim_suffix(".0").bytes().all(|byte| byte.is_ascii_digit()) {
            Look::Number
        } else if !cell.contains(char::is_alphabetic) || is_status(cell) {
            Look::Data
        } else if cell.chars().nth(MAX_LABEL).is_some() {
            Look::Prose
        } else {
            Look::Label
        }
    }

    pub fn is_moves(self) -> bool {
        matches!(self, Look::Alg | Look::Notation)
    }
}

fn notation(line: &str, reader: &Reader) -> Option<Look> {
    let line = &line[..line.floor_char_boundary(GLANCE)];
    let code = line.split("//").next()?;
    let words = code.split(|c: char| c.is_whitespace() || "()[],:/".contains(c));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let moves = words.iter().filter(|word| is_move(word)).count();
    let is_mostly_moves = moves >= 2 && 3 * moves >= 2 * words.len();
    if is_mostly_moves || moves >= 4 && 2 * moves >= words.len() {
        return Some(Look::Alg);
    }
    if code.contains('{') && code.contains('}') && !code.contains('"') {
        return Some(Look::Alg);
    }
    let is_sticker =
        |word: &&str| matches!(word.len(), 2 | 3) && word.chars().all(|c| "UDLRFB".contains(c));
    if !words.is_empty() && words.iter().all(is_sticker) {
        return Some(Look::Notation);
    }
    // Moves without spaces, or in other characters. Plain words such as `red` parse too.
    let count = reader.notation.count(reader.size, line).ok().filter(|&count| count > 0)?;
    let has_marks = code.contains(|c: char| !c.is_ascii_alphanumeric() && c != ' ');
    let is_long = count >= 5 && code.contains(char::is_uppercase);
    Some(if count >= 3 && has_marks || is_long { Look::Alg } else { Look::Notation })
}

/// Whether a word has the form of one move, on a cube of any size.
fn is_move(word: &str) -> bool {
    let mut chars = word.trim_start_matches(|c: char| c.is_ascii_digit()).chars();
    chars.next().is_some_and(|c| "UDLRFBMESudlrfbmesxyz".contains(c))
        && word.chars().nth(5).is_none()
        && chars.all(|c| "w23'’‘′`´".contains(c))
}

fn is_link(cell: &str) -> bool {
    const PICTURES: [&str; 6] = [".png", ".jpg", ".jpeg", ".svg", ".gif", ".webp"];
    ["http://", "https://", "www.", "=", "<img", "data:", "#REF", "#VALUE", "#NAME", "#N/A"]
        .iter()
        .any(|start| cell.starts_with(start))
        || PICTURES.iter().any(|end| cell.ends_with(end))
}

fn is_status(cell: &str) -> bool {
    const WORDS: &str =
        "true,false,yes,no,done,todo,to do,learning,learned,learnt,known,unknown,new,in progress";
    WORDS.split(',').any(|word| word.eq_ignore_ascii_case(cell))
}

/// Whether two names are of one series, as `OLL 4` and `OLL 5` are, or `T perm` and `Y perm`.
pub fn are_of_a_series(one: &str, other: &str) -> bool {
    const SHORT: usize = 3;
    let has_digit = |name: &str| name.contains(|c: char| c.is_ascii_digit());
    let stem = |name: &str| name.replace(|c: char| c.is_ascii_digit(), "");
    let last_word = |name: &str| name.rsplit_once([' ', '-']).map(|(_, word)| word.to_lowercase());
    if one.len().max(other.len()) > MAX_LABEL || has_digit(one) != has_digit(other) {
        return false;
    }
    one.len().max(other.len()) <= SHORT
        || has_digit(one) && stem(one) == stem(other)
        || last_word(one).is_some_and(|word| Some(word) == last_word(other))
}
