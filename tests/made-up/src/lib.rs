//! A language that exists for the tests alone, to show that a language is nothing but data.
//!
//! Its words are nonsense in Greek letters, with accents that do not count and a keyboard of its own.
//! Its catalogue is the English one in Cyrillic letters, so any Latin word on a screen came from the code.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement};
use wordnook_play::{Host, MemoryStore, Now, Profile};
use wordnook_rules::Word;
use wordnook_text::{Catalogue, ENGLISH};
use wordnook_words::{Pack, compile_accepted};

/// Accepted, but never dealt. The last is blocked.
const FURTHER_GUESSES: [&str; 3] = ["βαλόν", "νέφλα", "βαλόχ"];

/// For a to z.
const CYRILLIC: &str = "абцдефгхийклмнопщрстувшжыз";

/// The text files of the pack, by name.
fn pack_files() -> BTreeMap<String, String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("pack");
    let read = |entry: std::io::Result<fs::DirEntry>| {
        let entry = entry.unwrap();
        (
            entry.file_name().into_string().unwrap(),
            fs::read_to_string(entry.path()).unwrap(),
        )
    };
    folder.read_dir().unwrap().map(read).collect()
}

/// The set of its accepted words.
fn accepted() -> Vec<u8> {
    let files = pack_files();
    let words = files["secrets.txt"].lines().chain(FURTHER_GUESSES);
    let words = words.map(|word| Word::parse(word, "el".parse().unwrap()).unwrap());
    compile_accepted(words.map(|word| (word.length(), word.key())))
}

/// The whole pack.
pub fn pack() -> Pack {
    let mut files = pack_files();
    Pack::read(|name| Some(files.remove(name)?.leak()), accepted().leak()).unwrap()
}

/// A new player of the pack, whose clock stands on the day of its second puzzle.
pub fn profile() -> Profile {
    let now = Now {
        moment: "2026-01-02T12:00:00+00:00".parse().unwrap(),
        seconds_to_midnight: 3660,
    };
    let store = Box::new(MemoryStore::default());
    Profile::new(Some(store), Host::new(move || now, [0; 32]), &pack())
}

/// English text as the catalogue has it.
pub fn translate(english: &str) -> String {
    let letter = |sign: char| {
        let place = ('a'..='z').position(|letter| letter == sign.to_ascii_lowercase());
        match place.and_then(|place| CYRILLIC.chars().nth(place)) {
            Some(letter) if sign.is_ascii_uppercase() => letter.to_uppercase().collect(),
            letter => letter.unwrap_or(sign).to_string(),
        }
    };
    english.chars().map(letter).collect()
}

/// The catalogue as Fluent text.
fn catalogue_source() -> String {
    let mut resource = fluent_syntax::parser::parse(ENGLISH.to_owned()).unwrap();
    for entry in &mut resource.body {
        if let Entry::Message(message) = entry {
            message.value.iter_mut().for_each(translate_pattern);
        }
    }
    let source = fluent_syntax::serializer::serialize(&resource);
    source.replace(
        &format!("language-code = {}", translate("en")),
        "language-code = ru",
    )
}

/// The catalogue.
pub fn catalogue() -> Catalogue {
    Catalogue::new(catalogue_source().leak()).unwrap()
}

/// Every run of two or more Latin letters.
pub fn latin_words(text: &str) -> Vec<&str> {
    let runs = text.split(|sign: char| !sign.is_ascii_alphabetic());
    runs.filter(|run| run.len() > 1).collect()
}

fn translate_pattern(pattern: &mut Pattern<String>) {
    for element in &mut pattern.elements {
        match element {
            PatternElement::TextElement { value } => *value = translate(value),
            PatternElement::Placeable {
                expression: Expression::Select { variants, .. },
            } => {
                variants
                    .iter_mut()
                    .for_each(|variant| translate_pattern(&mut variant.value));
            }
            PatternElement::Placeable { .. } => {}
        }
    }
}
