//! What a sheet adds to notation: an alg a line, comments after `#`, closing remarks and blanks.

use crate::{
    look::{self, Look},
    table::Cell,
};
use cube_core::{Notation, ParseError, ParseErrorKind, Size, token::Postfix};
use std::{borrow::Cow, iter, ops::Range};

/// The most lines that an open bracket holds together.
const MAX_LINES: usize = 32;

/// Whether a cell stands for nothing, as `-` and `n/a` do.
pub fn is_blank(text: &str) -> bool {
    text.len() <= 6
        && (text.chars().all(|c| matches!(c, '-' | '–' | '—' | '/' | '.'))
            || text.eq_ignore_ascii_case("n/a")
            || text.eq_ignore_ascii_case("none"))
}

/// Whether a cell is what a failed formula leaves: `#REF!`, `#NAME?`, `#SPILL!`, `#N/A`.
pub fn is_error_value(text: &str) -> bool {
    let name = text.strip_prefix('#').and_then(|rest| rest.strip_suffix(['!', '?']));
    let is_name =
        |name: &str| name.bytes().all(|it| matches!(it, b'A'..=b'Z' | b'_' | b'/' | b'0'));
    text == "#N/A" || name.is_some_and(|name| name.len() > 2 && is_name(name))
}

/// A line up to its `#` comment, and the comment. `#3` is a number, and starts none.
pub fn split_hash_comment(line: &str) -> (&str, &str) {
    let starts_comment = |&(at, _): &(usize, &str)| {
        let next = line[at + 1..].chars().next();
        match line[..at].chars().next_back() {
            None => next.is_some_and(|next| next == ' ' || next == '#'),
            Some(before) => before.is_whitespace() && !next.is_some_and(|it| it.is_ascii_digit()),
        }
    };
    line.split_at(line.match_indices('#').find(starts_comment).map_or(line.len(), |(at, _)| at))
}

/// What the parser is to read of an alg's text.
pub fn notation(text: &str) -> Cow<'_, str> {
    if !text.contains('#') {
        return without_remark(text).into();
    }
    let lines: Vec<_> = text.lines().map(|line| split_hash_comment(line).0.trim_end()).collect();
    without_remark(lines.join("\n").trim_end()).to_owned().into()
}

/// An alg's text without a closing remark such as `(fast)`. The words are few on purpose: others,
/// as in `(sledge)` or `(twice)`, stand for moves.
fn without_remark(text: &str) -> &str {
    const REMARKS: &str = "fast,faster,fastest,slow,easy,best,main,alt,new,old,standard,beginner,\
        regripless,oh,2h,one-handed,2-gen,2gen,big cubes";
    let Some((alg, remark)) = text.strip_suffix(')').and_then(|rest| rest.rsplit_once('(')) else {
        return text;
    };
    let is_remark = !alg.trim().is_empty()
        && REMARKS.split(',').any(|known| known.eq_ignore_ascii_case(remark));
    if is_remark { alg } else { text }
}

/// Where each `{NAME}` stands in the text.
pub fn names(notation: Notation, size: Size, text: &str) -> Result<Vec<Range<usize>>, ParseError> {
    let tokens = notation.tokens(size, text, true)?.into_iter();
    let names = tokens.filter_map(|token| match token.read {
        Postfix::Name { start, end, .. } => Some(start..end),
        _ => None,
    });
    Ok(names.collect())
}

/// Whether the text ends inside brackets or a comment, as the parser sees it.
pub fn is_open(text: &str) -> bool {
    let error = match look::count(text) {
        Err(error) if error.kind() == ParseErrorKind::UnknownName => {
            names(Notation::new(), Size::of::<3>(), text).err()
        }
        counted => counted.err(),
    };
    error.is_some_and(|error| match error.kind() {
        ParseErrorKind::Unclosed => true,
        ParseErrorKind::MissingOperand => text[error.span().end..].trim().is_empty(),
        _ => false,
    })
}

/// The algs of a cell, which are its lines, or stand between bars. A comment stays with the alg above it, and so do the
/// lines within an open bracket.
pub fn alternatives<'t>(cell: Cell<'t>) -> impl Iterator<Item = Cell<'t>> {
    let mut rest = cell.text;
    let mut line = cell.line;
    iter::from_fn(move || {
        let (text, after) = rest.split_at(first_alg_len(rest));
        let alg = Cell { text: text.trim().trim_suffix('|').trim_end(), line, ..cell };
        rest = after;
        if cell.spans_lines && !rest.is_empty() {
            line += text.matches('\n').count();
        }
        (!text.is_empty()).then_some(alg)
    })
}

/// How much of the text is its first alg, with the comments around it.
fn first_alg_len(text: &str) -> usize {
    // No alg is longer, and the rest of a cell is not searched for each of them.
    const REACH: usize = 4_096;
    let head = &text[..text.floor_char_boundary(REACH)];
    let line = &head[..head.find('\n').unwrap_or(head.len())];
    if let Some((first, rest)) = line.split_once('|')
        && let Some(next) = rest.split('|').next()
        && [first, next]
            .iter()
            .all(|it| !it.contains("//") && !it.contains('#') && Look::of(it) == Look::Moves)
    {
        return first.len() + 1;
    } else if line.len() == head.len() && !text.contains('\n') {
        return text.len();
    }
    let mut len = 0;
    let mut has_moves = false;
    while len < text.len() {
        let part = closed_lines(&text[len..]);
        let is_comment = look::count(&notation(part)) == Ok(0);
        if has_moves && !is_comment {
            break;
        }
        has_moves |= !is_comment;
        len += part.len();
    }
    len
}

/// The first line, and as many more as it takes to close what it opens.
fn closed_lines(text: &str) -> &str {
    let mut len = 0;
    for line in text.split_inclusive('\n').take(MAX_LINES) {
        let may_close = len == 0 || !line.is_ascii() || line.contains([')', ']', '/']);
        len += line.len();
        if may_close && !is_open(&notation(&text[..len])) {
            break;
        }
    }
    &text[..len]
}
