//! From a workbook to the cells of one tab.

use super::{
    ERRORS,
    unpacked::{self, Format, MAX_CELLS},
};
use crate::{MAX_BYTES, Problem, Setting, table::Table};
use calamine::{Data, Ods, Reader, SheetType, Xlsx};
use cube_core::text::printable;
use std::{error::Error, io::Cursor};

/// How many tabs a message lists.
const SHOWN: usize = 40;

/// The digits of a number that a spreadsheet keeps.
const DIGITS: usize = 15;

/// Why a workbook cannot be read.
pub(super) enum Refusal {
    TooLarge,
    TooManyCells,
    Damaged(String),
}

impl<E: Error> From<E> for Refusal {
    fn from(error: E) -> Refusal {
        Refusal::Damaged(error.to_string())
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Problem {
        Problem::of_file(match refusal {
            Refusal::TooLarge => {
                format!("unpacks to more than the limit of {} MiB", MAX_BYTES >> 20)
            }
            Refusal::TooManyCells => format!("spans more than the limit of {MAX_CELLS} cells"),
            Refusal::Damaged(why) => {
                format!("is damaged, or is no `.xlsx` or `.ods` file: {}", printable(&why))
            }
        })
    }
}

enum Workbook<'a> {
    Xlsx(Box<Xlsx<Cursor<&'a [u8]>>>),
    Ods(Box<Ods<Cursor<&'a [u8]>>>),
}

/// A cell that holds something. Its row and column count from 1.
struct Value {
    row: usize,
    column: usize,
    data: Data,
}

pub(super) fn read(file: &[u8], tab: Option<&str>) -> Result<Table, Problem> {
    let mut workbook = Workbook::open(file)?;
    let names = workbook.names();
    let name = match tab {
        Some(tab) => find(&names, tab).ok_or_else(|| {
            choose(format!("has no tab `{}`", printable(tab)), &names.iter().collect::<Vec<_>>())
        })?,
        None => workbook.only_tab(&names)?,
    };
    let mut values = workbook.values(name, usize::MAX)?;
    values.sort_by_key(|value| (value.row, value.column));
    if values.array_windows().any(|[a, b]| (a.row, a.column) == (b.row, b.column)) {
        return Err(Refusal::Damaged("a cell has two values".into()).into());
    }
    let mut source = format!("the tab `{}`", printable(name));
    let mut errors = values.iter().filter(|value| matches!(value.data, Data::Error(_)));
    if let Some(Value { row, column, .. }) = errors.next() {
        let count = 1 + errors.count();
        source += &format!(", with an error value in row {row}, column {column} ({count} in all)");
    }
    let mut table = Table::new(source);
    for Value { row, column, data } in values {
        table.push(row, column, &text(data));
    }
    Ok(table)
}

/// The tab with this name, or failing that with it in another case, or with this number from 1.
fn find<'a>(names: &'a [String], tab: &str) -> Option<&'a String> {
    let plain = |name: &str| name.trim().to_lowercase();
    let exact = names.iter().find(|name| *name == tab);
    exact
        .or_else(|| names.iter().find(|name| plain(name) == plain(tab)))
        .or_else(|| names.get(tab.trim().parse::<usize>().ok()?.checked_sub(1)?))
}

/// `what` is wrong, and these are the tabs to choose from.
fn choose(what: String, names: &[&String]) -> Problem {
    let shown = names.iter().take(SHOWN).map(|name| format!("`{}`", printable(name)));
    let more = if names.len() > SHOWN { " and more" } else { "" };
    let list = shown.collect::<Vec<_>>().join(", ");
    let problem = Problem::of_file(format!("{what}; its tabs are {list}{more}"));
    match names.first() {
        Some(first) => problem.advise("\nhelp: choose one, as in ", &Setting::TAB, first),
        None => problem,
    }
}

/// A value as a person sees it.
fn text(data: Data) -> String {
    match data {
        Data::String(text) => text.replace("\r\n", "\n").replace('\r', "\n"),
        // The sum of 0.1 and 0.2 shows as 0.3.
        Data::Float(number) => {
            let rounded = format!("{number:.*e}", DIGITS - 1).parse();
            rounded.unwrap_or(number).to_string()
        }
        Data::Error(error) if ERRORS.contains(&error.to_string().as_str()) => error.to_string(),
        // An `.ods` file has them in its user's language.
        Data::Error(_) => ERRORS[0].into(),
        Data::Bool(value) => value.to_string().to_uppercase(),
        Data::DateTime(date) if date.is_datetime() => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        other => other.to_string(),
    }
}

impl<'a> Workbook<'a> {
    fn open(file: &'a [u8]) -> Result<Self, Refusal> {
        Ok(match unpacked::measure(file)? {
            Format::Xlsx => Workbook::Xlsx(Box::new(Xlsx::new(Cursor::new(file))?)),
            Format::Ods => Workbook::Ods(Box::new(Ods::new(Cursor::new(file))?)),
        })
    }

    /// The tabs that have cells, as a chart has not.
    fn names(&self) -> Vec<String> {
        let tabs = match self {
            Workbook::Xlsx(workbook) => workbook.sheets_metadata(),
            Workbook::Ods(workbook) => workbook.sheets_metadata(),
        };
        tabs.iter()
            .filter(|tab| tab.typ == SheetType::WorkSheet)
            .map(|tab| tab.name.clone())
            .collect()
    }

    fn only_tab<'n>(&mut self, names: &'n [String]) -> Result<&'n String, Problem> {
        if names.len() > SHOWN {
            return Err(choose("has many tabs".into(), &names.iter().collect::<Vec<_>>()));
        }
        let mut used = Vec::new();
        for name in names {
            if !self.values(name, 1)?.is_empty() {
                used.push(name);
            }
        }
        match used[..] {
            [] => Err(Problem::of_file("has nothing on any tab".into())),
            [name] => Ok(name),
            _ => Err(choose("has more than one tab in use".into(), &used)),
        }
    }

    /// A tab's values, up to `most` of them.
    fn values(&mut self, tab: &str, most: usize) -> Result<Vec<Value>, Refusal> {
        let mut values = Vec::new();
        let mut bytes = 0;
        let mut add = |row: usize, column: usize, data: Data| {
            // One shared string may stand in any number of cells.
            bytes += if let Data::String(text) = &data { text.len() } else { 0 };
            if !matches!(&data, Data::Empty)
                && !matches!(&data, Data::String(it) if it.trim().is_empty())
            {
                values.push(Value { row: row + 1, column: column + 1, data });
            }
            if bytes > MAX_BYTES { Err(Refusal::TooLarge) } else { Ok(values.len() < most) }
        };
        match self {
            // Cell by cell, since a range would hold every blank between them.
            Workbook::Xlsx(workbook) => {
                let mut cells = workbook.worksheet_cells_reader(tab)?;
                while let Some(cell) = cells.next_cell()? {
                    let (row, column) = cell.get_position();
                    if !add(row as usize, column as usize, cell.get_value().clone().into())? {
                        break;
                    }
                }
            }
            Workbook::Ods(workbook) => {
                let range = workbook.worksheet_range(tab)?;
                let (top, left) = range.start().unwrap_or_default();
                for (row, column, data) in range.used_cells() {
                    if !add(top as usize + row, left as usize + column, data.clone())? {
                        break;
                    }
                }
            }
        }
        Ok(values)
    }
}
