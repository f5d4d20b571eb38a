//! What must hold for the whole of the built-in data.

use rust_stemmers::{Algorithm, Stemmer};
use wordnook_words::{
    Definition, Level, SECRET_LENGTHS, Topic, accepted, blocked, define, secrets,
};

/// Each secret with each definition that it can be shown with.
fn all_definitions() -> Vec<(&'static str, Definition)> {
    let usual = all_secrets(Level::Normal)
        .into_iter()
        .map(|word| (word, define(word)));
    let of_topics = Topic::all().flat_map(|topic| topic.words().map(move |w| (w, topic.define(w))));
    let defined = |(word, found): (_, Option<_>)| (word, found.unwrap_or_else(|| panic!("{word}")));
    usual.chain(of_topics).map(defined).collect()
}

fn words_of(text: &str) -> Vec<String> {
    text.split(|c: char| !c.is_alphabetic())
        .map(str::to_lowercase)
        .collect()
}

fn all_secrets(level: Level) -> Vec<&'static str> {
    SECRET_LENGTHS
        .flat_map(|length| secrets(level, length).words())
        .collect()
}

#[test]
fn the_lists_are_large_enough() {
    assert!(all_secrets(Level::Normal).len() > 10_000);
    assert!((3..=15).map(|length| accepted(length).len()).sum::<usize>() > 200_000);
    assert!(secrets(Level::Normal, 5).len() >= 2000);
    for length in SECRET_LENGTHS {
        let least = if length <= 8 { 300 } else { 10 };
        assert!(secrets(Level::Easy, length).len() >= least, "{length}");
    }
}

#[test]
fn each_topic_has_enough_secrets() {
    assert!(Topic::all().count() >= 8);
    for topic in Topic::all() {
        assert!(topic.words().count() >= 60, "{topic:?}");
        assert!(
            topic
                .words()
                .all(|word| secrets(Level::Normal, word.len()).contains(word))
        );
        assert_eq!(topic.name().to_uppercase().parse(), Ok(topic));
    }
    let named = |name: &str| name.parse::<Topic>().unwrap();
    assert!(named("animals").words().any(|word| word == "whale"));
    assert_ne!(named("music").define("scale"), define("scale"));
}

#[test]
fn the_files_have_the_order_that_the_search_relies_on() {
    for file in [
        include_str!("../data/en/accepted.txt"),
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
            assert!(!blocked(other.len()).contains(&other), "{word}: {other}");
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
    assert!(accepted(2).is_empty() && accepted(16).is_empty() && accepted(usize::MAX).is_empty());
}

#[test]
fn blocked_dull_and_inflected_words_are_guesses_but_never_secrets() {
    // One from each block list, and an inflection of one.
    let unsuitable = ["sexy", "idiot", "corpse", "idiots"];
    assert!(
        unsuitable
            .iter()
            .all(|word| blocked(word.len()).contains(word))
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
        assert_eq!(define(word), None);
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
        assert!(define(word).unwrap().text.contains(part), "{word}");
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
            [day, day + table.len()].map(wordnook_words::daily),
            [*word; 2]
        );
    }
}
