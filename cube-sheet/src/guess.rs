//! The stage that may be wrong: from tables and options to a schema. A wrong guess can raise a false
//! alarm, which an option mends. It cannot hide moves from the check.

mod across;
mod evidence;
mod grid;
pub mod heading;
mod label;
mod list;
mod naming;
mod outline;
mod pairs;
mod passed;
mod scheme;

use crate::{
    Lettering, Problem, ProblemKind, Reader, Reading, Shape,
    schema::{MAX_CASES, Part, Schema},
    table::{Book, Table},
    words::{quoted, some_of},
};
use std::mem;

/// How many tables with no algs the reading names.
const SHOWN: usize = 12;

/// One for each case of the last layer, and room to spare.
const MAX_TABLES: usize = 5_000;

/// What every guess goes by.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub table: Table<'a>,
    pub reader: &'a Reader<'a>,
    pub lettering: &'a Lettering,
}

pub fn schema(book: &Book, reader: &Reader) -> Result<Schema, Problem> {
    let lettering = reader.lettering.map_or(Ok(Lettering::speffz()), str::parse);
    let lettering = &lettering.map_err(|it| Problem::new(ProblemKind::File, it.to_string()))?;
    if book.tables().len() > MAX_TABLES {
        return Err(Problem::of_file(format!("has more than the limit of {MAX_TABLES} tables")));
    }
    let mut schema = Schema::new(book);
    let mut whole = Reading::default();
    let mut idle = Vec::new();
    let is_alone = book.tables().len() == 1;
    for table in book.tables() {
        let start = schema.cases.len();
        schema.parts.push(Part { cases: start..start, ..Part::default() });
        if !is_alone && !table.rows().any(|row| row.has_moves()) && !list::has_plain_header(table) {
            idle.extend(book.has_tabs.then(|| quoted(table.title)));
            continue;
        }
        match guess(Context { table, reader, lettering }, &mut schema) {
            Ok(()) => {}
            Err(problem) if is_alone => return Err(problem),
            Err(problem) => {
                schema.part().problems.push(problem);
                schema.part().is_unread = true;
            }
        }
        if schema.is_full() {
            let what = format!("has more than the limit of {MAX_CASES} cases, or 64 MiB of names");
            return Err(Problem::of_file(what));
        }
        schema.part().cases.end = schema.cases.len();
        gather(&mut whole, mem::take(&mut schema.reading), table, is_alone);
    }
    if whole.layout.is_empty() && schema.parts.iter().all(|part| part.problems.is_empty()) {
        return Err(Problem::of_file("has no algs".into()));
    }
    scheme::check_buffer_is_used(&schema, reader)?;
    whole.layout.push(book.source.clone());
    whole.unchecked.extend(book.left_out.iter().cloned());
    if !idle.is_empty() {
        whole.skipped.push(format!("tabs with no moves ({})", some_of(idle, SHOWN)));
    }
    schema.reading = whole;
    Ok(schema)
}

fn guess(context: Context, schema: &mut Schema) -> Result<(), Problem> {
    let Context { table, reader, .. } = context;
    let is_free = !table.is_tree() && !reader.picks_columns();
    match reader.shape {
        None | Some(Shape::Grid) if is_free && grid::guess(context, schema) => return Ok(()),
        Some(Shape::Grid) => {
            return Err(Problem::of_file(
                "has no grid, with targets along a top and a side".into(),
            ));
        }
        None if is_free && !reader.has_step() => grid::lookalike::refuse(context)?,
        _ => {}
    }
    match reader.shape {
        _ if table.is_tree() => outline::guess(context, schema)?,
        Some(Shape::Across) => across::guess(context, schema),
        None if is_free && reader.header.is_none() && across::is_across(context) => {
            across::guess(context, schema);
        }
        _ => list::guess(context, schema)?,
    }
    schema.part().has_list = true;
    pairs::guess(context, schema)?;
    naming::tell_apart(context, schema);
    Ok(())
}

/// Adds what was said of one table to the reading of the whole file.
fn gather(whole: &mut Reading, own: Reading, table: Table, is_alone: bool) {
    /// Past this, the phrases would be too many to read.
    const MAX_PHRASES: usize = 200;
    if is_alone {
        return *whole = own;
    } else if whole.layout.is_empty() {
        whole.shape = own.shape;
    }
    let together = |phrases: Vec<String>| {
        let title = if table.title.is_empty() { String::new() } else { quoted(table.title) + ": " };
        Vec::from_iter((!phrases.is_empty()).then(|| title + &phrases.join(", ")))
    };
    for (list, phrases) in [
        (&mut whole.layout, together(own.layout)),
        (&mut whole.checked, own.checked),
        (&mut whole.unchecked, together(own.unchecked)),
        (&mut whole.skipped, together(own.skipped)),
    ] {
        for phrase in phrases {
            if list.len() == MAX_PHRASES {
                list.push("and more".into());
            } else if list.len() < MAX_PHRASES && !list.contains(&phrase) {
                list.push(phrase);
            }
        }
    }
}
