//! No bytes make an import panic, and whatever it takes opens, counts and exports again.

#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use wordnook_play::{
    Catalogue, Command, Host, MemoryStore, Pack, Profile, Scorecard, Session, SharedResult,
    StoreError, View, export, import, shortcuts,
};
use wordnook_reader::UTF_8;

fn imported(text: &str) -> (Profile, String) {
    let profile = Profile::new(
        Some(Box::new(MemoryStore::default())),
        Host::default(),
        &Pack::english(),
    );
    import(&profile, text.as_bytes()).expect("the store is sound");
    let mut lines = String::new();
    let write = |line: String| {
        lines.extend([&line, "\n"]);
        Ok::<(), StoreError>(())
    };
    export(&profile, write).expect("the store is sound");
    (profile, lines)
}

static TEXT: LazyLock<Catalogue> = LazyLock::new(Catalogue::english);

fuzz_target!(|bytes: &[u8]| {
    let (profile, export) = imported(&UTF_8.decode(bytes).0);
    assert_eq!(imported(&export).1, export);
    Scorecard::of_stats(
        &profile.stats().expect("the store is sound"),
        &profile.pack,
        &TEXT,
    );
    shortcuts(&profile, &TEXT);
    let opened = [Session::resume(&profile), Session::last_finished(&profile)];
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
