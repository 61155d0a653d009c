//! Walking the tree.

use crate::item::{Branch, Item, What};
use core::ops::Range;
use cube_core::{
    Move,
    token::{Bracket, Gap, Join, Spelled},
};

/// Some nodes that stand side by side. They display as they are written.
#[derive(Clone)]
pub struct Nodes<'a> {
    pub(crate) items: &'a [Item],
    pub(crate) words: &'a str,
}

/// One part of a [`Written`](crate::Written) alg, with all that is inside it.
///
/// ```
/// # use cubealg_written::{NodeKind, Written};
/// let alg: Written = "F [R, U]3 F'".parse()?;
/// let middle = alg.nodes().nth(1).unwrap();
/// assert_eq!(middle.span(), 2..9);
///
/// let NodeKind::Repeat { node, times: 3 } = middle.kind() else { panic!() };
/// let NodeKind::Commutator { a, b } = node.kind() else { panic!() };
/// assert_eq!((a.to_string(), b.to_string()), ("R".into(), "U".into()));
/// # Ok::<(), cube_core::ParseError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub(crate) items: &'a [Item],
    pub(crate) words: &'a str,
    /// 1 for what a repeat is of.
    pub(crate) times: i32,
}

/// What a [`Node`] is.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are named in their variant's text")]
pub enum NodeKind<'a> {
    /// `r'`.
    Move(WrittenMove),
    /// `(R U)` or `[R U]`.
    Group(Nodes<'a>),
    /// A group, operator or name with an amount: `(R U)3`. `times` is negative with a prime.
    Repeat { node: Node<'a>, times: i32 },
    /// `[a, b]`.
    Commutator { a: Nodes<'a>, b: Nodes<'a> },
    /// `[setup: body]`.
    Conjugate { setup: Nodes<'a>, body: Nodes<'a> },
    /// `a/b`, which is A B A2 B' A.
    Slash { a: Nodes<'a>, b: Nodes<'a> },
    /// `{name}`, and the `moves` that it stands for.
    Name { name: &'a str, moves: Nodes<'a> },
    /// In NISS, moves that are made on the inverse scramble.
    OnInverse(Nodes<'a>),
    /// The `+` between two operators.
    Plus,
    /// `.`
    Pause,
    /// The end of a line.
    LineBreak,
    /// A comment, without its `//` or `/* */` and the spaces inside them.
    Comment(&'a str),
    /// A move count, or the alg's number in a list: `(12 HTM)`, `3.`.
    Count(&'a str),
}

/// A move with its spelling, which is how it displays.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct WrittenMove {
    pub(crate) meaning: Option<Move>,
    pub(crate) spelled: Spelled,
}

impl WrittenMove {
    /// The move, unless it comes full circle as `R4` does.
    pub fn meaning(self) -> Option<Move> {
        self.meaning
    }
}

impl<'a> Iterator for Nodes<'a> {
    type Item = Node<'a>;

    fn next(&mut self) -> Option<Node<'a>> {
        let items = self.items.split_off(..1 + self.items.first()?.inside())?;
        let times = if let What::Branch(_, times) = items[0].what { times } else { 1 };
        Some(Node { items, words: self.words, times })
    }
}

impl<'a> Node<'a> {
    /// Its bytes in the text that was read, which a rewrite keeps. What code has built has none.
    pub fn span(&self) -> Range<usize> {
        self.items[0].place.range()
    }

    /// What it is, and what is inside it.
    pub fn kind(&self) -> NodeKind<'a> {
        let (item, inside) = (&self.items[0], &self.items[1..]);
        let nodes = |items| Nodes { items, words: self.words };
        let text = item.words(self.words);
        match item.what {
            What::Move(meaning, spelled) => NodeKind::Move(WrittenMove { meaning, spelled }),
            What::Gap(Gap::Plus) => NodeKind::Plus,
            What::Gap(Gap::Pause) => NodeKind::Pause,
            What::Gap(Gap::LineBreak) => NodeKind::LineBreak,
            What::Gap(Gap::Count) => NodeKind::Count(text),
            What::Gap(gap) => NodeKind::Comment(without_marks(text, gap)),
            What::Branch(..) if self.times != 1 => {
                NodeKind::Repeat { node: Node { times: 1, ..*self }, times: self.times }
            }
            What::Branch(Branch::Name, _) => NodeKind::Name { name: text, moves: nodes(inside) },
            What::Branch(Branch::Group(Bracket::Inverse { .. }), _) => {
                NodeKind::OnInverse(nodes(inside))
            }
            What::Branch(Branch::Group(_), _) => NodeKind::Group(nodes(inside)),
            What::Branch(Branch::Join { join, first, .. }, _) => {
                let (a, b) = inside.split_at(first as usize);
                let (a, b) = (nodes(a), nodes(b));
                match join {
                    Join::Commutator => NodeKind::Commutator { a, b },
                    Join::Conjugate => NodeKind::Conjugate { setup: a, body: b },
                    Join::Slash => NodeKind::Slash { a, b },
                }
            }
        }
    }
}

/// The marks are two characters each, which may be full-width.
fn without_marks(comment: &str, kind: Gap) -> &str {
    let mut text = comment.chars();
    text.nth(1);
    if kind == Gap::BlockComment {
        text.nth_back(1);
    }
    text.as_str().trim()
}
