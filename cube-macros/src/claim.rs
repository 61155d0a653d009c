//! Claims as macro arguments. If the alg and all its claims are known they are checked here, and
//! otherwise by const evaluation. Both use the core's reader and its checker.

use crate::{
    arguments::Setting,
    emit::{self, Block},
    operand::Operand,
};
use cube_core::{
    Caller, Checker, Claim, ClaimKind, NissHint, Notation, Oll, Pll, Size, Step,
    expansion::NAMED_GOALS,
};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{LitInt, LitStr, Result};

/// The kind of claim that an option makes, if it makes one.
pub fn kind(option: &Setting) -> Option<ClaimKind> {
    ClaimKind::ALL.iter().copied().find(|kind| kind.name() == option.name)
}

/// What follows a claim's name.
enum Value {
    /// Text that the core has read.
    Text(String),
    Alg(Operand),
    /// An expression of the user's.
    Constant(TokenStream),
}

struct Stated<'a> {
    option: &'a Setting,
    kind: ClaimKind,
    value: Value,
}

/// Checks the claims that `options` make, or adds an item that will. `as_niss` is the alg's text read
/// as NISS, for a hint.
pub fn check(
    block: &mut Block,
    notation: Notation,
    alg: &Operand,
    as_niss: Option<&Operand>,
    options: &[&Setting],
) -> Result<()> {
    let mut claims = Vec::new();
    let mut results = Vec::new();
    for &option in options {
        let Some(kind) = kind(option) else { continue };
        let value = value(block, notation, kind, option);
        results.push(value.map(|value| claims.push(Stated { option, kind, value })));
    }

    let mut all_checked = false;
    if let Operand::Known(alg) = alg {
        let mut checker = Checker::new(alg.view());
        all_checked = true;
        for stated in &claims {
            match stated.known(block.size) {
                Some(claim) => {
                    results.push(checker.check(claim).map_err(|report| {
                        stated.option.error(format_args!("{report}{}", hint(claim, as_niss)))
                    }));
                }
                None => all_checked = false,
            }
        }
    }
    emit::all(results)?;

    // One checker must see every claim, so those checked above are checked again with the rest.
    if let (false, Some(first), Some(last)) = (all_checked, options.first(), options.last()) {
        let (facade, alg) = (block.facade.clone(), alg.constant(block));
        let checks: Vec<_> = claims.iter().map(|stated| stated.spelled(block, as_niss)).collect();
        let check = quote!({
            let _cubealg_alg = #alg;
            let _cubealg_checker = &mut #facade::Checker::new(_cubealg_alg.view());
            #(#checks;)*
        });
        block.assertion(check, first.span(), last.end());
    }
    Ok(())
}

/// What to add to the report on a false claim.
fn hint(claim: Claim, as_niss: Option<&Operand>) -> String {
    let hint = match (claim, as_niss) {
        (Claim::Solves(scramble), Some(Operand::Known(alg))) => NissHint::of(alg.view(), scramble),
        _ => None,
    };
    hint.map(|hint| format!("\n{}", hint.message_for(Caller::Macro))).unwrap_or_default()
}

fn value(
    block: &mut Block,
    notation: Notation,
    kind: ClaimKind,
    option: &Setting,
) -> Result<Value> {
    let text = match kind {
        ClaimKind::SameAs | ClaimKind::Solves => {
            return Ok(Value::Alg(match option.token::<LitStr>() {
                Some(literal) => Operand::parse(block, notation, &literal)?,
                None => Operand::named(block, option.span(), option.value("\"R U\"")?),
            }));
        }
        ClaimKind::Order | ClaimKind::MinDepth => match option.token::<LitInt>() {
            Some(order) => order.base10_digits().to_owned(),
            None => return Ok(Value::Constant(option.value("6")?.clone())),
        },
        ClaimKind::Keeps | ClaimKind::Step | ClaimKind::Moves => {
            let example = match kind {
                ClaimKind::Keeps => "f2l",
                ClaimKind::Step => "cmll",
                _ => "\"R U\"",
            };
            match option.name_or_text(example)? {
                Some(text) => text,
                None => return Ok(Value::Constant(option.value(example)?.clone())),
            }
        }
        ClaimKind::Cycles => option.word("\"UF -> UB -> DF\"")?,
        ClaimKind::Pll => {
            let word = option.word("T")?.replace(" :: ", "::");
            word.rsplit_once("Pll::").map_or(&*word, |(_, variant)| variant).to_owned()
        }
        ClaimKind::Oll => option.word("27")?,
        // Any other metric than this takes a search, and does not come here.
        ClaimKind::Optimal => "htm".to_owned(),
        _ => option.no_value().map(|()| "yes".to_owned())?,
    };
    kind.read(block.size, &text).map_err(|error| option.bad_value(error))?;
    Ok(Value::Text(text))
}

