//! Many answers, worked out on all cores and written in order, in constant memory.

use crate::{
    input::Source,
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
    let mut lines = match source {
        Source::One(text) => {
            return Ok(writeln!(io::stdout(), "{}", answer(&text).map_err(Failure::Input)?)?);
        }
        Source::Lines(lines) => lines,
    };
    // Taking only the lines that are here already answers a program that waits between them.
    let take = |most: usize| {
        let mut chunk = Vec::new();
        while (chunk.is_empty() || (chunk.len() < most && lines.is_ready()))
            && let Some(line) = lines.next()?
        {
            chunk.push(line);
        }
        Ok(chunk)
    };
    stream(None, format, take, |line: &String| answer(line))
}

/// Works through what `take` gives, which is at most as many inputs as it is asked for.
pub fn stream<T: Sync>(
    total: Option<u64>,
    format: Format,
    mut take: impl FnMut(usize) -> Result<Vec<T>, Failure>,
    answer: impl Fn(&T) -> Answer + Sync,
) -> Result<(), Failure> {
    let (mut out, mut failed) = (BufWriter::new(io::stdout().lock()), false);
    let (mut most, mut done, mut busy) = (1, 0, Duration::ZERO);
    let progress = progress_bar(total);
    loop {
        let inputs = take(most)?;
        let start = Instant::now();
        let answers: Vec<Answer> = match &inputs[..] {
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
        progress.suspend(|| {
            for answer in answers {
                done += 1;
                let text = answer.unwrap_or_else(|error| {
                    failed = true;
                    output::complain(format_args!("line {done}: {error}"));
                    format.answer("", || json!({ "line": done, "error": error }))
                });
                writeln!(out, "{text}")?;
            }
            out.flush()
        })?;
        progress.set_position(done);
    }
    if failed { Err(Failure::Reported) } else { Ok(()) }
}

/// Hidden until the work proves long, and cleared when it is dropped.
fn progress_bar(total: Option<u64>) -> ProgressBar {
    let template =
        if total.is_some() { "{wide_bar} {pos}/{len}, {eta} left" } else { "{spinner} {pos} done" };
    ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
        .with_style(ProgressStyle::with_template(template).expect("the template is valid"))
}
