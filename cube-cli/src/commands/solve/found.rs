//! One solution, as it is written.

use crate::{
    output::Format,
    reply::{Output, Reply},
};
use cubealg::{
    DynAlg, Rotation,
    solve::{Placement, Top},
};
use serde_json::{Value, json};
use std::io::{self, Write};

pub struct Found {
    pub solution: DynAlg,
    pub length: usize,
    /// With `--cost` or `--quick`.
    pub cost: Option<f64>,
    /// With `--optimal`, the length that no solution is under. A time limit may leave it below `length`.
    pub at_least: Option<usize>,
    /// With `--on`, which colour won.
    pub placement: Option<Placement>,
}

impl Reply for Found {
    fn write(self, out: &mut Output) -> io::Result<()> {
        let Found { solution, length, cost, at_least, placement } = self;
        if let Some(at_least) = at_least.filter(|&at_least| at_least < length) {
            out.fault(format_args!(
                "out of time: {length} moves are not proved optimal; no solution has fewer than \
                 {at_least}"
            ));
        }
        if out.format != Format::Json {
            return write_line(out, &solution, placement);
        }
        let mut object = json!({ "solution": solution.to_string(), "length": length });
        if let Some(cost) = cost {
            object["cost"] = json!(cost);
        }
        if let Some(at_least) = at_least {
            object["optimal"] = json!(length <= at_least);
            object["at_least"] = json!(at_least);
        }
        for (key, value) in placement.into_iter().flat_map(fields) {
            object[key] = value;
        }
        writeln!(out, "{object}")
    }
}

/// Writes a solution as text. Its line has only moves, for the programs that read it.
pub fn write_line(
    out: &mut Output,
    solution: &DynAlg,
    placement: Option<Placement>,
) -> io::Result<()> {
    writeln!(out, "{solution}")?;
    let Some(Placement { color, rotation, .. }) = placement else { return Ok(()) };
    let color = Top::Color(color);
    if rotation == Rotation::IDENTITY {
        out.note(format_args!("on {color}, as the cube is held"))
    } else {
        out.note(format_args!("on {color}; then {rotation} holds it in its usual place"))
    }
}

/// A placement's keys in JSON.
pub fn fields(placement: Placement) -> [(&'static str, Value); 2] {
    let color = Top::Color(placement.color).to_string();
    [("color", json!(color)), ("rotation", json!(placement.rotation.to_string()))]
}
