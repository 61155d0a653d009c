//! Claims as macro arguments. One whose parts are all known is checked here, and any other by
//! const evaluation. Both call the same function of the core.

use crate::{arguments::Setting, emit::Block, operand::Operand};
use cube_core::{Claim, Notation, Oll, PieceSet, Pll};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Ident, LitInt, LitStr, Result};

pub const NAMES: [&str; 8] =
    ["order", "same_as", "solves", "keeps", "cycles", "pll", "oll", "optimal"];

/// Checks the claim that `option` makes, or adds an item that will.
pub fn check(block: &mut Block, notation: Notation, alg: &Operand, option: &Setting) -> Result<()> {
    let facade = block.facade.clone();
    let (other, text);
    // The claim if it is known here, and how const code spells it.
    let (known, spelled): (Option<Claim>, TokenStream) = match option.name.as_str() {
        "order" => {
            let order = option.value("6")?;
            let known = option.token::<LitInt>().map(|order| order.base10_parse()).transpose()?;
            (known.map(Claim::Order), quote!(Order(#order)))
        }
        "same_as" | "solves" => {
            other = match option.token::<LitStr>() {
                Some(literal) => Operand::parse(block, notation, &literal)?,
                None => Operand::named(block, option.span(), option.value("\"R U\"")?),
            };
            let same = option.name == "same_as";
            if let (Operand::Known(_), Operand::Known(other)) = (alg, &other) {
                (Some(if same { Claim::SameAs } else { Claim::Solves }(other.view())), quote!())
            } else {
                let (variant, other) =
                    (if same { quote!(SameAs) } else { quote!(Solves) }, other.constant(block));
                (None, quote!(#variant(#other.view())))
            }
        }
        "keeps" => {
            text = option.word("f2l")?;
            // Constants are in capitals, so a lowercase word is one of the named sets.
            let is_word = option.token::<Ident>().is_some() && !text.contains(char::is_uppercase);
            if !is_word && option.token::<LitStr>().is_none() {
                let pieces = &option.value;
                (None, quote!(Keeps(#pieces)))
            } else if text == "orientation" {
                (Some(Claim::KeepsOrientation), quote!(KeepsOrientation))
            } else {
                let pieces = PieceSet::parse(&text).map_err(|error| option.bad_value(error))?;
                (Some(Claim::Keeps(pieces)), quote!(Keeps(#facade::__private::pieces(#text))))
            }
        }
        "cycles" => {
            text = option.word("\"UF -> UB -> DF\"")?;
            (Some(Claim::Cycles(&text)), quote!(Cycles(#text)))
        }
        "pll" => {
            let word = option.word("T")?.replace(" :: ", "::");
            let name = word.rsplit_once("Pll::").map_or(&*word, |(_, variant)| variant);
            let pll = Pll::parse(name).map_err(|error| option.bad_value(error))?;
            let name = format_ident!("{}", pll.name());
            (Some(Claim::Pll(pll)), quote!(Pll(#facade::Pll::#name)))
        }
        "oll" => {
            let oll = Oll::parse(&option.word("27")?).map_err(|error| option.bad_value(error))?;
            let index = oll.number() - 1;
            (Some(Claim::Oll(oll)), quote!(Oll(#facade::Oll::ALL[#index])))
        }
        _ => option.no_value().map(|()| (Some(Claim::Optimal), quote!(Optimal)))?,
    };
    if let (Operand::Known(alg), Some(claim)) = (alg, known) {
        return alg.check(claim).map_err(|report| option.error(report));
    }
    let alg = alg.constant(block);
    let check = block.call(option.span(), "claim", quote!((&#alg, #facade::Claim::#spelled)));
    block.assertion(check);
    Ok(())
}
