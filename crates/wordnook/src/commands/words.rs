//! `wordnook words`: the secrets that would be dealt, and how a file was read.

use serde::Serialize;
use serde_json::{Value, json};
use wordnook_play::{Catalogue, Pool, Say, playable_entries, printable};

use crate::exit::Result;
use crate::files::read_list;
use crate::options::WordsOptions;
use crate::{language, output};

#[derive(Serialize)]
struct Word<'a> {
    word: &'a str,
    spelling: &'a str,
    clue: Option<&'a str>,
}

#[derive(Serialize)]
struct Section<'a> {
    name: &'a str,
    count: usize,
}

#[derive(Default, Serialize)]
struct Listing<'a> {
    words: Vec<Word<'a>>,
    skipped: Vec<Value>,
    sections: Vec<Section<'a>>,
    warnings: Vec<String>,
    /// How a file was read, in sentences.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<String>,
}

pub(crate) fn list(
    WordsOptions {
        file,
        selection,
        reading,
        json,
    }: &WordsOptions,
    text: &Catalogue,
) -> Result<()> {
    let Some(path) = file else {
        let pack = language::pack_or_warning(selection.language.lang, text);
        let (length, selection) = (selection.length, selection.selection(&pack));
        let pool = Pool::new(&pack, selection, length)?;
        let clue = |word: &str| Some(selection.meaning(&pack, word)?.clue);
        let words = || {
            pool.words()
                .map(|word| Word {
                    word,
                    spelling: word,
                    clue: clue(word),
                })
                .collect()
        };
        return match json {
            true => output::json(&Listing {
                words: words(),
                ..Listing::default()
            }),
            false => output::lines(pool.words()),
        };
    };
    let reading = read_list(
        path,
        reading.choices(selection.language.lang.unwrap_or_default()),
    )?;
    let entries = playable_entries(&reading.list, None, selection.length)?;
    let words = entries.map(|entry| Word {
        word: entry.word,
        spelling: entry.spelling,
        clue: entry.clue,
    });
    let mut notes = reading.describe_entries(&text.list_use_lang_option(), text);
    let warnings = reading.warnings(true, text);
    notes.splice(1..1, reading.describe_decision(text));
    if *json {
        let skipped = reading
            .skipped
            .iter()
            .map(|entry| json!({ "line": entry.line, "text": entry.text, "reason": entry.reason.say(text) }));
        return output::json(&Listing {
            words: words.collect(),
            skipped: skipped.collect(),
            sections: reading
                .sections
                .iter()
                .map(|(name, entries)| Section {
                    name,
                    count: entries.len(),
                })
                .collect(),
            warnings,
            notes,
        });
    }
    let line = |Word { spelling, clue, .. }: Word| {
        clue.map_or_else(
            || spelling.to_owned(),
            |clue| format!("{spelling}: {}", printable(clue)),
        )
    };
    // As comments, so that the output is itself a clean list.
    output::lines(
        words
            .map(line)
            .chain(notes.iter().map(|note| format!("# {note}")))
            .chain(
                warnings
                    .iter()
                    .map(|warning| format!("# {}", text.list_warning(warning))),
            ),
    )
}
