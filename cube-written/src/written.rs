//! The written alg itself.

use crate::{item::Item, node::Nodes};
use alloc::{string::String, vec::Vec};
use cube_core::Size;

/// An alg with its groups, operators, spelling and comments.
///
/// It displays as it was written, with tidy spaces, and that text reads back equal with the same
/// [`Notation`](cube_core::Notation). Two are equal if they are written alike.
///
/// ```
/// # use cubealg_written::Written;
/// let sexy_sledge: Written = "(R U R' U')(R' F R F')".parse()?;
/// let triggers: Vec<String> = sexy_sledge.nodes().map(|node| node.to_string()).collect();
/// assert_eq!(triggers, ["(R U R' U')", "(R' F R F')"]);
/// # Ok::<(), cube_core::ParseError>(())
/// ```
#[derive(Clone)]
pub struct Written {
    pub(crate) size: Size,
    pub(crate) items: Vec<Item>,
    /// The text of the comments, counts and names, end to end.
    pub(crate) words: String,
    /// It is known that neither this nor its inverse has NISS, or anything for `settle` to do.
    pub(crate) is_plain: bool,
}

impl Written {
    pub(crate) fn new(size: Size, items: Vec<Item>, words: String) -> Written {
        Written { size, items, words, is_plain: false }
    }

    /// The cube that it is for.
    pub fn size(&self) -> Size {
        self.size
    }

    /// What stands outside all brackets, in order.
    pub fn nodes(&self) -> Nodes<'_> {
        Nodes { items: &self.items, words: &self.words }
    }

    /// Whether it has moves on the inverse scramble.
    pub fn is_niss(&self) -> bool {
        self.nodes().any(|node| node.items[0].is_on_inverse())
    }
}

impl PartialEq for Written {
    fn eq(&self, other: &Written) -> bool {
        let alike = |(a, b): (&Item, &Item)| {
            (a.what, a.inside(), a.words(&self.words))
                == (b.what, b.inside(), b.words(&other.words))
        };
        (self.size, self.items.len()) == (other.size, other.items.len())
            && self.items.iter().zip(&other.items).all(alike)
    }
}

impl Eq for Written {}
