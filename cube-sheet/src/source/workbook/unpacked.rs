//! How large a workbook is once unpacked, found out before anything is held in memory.

use super::tabs::Refusal;
use crate::MAX_BYTES;
use quick_xml::events::{BytesStart, Event};
use std::io::{self, BufReader, Cursor, Read};
use zip::ZipArchive;

/// The most cells that the tabs of an `.ods` file may span together, with the blanks between them.
pub(super) const MAX_CELLS: usize = 2_000_000;

/// The part of an `.ods` file that holds its cells.
const ODS_CONTENT: &str = "content.xml";

pub(super) enum Format {
    Xlsx,
    Ods,
}

/// The file's format, if what it unpacks to is within the limits.
pub(super) fn measure(file: &[u8]) -> Result<Format, Refusal> {
    let mut archive = ZipArchive::new(Cursor::new(file))?;
    let mut room = MAX_BYTES as u64;
    for index in 0..archive.len() {
        // The sizes that a zip declares may be false, so the bytes are counted.
        let size = io::copy(&mut archive.by_index(index)?.take(room + 1), &mut io::sink())?;
        room = room.checked_sub(size).ok_or(Refusal::TooLarge)?;
    }
    match archive.by_name(ODS_CONTENT) {
        Ok(content) => measure_repeats(content).map(|()| Format::Ods),
        Err(_) => Ok(Format::Xlsx),
    }
}

/// An `.ods` file packs a second time, by saying how often a row, a cell or a space repeats.
fn measure_repeats(content: impl Read) -> Result<(), Refusal> {
    let mut xml = quick_xml::Reader::from_reader(BufReader::new(content));
    xml.config_mut().expand_empty_elements = true;
    let mut buffer = Vec::new();
    let mut extent = Extent::default();
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer)? {
            Event::Start(tag) => extent.open(&tag)?,
            Event::Eof => return Ok(()),
            Event::End(_) => {}
            text => extent.add_bytes(text.len()),
        }
        if extent.bytes > MAX_BYTES {
            return Err(Refusal::TooLarge);
        } else if extent.cells() > MAX_CELLS {
            return Err(Refusal::TooManyCells);
        }
    }
}

/// What the cells read so far expand to. Blanks after the last value of a row or tab cost nothing.
#[derive(Default)]
struct Extent {
    bytes: usize,
    cells_of_earlier_tabs: usize,
    /// Rows so far in this tab, and cells so far in this row.
    rows: usize,
    columns: usize,
    /// The same, up to the furthest value.
    height: usize,
    width: usize,
    row_repeats: usize,
    /// How many times the current cell's text stands in the tab.
    copies: usize,
}

impl Extent {
    fn open(&mut self, tag: &BytesStart) -> Result<(), Refusal> {
        match tag.name().as_ref() {
            "table:table" => {
                let cells_of_earlier_tabs = self.cells();
                *self = Extent { bytes: self.bytes, cells_of_earlier_tabs, ..Extent::default() };
            }
            "table:table-row" => {
                self.row_repeats = count(tag, "table:number-rows-repeated")?;
                self.rows = self.rows.saturating_add(self.row_repeats);
                self.columns = 0;
                self.copies = 0;
            }
            "table:table-cell" | "table:covered-table-cell" => {
                let repeats = count(tag, "table:number-columns-repeated")?;
                self.columns = self.columns.saturating_add(repeats);
                self.copies = 0;
                let values = tag.attributes().flatten().filter(|attribute| {
                    let key = attribute.key.as_ref();
                    key.contains("value") || key == "table:formula"
                });
                if let Some(longest) = values.map(|attribute| attribute.value.len()).max() {
                    self.copies = repeats.saturating_mul(self.row_repeats);
                    self.height = self.rows;
                    self.width = self.width.max(self.columns);
                    self.add_bytes(longest);
                }
            }
            "text:s" => self.add_bytes(count(tag, "text:c")?),
            "text:p" | "text:tab" | "text:line-break" => self.add_bytes(1),
            _ => {}
        }
        Ok(())
    }

    fn add_bytes(&mut self, bytes: usize) {
        self.bytes = self.bytes.saturating_add(bytes.saturating_mul(self.copies));
    }

    fn cells(&self) -> usize {
        self.height.saturating_mul(self.width).saturating_add(self.cells_of_earlier_tabs)
    }
}

/// The number of repeats that this attribute gives: 1 if it is absent.
fn count(tag: &BytesStart, attribute: &str) -> Result<usize, Refusal> {
    match tag.try_get_attribute(attribute)? {
        Some(attribute) => Ok(attribute.value.parse::<std::num::NonZeroUsize>()?.get()),
        None => Ok(1),
    }
}
