//! What takes the lines of a text apart. Commas, colons and semicolons are notation too, so the
//! parser says whether a cut has gone through an alg.

use super::{
    delimited::records,
    typed::{self, Style},
};
use crate::{
    Problem, ProblemKind, Reader, Setting, aim,
    guess::heading::{self, MAX_PREAMBLE},
    look::{self, Look},
    words::quoted,
    written,
};
use csv::StringRecord;
use cube_core::ParseErrorKind;
use std::str::FromStr;

/// How much is read to find the separator.
const SAMPLE_BYTES: usize = 64 << 10;
const SAMPLE_ROWS: usize = 130;
const SAMPLE_COLUMNS: usize = 40;

/// What stands between the cells of a line of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Separator {
    Tab,
    Semicolon,
    Comma,
    Pipe,
    Colon,
    /// The first word of a line is a name, and the rest is its alg.
    Space,
    /// Each line is one cell.
    None,
}

/// With the name of each in an option, its byte, and what the reading calls such a text.
const SEPARATORS: [(Separator, &str, u8, &str); 7] = [
    (Separator::Tab, "tab", b'\t', "tab-separated text"),
    (Separator::Semicolon, "semicolon", b';', "semicolon-separated text"),
    (Separator::Comma, "comma", b',', "comma-separated text"),
    (Separator::Pipe, "pipe", b'|', "text separated by `|`"),
    (Separator::Colon, "colon", b':', "text separated by `:`"),
    (Separator::Space, "space", b' ', "text separated by spaces"),
    // The unit separator, which no text has.
    (Separator::None, "none", 0x1f, "a cell a line"),
];

impl Separator {
    pub(super) fn byte(self) -> u8 {
        SEPARATORS[self as usize].2
    }

    pub(super) fn describe(self) -> &'static str {
        SEPARATORS[self as usize].3
    }
}

/// Reads a separator's name, in any case, or the sign itself.
impl FromStr for Separator {
    type Err = String;

    fn from_str(text: &str) -> Result<Separator, String> {
        let is_it =
            |name: &str, byte| name.eq_ignore_ascii_case(text.trim()) || text.as_bytes() == [byte];
        let found = SEPARATORS.iter().find(|&&(_, name, byte, _)| is_it(name, byte));
        found.map(|it| it.0).ok_or_else(|| {
            format!("{} is not one of {}", quoted(text), SEPARATORS.map(|it| it.1).join(", "))
        })
    }
}

/// How a line is taken apart.
pub enum Split {
    /// At each separator outside quotes.
    Cells(Separator),
    /// Into a name and an alg, as in `Sune - R U R' U R U2 R'`.
    Typed(Style),
}

/// The separator and the start of a header with `name` and `alg`, which leaves nothing to guess.
pub fn plain_header(text: &str) -> Option<(Separator, usize)> {
    let mut start = 0;
    for line in text.split_inclusive('\n').take(MAX_PREAMBLE) {
        for separator in [Separator::Comma, Separator::Semicolon, Separator::Tab] {
            // A heading in quotes may run over several lines.
            let may_be_header = line.contains(char::from(separator.byte()))
                && (line.matches('"').count() % 2 == 1
                    || !line.is_ascii()
                    || line.to_lowercase().contains("alg"));
            if may_be_header
                && let Some((1, row)) = records(sample(&text[start..]), separator, 1).next()
                && heading::is_plain_header(row.iter())
            {
                return Some((separator, start));
            }
        }
        start += line.len();
    }
    None
}

fn sample(text: &str) -> &str {
    &text[..text.floor_char_boundary(SAMPLE_BYTES)]
}

/// Whether a cell is notation, and no cut has gone through its brackets or its quotes.
fn is_whole(cell: &str) -> bool {
    use ParseErrorKind::{MissingOperand, Unclosed, Unopened};
    let is_cut = |kind| matches!(kind, Unclosed | Unopened | MissingOperand);
    match look::count(&written::notation(cell)) {
        Ok(moves) => moves > 0,
        // A typo hides what the parser would have said of the brackets.
        Err(_) if cell.contains(['"', '[', ']']) => false,
        Err(error) => !is_cut(error.kind()) && Look::of(cell) == Look::Moves,
    }
}

