//! `CASES`: a sheet's algs as a const set.

use super::{
    Module,
    data::Words,
    options::{Options, StepOption, StepValue},
};
use cube_core::{AlgSetBuf, Step, expansion::encode};
use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};

pub fn items(module: &Module, options: &Options) -> TokenStream {
    let Some(option) = &options.step else { return TokenStream::new() };
    let facade = &module.block.facade;
    let n = module.block.n();
    let by_text = |text: &str| quote!(#facade::__private::step(#text));
    let all = quote!(#facade::table::data::row_algs(&_CUBEALG_DATA));
    let sets = match &option.value {
        StepValue::Text(text, steps) if steps.len() > 1 => {
            let set = |(number, (text, &step))| {
                let algs = numbers(module, number).literal();
                let algs = quote!(#facade::table::data::some_row_algs(&_CUBEALG_DATA, #algs));
                (by_text(text), algs, known_index(module, number, step))
            };
            text.split(',').zip(steps).enumerate().map(set).collect()
        }
        StepValue::Text(text, steps) => {
            vec![(by_text(text), all, known_index(module, 0, steps[0]))]
        }
        StepValue::Path(path, step) => vec![(path.clone(), all, known_index(module, 0, **step))],
        StepValue::Constant(step) => vec![(step.clone(), all, evaluated_index(module, option))],
        StepValue::Bad => vec![(quote!(#facade::Step::LL), all, (0, quote!(&[])))],
    };

    let mut items = TokenStream::new();
    let mut values = Vec::new();
    for (number, (step, algs, (len, index))) in sets.into_iter().enumerate() {
        let suffix = if number == 0 { String::new() } else { format!("_{number}") };
        let [own_step, own_algs, own_index] =
            ["STEP", "CASES", "INDEX"].map(|part| format_ident!("_CUBEALG_{part}{suffix}"));
        items.extend(quote! {
            const #own_step: #facade::Step = #step;
            // With no name, what it uses counts as used.
            const _: &#facade::Step = &#own_step;
            static #own_algs: [#facade::table::RowAlg<#n>; #len] = #algs;
            const #own_index: &[#facade::__private::IndexSlot] = #index;
        });
        let size = quote!(#facade::Size::of::<#n>());
        values.push(quote!(#facade::__private::alg_set(&#own_step, #size, &#own_algs, #own_index)));
    }
    let name = module.name("CASES");
    let set = quote!(#facade::AlgSet<'static, #facade::table::RowAlg<#n>>);
    let len = values.len();
    items.extend(match &values[..] {
        [value] => quote! {
            /// Every alg of the sheet, by the case that it solves. `recognize` gives the one for a
            /// state, with its row and the turns before and after.
            pub const #name: #set = #value;
        },
        _ => quote! {
            /// For each step in the order given, its algs by the case that they solve.
            pub const #name: [#set; #len] = [#(#values),*];
        },
    });
    items
}

/// The places of one step's algs among all.
fn numbers(module: &Module, step: usize) -> Words {
    let steps = module.sheet.rows.iter().flat_map(|row| row.algs.iter().map(|_| row.step));
    let mut numbers = Words::default();
    steps.enumerate().filter(|&(_, own)| own == Some(step)).for_each(|(it, _)| numbers.push(it));
    numbers
}

/// The number of a step's algs, and their index as bytes. There are none after a problem that has
/// been reported.
fn known_index(module: &Module, number: usize, step: Step) -> (usize, TokenStream) {
    let rows = module.sheet.rows.iter().filter(|row| row.step == Some(number));
    let algs = rows.flat_map(|row| &row.algs);
    let Ok(set) = AlgSetBuf::by(step, algs, |variant| variant.alg.view()) else {
        return (0, quote!(&[]));
    };
    let bytes = Literal::byte_string(encode::set_index(set.as_set()));
    (set.as_set().rows().len(), quote!(#bytes.as_chunks().0))
}

/// The number of algs, and the call that checks and indexes them.
fn evaluated_index(module: &Module, option: &StepOption) -> (usize, TokenStream) {
    let block = &module.block;
    let facade = &block.facade;
    let n = block.n();
    let rows = module.sheet.rows.iter();
    let are_first: Vec<u8> =
        rows.flat_map(|row| (0..row.algs.len()).map(|number| u8::from(number == 0))).collect();
    let len = are_first.len();
    let are_first = Literal::byte_string(&are_first);
    let algs = quote!(#facade::table::data::named_algs::<#n, #len>(&_CUBEALG_DATA));
    let arguments = quote!((&_CUBEALG_STEP, &#algs, #are_first));
    let index = block.call(option.setting.span(), "sheet_index", arguments);
    (len, quote!(&#index))
}
