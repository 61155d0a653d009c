//! From the parser's tokens to a tree.

use crate::{
    item::{Branch, Item, Span, What, narrow},
    settle,
    written::Written,
};
use alloc::{string::String, vec::Vec};
use core::str::FromStr;
use cube_core::{
    Notation, ParseError, Size,
    token::{Bracket, Gap, Join, Postfix, Token},
};

impl Written {
    /// Reads an alg for any cube, with the parser's options. `str::parse` reads a 3x3's with none.
    ///
    /// ```
    /// # use {cube_core::*, cubealg_written::Written};
    /// let notation = Notation::new().lowercase(Lowercase::Slice);
    /// let alg = Written::parse(notation, Size::new(4)?, "[r, U2]")?;
    /// assert_eq!(alg.standard().to_string(), "[2R, U2]");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the flat parser gives one, or the text is over 1 GiB.
    pub fn parse(notation: Notation, size: Size, text: &str) -> Result<Written, ParseError> {
        let tokens = notation.tokens(size, text, false)?;
        let mut reader = Reader {
            text,
            items: Vec::with_capacity(tokens.len()),
            words: String::new(),
            starts: Vec::with_capacity(tokens.len()),
            is_plain: true,
        };
        tokens.iter().for_each(|token| reader.add(token));
        Ok(Written { size, items: reader.items, words: reader.words, is_plain: reader.is_plain })
    }
}

impl FromStr for Written {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Written, ParseError> {
        Written::parse(Notation::new(), Size::of::<3>(), text)
    }
}

struct Reader<'a> {
    text: &'a str,
    items: Vec<Item>,
    words: String,
    /// By token, the first item of what starts there.
    starts: Vec<usize>,
    /// As in [`Written`].
    is_plain: bool,
}

impl Reader<'_> {
    fn add(&mut self, &Token { read, start, end }: &Token) {
        self.starts.push(self.items.len());
        let place = Span::new(start, end);
        match read {
            Postfix::Move(m, spelled) => {
                self.is_plain &= !settle::may_be_repeat(spelled);
                self.items.push(Item { place, ..Item::new(What::Move(m, spelled), 0) });
            }
            Postfix::Gap(gap) => {
                self.is_plain &= !matches!(gap, Gap::Count | Gap::Plus);
                let has_words = matches!(gap, Gap::LineComment | Gap::BlockComment | Gap::Count);
                let text = if has_words { self.keep(place) } else { Span::default() };
                self.items.push(Item { what: What::Gap(gap), inside: 0, place, text });
            }
            Postfix::Name { moves, start, end } => {
                let at = self.starts[moves];
                self.enclose(Branch::Name, at, self.items.len(), place);
                self.items[at].text = self.keep(Span::new(start, end));
            }
            Postfix::Group(first, bracket) => self.group(self.starts[first], bracket, place),
            Postfix::Repeat(first, count) => {
                let item = &mut self.items[self.starts[first]];
                item.place.end = place.end;
                if let What::Branch(_, times) = &mut item.what {
                    *times = count;
                }
            }
            Postfix::Join { join, a, b, bracketed } => {
                self.is_plain &= bracketed;
                self.join(join, self.starts[a], self.starts[b], bracketed);
            }
        }
    }

    fn keep(&mut self, place: Span) -> Span {
        let start = self.words.len();
        if start == 0 {
            self.words.reserve(self.text.len() - place.range().start);
        }
        self.words.push_str(self.text[place.range()].trim_end());
        Span::new(start, self.words.len())
    }

    fn enclose(&mut self, branch: Branch, start: usize, end: usize, place: Span) {
        self.items.insert(start, Item { place, ..Item::new(What::Branch(branch, 1), end - start) });
    }

    /// Brackets that hold one operator and nothing else are that operator's own.
    fn group(&mut self, start: usize, bracket: Bracket, place: Span) {
        let count = self.items.len() - start;
        self.is_plain = self.is_plain && settle::is_plain_group(bracket, &self.items[start..]);
        if let Some(only) = self.items.get_mut(start).filter(|item| item.inside() + 1 == count)
            && let What::Branch(Branch::Join { bracket: own @ None, .. }, _) = &mut only.what
            && !matches!(bracket, Bracket::Inverse { .. })
        {
            *own = Some(bracket);
            only.place = place;
        } else {
            self.enclose(Branch::Group(bracket), start, self.items.len(), place);
        }
    }

    /// Outside brackets, the comments and counts before and after an operator are no part of it.
    fn join(&mut self, join: Join, a: usize, b: usize, bracketed: bool) {
        let is_outside = |item: &Item| !bracketed && item.is_gap();
        let start = a + self.items[a..].iter().take_while(|item| is_outside(item)).count();
        let mut place = self.items[start].place;
        let mut end = b;
        let mut next = b;
        while let Some(item) = self.items.get(next) {
            next += 1 + item.inside();
            if !is_outside(item) {
                end = next;
                place.end = item.place.end;
            }
        }
        self.enclose(
            Branch::Join { join, bracket: None, first: narrow(b - start) },
            start,
            end,
            place,
        );
    }
}
