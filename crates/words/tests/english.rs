//! What is particular to the English words.

use std::sync::LazyLock;

use wordnook_words::{Accepted, Level, Pack, WordList};

static PACK: LazyLock<Pack> = LazyLock::new(Pack::english);

fn accepted(length: usize) -> Box<dyn Accepted> {
    PACK.accepted(length)
}

fn secrets(level: Level, length: usize) -> WordList {
    PACK.secrets(level, length)
}

#[test]
fn the_lists_are_large_enough() {
    let sum = |count: fn(usize) -> usize| (3..=15).map(count).sum::<usize>();
    assert!(sum(|length| secrets(Level::Normal, length).len()) > 10_000);
    assert!(sum(|length| accepted(length).keys().len()) > 200_000);
    assert!(secrets(Level::Normal, 5).len() >= 2000);
    assert!(secrets(Level::Easy, 3).len() >= 200);
    assert!((4..=8).all(|length| secrets(Level::Easy, length).len() >= 300));
    assert!(include_str!("../data/en/daily.txt").lines().count() >= 4 * 365 + 2);
}

#[test]
fn a_topic_has_its_own_sense_of_a_word() {
    let named = |name: &str| PACK.topic(name).unwrap();
    assert!(named("animals").words().any(|word| word == "whale"));
    assert_ne!(named("music").define("scale"), PACK.define("scale"));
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
        assert_eq!(accepted(length).keys(), [""; 0]);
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
        "cat",
        "spade",
        "swallow",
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
