//! No text, and no content behind sound check digits, makes a shared game panic.

#![no_main]

use std::sync::LazyLock;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use libfuzzer_sys::fuzz_target;
use wordnook_play::{Catalogue, Command, Pack, Profile, Session, View, code_of_round, read_code};

static TEXT: LazyLock<Catalogue> = LazyLock::new(Catalogue::english);

fuzz_target!(|bytes: &[u8]| {
    let sealed = |version: u8, packed: &[u8]| {
        let body = format!("w{version}{}", URL_SAFE_NO_PAD.encode(packed));
        format!("{body}{:08x}", crc32fast::hash(body.as_bytes()))
    };
    let deflated = miniz_oxide::deflate::compress_to_vec(bytes, 0);
    for code in [
        String::from_utf8_lossy(bytes).into_owned(),
        sealed(1, bytes),
        sealed(1, &deflated),
        sealed(2, &deflated),
    ] {
        let Ok(setup) = read_code(&code, &Pack::english()) else {
            continue;
        };
        let Ok(mut session) = Session::start(setup, &Profile::unsaved(&Pack::english())) else {
            continue;
        };
        session.request(Command::GiveUp);
        let word = View::new(&session, &TEXT)
            .ending
            .expect("giving up ends a game")
            .word;
        let again = read_code(
            &code_of_round(&session).expect("its words came in a code"),
            &Pack::english(),
        )
        .expect("a new code is sound");
        let mut again =
            Session::start(again, &Profile::unsaved(&Pack::english())).expect("it plays");
        if !session.round().rules().is_ordinary() {
            again.request(Command::GiveUp);
            let [first, second] = [session, again].map(|session| View::new(&session, &TEXT));
            match first.words_left {
                Some(_) => assert_eq!(first.words_left, second.words_left),
                None => assert_eq!(first.board, second.board),
            }
            continue;
        }
        again.submit(word.as_str());
        assert!(
            View::new(&again, &TEXT)
                .ending
                .is_some_and(|ending| ending.won),
            "the secret as it is revealed wins"
        );
    }
});
