//! Which rows are cases, and what each is called. The rest are headings, notes and footers.

use super::{layout::Layout, survey::Survey};
use crate::{
    guess::{
        Context,
        heading::{self, Hint},
        passed::Passed,
    },
    look::{self, Look},
    schema::{Heading, Role, Schema, Span, carried},
    table::{Cell, Record, Table},
    written,
};
use cube_core::ClaimKind;

/// The name that rows with none continue.
#[derive(Default)]
struct Stem<'t> {
    text: &'t str,
    family: u32,
    /// How many rows have had it.
    count: usize,
}

/// Adds the cases of one list to the schema.
pub fn add(
    context: Context,
    survey: &Survey,
    layout: &Layout,
    schema: &mut Schema,
    passed: &mut Passed,
) {
    let table = context.table;
    let sorter = Sorter::new(context, survey, layout, schema);
    let first_case = schema.cases.len();
    let mut width = survey.header.map(|header| header.extent);
    let mut stem = Stem::default();
    let mut last_name = "";
    let (mut section, mut group) = (Span::default(), None);
    let mut algs = Vec::new();
    for (index, row) in table.rows().enumerate() {
        let Some(first) = sorter.cells(row).next().filter(|_| !schema.is_full()) else { continue };
        sorter.find_algs(row, &mut algs);
        let is_title =
            index + 1 < survey.start && !algs.iter().any(|&it| table.look(it).has_moves());
        if is_title {
            passed.add_note(first);
            continue;
        } else if index + 1 == survey.start || sorter.is_header(row, &algs) {
            sorter.cells(row).for_each(|cell| schema.cast(cell, Role::Name));
            continue;
        }
        let name_cell = layout.name.and_then(|column| row.find(column.number));
        let name = name_cell.map_or("", |cell| cell.text);
        if schema.cases.len() == first_case && name.is_empty() && sorter.is_subheader(&algs) {
            passed.add_note(first);
            continue;
        }
        if let Some(own) = layout.group.and_then(|column| row.get(column.number)) {
            group = group.filter(|&it| schema.text(it) == own.text);
            group = group.or_else(|| Some(schema.keep(carried(own.text))));
        }

        if sorter.is_note(index, name, &algs) {
            let is_alone = sorter.cells(row).nth(1).is_none();
            match name_cell.filter(|_| sorter.lacks_alg(index, name, last_name)) {
                Some(cell) => passed.add_name(cell, schema),
                None if is_alone && sorter.is_name_above(index) => {}
                None => passed.add_note(first),
            }
            sorter.cast_notes(row, schema);
            let heading = name_cell.unwrap_or(first);
            if table.look(heading) != Look::Mention && (is_alone || !name.is_empty()) {
                stem = Stem { text: heading.text, family: schema.new_family(), count: 0 };
                if is_alone && !look::are_of_a_series(first.text, last_name) {
                    section = schema.keep(carried(first.text));
                }
            }
            continue;
        }

        if !name.is_empty() {
            stem = Stem { text: name, family: schema.new_family(), count: 0 };
            last_name = name;
        }
        stem.count += 1;
        let name = schema.numbered(stem.text, stem.count);
        let column = layout.name.unwrap_or(layout.algs[0]).number;
        schema.open(name, group.unwrap_or(section), stem.family, [row.line, column]);
        sorter.add_cells(row, &algs, *width.get_or_insert(row.extent), schema);
    }
}

/// What the cells of one column are.
#[derive(Clone, Copy)]
struct Use {
    role: Role,
    heading: Heading,
    /// Orders a row's algs: the main one has the lowest.
    rank: usize,
}

struct Sorter<'s> {
    context: Context<'s>,
    survey: &'s Survey<'s>,
    layout: &'s Layout<'s>,
    /// By column. `None` is one of another list.
    uses: Vec<Option<Use>>,
    /// What a row with too many cells is longer than.
    measure: Heading,
    has_names_above: bool,
}

