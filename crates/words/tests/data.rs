//! What must hold for every pack.

use std::collections::BTreeSet;

use rust_stemmers::{Algorithm, Stemmer};
use wordnook_rules::Word;
use wordnook_words::{Definition, FOLDERS, Folder, Level, Pack, compile_accepted};

fn packs() -> Vec<Pack> {
    Pack::english().all()
}

fn file(folder: &Folder, name: &str) -> &'static str {
    folder.texts.iter().find(|text| text.0 == name).unwrap().1
}

/// Its number of letters and its key.
fn spelt(pack: &Pack, text: &str) -> (usize, String) {
    let word = Word::parse(text, pack.letters()).unwrap();
    (word.length(), word.key())
}

fn is_secret(pack: &Pack, word: &str) -> bool {
    pack.secrets(Level::Normal, spelt(pack, word).0)
        .contains(word)
}

fn all_secrets(pack: &Pack, level: Level) -> Vec<&'static str> {
    pack.secret_lengths()
        .flat_map(|length| pack.secrets(level, length).words())
        .collect()
}

/// Each secret with each definition that it can be shown with.
fn all_definitions(pack: &Pack) -> Vec<(&'static str, Definition)> {
    let usual = all_secrets(pack, Level::Normal)
        .into_iter()
        .map(|word| (word, pack.define(word)));
    let of_topics = pack
        .topics()
        .flat_map(|topic| topic.words().map(move |w| (w, topic.define(w))));
    let defined = |(word, found): (_, Option<_>)| (word, found.unwrap_or_else(|| panic!("{word}")));
    usual.chain(of_topics).map(defined).collect()
}

fn words_of(text: &str) -> Vec<String> {
    let words = text.split(|c: char| !c.is_alphabetic());
    words
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}

fn stem(pack: &Pack, word: &str) -> String {
    let algorithm = match pack.language().code().unwrap() {
        "de" => Algorithm::German,
        "en" => Algorithm::English,
        "es" => Algorithm::Spanish,
        "fr" => Algorithm::French,
        "it" => Algorithm::Italian,
        "nl" => Algorithm::Dutch,
        "pt" => Algorithm::Portuguese,
        "ru" => Algorithm::Russian,
        // Snowball has no Polish.
        _ if word.chars().count() < 4 => return word.to_owned(),
        _ => {
            return word
                .strip_suffix(|c| "aąeęiouy".contains(c))
                .unwrap_or(word)
                .to_owned();
        }
    };
    Stemmer::create(algorithm).stem(word).into_owned()
}

#[test]
fn there_are_nine_packs_and_each_knows_the_others() {
    let codes = Vec::from_iter(FOLDERS.iter().map(|folder| folder.name));
    assert_eq!(codes.join(" "), "en de es fr it nl pl pt ru");
    for code in codes {
        for pack in packs() {
            let other = pack.of_language(code.parse().unwrap()).unwrap();
            assert_eq!(other.language().code(), Some(code));
        }
    }
    assert!(Pack::english().of_language("sv".parse().unwrap()).is_none());
}

#[test]
fn the_lists_are_large_enough() {
    for pack in packs() {
        let count = |level, length| pack.secrets(level, length).len();
        assert!(all_secrets(&pack, Level::Normal).len() >= 2500, "{pack:?}");
        assert!(all_secrets(&pack, Level::Easy).len() >= 800, "{pack:?}");
        assert!(count(Level::Normal, 5) >= 800, "{pack:?}");
        assert!(
            (4..=9).all(|length| count(Level::Normal, length) >= 100),
            "{pack:?}"
        );
        assert!(
            pack.secret_lengths()
                .all(|length| count(Level::Easy, length) >= 10),
            "{pack:?}"
        );
        assert!(pack.accepted(5).keys().len() > 4000, "{pack:?}");
    }
}

#[test]
fn every_pack_has_the_english_topics_with_enough_secrets() {
    let names = |pack: &Pack| Vec::from_iter(pack.topics().map(|topic| topic.name()));
    for pack in packs() {
        assert_eq!(names(&pack), names(&Pack::english()), "{pack:?}");
        for topic in pack.topics() {
            assert!(topic.words().count() >= 40, "{pack:?} {topic:?}");
            assert!(topic.words().all(|word| is_secret(&pack, word)));
            assert_eq!(pack.topic(&topic.name().to_uppercase()), Some(topic));
        }
    }
}

