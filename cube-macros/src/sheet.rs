//! `algs!`: a constant for each case of a sheet, and the tables that hold the rest.

mod cases;
mod data;
mod docs;
mod grid;
mod options;

use crate::{arguments::Arguments, emit::Block, locate::locate};
use cube_core::Caller;
use cube_sheet::{Problem, Sheet};
use options::Options;
use proc_macro2::{Ident, Span, TokenStream};
use quote::quote;
use std::{fmt::Write, fs::File};
use syn::{Error, LitStr, Result};

pub fn algs(mut arguments: Arguments) -> Result<TokenStream> {
    let size = arguments.alg_size()?;
    let (options, mut errors) = Options::take(&mut arguments, size);
    let file = arguments.text.value();
    let span = arguments.text.span();
    let mut items = TokenStream::new();

    // Sound rows get their constants whatever else is wrong, so that each mistake is one error.
    let (sheet, problems) = match open(&arguments.text) {
        Ok((path, opened)) => {
            // This is what makes Cargo watch the file.
            items.extend(quote! { const _: &[u8] = ::core::include_bytes!(#path); });
            match options.with_reader(size, &mut errors, |reader| reader.read(opened)) {
                Ok(sheet) => (sheet, Vec::new()),
                Err(error) => (error.sound, error.problems),
            }
        }
        Err(error) => {
            errors.push(error);
            Default::default()
        }
    };
    // After a bad option, the sheet's problems may be no more than its effects.
    if errors.is_empty() {
        let error = |problem: &Problem| Error::new(span, problem.message_for(&file, Caller::Macro));
        errors.extend(problems.iter().map(error));
    }
    items.extend(errors.into_iter().map(Error::into_compile_error));

    let failed = problems.iter().filter_map(Problem::constant).collect();
    let module = Module { block: Block::new(arguments.facade, size), sheet: &sheet, failed };
    items.extend([
        data::items(&module),
        module.constants(),
        module.tables(&docs::reading(&file, &sheet, &options)),
        cases::items(&module, &options),
        grid::items(&module),
    ]);
    Ok(items)
}

/// The sheet's path and its file.
fn open(text: &LitStr) -> Result<(String, File)> {
    let name = text.value();
    locate(&name, text.span().unwrap().local_file().as_deref())
        .and_then(|path| Ok((path.to_string_lossy().into_owned(), File::open(&path)?)))
        .map_err(|error| {
            let help = "help: the path is relative to this file";
            Error::new(text.span(), format_args!("cannot read `{name}`: {error}\n{help}"))
        })
}

/// What the items are made from.
struct Module<'a> {
    block: Block,
    sheet: &'a Sheet,
    /// The constants of the rows that are not sound.
    failed: Vec<&'a str>,
}

impl Module<'_> {
    /// The name of an item of our own. A row's constant comes first, and none ends in `_`.
    fn name(&self, name: &str) -> Ident {
        let sound = self.sheet.rows.iter().map(|row| &*row.constant);
        let is_taken = sound.chain(self.failed.iter().copied()).any(|constant| constant == name);
        Ident::new(&format!("{name}{}", if is_taken { "_" } else { "" }), Span::call_site())
    }

    /// A constant for each row.
    fn constants(&self) -> TokenStream {
        let mut source = String::new();
        let mut first = 0;
        for row in &self.sheet.rows {
            let doc = docs::row(row);
            let name = &row.constant;
            let _ = writeln!(
                source,
                "#[doc = {doc:?}] pub const {name}: _CubealgAlg = _CUBEALG_ALGS[{first}];"
            );
            first += row.algs.len();
        }
        // An error is reported already. These keep the uses of a bad row from raising more.
        for name in &self.failed {
            let _ = writeln!(
                source,
                "#[doc(hidden)] pub const {name}: _CubealgAlg = _CubealgAlg::EMPTY;"
            );
        }
        lexed(&source)
    }

    /// `ALL` and `ROWS`.
    fn tables(&self, reading: &str) -> TokenStream {
        let facade = &self.block.facade;
        let n = self.block.n();
        let len = self.sheet.rows.len();
        let rows = self.name("ROWS");
        quote! {
            /// Each case's name and first alg, in the order of the sheet.
            ///
            #[doc = #reading]
            pub const ALL: &[(&str, _CubealgAlg)] =
                &#facade::table::data::all::<#n, #len>(&_CUBEALG_DATA);

            /// Each case with all its algs and its other cells, in the order of the sheet.
            ///
            #[doc = #reading]
            pub const #rows: &[#facade::table::Row<#n>] =
                &#facade::table::data::rows::<#n, #len>(&_CUBEALG_DATA);
        }
    }
}

/// The tokens of source text that is long. Macros are built without optimisation and rustc's lexer
/// with it, so this is quicker than `quote!`.
fn lexed(source: &str) -> TokenStream {
    source.parse::<proc_macro::TokenStream>().expect("names and literals are tokens").into()
}
