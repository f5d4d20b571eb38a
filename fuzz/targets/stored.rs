//! Nothing in a store makes a screen panic. Between carets stands a stored game, or a text's name, a tab
//! and the text with `|` for its line breaks.

#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use wordnook_play::{
    Catalogue, Choices, Command, GameOffer, HandOut, Host, ListPage, ListRow, MemoryStore, Pack,
    PastGames, Profile, Session, Store, View, hand_in, read_stored, shortcuts, write_stored,
};

static TEXT: LazyLock<Catalogue> = LazyLock::new(Catalogue::english);

fn store(lines: &str) -> MemoryStore {
    let mut store = MemoryStore::default();
    for line in lines.trim_end_matches('\n').split('^') {
        let written = match (read_stored(line), line.split_once('\t')) {
            (Some(game), _) => {
                assert!(read_stored(&write_stored(&game)).is_some());
                store.put(&game)
            }
            (None, Some((name, text))) => store.put_text(name, &text.replace('|', "\n")),
            (None, None) => Ok(()),
        };
        written.expect("the store is sound");
    }
    store
}

fn play_on(mut session: Session) {
    session.opening();
    for _ in 0..3 {
        session.request(Command::GiveUp);
        assert!(View::new(&session, &TEXT).ending.is_some());
        session.sign("Ana");
        hand_in(&session, &TEXT).ok();
        session.go_on();
    }
}

fuzz_target!(|lines: &str| {
    let pack = Pack::english();
    let profile = Profile::new(Some(Box::new(store(lines))), Host::default(), &pack);
    GameOffer::all(&Choices::recall(&profile), &pack, &TEXT);
    shortcuts(&profile, &TEXT);
    PastGames::new(&profile, 10, &TEXT).expect("the store is sound");
    profile.stats().expect("the store is sound");
    let latest = [Session::resume(&profile), Session::last_finished(&profile)];
    latest.into_iter().flatten().for_each(play_on);
    for row in ListRow::all(&profile, &TEXT) {
        HandOut::of_kept(&row.key, &profile, &TEXT).ok();
        if let Ok(page) = ListPage::new(&row.key, None, &profile, &TEXT) {
            let opened = page
                .deeds
                .iter()
                .map(|(deed, _)| page.open(*deed, &profile));
            opened.flatten().for_each(play_on);
        }
    }
});
