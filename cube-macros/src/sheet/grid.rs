//! `GRID`: a sheet's first 3-cycles, by their two targets.

use super::{Module, data::Words};
use cube_core::Sticker;
use cube_sheet::Shape;
use proc_macro2::TokenStream;
use quote::quote;
use std::collections::BTreeMap;

pub fn items(module: &Module) -> TokenStream {
    let buffer = module.sheet.buffer();
    // A grid with no sound cell has its errors, and any buffer will do.
    let has_failed = module.sheet.reading.shape == Shape::Grid && module.sheet.rows.is_empty();
    if buffer.is_none() && !has_failed {
        return TokenStream::new();
    }
    let mut targets: Vec<Sticker> = Vec::new();
    let mut labels = BTreeMap::new();
    let mut rows = BTreeMap::new();
    for (number, row) in module.sheet.rows.iter().enumerate() {
        let (Some([own_buffer, first, second]), Some(own_labels)) = (row.cycle, &row.targets)
        else {
            continue;
        };
        if Some(own_buffer) != buffer {
            continue;
        }
        let places = [first, second].map(|sticker| {
            targets.iter().position(|&known| known == sticker).unwrap_or_else(|| {
                targets.push(sticker);
                targets.len() - 1
            })
        });
        labels.extend(own_labels.iter().zip(places));
        rows.entry(places).or_insert(number);
    }
    let mut pairs = Words::default();
    for first in 0..targets.len() {
        for second in 0..targets.len() {
            pairs.push(rows.get(&[first, second]).map_or(0, |number| number + 1));
        }
    }

    let facade = &module.block.facade;
    let data = quote!(#facade::table::data);
    let n = module.block.n();
    let name = module.name("GRID");
    let buffer = buffer.map_or(0, Sticker::index);
    let targets = targets.iter().map(|sticker| sticker.index());
    let labels = labels.iter().map(|(label, place)| quote!((#label, #place)));
    let pairs = pairs.literal();
    quote! {
        static _CUBEALG_GRID: #data::GridData<#n> = #data::GridData {
            data: &_CUBEALG_DATA,
            buffer: #data::sticker::<#n>(#buffer),
            targets: &[#(#data::sticker::<#n>(#targets)),*],
            labels: &[#(#labels),*],
            pairs: #data::records(#pairs),
        };

        /// The grid's buffer, and its cells by their two targets.
        pub const #name: #facade::table::Grid<#n> = #data::grid(&_CUBEALG_GRID);
    }
}
