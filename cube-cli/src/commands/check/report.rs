//! The lines that `cubealg check` prints: the problems, then the count.

use crate::input::COMMAND;
use cubealg::sheet::{Counts, Problem, ProblemKind, Sheet};
use serde_json::json;
use std::collections::{BTreeMap, HashSet};

/// The most problems that are shown in full. More would scroll the first ones away.
const MAX_IN_FULL: usize = 10;

pub fn text(file: &str, counts: Counts, problems: &[Problem]) -> Vec<String> {
    let mut lines = if problems.len() <= MAX_IN_FULL {
        problems.iter().map(|problem| problem.message_for(file, COMMAND)).collect()
    } else {
        by_kind(file, problems)
    };
    lines.push(count(counts, problems));
    lines
}

/// A line a problem, under a heading for each kind. Help stands under the first that it is for.
fn by_kind(file: &str, problems: &[Problem]) -> Vec<String> {
    let mut groups: BTreeMap<ProblemKind, Vec<&Problem>> = BTreeMap::new();
    for problem in problems {
        groups.entry(problem.kind()).or_default().push(problem);
    }
    let mut lines = Vec::new();
    let mut said = HashSet::new();
    for (kind, group) in groups {
        lines.push(format!("{kind}: {}", group.len()));
        for problem in group {
            let message = problem.message_for(file, COMMAND);
            let mut own = message.lines();
            lines.extend(own.next().map(str::to_owned));
            for line in own {
                let is_help = line.starts_with("help:");
                if is_help && said.insert(line.to_owned()) {
                    lines.push(format!("  {line}"));
                } else if !is_help && kind == ProblemKind::Missing {
                    // It has no place in the file, so its picture is all that tells it.
                    lines.push(line.to_owned());
                }
            }
        }
        lines.push(String::new());
    }
    lines
}

fn count(counts: Counts, problems: &[Problem]) -> String {
    let mut parts = vec![format!("{} checked", counted(counts.rows, "row"))];
    if counts.algs != counts.rows {
        parts.push(counted(counts.algs, "alg"));
    }
    parts.extend(counts.cases.map(|cases| counted(cases, "case")));
    parts.push(format!("{} bad", counts.bad));
    // "0 bad" alone would read as a pass.
    if problems.iter().any(|problem| problem.kind() == ProblemKind::Missing) {
        parts.push("not complete".into());
    } else if counts.bad == 0 && !problems.is_empty() {
        parts.push(counted(problems.len(), "other problem"));
    }
    parts.join(", ")
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn json(file: &str, sheet: &Sheet, problems: &[Problem]) -> Vec<String> {
    let Sheet { counts, reading, .. } = sheet;
    let mut summary = json!({ "rows": counts.rows, "algs": counts.algs, "bad": counts.bad });
    if let Some(cases) = counts.cases {
        summary["cases"] = cases.into();
    }
    summary["problems"] = problems.len().into();
    summary["reading"] = json!({
        "layout": reading.layout,
        "checked": reading.checked,
        "unchecked": reading.unchecked,
        "skipped": reading.skipped,
    });
    let objects = problems.iter().map(|problem| {
        json!({
            "tab": problem.tab(),
            "line": problem.line(),
            "column": problem.column(),
            "kind": format!("{:?}", problem.kind()).to_lowercase(),
            "error": problem.message_for(file, COMMAND),
        })
    });
    objects.chain([summary]).map(|object| object.to_string()).collect()
}
