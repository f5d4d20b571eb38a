//! From an .xlsx or .ods workbook to the cells of the sheet that holds the list.

use std::io::{self, BufReader, Cursor, Read};
use std::panic;

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Xlsx};
use quick_xml::events::{BytesStart, Event};
use serde::{Deserialize, Serialize};
use zip::ZipArchive;

use super::error::{FileKind, ListError, MAX_FILE_BYTES};
use super::layout;
use super::rows::Table;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// One sheet of a workbook.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    /// Its name.
    pub name: String,
    /// A line for each row, with a tab between cells.
    pub cells: String,
    /// Whether the workbook has other sheets that are not empty.
    pub has_others: bool,
}

impl Sheet {
    /// Whether these are the first bytes of a zip archive, as every workbook is.
    pub fn is_zip(bytes: &[u8]) -> bool {
        bytes.starts_with(b"PK\x03\x04")
    }

    /// The first sheet that looks like a list, or else the first that is not empty.
    pub fn of_workbook(bytes: &[u8]) -> Result<Self, ListError> {
        // The spreadsheet library trusts some of the numbers in a file.
        let read = panic::catch_unwind(|| sheets(bytes));
        let mut sheets = read.unwrap_or(Err(ListError::Damaged(None)))?;
        sheets.retain(|(_, cells)| !cells.trim().is_empty());
        let has_others = sheets.len() > 1;
        let is_list =
            |(_, cells): &(String, String)| layout::looks_like_list(Table::of_cells(cells));
        let first = sheets.iter().position(is_list).unwrap_or(0);
        let (name, cells) = sheets.into_iter().nth(first).ok_or(ListError::Empty)?;
        Ok(Self {
            name,
            cells,
            has_others,
        })
    }
}

fn damaged(cause: impl ToString) -> ListError {
    ListError::Damaged(Some(cause.to_string()))
}

fn sheets(bytes: &[u8]) -> Result<Vec<(String, String)>, ListError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    check_unpacked_size(&mut archive)?;
    let mut kind = String::new();
    if let Ok(part) = archive.by_name("mimetype") {
        part.take(100).read_to_string(&mut kind).map_err(damaged)?;
    }
    let has = |part: &str| archive.index_for_name(part).is_some();
    if kind.contains("spreadsheet") {
        check_repeats(&mut archive)?;
        read_ods(bytes)
    } else if has("xl/workbook.xml") {
        read_xlsx(bytes)
    } else if has("word/document.xml") || kind.ends_with(".text") {
        Err(ListError::NotAList(FileKind::WordDocument))
    } else {
        Err(ListError::NotAList(FileKind::OtherZip))
    }
}

/// The sizes that an archive declares may be false, so the parts are measured too.
fn check_unpacked_size(archive: &mut Archive) -> Result<(), ListError> {
    if archive.decompressed_size().unwrap_or(0) > MAX_FILE_BYTES as u128 {
        return Err(ListError::TooLarge);
    }
    let mut room = MAX_FILE_BYTES as u64;
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(damaged)?.take(room + 1);
        let size = io::copy(&mut part, &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or(ListError::TooLarge)?;
    }
    Ok(())
}