impl Stated<'_> {
    /// The claim, if the macro knows all of it.
    fn known(&self, size: Size) -> Option<Claim<'_>> {
        match (&self.value, self.kind) {
            (Value::Text(text), kind) => kind.read(size, text).ok()?,
            (Value::Alg(Operand::Known(other)), ClaimKind::SameAs) => {
                Some(Claim::SameAs(other.view()))
            }
            (Value::Alg(Operand::Known(other)), _) => Some(Claim::Solves(other.view())),
            _ => None,
        }
    }

    /// The call that checks it in const code.
    fn spelled(&self, block: &mut Block, as_niss: Option<&Operand>) -> TokenStream {
        let (facade, span) = (block.facade.clone(), self.option.span());
        // A kind and its claim have one name.
        let variant = format_ident!("{}", format!("{:?}", self.kind));
        let value = match &self.value {
            Value::Text(text) => {
                match self.known(block.size).and_then(|claim| by_name(block, claim)) {
                    Some(claim) => {
                        return block.call(span, "claim", quote!((_cubealg_checker, #claim)));
                    }
                    None => {
                        let arguments =
                            quote!((_cubealg_checker, #facade::ClaimKind::#variant, #text));
                        return block.call(span, "claim_text", arguments);
                    }
                }
            }
            Value::Alg(other) => {
                let other = other.constant(block);
                if let (ClaimKind::Solves, Some(as_niss)) = (self.kind, as_niss) {
                    let as_niss = as_niss.constant(block);
                    let arguments = quote!((_cubealg_checker, #other.view(), #as_niss.view()));
                    return block.call(span, "solves_or_hint", arguments);
                }
                quote!(#other.view())
            }
            Value::Constant(value) if self.kind == ClaimKind::Keeps => {
                quote!(#facade::__private::Kept(#value).goal())
            }
            Value::Constant(value) => value.clone(),
        };
        block.call(span, "claim", quote!((_cubealg_checker, #facade::Claim::#variant(#value))))
    }
}

/// A claim as an expression, if the core has a constant for what it is about. Reading its text
/// again would cost const evaluation more than checking it.
fn by_name(block: &Block, claim: Claim) -> Option<TokenStream> {
    fn place<T: PartialEq>(all: &[T], one: T) -> Option<usize> {
        all.iter().position(|other| *other == one)
    }
    let facade = &block.facade;
    let variant = match claim {
        Claim::Order(order) => quote!(Order(#order)),
        Claim::Pll(pll) => place(&Pll::ALL, pll).map(|i| quote!(Pll(#facade::Pll::ALL[#i])))?,
        Claim::Oll(oll) => place(&Oll::ALL, oll).map(|i| quote!(Oll(#facade::Oll::ALL[#i])))?,
        Claim::Step(step) => {
            let i = Step::ALL.iter().position(|named| named.name() == step.name())?;
            quote!(Step(#facade::Step::ALL[#i]))
        }
        Claim::Keeps(goal) => {
            let i = NAMED_GOALS.iter().position(|(_, named)| *named == goal)?;
            quote!(Keeps(#facade::__private::NAMED_GOALS[#i].1))
        }
        _ => return None,
    };
    Some(quote!(#facade::Claim::#variant))
}
