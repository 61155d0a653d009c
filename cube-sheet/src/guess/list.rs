//! Sheets with a case a row.
//!
//! A [`Survey`] finds the header and samples the columns, a [`Layout`] says which is read as what,
//! and `lines` tells cases from notes.

mod layout;
mod lines;
mod survey;

use super::{
    Context,
    heading::{self, MAX_PREAMBLE},
    passed::Passed,
};
use crate::{Problem, schema::Schema, table::Table};
use layout::{Layout, listed};
use survey::{Column, Survey};

/// As many as a spreadsheet has.
const MAX_COLUMNS: usize = 16_384;

pub fn has_plain_header(table: Table) -> bool {
    let mut rows = table.rows().take(MAX_PREAMBLE);
    rows.any(|row| heading::is_plain_header(row.cells().map(|cell| cell.text)))
}

pub fn guess(context: Context, schema: &mut Schema) -> Result<(), Problem> {
    let table = context.table;
    if table.ids().any(|id| table.cell(id).column > MAX_COLUMNS) {
        return Err(Problem::of_file(format!("has more than the limit of {MAX_COLUMNS} columns")));
    }
    let survey = Survey::of(context)?;
    let layouts = layout::find(&survey, context)?;
    schema.reading.layout.push("a list".into());
    schema.reading.layout.push(match survey.header {
        Some(header) => format!("headings on line {}", header.line),
        None => "no headings".into(),
    });
    let mut passed = Passed::default();
    for layout in &layouts {
        lines::add(context, &survey, layout, schema, &mut passed);
        describe(layout, context, schema);
    }
    if let [layout] = &layouts[..] {
        schema.part().alg_labels = layout.algs.iter().map(|column| column.label()).collect();
    }
    // A plain header with nothing below it is a sheet that has yet to be filled in.
    let is_empty = schema.part().cases.start == schema.cases.len();
    let is_enough = table.book.tables().len() > 1 || survey.is_plain && survey.start == table.len();
    if is_empty && !is_enough {
        let searched = listed(layouts.iter().flat_map(|layout| layout.algs.iter().copied()));
        return Err(Problem::of_file(format!("has no algs in {searched}")));
    }
    passed.describe(&mut schema.reading);
    Ok(())
}

/// Says how a list's columns were read, and which were not checked.
fn describe(layout: &Layout, context: Context, schema: &mut Schema) {
    let reading = &mut schema.reading;
    reading.layout.push(match layout.name {
        Some(column) => format!("names in {}", column.shown()),
        None => "no column of names, so cases go by their headings and numbers".into(),
    });
    reading.layout.push(format!("algs in {}", listed(layout.algs.iter().copied())));
    for &(kind, column) in &layout.claims {
        let is_partial = layout.algs.len() > 1 && !heading::is_about_case(kind);
        let scope = if is_partial { ", on each row's first column of algs" } else { "" };
        reading.checked.push(format!("the claim {}{scope}", column.shown()));
    }
    for column in &layout.setups {
        reading.checked.push(heading::setup_checked(&column.shown(), context.reader));
    }
    let is_unread = |column: &&Column| {
        let mut checked = layout.claims.iter().map(|claim| &claim.1).chain(&layout.setups);
        checked.all(|own| own.number != column.number)
            && (column.filled > 0 || !column.heading.is_empty())
    };
    let unread: Vec<_> = layout.others().filter(is_unread).collect();
    if unread.iter().any(|column| !column.is_ignored) {
        reading.unchecked.push(listed(unread.iter().copied().filter(|it| !it.is_ignored)));
    }
    let headed = unread.iter().filter(|column| !column.heading.is_empty());
    schema.unread_headings.extend(headed.map(|column| column.heading.into()));
}
