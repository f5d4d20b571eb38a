//! What must hold for the whole of the built-in data.

use wordnook_words::{Level, SECRET_LENGTHS, accepted, define, secrets};

fn all_secrets(level: Level) -> Vec<&'static str> {
    SECRET_LENGTHS
        .flat_map(|length| secrets(level, length).words())
        .collect()
}

#[test]
fn the_lists_are_large_enough() {
    assert!(all_secrets(Level::Normal).len() > 10_000);
    assert!((3..=15).map(|length| accepted(length).len()).sum::<usize>() > 200_000);
    for length in SECRET_LENGTHS {
        let easy = secrets(Level::Easy, length).len();
        assert!(
            (100..secrets(Level::Normal, length).len()).contains(&easy),
            "{length}"
        );
    }
}

#[test]
fn the_files_have_the_order_that_the_search_relies_on() {
    for file in [
        include_str!("../data/accepted.txt"),
        include_str!("../data/secrets.txt"),
        include_str!("../data/easy.txt"),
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
        Vec::from_iter(include_str!("../data/secrets.txt").lines())
    );
}

#[test]
fn indexing_agrees_with_reading_through() {
    let list = secrets(Level::Normal, 7);
    let indexed: Vec<_> = (0..).map_while(|index| list.get(index)).collect();
    assert_eq!(indexed, Vec::from_iter(list.words()));
    assert_eq!(indexed.len(), list.len());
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
fn every_secret_has_a_definition_and_a_clue_without_the_word() {
    for word in all_secrets(Level::Normal) {
        let definition = define(word).unwrap_or_else(|| panic!("{word} has no definition"));
        assert!(definition.text.contains(char::is_alphabetic), "{word}");
        assert!(!definition.text.contains(char::is_control), "{word}");
        assert!(!definition.clue.to_lowercase().contains(word), "{word}");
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
fn blocked_words_and_plain_inflections_are_guesses_but_never_secrets() {
    // One from each block list, then one for each ending.
    for word in [
        "sexy", "idiot", "corpse", "glasses", "tired", "running", "roaring", "bigger", "greatest",
    ] {
        assert!(accepted(word.len()).contains(word), "{word}");
        assert!(!secrets(Level::Normal, word.len()).contains(word), "{word}");
        assert_eq!(define(word), None);
    }
    for word in [
        "forest", "bother", "evening", "wedding", "number", "ceiling", "building", "teacher",
        "seed", "glass",
    ] {
        assert!(secrets(Level::Normal, word.len()).contains(word), "{word}");
    }
}

#[test]
fn a_definition_skips_slurs_and_figurative_people() {
    for (word, part) in [
        ("taco", "tortilla"),
        ("tiger", "feline"),
        ("whale", "mammal"),
    ] {
        assert!(define(word).unwrap().text.contains(part), "{word}");
    }
}

#[test]
fn a_sense_that_masking_would_empty_gives_way_to_the_next() {
    for (word, part) in [("sleep", "state of rest"), ("invest", "qualities")] {
        assert!(define(word).unwrap().clue.contains(part), "{word}");
    }
}
