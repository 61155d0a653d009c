//! An alg in a macro's arguments.
//!
//! The macro never sees the value of a `{NAME}`, so an alg that has one is finished by const
//! evaluation. Any other is worked out here, where that costs next to nothing.

use crate::{emit::Block, name};
use cube_core::{
    Caller, DynAlg, MAX_MOVES, Move, Notation, ParseError, ParseErrorKind, Postfix, Rewrite,
    expansion::{Join, simplify_stages},
};
use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, format_ident, quote};
use std::collections::HashMap;
use syn::{Error, LitStr, Result};

pub enum Operand {
    Known(DynAlg),
    /// The name of a const item in the block.
    Deferred(Ident),
}

impl Operand {
    pub fn parse(block: &mut Block, notation: Notation, literal: &LitStr) -> Result<Operand> {
        let text = literal.value();
        let report =
            |error: ParseError| Error::new(literal.span(), error.message_for(Caller::Macro));
        match notation.parse_dyn(block.size, &text) {
            Err(error) if error.kind() == ParseErrorKind::UnknownName => {
                let steps = notation.steps(block.size, &text).map_err(report)?;
                deferred(block, literal, &text, &steps).map(Operand::Deferred)
            }
            alg => alg.map(Operand::Known).map_err(report),
        }
    }

    /// A constant of the user's, given by its path.
    pub fn named(block: &mut Block, span: Span, path: &TokenStream) -> Operand {
        let value = name::value(block, span, &path.to_string(), path);
        Operand::Deferred(block.sized_constant("Alg", value))
    }

    /// The name of a const item that holds the alg.
    pub fn constant(&self, block: &mut Block) -> Ident {
        match self {
            Operand::Known(alg) => block.sized_constant("Alg", block.known_alg(alg)),
            Operand::Deferred(name) => name.clone(),
        }
    }

