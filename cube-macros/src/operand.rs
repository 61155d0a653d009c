//! An alg in a macro's arguments.
//!
//! The macro never sees the value of a `{NAME}`, so an alg that has one is finished by const
//! evaluation. Any other is worked out here, where that costs next to nothing.

use crate::emit::Block;
use cube_core::{
    Caller, DynAlg, Move, Notation, ParseError, ParseErrorKind, Rewrite,
    literal::{Join, Step},
};
use proc_macro2::{Ident, Span, TokenStream};
use quote::{format_ident, quote, quote_spanned};
use syn::{
    Error, LitStr, Result, Token, ext::IdentExt, parse::ParseStream, punctuated::Punctuated,
};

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
                let parts = parts(block, literal, &text, &steps)?;
                Ok(Operand::from_parts(block, literal.span(), parts))
            }
            alg => alg.map(Operand::Known).map_err(report),
        }
    }

    /// A constant of the user's, given by its path.
    pub fn named(block: &mut Block, span: Span, path: &TokenStream) -> Operand {
        let value = named(block, span, &path.to_string(), path);
        Operand::Deferred(block.sized_constant("Alg", value))
    }

    fn from_parts(block: &mut Block, span: Span, parts: TokenStream) -> Operand {
        let (facade, n) = (block.facade.clone(), block.n());
        let parts = block.constant(quote!(&[#facade::__private::Part<'static, #n>]), parts);
        let len = block.constant(quote!(usize), block.call(span, "parts_len", quote!((#parts))));
        let moves = block.constant(
            quote!([#facade::Move; #len]),
            quote!(#facade::__private::parts_moves(#parts)),
        );
        Operand::Deferred(
            block.sized_constant("Alg", quote!(#facade::__private::parts_alg(#parts, &#moves))),
        )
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
        let rewrite = match rewrite {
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
        let rewrite = quote!(#facade::Rewrite::#rewrite);
        let moves = block.constant(
            quote!(([#facade::Move; #rewrite.room(#alg.len())], usize)),
            block.call(span, "rewrite_moves", quote!((&#alg, #rewrite))),
        );
        let value = quote!(#facade::__private::rewrite_alg(&#alg, #rewrite, &#moves));
        Ok(Operand::Deferred(block.sized_constant("Alg", value)))
    }
}

fn fitting(block: &Block, moves: Vec<Move>) -> DynAlg {
    DynAlg::from_moves(block.size, moves).expect("the core writes moves that fit")
}

fn named(block: &Block, span: Span, name: &str, path: &TokenStream) -> TokenStream {
    let n = block.n();
    block.call(span, "Named", quote!((#name, #path).of_size::<#n>()))
}

/// The path that a `{NAME}` spells. It has the literal's span, or hygiene would hide the constant.
fn path(literal: &LitStr, name: &str) -> Result<TokenStream> {
    let parse = |input: ParseStream| {
        let leading: Option<Token![::]> = input.parse()?;
        let segments =
            Punctuated::<_, Token![::]>::parse_separated_nonempty_with(input, Ident::parse_any)?;
        if segments[0] == "Self" {
            return Err(input.error("not concrete"));
        }
        Ok(quote!(#leading #segments))
    };
    LitStr::new(name, literal.span()).parse_with(parse).map_err(|_| {
        let help =
            "help: write a constant's name or a concrete path, such as `{SEXY}` or `{pll::T}`";
        Error::new(
            literal.span(),
            format_args!("`{{{}}}` cannot name a constant here\n{help}", name.escape_debug()),
        )
    })
}

/// What stands at a position in the steps.
enum Item {
    Move(Move),
    Part(TokenStream),
}

/// Folds the parser's postfix steps into a slice of the core's `Part`s.
fn parts(block: &mut Block, literal: &LitStr, text: &str, steps: &[Step]) -> Result<TokenStream> {
    let (span, facade) = (literal.span(), block.facade.clone());
    let part = quote!(#facade::__private::Part);
    let mut stack: Vec<(usize, Item)> = Vec::new();
    let take_from = |block: &mut Block, stack: &mut Vec<(usize, Item)>, start: usize| {
        let items = stack.split_off(stack.partition_point(|(position, _)| *position < start));
        let runs = items.chunk_by(|a, b| matches!((&a.1, &b.1), (Item::Move(_), Item::Move(_))));
        let parts: Vec<_> = runs
            .map(|run| match &run[0].1 {
                Item::Part(tokens) => tokens.clone(),
                Item::Move(_) => {
                    let moves = run.iter().filter_map(|(_, item)| {
                        if let Item::Move(m) = item { Some(*m) } else { None }
                    });
                    let alg = Operand::Known(fitting(block, moves.collect())).constant(block);
                    quote!(#part::Alg(#alg))
                }
            })
            .collect();
        quote!(&[#(#parts),*])
    };
    for (position, &step) in steps.iter().enumerate() {
        let item = match step {
            Step::Move(m) => (position, Item::Move(m)),
            Step::Name(start, end) => {
                let alg = named(block, span, &text[start..end], &path(literal, &text[start..end])?);
                (position, Item::Part(quote_spanned!(span=> #part::Alg(#alg))))
            }
            Step::Repeat(start, times) => {
                let parts = take_from(block, &mut stack, start);
                (start, Item::Part(quote!(#part::Repeat(#parts, #times))))
            }
            Step::Join(join, start, middle) => {
                let (b, a) =
                    (take_from(block, &mut stack, middle), take_from(block, &mut stack, start));
                let join = match join {
                    Join::Commutator => quote!(Commutator),
                    Join::Conjugate => quote!(Conjugate),
                    Join::Slash => quote!(Slash),
                };
                (start, Item::Part(quote!(#part::Join(#facade::__private::Join::#join, #a, #b))))
            }
        };
        stack.push(item);
    }
    Ok(take_from(block, &mut stack, 0))
}
