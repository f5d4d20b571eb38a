//! From bytes to text, or to the name of what the file is instead.

use std::borrow::Cow;
use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;
use wordnook_rules::Lang;

use super::error::{FileKind, ListError, MAX_FILE_BYTES};
use super::workbook::Sheet;

/// So much of a file's start tells text from other data.
const SNIFF_BYTES: usize = 4096;

/// So much, from the first byte that is not ASCII, tells the encoding.
const DETECT_BYTES: usize = 1 << 16;

/// The bytes at some offset by which other kinds of file are known.
const SIGNATURES: [(usize, &[u8], FileKind); 16] = [
    (0, b"\x89PNG", FileKind::Picture),
    (0, b"\xff\xd8\xff", FileKind::Picture),
    (0, b"GIF87a", FileKind::Picture),
    (0, b"GIF89a", FileKind::Picture),
    (8, b"WEBPVP8", FileKind::Picture),
    (4, b"ftyp", FileKind::PictureOrVideo),
    (0, b"<svg", FileKind::Picture),
    (0, b"%PDF-", FileKind::Pdf),
    (0, b"{\\rtf", FileKind::RichText),
    (0, b"\xd0\xcf\x11\xe0", FileKind::OldOffice),
    (0, b"\x1f\x8b", FileKind::Archive),
    (0, b"7z\xbc\xaf", FileKind::Archive),
    (0, b"<!doctype", FileKind::WebPage),
    (0, b"<html", FileKind::WebPage),
    (0, b"<?xml", FileKind::Xml),
    (0, b"\xff\xfe\0\0", FileKind::Utf32),
];

/// The text of a list file.
#[derive(Debug)]
pub struct Decoded<'a> {
    pub(super) text: Cow<'a, str>,
    pub(super) encoding: String,
    pub(super) is_guessed: bool,
}

/// Refuses a file whose first bytes show that it is no list, so that the rest need not be read.
pub fn check_start(bytes: &[u8]) -> Result<(), ListError> {
    let start = &bytes[..bytes.len().min(SNIFF_BYTES)];
    for (offset, signature, kind) in SIGNATURES {
        let found = start.get(offset..offset + signature.len());
        if found.is_some_and(|found| found.eq_ignore_ascii_case(signature)) {
            return Err(ListError::NotAList(kind));
        }
    }
    // A stray control character, or a colour code, does not make text binary.
    let controls = start
        .iter()
        .filter(|byte| matches!(byte, 0..=6 | 14..=25 | 28..=31))
        .count();
    let is_binary = controls > 3 && controls * 20 > start.len();
    match is_binary && wide_encoding(start).is_none() && !Sheet::is_zip(start) {
        true => Err(ListError::NotAList(FileKind::Binary)),
        false => Ok(()),
    }
}

/// The text of a file that should be Unicode, with or without a byte-order mark.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    wide_encoding(bytes).unwrap_or(UTF_8).decode(bytes).0
}

/// The same as a stream of UTF-8, for a file of any size. Bytes that are no UTF-8 are passed on.
pub fn decode_stream(start: &[u8], rest: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new()
        .encoding(wide_encoding(start))
        .utf8_passthru(true)
        .build(start.chain(rest))
}

impl<'a> Decoded<'a> {
    /// Decodes a file. The language helps to guess an old encoding.
    pub fn of_bytes(bytes: &'a [u8], lang: Lang) -> Result<Self, ListError> {
        check(bytes)?;
        let unicode = wide_encoding(bytes).or_else(|| is_mostly_utf8(bytes).then_some(UTF_8));
        let (text, encoding, _) = unicode.unwrap_or_else(|| legacy(bytes, lang)).decode(bytes);
        Ok(Self {
            text,
            encoding: encoding.name().to_owned(),
            is_guessed: unicode.is_none(),
        })
    }

    /// Text that was typed or pasted, and so needs no decoder.
    pub fn of_text(text: &'a str) -> Result<Self, ListError> {
        check(text.as_bytes())?;
        Ok(Self {
            text: text.trim_start_matches('\u{feff}').into(),
            encoding: UTF_8.name().to_owned(),
            is_guessed: false,
        })
    }
}

fn check(bytes: &[u8]) -> Result<(), ListError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ListError::TooLarge);
    }
    check_start(bytes)
}

/// UTF-16, by its mark or by the small high bytes of an alphabet.
fn wide_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return Some(encoding).filter(|&encoding| encoding != UTF_8);
    }
    let (units, _) = bytes[..bytes.len().min(SNIFF_BYTES)].as_chunks::<2>();
    let is_high = |side: usize| {
        let small = units
            .iter()
            .filter(|unit| unit[side] <= 6 && **unit != [0, 0])
            .count();
        units.len() > 1 && small * 4 > units.len() * 3
    };
    [(1, UTF_16LE), (0, UTF_16BE)]
        .into_iter()
        .find(|&(side, _)| is_high(side))
        .map(|(_, encoding)| encoding)
}

/// A few bad bytes in UTF-8 spoil their own lines, and must not garble all the others.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    if str::from_utf8(bytes).is_ok() || Encoding::for_bom(bytes).is_some() {
        return true;
    }
    let (mut good, mut bad) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        good += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        bad += chunk.invalid().len();
    }
    good >= bad
}

fn legacy(bytes: &[u8], lang: Lang) -> &'static Encoding {
    let first = Encoding::ascii_valid_up_to(bytes).saturating_sub(SNIFF_BYTES);
    let sample = &bytes[first..bytes.len().min(first + DETECT_BYTES)];
    if is_mac_roman(sample) {
        return MACINTOSH;
    }
    // The detector takes a country's domain as its hint.
    let domain = lang.code().map(|code| match code {
        "en" | "ca" | "sv" | "da" | "nb" | "nn" => "com",
        "el" => "gr",
        "he" => "il",
        "uk" => "ua",
        "cs" => "cz",
        "sl" => "si",
        "ar" => "sa",
        "ja" => "jp",
        "ko" => "kr",
        "zh" => "cn",
        _ => code,
    });
    if matches!(domain, None | Some("com")) && is_western(sample) {
        return WINDOWS_1252;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, first + sample.len() == bytes.len());
    detector.guess(domain.map(str::as_bytes), Utf8Detection::Deny)
}

/// The detector misjudges short lists, so a few accents in Latin words are taken as Western.
fn is_western(sample: &[u8]) -> bool {
    let (text, _) = WINDOWS_1252.decode_without_bom_handling(sample);
    let others = Vec::from_iter(text.chars().filter(|c| !c.is_ascii()));
    let is_usual = |c: char| "áàâãäåæçéèêëíîïñóòôõöœúùûüß’‘“”–—•…¿¡\u{a0}".contains(c);
    others.len() < 40
        && others.len() * 2
            < sample
                .iter()
                .filter(|byte| byte.is_ascii_alphabetic())
                .count()
        && others.iter().flat_map(|c| c.to_lowercase()).all(is_usual)
}

/// Excel on a Mac writes small accented letters where Windows has signs and rare capitals.
fn is_mac_roman(sample: &[u8]) -> bool {
    let is_mac_letter = |byte: u8| matches!(byte, 0x87..=0x8a | 0x8d..=0x90 | 0x9f);
    sample.iter().filter(|byte| !byte.is_ascii()).count() * 3 < sample.len()
        && sample.iter().all(|byte| !matches!(byte, 0xd6..=0xff))
        && sample
            .windows(2)
            .any(|pair| pair[0].is_ascii_lowercase() && is_mac_letter(pair[1]))
}
