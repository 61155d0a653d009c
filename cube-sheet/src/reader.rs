//! The options, and the way from a file to a sheet.

use crate::{
    MAX_BYTES, Problem, Sheet, SheetError, delimited, grid, list, search::Search, table::Table,
    workbook,
};
use cube_core::{Metric, MoveSet, Notation, Size, Step};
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
    pub(crate) step: Option<Step>,
    pub(crate) complete: bool,
    pub(crate) name_column: Option<&'a str>,
    pub(crate) alg_column: Option<&'a str>,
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
            complete: false,
            name_column: None,
            alg_column: None,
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
        Reader { step: Some(step), ..self }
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
    /// commas between, the main one first. No other column is then read as algs.
    pub const fn alg_column(self, column: &'a str) -> Self {
        Reader { alg_column: Some(column), ..self }
    }

    /// A grid's buffer, such as `UFR`. Without it, the buffer is the one that most cells obey.
    pub const fn buffer(self, sticker: &'a str) -> Self {
        Reader { buffer: Some(sticker), ..self }
    }

    /// The letters of a grid's headers, where they are not Speffz.
    pub const fn lettering(self, letters: &'a str) -> Self {
        Reader { lettering: Some(letters), ..self }
    }

    /// The tab of a workbook.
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

    /// Reads delimited text, in UTF-8 or UTF-16, or with the feature `workbooks` an `.xlsx` or
    /// `.ods` file.
    ///
    /// # Errors
    /// With every alg that fails to parse or breaks a claim, or if the file is not a sheet.
    pub fn read(&self, file: impl Read) -> Result<Sheet, SheetError> {
        let mut bytes = Vec::new();
        // In UTF-16, text within the limit takes up to twice the room.
        let most = 2 * MAX_BYTES as u64 + 2;
        file.take(most + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| Problem::of_file(format!("cannot be read: {error}")))?;
        if bytes.len() as u64 > most {
            return Err(Problem::too_large().into());
        }
        let table = self.table(&bytes)?;
        let grid = grid::read(&table, self);
        if grid.is_some() && self.search.claims().next().is_some() {
            let reason = "is a grid, and `optimal`, `min_depth` and `moves` are for lists";
            return Err(Problem::of_file(reason.into()).into());
        }
        let mut outcome = grid.unwrap_or_else(|| list::read(&table, self));
        let sheet = match &mut outcome {
            Ok(sheet) => sheet,
            Err(error) => &mut error.sound,
        };
        if !sheet.reading.layout.is_empty() {
            sheet.reading.layout.push(table.source);
        }
        outcome
    }

    fn table(&self, bytes: &[u8]) -> Result<Table, Problem> {
        if !workbook::is_workbook(bytes) {
            return match self.tab {
                Some(_) => Err(Problem::of_file("is plain text, which has no tabs".into())),
                None => delimited::read(bytes, self),
            };
        }
        if bytes.len() > MAX_BYTES {
            return Err(Problem::too_large());
        }
        workbook::read(bytes, self.tab)
    }
}
