//! Text built without `core::fmt`, which const code cannot call.
//!
//! Every error and name is worded once, here, and so reads the same from a macro, from const
//! evaluation and at run time.

use core::fmt;

/// A short text in a fixed buffer. Text that does not fit ends in `…`.
///
/// In const code, `panic!("{}", message.as_str())` turns it into a compile error.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Message<const CAPACITY: usize = 800> {
    bytes: [u8; CAPACITY],
    len: usize,
    full: bool,
}

const ELLIPSIS: &str = "…";

impl<const CAPACITY: usize> Message<CAPACITY> {
    pub(crate) const fn new() -> Self {
        Self { bytes: [0; CAPACITY], len: 0, full: false }
    }

    /// The text.
    pub const fn as_str(&self) -> &str {
        utf8(self.bytes.split_at(self.len).0)
    }

    pub(crate) const fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub(crate) const fn is_full(&self) -> bool {
        self.full
    }

    /// Appends all of `text` or none of it, so the buffer never ends inside a character.
    pub(crate) const fn push(&mut self, text: &str) {
        if self.full {
            return;
        }
        self.full = self.len + text.len() + ELLIPSIS.len() > CAPACITY;
        let mut text = if self.full { ELLIPSIS } else { text }.as_bytes();
        // Most texts are a letter or two, for which a call to copy them costs more than the loop.
        while let [byte, rest @ ..] = text {
            self.bytes[self.len] = *byte;
            self.len += 1;
            text = rest;
        }
    }

    pub(crate) const fn push_char(&mut self, c: char) {
        self.push(c.encode_utf8(&mut [0; 4]));
    }

    pub(crate) const fn push_number(&mut self, number: u64) {
        if number >= 10 {
            self.push_number(number / 10);
        }
        self.push_char((b'0' + (number % 10) as u8) as char);
    }
}

impl<const CAPACITY: usize> fmt::Display for Message<CAPACITY> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl<const CAPACITY: usize> fmt::Debug for Message<CAPACITY> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

/// Bytes that were cut from a `str` at character boundaries.
pub(crate) const fn utf8(bytes: &[u8]) -> &str {
    match str::from_utf8(bytes) {
        Ok(text) => text,
        Err(_) => panic!("text was cut inside a character"),
    }
}

/// One argument of [`say!`]. Inherent methods stand in for a trait, which const code cannot call.
pub(crate) struct Say<T>(pub T);

/// Appends each argument to a `&mut Message`.
macro_rules! say {
    ($message:expr, $($part:expr),+ $(,)?) => {{
        $($crate::text::Say($part).to($message);)+
    }};
}

/// Lets [`say!`] take a type.
macro_rules! sayable {
    ($($type:ty => |$value:ident, $message:ident| $body:expr;)+) => {$(
        impl $crate::text::Say<$type> {
            pub(crate) const fn to<const C: usize>(self, $message: &mut $crate::text::Message<C>) {
                let $value = self.0;
                $body
            }
        }
    )+};
}

/// Makes a type with a `message` method an error that displays it.
macro_rules! error_from_message {
    ($type:ty) => {
        impl core::fmt::Display for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.write_str(self.message().as_str())
            }
        }

        impl core::error::Error for $type {}
    };
}

/// Implements `Display` as what [`say!`] writes, and `Debug` as the same.
macro_rules! display_as_said {
    ($type:ty) => {
        impl core::fmt::Display for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                let name = &mut $crate::text::Message::<16>::new();
                say!(name, *self);
                f.pad(name.as_str())
            }
        }

        impl core::fmt::Debug for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                core::fmt::Display::fmt(self, f)
            }
        }
    };
}

sayable! {
    &str => |text, message| message.push(text);
    char => |c, message| message.push_char(c);
    usize => |number, message| message.push_number(number as u64);
    u64 => |number, message| message.push_number(number);
}

/// Formats an owned type as its view.
#[cfg(feature = "alloc")]
macro_rules! format_as_view {
    ($($trait:ident for $type:ty),+) => {$(
        impl core::fmt::$trait for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                core::fmt::$trait::fmt(&self.view(), f)
            }
        }
    )+};
}
