//! The steps of a commented solve, as a table.

use crate::output::printable;
use cube_core::text::width;
use cubealg::{Cube, DynAlg, Face, Method, Metric, Stage, written::Written};
use serde_json::{Value, json};
use std::{cmp::Reverse, fmt, iter::once};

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

        if let Ok(scrambled) = Cube::try_from(scramble.cube().view()) {
            let (method, bottom) = method_and_bottom(&scrambled, &rows);
            for row in rows.iter_mut().filter(|row| row.reaches.is_none()) {
                let stage = row.cube.map(|cube| cube.stage_on(method, bottom));
                let stage = stage.filter(|&stage| stage != Stage::Scrambled);
                row.reaches = stage.map(|stage| format!("{stage} on {bottom}"));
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

/// The method and the colour in which a solve passes the most stages. It has one colour throughout:
/// a cube that is an `F` from solved has not reached PLL on B, if its cross was on D.
fn method_and_bottom(scrambled: &Cube, rows: &[Row]) -> (Method, Face) {
    let merit = |method, bottom| {
        let mut furthest = scrambled.stage_on(method, bottom);
        // A trainer's scramble has chosen the colour already.
        let is_set_up = furthest >= if method == Method::Roux { Stage::Blocks } else { Stage::F2l };
        let mut passed = 0;
        for stage in rows.iter().filter_map(|row| row.cube).map(|it| it.stage_on(method, bottom)) {
            passed += usize::from(stage > furthest);
            furthest = furthest.max(stage);
        }
        (is_set_up, passed)
    };
    // Of choices that are as good, the first is taken: CFOP, with the colour that is on D.
    let on_d = scrambled.view().centers().unwrap_or_default().inverse().face(Face::D);
    let with_each_bottom = |method| once(on_d).chain(Face::ALL).map(move |bottom| (method, bottom));
    let choices = [Method::Cfop, Method::Roux].into_iter().flat_map(with_each_bottom);
    choices.min_by_key(|&(method, on)| Reverse(merit(method, on))).expect("there are choices")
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
    let mut column: Vec<String> = once(heading.into()).chain(cells).collect();
    let widest = column.iter().map(|cell| width(cell)).max().unwrap_or(0).min(MAX_WIDTH);
    for cell in &mut column {
        cell.push_str(&" ".repeat(widest.saturating_sub(width(cell))));
    }
    column
}
