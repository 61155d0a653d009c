//! `alg!` and `scramble!`: parse, rewrite in the order written, then check the claims.

use crate::{
    arguments::{Arguments, Setting},
    claim,
    emit::Block,
    operand::Operand,
};
use cube_core::{ClaimKind, Face, Plane, Rewrite, Size};
use proc_macro2::{Ident, TokenStream};
use quote::quote;
use syn::Result;

pub fn alg(arguments: Arguments) -> Result<TokenStream> {
    let (block, alg) = checked_alg(arguments)?;
    Ok(block.finish(alg))
}

pub fn scramble(mut arguments: Arguments) -> Result<TokenStream> {
    let min_depth = arguments.take("min_depth")?;
    let (mut block, alg) = checked_alg(arguments)?;
    let facade = &block.facade;
    // On the 2x2, `new` is the search.
    let mut scramble = quote!(#facade::Scramble::new(#alg));
    if let Some(option) = min_depth {
        if block.size != Size::MIN {
            return Err(option.error("`min_depth` is for 2x2 scrambles, whose depth can be proved"));
        }
        let depth = option.value("4")?;
        scramble = block.call(option.span(), "min_depth", quote!((#scramble, #depth)));
    }
    let scramble = block.sized_constant("Scramble", scramble);
    Ok(block.finish(scramble))
}

fn checked_alg(mut arguments: Arguments) -> Result<(Block, Ident)> {
    let mut block = Block::new(arguments.facade.clone(), arguments.alg_size()?);
    let notation = arguments.take_notation()?;
    let mut alg = Operand::parse(&mut block, notation, &arguments.text)?;
    let (claims, rewrites): (Vec<_>, Vec<_>) =
        arguments.options.iter().partition(|option| claim::kind(option).is_some());
    for option in rewrites {
        alg = alg.rewrite(&mut block, option.span(), rewrite(option)?)?;
    }
    claim::check(&mut block, notation, &alg, &claims)?;
    let alg = alg.constant(&mut block);
    Ok((block, alg))
}

fn rewrite(option: &Setting) -> Result<Rewrite> {
    use Face::{B, D, F, L, R, U};
    match option.name.as_str() {
        "inverse" => option.no_value().map(|()| Rewrite::Inverse),
        "simplify" => option.no_value().map(|()| Rewrite::Simplify),
        "outer_turns" => option.no_value().map(|()| Rewrite::OuterTurns),
        "mirror" => option.one_of(&[("M", Plane::M), ("E", Plane::E), ("S", Plane::S)]).map(Rewrite::Mirror),
        "side" => option.one_of(&[("B", B), ("R", R), ("L", L), ("U", U), ("D", D), ("F", F)]).map(Rewrite::Side),
        "min_depth" => Err(option.error("`min_depth` is for `scramble!(2x2, \"…\")`")),
        name => Err(option.error(format_args!(
            "unknown option `{name}`\n\
             help: the claims are {}; the other options are lowercase, slices, bracketed, inverse, mirror, side, simplify, outer_turns",
            ClaimKind::ALL.iter().map(|kind| kind.name()).collect::<Vec<_>>().join(", ")
        ))),
    }
}
