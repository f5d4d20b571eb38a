//! What a file is, by its first bytes.

use encoding_rs::{Encoding, UTF_8};
use wordnook_text::Catalogue;

use crate::error::{FileKind, ListError};

/// So much of a file's start tells text from other data.
const SNIFF_BYTES: usize = 4096;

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
