//! The law that no guess can switch off: a cell with moves is checked, or the check fails and names
//! it.

use super::ledger::{self, Ledger};
use crate::{
    Problem, ProblemKind, Reading, Setting, ignore,
    look::{Look, NO_VALUE},
    schema::{Heading, Role, Schema},
    table::{Cell, Table},
    words::{counted, on_lines, quoted},
    written,
};

/// A cell with moves that nothing has read.
struct Stray {
    heading: Heading,
    column: u32,
    cell: u32,
}

/// Reports each such cell of the table, those of one column together.
pub fn unread(table: Table, schema: &Schema, ledger: &mut Ledger, reading: &mut Reading) {
    let mut strays = Vec::new();
    let (mut mentions, mut errors) = (Vec::new(), Vec::new());
    for cell in table.cells() {
        // The shortest moves are `R U`.
        if ledger.is_read(cell.id) || cell.text.len() < 3 {
            continue;
        }
        match (table.look(cell), schema.role(cell.id)) {
            (Look::Mixed, Role::Name) if cell.text != NO_VALUE => {}
            (Look::Mixed, Role::Note) | (Look::Mention, _) => mentions.push(cell.line),
            (Look::Mixed | Look::Moves, _) => {
                let column = if table.is_tree() { 0 } else { cell.column as u32 };
                strays.push(Stray { heading: Heading::default(), column, cell: cell.id });
            }
            _ if !cell.spans_lines && written::is_error_value(cell.text) => errors.push(cell.line),
            _ => {}
        }
    }
    for (what, lines) in [("words about moves", mentions), ("error values", errors)] {
        if lines.is_empty() {
            continue;
        }
        let tab =
            if table.book.has_tabs { format!(" of {}", quoted(table.title)) } else { "".into() };
        reading.unchecked.push(format!("{what} {}{tab}", on_lines(lines)));
    }
    if strays.is_empty() {
        return;
    }
    explain(&mut strays, table, schema);
    strays.sort_by_key(|stray| (stray.heading, stray.column, stray.cell));
    let are_together = |one: &Stray, next: &Stray| {
        let is_below = || table.cell(next.cell).line == table.cell(one.cell).line + 1;
        (one.heading, one.column) == (next.heading, next.column)
            && (one.heading != Heading::default() || !table.is_tree() && is_below())
    };
    for group in strays.chunk_by(are_together) {
        group.iter().for_each(|stray| ledger.refuse(stray.cell));
        ledger.report(problem(group, table, schema));
    }
}

/// Gives each stray the heading that it stands under, and drops the names that are their own algs.
fn explain(strays: &mut Vec<Stray>, table: Table, schema: &Schema) {
    let mut own_algs = Vec::new();
    for case in schema.parts[table.number].cases.clone() {
        let members = schema.members(case);
        for member in members {
            if let Ok(index) = strays.binary_search_by_key(&member.cell, |stray| stray.cell) {
                strays[index].heading = member.heading;
            }
        }
        if table.cell(members[0].cell).text == schema.name(case) {
            own_algs.push((schema.cases[case].line as usize, schema.name(case)));
        }
    }
    own_algs.sort_unstable();
    strays.retain(|stray| {
        let cell = table.cell(stray.cell);
        schema.role(cell.id) != Role::Name
            || own_algs.binary_search(&(cell.line, cell.text)).is_err()
    });
}

fn problem(group: &[Stray], table: Table, schema: &Schema) -> Problem {
    let [first, last] = [&group[0], &group[group.len() - 1]].map(|it| table.cell(it.cell));
    let heading = schema.heading(group[0].heading);
    let ignored = match &**heading {
        "" => ignore::range(table, first, last),
        heading if heading.parse::<usize>().is_ok() => ignore::range(table, first, last),
        heading => heading.into(),
    };
    let problem = match ledger::check_value(first) {
        Err(problem) if first.text == NO_VALUE => problem,
        _ => Problem::at(ProblemKind::Unread, first, reason(group, first, table, schema)),
    };
    let problem = problem.advise("\nhelp: set it aside with ", &Setting::IGNORE, &ignored);
    let algs = &schema.parts[table.number].alg_labels;
    if heading.is_empty() || algs.is_empty() {
        return problem;
    }
    problem
        .advise(", or check it with ", &Setting::ALG, &format!("{},{heading}", algs.join(",")))
        .advise(" or ", &Setting::SETUP, heading)
}

fn reason(group: &[Stray], first: Cell, table: Table, schema: &Schema) -> String {
    let heading = schema.heading(group[0].heading);
    let place = match schema.role(first.id) {
        Role::Name => "as a name or a heading".into(),
        _ if heading.is_empty() => "outside the algs".into(),
        _ if heading.parse::<usize>().is_ok() => format!("in column {heading}"),
        _ => format!("under {}", quoted(heading)),
    };
    let mut reason = format!("{} stands {place}, so its moves are not checked", quoted(first.text));
    if let [_, rest @ ..] = group
        && !rest.is_empty()
    {
        let lines = rest.iter().map(|stray| table.cell(stray.cell).line).collect();
        reason +=
            &format!(", nor those of {} {}", counted(rest.len(), "more cell"), on_lines(lines));
    }
    reason
}
