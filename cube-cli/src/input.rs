//! Inputs: one argument, or the lines of standard input, read as algs or states.

use crate::{
    arguments::{AlgInput, CubeInput},
    output::Failure,
};
use cubealg::{Caller, DynAlg, DynCube, Face, Labels, Layout, Size, StateError, StateErrorKind};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{self, BufRead, BufReader, Read};

/// The longest line. The longest alg, in full-width letters, is a fraction of this.
const MAX_LINE: usize = 16 << 20;

/// Standard input's lines, whichever of `\n`, `\r\n` and `\r` ends them.
pub struct Lines {
    reader: BufReader<Box<dyn Read>>,
    after_return: bool,
}

impl Lines {
    pub fn stdin() -> Lines {
        // A byte-order mark selects UTF-16, which is what PowerShell writes.
        Lines::new(DecodeReaderBytesBuilder::new().build(io::stdin().lock()))
    }

    fn new(reader: impl Read + 'static) -> Lines {
        Lines { reader: BufReader::with_capacity(1 << 16, Box::new(reader)), after_return: false }
    }

    /// Whether the next line is here already, so that asking for it will not wait.
    pub fn is_ready(&self) -> bool {
        let waiting = self.reader.buffer().get(usize::from(self.after_return)..);
        waiting.is_some_and(|bytes| bytes.iter().any(|byte| matches!(byte, b'\n' | b'\r')))
    }

    pub fn next(&mut self) -> Result<Option<String>, Failure> {
        let mut line = Vec::new();
        loop {
            let bytes = self.reader.fill_buf().map_err(unreadable)?;
            if bytes.is_empty() {
                return Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()));
            }
            let start = usize::from(std::mem::take(&mut self.after_return) && bytes[0] == b'\n');
            let end = bytes[start..]
                .iter()
                .position(|byte| matches!(byte, b'\n' | b'\r'))
                .map(|end| start + end);
            line.extend_from_slice(&bytes[start..end.unwrap_or(bytes.len())]);
            self.after_return = end.is_some_and(|end| bytes[end] == b'\r');
            let used = end.map_or(bytes.len(), |end| end + 1);
            self.reader.consume(used);
            if line.len() > MAX_LINE {
                return Err(Failure::Input(format!(
                    "a line is longer than the limit of {} MiB",
                    MAX_LINE >> 20
                )));
            } else if end.is_some() {
                return Ok(Some(String::from_utf8_lossy(&line).into_owned()));
            }
        }
    }

    /// The rest of the input, up to the length of a line.
    pub fn rest(&mut self) -> Result<String, Failure> {
        let mut text = String::new();
        while text.len() <= MAX_LINE
            && let Some(line) = self.next()?
        {
            text.extend([&line, "\n"]);
        }
        Ok(text)
    }

    /// Refuses a net, each row of which would pass for an alg. Only a first line that is indented
    /// like one waits for the others.
    fn unless_a_net(mut self) -> Result<Lines, Failure> {
        let Some(first) = self.next()? else { return Ok(self) };
        let n = first.split_whitespace().count();
        let is_top = first.starts_with("    ")
            && n <= Size::MAX.get()
            && first.split_whitespace().all(is_faces);
        let mut text = first + "\n";
        for _ in (1..3 * n).filter(|_| is_top) {
            let Some(line) = self.next()? else { break };
            text.extend([&line, "\n"]);
        }
        if is_top && looks_like_a_state(&text) {
            Err(Failure::Input(STATE_OR_ALG.into()))
        } else {
            Ok(self.unread(text))
        }
    }

    /// The same lines, with `text` put back before them.
    fn unread(self, mut text: String) -> Lines {
        // The `\n` of a `\r\n` may be still to come.
        if self.after_return && text.pop().is_some() {
            text.push('\r');
        }
        Lines::new(io::Cursor::new(text).chain(self.reader))
    }
}

fn unreadable(error: io::Error) -> Failure {
    Failure::Input(format!("cannot read standard input: {error}"))
}

pub enum Source {
    One(String),
    Lines(Lines),
}

