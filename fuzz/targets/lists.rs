//! No bytes make the reader panic, and whatever it reads can be stored and played.

#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use wordnook_play::{Catalogue, List, Secret, is_printable};
use wordnook_reader::{Choices, Reading};

static TEXT: LazyLock<Catalogue> = LazyLock::new(Catalogue::english);

fuzz_target!(|bytes: &[u8]| {
    let lang = ["", "fr", "tr", "el"][bytes.len() % 4]
        .parse()
        .unwrap_or_default();
    let names = |names: &[&str]| Vec::from_iter(names.iter().map(|&name| name.to_owned()));
    let choices = Choices {
        lang,
        columns: names([&[][..], &[], &[], &["2", "1"], &["word"]][bytes.len() % 5]),
        sections: names(if bytes.len().is_multiple_of(7) {
            &["Week 1"]
        } else {
            &[]
        }),
        affixes: match bytes.len() % 3 {
            0 => bytes.to_vec(),
            _ => b"FORBIDDENWORD %".to_vec(),
        },
        ..Choices::default()
    };
    let Ok(reading) = Reading::of_file(bytes, &choices) else {
        return;
    };
    let said = [
        reading.describe_entries("", &TEXT),
        reading.describe_decision(&TEXT),
        reading.warnings(true, &TEXT),
    ];
    assert!(said.concat().concat().chars().all(is_printable));
    let stored =
        List::from_lines(&reading.list.to_lines(), lang).expect("a stored list reads back");
    assert!(stored.entries().eq(reading.list.entries()));
    for entry in reading.list.entries() {
        let secret = Secret::parse(entry.spelling, lang).expect("an entry can be played");
        let clue = secret.hide_in(&format!(
            "{} {}",
            entry.spelling,
            entry.clue.unwrap_or_default()
        ));
        assert!(clue.contains("___"), "a clue hides its word");
        assert_eq!(
            (&*secret.word().key(), secret.word().length()),
            (entry.key, entry.length)
        );
    }
});
