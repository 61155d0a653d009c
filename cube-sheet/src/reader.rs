//! The options, and the way from a file to a sheet.

use crate::{
    Problem, ProblemKind, Separator, Shape, Sheet, SheetError,
    check::{self, Search},
    guess, ignore, source,
};
use cube_core::{DynAlg, Metric, MoveSet, Notation, Size, Step, UnknownName};
use std::io::Read;

/// Reads sheets, with options.
///
/// ```
/// # use {cube_core::{Size, Step}, cubealg_sheet::Reader};
/// let csv = "Case,Alg\nSune,R U R' U R U2 R'\n";
/// let sheet = Reader::new(Size::of::<3>()).step(Step::OLL).read(csv.as_bytes())?;
/// assert_eq!(sheet.rows[0].constant, "SUNE");
/// # Ok::<(), cubealg_sheet::SheetError>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Reader<'a> {
    pub(crate) size: Size,
    pub(crate) notation: Notation<'a>,
    step: Option<Step>,
    steps: Option<&'a str>,
    pub(crate) complete: bool,
    pub(crate) name_column: Option<&'a str>,
    pub(crate) alg_column: Option<&'a str>,
    pub(crate) setup_column: Option<&'a str>,
    pub(crate) header: Option<usize>,
    pub(crate) shape: Option<Shape>,
    pub(crate) separator: Option<Separator>,
    ignore: &'a [&'a str],
    pub(crate) buffer: Option<&'a str>,
    pub(crate) lettering: Option<&'a str>,
    pub(crate) tab: Option<&'a str>,
    pub(crate) search: Search,
}

impl<'a> Reader<'a> {
    /// A reader of algs for a cube of this size, which finds out the rest from the file.
    pub const fn new(size: Size) -> Self {
        Reader {
            size,
            notation: Notation::new(),
            step: None,
            steps: None,
            complete: false,
            name_column: None,
            alg_column: None,
            setup_column: None,
            header: None,
            shape: None,
            separator: None,
            ignore: &[],
            buffer: None,
            lettering: None,
            tab: None,
            search: Search::NONE,
        }
    }

    /// How the algs are written.
    pub const fn notation(self, notation: Notation<'a>) -> Self {
        Reader { notation, ..self }
    }

    /// Checks every alg against this step, alternatives against each other and a `setup` column
    /// against its alg, and reports two names for one case.
    pub const fn step(self, step: Step) -> Self {
        Reader { step: Some(step), steps: None, ..self }
    }

    /// The same for a sheet of several steps, with commas between: `"oll,pll"`. A case is held to
    /// the one that its group, name or tab names, or else to the first that its first alg is of.
    pub const fn steps(self, steps: &'a str) -> Self {
        Reader { step: None, steps: Some(steps), ..self }
    }

