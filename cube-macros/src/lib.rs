//! The procedural macros behind [cubealg](https://docs.rs/cubealg). Use them through that crate,
//! whose wrappers pass its own path as the first argument.
//!
//! They read arguments, call the core, and emit constants or errors. They hold no cube logic.

mod alg;
mod arguments;
mod claim;
mod cube;
mod emit;
#[cfg(feature = "sheets")]
mod locate;
mod name;
mod operand;
mod parts;
mod search;
#[cfg(feature = "sheets")]
mod sheet;
#[cfg(feature = "const-solve")]
mod solve;

use arguments::Arguments;
use proc_macro::TokenStream;
use quote::quote;

fn expand(
    input: TokenStream,
    expand: fn(Arguments) -> syn::Result<proc_macro2::TokenStream>,
) -> TokenStream {
    // The braces keep every error in expression position. With no value after them the expression
    // has no type, so its uses raise no further errors.
    let report = |error: syn::Error| {
        let errors = error.into_compile_error();
        quote!({ #errors })
    };
    syn::parse(input).and_then(expand).unwrap_or_else(report).into()
}

/// See `cubealg::alg!`.
#[proc_macro]
pub fn alg(input: TokenStream) -> TokenStream {
    expand(input, alg::alg)
}

/// See `cubealg::scramble!`.
#[proc_macro]
pub fn scramble(input: TokenStream) -> TokenStream {
    expand(input, alg::scramble)
}

/// See `cubealg::cube!`.
#[proc_macro]
pub fn cube(input: TokenStream) -> TokenStream {
    expand(input, cube::cube)
}

/// See `cubealg::solve!`.
#[proc_macro]
pub fn solve(input: TokenStream) -> TokenStream {
    #[cfg(feature = "const-solve")]
    let solve = solve::solve;
    #[cfg(not(feature = "const-solve"))]
    let solve = |arguments: Arguments| {
        let message = format_args!("`solve!` {}", search::NEEDS_THE_FEATURE);
        Err(syn::Error::new(arguments.text.span(), message))
    };
    expand(input, solve)
}

/// Looks up a `{NAME}` for `alg!` and `scramble!`.
#[proc_macro_derive(alg_name, attributes(cubealg_item))]
pub fn alg_name(input: TokenStream) -> TokenStream {
    name::derive(input.into()).into()
}

/// See `cubealg::algs!`.
#[cfg(feature = "sheets")]
#[proc_macro]
pub fn algs(input: TokenStream) -> TokenStream {
    syn::parse(input).and_then(sheet::algs).unwrap_or_else(syn::Error::into_compile_error).into()
}