impl Source {
    /// What ends an answer of several lines: in a batch, an empty line.
    pub fn block_end(&self) -> &'static str {
        if matches!(self, Source::Lines(_)) { "\n" } else { "" }
    }

    /// The input of a command that takes only one.
    pub fn only(self) -> Result<String, Failure> {
        let text = match self {
            Source::One(text) => return Ok(text),
            Source::Lines(mut lines) => lines.rest()?,
        };
        match text.lines().filter(|line| !line.trim().is_empty()).count() {
            0 | 1 => Ok(text),
            count => Err(Failure::Input(format!(
                "standard input has {count} lines, but this command takes one input\n\
                 help: give an alg of several lines as the argument"
            ))),
        }
    }
}

impl AlgInput {
    pub fn source(&self) -> Source {
        if self.alg.is_empty() {
            Source::Lines(Lines::stdin())
        } else {
            Source::One(self.alg.join(" "))
        }
    }

    pub fn read(&self, text: &str) -> Result<DynAlg, String> {
        if looks_like_a_state(text) {
            return Err(STATE_OR_ALG.into());
        }
        let alg = self.cube.notation().parse_dyn(self.cube.size(), text);
        alg.map_err(|error| error.message_for(Caller::Command).to_string())
    }
}

const STATE_OR_ALG: &str = "this is more likely a state than an alg\n\
    help: `state`, `show`, `solve` and `draw` take a state with --stickers or --net; \
    if it is an alg, put it in brackets";

/// Whether text that was given as an alg is a cube, or a faulty one in face letters.
fn looks_like_a_state(text: &str) -> bool {
    let Ok(size) = Size::of_state(text) else { return false };
    let about_a_face =
        |face: &Face| text.matches(face.letter()).count().abs_diff(size.stickers() / 6) <= 2;
    let run_together = || {
        text.split_whitespace().all(|word| word.len() >= 4 && is_faces(word))
            && Face::ALL.iter().all(about_a_face)
    };
    [Layout::Faces, Layout::Net].into_iter().any(|layout| DynCube::read(size, text, layout).is_ok())
        || run_together()
}

fn is_faces(word: &str) -> bool {
    word.chars().all(|letter| Face::from_letter(letter).is_some())
}

/// How many stickers text has.
fn stickers(text: &str) -> usize {
    match Size::of_state(text).map_err(|error| error.kind()) {
        Ok(size) => size.stickers(),
        Err(StateErrorKind::Count { found, .. }) => found,
        Err(_) => 0,
    }
}

impl CubeInput {
    pub fn is_state(&self) -> bool {
        self.stickers || self.net
    }

    /// As [`AlgInput::source`], but one state may take many lines: a net, or a face a line.
    pub fn source(&self) -> Result<Source, Failure> {
        let mut lines = match self.input.source() {
            Source::Lines(lines) if self.is_state() => lines,
            Source::Lines(lines) => return lines.unless_a_net().map(Source::Lines),
            source => return Ok(source),
        };
        let is_whole = |text: &str| match self.input.cube.size {
            Some(size) => stickers(text) == size.stickers(),
            None => Size::of_state(text).is_ok(),
        };
        let mut text = String::new();
        while stickers(&text) == 0
            && text.len() < 1024
            && let Some(line) = lines.next()?
        {
            text.extend([&line, "\n"]);
        }
        if !is_whole(&text) {
            text += &lines.rest()?;
            let short_lines =
                text.lines().all(|line| !is_whole(line) && 3 * stickers(line) <= stickers(&text));
            if is_whole(&text) || (short_lines && stickers(&text) > 0 && text.lines().count() >= 6)
            {
                return Ok(Source::One(text));
            }
        }
        Ok(Source::Lines(lines.unread(text)))
    }

    /// The cube, and for a state the characters that it was written in.
    pub fn read(&self, text: &str) -> Result<(DynCube, Option<Labels>), String> {
        if !self.is_state() {
            return self.input.read(text).map(|alg| (alg.cube(), None));
        }
        let report = |error: StateError| error.message_for(Caller::Command).to_string();
        let size = self.input.cube.size.map_or_else(|| Size::of_state(text), Ok).map_err(report)?;
        let layout = if self.net { Layout::Net } else { Layout::Faces };
        DynCube::read(size, text, layout).map(|(cube, labels)| (cube, Some(labels))).map_err(report)
    }
}