    /// Sets cells aside, which are then kept as text and not checked. Each is a heading, a key, a
    /// tab, a case's name, a column's number, or a range such as `C5:D9`, `5:5` or `Edges!C5`.
    pub const fn ignore(self, ignore: &'a [&'a str]) -> Self {
        Reader { ignore, ..self }
    }

    /// Whether a missing case of the step, or an empty cell of a grid, is an error.
    pub const fn complete(self, complete: bool) -> Self {
        Reader { complete, ..self }
    }

    /// The column that names the cases: its heading, or its number from 1.
    pub const fn name_column(self, column: &'a str) -> Self {
        Reader { name_column: Some(column), ..self }
    }

    /// The column that holds the algs: its heading, or its number from 1. Several are written with
    /// commas between, the main one first. Any other with moves must be [ignored](Reader::ignore).
    pub const fn alg_column(self, column: &'a str) -> Self {
        Reader { alg_column: Some(column), ..self }
    }

    /// The column that holds the setups: its heading, or its number from 1.
    pub const fn setup_column(self, column: &'a str) -> Self {
        Reader { setup_column: Some(column), ..self }
    }

    /// The line of a list's headings, or 0 if it has none.
    pub const fn header(self, line: usize) -> Self {
        Reader { header: Some(line), ..self }
    }

    /// How the cases are laid out.
    pub const fn shape(self, shape: Shape) -> Self {
        Reader { shape: Some(shape), ..self }
    }

    /// What stands between the cells of a text file.
    pub const fn separator(self, separator: Separator) -> Self {
        Reader { separator: Some(separator), ..self }
    }

    /// The buffer of blindfold algs, such as `UFR`. Without it, the buffer is the one that most obey.
    pub const fn buffer(self, sticker: &'a str) -> Self {
        Reader { buffer: Some(sticker), ..self }
    }

    /// The letters of a grid's headers, where they are not Speffz.
    pub const fn lettering(self, letters: &'a str) -> Self {
        Reader { lettering: Some(letters), ..self }
    }

    /// The only tab of a workbook to read. Without it, every visible one is read.
    pub const fn tab(self, name: &'a str) -> Self {
        Reader { tab: Some(name), ..self }
    }

    /// Whether every alg of a list must be [optimal](cube_core::Claim::Optimal). Past the 2x2 in HTM
    /// that needs the feature `solve`.
    pub const fn optimal(self, optimal: bool) -> Self {
        Reader { search: Search { optimal, ..self.search }, ..self }
    }

    /// No alg of a list may be a scramble that fewer face turns solve. Past the 2x2 that needs the
    /// feature `solve`.
    pub const fn min_depth(self, depth: usize) -> Self {
        Reader { search: Search { min_depth: Some(depth), ..self.search }, ..self }
    }

    /// The metric of `optimal`, where a cell names none.
    pub const fn metric(self, metric: Metric) -> Self {
        Reader { search: Search { metric, ..self.search }, ..self }
    }

    /// No alg of a list may have other moves, and `optimal` means among these.
    pub const fn moves(self, moves: MoveSet) -> Self {
        Reader { search: Search { moves: Some(moves), ..self.search }, ..self }
    }

    /// The work after which one alg's proof is given up, and reported. The default is 30 million.
    pub const fn max_nodes(self, max_nodes: u64) -> Self {
        Reader { search: Search { max_nodes, ..self.search }, ..self }
    }

    /// Reads delimited text, Markdown or JSON, in UTF-8 or UTF-16, or with the feature `workbooks`
    /// an `.xlsx` or `.ods` file.
    ///
    /// # Errors
    /// With every alg that fails to parse or breaks a claim, and every cell with moves that has not
    /// been checked, or if the file is not a sheet.
    pub fn read(&self, file: impl Read) -> Result<Sheet, SheetError> {
        self.run(file, true)
    }

    /// As [`read`](Reader::read), but the sheet has only its counts and its reading. With no rows
    /// to keep, a large file takes far less memory.
    ///
    /// # Errors
    /// As [`read`](Reader::read).
    pub fn check(&self, file: impl Read) -> Result<Sheet, SheetError> {
        self.run(file, false)
    }

    fn run(&self, mut file: impl Read, keeps_rows: bool) -> Result<Sheet, SheetError> {
        let steps =
            self.all_steps().map_err(|it| Problem::new(ProblemKind::File, it.to_string()))?;
        if !steps.is_empty() && Step::all_for(self.size).is_empty() {
            let what = format!("is for the {}, and steps are for the 2x2 and the 3x3", self.size);
            return Err(Problem::of_file(what).into());
        }
        let mut book = source::read(&mut file as &mut dyn Read, self)?;
        let ignored = ignore::apply(&mut book, self.ignore)?;
        let mut schema = guess::schema(&book, self)?;
        schema.reading.unchecked.extend(ignored);
        check::sheet(&book, schema, self, &steps, keeps_rows)
    }

    /// The steps that it checks algs against, in order.
    ///
    /// # Errors
    /// If the text given to [`steps`](Reader::steps) names one that is none.
    pub fn all_steps(&self) -> Result<Vec<Step>, UnknownName> {
        let Some(text) = self.steps else { return Ok(Vec::from_iter(self.step)) };
        // A goal may have commas of its own.
        Step::parse(text)
            .map(|step| vec![step])
            .or_else(|_| text.split(',').map(Step::parse).collect())
    }

    pub(crate) fn has_step(&self) -> bool {
        self.step.is_some() || self.steps.is_some()
    }

    /// A sampled cell's first alg, unless it is too long to be worth expanding for a guess.
    pub(crate) fn short_alg(&self, text: &str) -> Option<DynAlg> {
        const MAX_MOVES: usize = 100;
        let text = &crate::written::notation(text.lines().next()?);
        self.notation.count(self.size, text).ok().filter(|&moves| moves <= MAX_MOVES)?;
        self.notation.parse_dyn(self.size, text).ok()
    }

    /// The headings, keys or numbers that options pick.
    pub(crate) fn picked_columns(&self) -> impl Iterator<Item = &'a str> {
        let algs = self.alg_column.into_iter().flat_map(|list| list.split(','));
        algs.chain(self.name_column).chain(self.setup_column)
    }

    pub(crate) fn picks_columns(&self) -> bool {
        self.picked_columns().next().is_some()
    }
}
