//! A result code. It has only letters and digits, which no chat takes for markup, and a mark at each end,
//! so that it is found again however a mail has wrapped and quoted it.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use wordnook_rules::{Lang, Outcome};

use super::write_pack;
use crate::format::code::{MAX_UNPACKED_BYTES, checksum};
use crate::format::v1::code::MAX_WORDS;
use crate::format::v1::json;
use crate::format::v1::rules::{self, GameName, RuleFields};
use crate::format::{CodeError, ResultFault};
use crate::lists::{Attempt, RunResult};
use crate::round::Help;
use crate::setup::{MAX_LABEL_CHARS, Setup, tidy_label};

/// Its first digit is the version. Between the marks, a 0 is always followed by a digit.
pub(in crate::format) const START: &str = "WNR20X";
pub(in crate::format) const END: &str = "0XWNR";

const ESCAPES: [(&str, &str); 3] = [("0", "01"), ("-", "02"), ("_", "03")];

/// The run, its number, the list, its size and its title, the game, its rules, and the words.
type Content = (
    String,
    usize,
    String,
    usize,
    Option<String>,
    GameName,
    RuleFields,
    Vec<Word>,
);

/// The place, the word, a letter for each flag, and the guesses.
type Word = (u32, String, String, Vec<String>);

/// Won, out of guesses, given up, the coach, the clue, and the letters of version 1.
const FLAGS: [char; 6] = ['w', 'o', 'g', 'c', 'k', '1'];
const OUTCOMES: [Outcome; 3] = [Outcome::Won, Outcome::OutOfGuesses, Outcome::GaveUp];

/// All that results must share to stand in one table. A clue may be mended between two links.
pub(crate) fn write_task(setup: &Setup, words: &[String]) -> String {
    let rules = rules::write(setup.rules, setup.lang);
    json(&(rules, write_pack(setup.stored_pack()), &setup.title, words))
}

pub(crate) fn write_result(result: &RunResult) -> Result<String, CodeError> {
    let (game, fields) = rules::write(result.rules, result.lang);
    let content: Content = (
        result.run.clone(),
        result.number,
        result.list.clone(),
        result.size,
        result.title.clone(),
        game,
        fields,
        result.attempts.iter().map(write_word).collect(),
    );
    let json = json(&content);
    if json.len() > MAX_UNPACKED_BYTES {
        return Err(CodeError::ResultTooLong(MAX_WORDS));
    }
    // The name stands first and unpacked, so that even a damaged code tells whose it is.
    let mut bytes = [
        result.name.as_bytes(),
        &[0],
        &compress_to_vec(json.as_bytes(), 9),
    ]
    .concat();
    bytes.extend(checksum(&bytes).to_be_bytes());
    let escape = |text: String, (sign, escaped): &(&str, &str)| text.replace(sign, escaped);
    let body = ESCAPES.iter().fold(URL_SAFE_NO_PAD.encode(bytes), escape);
    Ok(format!("{START}{body}{END}"))
}

/// Reads what stands between the marks, and replays it.
pub(in crate::format) fn read(body: &str) -> Result<RunResult, ResultFault> {
    let bytes = URL_SAFE_NO_PAD.decode(unescaped(body)).unwrap_or_default();
    let (bytes, _) = (bytes.split_last_chunk())
        .filter(|(bytes, check)| checksum(bytes).to_be_bytes() == **check)
        .ok_or(ResultFault::Altered)?;
    let result = unpack(bytes).filter(|result| result.check().is_ok());
    result.ok_or(ResultFault::NoGame)
}

/// The name in a code that may be cut off or altered further on.
pub(in crate::format) fn owner(body: &str) -> Option<String> {
    // A character has up to four bytes, and each of those takes less than four places.
    let start = unescaped(&body[..body.len().min(16 * MAX_LABEL_CHARS)]);
    let bytes = URL_SAFE_NO_PAD.decode(&start[..start.len() / 4 * 4]).ok()?;
    Some(split_name(&bytes)?.0)
}

fn unescaped(body: &str) -> String {
    let unescape = |text: String, (sign, escaped): &(&str, &str)| text.replace(escaped, sign);
    ESCAPES.iter().rev().fold(body.to_owned(), unescape)
}

fn split_name(bytes: &[u8]) -> Option<(String, &[u8])> {
    let end = memchr::memchr(0, bytes)?;
    Some((
        tidy_label(str::from_utf8(&bytes[..end]).ok()?)?,
        &bytes[end + 1..],
    ))
}

fn unpack(bytes: &[u8]) -> Option<RunResult> {
    let (name, packed) = split_name(bytes)?;
    let json = decompress_to_vec_with_limit(packed, MAX_UNPACKED_BYTES).ok()?;
    let (run, number, list, size, title, game, fields, words): Content =
        serde_json::from_slice(&json).ok()?;
    let (rules, lang) = rules::read(game, &fields).ok()?;
    if !(1..=MAX_WORDS).contains(&words.len()) || !words.is_sorted_by(|one, next| one.0 < next.0) {
        return None;
    }
    let attempts = words.into_iter().map(|word| read_word(word, lang));
    Some(RunResult {
        name,
        run,
        number,
        list,
        size,
        title: title.as_deref().and_then(tidy_label),
        rules,
        lang,
        attempts: attempts.collect::<Option<_>>()?,
    })
}

fn write_word(attempt: &Attempt) -> Word {
    let Attempt { help, lang, .. } = *attempt;
    let outcomes = OUTCOMES.map(|outcome| attempt.outcome == Some(outcome));
    let are_set = outcomes
        .into_iter()
        .chain([help.coach, help.clue, lang != lang.current()]);
    let flags = FLAGS.into_iter().zip(are_set).filter(|(_, is_set)| *is_set);
    let flags = flags.map(|(flag, _)| flag).collect();
    (
        attempt.place,
        attempt.word.clone(),
        flags,
        attempt.guesses.clone(),
    )
}

fn read_word((place, word, flags, guesses): Word, lang: Lang) -> Option<Attempt> {
    let [outcomes @ .., coach, clue, has_first_table] = FLAGS.map(|flag| flags.contains(flag));
    let texts = guesses.iter().chain([&word]).map(String::as_str);
    let first_table = has_first_table.then(|| lang.first_table_for(texts));
    let outcome = outcomes.iter().position(|&is_set| is_set);
    flags
        .chars()
        .all(|flag| FLAGS.contains(&flag))
        .then(|| Attempt {
            place,
            word,
            lang: first_table.flatten().unwrap_or(lang),
            guesses,
            outcome: outcome.map(|index| OUTCOMES[index]),
            help: Help { coach, clue },
        })
}