impl<'s> Sorter<'s> {
    fn new(
        context: Context<'s>,
        survey: &'s Survey,
        layout: &'s Layout,
        schema: &mut Schema,
    ) -> Self {
        let mut uses = vec![None; layout.columns.last().map_or(0, |last| last.number + 1)];
        for column in layout.columns {
            let role = if column.hint == Some(Hint::Aside) { Role::Note } else { Role::Text };
            let heading = schema.add_heading(&column.label());
            uses[column.number] = Some(Use { role, heading, rank: 0 });
        }
        let names = layout.group.iter().chain(&layout.name).map(|column| (Role::Name, column));
        let setups = layout.setups.iter().map(|column| (Role::Setup, column));
        let claims = layout.claims.iter().map(|(kind, column)| (Role::Claim(*kind), column));
        let algs = layout.algs.iter().map(|column| (Role::Alg, column));
        for (rank, (role, column)) in names.chain(setups).chain(claims).chain(algs).enumerate() {
            uses[column.number] = uses[column.number].map(|own| Use { role, rank, ..own });
        }
        let measure = if survey.header.is_some() { "the header" } else { "the first" };
        let measure = schema.add_heading(measure);
        let has_names_above = layout.name.is_none() && has_names_above(context.table);
        Sorter { context, survey, layout, uses, measure, has_names_above }
    }

    fn use_of(&self, cell: Cell) -> Option<Use> {
        *self.uses.get(cell.column)?
    }

