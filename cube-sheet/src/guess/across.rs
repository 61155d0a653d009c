//! Cases side by side: each has its name above it, and its alternatives below.

use super::{
    Context,
    evidence::Agreement,
    heading::{self, Hint},
};
use crate::{
    Shape,
    look::Look,
    schema::{Heading, Role, Schema, Span, carried},
    table::{Cell, Record, Table},
    words::{counted, on_lines},
    written,
};
use std::collections::{BTreeMap, BTreeSet, HashSet};

/// How many rows tell the shape.
const SAMPLE: usize = 60;

/// Algs one below the other, and the name above them.
#[derive(Default)]
struct Run<'t> {
    label: Option<Cell<'t>>,
    algs: Vec<Cell<'t>>,
}

/// The runs that stand side by side, and the name to their left or on a line of its own above.
#[derive(Default)]
struct Block<'t> {
    title: Option<Cell<'t>>,
    runs: BTreeMap<usize, Run<'t>>,
}

/// Whether the cases run across. Where rows have names, or their algs agree, they are a list's.
pub fn is_across(context: Context) -> bool {
    let table = context.table;
    let rows = table.rows().take(SAMPLE);
    // Most lists are ruled out here, with no look at their algs.
    let is_heading = |cell: Cell| matches!(heading::hint(cell.text), Some(Hint::Alg | Hint::Setup));
    let mut top = rows.clone().take_while(|row| !row.has_moves());
    if top.any(|row| row.len() > 1 && row.cells().any(is_heading)) {
        return false;
    }
    let columns = alg_columns(table, SAMPLE);
    let Some(&first) = columns.first().filter(|_| columns.len() > 1) else { return false };
    let has_name = |row: &Record| {
        row.cells().any(|cell| {
            table.look(cell).is_name() && !columns.contains(&cell.column) && cell.column < first + 2
        })
    };
    let with_algs = rows.filter(|row| row.has_moves());
    if 2 * with_algs.clone().filter(has_name).count() > with_algs.clone().count() {
        return false;
    }
    let beside = with_algs.flat_map(|row| {
        let algs: Vec<_> = row.cells().filter(|&cell| table.look(cell).has_moves()).collect();
        algs.array_windows().map(|pair| pair.map(|cell: Cell| cell.text)).collect::<Vec<_>>()
    });
    let beside = Agreement::of(beside, context);
    let blocks = sample(table, &columns);
    let runs = || blocks.iter().flat_map(|block| block.runs.values());
    let labels: HashSet<_> = runs().filter_map(|run| Some(run.label?.text)).collect();
    let has_labels = 4 * labels.len() > 3 * runs().count();
    let is_one_row = runs().all(|run| run.algs.len() == 1);
    !beside.is_agreed()
        && (has_labels && (blocks.len() > 1 || is_one_row && beside.differ > 0)
            || beside.differ > 0 && below(&blocks, context).is_agreed())
}

fn below(blocks: &[Block], context: Context) -> Agreement {
    let runs = blocks.iter().flat_map(|block| block.runs.values());
    let pairs =
        runs.flat_map(|run| run.algs.array_windows().map(|pair| pair.map(|it: Cell| it.text)));
    Agreement::of(pairs, context)
}

fn alg_columns(table: Table, rows: usize) -> BTreeSet<usize> {
    let cells = table.rows().take(rows).flat_map(Record::cells);
    cells.filter(|&cell| table.look(cell).has_moves()).map(|cell| cell.column).collect()
}

/// The blocks of the first rows.
fn sample<'t>(table: Table<'t>, columns: &BTreeSet<usize>) -> Vec<Block<'t>> {
    let mut blocks = Vec::new();
    for_each_block(table, columns, SAMPLE, |block| blocks.push(block));
    blocks
}

fn for_each_block<'t>(
    table: Table<'t>,
    columns: &BTreeSet<usize>,
    rows: usize,
    mut job: impl FnMut(Block<'t>),
) {
    let mut finish = |mut block: Block<'t>| {
        block.runs.retain(|_, run| !run.algs.is_empty());
        if !block.runs.is_empty() {
            job(block);
        }
    };
    let mut block = Block::default();
    let mut has_algs = false;
    for (index, row) in table.rows().enumerate().take(rows) {
        let (within, beside): (Vec<_>, Vec<_>) =
            row.cells().partition(|it| columns.contains(&it.column));
        let is_left = |cell: &Cell| columns.first().is_some_and(|&first| cell.column < first);
        let title = beside.into_iter().filter(is_left).find(|&cell| table.look(cell).is_name());
        // A row of algs has more of them than of words, where a row of notes has a few.
        let moves = within.iter().filter(|&&cell| table.look(cell).has_moves()).count();
        let is_algs = moves > 0
            && 2 * moves >= within.iter().filter(|it| !written::is_blank(it.text)).count();
        if has_algs && (!is_algs || title.is_some() || table.is_after_blank(index)) {
            let title = block.title;
            finish(std::mem::replace(&mut block, Block { title, runs: BTreeMap::new() }));
        }
        block.title = title.or(block.title);
        has_algs = is_algs;
        for cell in within.into_iter().filter(|cell| !written::is_blank(cell.text)) {
            let run = block.runs.entry(cell.column).or_default();
            match table.look(cell) {
                Look::Data => {}
                _ if is_algs => run.algs.push(cell),
                look if look.is_name() => run.label = Some(cell),
                _ => {}
            }
        }
    }
    finish(block);
}

pub fn guess(context: Context, schema: &mut Schema) {
    let table = context.table;
    let columns = alg_columns(table, usize::MAX);
    let are_alternatives = !below(&sample(table, &columns), context).is_refuted();
    let (mut title, mut count) = (None, 0);
    for_each_block(table, &columns, usize::MAX, |block| {
        if block.title != title {
            (title, count) = (block.title, 0);
        }
        title.inspect(|&cell| schema.cast(cell, Role::Name));
        let stem = title.map_or("", |cell| cell.text);
        let group = if stem.is_empty() { Span::default() } else { schema.keep(carried(stem)) };
        for run in block.runs.values() {
            let family = if run.label.is_some() { schema.new_family() } else { 0 };
            run.label.inspect(|&cell| schema.cast(cell, Role::Name));
            let size = if are_alternatives { run.algs.len() } else { 1 };
            for (place, algs) in (1..).zip(run.algs.chunks(size)) {
                if schema.is_full() {
                    return;
                }
                count += usize::from(run.label.is_none());
                let name = match run.label {
                    Some(label) => schema.numbered(label.text, place),
                    None => schema.numbered(stem, count),
                };
                let at = run.label.unwrap_or(algs[0]);
                schema.open(name, group, family, [at.line, at.column]);
                algs.iter().for_each(|&alg| schema.add(alg, Role::Alg, Heading::default()));
            }
        }
    });

    let others = table.cells().filter(|cell| schema.role(cell.id) == Role::Text);
    let others: Vec<_> = others.map(|cell| cell.line).collect();
    let reading = &mut schema.reading;
    reading.shape = Shape::Across;
    reading.layout.push("cases side by side, each under its name".into());
    reading.layout.extend(are_alternatives.then(|| "alternatives one below the other".into()));
    if !others.is_empty() {
        let cells = counted(others.len(), "cell");
        reading.skipped.push(format!("{cells} with no alg, {}", on_lines(others)));
    }
}