#[test]
fn the_files_have_the_order_that_the_search_relies_on() {
    for folder in FOLDERS {
        let pack = folder.pack();
        for name in ["blocked.txt", "secrets.txt", "easy.txt"] {
            let text = file(folder, name);
            assert!(text.ends_with('\n') && text == text.to_lowercase());
            let places = text.lines().map(|word| (spelt(&pack, word).0, word));
            assert!(
                places.is_sorted_by(|one, next| one < next),
                "{pack:?} {name}"
            );
        }
        let lines = file(folder, "secrets.txt").lines();
        assert!(lines.eq(all_secrets(&pack, Level::Normal)), "{pack:?}");
    }
}

#[test]
fn every_secret_is_accepted_can_be_typed_and_has_letters_of_its_own() {
    for pack in packs() {
        let (keys, mut seen) = (String::from_iter(pack.keyboard()), BTreeSet::new());
        for word in all_secrets(&pack, Level::Normal) {
            let (length, key) = spelt(&pack, word);
            assert!(pack.accepted(length).contains(&key), "{word}");
            assert!(key.chars().all(|letter| keys.contains(letter)), "{word}");
            assert!(seen.insert(key), "{word}");
        }
        for word in all_secrets(&pack, Level::Easy) {
            assert!(is_secret(&pack, word), "{word}");
        }
    }
}

#[test]
fn every_secret_has_a_definition_and_a_clue_without_the_word_or_its_stem() {
    for pack in packs() {
        for (word, definition) in all_definitions(&pack) {
            assert!(definition.clue.contains(char::is_alphabetic), "{word}");
            assert!(!definition.text.contains(char::is_control), "{word}");
            for other in words_of(definition.clue) {
                assert!(
                    !spelt(&pack, &other).1.contains(&spelt(&pack, word).1),
                    "{word}"
                );
                assert_ne!(stem(&pack, &other), stem(&pack, word), "{word}");
            }
        }
    }
}

#[test]
fn no_secret_or_definition_holds_a_blocked_word() {
    for pack in packs() {
        let lengths = pack.accepted_lengths();
        let blocked = BTreeSet::from_iter(lengths.flat_map(|length| pack.blocked(length).words()));
        assert!(blocked.len() > 500, "{pack:?}");
        for (word, definition) in all_definitions(&pack) {
            for other in words_of(&format!("{word} {}", definition.text)) {
                assert!(
                    !blocked.contains(&*spelt(&pack, &other).1),
                    "{word}: {other}"
                );
            }
        }
    }
}

#[test]
fn guesses_are_inflected_and_small_words_but_no_names_and_blocked_ones_are_known_in_every_form() {
    for (code, words, name, blocked) in [
        (
            "de",
            "nicht immer häuser gingen größer musste aufgab",
            "berlin",
            "ärsche",
        ),
        ("es", "fuimos árboles niñas comió hazlo", "madrid", "putas"),
        ("fr", "étions cœurs mangé yeux litres", "toulouse", "merdes"),
        ("it", "della anche andavo amiche perché", "milano", "cazzi"),
        (
            "nl",
            "huizen liepen ijsje gewerkt ideeën",
            "utrecht",
            "hoeren",
        ),
        ("pl", "kotami poszła książek żółte", "gdańsk", "kurwy"),
        ("pt", "fomos corações comeu irmãs", "curitiba", "putas"),
        ("ru", "котами пошла ёлки елки книгу", "воронеж", "жопу"),
    ] {
        let pack = Pack::english().of_language(code.parse().unwrap()).unwrap();
        let is_accepted = |word| {
            let (length, key) = spelt(&pack, word);
            pack.accepted(length).contains(&key)
        };
        for word in words.split(' ').chain([blocked]) {
            assert!(is_accepted(word), "{word}");
        }
        assert!(!is_accepted(name), "{name}");
        let (length, key) = spelt(&pack, blocked);
        assert!(pack.blocked(length).contains(&key), "{blocked}");
    }
}

#[test]
fn a_daily_table_has_two_years_of_secrets_without_a_repeat_and_then_starts_again() {
    for folder in FOLDERS {
        let (pack, table) = (
            folder.pack(),
            Vec::from_iter(file(folder, "daily.txt").lines()),
        );
        assert!(
            (750..=table.len()).contains(&pack.daily_lines_for_boards()),
            "{pack:?}"
        );
        assert_eq!(BTreeSet::from_iter(&table).len(), table.len());
        for (day, word) in table.iter().enumerate() {
            assert!(pack.secrets(Level::Normal, 5).contains(word), "{word}");
            assert_eq!(
                [day, day + table.len()].map(|day| pack.daily(day)),
                [*word; 2]
            );
        }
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
                accepted.keys().iter().any(|found| found == key),
                letters == length,
                "{key}"
            );
        }
    }
}