    fn cells<'t>(&self, row: Record<'t>) -> impl Iterator<Item = Cell<'t>> {
        row.cells().filter(|&cell| self.use_of(cell).is_some())
    }

    fn look(&self, cell: Cell) -> Look {
        self.context.table.look(cell)
    }

    /// The cells with a row's algs, the main one first.
    fn find_algs<'t>(&self, row: Record<'t>, algs: &mut Vec<Cell<'t>>) {
        let is_alg = |&cell: &Cell| {
            self.use_of(cell).is_some_and(|own| own.role == Role::Alg)
                && !written::is_blank(cell.text)
                && (!self.layout.is_sparse || self.look(cell).has_moves())
        };
        algs.clear();
        algs.extend(row.cells().filter(is_alg));
        algs.sort_by_key(|&cell| self.use_of(cell).map(|own| own.rank));
    }

    fn add_cells(&self, row: Record, algs: &[Cell], width: usize, schema: &mut Schema) {
        let book = self.context.table.book;
        for (&cell, own) in algs.iter().filter_map(|cell| Some((cell, self.use_of(*cell)?))) {
            schema.add(cell, Role::Alg, own.heading);
        }
        for (cell, own) in row.all().filter_map(|cell| Some((cell, self.use_of(cell)?))) {
            let is_name = self.layout.name.is_some_and(|name| name.number == cell.column);
            let role = match own.role {
                _ if book.is_ignored(cell) => Role::Text,
                Role::Alg => continue,
                _ if cell.column > width && row.extent > width && self.is_cut_off(cell) => {
                    schema.add(cell, Role::Extra, self.measure);
                    continue;
                }
                Role::Setup if written::is_blank(cell.text) => Role::Text,
                // Without a step, words in place of a setup do no harm.
                Role::Setup
                    if !self.context.reader.has_step() && !self.look(cell).is_notation() =>
                {
                    Role::Text
                }
                Role::Claim(kind) if is_name && !self.is_claim(kind, cell) => Role::Name,
                role => role,
            };
            if is_name && role == Role::Name {
                schema.cast(cell, role);
            } else {
                schema.add(cell, role, own.heading);
            }
        }
        // An alg past the header's end may be half of the one before it.
        let mut extra = algs.iter().filter(|it| it.column > width && row.extent > width);
        if let Some(&cell) = extra.find(|&&cell| self.is_cut_off(cell)) {
            schema.add(cell, Role::Extra, self.measure);
        }
    }

    /// Whether a cell past the end of a row may have been cut off an alg by its own comma.
    fn is_cut_off(&self, cell: Cell) -> bool {
        self.survey.header.is_some() || matches!(self.look(cell), Look::Move | Look::Notation)
    }

    /// Under `OLL`, the names of the cases may be numbers or nicknames.
    fn is_claim(&self, kind: ClaimKind, cell: Cell) -> bool {
        match kind {
            _ if self.survey.is_plain => true,
            ClaimKind::Cycles => cell.text.contains(['-', '>', '→']),
            _ => kind.read(self.context.reader.size, cell.text.trim_suffix(".0")).is_ok(),
        }
    }

    fn cast_notes(&self, row: Record, schema: &mut Schema) {
        let notes =
            row.cells().filter(|&it| self.use_of(it).is_some_and(|it| it.role == Role::Note));
        notes.for_each(|cell| schema.cast(cell, Role::Note));
    }

    /// Whether a row has headings over the algs again.
    fn is_header(&self, row: Record, algs: &[Cell]) -> bool {
        let Some(header) = self.survey.header.filter(|_| !algs.is_empty()) else { return false };
        let is_heading = |cell: &Cell| {
            cell.text.eq_ignore_ascii_case(header.text(cell.column))
                || cell.text.chars().take(3).filter(|c| c.is_alphabetic()).count() > 1
                    && !cell.text.contains('\'')
                    && !self.look(*cell).is_notation()
                    && cell.text.split(' ').nth(2).is_none()
                    && heading::hint(cell.text) == Some(Hint::Alg)
                    && self.cells(row).all(|cell| heading::hint(cell.text).is_some())
        };
        algs.iter().all(is_heading)
    }

    /// Whether the cells under a merged heading are headings too, as `Main` and `Alt` are.
    fn is_subheader(&self, algs: &[Cell]) -> bool {
        self.survey.header.is_some()
            && algs.len() > 1
            && algs.iter().all(|&cell| !self.look(cell).is_notation())
    }

    /// Whether a row is a section heading, a note or a footer. In doubt it is not, so that what
    /// stands for its alg is reported.
    fn is_note(&self, index: usize, name: &str, algs: &[Cell]) -> bool {
        const SUMS: [&str; 7] = ["TOTAL", "AVERAGE", "AVG", "MEAN", "SUM", "COUNT", "PROGRESS"];
        let &[first, ..] = algs else { return true };
        let has_letters = first.text.contains(char::is_alphabetic);
        let table = self.context.table;
        if self.cells(table.row(index)).nth(1).is_some() {
            let is_sum = || heading::key(name).split('_').any(|word| SUMS.contains(&word));
            let has_moves = || algs.iter().any(|&cell| self.look(cell).has_moves());
            return !has_letters && (name.is_empty() || is_sum()) && !has_moves();
        }
        // With names to its left, a heading would stand among those.
        let is_leftmost = self.layout.name.is_none_or(|name| name.number > first.column);
        let is_above_alg = || index + 1 < table.len() && table.row(index + 1).has_moves();
        let is_primed = || look::has_primed_move(first.text);
        match self.look(first) {
            Look::Mixed | Look::Moves => false,
            Look::Move => self.has_names_above && !is_primed() && is_above_alg(),
            Look::Notation => is_leftmost && is_above_alg(),
            _ if first.text.starts_with("# ") || first.text.starts_with("//") => true,
            _ => !has_letters || is_leftmost && !is_primed(),
        }
    }

    /// Whether the next row has an alg, and no name but this row.
    fn is_name_above(&self, index: usize) -> bool {
        let table = self.context.table;
        let is_unnamed =
            |next: Record| self.layout.name.is_none_or(|name| next.find(name.number).is_none());
        let is_name = self.cells(table.row(index)).all(|cell| self.look(cell) != Look::Mention);
        index + 1 < table.len()
            && is_unnamed(table.row(index + 1))
            && table.row(index + 1).has_moves()
            && is_name
    }

    /// Whether a row with no alg is named like the case above it, and is no heading.
    fn lacks_alg(&self, index: usize, name: &str, above: &str) -> bool {
        let table = self.context.table;
        let row = table.row(index);
        let has_claim = self
            .layout
            .claims
            .iter()
            .any(|(_, column)| row.get(column.number).is_some_and(|cell| cell.text != name));
        name.contains(char::is_alphanumeric)
            && !self.is_name_above(index)
            && (has_claim || !above.is_empty() && look::are_of_a_series(name, above))
    }
}

/// Whether names stand on lines of their own, so that `E` and `F` are names too.
fn has_names_above(table: Table) -> bool {
    const SAMPLE: usize = 100;
    let look = |row: Record| row.cells().map(|cell| table.look(cell)).max();
    let looks: Vec<_> = table.rows().take(SAMPLE).filter_map(look).collect();
    let above = looks.array_windows().filter(|[own, next]| own.is_name() && next.has_moves());
    let names: Vec<_> = above.map(|&[own, _]| own).collect();
    let words = names.iter().filter(|&&look| look != Look::Move).count();
    names.len() > 1 && (words > 1 || 2 * names.len() == looks.len())
}
