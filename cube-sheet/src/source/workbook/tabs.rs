//! From a workbook to the cells of its tabs.

use super::unpacked::{self, Format, MAX_CELLS};
use crate::{
    MAX_BYTES, Problem, Setting,
    look::NO_VALUE,
    table::{Book, Form},
    words::{quoted, some_of},
    written,
};
use calamine::{
    Data, DataRef, Dimensions, Ods, Reader, SheetType, SheetVisible, Xlsx, XlsxFormulaMetadata,
};
use cube_core::text::printable;
use std::{cmp::Reverse, collections::BTreeMap, error::Error, io::Cursor};

/// How many tabs a message lists.
const SHOWN: usize = 40;

/// How many are read at once.
const MAX_TABS: usize = 256;

/// The digits of a number that a spreadsheet keeps.
const DIGITS: usize = 15;

const SECONDS_A_DAY: f64 = 86_400.0;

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

enum Workbook {
    Xlsx(Box<Xlsx<Cursor<Vec<u8>>>>),
    Ods(Box<Ods<Cursor<Vec<u8>>>>),
}

/// A cell that holds something. Its row and column count from 1.
struct Value {
    row: usize,
    column: usize,
    data: Data,
}

struct Tab {
    name: String,
    is_visible: bool,
}

pub(super) fn read(file: &[u8], wanted: Option<&str>) -> Result<Book, Problem> {
    let mut workbook = Workbook::open(file)?;
    let tabs = workbook.tabs();
    let mut book = Book::default();
    let chosen = match wanted {
        Some(wanted) => vec![find(&tabs, wanted)?],
        None => {
            let (visible, hidden): (Vec<_>, Vec<_>) = tabs.iter().partition(|tab| tab.is_visible);
            if !hidden.is_empty() {
                book.left_out.push(format!("hidden tabs ({})", listed(hidden)));
            }
            visible
        }
    };
    if chosen.len() > MAX_TABS {
        let problem = Problem::of_file(format!("has more than the limit of {MAX_TABS} tabs"));
        return Err(problem.advise("\nhelp: choose one, as in ", &Setting::TAB, &chosen[0].name));
    }
    let mut room = MAX_BYTES;
    let mut used = Vec::new();
    for tab in chosen {
        let values = workbook.values(&tab.name, &mut room)?;
        if values.is_empty() && wanted.is_none() {
            continue;
        }
        if values.array_windows().any(|[a, b]| (a.row, a.column) == (b.row, b.column)) {
            return Err(Refusal::Damaged("a cell has two values".into()).into());
        }
        used.push(tab);
        book.open(&tab.name, Form::Cells);
        for Value { row, column, data } in values {
            book.push(row, column, &text(data));
        }
    }
    book.has_tabs = used.len() > 1;
    book.source = match used[..] {
        [] => return Err(Problem::of_file("has nothing on any tab".into())),
        [tab] => format!("the tab {}", quoted(&tab.name)),
        _ => format!("a workbook of {} tabs", used.len()),
    };
    Ok(book)
}

/// The tab with this name, or failing that with it in another case, or with this number from 1.
fn find<'a>(tabs: &'a [Tab], wanted: &str) -> Result<&'a Tab, Problem> {
    let plain = |name: &str| name.trim().to_lowercase();
    let exact = tabs.iter().find(|tab| tab.name == wanted);
    let found = exact
        .or_else(|| tabs.iter().find(|tab| plain(&tab.name) == plain(wanted)))
        .or_else(|| tabs.get(wanted.trim().parse::<usize>().ok()?.checked_sub(1)?));
    found.ok_or_else(|| {
        let what = format!("has no tab {}; its tabs are {}", quoted(wanted), listed(tabs));
        match tabs.first() {
            Some(first) => Problem::of_file(what).advise(
                "\nhelp: choose one, as in ",
                &Setting::TAB,
                &first.name,
            ),
            None => Problem::of_file(what),
        }
    })
}

fn listed<'a>(tabs: impl IntoIterator<Item = &'a Tab>) -> String {
    some_of(tabs.into_iter().map(|tab| quoted(&tab.name)), SHOWN)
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
        Data::Error(error) if written::is_error_value(&error.to_string()) => error.to_string(),
        // An `.ods` file has them in its user's language.
        Data::Error(_) => "#ERROR!".into(),
        Data::Bool(value) => value.to_string().to_uppercase(),
        Data::DateTime(date) => {
            let seconds = (date.as_f64() * SECONDS_A_DAY).round() as i64;
            if date.is_duration() || date.as_f64() < 1.0 {
                return clock(seconds);
            }
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            match seconds % SECONDS_A_DAY as i64 {
                0 => format!("{year}-{month:02}-{day:02}"),
                time => format!("{year}-{month:02}-{day:02} {}", clock(time)),
            }
        }
        // An `.ods` file has `PT01H30M00S`.
        Data::DurationIso(text) => {
            let numbers =
                text.trim_prefix("PT").split_terminator(['H', 'M', 'S']).map(str::parse::<i32>);
            match numbers.collect::<Result<Vec<_>, _>>().as_deref() {
                Ok(&[hours, minutes, seconds]) => {
                    clock((i64::from(hours) * 60 + i64::from(minutes)) * 60 + i64::from(seconds))
                }
                _ => text,
            }
        }
        other => other.to_string(),
    }
}

