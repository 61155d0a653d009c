//! A user's text on a terminal: what is safe to print, and how wide it is.

use super::{
    Message,
    cursor::{decode, is_invisible},
};

/// What to print for a character that a user typed, so that it cannot steer a terminal.
pub const fn printable_char(c: char) -> Option<char> {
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
pub const fn width(text: &str) -> usize {
    let mut width = 0;
    let mut at = 0;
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
            if let Some(c) = printable_char(c) {
                say!(out, c);
            }
            at += c.len_utf8();
        }
    };
}

/// A user's text, made safe to print.
pub const fn printable(text: &str) -> Message<120> {
    let mut message = Message::new();
    say!(&mut message, Typed(text));
    message
}
