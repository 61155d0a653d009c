//! The `cubealg` command: arguments and I/O. The work is the library's.

mod arguments;
mod batch;
mod commands;
mod input;
mod output;
mod palette;
mod reply;

use clap::Parser;
use output::Failure;
use std::{io::ErrorKind, process::ExitCode};

fn main() -> ExitCode {
    match commands::run(arguments::Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Failure::Reported) => ExitCode::FAILURE,
        Err(Failure::Usage(message)) => {
            output::complain(message);
            ExitCode::from(2)
        }
        Err(Failure::Input(message)) => {
            output::complain(message);
            ExitCode::FAILURE
        }
        Err(Failure::Output(error)) => {
            output::complain(format_args!("cannot write the output: {error}"));
            ExitCode::FAILURE
        }
    }
}
