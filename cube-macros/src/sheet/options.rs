//! The options of `algs!`, which are the sheet reader's settings.

use crate::{
    arguments::{Arguments, Setting},
    search::Search,
};
use cube_core::{Notation, Size, Step};
use cube_sheet::{Reader, Takes};
use proc_macro2::TokenStream;
use syn::{Error, Result};

pub struct Options {
    notation: Notation<'static>,
    /// `metric` and `max_nodes`, as every macro reads them.
    search: Option<Search>,
    pub step: Option<StepOption>,
    given: Vec<Given>,
}

/// One of the reader's settings, as it was written.
struct Given {
    setting: &'static cube_sheet::Setting,
    option: Setting,
    values: Vec<String>,
}

pub struct StepOption {
    pub setting: Setting,
    pub value: StepValue,
}

pub enum StepValue {
    /// A name or two goals, or several such with commas between.
    Text(String, Vec<Step>),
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
        let notation = kept(arguments.take_notation(), &mut errors).unwrap_or(Notation::new());
        let search = kept(Search::take(arguments), &mut errors);
        // A step may be a constant, which no other option can.
        let step = kept(arguments.take("step"), &mut errors).flatten().map(|setting| {
            let value = kept(step_value(&setting, size), &mut errors).unwrap_or(StepValue::Bad);
            StepOption { setting, value }
        });
        let settings = cube_sheet::Setting::ALL;
        let mut given = Vec::new();
        for setting in settings {
            given.extend(
                kept(Given::take(setting, arguments, step.as_ref()), &mut errors).flatten(),
            );
        }
        if errors.is_empty() {
            let names: Vec<_> = settings.iter().map(|setting| setting.name).collect();
            let usage = format!(
                "the options are {}, lowercase, slices, bracketed, niss; claims are columns of the sheet",
                names.join(", ")
            );
            errors.extend(arguments.no_more_options(&usage).err());
        }
        (Options { notation, search, step, given }, errors)
    }

    /// Calls `job` with the reader that the options ask for. A value that it refuses is an error.
    pub fn with_reader<T>(
        &self,
        size: Size,
        errors: &mut Vec<Error>,
        job: impl FnOnce(Reader) -> T,
    ) -> T {
        let values: Vec<Vec<&str>> =
            self.given.iter().map(|it| it.values.iter().map(String::as_str).collect()).collect();
        let mut reader = Reader::new(size).notation(self.notation);
        if let Some(search) = &self.search {
            reader = reader.metric(search.metric).max_nodes(search.max_nodes);
        }
        match self.step.as_ref().map(|step| &step.value) {
            Some(StepValue::Text(text, _)) => reader = reader.steps(text),
            Some(StepValue::Path(_, step)) => reader = reader.step(**step),
            _ => {}
        }
        for (Given { setting, option, .. }, values) in self.given.iter().zip(&values) {
            let set = setting.apply(reader, values).map_err(|reason| option.bad_value(reason));
            reader = kept(set, errors).unwrap_or(reader);
        }
        job(reader)
    }
}

impl Given {
    fn take(
        setting: &'static cube_sheet::Setting,
        arguments: &mut Arguments,
        step: Option<&StepOption>,
    ) -> Result<Option<Given>> {
        if let Takes::Many { example, .. } = setting.takes {
            let all = arguments.options.extract_if(.., |option| option.name == setting.name);
            let mut all: Vec<_> = all.collect();
            let values = all.iter().map(|option| option.word(example)).collect::<Result<_>>()?;
            return Ok(all.pop().map(|option| Given { setting, option, values }));
        }
        let Some(option) = arguments.take(setting.name)? else { return Ok(None) };
        let values = match setting.takes {
            Takes::One { example, .. } | Takes::Many { example, .. } => vec![option.word(example)?],
            // Its value is a metric, which the search has taken.
            Takes::Nothing if setting.name == "optimal" => Vec::new(),
            Takes::Nothing => option.no_value().map(|()| Vec::new())?,
        };
        let is_unseen = step.is_some_and(|step| matches!(step.value, StepValue::Constant(_)));
        if setting.name == "complete" && is_unseen {
            return Err(option.error(
                "`complete` lists the step's cases, and a macro cannot see the value of a constant\n\
                 help: write the step as text, such as `step = \"f2l -> eo\"`\n\
                 help: or test that `CASES.missing()` is empty",
            ));
        }
        Ok(Some(Given { setting, option, values }))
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
        let steps = Reader::new(size).steps(&written).all_steps();
        return Ok(StepValue::Text(written, steps.map_err(|error| setting.bad_value(error))?));
    }
    let value = setting.value("cmll")?.clone();
    let path = written.replace(' ', "");
    let variant = path.trim_prefix("cubealg::").strip_prefix("Step::");
    Ok(match variant.and_then(|name| Step::parse(name).ok()) {
        Some(step) => StepValue::Path(value, Box::new(step)),
        None => StepValue::Constant(value),
    })
}
