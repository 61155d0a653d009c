//! Blindfold grids: an alg a cell, for the targets of its row and its column.
//!
//! The `layout` finds the labels by shape alone. The cells then vote on a scheme, and `cells` gives
//! each its aim.

mod cells;
mod layout;
pub mod lookalike;

use super::{
    Context,
    heading::MAX_PREAMBLE,
    label::Meaning,
    scheme::{self, Poll, Scheme},
};
use crate::{
    Problem, ProblemKind, Setting, Shape,
    schema::Schema,
    words::{counted, on_lines},
    written,
};
use cube_blind::Kind;
use layout::{Finder, Layout};

/// How many rows with the shape of a top are tried in vain, since a legend has that shape too.
const MAX_TRIES: usize = 3;

/// The moves of any further grid are reported as unread.
const MAX_GRIDS: usize = 256;

/// Adds every grid of the table to the schema, and tells whether there is any.
pub fn guess(context: Context, schema: &mut Schema) -> bool {
    let table = context.table;
    let mut finder = Finder::new(context);
    let mut first_word = None;
    let mut grids = 0;
    let mut tries = 0;
    let mut top = 0;
    while top < table.len() && tries < MAX_TRIES * (1 + grids) && grids < MAX_GRIDS {
        // Far down a list, only a long row of labels is worth a look.
        let Some(layout) = finder.layout(top, grids > 0 || top < MAX_PREAMBLE) else {
            top += 1;
            continue;
        };
        let poll = Poll::new(context, &layout.labels, &layout.entries);
        let is_pinned = context.reader.shape.is_some() && layout.has_side_of_targets(context);
        if !(poll.is_mostly_obeyed() || layout.has_matching_labels() || is_pinned) {
            tries += 1;
            top += 1;
            continue;
        }
        grids += 1;
        finder.take(&layout.entries, &layout.frame);
        match pick(&poll, &layout, context) {
            Ok(scheme) => {
                // The first grid has the plain names, and one like it brings alternatives.
                let word = scheme.word();
                let prefix = (*first_word.get_or_insert(word.clone()) != word).then_some(&*word);
                cells::add(context, &layout, &poll, &scheme, prefix, schema);
                add_rows_below(context, &layout, top, &mut finder, schema);
            }
            Err(problem) => {
                let cells = layout.entries.iter().map(|entry| entry.cell);
                let algs = cells.filter(|&cell| table.look(cell).has_moves());
                schema.part().refused.extend(algs.map(|cell| cell.id));
                schema.part().problems.push(problem);
            }
        }
    }
    if grids == 0 {
        return false;
    }
    schema.reading.shape = Shape::Grid;
    let outside: Vec<_> = finder.outside().map(|cell| cell.line).collect();
    if !outside.is_empty() {
        let cells = counted(outside.len(), "cell");
        schema.reading.skipped.push(format!("{cells} outside the grid, {}", on_lines(outside)));
    }
    true
}

/// Rows under a grid may have an alg for each target of its top alone, as parities do.
fn add_rows_below<'a>(
    context: Context<'a>,
    layout: &Layout,
    top: usize,
    finder: &mut Finder<'a>,
    schema: &mut Schema,
) {
    /// How many rows after the grid's last are looked at.
    const REACH: usize = 4;
    let table = context.table;
    let last_line = layout.entries.last().map_or(0, |entry| entry.cell.line);
    let rows = (top..table.len()).map(|index| table.row(index));
    for row in rows.skip_while(|row| row.line <= last_line).take(REACH) {
        let entries = finder.under(layout, row);
        if entries.len() < 2 {
            continue;
        }
        let poll = Poll::new(context, &layout.labels, &entries);
        if let Some(scheme) = poll.winner().filter(|best| best.votes > 1 && poll.is_mostly_obeyed())
        {
            finder.take(&entries, &[]);
            cells::add_row(context, layout, &entries, &poll, scheme, schema);
        }
    }
}

/// The scheme to hold the cells to, or the one reason why they would nearly all fail.
fn pick(poll: &Poll, layout: &Layout, context: Context) -> Result<Scheme, Problem> {
    let reader = context.reader;
    let problem = |reason: String| Problem::on_line(ProblemKind::File, layout.top_line, reason);
    if !poll.is_mostly_obeyed() {
        check_size(layout, context).map_err(problem)?;
        check_notation(layout, context)?;
    }
    // A few algs keep to some rule or other by chance, but not to a 3-cycle.
    let best = poll.winner().filter(|best| best.buffer().is_some() || poll.is_mostly_obeyed());
    poll.check_letters(best, layout.top_line)?;
    let Some(best) = best else {
        let reason = format!(
            "the grid's algs are not the 3-cycles, flips, twists or parities of its targets on the {}",
            reader.size,
        );
        let help = "\nhelp: to check only that they parse, say ";
        return Err(problem(reason).advise(help, &Setting::SHAPE, "list"));
    };
    // A buffer is for the grids of its own kind of piece.
    let pieces = |sticker| Kind::of(sticker).map(|(kind, _)| scheme::pieces(kind));
    let buffers = best.buffer().zip(scheme::pinned_buffer(reader)?);
    let Some((own, buffer)) = buffers.filter(|&(own, buffer)| pieces(own) == pieces(buffer)) else {
        return Ok(best.clone());
    };
    poll.with_buffer(buffer).filter(|pinned| pinned.votes == best.votes).ok_or_else(|| {
        let reason = format!(
            "the grid's buffer is {own}, not {buffer}: {} of its cells cycle from there",
            best.votes,
        );
        problem(reason).advise("\nhelp: if that is meant, say ", &Setting::BUFFER, &own.to_string())
    })
}

/// Refuses labels that name the stickers of another cube.
fn check_size(layout: &Layout, context: Context) -> Result<(), String> {
    let elsewhere = layout.labels.iter().filter_map(|label| match label.meaning {
        Meaning::Elsewhere(sticker) => Some(sticker),
        _ => None,
    });
    match elsewhere.clone().next() {
        Some(sticker) if 2 * elsewhere.count() > layout.labels.len() => Err(format!(
            "the grid's targets, such as {sticker}, are not stickers of the {}\n\
             help: give the cube's size, such as {}",
            context.reader.size,
            sticker.size(),
        )),
        _ => Ok(()),
    }
}

/// Why the first cell fails to parse, if most do. They are then in another notation.
fn check_notation(layout: &Layout, Context { reader, .. }: Context) -> Result<(), Problem> {
    let algs = layout.entries.iter().flat_map(|entry| written::alternatives(entry.cell).take(1));
    let mut failures = algs.filter_map(|cell| {
        let error = reader.notation.count(reader.size, &written::notation(cell.text)).err()?;
        Some((cell, error))
    });
    match failures.next() {
        Some((cell, error)) if 2 * (1 + failures.count()) > layout.entries.len() => {
            Err(Problem::at(ProblemKind::Alg, cell, error))
        }
        _ => Ok(()),
    }
}
