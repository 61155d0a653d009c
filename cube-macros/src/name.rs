//! The constant that a `{NAME}` stands for.
//!
//! A name can only have the span of its whole literal, so rustc would offer to mend a misspelt one
//! by replacing the alg. It offers no such fix in what a derive writes, so names pass through one.

use crate::emit::Block;
use proc_macro2::{Delimiter, Group, Ident, Span, TokenStream, TokenTree};
use quote::{format_ident, quote, quote_spanned};
use syn::{
    Error, LitStr, Result, Token, ext::IdentExt, parse::ParseStream, punctuated::Punctuated,
};

/// The alg that the constant at `path` holds, as an expression.
pub fn value(block: &Block, span: Span, name: &str, path: &TokenStream) -> TokenStream {
    let kind = quote!(|_cubealg_probe| _cubealg_probe.kind());
    block.call(span, "named", quote!((#name, #path, #kind).of_size()))
}

/// Adds a const item with the alg that `{name}` in `literal` stands for, and gives its name.
pub fn constant(block: &mut Block, literal: &LitStr, name: &str) -> Result<Ident> {
    let span = literal.span();
    let value = value(block, span, name, &path(literal, name)?);
    let constant = block.new_name();
    let ty = block.sized_type("Alg");
    let derive = block.derive(span);
    let carrier = format_ident!("{constant}_NAME");
    let item = quote_spanned!(span=> const #constant: #ty = #value;);
    block.item(quote!(#[derive(#derive)] #[cubealg_item(#item)] enum #carrier {}));
    Ok(constant)
}

/// The derive: gives back the item in the attribute, with the name in it marked as its own work.
pub fn derive(carrier: TokenStream) -> TokenStream {
    let inside = |tokens: TokenStream| {
        tokens.into_iter().find_map(|token| match token {
            TokenTree::Group(group) => Some(group.stream()),
            _ => None,
        })
    };
    inside(carrier).and_then(inside).map(adopt).unwrap_or_default()
}

fn adopt(tokens: TokenStream) -> TokenStream {
    let adopt_token = |mut token: TokenTree| {
        let span = token.span().resolved_at(Span::call_site());
        match &token {
            // Its span is what says which crate it is.
            TokenTree::Ident(ident) if ident == "$crate" => return token,
            TokenTree::Group(group) if group.delimiter() != Delimiter::None => {
                token = Group::new(group.delimiter(), adopt(group.stream())).into();
            }
            _ => {}
        }
        token.set_span(span);
        token
    };
    tokens.into_iter().map(adopt_token).collect()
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
