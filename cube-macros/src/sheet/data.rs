//! A sheet's algs and texts, as the few byte strings that the facade's `table::data` reads.

use super::{Module, lexed};
use crate::emit::Block;
use cube_core::{DynAlg, expansion::encode};
use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};
use std::collections::HashMap;

/// How many moves the facade reads at a time.
const RUN: usize = 8;

/// Numbers of four bytes each, low byte first.
#[derive(Default)]
pub struct Words(Vec<u8>);

impl Words {
    pub fn push(&mut self, number: usize) {
        let word = u32::try_from(number).expect("the limits on a sheet keep its numbers small");
        self.0.extend_from_slice(&word.to_le_bytes());
    }

    /// Adds the start and the end of some text.
    fn push_span(&mut self, [start, end]: [usize; 2]) {
        self.push(start);
        self.push(end);
    }

    pub fn literal(&self) -> Literal {
        Literal::byte_string(&self.0)
    }
}

/// Appends to the text, and gives the start and the end of what it added.
fn append(text: &mut String, part: &str) -> [usize; 2] {
    text.push_str(part);
    [text.len() - part.len(), text.len()]
}

/// The private items that the public ones are made from.
pub fn items(module: &Module) -> TokenStream {
    let mut text = String::new();
    let mut names = String::new();
    let mut headings = HashMap::new();
    let mut algs = Vec::new();
    let mut cell_count = 0;
    let [mut rows, mut written, mut cells]: [Words; 3] = Default::default();
    for (number, row) in module.sheet.rows.iter().enumerate() {
        names += &format!("{:?},", row.name);
        rows.push(algs.len());
        rows.push(cell_count);
        for variant in &row.algs {
            algs.push(&variant.alg);
            written.push_span(append(&mut text, &variant.text));
            written.push(number);
        }
        for (heading, cell) in row.columns() {
            cells.push_span(*headings.entry(heading).or_insert_with(|| append(&mut text, heading)));
            cells.push_span(append(&mut text, cell));
            cell_count += 1;
        }
    }
    rows.push(algs.len());
    rows.push(cell_count);

    let block = &module.block;
    let facade = &block.facade;
    let alg = block.sized_type("Alg");
    let n = block.n();
    let algs = if block.size.get() <= 3 { packed(block, &algs) } else { one_by_one(block, &algs) };
    let names = lexed(&names);
    let [rows, written, cells] = [rows, written, cells].map(|words| words.literal());
    // A static is checked once, where a constant's value is checked again at each use.
    quote! {
        type _CubealgAlg = #alg;
        const _CUBEALG_ALGS: &[_CubealgAlg] = #algs;
        static _CUBEALG_DATA: #facade::table::data::Data<#n> = #facade::table::data::Data {
            names: &[#names],
            algs: _CUBEALG_ALGS,
            text: #text,
            rows: #facade::table::data::records(#rows),
            written: #facade::table::data::records(#written),
            cells: #facade::table::data::records(#cells),
        };
    }
}

/// The algs of a 2x2 or a 3x3, whose moves take a byte each, as one expression.
fn packed(block: &Block, algs: &[&DynAlg]) -> TokenStream {
    let mut moves = Vec::new();
    let mut lengths = Words::default();
    let mut perms = Vec::new();
    for alg in algs {
        moves.extend(encode::low_bytes(alg.moves()));
        lengths.push(alg.len());
        perms.extend_from_slice(encode::perm(alg));
    }
    let runs = moves.len().div_ceil(RUN);
    moves.resize(runs * RUN, 0);

    let facade = &block.facade;
    let n = block.n();
    let len = algs.len();
    let lengths = lengths.literal();
    let [moves, perms] = [moves, perms].map(|bytes| Literal::byte_string(&bytes));
    // Were the moves a constant, rustc would hash them all again for each alg that points into them.
    quote!({
        static _CUBEALG_MOVES: [[#facade::Move; #RUN]; #runs] = #facade::__private::move_runs(#moves);
        &#facade::table::data::algs::<#n, #len>(&_CUBEALG_MOVES, #lengths, #perms)
    })
}

/// The algs of a big cube. Each is an item, since rustc limits the steps of one evaluation.
fn one_by_one(block: &Block, algs: &[&DynAlg]) -> TokenStream {
    let names: Vec<_> = (0..algs.len()).map(|number| format_ident!("_CUBEALG_{number}")).collect();
    let values = algs.iter().map(|alg| block.trusted_alg(alg));
    quote!({
        #(const #names: _CubealgAlg = #values;)*
        &[#(#names),*]
    })
}
