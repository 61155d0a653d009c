//! `cube!`: the macro reads the stickers, and const evaluation proves them solvable.

use crate::{arguments::Arguments, emit::Block};
use cube_core::{Caller, Layout, Size, StateError, expansion::encode};
use proc_macro2::{Literal, Span, TokenStream};
use quote::{quote, quote_spanned};
use syn::{Error, Result};

const USAGE: &str = "write `cube!(\"…\")` or `cube!(net = \"…\")`";

pub fn cube(arguments: Arguments) -> Result<TokenStream> {
    arguments.no_more_options(USAGE)?;
    let layout = match &arguments.text_key {
        None => Layout::Faces,
        Some(key) if key == "net" => Layout::Net,
        Some(key) => {
            return Err(Error::new(
                key.span(),
                format_args!("unknown order `{key}`\nhelp: {USAGE}"),
            ));
        }
    };
    literal(&arguments, layout)
}

/// The state that the text gives, as a constant expression.
pub fn literal(arguments: &Arguments, layout: Layout) -> Result<TokenStream> {
    let layout_name = if layout == Layout::Net { quote!(Net) } else { quote!(Faces) };
    let facade = &arguments.facade;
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
    // rustc remembers a place by its offset in the item around it, or else by its line. So the item
    // stands at the literal too, and an edit above does not make rustc prove it again.
    let cube = block.new_name();
    let ty = block.sized_type("Cube");
    let at_literal = Span::call_site().located_at(span);
    block.item(quote_spanned!(at_literal=> const #cube: #ty = #value;));
    Ok(block.finish(cube))
}
