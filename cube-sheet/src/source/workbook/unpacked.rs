//! What of a workbook is read, and how large that is once unpacked. The parts that count are
//! copied to a new file, so that nothing else can be unpacked later.

use super::tabs::Refusal;
use crate::MAX_BYTES;
use quick_xml::{
    Writer,
    events::{BytesStart, Event},
};
use std::io::{Cursor, Read, Write};
use zip::{CompressionMethod, ZipArchive, ZipWriter, write::SimpleFileOptions};

/// The folders of pictures, and of where they are drawn.
const PICTURES: [&str; 5] =
    ["xl/media/", "xl/drawings/", "xl/embeddings/", "Pictures/", "Thumbnails/"];

/// The most cells that the tabs of an `.ods` file may span together, with the blanks between them.
pub(super) const MAX_CELLS: usize = 2_000_000;

/// The part of an `.ods` file that holds its cells.
const ODS_CONTENT: &str = "content.xml";

pub(super) enum Format {
    Xlsx,
    Ods,
}

/// The file's format and its parts but the pictures, if they are within the limits.
pub(super) fn without_pictures(file: &[u8]) -> Result<(Format, Vec<u8>), Refusal> {
    let mut archive = ZipArchive::new(Cursor::new(file))?;
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    let mut format = Format::Xlsx;
    let mut room = MAX_BYTES;
    for index in 0..archive.len() {
        let part = archive.by_index(index)?;
        let name = part.name()?.to_string();
        if part.is_dir() || PICTURES.iter().any(|folder| name.starts_with(folder)) {
            continue;
        }
        // The sizes that a zip declares may be false, so the bytes are counted.
        let mut bytes = Vec::new();
        part.take(room as u64 + 1).read_to_end(&mut bytes)?;
        room = room.checked_sub(bytes.len() + name.len()).ok_or(Refusal::TooLarge)?;
        if name == ODS_CONTENT {
            (format, bytes) = (Format::Ods, shown_cells(&bytes)?);
        }
        let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        copy.start_file(name, stored)?;
        copy.write_all(&bytes)?;
    }
    Ok((format, copy.finish()?.into_inner()))
}

/// An `.ods` file's cells, without the text under a merge or in a drawing, which no cell shows.
///
/// It packs a second time, by saying how often a row, a cell or a space repeats, so that is measured.
fn shown_cells(content: &[u8]) -> Result<Vec<u8>, Refusal> {
    const REPEATS: &str = "table:number-columns-repeated";
    let mut xml = quick_xml::Reader::from_reader(content);
    xml.config_mut().expand_empty_elements = true;
    let mut shown = Writer::new(Vec::new());
    let mut extent = Extent::default();
    loop {
        match xml.read_event()? {
            Event::Start(tag) if tag.name().as_ref().starts_with("draw:") => {
                xml.read_to_end(tag.name())?;
            }
            Event::Start(tag) if tag.name().as_ref() == "table:covered-table-cell" => {
                xml.read_to_end(tag.name())?;
                let blank = BytesStart::new("table:table-cell")
                    .with_attributes(tag.try_get_attribute(REPEATS)?);
                extent.open(&blank)?;
                shown.write_event(Event::Empty(blank))?;
            }
            Event::Eof => return Ok(shown.into_inner()),
            event => {
                match &event {
                    Event::Start(tag) => extent.open(tag)?,
                    Event::End(_) => {}
                    text => extent.add_bytes(text.len()),
                }
                shown.write_event(event)?;
            }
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
            "table:table-cell" => {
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
