//! The reader's options by name. The macro, the command and the advice in messages all go by this
//! one table.

use crate::{Reader, Shape, words::quoted};
use cube_core::{Caller, Metric, MoveSet, text::printable};
use std::{fmt, str::FromStr};

/// An option of a [`Reader`], for a program that takes its options as text.
///
/// ```
/// # use {cube_core::Size, cubealg_sheet::{Reader, Setting}};
/// let step = Setting::ALL.iter().find(|setting| setting.name == "step").unwrap();
/// let reader = step.apply(Reader::new(Size::of::<3>()), &["pll"])?;
/// assert!(reader.read("Sune,R U R' U R U2 R'".as_bytes()).is_err());
/// # Ok::<(), String>(())
/// ```
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Setting {
    /// Its name in `algs!`. The command has `-` for `_`.
    pub name: &'static str,
    /// What it takes.
    pub takes: Takes,
    /// What it does, in a line.
    pub help: &'static str,
    /// The method of the reader.
    method: &'static str,
    set: for<'a> fn(Reader<'a>, &'a [&'a str]) -> Result<Reader<'a>, String>,
}

/// What a [`Setting`] takes: nothing, or a value with its name in a usage line and an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Takes {
    Nothing,
    One {
        value: &'static str,
        example: &'static str,
    },
    /// It may be given several times.
    Many {
        value: &'static str,
        example: &'static str,
    },
}

const fn one(value: &'static str, example: &'static str) -> Takes {
    Takes::One { value, example }
}

impl Setting {
    /// Every option but the size and the notation, which are those of any alg.
    pub const ALL: &[Setting] = &[
        Setting::STEP,
        Setting {
            name: "complete",
            takes: Takes::Nothing,
            help: "Fail if a case of the step, or a cell of the grid, has no alg",
            method: "complete",
            set: |reader, _| Ok(reader.complete(true)),
        },
        Setting::IGNORE,
        Setting::TAB,
        Setting::NAME,
        Setting::ALG,
        Setting::SETUP,
        Setting {
            name: "header",
            takes: one("LINE", "3"),
            help: "The line of the headings, or 0 if there are none",
            method: "header",
            set: |reader, values| Ok(reader.header(number(values[0])?)),
        },
        Setting::SHAPE,
        Setting::SEPARATOR,
        Setting::BUFFER,
        Setting::LETTERING,
        Setting {
            name: "optimal",
            takes: Takes::Nothing,
            help: "Fail if an alg has a shorter one with the same effect",
            method: "optimal",
            set: |reader, _| Ok(reader.optimal(true)),
        },
        Setting {
            name: "min_depth",
            takes: one("MOVES", "4"),
            help: "Fail if an alg, as a scramble, has a solution of fewer face turns",
            method: "min_depth",
            set: |reader, values| Ok(reader.min_depth(number(values[0])?)),
        },
        Setting {
            name: "moves",
            takes: one("MOVES", "\"R U\""),
            help: "Fail if an alg has other moves than these; optimal then means among them",
            method: "moves",
            set: |reader, values| Ok(reader.moves(said(MoveSet::parse(reader.size, values[0]))?)),
        },
        Setting {
            name: "metric",
            takes: one("htm|qtm|stm|axial", "stm"),
            help: "How moves are counted for optimal, as an option or a column [default: htm]",
            method: "metric",
            set: |reader, values| Ok(reader.metric(one_of(&Metric::SEARCHED, values[0])?)),
        },
        Setting {
            name: "max_nodes",
            takes: one("NODES", "50_000_000"),
            help: "Give up on one alg's proof after this much work, and fail [default: 30000000]",
            method: "max_nodes",
            set: |reader, values| Ok(reader.max_nodes(number(values[0])?)),
        },
    ];

