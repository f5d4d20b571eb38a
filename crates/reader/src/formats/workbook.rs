//! An .xlsx or .ods workbook: a table for each sheet that is on show.

use std::error::Error;
use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx};
use quick_xml::{escape::unescape, events::BytesStart, events::Event};

use crate::{ListError, MAX_FILE_BYTES, Table};

/// The outer error is a library's, and the inner one ours.
type Sheets = Result<Result<Vec<Table>, ListError>, Box<dyn Error>>;

/// A few bytes of .ods can repeat a cell without end, and further copies add no word.
const MAX_COPIES: usize = 8;

/// The sheets of a workbook, for [`Reading::of_workbook`](crate::Reading::of_workbook).
pub fn read_workbook(bytes: &[u8]) -> Result<Vec<Table>, ListError> {
    let damaged = |cause: Box<dyn Error>| Err(ListError::Damaged(Some(cause.to_string())));
    // The spreadsheet library trusts some of the numbers in a file.
    let read = std::panic::catch_unwind(|| sheets(bytes).unwrap_or_else(damaged));
    read.unwrap_or(Err(ListError::Damaged(None)))
}

fn sheets(bytes: &[u8]) -> Sheets {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes))?;
    let mut room = MAX_FILE_BYTES as u64 + 1;
    for index in 0..archive.len() {
        // The sizes that an archive declares may be false, so the parts are measured too.
        let part = archive.by_index(index)?;
        room -= match part.size() < room {
            true => io::copy(&mut part.take(room), &mut io::sink())?,
            false => room,
        };
        if room == 0 {
            return Ok(Err(ListError::TooLarge));
        }
    }
    let kind = archive.by_name("mimetype").map(io::read_to_string);
    let kind = kind.unwrap_or(Ok(String::new()))?;
    if archive.index_for_name("xl/workbook.xml").is_some() {
        read_xlsx(bytes)
    } else if archive.index_for_name("word/document.xml").is_some() || kind.ends_with(".text") {
        Ok(Err(ListError::WordDocument))
    } else if kind.contains("spreadsheet") {
        read_ods(&io::read_to_string(archive.by_name("content.xml")?)?)
    } else {
        Ok(Err(ListError::OtherZip))
    }
}

fn read_xlsx(bytes: &[u8]) -> Sheets {
    let (mut book, mut tables, mut size) = (Xlsx::new(Cursor::new(bytes))?, Vec::new(), 0);
    let mut sheets = book.sheets_metadata().to_vec();
    sheets.retain(|s| s.visible == SheetVisible::Visible && s.typ == SheetType::WorkSheet);
    for sheet in sheets {
        let (mut cells, mut table) = (book.worksheet_cells_reader(&sheet.name)?, Table::default());
        while let Some(cell) = cells.next_cell()? {
            let text = match Data::from(cell.get_value().clone()) {
                Data::DateTime(time) => match time.to_ymd_hms_milli() {
                    (.., hour, min, _, _) if time.as_f64() < 1.0 => format!("{hour}:{min:02}"),
                    (year, month, day, ..) => format!("{year}-{month:02}-{day:02}"),
                },
                value => value.to_string(),
            };
            // Many cells can share one long string.
            size += text.len();
            if size > MAX_FILE_BYTES {
                return Ok(Err(ListError::TooLarge));
            }
            let (row, column) = cell.get_position();
            table.push(row as usize + 1, column, &text);
        }
        table.name = sheet.name;
        tables.push(table);
    }
    Ok(Ok(tables))
}

/// The spreadsheet library would lay out every empty cell of these, and not give a cell as it shows.
fn read_ods(content: &str) -> Sheets {
    let mut xml = quick_xml::Reader::from_str(content);
    xml.config_mut().expand_empty_elements = true;
    let get = |tag: &BytesStart, name: &str| {
        let value = tag.try_get_attribute(name).ok().flatten().map(|a| a.value);
        let value = value.unwrap_or_default();
        unescape(&value).unwrap_or_default().into_owned()
    };
    let (mut tables, mut table, mut text) = (Vec::new(), Table::default(), String::new());
    let (mut hidden, mut style, mut size) = (Vec::new(), String::new(), 0);
    // Each is that of the cell at hand, and the next after its copies.
    let (mut rows, mut columns) = (0..0, 0..0);
    loop {
        let event = xml.read_event()?;
        let next = |from: u32, tag: &BytesStart, name: &str| {
            let copies = get(tag, &format!("table:number-{name}-repeated"));
            from..from.saturating_add(copies.parse().unwrap_or(1))
        };
        match event {
            Event::Eof => return Ok(Ok(tables)),
            _ if size > MAX_FILE_BYTES => return Ok(Err(ListError::TooLarge)),
            Event::Text(part) => text += &part.into_inner(),
            Event::GeneralRef(name) => text += &unescape(&format!("&{};", name.into_inner()))?,
            Event::Start(tag) => match tag.name().as_ref() {
                "style:style" => style = get(&tag, "style:name"),
                _ if get(&tag, "table:display") == "false" => hidden.push(style.clone()),
                "table:table" if !hidden.contains(&get(&tag, "table:style-name")) => {
                    (table.name, rows) = (get(&tag, "table:name"), 0..0);
                }
                "table:table" | "office:annotation" => _ = xml.read_to_end(tag.name())?,
                "table:table-row" => (rows, columns) = (next(rows.end, &tag, "rows"), 0..0),
                "table:table-cell" | "table:covered-table-cell" => {
                    (columns, text) = (next(columns.end, &tag, "columns"), String::new());
                }
                "text:p" | "text:line-break" => text.push('\n'),
                "text:s" | "text:tab" => text.push(' '),
                _ => {}
            },
            Event::End(tag) if &*tag == "table:table" => tables.push(std::mem::take(&mut table)),
            Event::End(tag) if &*tag == "table:table-cell" => {
                for column in columns.clone().take(MAX_COPIES) {
                    size += text.len();
                    table.push(rows.start as usize + 1, column, &text);
                }
            }
            _ => {}
        }
    }
}
