//! Sheets with a case a row.
//!
//! A [`Survey`] finds the header and samples the columns, a [`Layout`] says which is read as what,
//! [`Lines`] tells cases from notes, and [`Cases`] parses and checks them.

mod cases;
pub mod heading;
mod layout;
mod lines;
mod proof;
mod survey;

use crate::{
    Problem, ProblemKind, Reader, Reading, Setting, Sheet, SheetError,
    look::Look,
    table::{Cell, Table},
};
use cases::Cases;
use cube_core::{Step, text::printable};
use layout::{Layout, listed};
use lines::{Line, Lines};
use survey::{Column, Survey};

/// As many as a spreadsheet has.
const MAX_COLUMNS: usize = 16_384;

/// How many of the rows that were passed over the reading quotes.
const MAX_QUOTED: usize = 8;

pub fn read(table: &Table, reader: &Reader) -> Result<Sheet, SheetError> {
    if table.rows().any(|row| row.cells().any(|cell| cell.column > MAX_COLUMNS)) {
        let what = format!("has more than the limit of {MAX_COLUMNS} columns");
        return Err(Problem::of_file(what).into());
    }
    let survey = Survey::of(table, reader);
    let layouts = layout::find(&survey, reader)?;
    check_options(reader)?;

    let mut cases = Cases::new(reader);
    let mut reading = Reading { layout: vec!["a list".into()], ..Reading::default() };
    reading.layout.push(match survey.header {
        Some(header) => format!("headings on line {}", header.line),
        None => "no headings".into(),
    });
    reading.checked.push("that each alg parses".into());
    let mut ignored = Vec::new();
    let titles = table.rows().take(survey.start.saturating_sub(1));
    let mut passed: Vec<_> = titles.filter_map(|row| row.cells().next()).collect();
    for layout in &layouts {
        let lines = Lines::of(table, &survey, layout, reader);
        let headings =
            layout.others().map(|column| (column.number, column.label().into())).collect();
        let width =
            survey.header.or(lines.cases.first().map(|line| line.row)).map_or(0, |row| row.width);
        for line in &lines.cases {
            if cases.ledger.is_full() {
                break;
            }
            cases.add(line, layout, &headings, split_cell(line, width, &survey, reader));
        }
        for &cell in &lines.strays {
            let reason = format!("an alg stands outside {}", listed(layout.algs.iter().copied()));
            cases.ledger.counts.algs += 1;
            cases.ledger.reject(cases::at_cell(ProblemKind::Row, reason, "cell", cell));
        }
        let unread = describe(layout, &lines, reader, &mut reading);
        ignored.extend(
            unread.iter().filter(|own| !own.heading.is_empty()).map(|own| own.heading.into()),
        );
        passed.extend(lines.passed);
    }
    // A plain header with nothing below it is a sheet that has yet to be filled in.
    if cases.ledger.counts.algs == 0 && !(survey.is_plain && survey.start == table.len()) {
        let searched = listed(layouts.iter().flat_map(|layout| layout.algs.iter().copied()));
        return Err(Problem::of_file(format!("has no algs in {searched}")).into());
    }
    describe_passed(&passed, &mut reading);
    prove(&mut cases, reader, &mut reading);
    cases.close().finish(reading, ignored)
}

fn check_options(reader: &Reader) -> Result<(), Problem> {
    if reader.buffer.is_some() || reader.lettering.is_some() {
        let what =
            "is a list, and a buffer or a lettering is for a grid with targets along two sides";
        return Err(Problem::of_file(what.into()));
    }
    if reader.step.is_some() && Step::all_for(reader.size).is_empty() {
        let what = format!("is for the {}, and steps are for the 2x2 and the 3x3", reader.size);
        return Err(Problem::of_file(what));
    }
    if reader.complete && reader.step.is_none() {
        let problem = Problem::of_file("is a list, which is complete only for a step".into());
        return Err(problem.advise("\nhelp: name it, as in ", &Setting::STEP, "pll"));
    }
    Ok(())
}

/// Finds a cell that its own comma has split, since a part of an alg would parse too.
fn split_cell(line: &Line, width: usize, survey: &Survey, reader: &Reader) -> Option<Problem> {
    if line.row.width <= width {
        return None;
    }
    let extra = line.row.cells().find(|cell| cell.column > width)?;
    let reason = match survey.header {
        Some(_) => "the row has more cells than the header",
        None if Look::of(extra.text, reader) == Look::Notation => {
            "the row has more cells than the first"
        }
        None => return None,
    };
    let help = "\nhelp: put a cell that holds `,` or `;` in double quotes";
    Some(cases::at_cell(ProblemKind::Row, reason, "extra cell", extra).and(help))
}

fn prove(cases: &mut Cases, reader: &Reader, reading: &mut Reading) {
    let Some(step) = reader.step else {
        return reading.unchecked.push("which case each alg solves, since no step is given".into());
    };
    let solved = proof::compare(step, &mut cases.entries);
    cases.ledger.counts.cases = Some(solved.len());
    reading.checked.push(format!("that each is an alg of {step}"));
    reading.checked.push("that alternatives agree, and no case has two names".into());
    let list = if reader.complete { &mut reading.checked } else { &mut reading.unchecked };
    list.push("that every case is there".into());
    if reader.complete && !cases.ledger.is_full() {
        for problem in proof::missing(step, reader.size, &solved) {
            cases.ledger.report(problem);
        }
    }
}

/// Says how a list's columns were read, and gives those that were not checked.
fn describe<'s>(
    layout: &Layout<'s>,
    lines: &Lines,
    reader: &Reader,
    reading: &mut Reading,
) -> Vec<&'s Column<'s>> {
    let qualified = if lines.is_qualified { ", each after its group" } else { "" };
    reading.layout.push(match layout.name {
        Some(column) => format!("names in {}{qualified}", column.shown()),
        None => "no column of names, so cases go by their headings and numbers".into(),
    });
    if lines.is_numbered {
        reading
            .layout
            .push("repeated names numbered, since their algs solve different cases".into());
    }
    reading.layout.push(format!("algs in {}", listed(layout.algs.iter().copied())));
    for &(kind, column) in &layout.claims {
        let is_partial = layout.algs.len() > 1 && !cases::is_about_case(kind);
        let scope = if is_partial { ", on each row's first column of algs" } else { "" };
        reading.checked.push(format!("the claim {}{scope}", column.shown()));
    }
    reading.checked.extend(reader.search.checked());
    let setup = layout.setup.filter(|_| reader.step.is_some());
    if let Some(column) = setup {
        reading.checked.push(format!("that each alg solves its {}", column.shown()));
    }
    let checked = || layout.claims.iter().map(|claim| claim.1).chain(setup);
    let unread = layout.others().filter(|column| checked().all(|own| own.number != column.number));
    let unread: Vec<_> = unread.filter(|own| own.filled > 0 || !own.heading.is_empty()).collect();
    if !unread.is_empty() {
        reading.unchecked.push(listed(unread.iter().copied()));
    }
    unread
}

fn describe_passed(passed: &[Cell], reading: &mut Reading) {
    let quote = |cell: &Cell| format!("line {} (`{}`)", cell.line, printable(cell.text));
    reading.skipped.extend(passed.iter().take(MAX_QUOTED).map(quote));
    if passed.len() > MAX_QUOTED {
        reading.skipped.push(format!("{} more lines with no alg", passed.len() - MAX_QUOTED));
    }
}