/// In .ods a few bytes can repeat a cell millions of times, and the library makes every copy.
fn check_repeats(archive: &mut Archive) -> Result<(), ListError> {
    let part = archive.by_name("content.xml").map_err(damaged)?;
    let mut xml = quick_xml::Reader::from_reader(BufReader::new(part));
    xml.config_mut().expand_empty_elements = true;
    let repeats = |tag: &BytesStart, name: &str| {
        let value = tag.try_get_attribute(name).ok().flatten();
        let count = value.and_then(|found| {
            String::from_utf8_lossy(found.value.as_ref().as_ref())
                .parse()
                .ok()
        });
        count.unwrap_or(1_u32).max(1) as f64
    };
    let (mut rows, mut columns, mut row_copies, mut cell_copies) = (0.0, 0.0, 1.0, 1.0);
    let (mut widest, mut text_bytes, mut buffer) = (0.0, 0.0, Vec::new());
    loop {
        buffer.clear();
        let filled = match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Eof => return Ok(()),
            Event::Text(text)
                if !String::from_utf8_lossy(text.as_ref().as_ref())
                    .trim()
                    .is_empty() =>
            {
                text.len()
            }
            Event::Start(tag) => {
                match tag.name().as_ref().as_ref() as &[u8] {
                    b"table:table" => rows = 0.0,
                    b"table:table-row" => {
                        row_copies = repeats(&tag, "table:number-rows-repeated");
                        (rows, columns) = (rows + row_copies, 0.0);
                    }
                    b"table:table-cell" | b"table:covered-table-cell" => {
                        cell_copies = repeats(&tag, "table:number-columns-repeated");
                        columns += cell_copies;
                    }
                    _ => {}
                }
                match tag.try_get_attribute("office:value-type") {
                    Ok(Some(_)) => tag.len(),
                    _ => continue,
                }
            }
            _ => continue,
        };
        widest = f64::max(widest, columns);
        text_bytes += filled as f64 * row_copies * cell_copies;
        if text_bytes.max(rows * widest * size_of::<Data>() as f64) > MAX_FILE_BYTES as f64 {
            return Err(ListError::TooLarge);
        }
    }
}

fn visible_sheets(sheets: &[calamine::Sheet]) -> Vec<String> {
    let is_shown = |sheet: &&calamine::Sheet| {
        sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet
    };
    sheets
        .iter()
        .filter(is_shown)
        .map(|sheet| sheet.name.clone())
        .collect()
}

fn read_xlsx(bytes: &[u8]) -> Result<Vec<(String, String)>, ListError> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut writer = CellWriter::default();
    let mut sheets = Vec::new();
    for name in visible_sheets(book.sheets_metadata()) {
        let mut cells = book.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            writer.write(
                row as usize,
                column as usize,
                &cell.get_value().clone().into(),
            )?;
        }
        sheets.push((name, writer.take()));
    }
    Ok(sheets)
}

fn read_ods(bytes: &[u8]) -> Result<Vec<(String, String)>, ListError> {
    let mut book = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut writer = CellWriter::default();
    let mut sheets = Vec::new();
    for name in visible_sheets(book.sheets_metadata()) {
        let range = book.worksheet_range(&name).map_err(damaged)?;
        let (top, _) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            writer.write(top as usize + row, column, value)?;
        }
        sheets.push((name, writer.take()));
    }
    Ok(sheets)
}

/// Lays cells out as text, so that a row's number is its line's.
#[derive(Default)]
struct CellWriter {
    text: String,
    row: usize,
    column: usize,
    /// The bytes of all sheets, since many cells can share one long string.
    written: usize,
}

impl CellWriter {
    fn write(&mut self, row: usize, column: usize, value: &Data) -> Result<(), ListError> {
        if *value == Data::Empty {
            return Ok(());
        }
        let value = value.to_string();
        let is_same_row = row == self.row && column >= self.column;
        let lines = if is_same_row {
            0
        } else {
            row.saturating_sub(self.row).max(1)
        };
        let tabs = if is_same_row {
            column - self.column
        } else {
            column
        };
        self.written = [lines, tabs, value.len()]
            .into_iter()
            .fold(self.written, usize::saturating_add);
        if self.written > MAX_FILE_BYTES {
            return Err(ListError::TooLarge);
        }
        let value = value.replace(['\t', '\n', '\r'], " ");
        self.text
            .extend(["\n".repeat(lines), "\t".repeat(tabs), value]);
        (self.row, self.column) = (row, column);
        Ok(())
    }

    fn take(&mut self) -> String {
        (self.row, self.column) = (0, 0);
        std::mem::take(&mut self.text)
    }
}
