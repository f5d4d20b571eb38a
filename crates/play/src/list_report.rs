//! What a player is told of how a list was read.

use wordnook_reader::Reading;

use crate::games::Rules;
use crate::grammar::count;
use wordnook_text::printable;

/// So many skipped entries are named before the rest are only counted.
const MAX_NAMED: usize = 1000;

/// How a file was read and what was skipped, a line for each thing to say.
/// `language_advice` is how a language is chosen, as in `Use --lang`.
pub fn describe_reading(reading: &Reading, language_advice: &str) -> Vec<String> {
    let clues = reading
        .list
        .entries()
        .filter(|entry| entry.clue.is_some())
        .count();
    let mut lines = vec![
        format!(
            "Read {} and {}.",
            count(reading.list.len(), "word"),
            count(clues, "clue")
        ),
        format!("Encoding: {}. Reading: {}.", reading.encoding, reading.form),
    ];
    lines.extend(reading.notes.iter().cloned());
    if reading.wants_language {
        lines.push(format!("Each accented letter counts as a letter of its own. {language_advice} to match letters as a language does."));
    }
    if let Some(first) = reading.phrase_lines.first() {
        let phrases = count(reading.phrase_lines.len(), "phrase");
        lines.push(format!(
            "Word Puzzle skips {phrases} that Word Guess plays, the first on line {first}."
        ));
    }
    let named = reading.skipped.iter().take(MAX_NAMED);
    lines.extend(named.map(|entry| {
        format!(
            "Skipped line {}, '{}': {}.",
            entry.line, entry.text, entry.reason
        )
    }));
    if reading.skipped.len() > MAX_NAMED {
        lines.push(format!(
            "Skipped {} more.",
            reading.skipped.len() - MAX_NAMED
        ));
    }
    lines.iter().map(|line| printable(line)).collect()
}

/// What a game says of its list of secrets. `details` says where to learn more.
pub fn list_notices(reading: &Reading, rules: Rules, details: &str) -> Vec<String> {
    let phrases = match rules {
        Rules::Puzzle(_) => reading.phrase_lines.len(),
        Rules::WordGuess(_) => 0,
    };
    let mut lines = reading.warnings.clone();
    let skipped = reading.skipped.len() + phrases;
    let entries = if skipped == 1 { "entry" } else { "entries" };
    let cause = match phrases {
        0 => String::new(),
        _ => format!(
            " ({}, which only Word Guess plays)",
            count(phrases, "phrase")
        ),
    };
    if skipped > 0 {
        lines.push(format!(
            "Skipped {skipped} {entries} of the list{cause}. {details}"
        ));
    }
    lines.iter().map(|line| printable(line)).collect()
}

/// What a game says of its dictionary.
pub fn dictionary_notices(reading: &Reading, details: &str) -> Vec<String> {
    let mut lines = reading.warnings.clone();
    if reading.has_base_forms_only {
        lines.push("This dictionary holds base forms only, so plurals and other inflected forms are refused.".to_owned());
    }
    if !reading.skipped.is_empty() {
        lines.push(format!(
            "Skipped {} of the dictionary's entries. {details}",
            reading.skipped.len()
        ));
    }
    lines.iter().map(|line| printable(line)).collect()
}
