//! What a cell looks like. This is the one definition of "holds moves": it asks the parser about
//! each word, and depends on no option, heading or neighbour.

use crate::written;
use cube_core::{Bracketed, Lowercase, Notation, ParseError, Size};

/// Reads the moves of any cube, however its options would have them.
const LENIENT: Notation = Notation::new().lowercase(Lowercase::Wide).bracketed(Bracketed::Move);

/// The most characters of a name.
const MAX_LABEL: usize = 60;

/// What stands for a formula that has no stored value.
pub const NO_VALUE: &str = "#UNSAVED!";

/// From the least like an alg to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Look {
    /// A link, a picture, a date, a share, a tick or a status.
    Data,
    /// A whole number.
    Number,
    /// A few words.
    Label,
    /// A sentence.
    Prose,
    /// A sentence or a comment with some moves in it.
    Mention,
    /// Notation that is as likely a name: `Ub`, `UBL UBR`, `F2L`.
    Notation,
    /// One move, which may be a name too: `U`, `R1`.
    Move,
    /// More moves than words, or two bare moves. As a name or a note it may be just that.
    Mixed,
    /// Moves and no words, perhaps with a typo among them.
    Moves,
}

impl Look {
    /// The look of a cell is that of its line with most to check.
    pub fn of(cell: &str) -> Look {
        let lines = cell.lines().filter_map(of_line);
        if let Some(look) = lines.max() {
            look
        } else if cell == NO_VALUE {
            // It may be anything.
            Look::Mixed
        } else if is_link(cell) {
            Look::Data
        } else if cell.trim_suffix(".0").bytes().all(|byte| byte.is_ascii_digit()) {
            Look::Number
        } else if !cell.contains(char::is_alphabetic) || is_status(cell) {
            Look::Data
        } else if cell.chars().nth(MAX_LABEL).is_some() {
            Look::Prose
        } else {
            Look::Label
        }
    }

    /// Whether the cell must be checked, wherever it is not a name or a note.
    pub fn has_moves(self) -> bool {
        self >= Look::Mixed
    }

    /// Whether the cell could be read as an alg.
    pub fn is_notation(self) -> bool {
        self >= Look::Notation
    }

    /// Whether the cell could be a name.
    pub fn is_name(self) -> bool {
        matches!(self, Look::Label | Look::Notation | Look::Move | Look::Number)
    }
}

/// How many moves the text has on some cube, or why it is notation on none.
pub fn count(text: &str) -> Result<usize, ParseError> {
    LENIENT.count(Size::MAX, text)
}

/// Whether one of its words is a move such as `R'`, as few names have.
pub fn has_primed_move(text: &str) -> bool {
    text.split(' ').any(|word| word.contains('\'') && Look::of(word).is_notation())
}

/// `None` if the line has nothing of an alg.
fn of_line(line: &str) -> Option<Look> {
    let line = line.trim();
    if is_link(line) {
        return None;
    }
    let has_names = || {
        written::names(LENIENT, Size::MAX, line).is_ok_and(|names| {
            names.iter().any(|name| line[name.clone()].starts_with(char::is_alphanumeric))
        })
    };
    if line.contains('{') && !line.contains('"') && has_names() {
        return Some(Look::Moves);
    }
    // A function of a program, such as a trainer's choice of turns.
    if line.contains('"') && line.contains(") =>") {
        return Some(Look::Mention);
    }
    if !line.contains('/') && !line.contains('#') {
        return Tally::of(line).look();
    }
    // A comment is the writer's own word that what follows is no alg.
    let code = line.split(" //").next().filter(|_| !line.starts_with("//")).unwrap_or_default();
    let (before, _) = written::split_hash_comment(code);
    let look = Tally::of(before).look();
    if before.len() == line.len() || look >= Some(Look::Mixed) {
        return look;
    }
    // After a name, as in `OLL # 27: R U R'`, a `#` starts none.
    let whole = if before.is_empty() { None } else { Tally::of(code).look() };
    let mention = || Tally::of(line).look().filter(|look| look.has_moves()).map(|_| Look::Mention);
    whole.max(look).or_else(mention)
}

