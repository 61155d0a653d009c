//! `CASES`: a sheet's algs as a const set.

use super::{
    Module,
    options::{Options, StepOption, StepValue},
};
use cube_core::{AlgSetBuf, Step, expansion::encode};
use proc_macro2::{Literal, TokenStream};
use quote::quote;

pub fn items(module: &Module, options: &Options) -> TokenStream {
    let Some(option) = &options.step else { return TokenStream::new() };
    let facade = &module.block.facade;
    let n = module.block.n();
    let step = match &option.value {
        StepValue::Text(text, _) => quote!(#facade::__private::step(#text)),
        StepValue::Path(value, _) | StepValue::Constant(value) => value.clone(),
        StepValue::Bad => quote!(#facade::Step::LL),
    };
    let (len, index) = match &option.value {
        StepValue::Constant(_) => evaluated_index(module, option),
        value => {
            value.known().and_then(|step| known_index(module, step)).unwrap_or((0, quote!(&[])))
        }
    };
    let name = module.name("CASES");
    quote! {
        const _CUBEALG_STEP: #facade::Step = #step;
        // With no name, what it uses counts as used.
        const _: &#facade::Step = &_CUBEALG_STEP;
        static _CUBEALG_CASES: [#facade::table::RowAlg<#n>; #len] =
            #facade::table::data::row_algs(&_CUBEALG_DATA);
        const _CUBEALG_INDEX: &[#facade::__private::IndexSlot] = #index;

        /// Every alg of the sheet, by the case that it solves. `recognize` gives the one for a
        /// state, with its row and the turns before and after.
        pub const #name: #facade::AlgSet<'static, #facade::table::RowAlg<#n>> =
            #facade::__private::alg_set(&_CUBEALG_STEP, #facade::Size::of::<#n>(), &_CUBEALG_CASES, _CUBEALG_INDEX);
    }
}

/// The number of algs, and their index as bytes. `None` after a problem that has been reported.
fn known_index(module: &Module, step: Step) -> Option<(usize, TokenStream)> {
    let algs = module.sheet.rows.iter().flat_map(|row| &row.algs);
    let set = AlgSetBuf::by(step, algs, |variant| variant.alg.view()).ok()?;
    let bytes = Literal::byte_string(encode::set_index(set.as_set()));
    Some((set.as_set().rows().len(), quote!(#bytes.as_chunks().0)))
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
