//! `cubealg info`.

use crate::{
    arguments::AlgInput,
    batch::answer_all,
    output::{Failure, Format},
};
use cubealg::{Metric, draw::Twizzle};
use serde_json::json;

pub fn info(input: &AlgInput, format: Format) -> Result<(), Failure> {
    let source = input.source()?;
    let end = source.block_end();
    answer_all(source, format, |text| {
        let alg = input.read(text)?;
        let pll = alg.pll().map(|found| format!("{} perm", found.case));
        let case = pll.or_else(|| alg.oll().map(|found| format!("OLL {}", found.case)));
        let (order, link) = (alg.perm().order(), Twizzle::new(&alg).to_string());
        let cycles: Vec<_> = alg.perm().cycles().map(|cycle| cycle.to_string()).collect();
        let steps: Vec<_> = alg.steps().map(|step| step.name()).collect();
        let [htm, qtm, stm, etm] = Metric::ALL.map(|metric| alg.count(metric));
        let text = format_args!(
            "alg     {alg}\norder   {order}\nmoves   {htm} HTM, {qtm} QTM, {stm} STM, {etm} ETM\n\
             cycles  {}\ncase    {}\nsteps   {}\nlink    {link}{end}",
            if cycles.is_empty() { "none".into() } else { cycles.join(", ") },
            case.as_deref().unwrap_or("none"),
            if steps.is_empty() { "none".into() } else { steps.join(", ") },
        );
        Ok(format.answer(text, || {
            json!({
                "alg": alg.to_string(), "order": order, "htm": htm, "qtm": qtm, "stm": stm, "etm": etm,
                "cycles": cycles, "case": case, "steps": steps, "link": link,
            })
        }))
    })
}
