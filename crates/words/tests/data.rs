//! What must hold for the whole of the built-in data.

use std::sync::LazyLock;

use rust_stemmers::{Algorithm, Stemmer};
use wordnook_words::{Accepted, Definition, FOLDERS, Level, Pack, WordList, compile_accepted};

static PACK: LazyLock<Pack> = LazyLock::new(Pack::english);

fn accepted(length: usize) -> Accepted<'static> {
    PACK.accepted(length)
}

fn secrets(level: Level, length: usize) -> WordList {
    PACK.secrets(level, length)
}

/// Each secret with each definition that it can be shown with.
fn all_definitions() -> Vec<(&'static str, Definition)> {
    let usual = all_secrets(Level::Normal)
        .into_iter()
        .map(|word| (word, PACK.define(word)));
    let of_topics = PACK
        .topics()
        .flat_map(|topic| topic.words().map(move |w| (w, topic.define(w))));
    let defined = |(word, found): (_, Option<_>)| (word, found.unwrap_or_else(|| panic!("{word}")));
    usual.chain(of_topics).map(defined).collect()
}

fn words_of(text: &str) -> Vec<String> {
    text.split(|c: char| !c.is_alphabetic())
        .map(str::to_lowercase)
        .collect()
}

fn all_secrets(level: Level) -> Vec<&'static str> {
    PACK.secret_lengths()
        .flat_map(|length| secrets(level, length).words())
        .collect()
}

#[test]
fn the_lists_are_large_enough() {
    assert!(all_secrets(Level::Normal).len() > 10_000);
    assert!(
        (3..=15)
            .map(|length| accepted(length).keys().count())
            .sum::<usize>()
            > 200_000
    );
    assert!(secrets(Level::Normal, 5).len() >= 2000);
    for length in PACK.secret_lengths() {
        let least = if length <= 8 { 300 } else { 10 };
        assert!(secrets(Level::Easy, length).len() >= least, "{length}");
    }
}

#[test]
fn each_topic_has_enough_secrets() {
    assert!(PACK.topics().count() >= 8);
    for topic in PACK.topics() {
        assert!(topic.words().count() >= 60, "{topic:?}");
        assert!(
            topic
                .words()
                .all(|word| secrets(Level::Normal, word.len()).contains(word))
        );
        assert_eq!(PACK.topic(&topic.name().to_uppercase()), Some(topic));
    }
    let named = |name: &str| PACK.topic(name).unwrap();
    assert!(named("animals").words().any(|word| word == "whale"));
    assert_ne!(named("music").define("scale"), PACK.define("scale"));
}

#[test]
fn the_files_have_the_order_that_the_search_relies_on() {
    let keys = PACK
        .accepted_lengths()
        .flat_map(|length| accepted(length).keys());
    let accepted = String::from_iter(keys.map(|key| key + "\n"));
    for file in [
        &accepted,
        include_str!("../data/en/blocked.txt"),
        include_str!("../data/en/secrets.txt"),
        include_str!("../data/en/easy.txt"),
    ] {
        assert!(file.ends_with('\n'));
        assert!(file.bytes().all(|b| b.is_ascii_lowercase() || b == b'\n'));
        assert!(
            file.lines()
                .is_sorted_by(|a, b| (a.len(), a) < (b.len(), b))
        );
    }
    assert_eq!(
        all_secrets(Level::Normal),
        Vec::from_iter(include_str!("../data/en/secrets.txt").lines())
    );
}

#[test]
fn every_secret_is_accepted_and_every_easy_word_is_a_secret() {
    for word in all_secrets(Level::Normal) {
        assert!(accepted(word.len()).contains(word), "{word}");
    }
    for word in all_secrets(Level::Easy) {
        assert!(secrets(Level::Normal, word.len()).contains(word), "{word}");
    }
}

#[test]
fn every_secret_has_a_definition_and_a_clue_without_the_word_or_its_stem() {
    let stemmer = Stemmer::create(Algorithm::English);
    for (word, definition) in all_definitions() {
        assert!(definition.clue.contains(char::is_alphabetic), "{word}");
        assert!(!definition.text.contains(char::is_control), "{word}");
        for other in words_of(definition.clue) {
            assert!(!other.contains(word), "{word}");
            assert_ne!(stemmer.stem(&other), stemmer.stem(word));
        }
    }
}

