//! No bytes make the reader panic, and whatever it reads can be stored and played.

#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use wordnook_play::{Catalogue, List, Secret, is_printable};
use wordnook_reader::{Reading, describe_reading};

static TEXT: LazyLock<Catalogue> = LazyLock::new(Catalogue::english);

fuzz_target!(|bytes: &[u8]| {
    let lang = ["", "fr", "tr", "el"][bytes.len() % 4]
        .parse()
        .unwrap_or_default();
    let Ok(reading) = Reading::of_file(bytes, lang) else {
        return;
    };
    assert!(
        describe_reading(&reading, "", &TEXT)
            .concat()
            .chars()
            .all(is_printable)
    );
    let stored =
        List::from_lines(&reading.list.to_lines(), lang).expect("a stored list reads back");
    assert!(stored.entries().eq(reading.list.entries()));
    for entry in reading.list.entries() {
        let secret = Secret::parse(entry.word, lang).expect("an entry can be played");
        assert_eq!(
            (&*secret.word().key(), secret.word().length()),
            (entry.key, entry.length)
        );
    }
});
