//! Characters as people type them, read as the ASCII that they stand for.

/// [`Cursor::byte`] past the last character.
pub(crate) const END: u8 = 0xff;
/// [`Cursor::byte`] on a character with no ASCII counterpart.
pub(crate) const OTHER: u8 = 0x80;
/// What [`fold`] makes of a character that takes no room. A cursor never stops on one.
const INVISIBLE: u8 = 0x81;

/// Where numbers stop growing: past every limit, and with room to spare in any `usize`.
const HUGE: i32 = if usize::BITS > 16 { i32::MAX } else { i16::MAX as i32 };

/// Every space folds to `' '` and every line end to `'\n'`.
pub(crate) const fn fold(c: char) -> u8 {
    match c {
        '\n' | '\r' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => b'\n',
        '`' | '｀' | '’' | '‘' | '′' | 'ʼ' | '´' | 'ʹ' => b'\'',
        '‛' | '‵' | 'ʻ' | 'ˊ' | 'ꞌ' => b'\'',
        // What Greek, Armenian, Hebrew and N'Ko keyboards give for an apostrophe.
        '\u{374}' | '\u{384}' | '\u{1fbd}' | '\u{1fbf}' | '\u{1ffd}' => b'\'',
        '\u{55a}' | '\u{5f3}' | '\u{7f4}' => b'\'',
        '!'..='~' => c as u8,
        '！'..='～' => (c as u32 - '！' as u32) as u8 + b'!',
        '²' => b'2',
        '³' => b'3',
        '×' | '✕' => b'*',
        '‐'..='–' | '−' => b'-',
        '【' | '「' => b'[',
        '】' | '」' => b']',
        '、' => b',',
        '。' => b'.',
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => {
            INVISIBLE
        }
        _ if c.is_whitespace() => b' ',
        _ => OTHER,
    }
}

pub(crate) const fn is_invisible(c: char) -> bool {
    fold(c) == INVISIBLE
}

/// The character that starts at `at` in UTF-8 text. `str::chars` is not const.
pub(crate) const fn decode(text: &[u8], at: usize) -> char {
    // The first byte has a leading one for each byte, or none in ASCII. Each other has six bits.
    let len = text[at].leading_ones() as usize;
    let mut code = (text[at] & (0x7f >> len)) as u32;
    let mut i = 1;
    while i < len {
        code = code << 6 | (text[at + i] & 0x3f) as u32;
        i += 1;
    }
    char::from_u32(code).unwrap()
}

/// A position in text. Copy it to look ahead.
#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    pub text: &'a [u8],
    /// The current character, folded.
    pub byte: u8,
    /// The previous character, folded.
    pub previous: u8,
    /// Where the current character starts.
    pub at: usize,
    /// Where it ends.
    pub end: usize,
}

impl<'a> Cursor<'a> {
    #[inline]
    pub const fn new(text: &'a str) -> Self {
        Cursor::starting(text.as_bytes(), 0)
    }

    /// A cursor at `at`, which takes what precedes it for a space.
    #[inline]
    pub const fn starting(text: &'a [u8], at: usize) -> Self {
        let mut cursor = Cursor { text, byte: b' ', previous: b' ', at, end: at };
        cursor.advance();
        cursor
    }

    #[inline]
    pub const fn advance(&mut self) {
        self.previous = self.byte;
        self.at = self.end;
        if self.at >= self.text.len() {
            self.byte = END;
        } else if let byte @ (b' '..=b'_' | b'a'..=b'~') = self.text[self.at] {
            // Printable ASCII stands for itself, but for the backtick.
            self.byte = byte;
            self.end = self.at + 1;
        } else {
            self.fold_current();
        }
    }

    const fn fold_current(&mut self) {
        self.byte = INVISIBLE;
        while self.byte == INVISIBLE {
            self.at = self.end;
            if self.at == self.text.len() {
                self.byte = END;
            } else {
                let c = decode(self.text, self.at);
                self.byte = fold(c);
                self.end = self.at + c.len_utf8();
            }
        }
    }

    /// The cursor one character on.
    #[inline]
    pub const fn next(mut self) -> Self {
        self.advance();
        self
    }

    /// The current character as typed.
    pub const fn char(&self) -> char {
        decode(self.text, self.at)
    }

    pub const fn at_end(&self) -> bool {
        self.byte == END
    }

    /// Steps over `byte` if it is next.
    #[inline]
    pub const fn eat(&mut self, byte: u8) -> bool {
        let found = self.byte == byte;
        if found {
            self.advance();
        }
        found
    }

    /// Steps over spaces, but not line ends.
    #[inline]
    pub const fn skip_spaces(&mut self) {
        while self.eat(b' ') {}
    }

    pub const fn at_line_comment(&self) -> bool {
        self.byte == b'/' && self.next().byte == b'/'
    }

    /// Steps to the end of the line.
    pub const fn skip_line(&mut self) {
        while !matches!(self.byte, b'\n' | END) {
            // Printable ASCII needs no decoding.
            while self.end < self.text.len() && matches!(self.text[self.end], b' '..=b'~') {
                self.end += 1;
            }
            self.advance();
        }
    }

    pub const fn at_block_comment(&self) -> bool {
        self.byte == b'/' && self.next().byte == b'*'
    }

    /// Steps over a `/* */` comment if one is next, and is closed.
    pub const fn eat_block_comment(&mut self) -> bool {
        if !self.at_block_comment() {
            return false;
        }
        let mut ahead = self.next().next();
        while !ahead.at_end() {
            if ahead.eat_letters("*/") {
                *self = ahead;
                return true;
            }
            ahead.advance();
        }
        false
    }

    /// Steps over spaces, pauses and `/* */` comments.
    pub const fn skip_filler(&mut self) {
        while self.eat(b' ') || self.eat(b'.') || self.eat_block_comment() {}
    }

    /// Reads digits. A number too large for any use comes out as [`HUGE`].
    #[inline]
    pub const fn number(&mut self) -> Option<usize> {
        if !self.byte.is_ascii_digit() {
            return None;
        }
        let mut number = 0i32;
        while self.byte.is_ascii_digit() {
            number = number.saturating_mul(10).saturating_add((self.byte - b'0') as i32);
            self.advance();
        }
        Some(if number < HUGE { number } else { HUGE } as usize)
    }

    /// Steps over `letters`, in either case, if they are next.
    pub const fn eat_letters(&mut self, letters: &str) -> bool {
        let mut ahead = *self;
        let mut rest = letters.as_bytes();
        while let [letter, tail @ ..] = rest {
            if !ahead.byte.eq_ignore_ascii_case(letter) {
                return false;
            }
            ahead.advance();
            rest = tail;
        }
        *self = ahead;
        true
    }

    /// As [`Cursor::eat_letters`], if they are the whole of the next word.
    pub const fn eat_word(&mut self, word: &str) -> bool {
        let mut ahead = *self;
        let found = ahead.eat_letters(word) && !ahead.byte.is_ascii_alphanumeric();
        if found {
            *self = ahead;
        }
        found
    }
}
