//! A game or a list as one word that is safe in a URL: its version, its content and its check digits.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use percent_encoding::percent_decode_str;
use wordnook_rules::Lang;
use wordnook_words::Pack;

use super::{CodeError, v1, v2};
use crate::setup::daily::Day;
use crate::setup::{Secrets, Setup};

/// The longest that a code may be.
pub const MAX_CODE_BYTES: usize = 32 << 10;
/// Some apps cut a link of more characters than this.
pub const SAFE_LINK_CHARS: usize = 2000;
pub(super) const MAX_UNPACKED_BYTES: usize = 1 << 20;

const PREFIX: char = 'w';
const VERSION_1: &str = "w1";
const VERSION_2: &str = "w2";
/// The start of a daily puzzle's code, by its number of boards.
const DAILIES: [(usize, &str); 2] = [(1, "daily-"), (4, "four-")];
const CHECK_DIGITS: usize = 8;

/// The code of a set-up's rules with these words, each with its clue.
pub(crate) fn write_code(
    setup: &Setup,
    entries: Vec<(&str, Option<&str>)>,
) -> Result<String, CodeError> {
    let first_table = setup
        .lang
        .first_table_for(entries.iter().map(|&(word, _)| word));
    let has_new_letters = first_table.is_some_and(|first| first != setup.lang);
    let game = v1::code::write(setup, entries)?;
    let has_more = setup.title.is_some()
        || !setup.has_coach
        || !setup.rules.is_ordinary()
        || setup.stored_pack() != Lang::ENGLISH;
    let (version, json) = match has_new_letters || has_more {
        true => (VERSION_2, v2::code::write(setup, &game)),
        false => (VERSION_1, game),
    };
    let content = URL_SAFE_NO_PAD.encode(compress_to_vec(json.as_bytes(), 9));
    let body = format!("{version}{content}");
    // The digits come last, because programs that spot links drop a final - or _.
    let code = format!("{body}{}", check_digits(&body));
    match code.len() <= MAX_CODE_BYTES && json.len() <= MAX_UNPACKED_BYTES {
        true => Ok(code),
        false => Err(CodeError::TooLong(MAX_CODE_BYTES)),
    }
}

/// It names the day and the language alone, so that it gives no word away.
pub(crate) fn write_daily_code(number: i64, boards: usize, pack: Lang) -> Option<String> {
    let (_, start) = DAILIES.into_iter().find(|&(own, _)| own == boards)?;
    Some(match pack {
        Lang::ENGLISH => format!("{start}{number}"),
        _ => format!("{start}{number}-{}", pack.code()?),
    })
}

/// The pack that a code names, from among those beside any other.
pub(super) fn pack_of(lang: Lang, any: &Pack) -> Result<Pack, CodeError> {
    any.of_language(lang).ok_or(CodeError::OtherPack(lang))
}

/// The game in a code, or in a link that ends with one. It names its own pack.
pub fn read_code(text: &str, pack: &Pack) -> Result<Setup, CodeError> {
    // Mail wraps a long link, and a sentence may end right after it.
    let after_address = text.rsplit('#').next().unwrap_or(text);
    // A browser escapes those signs, and the spaces of a wrap.
    let unescaped = percent_decode_str(after_address).decode_utf8_lossy();
    let bare =
        unescaped.trim_matches(|c: char| c.is_whitespace() || "<>()\"'.,!\u{feff}".contains(c));
    let code: String = bare.split_whitespace().collect();
    let daily = |(boards, start): (usize, &str)| Some((boards, code.strip_prefix(start)?));
    if let Some((boards, day)) = DAILIES.into_iter().find_map(daily) {
        let named = day
            .rsplit_once('-')
            .and_then(|(day, code)| Some((day, code.parse().ok()?)));
        let (day, lang) = named.unwrap_or((day, Lang::ENGLISH));
        return match day.parse() {
            Ok(Day::Date(date)) => Ok(Setup::daily_of(boards, date, &pack_of(lang, pack)?)),
            _ => Err(CodeError::Altered),
        };
    }
    if text.contains(v2::result::START) {
        return Err(CodeError::IsResult);
    }
    let (version, content) = checked(&code)?
        .split_at_checked(VERSION_1.len())
        .filter(|(version, _)| [VERSION_1, VERSION_2].contains(version))
        .ok_or(CodeError::Newer)?;
    let packed = URL_SAFE_NO_PAD
        .decode(content)
        .map_err(|_| CodeError::Unplayable)?;
    let json = decompress_to_vec_with_limit(&packed, MAX_UNPACKED_BYTES)
        .map_err(|_| CodeError::Unplayable)?;
    let json = str::from_utf8(&json).map_err(|_| CodeError::Unplayable)?;
    let setup = match version {
        VERSION_1 => v1::code::read(json, true, &pack_of(Lang::ENGLISH, pack)?),
        _ => v2::code::read(json, pack),
    }?;
    match &setup.secrets {
        Secrets::Chosen(words) if words.len() != setup.rules.boards() || setup.rules.dodges() => {
            Err(CodeError::Unplayable)
        }
        _ => Ok(setup),
    }
}

/// A code less its check digits, if they match.
fn checked(code: &str) -> Result<&str, CodeError> {
    if code.len() > MAX_CODE_BYTES {
        return Err(CodeError::TooLong(MAX_CODE_BYTES));
    }
    let version = code.strip_prefix(PREFIX).unwrap_or_default();
    if !version.starts_with(|c: char| c.is_ascii_digit()) {
        return Err(CodeError::NotACode(VERSION_1));
    }
    match code.split_at_checked(code.len().saturating_sub(CHECK_DIGITS)) {
        Some((body, digits)) if check_digits(body) == digits => Ok(body),
        _ => Err(CodeError::Altered),
    }
}

fn check_digits(text: &str) -> String {
    format!("{:0CHECK_DIGITS$x}", checksum(text.as_bytes()))
}

/// CRC-32. The tables of a faster one would add 16 KB to the page.
pub(super) fn checksum(bytes: &[u8]) -> u32 {
    Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC).checksum(bytes)
}
