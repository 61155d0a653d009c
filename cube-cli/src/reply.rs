//! What is written for one input: its answer, and what standard error says beside that.

use crate::output::{self, Failure, Format};
use indicatif::ProgressBar;
use serde_json::json;
use std::{
    fmt::Display,
    io::{self, BufWriter, Write},
};

/// The answer to one input.
pub trait Reply: Send {
    /// The most that a batch may keep at once, while they wait for their turn.
    const MAX_WAITING: usize = 4096;

    fn write(self, out: &mut Output) -> io::Result<()>;
}

impl Reply for String {
    fn write(self, out: &mut Output) -> io::Result<()> {
        writeln!(out, "{self}")
    }
}

/// Standard output and standard error, kept in order and clear of a progress bar.
pub struct Output {
    stdout: BufWriter<BesideBar>,
    bar: ProgressBar,
    pub format: Format,
    /// In a batch, the number of the line that is being answered.
    pub line: Option<u64>,
    has_failed: bool,
}

struct BesideBar(Box<dyn Write>, ProgressBar);

impl Write for BesideBar {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.1.suspend(|| self.0.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

impl Output {
    pub fn new(format: Format, bar: &ProgressBar) -> Output {
        let stdout = BufWriter::new(BesideBar(Box::new(format.stdout()), bar.clone()));
        Output { stdout, bar: bar.clone(), format, line: None, has_failed: false }
    }

    /// Says something of the answer so far, where it is not in the way of a program that reads that.
    pub fn note(&mut self, note: impl Display) -> io::Result<()> {
        self.flush()?;
        let _ = self.bar.suspend(|| writeln!(io::stderr(), "{}", self.with_line(note)));
        Ok(())
    }

    /// Says what is wrong with this input or its answer, and makes the command fail.
    pub fn fault(&mut self, fault: impl Display) {
        self.has_failed = true;
        self.bar.suspend(|| output::complain(self.with_line(fault)));
    }

    /// What stands for the answer of a bad line, so that the others stay aligned.
    pub fn blank(&self, error: &str) -> String {
        self.format.answer("", || json!({ "line": self.line, "error": error }))
    }

    fn with_line(&self, text: impl Display) -> String {
        self.line.map_or_else(|| text.to_string(), |number| format!("line {number}: {text}"))
    }

    /// How the command ends, once it has `written` all that it could.
    pub fn end(mut self, written: io::Result<()>) -> Result<(), Failure> {
        output::outcome(written.and_then(|()| self.flush()), self.has_failed)
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stdout.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stdout.flush()
    }
}

/// Writes the answer to a command's only input.
pub fn write_only(reply: impl Reply, format: Format, bar: &ProgressBar) -> Result<(), Failure> {
    let mut out = Output::new(format, bar);
    let written = reply.write(&mut out);
    out.end(written)
}
