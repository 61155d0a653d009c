//! Many answers, worked out on all cores and written in order, in constant memory.

use crate::{
    input::{Line, Source},
    output::{Failure, Format},
    reply::{Output, Reply, write_only},
};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use rayon::prelude::*;
use std::{
    io::{self, IsTerminal, Write},
    time::{Duration, Instant},
};

/// Answers each input. A bad line gets an empty answer, so that the others stay aligned.
pub fn answer_all<R: Reply>(
    source: Source,
    format: Format,
    answer: impl Fn(&str) -> Result<R, String> + Sync,
) -> Result<(), Failure> {
    let mut inputs = match source {
        Source::One(text) => {
            let reply = answer(&text).map_err(Failure::Input)?;
            return write_only(reply, format, &ProgressBar::hidden());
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
    stream(None, format, take, |line: &Line| (line.number, answer(&line.text)))
}

/// The number of a line, and its answer or why it has none.
pub type Numbered<R> = (u64, Result<R, String>);

/// Works through what `take` gives, which is at most as many inputs as it is asked for.
pub fn stream<T: Sync, R: Reply>(
    total: Option<u64>,
    format: Format,
    mut take: impl FnMut(usize) -> Result<Vec<T>, Failure>,
    answer: impl Fn(&T) -> Numbered<R> + Sync,
) -> Result<(), Failure> {
    let (mut most, mut done, mut busy) = (1, 0, Duration::ZERO);
    let progress = progress_bar(total);
    let mut out = Output::new(format, &progress);
    loop {
        let inputs = take(most)?;
        let start = Instant::now();
        let answers: Vec<_> = match &inputs[..] {
            [] => return out.end(Ok(())),
            [one] => vec![answer(one)],
            many => many.par_iter().map(&answer).collect(),
        };
        // Chunks grow until one takes long enough to keep every core busy, but not to be felt.
        if start.elapsed() < Duration::from_millis(100) && inputs.len() == most {
            most = (2 * most).min(R::MAX_WAITING);
        }
        busy += start.elapsed();
        // Inputs that are answered one at a time show their own progress.
        let is_long = busy > Duration::from_secs(1) && R::MAX_WAITING > 1;
        if is_long && progress.is_hidden() && io::stderr().is_terminal() {
            progress.set_draw_target(ProgressDrawTarget::stderr());
        }
        if let Err(error) = write_all(answers, &mut out) {
            return out.end(Err(error));
        }
        done += inputs.len() as u64;
        progress.set_position(done);
    }
}

fn write_all(answers: Vec<Numbered<impl Reply>>, out: &mut Output) -> io::Result<()> {
    // The faults come first, so that a closed pipe hides none that is known.
    for (number, answer) in &answers {
        if let Err(error) = answer {
            out.line = Some(*number);
            out.fault(error);
        }
    }
    for (number, answer) in answers {
        out.line = Some(number);
        match answer {
            Ok(reply) => reply.write(out)?,
            Err(error) => out.blank(&error).write(out)?,
        }
    }
    out.flush()
}

/// Hidden until the work proves long, and cleared when it is dropped.
fn progress_bar(total: Option<u64>) -> ProgressBar {
    let template =
        if total.is_some() { "{wide_bar} {pos}/{len}, {eta} left" } else { "{spinner} {pos} done" };
    ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
        .with_style(ProgressStyle::with_template(template).expect("the template is valid"))
}
