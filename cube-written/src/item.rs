//! The tree as one list, each item before those inside it. A rewrite is then one allocation, however
//! many brackets there are. Numbers have 32 bits, since its time goes into copying items.

use core::ops::Range;
use cube_core::{
    Move,
    token::{Bracket, Gap, Join, Spelled},
};

#[derive(Clone, Copy, Debug)]
pub struct Item {
    pub what: What,
    /// How many of the items that follow are inside it.
    pub inside: u32,
    /// Its bytes in the text that was read.
    pub place: Span,
    /// A comment's, count's or name's bytes in the alg's words.
    pub text: Span,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

// A tag of its own is quicker to test than one packed into the fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum What {
    /// `None` is a move that comes full circle.
    Move(Option<Move>, Spelled),
    Gap(Gap),
    /// Something that has other items inside it, and is made this many times.
    Branch(Branch, i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Branch {
    Group(Bracket),
    /// The moves that it stands for are inside.
    Name,
    /// An operator, and how many items its first operand has. One with no bracket is never repeated.
    Join {
        join: Join,
        bracket: Option<Bracket>,
        first: u32,
    },
}

/// A place in the text or among the items, as it is kept.
pub fn narrow(place: usize) -> u32 {
    u32::try_from(place).expect("an alg takes less than 4 GiB")
}

impl Span {
    pub fn new(start: usize, end: usize) -> Span {
        Span { start: narrow(start), end: narrow(end) }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

impl Item {
    /// An item that no text has.
    pub fn new(what: What, inside: usize) -> Item {
        Item { what, inside: narrow(inside), place: Span::default(), text: Span::default() }
    }

    pub fn inside(&self) -> usize {
        self.inside as usize
    }

    pub fn words<'a>(&self, words: &'a str) -> &'a str {
        &words[self.text.range()]
    }

    pub fn bracket(&self) -> Option<Bracket> {
        match self.what {
            What::Branch(Branch::Group(bracket), _) => Some(bracket),
            What::Branch(Branch::Join { bracket, .. }, _) => bracket,
            _ => None,
        }
    }

    pub fn is_gap(&self) -> bool {
        matches!(self.what, What::Gap(_))
    }

    pub fn is(&self, gap: Gap) -> bool {
        self.what == What::Gap(gap)
    }

    pub fn is_comment(&self) -> bool {
        self.is(Gap::LineComment) || self.is(Gap::BlockComment)
    }

    pub fn is_bare_join(&self) -> bool {
        matches!(self.what, What::Branch(Branch::Join { bracket: None, .. }, _))
    }

    pub fn is_on_inverse(&self) -> bool {
        matches!(self.bracket(), Some(Bracket::Inverse { .. }))
    }
}

/// The items that stand side by side in a list, each with those inside it.
pub fn siblings(mut items: &[Item]) -> impl Iterator<Item = &[Item]> + Clone {
    core::iter::from_fn(move || items.split_off(..1 + items.first()?.inside()))
}
