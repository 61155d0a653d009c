//! An alg in a macro's arguments.
//!
//! The macro never sees the value of a `{NAME}`, so an alg that has one is finished by const
//! evaluation. Any other is worked out here, where that costs next to nothing.

use crate::{emit::Block, name, parts};
use cube_core::{
    Caller, DynAlg, Move, Notation, ParseError, ParseErrorKind, Rewrite, expansion::simplify_stages,
};
use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, format_ident, quote};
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
                let tokens = notation.tokens(block.size, &text, true).map_err(report)?;
                parts::constant(block, literal, &text, &tokens).map(Operand::Deferred)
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
        match self {
            Operand::Known(alg) => {
                let mut buffer = vec![Move::FILLER; rewrite.room(alg.len())];
                let moves = alg
                    .view()
                    .rewrite_into(rewrite, &mut buffer)
                    .map_err(|error| Error::new(span, error))?;
                Ok(Operand::Known(block.alg_of(moves.to_vec())))
            }
            Operand::Deferred(alg) => Ok(Operand::Deferred(rewritten(block, &alg, rewrite))),
        }
    }
}

/// Adds the const items that rewrite the constant `alg`, and gives the name of the last.
fn rewritten(block: &mut Block, alg: &Ident, rewrite: Rewrite) -> Ident {
    let facade = block.facade.clone();
    let spelled = spelled(block, rewrite);
    let room = block.constant(quote!(usize), quote!(#spelled.room(#alg.len())));
    let ty = quote!(([#facade::Move; #room], usize));
    let moves = if rewrite == Rewrite::Simplify {
        let mut so_far = quote!(([#facade::Move::FILLER; #room], 0));
        for stage in 0..simplify_stages(block.size) {
            let next = quote!(#facade::__private::simplify_stage(&#alg, #stage, #so_far));
            so_far = block.constant(ty.clone(), next).into_token_stream();
        }
        so_far
    } else {
        let moves = block.call(Span::call_site(), "rewrite_moves", quote!((&#alg, #spelled)));
        block.constant(ty, moves).into_token_stream()
    };
    block.sized_constant("Alg", quote!(#facade::__private::rewrite_alg(&#alg, #spelled, &#moves)))
}

/// The rewrite as an expression.
fn spelled(block: &Block, rewrite: Rewrite) -> TokenStream {
    let facade = &block.facade;
    let variant = match rewrite {
        Rewrite::Mirror(plane) => {
            let plane = format_ident!("{}", format!("{plane:?}"));
            quote!(Mirror(#facade::Plane::#plane))
        }
        Rewrite::Side(face) => {
            let face = format_ident!("{}", face.to_string());
            quote!(Side(#facade::Face::#face))
        }
        plain => format_ident!("{}", format!("{plain:?}")).into_token_stream(),
    };
    quote!(#facade::Rewrite::#variant)
}
