//! Many answers, worked out on all cores and written in order, in constant memory.

use crate::{
    input::{Line, Source},
    output::{self, Answer, Failure, Format},
};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use rayon::prelude::*;
use serde_json::json;
use std::{
    io::{self, BufWriter, IsTerminal, Write},
    time::{Duration, Instant},
};

/// Answers each input. A bad line gets an empty answer, so that the others stay aligned.
pub fn answer_all(
    source: Source,
    format: Format,
    answer: impl Fn(&str) -> Answer + Sync,
) -> Result<(), Failure> {
    let mut inputs = match source {
        Source::One(text) => {
            return Ok(writeln!(format.stdout(), "{}", answer(&text).map_err(Failure::Input)?)?);
        }
        Source::Lines(inputs) => inputs,
    };
    // Taking only the inputs that are here already answers a program that waits between them.
    let take = |most: usize| {
        let mut chunk = Vec::from_iter(inputs.next()?);
        while chunk.len() < most
            && let Some(line) = inputs.next_ready()?
        {
            chunk.push(line);
        }
        Ok(chunk)
    };
    stream(None, format, take, |line: &Line| {
        answer(&line.text).map_err(|error| BadLine { number: line.number, error })
    })
}

/// Why a line has no answer.
pub struct BadLine {
    pub number: u64,
    pub error: String,
}

/// Works through what `take` gives, which is at most as many inputs as it is asked for.
pub fn stream<T: Sync>(
    total: Option<u64>,
    format: Format,
    mut take: impl FnMut(usize) -> Result<Vec<T>, Failure>,
    answer: impl Fn(&T) -> Result<String, BadLine> + Sync,
) -> Result<(), Failure> {
    let mut out = BufWriter::new(format.stdout());
    let mut failed = false;
    let (mut most, mut done, mut busy) = (1, 0, Duration::ZERO);
    let progress = progress_bar(total);
    loop {
        let inputs = take(most)?;
        let start = Instant::now();
        let answers: Vec<_> = match &inputs[..] {
            [] => break,
            [one] => vec![answer(one)],
            many => many.par_iter().map(&answer).collect(),
        };
        // Chunks grow until one takes long enough to keep every core busy, but not to be felt.
        if start.elapsed() < Duration::from_millis(100) && inputs.len() == most {
            most = (2 * most).min(4096);
        }
        busy += start.elapsed();
        if busy > Duration::from_secs(1) && progress.is_hidden() && io::stderr().is_terminal() {
            progress.set_draw_target(ProgressDrawTarget::stderr());
        }
        let written = progress.suspend(|| {
            // The faults come first, so that a closed pipe hides none that is known.
            for BadLine { number, error } in answers.iter().filter_map(|a| a.as_ref().err()) {
                failed = true;
                output::complain(format_args!("line {number}: {error}"));
            }
            for answer in answers {
                let text = answer.unwrap_or_else(|BadLine { number, error }| {
                    format.answer("", || json!({ "line": number, "error": error }))
                });
                writeln!(out, "{text}")?;
            }
            out.flush()
        });
        if written.is_err() {
            return output::outcome(written, failed);
        }
        done += inputs.len() as u64;
        progress.set_position(done);
    }
    output::outcome(Ok(()), failed)
}

/// Hidden until the work proves long, and cleared when it is dropped.
fn progress_bar(total: Option<u64>) -> ProgressBar {
    let template =
        if total.is_some() { "{wide_bar} {pos}/{len}, {eta} left" } else { "{spinner} {pos} done" };
    ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
        .with_style(ProgressStyle::with_template(template).expect("the template is valid"))
}