    pub(crate) const STEP: Setting = Setting {
        name: "step",
        takes: one("STEP", "cmll"),
        help: "Check every alg against a step: a name, or two goals as in \"f2l -> eo\"; \
               several have commas between",
        method: "step",
        set: |reader, values| {
            said(reader.steps(values[0]).all_steps()).map(|_| reader.steps(values[0]))
        },
    };
    pub(crate) const IGNORE: Setting = Setting {
        name: "ignore",
        takes: Takes::Many { value: "WHAT", example: "\"Old alg\"" },
        help: "Leave unchecked: a heading, a key, a tab, or cells as in C5:D9, 5:5 or Edges!C5",
        method: "ignore",
        set: |reader, values| Ok(reader.ignore(values)),
    };
    pub(crate) const TAB: Setting = Setting {
        name: "tab",
        takes: one("NAME", "\"Corners\""),
        help: "The only tab of a workbook to read [default: every visible one]",
        method: "tab",
        set: |reader, values| Ok(reader.tab(values[0])),
    };
    pub(crate) const NAME: Setting = Setting {
        name: "name",
        takes: one("COLUMN", "\"Case\""),
        help: "The column that names the cases: its heading, or its number from 1",
        method: "name_column",
        set: |reader, values| Ok(reader.name_column(values[0])),
    };
    pub(crate) const ALG: Setting = Setting {
        name: "alg",
        takes: one("COLUMN", "\"Alg 1\""),
        help: "The column that holds the algs, or several with commas between",
        method: "alg_column",
        set: |reader, values| Ok(reader.alg_column(values[0])),
    };
    pub(crate) const SETUP: Setting = Setting {
        name: "setup",
        takes: one("COLUMN", "\"Scramble\""),
        help: "The column that holds the setups",
        method: "setup_column",
        set: |reader, values| Ok(reader.setup_column(values[0])),
    };
    pub(crate) const SHAPE: Setting = Setting {
        name: "shape",
        takes: one("list|across|grid", "list"),
        help: "A case a row, a case a column, or a blindfold grid",
        method: "shape",
        set: |reader, values| {
            let shapes = [("list", Shape::List), ("across", Shape::Across), ("grid", Shape::Grid)];
            Ok(reader.shape(one_of(&shapes, values[0])?))
        },
    };
    pub(crate) const SEPARATOR: Setting = Setting {
        name: "separator",
        takes: one("NAME", "comma"),
        help: "What is between the cells of text: tab, semicolon, comma, pipe, colon, space or none",
        method: "separator",
        set: |reader, values| Ok(reader.separator(values[0].parse()?)),
    };
    pub(crate) const BUFFER: Setting = Setting {
        name: "buffer",
        takes: one("STICKER", "UFR"),
        help: "The buffer of blindfold algs [default: the one that most of them obey]",
        method: "buffer",
        set: |reader, values| Ok(reader.buffer(values[0])),
    };
    pub(crate) const LETTERING: Setting = Setting {
        name: "lettering",
        takes: one("LETTERS", "\"ABCD EFGH IJKL MNOP QRST UVWX\""),
        help: "The letters of blindfold targets, in the order of Speffz [default: Speffz]",
        method: "lettering",
        set: |reader, values| Ok(reader.lettering(values[0])),
    };

    /// The reader with this option set. `values` has one for each time that it was given.
    ///
    /// # Errors
    /// With the reason, if the option does not take these values.
    pub fn apply<'a>(
        &self,
        reader: Reader<'a>,
        values: &'a [&'a str],
    ) -> Result<Reader<'a>, String> {
        match (self.takes, values.len()) {
            (Takes::Nothing, 0) | (Takes::One { .. }, 1) | (Takes::Many { .. }, _) => {
                (self.set)(reader, values)
            }
            (Takes::Nothing, _) => Err(format!("`{}` takes no value", self.name)),
            _ => Err(format!("`{}` takes one value", self.name)),
        }
    }

    /// The option with this value, for the caller to paste.
    pub(crate) fn spell(&self, value: &str, caller: Caller) -> String {
        let Setting { name, method, .. } = self;
        let quoted = format!("{:?}", printable(value).as_str());
        let is_bare = matches!(self.takes, Takes::One { example, .. } if !example.starts_with('"'));
        let written = if is_bare { value } else { &quoted };
        match caller {
            Caller::Library => {
                let argument = match *name {
                    "step" => format!("Step::{}", value.to_uppercase()),
                    "shape" => format!("Shape::{}", capitalised(value)),
                    "separator" => format!("Separator::{}", capitalised(value)),
                    "ignore" => format!("&[{quoted}]"),
                    _ => quoted,
                };
                format!("`Reader::{method}({argument})`")
            }
            Caller::Macro => format!("`{name} = {written}`"),
            // A shell reads these even within double quotes.
            _ if value.contains(['!', '$', '`']) => {
                format!("`--{name} '{}'`", printable(value).as_str().replace('\'', "'\\''"))
            }
            _ => format!("`--{name} {written}`"),
        }
    }
}

impl PartialEq for Setting {
    fn eq(&self, other: &Setting) -> bool {
        self.name == other.name
    }
}

impl Eq for Setting {}

impl fmt::Debug for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

fn capitalised(word: &str) -> String {
    word[..1].to_uppercase() + &word[1..]
}

fn said<T>(result: Result<T, impl fmt::Display>) -> Result<T, String> {
    result.map_err(|error| error.to_string())
}

fn number<T: FromStr>(text: &str) -> Result<T, String> {
    text.replace('_', "").parse().map_err(|_| format!("{} is not a whole number", quoted(text)))
}

fn one_of<T: Copy>(choices: &[(&str, T)], text: &str) -> Result<T, String> {
    let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
    found.map(|&(_, choice)| choice).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|(name, _)| *name).collect();
        format!("{} is not one of {}", quoted(text), names.join(", "))
    })
}