/// The words of a line, by what they are.
#[derive(Default)]
struct Tally {
    moves: usize,
    /// Touching letters that are moves and may be a name: `UD`, `Ub`, `F2L`.
    runs: usize,
    /// One or two letters that are no move.
    typos: usize,
    words: usize,
    numbers: usize,
    commas: usize,
    has_prime: bool,
    starts_with_typo: bool,
    has_long_run: bool,
    /// Signs that join names, as in `D-M` and `<R, U>`.
    has_signs: bool,
}

impl Tally {
    fn of(line: &str) -> Tally {
        let mut tally = Tally::default();
        let has_links = line.contains(':') && line.contains("://");
        let line = match has_links {
            true => &line
                .split(' ')
                .map(|it| if it.contains("://") { "link" } else { it })
                .collect::<Vec<_>>()
                .join(" "),
            false => line,
        };
        // A plain loop, since a macro runs this unoptimised for each cell that is no alg.
        let mut start = 0;
        for (at, c) in line.char_indices() {
            match c {
                'a'..='z' | 'A'..='Z' | '0'..='9' | '\'' | '`' | '?' => continue,
                ',' => tally.commas += 1,
                '-' | '<' | '&' | '=' => tally.has_signs = true,
                _ if !c.is_ascii_punctuation() && !c.is_whitespace() => continue,
                _ => {}
            }
            if start < at {
                tally.add(&line[start..at]);
            }
            start = at + c.len_utf8();
        }
        if start < line.len() {
            tally.add(&line[start..]);
        }
        tally
    }

    fn add(&mut self, word: &str) {
        let (mut letters, mut small, mut is_marked) = (0, 0, false);
        for c in word.chars() {
            letters += usize::from(c.is_alphabetic());
            is_marked |= !c.is_alphanumeric();
            small = if c.is_ascii_lowercase() { small + 1 } else { 0 };
            // Most words are known by this, which spares the parser in an unoptimised macro.
            if small == 3 {
                return self.words += 1;
            }
        }
        if letters == 0 {
            return self.numbers += 1;
        }
        match count(word) {
            Ok(moves) if moves <= 1 || is_marked || moves > 3 && has_half_turns(word) => {
                self.moves += moves.max(1);
                self.has_prime |= is_marked;
            }
            Ok(moves) if moves <= 3 => self.runs += 1,
            // The stickers of a state come in twos and threes, and moves do not.
            Ok(6..) if is_alg_without_marks(word) => self.has_long_run = true,
            Ok(_) => self.words += 1,
            Err(_) => {
                match moves_around_typos(word).filter(|_| is_marked || has_half_turns(word)) {
                    Some(moves) => {
                        self.moves += moves;
                        self.typos += 1;
                        self.has_prime |= is_marked;
                    }
                    // Some scripts have no spaces, and about two letters a word.
                    None if !word.is_ascii() && !is_marked => self.words += letters.div_ceil(2),
                    None if letters >= 3 => self.words += 1,
                    None => {
                        self.starts_with_typo |= self.moves == 0;
                        self.typos += 1;
                    }
                }
            }
        }
    }

    fn look(&self) -> Option<Look> {
        let Tally { moves, runs, typos, words, .. } = *self;
        let is_alg = moves >= 3 || moves == 2 && self.has_prime;
        let others = typos + words;
        Some(match moves {
            // `R,U,F` is a set of moves.
            3.. if !self.has_prime && self.commas + 1 == moves && others == 0 => return None,
            _ if is_alg && words == 0 && moves > typos => Look::Moves,
            // `R U Q` is an alg with a typo, where `T F R` may be a name.
            2 if typos == 1 && words + runs + self.numbers == 0 && !self.has_signs => {
                if self.starts_with_typo { Look::Mixed } else { Look::Moves }
            }
            3.. if moves >= others => Look::Mixed,
            3.. => Look::Mention,
            2 if is_alg && (moves > others || moves >= typos && words == 0)
                || others + self.numbers == 0 && !self.has_signs =>
            {
                Look::Mixed
            }
            _ if others + self.numbers > 0 => return None,
            _ if self.has_long_run => Look::Mixed,
            1 if runs == 0 => Look::Move,
            _ if moves + runs > 0 => Look::Notation,
            _ => return None,
        })
    }
}

