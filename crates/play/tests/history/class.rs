//! Results, from a player's run to a teacher's table.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use proptest::prelude::*;
use serde_json::json;

use super::*;

fn pupil(entropy: u8) -> Session {
    Session::start(farm("cat dog cow"), &Player::new(entropy).profile).unwrap()
}

fn names(text: &str) -> Vec<String> {
    let rows = class(text)
        .tables(&TEXT)
        .into_iter()
        .flat_map(|table| table.rows);
    rows.map(|row| format!("{} {}", row.player, row.score))
        .collect()
}

fn faults(text: &str) -> Vec<String> {
    class(text)
        .skipped()
        .iter()
        .map(|skipped| skipped.say(&TEXT))
        .collect()
}

/// A code with sound check digits around any content.
fn forged(content: &Value) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec(content.to_string().as_bytes(), 6);
    let mut bytes = [b"Eve\0", &packed[..]].concat();
    bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
    let body = URL_SAFE_NO_PAD
        .encode(bytes)
        .replace('0', "01")
        .replace('-', "02")
        .replace('_', "03");
    format!("WNR20X{body}0XWNR")
}

proptest! {
    #![proptest_config(fixed_cases())]

    #[test]
    fn a_result_reads_back_as_it_was_played_however_it_is_wrapped(
        name in "\\PC{1,40}",
        words in prop::collection::btree_set("[a-zñßжλ]{1,7}", 1..8),
        lines in prop::collection::vec("[a-zñ=\"; ]{1,5}|/giveup|/hint|WIN", 0..40),
        (is_word_guess, is_saved) in any::<(bool, bool)>(),
        (width, lead) in (1..90_usize, "(> ){0,3}|\t"),
    ) {
        let mut setup = farm(&Vec::from_iter(words.clone()).join(" "));
        if is_word_guess {
            setup.rules = Rules::WordGuess(Default::default());
        }
        let profile = if is_saved { Player::new(1).profile } else { Profile::unsaved(&Pack::english()) };
        let mut session = Session::start(setup, &profile).unwrap();
        let unplayed = |word: &String| (word.clone(), json!({"word": word, "outcome": "unplayed", "guesses": [], "helped": false}));
        let mut expected = std::collections::BTreeMap::from_iter(words.iter().map(unplayed));
        for line in lines {
            session.go_on();
            let word = word_of(&session);
            let turn = session.submit(if line == "WIN" { word.as_str() } else { &line });
            let entry = expected.get_mut(&word).unwrap();
            entry["guesses"] = session.round().guesses().iter().map(|guess| guess.small()).collect();
            entry["helped"] = (entry["helped"] == true || matches!(turn.fate, Fate::Coach(_))).into();
            if let Some(ending) = view(&session).ending {
                entry["outcome"] = if ending.won { "won" } else { "lost" }.into();
            }
        }
        prop_assume!(tidy_label(&name).is_some());
        let result = handed_in(&mut session, &name);
        let code = Vec::from_iter(result.lines().last().unwrap().chars());
        prop_assert!(code.iter().all(char::is_ascii_alphanumeric));
        let wrapped = String::from_iter(code.chunks(width).map(|part| format!("{lead}{}\r\n", String::from_iter(part))));
        let player = json!({"name": tidy_label(&name), "words": Vec::from_iter(expected.into_values())});
        prop_assert_eq!(
            class_json(&format!("Hello,\n{wrapped}bye")),
            json!({"lists": [{"title": "Farm", "players": [player]}], "skipped": []})
        );
    }
}

#[test]
fn a_change_or_a_cut_anywhere_is_named_and_costs_no_other_result() {
    let [ana, ben] =
        [(1, "Ana"), (2, "Ben")].map(|(entropy, name)| handed_in(&mut pupil(entropy), name));
    let code = ana.lines().last().unwrap();
    for place in 0..code.len() {
        let other = if code[place..].starts_with(['q', 'Q']) {
            "z"
        } else {
            "q"
        };
        let changed = format!("{}{other}{}", &code[..place], &code[place + 1..]);
        // Less than a whole mark is nothing that could be known for a code.
        let cuts = [
            &code[..place.max(6)],
            &code[(place + 1).min(code.len() - 5)..],
        ];
        for damaged in [&changed, cuts[0], cuts[1]] {
            let text = format!("{damaged}\n.\n{ben}");
            assert_eq!(names(&text), ["Ben (begun) 0/3"], "{damaged}");
            assert!(
                faults(&text)[0].starts_with("Left out at line 1: "),
                "{damaged}"
            );
        }
    }
    assert!(
        faults(&code[..40])[0].contains("cut off; ask for all of it again (it has the name 'Ana')")
    );
    assert!(faults(&code.replace("WNR2", "WNR3"))[0].contains("newer Wordnook"));
    assert!(faults("Content-Transfer-Encoding: base64\n\nV05S")[0].contains("encoded"));
}

#[test]
fn a_result_is_replayed() {
    let content = |flags: &str, guesses: &[&str]| json!(["r", 1, "l", 1, null, "puzzle", {"limit": 2}, [[0, "cat", flags, guesses]]]);
    assert_eq!(names(&forged(&content("w", &["dog", "cat"]))), ["Eve 1/1"]);
    for (flags, guesses) in [
        ("w", &["dog"][..]),
        ("w", &["dog", "cow", "cat"]),
        ("o", &["dog"]),
        ("", &["cat"]),
        ("wz", &["cat"]),
    ] {
        assert!(
            faults(&forged(&content(flags, guesses)))[0].contains("do not give its outcome"),
            "{flags} {guesses:?}"
        );
    }
}

