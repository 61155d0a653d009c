//! A literal with a `{NAME}`, as a tree of the core's `Part`s for const evaluation to finish.
//!
//! rustc limits the steps of each const item, so the tree keeps a bound on them, and a branch that
//! would take too many becomes an item of its own.

use crate::{emit::Block, name};
use cube_core::{
    MAX_MOVES, Move,
    token::{Bracket, Join, Postfix, Token},
};
use proc_macro2::{Ident, Span, TokenStream};
use quote::{format_ident, quote};
use std::collections::HashMap;
use syn::{LitStr, Result};

/// How many steps a slice of parts may take. rustc stops an item at two million calls and turns of
/// a loop, and the largest item is such a slice and one more part, which joins two of them.
const MAX_STEPS: usize = 400_000;

/// The most steps that it takes to invert the moves of an alg.
const STEPS_TO_INVERT: usize = 2 * MAX_MOVES;

/// The most products and inverses of permutations in a `Part::Join`: six for a slash, and one to
/// add it to what stands before it.
const COMPOSITIONS_TO_JOIN: usize = 7;

/// The steps that a product or inverse takes, for each sticker and besides.
const STEPS_PER_STICKER: usize = 2;
const STEPS_PER_COMPOSITION: usize = 200;

/// An expression for one of the core's `Part`s, or for a slice of them.
#[derive(Clone)]
struct Parts {
    tokens: TokenStream,
    /// A bound on the steps that const evaluation spends on it.
    steps: usize,
}

/// An item, and the position in the parser's tokens at which it starts.
struct Placed {
    position: usize,
    item: Item,
}

enum Item {
    Move(Move),
    Part(Parts),
}

/// Builds the tree of parts. A branch that would take too many steps becomes an item of its own.
struct Tree<'a> {
    block: &'a mut Block,
    stack: Vec<Placed>,
}