fn splits_well(row: &StringRecord) -> bool {
    row.len() > 1 && row.iter().take(SAMPLE_COLUMNS).any(is_whole)
}

pub fn guess(text: &str, reader: &Reader) -> Result<Split, Problem> {
    let text = sample(text);
    let rows = |separator| records(text, separator, 1).take(SAMPLE_ROWS).map(|(_, row)| row);
    // A tab or a semicolon is seldom part of a cell, and a comma often is.
    let (mut separator, mut score) = (Separator::Comma, 0);
    for next in [Separator::Tab, Separator::Semicolon, Separator::Comma, Separator::Pipe] {
        if text.contains(char::from(next.byte())) {
            let own = rows(next).filter(splits_well).count();
            // One that is less preferred must do clearly better.
            if 2 * own > 3 * score {
                (separator, score) = (next, own);
            }
        }
    }
    let lines: Vec<_> = text.lines().take(SAMPLE_ROWS).collect();
    // A commutator has too few commas to be taken for a long row.
    let is_long = |row: &StringRecord| row.len() > 3;
    let is_plain =
        separator != Separator::Comma || rows(separator).take(3).all(|row| is_long(&row));
    if is_plain && 2 * score > lines.len() {
        return Ok(Split::Cells(separator));
    }

    // Each line as it would be typed: perhaps a name, and then an alg.
    let style = Style::of(&lines)?;
    let parts = lines.iter().map(|line| typed::split(line, style));
    let algs: Vec<_> = parts
        .filter(|(_, alg)| look::count(&written::notation(alg)).is_ok_and(|it| it > 0))
        .collect();
    let named = algs.iter().filter(|(name, _)| !name.is_empty()).count();
    let with_comma = || algs.iter().map(|&(_, alg)| alg).filter(|alg| alg.contains(','));
    let is_cut = |alg: &&str| alg.split(',').any(is_whole);
    let cut: Vec<_> = with_comma().filter(is_cut).collect();
    let is_cells = match separator {
        _ if score == 0 => algs.is_empty(),
        _ if 2 * named > 3 * score => false,
        Separator::Comma if 2 * cut.len() > score => !are_commutators(&cut, score, reader)?,
        _ => algs.len() <= 2 * score || 2 * score > lines.len(),
    };
    let has_colons = |row: &StringRecord| {
        row.len() > 2 && splits_well(row) && !row.as_slice().contains([',', '/', '['])
    };
    Ok(match named {
        _ if is_cells && score > 0 => Split::Cells(separator),
        0 if is_cells && !lines.iter().any(|it| !typed::split(it, style).0.is_empty()) => {
            Split::Cells(separator)
        }
        0 if !is_cells => Split::Cells(Separator::None),
        _ if 2 * rows(Separator::Colon).filter(has_colons).count() > lines.len() => {
            Split::Cells(Separator::Colon)
        }
        _ => Split::Typed(style),
    })
}

/// Tells `R' D' R, U2` from `U,R U R' U R U2 R'`, of which the first cell is a name. `rows` is how
/// many rows commas would split.
fn are_commutators(lines: &[&str], rows: usize, reader: &Reader) -> Result<bool, Problem> {
    let algs = lines.iter().filter_map(|line| reader.short_alg(line));
    if 2 * algs.filter(|alg| aim::moved(alg.perm()).len() <= 3).count() > lines.len() {
        return Ok(true);
    } else if lines.len() < rows || !lines.iter().all(|line| line.contains(", ")) {
        return Ok(false);
    }
    let reason = format!("{} may be one commutator, or two cells", quoted(lines[0]));
    Err(Problem::new(ProblemKind::File, reason)
        .advise("\nhelp: pick one with ", &Setting::SEPARATOR, "none")
        .advise(" or ", &Setting::SEPARATOR, "comma"))
}
