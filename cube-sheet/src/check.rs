//! The strict stage: it holds each case of a schema to the options, and then looks for moves in
//! every cell that it has not read.

mod audit;
mod cases;
mod claims;
mod earlier;
mod ledger;
mod missing;
mod names;
mod search;
mod steps;

pub use search::Search;

use crate::{
    Problem, Reader, Reading, Setting, Sheet, SheetError,
    schema::{Part, Schema},
    table::Book,
};
use cases::Cases;
use cube_core::Step;
use ledger::Ledger;
use names::Names;
use steps::Proof;

pub fn sheet(
    book: &Book,
    mut schema: Schema,
    reader: &Reader,
    steps: &[Step],
    keeps_rows: bool,
) -> Result<Sheet, SheetError> {
    let has_list = schema.parts.iter().any(|part| part.has_list);
    if schema.parts.iter().all(|part| !part.is_unread) {
        check_options(has_list, &schema, reader)?;
    }
    let names = Names::of(&mut schema, book);
    let mut reading = std::mem::take(&mut schema.reading);
    let mut ledger = Ledger::new(book, reader);
    let mut proof = Proof::new(steps);
    let mut cases = Cases::new(book, &schema, &names, keeps_rows);
    for (table, part) in book.tables().zip(&schema.parts) {
        ledger.enter(Some(table));
        part.problems.iter().for_each(|problem| ledger.report(problem.clone()));
        part.refused.iter().for_each(|&cell| ledger.refuse(cell));
        for case in part.cases.clone() {
            if !ledger.is_full() {
                cases.add(table, case, &mut ledger, &mut proof);
            }
        }
        if !part.is_unread && !ledger.is_full() {
            audit::unread(table, &schema, &mut ledger, &mut reading);
        }
        if reader.complete {
            part.missing.iter().for_each(|problem| ledger.report(problem.clone()));
        }
    }
    ledger.enter(None);
    if has_list {
        describe(steps, reader, &mut reading);
    }
    if !steps.is_empty() {
        ledger.counts.cases = Some(proof.solved());
        if reader.complete && !ledger.is_full() {
            proof.missing(reader.size).into_iter().for_each(|problem| ledger.report(problem));
        }
    }
    reading.step = if let [step] = steps { Some(*step) } else { None };
    let mut rows = cases.into_rows();
    // The tables of a page stand among its other lines.
    if !book.has_tabs && book.tables().len() > 1 {
        rows.sort_by_key(|row| row.line);
    }
    ledger.finish(rows, reading, schema.unread_headings)
}

/// Refuses an option that would check nothing in this sheet.
fn check_options(has_list: bool, schema: &Schema, reader: &Reader) -> Result<(), Problem> {
    let has_aims = !schema.aims.is_empty() || schema.parts.iter().any(|it| !it.problems.is_empty());
    let has_grid = schema.parts.iter().any(Part::is_grid);
    let what = if !has_list && reader.has_step() {
        "is a blindfold grid, which has no step"
    } else if !has_list && reader.search.claims().next().is_some() {
        "is a grid, and `optimal`, `min_depth` and `moves` are for lists"
    } else if !has_aims && (reader.buffer.is_some() || reader.lettering.is_some()) {
        "has no targets, and a buffer or a lettering is for a grid or a list of letter pairs"
    } else if reader.complete && !reader.has_step() && !has_grid {
        let problem = Problem::of_file("is a list, which is complete only for a step".into());
        return Err(problem.advise("\nhelp: name it, as in ", &Setting::STEP, "pll"));
    } else {
        return Ok(());
    };
    Err(Problem::of_file(what.into()))
}

/// Says what was and was not checked of the algs in lists.
fn describe(steps: &[Step], reader: &Reader, reading: &mut Reading) {
    reading.checked.insert(0, "that each alg parses".into());
    reading.checked.extend(reader.search.checked());
    if steps.is_empty() {
        return reading.unchecked.push("which case each alg solves, since no step is given".into());
    }
    reading.checked.push(format!("that each is an alg of {}", steps::either(steps)));
    reading.checked.push("that alternatives agree, and no case has two names".into());
    let list = if reader.complete { &mut reading.checked } else { &mut reading.unchecked };
    list.push("that every case is there".into());
}