impl Tree<'_> {
    fn steps_to_compose(&self) -> usize {
        STEPS_PER_STICKER * self.block.size.stickers() + STEPS_PER_COMPOSITION
    }

    /// A part that composes this many permutations, and takes `more` steps besides.
    fn part(&self, variant: TokenStream, compositions: usize, more: usize) -> Parts {
        let facade = &self.block.facade;
        Parts {
            tokens: quote!(#facade::__private::Part::#variant),
            steps: compositions * self.steps_to_compose() + more,
        }
    }

    fn leaf(&self, alg: &Ident) -> Parts {
        self.part(quote!(Alg(#alg)), 1, 0)
    }

    /// Plain moves. Many of them are an item of their own.
    fn stretch(&mut self, moves: Vec<Move>) -> Parts {
        // No move takes more steps than a product does.
        if moves.len() * self.steps_to_compose() <= MAX_STEPS / 4 {
            let tokens = self.block.moves(&moves);
            return self.part(quote!(Moves(#tokens)), moves.len(), 0);
        }
        let alg = self.block.known_alg(&self.block.alg_of(moves));
        let alg = self.block.sized_constant("Alg", alg);
        self.leaf(&alg)
    }

    /// A slice of `parts` that takes at most `MAX_STEPS`.
    fn slice(&mut self, parts: Vec<Parts>) -> Parts {
        let join = |parts: &[Parts]| {
            let tokens = parts.iter().map(|part| &part.tokens);
            Parts { tokens: quote!(&[#(#tokens),*]), steps: parts.iter().map(|p| p.steps).sum() }
        };
        let whole = join(&parts);
        if whole.steps <= MAX_STEPS {
            return whole;
        }
        let mut steps = 0;
        let runs = parts.split_inclusive(|part| {
            steps += part.steps;
            let is_full = steps > MAX_STEPS;
            if is_full {
                steps = 0;
            }
            is_full
        });
        let leaves = runs.map(|run| {
            let alg = finish(self.block, join(run).tokens);
            self.leaf(&alg)
        });
        let leaves = leaves.collect();
        self.slice(leaves)
    }

    /// Takes what stands from the position `start` on, as a slice.
    fn take_from(&mut self, start: usize) -> Parts {
        let first = self.stack.partition_point(|placed| placed.position < start);
        let items: Vec<Item> = self.stack.drain(first..).map(|placed| placed.item).collect();
        let runs = items.chunk_by(|a, b| matches!((a, b), (Item::Move(_), Item::Move(_))));
        let parts = runs.map(|run| match &run[0] {
            Item::Part(part) => part.clone(),
            Item::Move(_) => {
                let moves = run
                    .iter()
                    .filter_map(|item| if let Item::Move(m) = item { Some(*m) } else { None });
                self.stretch(moves.collect())
            }
        });
        let parts = parts.collect();
        self.slice(parts)
    }

    fn repeat(&mut self, start: usize, times: i32) -> Parts {
        let Parts { tokens, steps } = self.take_from(start);
        // A power takes a square for each bit, and a product for each that is set.
        let bits = times.unsigned_abs().bit_width() as usize;
        let inversion = if times < 0 { STEPS_TO_INVERT } else { 0 };
        self.part(quote!(Repeat(#tokens, #times)), 2 * bits, steps + inversion)
    }

    fn join(&mut self, join: Join, start: usize, middle: usize) -> Parts {
        let b = self.take_from(middle);
        let a = self.take_from(start);
        // What is inverted stands twice in the result, so it is half of the limit at most.
        let steps = a.steps + b.steps + STEPS_TO_INVERT / 2;
        let facade = &self.block.facade;
        let (a, b) = (a.tokens, b.tokens);
        let join = format_ident!("{}", format!("{join:?}"));
        self.part(
            quote!(Join(#facade::__private::Join::#join, #a, #b)),
            COMPOSITIONS_TO_JOIN,
            steps,
        )
    }
}

/// Folds the parser's tokens into a const item, and gives its name.
pub fn constant(
    block: &mut Block,
    literal: &LitStr,
    text: &str,
    tokens: &[Token],
) -> Result<Ident> {
    let mut tree = Tree { block, stack: Vec::new() };
    let mut constants = HashMap::new();
    let mut on_inverse = Vec::new();
    for (position, token) in tokens.iter().enumerate() {
        // An operator takes the place of its operands.
        let (position, item) = match token.read {
            Postfix::Move(Some(m), _) => (position, Item::Move(m)),
            Postfix::Name { start, end, .. } => {
                let name = &text[start..end];
                if !constants.contains_key(name) {
                    constants.insert(name, name::constant(tree.block, literal, name)?);
                }
                (position, Item::Part(tree.leaf(&constants[name])))
            }
            Postfix::Repeat(start, times) => (start, Item::Part(tree.repeat(start, times))),
            Postfix::Join { join, a, b, .. } => (a, Item::Part(tree.join(join, a, b))),
            Postfix::Group(start, Bracket::Inverse { .. }) => {
                on_inverse.push(Item::Part(tree.repeat(start, -1)));
                continue;
            }
            Postfix::Move(None, _) | Postfix::Group(..) | Postfix::Gap(_) => continue,
        };
        tree.stack.push(Placed { position, item });
    }
    let ending = on_inverse.into_iter().rev().map(|item| Placed { position: tokens.len(), item });
    tree.stack.extend(ending);
    let parts = tree.take_from(0);
    Ok(finish(tree.block, parts.tokens))
}

/// Adds the const items that make an alg of a slice of parts, and gives the name of the last.
fn finish(block: &mut Block, parts: TokenStream) -> Ident {
    let facade = block.facade.clone();
    let size = block.size_argument();
    let parts = block.constant(quote!(&[#facade::__private::Part #size]), parts);
    let len = block.call(Span::call_site(), "parts_len", quote!((#parts)));
    let moves = quote!(#facade::__private::parts_moves::<_, { #len }>(#parts));
    block.sized_constant("Alg", quote!(#facade::__private::parts_alg(#parts, &#moves)))
}