#[test]
fn a_run_counts_once_at_its_furthest_and_any_other_stands_beside_it() {
    let player = Player::new(1);
    let mut session = Session::start(farm("cat dog cow"), &player.profile).unwrap();
    let results = Vec::from_iter((0..3).map(|_| {
        session.go_on();
        finish(&mut session, true);
        handed_in(&mut session, "Ana")
    }));
    for order in [[0, 1, 2, 2], [2, 1, 0, 1], [1, 2, 0, 0]] {
        assert_eq!(
            names(&order.map(|index| results[index].as_str()).concat()),
            ["Ana 3/3"]
        );
    }
    let again = |name: &str| {
        let mut session = Session::start(farm("cat dog cow"), &player.profile).unwrap();
        finish(&mut session, false);
        handed_in(&mut session, name)
    };
    let others = [
        again("ana"),
        again("Ben"),
        handed_in(&mut pupil(2), "Ana"),
        handed_in(&mut session, "Zoe"),
    ];
    let mut rows = names(&(others.concat() + &results[2]));
    rows[..2].sort();
    assert_eq!(
        rows,
        [
            "Ana (begun) 0/3",
            "Ana 3/3",
            "ana (run 2, begun) 0/3",
            "Ben (begun) 0/3",
            "Zoe (same run as Ana) 3/3"
        ]
    );
}

#[test]
fn only_a_clue_that_was_not_on_show_is_help() {
    for (lines, is_help) in [("tiger\tit is striped", false), ("tiger", true)] {
        let secrets = Secrets::List(List::from_lines(lines, Lang::default()).unwrap().into());
        let mut session = Session::start(
            Setup {
                secrets,
                ..farm("a")
            },
            &Player::new(1).profile,
        )
        .unwrap();
        play(&mut session, "/clue|tiger");
        let table = class_json(&handed_in(&mut session, "Ana"));
        assert_eq!(
            table["lists"][0]["players"][0]["words"][0]["helped"],
            is_help
        );
    }
}

#[test]
fn no_cell_of_the_csv_can_be_a_formula() {
    for name in [
        "=1+1", "+1", "-1", "@SUM(A1)", "\t=1+1", "＝1", "a;=1+1", "a; \"=1", "x\",=1+1", "a\n=1+1",
    ] {
        let mut session = Session::start(
            Setup {
                title: Some(name.to_owned()),
                ..farm("cat")
            },
            &Player::new(1).profile,
        )
        .unwrap();
        play(&mut session, &format!("{name}|/giveup"));
        let csv = class(&handed_in(&mut session, name)).to_csv(&TEXT);
        for delimiter in [b',', b';'] {
            let mut reader = csv::ReaderBuilder::new()
                .delimiter(delimiter)
                .flexible(true)
                .from_reader(csv.as_bytes());
            let rows = Vec::from_iter(reader.records().map(Result::unwrap));
            assert_eq!(rows.len(), 1, "{csv}");
            assert!(
                rows[0]
                    .iter()
                    .all(|cell| !cell.trim().starts_with(['=', '+', '-', '@', '＝'])),
                "{csv}"
            );
        }
    }
}

#[test]
fn the_first_run_stays_the_first_and_alone_counts_among_the_missed_words() {
    let player = Player::new(1);
    let [mut first, mut second] = [false, true].map(|wins| {
        let mut session = Session::start(farm("cat dog"), &player.profile).unwrap();
        for _ in 0..2 {
            session.go_on();
            finish(&mut session, wins);
        }
        session
    });
    first.play_missed();
    let inbox = handed_in(&mut second, "Ana") + &handed_in(&mut first, "Ana");
    assert_eq!(names(&inbox), ["Ana 0/2", "Ana (run 2) 2/2"]);
    assert_eq!(
        class(&inbox).tables(&TEXT)[0].hard_words[0].missed,
        "1 of 1"
    );
}

#[test]
fn a_body_that_looks_like_part_of_a_mark_is_read() {
    let ends_as_a_start = "WNR20XQW5hIDEyNDM2M3gAi1ayTDNKNjFMMTBPSjVLNDa1UNIx1FEyTTFINU801NEw2TjICC4SnpmYrmCrpKBWUVlXl\
        pCrpVNfqREcb6ChlFuck5qUAJcqVdKJhvFggAADVwnR70XWNR";
    let mut session = pupil(1);
    finish(&mut session, true);
    let code = handed_in(&mut session, "Zta");
    assert!(code.contains("WNR20XWnR"), "{code}");
    let text = format!("{ends_as_a_start} {code}");
    assert_eq!((names(&text).len(), faults(&text)), (2, vec![]));
}

#[test]
fn a_list_with_a_dictionary_has_a_table_of_its_own() {
    let (english, lang) = (Pack::english(), "es".parse().unwrap());
    let results = [english.clone(), english.of_language(lang).unwrap()].map(|pack| {
        let setup = Setup {
            lang,
            pack,
            ..farm("gato")
        };
        let mut session = Session::start(setup, &Player::new(1).profile).unwrap();
        finish(&mut session, true);
        handed_in(&mut session, "Ana")
    });
    assert_eq!(class(&results.join(" ")).tables(&TEXT).len(), 2);
}

#[test]
fn a_run_under_two_names_counts_at_its_furthest_among_the_missed_words() {
    let mut session = pupil(1);
    let inbox = ["Amy", "Amy B"].map(|name| {
        session.go_on();
        finish(&mut session, false);
        handed_in(&mut session, name)
    });
    let hard_words = class(&inbox.concat()).tables(&TEXT).remove(0).hard_words;
    assert_eq!(
        Vec::from_iter(hard_words.iter().map(|hard| &hard.missed)),
        ["1 of 1"; 2]
    );
}
