//! The options of `cubealg check`, which are the sheet reader's settings.

use crate::arguments::CubeOptions;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, parser::ValueSource};
use cubealg::sheet::{Reader, Setting, Takes};
use std::path::PathBuf;

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    cube: CubeOptions,
    #[command(flatten)]
    settings: Settings,
    /// CSV, text, Markdown or JSON, or an .xlsx or .ods workbook; - for standard input
    pub sheet: PathBuf,
}

/// Each setting that was given, with its values.
struct Settings(Vec<(&'static Setting, Vec<String>)>);

impl Check {
    /// Calls `job` with the reader that the options ask for, or says which of them is wrong.
    pub fn with_reader<T>(&self, job: impl FnOnce(Reader) -> T) -> Result<T, String> {
        let Settings(given) = &self.settings;
        let values: Vec<Vec<&str>> =
            given.iter().map(|(_, values)| values.iter().map(String::as_str).collect()).collect();
        let mut reader = Reader::new(self.cube.size()).notation(self.cube.notation());
        for ((setting, _), values) in given.iter().zip(&values) {
            let wrong = |reason| format!("--{}: {reason}", flag(setting));
            reader = setting.apply(reader, values).map_err(wrong)?;
        }
        Ok(job(reader))
    }
}

fn flag(setting: &Setting) -> String {
    setting.name.replace('_', "-")
}

impl Args for Settings {
    fn augment_args(command: Command) -> Command {
        command.args(Setting::ALL.iter().map(|setting| {
            let arg = Arg::new(setting.name).long(flag(setting)).help(setting.help);
            match setting.takes {
                Takes::Nothing => arg.action(ArgAction::SetTrue),
                Takes::One { value, .. } => arg.value_name(value),
                Takes::Many { value, .. } => arg.value_name(value).action(ArgAction::Append),
            }
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Settings {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let is_given = |setting: &&Setting| {
            matches.value_source(setting.name) == Some(ValueSource::CommandLine)
        };
        let values = |setting: &Setting| match setting.takes {
            Takes::Nothing => Vec::new(),
            _ => matches.get_many(setting.name).into_iter().flatten().cloned().collect(),
        };
        Ok(Settings(Setting::ALL.iter().filter(is_given).map(|it| (it, values(it))).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
