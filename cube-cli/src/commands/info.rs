//! `cubealg info`.

mod reconstruction;

use crate::{
    arguments::{AlgInput, Info},
    batch::answer_all,
    input::COMMAND,
    output::{Failure, Format},
    reply::{Output, Reply},
};
use cubealg::{Claim, DynAlg, Metric, NissHint, draw::Twizzle, written::NodeKind};
use reconstruction::Reconstruction;
use serde_json::json;
use std::io;

pub fn info(Info { input, scramble }: &Info, format: Format) -> Result<(), Failure> {
    let scramble = scramble.as_deref().map(|text| input.read(text)).transpose();
    let scramble = scramble.map_err(|error| Failure::Input(format!("--scramble: {error}")))?;
    let source = input.source()?;
    let end = source.block_end();
    answer_all(source, format, |line| {
        let written = input.read_written(line)?;
        let alg = written.flatten();
        let is_commented = written.nodes().any(|node| matches!(node.kind(), NodeKind::Comment(_)));
        let solve = match &scramble {
            Some(scramble) => Some(Reconstruction::of(&written, scramble)),
            None => is_commented.then(|| Reconstruction::of(&written, &alg.inverse())),
        };
        let table = solve.as_ref().map(|solve| format!("\n{solve}")).unwrap_or_default();
        let pll = alg.pll().map(|found| format!("{} perm", found.case));
        let case = pll.or_else(|| alg.oll().map(|found| format!("OLL {}", found.case)));
        let (order, link) = (alg.perm().order(), Twizzle::new(&alg).to_string());
        let cycles: Vec<_> = alg.perm().cycles().map(|cycle| cycle.to_string()).collect();
        let steps: Vec<_> = alg.steps().map(|step| step.name()).collect();
        let [htm, qtm, stm, etm] = Metric::ALL.map(|metric| alg.count(metric));
        let text = format_args!(
            "alg     {alg}\norder   {order}\nmoves   {htm} HTM, {qtm} QTM, {stm} STM, {etm} ETM\n\
             cycles  {}\ncase    {}\nsteps   {}\nlink    {link}{table}{end}",
            if cycles.is_empty() { "none".into() } else { cycles.join(", ") },
            case.as_deref().unwrap_or("none"),
            if steps.is_empty() { "none".into() } else { steps.join(", ") },
        );
        let text = format.answer(text, || {
            let mut object = json!({
                "alg": alg.to_string(), "order": order, "htm": htm, "qtm": qtm, "stm": stm, "etm": etm,
                "cycles": cycles, "case": case, "steps": steps, "link": link,
            });
            if let Some(solve) = &solve {
                object["reconstruction"] = solve.json();
            }
            object
        });
        let hint = scramble.as_ref().and_then(|scramble| niss_hint(input, line, &alg, scramble));
        Ok(Described { text, hint })
    })
}

struct Described {
    text: String,
    hint: Option<String>,
}

impl Reply for Described {
    fn write(self, out: &mut Output) -> io::Result<()> {
        self.text.write(out)?;
        self.hint.map_or(Ok(()), |hint| out.note(hint))
    }
}

/// Advice for an attempt that leaves the scramble unsolved, and would be another as NISS.
fn niss_hint(input: &AlgInput, text: &str, alg: &DynAlg, scramble: &DynAlg) -> Option<String> {
    let as_niss = input.cube.notation().niss().parse_dyn(alg.size(), text).ok()?;
    if as_niss == *alg || alg.check(Claim::Solves(scramble.view())).is_ok() {
        return None;
    }
    Some(match NissHint::of(as_niss.view(), scramble.view()) {
        Some(hint) => hint.message_for(COMMAND).to_string(),
        None => {
            "help: moves in parentheses are read as any others; if this is NISS, where they are \
            made on the inverse, read it so with `--niss`"
                .into()
        }
    })
}
