//! The line around a mistake, kept in the error and drawn with a caret under the place.

use super::cursor::{decode, fold, is_invisible};
use crate::message::utf8;

/// As much of a line as keeps an error under the 128 bytes that Clippy calls large.
const CAPACITY: usize = 88;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Excerpt {
    bytes: [u8; CAPACITY],
    len: u8,
    /// The marked part of `bytes`.
    start: u8,
    end: u8,
    cut_before: bool,
    cut_after: bool,
    /// Counted from 1, or 0 if the text has one line.
    pub line: u32,
}

impl Excerpt {
    pub const fn new(text: &str, start: usize, end: usize) -> Excerpt {
        let bytes = text.as_bytes();
        let (mut line, mut line_start, mut line_end, mut more) = (1u32, 0, bytes.len(), false);
        let mut at = 0;
        while at < bytes.len() && !more {
            let c = decode(bytes, at);
            let next = at + c.len_utf8();
            if fold(c) != b'\n' {
                more = at > line_end;
            } else if at < start {
                let half_of_crlf = c == '\r' && next < bytes.len() && bytes[next] == b'\n';
                (line, line_start) = (line.saturating_add(!half_of_crlf as u32), next);
            } else if at < line_end {
                line_end = at;
            }
            at = next;
        }

        // A long line keeps as much before the mark as after it.
        let mut from = line_start;
        if line_end - line_start > CAPACITY && start - line_start > CAPACITY / 2 {
            from = min(start - CAPACITY / 2, line_end - CAPACITY);
        }
        while !text.is_char_boundary(from) {
            from += 1;
        }
        let mut to = min(line_end, from + CAPACITY);
        while !text.is_char_boundary(to) {
            to -= 1;
        }
        let mut kept = [0; CAPACITY];
        kept.split_at_mut(to - from).0.copy_from_slice(bytes.split_at(to).0.split_at(from).1);
        Excerpt {
            bytes: kept,
            len: (to - from) as u8,
            start: (start - from) as u8,
            end: (min(end, to) - from) as u8,
            cut_before: from > line_start,
            cut_after: to < line_end,
            line: if line > 1 || more { line } else { 0 },
        }
    }

    const fn part(&self, start: u8, end: u8) -> &str {
        utf8(self.bytes.split_at(end as usize).0.split_at(start as usize).1)
    }

    pub const fn before(&self) -> &str {
        self.part(0, self.start)
    }

    pub const fn marked(&self) -> &str {
        self.part(self.start, self.end)
    }

    pub const fn after(&self) -> &str {
        self.part(self.end, self.len)
    }
}

const fn min(a: usize, b: usize) -> usize {
    if a < b { a } else { b }
}

/// What to print for a character that a user typed, so that it cannot steer a terminal.
const fn printable(c: char) -> Option<char> {
    match c {
        _ if is_invisible(c) => None,
        '\t' => Some(' '),
        '\0'..='\x1f'
        | '\x7f'..='\u{9f}'
        | '\u{61c}'
        | '\u{2028}'..='\u{202e}'
        | '\u{2066}'..='\u{2069}' => Some('?'),
        _ => Some(c),
    }
}

/// The columns that text takes in a terminal. No library for this is const, so these are the
/// blocks that alg sheets meet: combining accents, East Asian scripts and emoji.
pub(crate) const fn width(text: &str) -> usize {
    let (mut at, mut width) = (0, 0);
    while at < text.len() {
        let c = decode(text.as_bytes(), at);
        width += match c as u32 {
            _ if is_invisible(c) => 0,
            0x300..=0x36f | 0x3099 | 0x309a => 0,
            0x1100..=0x115f | 0x2b1b | 0x2b1c | 0x2e80..=0xa4cf | 0xac00..=0xd7a3 => 2,
            0xf900..=0xfaff | 0xfe30..=0xfe6f | 0xff01..=0xff60 | 0xffe0..=0xffe6 => 2,
            0x1f300..=0x1faff | 0x20000..=0x3fffd => 2,
            _ => 1,
        };
        at += c.len_utf8();
    }
    width
}

/// A user's text, to be said safely.
#[derive(Clone, Copy)]
pub(crate) struct Typed<'a>(pub &'a str);

sayable! {
    Typed<'_> => |typed, out| {
        let mut at = 0;
        while at < typed.0.len() && !out.is_full() {
            let c = decode(typed.0.as_bytes(), at);
            if let Some(c) = printable(c) {
                say!(out, c);
            }
            at += c.len_utf8();
        }
    };
    &Excerpt => |excerpt, out| {
        say!(out, "\n  ", if excerpt.cut_before { "…" } else { "" });
        say!(out, Typed(excerpt.part(0, excerpt.len)), if excerpt.cut_after { "…" } else { "" }, "\n  ");
        let indent = excerpt.cut_before as usize + width(excerpt.before());
        let end = indent + width(excerpt.marked());
        let mut column = 0;
        while column <= indent || column < end {
            say!(out, if column < indent { " " } else { "^" });
            column += 1;
        }
    };
}
