//! A pack in parts says what it lacks, and then holds all that the whole one does.

use std::collections::BTreeMap;

use wordnook_words::{Level, Pack, Parts};

#[test]
fn a_part_that_is_missing_or_spoilt_is_named() {
    let files = BTreeMap::from_iter(Parts::split(&Pack::english()));
    let parts = Parts::default();
    let supply = |name: &str| parts.supply(name, files[name].clone().leak()).unwrap();
    assert!(parts.pack().is_err());
    assert_eq!(parts.take_missed(), ["facts.txt"]);
    supply("facts.txt");
    let pack = parts.pack().unwrap();
    assert!(parts.supply("accepted-5.fst", b"<!doctype html>").is_err());
    for length in [2, 5, 5, 40] {
        pack.accepted(length);
        pack.secrets(Level::Normal, length);
    }
    assert_eq!(parts.take_missed(), ["accepted-5.fst", "secrets-5.txt"]);
    supply("accepted-5.fst");
    assert!(pack.accepted(5).contains("house"));
    assert_eq!(parts.take_missed(), [""; 0]);
}

#[test]
fn all_the_parts_are_the_whole_pack() {
    let (whole, parts) = (Pack::english(), Parts::default());
    for (name, bytes) in Parts::split(&whole) {
        parts.supply(&name, bytes.leak()).unwrap();
    }
    let pack = parts.pack().unwrap();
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
        assert!(
            pack.accepted(length)
                .keys()
                .eq(whole.accepted(length).keys())
        );
    }
    assert!(pack.topics().eq(whole.topics()));
    assert_eq!(pack.daily(400), whole.daily(400));
    assert_eq!(parts.take_missed(), [""; 0]);
}
