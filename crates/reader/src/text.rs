//! From bytes to text, or to the name of what the file is instead.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use wordnook_text::{Catalogue, Say};

use crate::error::{FileKind, ListError};
use crate::{Table, read_workbook};

/// So much of a file's start tells text from other data.
const SNIFF_BYTES: usize = 4096;

/// The detector is slow, and gets so much from the first byte that is not ASCII.
const DETECT_BYTES: usize = 1 << 16;

const MAX_EMPTY_ROWS: usize = 100;

/// The bytes at some offset by which other kinds of file are known.
const SIGNATURES: [(usize, &[u8], FileKind); 15] = [
    (0, b"\x89PNG", Catalogue::file_picture),
    (0, b"\xff\xd8\xff", Catalogue::file_picture),
    (0, b"GIF8", Catalogue::file_picture),
    (8, b"WEBPVP8", Catalogue::file_picture),
    (4, b"ftyp", Catalogue::file_picture_or_video),
    (0, b"<svg", Catalogue::file_picture),
    (0, b"%PDF-", Catalogue::file_pdf),
    (0, b"{\\rtf", Catalogue::file_rich_text),
    (0, b"\xd0\xcf\x11\xe0", Catalogue::file_old_office),
    (0, b"\x1f\x8b", Catalogue::file_archive),
    (0, b"7z\xbc\xaf", Catalogue::file_archive),
    (0, b"<!doctype", Catalogue::file_web_page),
    (0, b"<html", Catalogue::file_web_page),
    (0, b"<?xml", Catalogue::file_xml),
    (0, b"\xff\xfe\0\0", Catalogue::file_utf32),
];

/// Whether these are the first bytes of a zip archive, as every workbook is.
pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// Refuses a file whose first bytes show that it is no list, so that the rest need not be read.
pub fn check_start(bytes: &[u8], encoding: Option<&'static Encoding>) -> Result<(), ListError> {
    let start = &bytes[..bytes.len().min(SNIFF_BYTES)];
    for (offset, signature, kind) in SIGNATURES {
        let found = start.get(offset..offset + signature.len());
        if found.is_some_and(|found| found.eq_ignore_ascii_case(signature)) {
            return Err(ListError::NotAList(kind));
        }
    }
    // A stray control character, or a colour code, does not make text binary.
    let (text, ..) = encoding.unwrap_or(UTF_8).decode(start);
    let is_control = |byte: &u8| matches!(byte, 0..=6 | 14..=25 | 28..=31);
    let controls = text.bytes().filter(is_control).count();
    let is_text = controls <= 3 || controls * 20 <= start.len() || is_zip(start);
    is_text.then_some(()).ok_or(ListError::Binary)
}

/// What a file is instead, if its first bytes show that it is no plain text.
pub fn other_than_text(bytes: &[u8]) -> Option<FileKind> {
    match check_start(bytes, None) {
        Err(ListError::NotAList(kind)) => Some(kind),
        Err(_) => Some(Catalogue::file_binary),
        Ok(()) => is_zip(bytes).then_some(Catalogue::file_any_zip),
    }
}

/// All the text of a file, to be searched for what is ASCII.
pub fn text_of_file(bytes: &[u8]) -> Result<String, ListError> {
    match is_zip(bytes) {
        true => Ok(text_of_sheets(&read_workbook(bytes)?)),
        false => Ok(text_of_bytes(bytes)),
    }
}

/// The same for a text file. A program that calls only this carries no spreadsheet reader.
pub fn text_of_bytes(bytes: &[u8]) -> String {
    tidy(&UTF_8.decode(bytes).0)
}

/// The same for a workbook, with a line for each row, whatever its cells hold.
pub fn text_of_sheets(sheets: &[Table]) -> String {
    let mut text = String::new();
    for sheet in sheets {
        let mut line = 1;
        for row in sheet.rows() {
            // A row far down must not cost its number in memory.
            text += &"\n".repeat(row.line().saturating_sub(line).min(MAX_EMPTY_ROWS));
            text.extend(row.cells().map(|(_, cell)| cell.replace('\n', " ") + "\t"));
            line = row.line();
        }
        text.push('\n');
    }
    text
}

/// Why a file in which no result code was found may have none. `fault` is what kept a workbook from being read.
pub fn no_results(bytes: &[u8], fault: Option<ListError>, text: &Catalogue) -> String {
    match (other_than_text(bytes), fault) {
        (_, Some(fault @ (ListError::TooLarge | ListError::Damaged(_)))) => fault.say(text),
        (Some(_), None) if is_zip(bytes) => text.error_no_result(),
        (Some(kind), _) => text.error_no_result_in_kind(kind(text)),
        (None, _) => text.error_no_result(),
    }
}

pub(crate) fn detect(bytes: &[u8]) -> &'static Encoding {
    let end = (Encoding::ascii_valid_up_to(bytes) + DETECT_BYTES).min(bytes.len());
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}

/// Every line ends with `\n`, and marks that no one can see are gone.
pub(crate) fn tidy(text: &str) -> String {
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    let plain = |c: char| match c {
        '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\0' | '\u{1a}' | '\u{feff}' => None,
        '\u{a0}' | '\u{202f}' => Some(' '),
        _ => Some(c),
    };
    text.chars().filter_map(plain).chain(['\n']).collect()
}
