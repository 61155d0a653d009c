//! `cube!`: the macro reads the stickers, and const evaluation proves them solvable.

use crate::{arguments::Arguments, emit::Block};
use cube_core::{Caller, Layout, Size, StateError, expansion::encode};
use proc_macro2::{Literal, TokenStream};
use quote::quote;
use syn::{Error, Result};

const USAGE: &str = "write `cube!(\"…\")` or `cube!(net = \"…\")`";

pub fn cube(arguments: Arguments) -> Result<TokenStream> {
    arguments.no_more_options(USAGE)?;
    let (layout, layout_name) = match &arguments.text_key {
        None => (Layout::Faces, quote!(Faces)),
        Some(key) if key == "net" => (Layout::Net, quote!(Net)),
        Some(key) => {
            return Err(Error::new(
                key.span(),
                format_args!("unknown order `{key}`\nhelp: {USAGE}"),
            ));
        }
    };
    let facade = arguments.facade;
    let span = arguments.text.span();
    let text = arguments.text.value();
    let report = |error: StateError| Error::new(span, error.message_for(Caller::Macro));
    let size = arguments.size.map_or_else(|| Size::of_state(&text), Ok).map_err(report)?;
    let stickers = Literal::byte_string(&encode::stickers(size, &text, layout).map_err(report)?);

    let mut block = Block::new(facade.clone(), size);
    let value = if size == Size::MIN {
        block.call(span, "pocket_cube", quote!((#stickers, #text, #facade::Layout::#layout_name)))
    } else {
        block.call(span, "cube", quote!((#stickers)))
    };
    let cube = block.sized_constant("Cube", value);
    Ok(block.finish(cube))
}
