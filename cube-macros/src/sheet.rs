//! `algs!`: a constant for each row of a sheet.

use crate::{arguments::Arguments, emit::Block, locate::locate};
use cube_core::Caller;
use cube_sheet::Sheet;
use proc_macro2::{Ident, Span, TokenStream};
use quote::quote;
use std::fs::File;
use syn::{Error, Result};

pub fn algs(mut arguments: Arguments) -> Result<TokenStream> {
    let size = arguments.alg_size()?;
    let notation = arguments.take_notation()?;
    arguments.no_more_options(
        "the options are lowercase, slices, bracketed; claims are columns of the sheet",
    )?;
    let span = arguments.text.span();
    let name = arguments.text.value();
    let unreadable = |error: &dyn std::fmt::Display| {
        Error::new(
            span,
            format_args!("cannot read `{name}`: {error}\nhelp: the path is relative to this file"),
        )
    };
    let (path, file) = locate(&name, span.unwrap().local_file().as_deref())
        .and_then(|path| File::open(&path).map(|file| (path, file)))
        .map_err(|e| unreadable(&e))?;

    // Sound rows get their constants whatever the others do, so that each mistake is one error.
    let (rows, problems) = match Sheet::read(file, size, notation) {
        Ok(sheet) => (sheet.rows, Vec::new()),
        Err(error) => (error.sound.rows, error.problems),
    };
    let block = Block::new(arguments.facade, size);
    let ty = block.sized_type("Alg");
    let mut items = Vec::new();
    let mut table = Vec::new();
    for row in &rows {
        let constant = Ident::new(&row.constant, Span::call_site());
        let name = &row.name;
        // In a code span, a name cannot become Markdown.
        let doc = format!("`{}`: `{}`", name.replace(['`', '\n'], " "), row.alg);
        let alg = block.known_alg(&row.alg);
        items.push(quote!(#[doc = #doc] pub const #constant: #ty = #alg;));
        table.push(quote!((#name, #constant)));
    }
    for problem in &problems {
        let error =
            Error::new(span, problem.message_for(&name, Caller::Macro)).into_compile_error();
        // The constant is still there, so that its uses raise no further errors.
        if let Some(constant) = problem.constant() {
            let constant = Ident::new(constant, Span::call_site());
            items.push(quote!(pub const #constant: #ty = { #error };));
        } else {
            items.push(error);
        }
    }
    let path = path.to_string_lossy();
    Ok(quote! {
        #(#items)*
        /// Each row's name and alg, in the order of the sheet.
        pub const ALL: &[(&str, #ty)] = &[#(#table),*];
        // This is what makes Cargo watch the file.
        const _: &[u8] = ::core::include_bytes!(#path);
    })
}
