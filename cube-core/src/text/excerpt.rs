//! The line around a mistake, kept in the error and drawn with a caret under the place.

use super::{
    Message, Typed,
    cursor::{decode, fold},
    utf8, width,
};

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

/// One line of a text, without its line end.
struct Line {
    /// Counted from 1.
    number: u32,
    start: usize,
    end: usize,
    /// Whether a later line has anything on it.
    has_next: bool,
}

impl Line {
    const fn around(bytes: &[u8], position: usize) -> Line {
        let mut line = Line { number: 1, start: 0, end: bytes.len(), has_next: false };
        let mut at = 0;
        while at < bytes.len() && !line.has_next {
            let c = decode(bytes, at);
            let next = at + c.len_utf8();
            if fold(c) != b'\n' {
                line.has_next = at > line.end;
            } else if at < position {
                let half_of_crlf = c == '\r' && next < bytes.len() && bytes[next] == b'\n';
                if !half_of_crlf {
                    line.number = line.number.saturating_add(1);
                }
                line.start = next;
            } else if at < line.end {
                line.end = at;
            }
            at = next;
        }
        line
    }
}

impl Excerpt {
    pub const fn new(text: &str, start: usize, end: usize) -> Excerpt {
        let bytes = text.as_bytes();
        let line = Line::around(bytes, start);

        // A long line keeps as much before the mark as after it.
        let mut from = line.start;
        if line.end - line.start > CAPACITY && start - line.start > CAPACITY / 2 {
            from = min(start - CAPACITY / 2, line.end - CAPACITY);
        }
        let from = text.ceil_char_boundary(from);
        let to = text.floor_char_boundary(min(line.end, from + CAPACITY));
        let mut kept = [0; CAPACITY];
        kept.split_at_mut(to - from).0.copy_from_slice(bytes.split_at(to).0.split_at(from).1);
        Excerpt {
            bytes: kept,
            len: (to - from) as u8,
            start: (start - from) as u8,
            end: (min(end, to) - from) as u8,
            cut_before: from > line.start,
            cut_after: to < line.end,
            line: if line.number > 1 || line.has_next { line.number } else { 0 },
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

sayable! {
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

/// The line around `start..end` of `text`, and a caret line, each after a line break.
pub const fn caret(text: &str, start: usize, end: usize) -> Message {
    let mut message = Message::new();
    say!(&mut message, &Excerpt::new(text, start, end));
    message
}