#[test]
fn no_secret_or_definition_holds_a_blocked_word() {
    for (word, definition) in all_definitions() {
        for other in words_of(&format!("{word} {}", definition.text)) {
            assert!(
                !PACK.blocked(other.len()).contains(&other),
                "{word}: {other}"
            );
        }
    }
}

#[test]
fn guesses_include_inflections_dialects_and_modern_words() {
    for word in [
        "geese", "walked", "colour", "color", "cafe", "admin", "cyber", "intro", "morph", "soare",
        "roate",
    ] {
        assert!(accepted(word.len()).contains(word), "{word}");
    }
    for word in ["aaaaa", "zzzzz", "appl", "apples", "Apple", ""] {
        assert!(!accepted(5).contains(word), "{word}");
    }
    for length in [2, 16, usize::MAX] {
        assert_eq!(accepted(length).keys().next(), None);
    }
}

#[test]
fn blocked_dull_and_inflected_words_are_guesses_but_never_secrets() {
    // One from each block list, and an inflection of one.
    let unsuitable = ["sexy", "idiot", "corpse", "idiots"];
    assert!(
        unsuitable
            .iter()
            .all(|word| PACK.blocked(word.len()).contains(word))
    );
    let unfair = [
        "dimer",
        "deliciously",
        "running",
        "bigger",
        "sworn",
        "teeth",
    ];
    for word in unsuitable.into_iter().chain(unfair) {
        assert!(accepted(word.len()).contains(word), "{word}");
        assert!(!secrets(Level::Normal, word.len()).contains(word), "{word}");
        assert_eq!(PACK.define(word), None);
    }
}

#[test]
fn everyday_words_are_dealt_with_the_sense_that_comes_to_mind() {
    for word in [
        "forest",
        "evening",
        "building",
        "sushi",
        "website",
        "astronaut",
        "about",
    ] {
        assert!(secrets(Level::Normal, word.len()).contains(word), "{word}");
    }
    for (word, part) in [
        ("taco", "tortilla"),
        ("tiger", "stripes"),
        ("whale", "mammal"),
    ] {
        assert!(PACK.define(word).unwrap().text.contains(part), "{word}");
    }
}

#[test]
fn the_daily_table_has_four_years_of_secrets_without_a_repeat_and_then_starts_again() {
    let table = Vec::from_iter(include_str!("../data/en/daily.txt").lines());
    assert!(table.len() >= 4 * 365 + 2);
    assert_eq!(
        std::collections::BTreeSet::from_iter(&table).len(),
        table.len()
    );
    for (day, word) in table.iter().enumerate() {
        assert!(secrets(Level::Normal, 5).contains(word), "{word}");
        assert_eq!(
            [day, day + table.len()].map(|day| PACK.daily(day)),
            [*word; 2]
        );
    }
}

#[test]
fn every_folder_is_a_pack_of_its_language() {
    for folder in FOLDERS {
        assert_eq!(folder.pack().language().code(), Some(folder.name));
    }
}

#[test]
fn accepted_words_are_found_by_their_letters_and_not_by_bytes_or_code_points() {
    let words = [
        (3, "cat"),
        (3, "кот"),
        (3, "किताब"),
        (4, "кота"),
        (5, "crane"),
    ];
    let set = compile_accepted(words.map(|(length, key)| (length, key.to_owned())));
    let texts = FOLDERS[0].texts;
    let file = |name: &str| Some(texts.iter().find(|text| text.0 == name)?.1);
    let pack = Pack::read(file, set.leak()).unwrap();
    for length in 3..=6 {
        let accepted = pack.accepted(length);
        for (letters, key) in words {
            assert_eq!(accepted.contains(key), letters == length, "{key}");
            assert_eq!(
                accepted.keys().any(|found| found == key),
                letters == length,
                "{key}"
            );
        }
    }
}
