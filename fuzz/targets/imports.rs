//! No bytes make an import panic, and whatever it takes opens, counts and exports again.

#![no_main]

use std::collections::BTreeMap;
use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use wordnook_play::{
    Catalogue, Command, History, KeyValueStore, Now, Pack, Session, SharedResult, StoreError, View,
    shortcuts,
};
use wordnook_reader::decode_text;

fn imported(text: &str) -> (History, String) {
    let history = History::new(
        Some(Box::new(KeyValueStore(BTreeMap::new()))),
        Now::default,
        [0; 32],
        &Pack::english(),
    );
    history.import(text).expect("the store is sound");
    let mut export = String::new();
    let write = |line: String| {
        export.extend([&line, "\n"]);
        Ok::<(), StoreError>(())
    };
    history.export(write).expect("the store is sound");
    (history, export)
}

static TEXT: LazyLock<Catalogue> = LazyLock::new(Catalogue::english);

fuzz_target!(|bytes: &[u8]| {
    let (history, export) = imported(&decode_text(bytes));
    assert_eq!(imported(&export).1, export);
    history.stats().expect("the store is sound").scorecards();
    shortcuts(&history, &TEXT);
    let opened = [Session::resume(&history), Session::last_finished(&history)];
    assert_eq!(opened.iter().any(Result::is_ok), !export.is_empty());
    for mut session in opened.into_iter().flatten() {
        session.opening();
        session.request(Command::GiveUp);
        assert!(
            View::new(&session, &TEXT).ending.is_some()
                && SharedResult::new(&session, &TEXT).is_some()
        );
    }
});