/// Whether its digits are those of `R2U2R2U2`, and not of a code such as `5f3b2d1e`.
fn has_half_turns(word: &str) -> bool {
    let mut digits = word.matches(|c: char| c.is_ascii_digit()).peekable();
    word.contains(char::is_uppercase) && digits.peek().is_some() && digits.all(|it| it == "2")
}

fn is_alg_without_marks(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_alphabetic())
        && word.contains(char::is_uppercase)
        && word.as_bytes().array_windows().all(|[left, right]| left != right)
}

/// The moves of a word such as `RUR'UTU2R'`, which the parser reads on either side of each typo.
fn moves_around_typos(mut word: &str) -> Option<usize> {
    const MAX_TYPOS: usize = 2;
    let mut moves = 0;
    for _ in 0..=MAX_TYPOS {
        match count(word) {
            Ok(rest) => return Some(moves + rest).filter(|&moves| moves >= 4),
            Err(error) => {
                moves += count(&word[..error.span().start]).unwrap_or(0);
                word = word[error.span().end..].trim_start_matches(|c: char| !c.is_alphabetic());
            }
        }
    }
    None
}

fn is_link(line: &str) -> bool {
    const STARTS: [&str; 5] = ["http://", "https://", "www.", "<img", "data:"];
    const PICTURES: [&str; 6] = [".png", ".jpg", ".jpeg", ".svg", ".gif", ".webp"];
    line.starts_with(['h', 'w', '<', 'd']) && STARTS.iter().any(|start| line.starts_with(start))
        || line.contains('.') && PICTURES.iter().any(|end| line.ends_with(end))
        || line.starts_with('=') && line.contains("(\"")
        || line.starts_with('#') && written::is_error_value(line) && line != NO_VALUE
}

fn is_status(cell: &str) -> bool {
    match &*cell.to_ascii_lowercase() {
        "true" | "false" | "yes" | "no" | "done" | "todo" | "to do" | "in progress" => true,
        word => matches!(word, "learning" | "learned" | "learnt" | "known" | "unknown" | "new"),
    }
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

#[cfg(test)]
mod tests {
    use super::Look::{self, *};

    #[test]
    fn each_kind_of_cell_has_its_look() {
        let kinds = [
            (
                Moves,
                "R U Q|R U R'|R U'|R U Q' U R|RUR'URU2T'|M2UM2U2M2UM2|[R’ D R, U2]|F {Sexy} F'",
            ),
            (Moves, "3Rw U 2-3r|R U R' # as in the Sune|1. R U F|Ｒ Ｕ Ｆ|same\nR U R'|(R U)2 F"),
            (Mixed, "R U|T F R|R U R' U' (sledge)|Sune: R U R' U R|OLL # 27: R U R' U|RUFRUD"),
            (Move, "U|R1|M2'|U # skip"),
            (Notation, "Ub|UBL|UBL UBR|F2L|D-M"),
            (Mention, "# R U R' U'|// R U R'|first do R U R' and then the rest"),
            (
                Label,
                "Sune|OLL 27|F2L 1|T perm|U a|5f3b2d1e|UUUUUUUUURRRRRRRRR|2x2|red|ZBLL|DUDE|R,U,F|{:toc}|R?R?B?B?F",
            ),
            (Number, "27|6.0"),
            (Data, "1/54|TRUE|R U R.png|https://a.example/?case=R U R' U|#SPILL!"),
        ];
        for (look, cells) in kinds {
            for cell in cells.split('|') {
                assert_eq!(Look::of(cell), look, "{cell}");
            }
        }
    }
}