    pub fn rewrite(self, block: &mut Block, span: Span, rewrite: Rewrite) -> Result<Operand> {
        let alg = match self {
            Operand::Deferred(alg) => alg,
            Operand::Known(alg) => {
                let mut buffer = vec![Move::FILLER; rewrite.room(alg.len())];
                let moves = alg
                    .view()
                    .rewrite_into(rewrite, &mut buffer)
                    .map_err(|error| Error::new(span, error))?;
                return Ok(Operand::Known(fitting(block, moves.to_vec())));
            }
        };
        let facade = block.facade.clone();
        let spelled = match rewrite {
            Rewrite::Mirror(plane) => {
                let plane = format_ident!("{}", format!("{plane:?}"));
                quote!(Mirror(#facade::Plane::#plane))
            }
            Rewrite::Side(face) => {
                let face = format_ident!("{}", face.to_string());
                quote!(Side(#facade::Face::#face))
            }
            plain => format!("{plain:?}").parse()?,
        };
        let spelled = quote!(#facade::Rewrite::#spelled);
        let room = block.constant(quote!(usize), quote!(#spelled.room(#alg.len())));
        let ty = quote!(([#facade::Move; #room], usize));
        let moves = if rewrite == Rewrite::Simplify {
            let nothing = quote!(([#facade::Move::FILLER; #room], 0));
            (0..simplify_stages(block.size)).fold(nothing, |before, stage| {
                let after = quote!(#facade::__private::simplify_stage(&#alg, #stage, #before));
                block.constant(ty.clone(), after).into_token_stream()
            })
        } else {
            let moves = block.call(span, "rewrite_moves", quote!((&#alg, #spelled)));
            block.constant(ty, moves).into_token_stream()
        };
        let value = quote!(#facade::__private::rewrite_alg(&#alg, #spelled, &#moves));
        Ok(Operand::Deferred(block.sized_constant("Alg", value)))
    }
}

fn fitting(block: &Block, moves: Vec<Move>) -> DynAlg {
    DynAlg::from_moves(block.size, moves).expect("the core writes moves that fit")
}

/// How many steps a slice of parts may take. rustc stops an item at two million calls and turns of
/// a loop, and the largest item is such a slice and one more part, which joins two of them.
const MAX_STEPS: usize = 400_000;

/// The most steps that it takes to invert the moves of an alg.
const STEPS_TO_INVERT: usize = 2 * MAX_MOVES;

/// An expression for one of the core's `Part`s, or for a slice of them.
#[derive(Clone)]
struct Parts {
    tokens: TokenStream,
    /// A bound on the steps that const evaluation spends on it.
    steps: usize,
}

/// What stands at a position in the steps.
enum Item {
    Move(Move),
    Part(Parts),
}

/// Builds the tree of parts. A branch that would take too many steps becomes an item of its own.
struct Tree<'a> {
    block: &'a mut Block,
    span: Span,
    stack: Vec<(usize, Item)>,
}

impl Tree<'_> {
    /// A part that composes this many permutations, and takes `more` steps besides.
    fn part(&self, variant: TokenStream, compositions: usize, more: usize) -> Parts {
        let facade = &self.block.facade;
        let steps_to_compose = 2 * self.block.size.stickers() + 200;
        Parts {
            tokens: quote!(#facade::__private::Part::#variant),
            steps: compositions * steps_to_compose + more,
        }
    }

    fn leaf(&self, alg: &Ident) -> Parts {
        self.part(quote!(Alg(#alg)), 1, 0)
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
            let alg = finish(self.block, self.span, join(run).tokens);
            self.leaf(&alg)
        });
        let leaves = leaves.collect();
        self.slice(leaves)
    }

    /// Takes what stands from the position `start` on, as a slice.
    fn take_from(&mut self, start: usize) -> Parts {
        let first = self.stack.partition_point(|(position, _)| *position < start);
        let items: Vec<Item> = self.stack.drain(first..).map(|(_, item)| item).collect();
        let runs = items.chunk_by(|a, b| matches!((a, b), (Item::Move(_), Item::Move(_))));
        let parts = runs.map(|run| match &run[0] {
            Item::Part(part) => part.clone(),
            Item::Move(_) => {
                let moves = run
                    .iter()
                    .filter_map(|item| if let Item::Move(m) = item { Some(*m) } else { None });
                let alg = Operand::Known(fitting(self.block, moves.collect())).constant(self.block);
                self.leaf(&alg)
            }
        });
        let parts = parts.collect();
        self.slice(parts)
    }

    fn repeat(&mut self, start: usize, times: i32) -> Parts {
        let Parts { tokens, steps } = self.take_from(start);
        let bits = (i32::BITS - times.unsigned_abs().leading_zeros()) as usize;
        let inversion = if times < 0 { STEPS_TO_INVERT } else { 0 };
        self.part(quote!(Repeat(#tokens, #times)), 2 * bits, steps + inversion)
    }

    fn join(&mut self, join: Join, start: usize, middle: usize) -> Parts {
        let b = self.take_from(middle);
        let a = self.take_from(start);
        // What is inverted stands twice in the result, so it is half of the limit at most.
        let steps = a.steps + b.steps + STEPS_TO_INVERT / 2;
        let (facade, a, b) = (&self.block.facade, a.tokens, b.tokens);
        let join = format_ident!("{}", format!("{join:?}"));
        self.part(quote!(Join(#facade::__private::Join::#join, #a, #b)), 7, steps)
    }
}

/// Folds the parser's postfix steps into a const item, and gives its name.
fn deferred(block: &mut Block, literal: &LitStr, text: &str, steps: &[Postfix]) -> Result<Ident> {
    let mut tree = Tree { block, span: literal.span(), stack: Vec::new() };
    let mut constants = HashMap::new();
    for (position, &step) in steps.iter().enumerate() {
        let item = match step {
            Postfix::Move(m) => (position, Item::Move(m)),
            Postfix::Name(start, end) => {
                let name = &text[start..end];
                if !constants.contains_key(name) {
                    constants.insert(name, name::constant(tree.block, literal, name)?);
                }
                (position, Item::Part(tree.leaf(&constants[name])))
            }
            Postfix::Repeat(start, times) => (start, Item::Part(tree.repeat(start, times))),
            Postfix::Join(join, start, middle) => {
                (start, Item::Part(tree.join(join, start, middle)))
            }
        };
        tree.stack.push(item);
    }
    let parts = tree.take_from(0);
    Ok(finish(tree.block, tree.span, parts.tokens))
}

/// Adds the const items that make an alg of a slice of parts, and gives the name of the last.
fn finish(block: &mut Block, span: Span, parts: TokenStream) -> Ident {
    let (facade, n) = (block.facade.clone(), block.n());
    let parts = block.constant(quote!(&[#facade::__private::Part<'static, #n>]), parts);
    let len = block.constant(quote!(usize), block.call(span, "parts_len", quote!((#parts))));
    let moves = block
        .constant(quote!([#facade::Move; #len]), quote!(#facade::__private::parts_moves(#parts)));
    block.sized_constant("Alg", quote!(#facade::__private::parts_alg(#parts, &#moves)))
}
