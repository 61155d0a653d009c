//! `alg!` and `scramble!`: parse, rewrite in the order written, then check the claims.

use crate::{
    arguments::{Arguments, Setting},
    claim,
    emit::{self, Block},
    operand::Operand,
    search::Search,
};
use cube_core::{ClaimKind, Face, Notation, Plane, Rewrite, Size};
use proc_macro2::{Ident, TokenStream};
use quote::quote;
use syn::Result;

pub fn alg(arguments: Arguments) -> Result<TokenStream> {
    let (block, alg) = checked_alg(arguments)?;
    Ok(block.finish(alg))
}

pub fn scramble(mut arguments: Arguments) -> Result<TokenStream> {
    // A 2x2 scramble has its solution already. On a 3x3, `min_depth` is a claim like any other.
    let is_pocket = arguments.size == Some(Size::MIN);
    let min_depth = if is_pocket { arguments.take("min_depth")? } else { None };
    let (mut block, alg) = checked_alg(arguments)?;
    let facade = &block.facade;
    // On the 2x2, `new` is the search.
    let mut scramble = quote!(#facade::Scramble::new(#alg));
    if let Some(option) = min_depth {
        let depth = option.value("4")?;
        scramble = block.call(option.span(), "min_depth", quote!((#scramble, #depth)));
    }
    let scramble = block.sized_constant("Scramble", scramble);
    Ok(block.finish(scramble))
}

fn checked_alg(mut arguments: Arguments) -> Result<(Block, Ident)> {
    let mut block = Block::new(arguments.facade.clone(), arguments.alg_size()?);
    let notation = arguments.take_notation()?;
    Search::check_wanted(&arguments)?;
    let search = Search::take(&mut arguments)?;
    let alg = Operand::parse(&mut block, notation, &arguments.text)?;
    let as_niss = as_niss(&mut block, notation, &arguments);
    let others = "metric, max_nodes";
    let alg = rewrite_and_check(&mut block, &arguments, notation, &search, alg, as_niss, others)?;
    Ok((block, alg))
}

/// The text read as NISS, if that differs and could explain a false `solves`.
fn as_niss(block: &mut Block, notation: Notation, arguments: &Arguments) -> Option<Operand> {
    let mut kinds = arguments.options.iter().map(claim::kind);
    let is_rewritten = kinds.clone().any(|kind| kind.is_none());
    let is_wanted = !is_rewritten && kinds.any(|kind| kind == Some(ClaimKind::Solves));
    if !is_wanted || !arguments.text.value().contains(['(', '（']) {
        return None;
    }
    Operand::parse(block, notation.niss(), &arguments.text).ok()
}

/// Applies the options that are left to `alg`, and gives the constant that holds the result. A message
/// names `other_options` among those that the macro takes.
pub fn rewrite_and_check(
    block: &mut Block,
    arguments: &Arguments,
    notation: Notation,
    search: &Search,
    mut alg: Operand,
    as_niss: Option<Operand>,
    other_options: &str,
) -> Result<Ident> {
    let (claims, rewrites): (Vec<_>, Vec<_>) =
        arguments.options.iter().partition(|option| claim::kind(option).is_some());
    for option in rewrites {
        alg = alg.rewrite(block, option.span(), rewrite(option, other_options)?)?;
    }
    let (searched, plain): (Vec<_>, Vec<_>) =
        claims.iter().partition(|option| search.is_needed(block.size, &alg, option, &claims));
    claim::check(block, notation, &alg, as_niss.as_ref(), &plain)?;
    emit::all(searched.into_iter().map(|option| search.prove(&alg, option, &claims)))?;
    Ok(alg.constant(block))
}

fn rewrite(option: &Setting, other_options: &str) -> Result<Rewrite> {
    use Face::{B, D, F, L, R, U};
    match option.name.as_str() {
        "inverse" => option.no_value().map(|()| Rewrite::Inverse),
        "simplify" => option.no_value().map(|()| Rewrite::Simplify),
        "outer_turns" => option.no_value().map(|()| Rewrite::OuterTurns),
        "mirror" => option.one_of(&[("M", Plane::M), ("E", Plane::E), ("S", Plane::S)]).map(Rewrite::Mirror),
        "side" => option.one_of(&[("B", B), ("R", R), ("L", L), ("U", U), ("D", D), ("F", F)]).map(Rewrite::Side),
        name => Err(option.error(format_args!(
            "unknown option `{name}`\n\
             help: the claims are {}; the other options are lowercase, slices, bracketed, niss, inverse, mirror, side, simplify, outer_turns, {other_options}",
            ClaimKind::ALL.iter().map(|kind| kind.name()).collect::<Vec<_>>().join(", ")
        ))),
    }
}
