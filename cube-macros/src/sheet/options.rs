//! The options of `algs!`, which are those of the sheet reader.

use crate::{
    arguments::{Arguments, Setting},
    search::{self, Search},
};
use cube_core::{Notation, Size, Step};
use cube_sheet::Reader;
use proc_macro2::TokenStream;
use syn::{Error, Result};

const USAGE: &str = "the options are step, complete, name, alg, buffer, lettering, tab, optimal, \
    min_depth, moves, metric, max_nodes, lowercase, slices, bracketed, niss; claims are columns of the sheet";

pub struct Options {
    notation: Notation<'static>,
    pub step: Option<StepOption>,
    complete: bool,
    name: Option<String>,
    alg: Option<String>,
    buffer: Option<String>,
    lettering: Option<String>,
    tab: Option<String>,
    lengths: Option<Lengths>,
}

/// What is claimed of every alg's length, and how such claims are proved.
struct Lengths {
    search: Search,
    optimal: bool,
    min_depth: Option<usize>,
}

pub struct StepOption {
    pub setting: Setting,
    pub value: StepValue,
}

pub enum StepValue {
    /// A name, or two goals.
    Text(String, Box<Step>),
    /// A path such as `Step::CMLL`, whose value the macro knows.
    Path(TokenStream, Box<Step>),
    /// An expression of the user's, which only const evaluation can see into.
    Constant(TokenStream),
    /// What has been reported as an error.
    Bad,
}

impl Options {
    /// Takes out every option. One that is wrong gives an error, and counts as left out.
    pub fn take(arguments: &mut Arguments, size: Size) -> (Options, Vec<Error>) {
        let mut errors = Vec::new();
        let mut text = |name, example| {
            let value =
                arguments.take(name).and_then(|it| it.map(|it| it.word(example)).transpose());
            kept(value, &mut errors).flatten()
        };
        let name = text("name", "\"Case\"");
        let alg = text("alg", "\"Alg 1\"");
        let buffer = text("buffer", "UFR");
        let lettering = text("lettering", "\"ABCD EFGH IJKL MNOP QRST UVWX\"");
        let tab = text("tab", "\"Corners\"");
        let notation = kept(arguments.take_notation(), &mut errors).unwrap_or(Notation::new());
        let step = kept(arguments.take("step"), &mut errors).flatten().map(|setting| {
            let value = kept(step_value(&setting, size), &mut errors).unwrap_or(StepValue::Bad);
            StepOption { setting, value }
        });
        let complete = kept(take_complete(arguments, step.as_ref()), &mut errors).unwrap_or(false);
        let lengths = kept(take_lengths(arguments, size), &mut errors);
        if errors.is_empty() {
            errors.extend(arguments.no_more_options(USAGE).err());
        }
        (Options { notation, step, complete, name, alg, buffer, lettering, tab, lengths }, errors)
    }

    pub fn reader(&self, size: Size) -> Reader<'_> {
        let mut reader = Reader::new(size).notation(self.notation).complete(self.complete);
        if let Some(step) = self.step.as_ref().and_then(|step| step.value.known()) {
            reader = reader.step(step);
        }
        if let Some(column) = &self.name {
            reader = reader.name_column(column);
        }
        if let Some(column) = &self.alg {
            reader = reader.alg_column(column);
        }
        if let Some(sticker) = &self.buffer {
            reader = reader.buffer(sticker);
        }
        if let Some(letters) = &self.lettering {
            reader = reader.lettering(letters);
        }
        if let Some(name) = &self.tab {
            reader = reader.tab(name);
        }
        if let Some(Lengths { search, optimal, min_depth }) = &self.lengths {
            reader = reader.optimal(*optimal).metric(search.metric).max_nodes(search.max_nodes);
            if let Some(moves) = search.moves {
                reader = reader.moves(moves);
            }
            if let Some(depth) = *min_depth {
                reader = reader.min_depth(depth);
            }
        }
        reader
    }
}

impl StepValue {
    /// The step, if the macro knows it.
    pub fn known(&self) -> Option<Step> {
        match self {
            StepValue::Text(_, step) | StepValue::Path(_, step) => Some(**step),
            StepValue::Constant(_) | StepValue::Bad => None,
        }
    }
}

/// The value, or else the error is kept for later.
fn kept<T>(result: Result<T>, errors: &mut Vec<Error>) -> Option<T> {
    result.map_err(|error| errors.push(error)).ok()
}

fn step_value(setting: &Setting, size: Size) -> Result<StepValue> {
    if Step::all_for(size).is_empty() {
        return Err(
            setting.error(format_args!("steps are for the 2x2 and the 3x3, not the {size}"))
        );
    }
    let written = setting.word("cmll")?;
    if setting.name_or_text("cmll")?.is_some() || written.contains("->") {
        let step = Step::parse(&written).map_err(|error| setting.bad_value(error))?;
        return Ok(StepValue::Text(written, Box::new(step)));
    }
    let value = setting.value("cmll")?.clone();
    let path = written.replace(' ', "");
    let variant = path.trim_prefix("cubealg::").strip_prefix("Step::");
    Ok(match variant.and_then(|name| Step::parse(name).ok()) {
        Some(step) => StepValue::Path(value, Box::new(step)),
        None => StepValue::Constant(value),
    })
}

fn take_lengths(arguments: &mut Arguments, size: Size) -> Result<Lengths> {
    let mut search = Search::take(arguments)?;
    if let Some(moves) = arguments.take("moves")? {
        search.moves = Some(search::read_moves(&moves, size)?.set);
    }
    let optimal = arguments.take("optimal")?.is_some();
    let min_depth = arguments.take("min_depth")?.map(|it| search::number(&it, "4")).transpose()?;
    Ok(Lengths { search, optimal, min_depth })
}

fn take_complete(arguments: &mut Arguments, step: Option<&StepOption>) -> Result<bool> {
    let Some(setting) = arguments.take("complete")? else { return Ok(false) };
    setting.no_value()?;
    if step.is_some_and(|step| matches!(step.value, StepValue::Constant(_))) {
        return Err(setting.error(
            "`complete` lists the step's cases, and a macro cannot see the value of a constant\n\
             help: write the step as text, such as `step = \"f2l -> eo\"`\n\
             help: or test that `CASES.missing()` is empty",
        ));
    }
    Ok(true)
}
