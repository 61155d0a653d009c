//! `cubealg memo`, `cubealg commutator` and `cubealg state --cycles`.

use crate::{
    arguments::{AlgInput, CubeInput},
    batch::answer_all,
    output::{Failure, Format},
};
use clap::Args;
use cubealg::{
    blind::{self, Buffers, Lettering, MemoError, Trace},
    written::Commutator,
};
use serde_json::json;

#[derive(Args)]
pub struct Memo {
    #[command(flatten)]
    input: CubeInput,
    /// A corner's sticker and an edge's
    #[arg(long, value_name = "STICKERS", default_value = "UFR UF")]
    buffers: Buffers,
    /// Your 24 letters for the faces U L F R B D, each clockwise from its top left
    #[arg(long, value_name = "LETTERS", default_value = "speffz", allow_hyphen_values = true)]
    lettering: Lettering,
}

/// What is printed of the corners, or of the edges.
#[derive(Default)]
struct Spelt {
    letters: String,
    pairs: String,
    breaks: Vec<usize>,
    misoriented: Vec<String>,
}

impl Spelt {
    fn new(trace: &Trace, lettering: &Lettering) -> Result<Spelt, MemoError> {
        Ok(Spelt {
            letters: trace.letters(lettering)?,
            pairs: trace.pairs(lettering)?,
            breaks: trace.breaks.clone(),
            misoriented: trace.misoriented.iter().map(ToString::to_string).collect(),
        })
    }

    /// `turned` is the word for a piece that is misoriented in its own place.
    fn line(&self, turned: &str) -> String {
        let mut line = if self.pairs.is_empty() { "none".into() } else { self.pairs.clone() };
        if !self.breaks.is_empty() {
            let from_one: Vec<_> = self.breaks.iter().map(|at| (at + 1).to_string()).collect();
            line += &format!("  (new cycle at letter {})", from_one.join(", "));
        }
        if !self.misoriented.is_empty() {
            line += &format!("  ({turned}: {})", self.misoriented.join(", "));
        }
        line.replace(char::is_control, "\u{fffd}")
    }
}

pub fn memo(options: &Memo, format: Format) -> Result<(), Failure> {
    let source = options.input.source()?;
    let end = source.block_end();
    answer_all(source, format, |text| {
        let (cube, _) = options.input.read(text)?;
        let memo = blind::Memo::new(&cube, options.buffers).map_err(|error| error.to_string())?;
        let spell = |trace| Spelt::new(trace, &options.lettering).map_err(|it| it.to_string());
        let corners = spell(&memo.corners)?;
        let edges = memo.edges.as_ref().map(spell).transpose()?.unwrap_or_default();
        let text = format!(
            "corners {}\nedges   {}\nparity  {}{end}",
            corners.line("twisted"),
            edges.line("flipped"),
            if memo.has_parity() { "yes" } else { "no" },
        );
        Ok(format.answer(text, || {
            json!({
                "corners": corners.letters, "edges": edges.letters, "parity": memo.has_parity(),
                "corner_breaks": corners.breaks, "edge_breaks": edges.breaks,
                "twisted": corners.misoriented, "flipped": edges.misoriented,
            })
        }))
    })
}

pub fn commutator(input: &AlgInput, format: Format) -> Result<(), Failure> {
    answer_all(input.source()?, format, |text| {
        let found = Commutator::find(&input.read(text)?).map_err(|error| error.to_string())?;
        Ok(format.answer(&found, || {
            json!({
                "commutator": found.to_string(), "setup": found.setup.to_string(),
                "a": found.a.to_string(), "b": found.b.to_string(),
            })
        }))
    })
}
