//! The table of letters, and the games that were stored under that of version 1.

use serde_json::json;

use crate::home::{Home, assert_has};

#[test]
fn the_word_as_people_type_it_wins_and_only_then_needs_version_2() {
    for (lang, secret, typed, version) in [
        ("ru", "о\u{301}блако", "облако", 2),
        ("he", "שָׁלוֹם", "שלום", 2),
        ("ja", "ネコ", "ねこ", 2),
        ("ca", "goril·la", "gorilla", 2),
        ("nl", "vĳver", "vijver", 1),
        ("ru", "ёлка", "елка", 1),
    ] {
        let (home, other) = (Home::new(), Home::new());
        let code = home.output(
            &format!("puzzle --lang {lang} --secret {secret} --share"),
            "",
        );
        assert!(code.starts_with(&format!("w{version}")), "{secret}: {code}");
        let played = home.output(&format!("play {}", code.trim()), &format!("{typed}\n"));
        assert_has(&played, &["It took you 1 guess."]);
        assert_eq!(home.games()[0]["version"], version, "{secret}");
        assert_eq!(other.import(home.output("export", "")).status, Some(0));
        assert_eq!(other.games(), home.games());
    }
}

#[test]
fn a_game_of_version_1_replays_and_goes_on_by_its_own_table() {
    for (lang, secret, plain) in [("ru", "о\u{301}блако", "облако"), ("nl", "vĳver", "vijver")]
    {
        let record = json!({
            "version": 1, "id": "old", "game": "puzzle", "rules": {"lang": lang}, "source": {"kind": "practice"},
            "secret": secret, "clue": null, "guesses": [plain], "helped": false, "gave_up": false,
            "started": "2026-01-01T10:00:00+00:00", "updated": "2026-01-01T10:00:00+00:00", "outcome": "unfinished",
        });
        let home = Home::new();
        assert_eq!(home.import(record.to_string()).status, Some(0));
        let played = home.output("resume", &format!("{plain}\n{secret}\n"));
        assert_has(&played, &["It took you 3 guesses."]);
        let game = &home.games()[0];
        assert_eq!(
            (&game["version"], &game["secret"]),
            (&json!(1), &json!(secret))
        );
    }
}

#[test]
fn a_code_of_version_1_keeps_its_letters() {
    let played = Home::new().output(
        "play w1i1ZS0skrzcmBENHRSmVHNpelFinpKCnFxsYCAA113344cd",
        "vĳver\n",
    );
    assert_has(
        &played,
        &["Your hint is: _ _ _ _ _ \n", "It took you 1 guess."],
    );
}
