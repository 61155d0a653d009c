//! Inputs: one argument, or the lines of standard input, read as algs or states.

mod inputs;
mod lines;

pub use lines::Line;

use crate::{
    arguments::{AlgInput, CubeInput},
    output::Failure,
};
use cubealg::{
    Caller, DynAlg, DynCube, Face, Labels, Layout, Notation, OptionNames, ParseError, Size,
    StateError, written::Written,
};
use inputs::{Inputs, Kind, NetWatch};

/// Has the library's errors name the command's flags.
pub const COMMAND: Caller = Caller::Custom(&{
    let mut names = OptionNames::PLAIN;
    names.lowercase = "`--lowercase wide` or `--lowercase slice`";
    names.slices = "`--slices middle` or `--slices inner`";
    names.bracketed = "`--bracketed rotation` or `--bracketed move`";
    names.niss = "`--niss`";
    names.inner_slices = "`--slices inner`";
    names.alg_size = "--size {n}";
    names.state_size = "for a {n}x{n}, give --size {n}";
    names.net = "--net";
    names.faces = "--stickers";
    names
});

pub enum Source {
    One(String),
    Lines(Inputs),
}

impl Source {
    /// What ends an answer of several lines: in a batch, an empty line.
    pub fn block_end(&self) -> &'static str {
        if matches!(self, Source::Lines(_)) { "\n" } else { "" }
    }

    /// The input of a command that takes only one.
    pub fn only(self) -> Result<String, Failure> {
        let mut inputs = match self {
            Source::One(text) => return Ok(text),
            Source::Lines(inputs) => inputs,
        };
        let mut only = None;
        while let Some(Line { number, text }) = inputs.next()? {
            if !text.trim().is_empty() && only.replace(text).is_some() {
                return Err(Failure::Input(format!(
                    "line {number} is a second input, but this command takes one\n\
                     help: give an alg of several lines as the argument"
                )));
            }
        }
        Ok(only.unwrap_or_default())
    }
}

impl AlgInput {
    pub fn source(&self) -> Result<Source, Failure> {
        self.source_of(Kind::Algs(NetWatch::default()))
    }

    fn source_of(&self, kind: Kind) -> Result<Source, Failure> {
        if self.alg.is_empty() {
            Inputs::stdin(kind).map(Source::Lines)
        } else {
            Ok(Source::One(self.alg.join(" ")))
        }
    }

    pub fn read(&self, text: &str) -> Result<DynAlg, String> {
        self.read_with(text, |notation, size| notation.parse_dyn(size, text))
    }

    pub fn read_written(&self, text: &str) -> Result<Written, String> {
        self.read_with(text, |notation, size| Written::parse(notation, size, text))
    }

    fn read_with<T>(
        &self,
        text: &str,
        parse: impl FnOnce(Notation, Size) -> Result<T, ParseError>,
    ) -> Result<T, String> {
        if looks_like_a_state(text) {
            return Err(STATE_OR_ALG.into());
        }
        let alg = parse(self.cube.notation(), self.cube.size());
        alg.map_err(|error| error.message_for(COMMAND).to_string())
    }
}

const STATE_OR_ALG: &str = "this is more likely a state than an alg\n\
    help: `state`, `show`, `solve`, `draw` and `memo` take a state with --stickers or --net; \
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

impl CubeInput {
    pub fn is_state(&self) -> bool {
        self.stickers || self.net
    }

    /// As [`AlgInput::source`], but one state may take many lines: a net, or a face a line.
    pub fn source(&self) -> Result<Source, Failure> {
        if self.is_state() {
            self.input.source_of(Kind::States(self.input.cube.size))
        } else {
            self.input.source()
        }
    }

    /// The cube, and for a state the characters that it was written in.
    pub fn read(&self, text: &str) -> Result<(DynCube, Option<Labels>), String> {
        if !self.is_state() {
            return self.input.read(text).map(|alg| (alg.cube(), None));
        }
        let report = |error: StateError| error.message_for(COMMAND).to_string();
        let size = self.input.cube.size.map_or_else(|| Size::of_state(text), Ok).map_err(report)?;
        let layout = if self.net { Layout::Net } else { Layout::Faces };
        DynCube::read(size, text, layout).map(|(cube, labels)| (cube, Some(labels))).map_err(report)
    }
}
