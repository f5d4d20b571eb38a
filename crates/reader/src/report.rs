//! What a player is told of how a list was read. Every line is safe to show.

use wordnook_text::{Catalogue, Say, printable};

use crate::Reading;
use crate::findings::Source;

/// So many skipped entries are named before the rest are only counted.
const MAX_NAMED: usize = 1000;

/// How a file was read and what was skipped, a line for each thing to say.
/// `language_advice` is the sentence that says how this front end takes a language.
pub fn describe_reading(reading: &Reading, language_advice: &str, text: &Catalogue) -> Vec<String> {
    let entries = reading.list.entries();
    let clues = entries.filter(|entry| entry.clue.is_some()).count();
    let form = reading.form.name(clues > 0, text);
    let mut lines = vec![
        text.list_read(reading.list.len(), clues),
        match &reading.source {
            Source::Encoding(name) => text.list_read_from_text(name, form),
            Source::Sheet(name) => text.list_read_from_sheet(name, form),
        },
    ];
    lines.extend(reading.notes.iter().map(|note| note.say(text)));
    if reading.wants_language {
        lines.push(format!(
            "{} {language_advice}",
            text.list_accents_distinct()
        ));
    }
    if let Some(first) = reading.phrase_lines.first() {
        lines.push(text.list_phrases(reading.phrase_lines.len(), first));
    }
    for entry in reading.skipped.iter().take(MAX_NAMED) {
        lines.push(text.list_skipped_line(entry.line, &entry.text, entry.reason.say(text)));
    }
    if reading.skipped.len() > MAX_NAMED {
        lines.push(text.list_skipped_more(reading.skipped.len() - MAX_NAMED));
    }
    safe(&lines)
}

/// What a game says of the file that holds its secrets.
pub fn list_notices(
    reading: &Reading,
    takes_phrases: bool,
    file: &str,
    text: &Catalogue,
) -> Vec<String> {
    let phrases = if takes_phrases {
        0
    } else {
        reading.phrase_lines.len()
    };
    let mut lines = reading.warnings(text);
    match (reading.skipped.len() + phrases, phrases) {
        (0, _) => {}
        (skipped, 0) => lines.push(text.list_skipped(skipped, file)),
        (skipped, _) => lines.push(text.list_skipped_phrases(skipped, phrases, file)),
    }
    safe(&lines)
}

/// What a game says of the file that holds its dictionary.
pub fn dictionary_notices(reading: &Reading, file: &str, text: &Catalogue) -> Vec<String> {
    let mut lines = reading.warnings(text);
    if reading.has_base_forms_only {
        lines.push(text.dictionary_base_forms());
    }
    if !reading.skipped.is_empty() {
        lines.push(text.dictionary_skipped(reading.skipped.len(), file));
    }
    safe(&lines)
}

fn safe(lines: &[String]) -> Vec<String> {
    lines.iter().map(|line| printable(line)).collect()
}
