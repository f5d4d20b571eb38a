//! What counts as a letter, and as the same letter.

use wordnook_rules::{Hint, HintRule, MAX_WORD_LEN, Secret, Word, WordError};

fn word(text: &str) -> Word {
    text.parse().unwrap()
}

fn large(text: &str) -> String {
    text.parse::<Secret>().unwrap().large()
}

fn hint(secret: &str, guess: &str) -> String {
    let hint = Hint::score(&word(secret), &guess.parse().unwrap(), HintRule::Counted);
    hint.unwrap().to_string()
}

#[test]
fn case_composition_and_final_forms_do_not_matter() {
    for (one, other) in [
        ("Café", "CAFE\u{301}"),
        ("straße", "STRAẞE"),
        ("λόγος", "ΛΌΓΟΣ"),
        ("λόγος", "λόγοσ"),
        ("ךםןףץ", "כמנפצ"),
        ("한글", "\u{1112}\u{1161}\u{11ab}\u{1100}\u{1173}\u{11af}"),
        ("می\u{200c}روم", "میروم"),
        ("word", "\u{feff}\u{a0} word\t\r"),
    ] {
        assert_eq!(word(one), word(other));
        assert_eq!(word(one).key(), word(other).key());
    }
}

#[test]
fn marked_letters_are_distinct() {
    for (one, other) in [
        ("é", "e"),
        ("ñ", "n"),
        ("й", "и"),
        ("ß", "s"),
        ("ı", "i"),
        ("İ", "i"),
    ] {
        assert_ne!(word(one), word(other));
    }
}

#[test]
fn a_letter_is_what_a_reader_takes_for_one() {
    for (text, length) in [
        ("straße", 6),
        ("İzmir", 5),
        ("q\u{303}a", 2),
        ("किताब", 3),
        ("日本語", 3),
    ] {
        assert_eq!(word(text).length(), length, "{text}");
    }
}

#[test]
fn a_word_keeps_its_own_spelling() {
    assert_eq!(large("straße"), "STRAẞE");
    assert_eq!(large("İzmir"), "İZMIR");
    assert_eq!(large("שלום"), "שלום");
    assert_eq!(word("ΛΌΓΟΣ").to_string(), "λόγος");
}

#[test]
fn every_letter_in_unicode_reads_back_from_how_it_is_shown() {
    let letters = ('\0'..=char::MAX).filter(|c| c.is_alphabetic());
    let words: Vec<Word> = letters.filter_map(|c| c.to_string().parse().ok()).collect();
    assert!(words.len() > 100_000);
    for letter in words {
        let large = String::from_iter(letter.letters().iter().map(|each| each.large()));
        assert_eq!(word(&large), letter);
        assert_eq!(word(&letter.to_string()), letter);
    }
}

#[test]
fn hints_use_the_spelling_of_the_guess() {
    assert_eq!(hint("straße", "straßa"), "S T R A ẞ _ ");
    assert_eq!(hint("σκηνή", "λόγος"), "_ _ _ _ ς ");
}

#[test]
fn a_script_without_capitals_brackets_a_right_place() {
    assert_eq!(hint("רמה", "רעם"), "[ר] _ ם ");
    assert_eq!(hint("კატა", "კაცი"), "[კ] [ა] _ _ ");
}

#[test]
fn a_word_has_one_to_64_letters_and_nothing_else() {
    assert_eq!(word(&"é".repeat(MAX_WORD_LEN)).length(), 64);
    assert_eq!("a".repeat(65).parse::<Word>(), Err(WordError::Length(65)));
    assert_eq!(" ".parse::<Word>(), Err(WordError::Length(0)));
    for (text, culprit) in [
        ("b4ll", "4"),
        ("ice cream", " "),
        ("\u{93f}a", "\u{93f}"),
        ("a\u{3164}", "\u{3164}"),
    ] {
        assert_eq!(
            text.parse::<Word>(),
            Err(WordError::NotALetter(culprit.into()))
        );
    }
}
