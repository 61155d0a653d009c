//! The steps of a commented solve, as a table.

use crate::output::printable;
use cube_core::text::width;
use cubealg::{Cube, DynAlg, Method, Metric, Stage, written::Written};
use serde_json::{Value, json};
use std::fmt;

/// A wider cell pushes the rest of its own row aside, and no other.
const MAX_WIDTH: usize = 60;

pub struct Reconstruction(Vec<Row>);

struct Row {
    comment: Option<String>,
    moves: String,
    /// By [`Metric::ALL`].
    counts: [usize; 4],
    /// The face turns so far.
    total: usize,
    /// The cube after the step, if it is a 3x3: others have no stages.
    cube: Option<Cube>,
    reaches: Option<String>,
}

impl Reconstruction {
    pub fn of(solve: &Written, scramble: &DynAlg) -> Reconstruction {
        let mut total = 0;
        let steps = solve.steps(scramble).expect("both were read for one cube");
        let rows = steps.map(|step| {
            total += step.count(Metric::Htm);
            Row {
                comment: step.comment.map(String::from),
                moves: step.written.to_string(),
                counts: Metric::ALL.map(|metric| step.count(metric)),
                total,
                cube: step.cube.view().try_into().ok(),
                reaches: step.cube.is_solved().then(|| Stage::Solved.to_string()),
            }
        });
        let mut rows: Vec<Row> = rows.collect();

        let is_roux = stages_passed(&rows, Method::Roux) > stages_passed(&rows, Method::Cfop);
        let method = if is_roux { Method::Roux } else { Method::Cfop };
        for row in &mut rows {
            if let Some(progress) = row.cube.map(|cube| cube.progress(method))
                && progress.stage != Stage::Scrambled
            {
                row.reaches = Some(progress.to_string());
            }
        }
        Reconstruction(rows)
    }

    pub fn json(&self) -> Value {
        let of_row = |row: &Row| {
            let [htm, qtm, stm, etm] = row.counts;
            json!({
                "comment": row.comment, "moves": row.moves, "htm": htm, "qtm": qtm, "stm": stm,
                "etm": etm, "total": row.total, "reaches": row.reaches,
            })
        };
        self.0.iter().map(of_row).collect()
    }
}

/// How many steps get further in a method than any before.
fn stages_passed(rows: &[Row], method: Method) -> usize {
    let mut furthest = Stage::Scrambled;
    let mut passed = 0;
    for cube in rows.iter().filter_map(|row| row.cube) {
        let stage = cube.progress(method).stage;
        passed += usize::from(stage > furthest);
        furthest = furthest.max(stage);
    }
    passed
}

/// Text on one line, and safe for a terminal.
fn cell(text: &str) -> String {
    printable(&text.split_whitespace().collect::<Vec<_>>().join(" "))
}

impl fmt::Display for Reconstruction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let comments = self.0.iter().map(|row| cell(row.comment.as_deref().unwrap_or_default()));
        let comments = padded("step", comments);
        let moves = padded("moves", self.0.iter().map(|row| cell(&row.moves)));
        write!(f, "{}  {}  HTM  QTM  STM  ETM  total  reaches", comments[0], moves[0])?;
        for ((row, comment), moves) in self.0.iter().zip(&comments[1..]).zip(&moves[1..]) {
            let [htm, qtm, stm, etm] = row.counts;
            let total = row.total;
            write!(f, "\n{comment}  {moves}  {htm:3}  {qtm:3}  {stm:3}  {etm:3}  {total:5}")?;
            if let Some(stage) = &row.reaches {
                write!(f, "  {stage}")?;
            }
        }
        Ok(())
    }
}

/// A heading and its cells, all as wide on a terminal.
fn padded(heading: &str, cells: impl Iterator<Item = String>) -> Vec<String> {
    let mut column: Vec<String> = std::iter::once(heading.into()).chain(cells).collect();
    let widest = column.iter().map(|cell| width(cell)).max().unwrap_or(0).min(MAX_WIDTH);
    for cell in &mut column {
        cell.push_str(&" ".repeat(widest.saturating_sub(width(cell))));
    }
    column
}
