//! `cubealg invert`, `mirror` and `simplify`.

use crate::{
    arguments::{AlgInput, RewriteInput},
    batch::answer_all,
    input::Source,
    output::{Failure, Format, printable},
};
use cubealg::{DynAlg, written::Written};
use serde_json::json;

pub fn flat(
    input: &AlgInput,
    format: Format,
    rewrite: impl Fn(&DynAlg) -> DynAlg + Sync,
) -> Result<(), Failure> {
    answer_all(input.source()?, format, |text| {
        let alg = rewrite(&input.read(text)?);
        Ok(format.answer(&alg, || json!({ "alg": alg.to_string() })))
    })
}

/// A rewrite that can keep the structure, if that is asked for.
pub fn flat_or_written(
    RewriteInput { input, as_written }: &RewriteInput,
    format: Format,
    of_flat: impl Fn(&DynAlg) -> DynAlg + Sync,
    of_written: impl Fn(&Written) -> Written + Sync,
) -> Result<(), Failure> {
    if !as_written {
        return flat(input, format, of_flat);
    }
    let source = input.source()?;
    let is_batch = matches!(source, Source::Lines(_));
    answer_all(source, format, |text| {
        let alg = of_written(&input.read_written(text)?).to_string();
        let lines: Vec<_> = alg.lines().map(printable).collect();
        if is_batch && format != Format::Json && lines.len() > 1 {
            return Err("the answer has several lines, and a batch has one for each input\n\
                help: give this alg as the argument, or use --json"
                .into());
        }
        Ok(format.answer(lines.join("\n"), || json!({ "alg": alg })))
    })
}
