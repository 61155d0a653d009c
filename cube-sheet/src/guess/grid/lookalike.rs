//! A grid with spoilt labels still reads as a list, whose algs would only be parsed.

use crate::{
    Problem, Setting, aim,
    guess::{Context, heading, label::Label},
    table::{Cell, Record},
};
use cube_core::{DynAlg, Step};
use std::collections::BTreeSet;

/// How many rows tell the shape, and how many cells of each.
const ROWS: usize = 40;
const CELLS: usize = 32;

/// Refuses commutators in several columns, with targets above or beside them, unless those of a row
/// are alternatives.
pub fn refuse(context: Context) -> Result<(), Problem> {
    let Context { table, reader, lettering } = context;
    let rows = table.rows().take(ROWS);
    // One such heading may be a spoilt label. Two are a list's.
    let is_heading =
        |cell: &Cell| heading::hint(cell.text).is_some() || heading::claim(cell.text).is_some();
    let mut top = rows.clone().take_while(|row| !row.has_moves());
    if top.any(|row| row.cells().take(CELLS).filter(is_heading).nth(1).is_some()) {
        return Ok(());
    }
    let cells = |row: Record<'_>| row.cells().take(CELLS).map(|cell| cell.id).collect::<Vec<_>>();
    let is_target = |cell: &Cell| Label::is_target(cell.text, reader.size, lettering);
    let all = || rows.clone().flat_map(cells).map(|id| table.cell(id));
    let targets: Vec<_> = all().filter(is_target).collect();
    if targets.is_empty() {
        return Ok(());
    }
    let algs: Vec<_> = all().filter(|&cell| table.look(cell).has_moves()).collect();
    let columns: BTreeSet<_> = algs.iter().map(|cell| cell.column).collect();
    let has_top = targets
        .iter()
        .any(|target| algs.iter().any(|alg| alg.column == target.column && alg.line > target.line));
    let beside = targets.iter().filter(|target| columns.contains(&(target.column + 1)));
    let lines: BTreeSet<_> = algs.iter().map(|cell| cell.line).collect();
    if columns.len() < 2 || !has_top && 2 * beside.count() < lines.len() {
        return Ok(());
    }

    let parsed = algs.iter().filter_map(|cell| Some((cell.line, reader.short_alg(cell.text)?)));
    let parsed: Vec<(usize, DynAlg)> = parsed.collect();
    let is_pure = |alg: &DynAlg| (2..=3).contains(&aim::moved(alg.perm()).len());
    let pure = parsed.iter().filter(|(_, alg)| is_pure(alg)).count();
    let neighbours = parsed.array_windows().filter(|[one, next]| one.0 == next.0);
    let agree = neighbours.clone().filter(|[(_, one), (_, next)]| {
        one.perm() == next.perm() || Step::LL.same_case(one, next).is_some()
    });
    if pure == 0 || 2 * pure < parsed.len() || 2 * agree.count() > neighbours.count() {
        return Ok(());
    }
    let what = "looks like a blindfold grid, but lacks targets along its top or its side";
    let help = "\nhelp: mend its labels, or to check only that its algs parse, say ";
    Err(Problem::of_file(what.into()).advise(help, &Setting::SHAPE, "list"))
}
