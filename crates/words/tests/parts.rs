//! A pack in parts says what it lacks, and then holds all that the whole one does.

use std::collections::BTreeMap;

use wordnook_words::{FOLDERS, Level, Pack, Parts};

#[test]
fn a_part_that_is_missing_is_named_with_its_language() {
    let files = BTreeMap::from_iter(Parts::split(&Pack::english()));
    let parts = Parts::default();
    for folder in FOLDERS {
        parts.add_pack(folder.name, folder.pack().facts());
    }
    let pack = parts.packs().remove(0);
    for length in [2, 5, 5, 40] {
        pack.accepted(length);
        pack.secrets(Level::Normal, length);
    }
    pack.of_language("es".parse().unwrap()).unwrap().daily(0);
    assert_eq!(
        parts.take_missed(),
        ["en/accepted-5.txt", "en/secrets-5.txt", "es/daily.txt"]
    );
    parts.supply("en/accepted-5.txt", files["accepted-5.txt"].clone().leak());
    assert!(pack.accepted(5).contains("house"));
    assert!(!pack.accepted(5).contains("housd"));
    assert_eq!(parts.take_missed(), [""; 0]);
}

#[test]
fn all_the_parts_are_the_whole_pack() {
    // German has letters of two bytes that begin alike.
    for folder in &FOLDERS[..2] {
        let (whole, parts) = (folder.pack(), Parts::default());
        parts.add_pack(folder.name, whole.facts());
        for (name, text) in Parts::split(&whole) {
            parts.supply(&format!("{}/{name}", folder.name), text.leak());
        }
        let pack = parts.packs().remove(0);
        for length in 0..=20 {
            for level in [Level::Easy, Level::Normal] {
                assert!(
                    pack.secrets(level, length)
                        .words()
                        .eq(whole.secrets(level, length).words())
                );
            }
            for word in whole.secrets(Level::Normal, length).words() {
                assert_eq!(pack.define(word), whole.define(word));
            }
            assert!(
                pack.blocked(length)
                    .words()
                    .eq(whole.blocked(length).words())
            );
            assert!(pack.accepted(length).keys() == whole.accepted(length).keys());
        }
        assert!(pack.topics().eq(whole.topics()));
        assert_eq!(pack.daily(400), whole.daily(400));
        assert_eq!(parts.take_missed(), [""; 0]);
    }
}