/// `1:30`, or with seconds `1:30:05`.
fn clock(seconds: i64) -> String {
    let time = format!("{}:{:02}", seconds / 3600, seconds / 60 % 60);
    if seconds % 60 == 0 { time } else { format!("{time}:{:02}", seconds % 60) }
}

/// What stands for a formula that was saved without its value. A picture never has one.
fn without_value(formula: &str) -> Data {
    if formula.to_uppercase().contains("IMAGE(") {
        Data::Empty
    } else {
        Data::String(NO_VALUE.into())
    }
}

/// Drops the values that a merge hides, which are all but its first. They come row by row.
fn drop_covered(values: &mut Vec<Value>, mut merges: Vec<Dimensions>) {
    merges.sort_by_key(|merge| Reverse(merge.start));
    // By its first column, the last merge to start there or to pass over it.
    let mut open: BTreeMap<u32, Dimensions> = BTreeMap::new();
    values.retain(|value| {
        let place = (value.row as u32 - 1, value.column as u32 - 1);
        while let Some(merge) = merges.pop_if(|merge| merge.start.0 <= place.0) {
            let columns = merge.start.1..=merge.end.1.max(merge.start.1);
            open.extract_if(columns, |_, _| true).for_each(drop);
            open.insert(merge.start.1, merge);
        }
        let merge = open.range(..=place.1).next_back().map(|(_, merge)| merge);
        merge.is_none_or(|merge| merge.start == place || !merge.contains(place.0, place.1))
    });
}

impl Workbook {
    fn open(file: &[u8]) -> Result<Self, Refusal> {
        let (format, file) = unpacked::without_pictures(file)?;
        Ok(match format {
            Format::Xlsx => Workbook::Xlsx(Box::new(Xlsx::new(Cursor::new(file))?)),
            Format::Ods => Workbook::Ods(Box::new(Ods::new(Cursor::new(file))?)),
        })
    }

    /// The tabs that have cells, as a chart has not.
    fn tabs(&self) -> Vec<Tab> {
        let tabs = match self {
            Workbook::Xlsx(workbook) => workbook.sheets_metadata(),
            Workbook::Ods(workbook) => workbook.sheets_metadata(),
        };
        tabs.iter()
            .filter(|tab| tab.typ == SheetType::WorkSheet)
            .map(|tab| Tab {
                name: tab.name.clone(),
                is_visible: tab.visible == SheetVisible::Visible,
            })
            .collect()
    }

    /// A tab's values. Their text is taken from the `room` that is left.
    fn values(&mut self, tab: &str, room: &mut usize) -> Result<Vec<Value>, Refusal> {
        let mut values = Vec::new();
        let mut merges = Vec::new();
        let mut add = |row: usize, column: usize, data: Data| {
            // One shared string may stand in any number of cells, and one part for any tab.
            let size = if let Data::String(text) = &data { text.len().max(1) } else { 1 };
            *room = room.checked_sub(size).ok_or(Refusal::TooLarge)?;
            if !matches!(&data, Data::Empty)
                && !matches!(&data, Data::String(it) if it.trim().is_empty())
            {
                values.push(Value { row: row + 1, column: column + 1, data });
            }
            Ok::<_, Refusal>(())
        };
        match self {
            // Cell by cell, since a range would hold every blank between them.
            Workbook::Xlsx(workbook) => {
                let mut cells = workbook.worksheet_cells_reader(tab)?;
                while let Some(cell) = cells.next_cell_with_formula_metadata()? {
                    let data = match (cell.value, cell.formula) {
                        (DataRef::Empty, Some(XlsxFormulaMetadata::Normal { formula })) => {
                            without_value(&formula)
                        }
                        (DataRef::Empty, Some(_)) => without_value(""),
                        (value, _) => value.into(),
                    };
                    add(cell.pos.0 as usize, cell.pos.1 as usize, data)?;
                }
                drop(cells);
                merges = workbook.merge_cells_by_sheet_name(tab)?;
            }
            Workbook::Ods(workbook) => {
                let range = workbook.worksheet_range(tab)?;
                let (top, left) = range.start().unwrap_or_default();
                for (row, column, data) in range.used_cells() {
                    add(top as usize + row, left as usize + column, data.clone())?;
                }
                let formulas = workbook.worksheet_formula(tab)?;
                let (top, left) = formulas.start().unwrap_or_default();
                for (row, column, formula) in formulas.used_cells() {
                    let (row, column) = (top + row as u32, left + column as u32);
                    if range.get_value((row, column)).is_none_or(|data| *data == Data::Empty) {
                        add(row as usize, column as usize, without_value(formula))?;
                    }
                }
            }
        }
        values.sort_by_key(|value| (value.row, value.column));
        drop_covered(&mut values, merges);
        Ok(values)
    }
}
