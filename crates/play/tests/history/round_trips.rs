//! Codes and exports give back the game that went in.

use proptest::prelude::*;
use serde_json::json;

use super::*;

/// Reads a code with sound check digits around any content.
fn read_content(version: u8, content: &str) -> Result<Setup, CodeError> {
    let packed = miniz_oxide::deflate::compress_to_vec(content.as_bytes(), 9);
    let body = format!(
        "w{version}{}",
        base64::Engine::encode(&base64::prelude::BASE64_URL_SAFE_NO_PAD, packed)
    );
    let code = format!("{body}{:08x}", crc32fast::hash(body.as_bytes()));
    read_code(&code, &Pack::english())
}

#[test]
fn a_code_that_asks_for_what_this_release_lacks_plays_no_other_game() {
    let evil = |words: &str, source: &str| {
        let content = format!(
            r#"{{"game":["s",null,null,[{words}]],"variant":{{"evil":true}},"source":{{"kind":"built_in",{source}}}}}"#
        );
        read_content(2, &content).err()
    };
    let animals = r#""length":5,"level":"normal","topic":"animals""#;
    assert_eq!(evil("", animals), None);
    assert_eq!(
        evil(r#"["crane",""]"#, animals),
        Some(CodeError::Unplayable)
    );
    for source in [
        r#""length":5,"level":"normal","topic":"dinosaurs""#,
        r#""length":5,"level":"expert","topic":null"#,
        r#""length":30,"level":"normal","topic":null"#,
        r#""length":5,"level":"normal","topic":null,"rare":true"#,
    ] {
        assert_eq!(evil("", source), Some(CodeError::Newer), "{source}");
    }
    for field in [r#""timer":3"#, r#""variant":{"lies":1}"#] {
        let content = format!(r#"{{"game":["s",null,null,[["crane",""]]],{field}}}"#);
        assert_eq!(read_content(2, &content).err(), Some(CodeError::Newer));
    }
}

#[test]
fn a_code_with_an_unknown_flag_is_refused() {
    let read = |flags: &str| {
        let content = json!([flags, null, null, [["those", ""]]]).to_string();
        read_content(1, &content).map(|setup| setup.rules.flags())
    };
    assert_eq!(read("sh"), Ok(vec![Flag::Hard]));
    for (flags, unknown) in [("sx", 'x'), ("S", 'S'), ("g\u{1b}", '\u{1b}')] {
        assert_eq!(read(flags), Err(CodeError::UnknownFlag(unknown)));
    }
    let refusal = read("g\u{1b}").unwrap_err().say(&TEXT);
    assert!(refusal.contains("does not know, '\\u{1b}'"), "{refusal}");
}

fn setups() -> impl Strategy<Value = Setup> {
    let entries = prop::collection::vec(("[abœıςñר]{1,3}( [ab])?", "\\PC{0,12}"), 1..5);
    (
        0..6,
        prop::option::of(1..9usize),
        "|fr|es|tr",
        entries,
        any::<bool>(),
    )
        .prop_map(|(kind, limit, lang, entries, is_list)| {
            let (limit, lang) = (
                limit.map(|limit| limit.try_into().unwrap()),
                lang.parse().unwrap_or_default(),
            );
            let rules = match kind {
                0 | 1 => Rules::WordGuess(WordGuessRules {
                    forgiving: kind == 1,
                    limit,
                }),
                _ => Rules::Puzzle(PuzzleRules {
                    strictness: Strictness::of_flags(kind > 2, kind == 4, kind == 5),
                    no_hints: kind == 3,
                    limit,
                }),
            };
            let mut list = List::new(lang);
            for (word, clue) in &entries {
                list.add(
                    &if kind > 1 {
                        word.replace(' ', "")
                    } else {
                        word.clone()
                    },
                    clue,
                )
                .unwrap();
            }
            let first = list.get(0).unwrap();
            let chosen = Secrets::one(
                Secret::parse(first.word, lang).unwrap(),
                first.clue.map(str::to_owned),
            );
            Setup {
                lang,
                seed: Some(1),
                ..Setup::new(
                    rules,
                    if is_list {
                        Secrets::List(list.into())
                    } else {
                        chosen
                    },
                    &Pack::english(),
                )
            }
        })
}

proptest! {
    #![proptest_config(fixed_cases())]

    #[test]
    fn a_code_plays_the_same_game_and_any_change_to_it_is_refused(setup in setups(), place: prop::sample::Index, letter in "[a-zA-Z0-9_-]") {
        let code = code_of_setup(&setup, &Profile::unsaved(&Pack::english())).unwrap();
        prop_assert!(code.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte)));
        let read = Setup { seed: setup.seed, ..read_code(&format!("<https://example.org/a/#{code}>.\n"), &Pack::english()).unwrap() };
        let rounds = |setup: Setup| {
            let mut session = Session::start(setup, &Profile::unsaved(&Pack::english())).unwrap();
            let mut seen = Vec::new();
            loop {
                play(&mut session, "/clue|ab|ñ|/giveup");
                seen.push((session.round().rules(), view(&session).board, view(&session).clue, view(&session).heading));
                if session.next() != Next::Word {
                    return seen;
                }
                session.next_round();
            }
        };
        prop_assert_eq!(rounds(read), rounds(setup));
        let (start, end) = code.split_at(place.index(code.len()));
        for changed in [start.to_owned(), format!("{start}{letter}{end}"), format!("{start}{letter}{}", &end[1..])] {
            prop_assert!(changed == code || read_code(&changed, &Pack::english()).is_err());
        }
    }

    #[test]
    fn any_game_resumes_and_comes_back_whole_from_an_export(
        setup in setups(),
        lines in "(([abAIŒΣñ4 \u{1b}\u{301}-]{1,3}|/hint|/clue|/giveup)\\|){0,6}",
        is_reviewed in prop::bool::weighted(0.15),
    ) {
        let (player, other) = (Player::new(0), Player::new(1));
        let mut session = Session::start(setup, &player.profile).unwrap();
        play(&mut session, &lines);
        let stored = Session::open(session.id(), &player.profile).unwrap();
        prop_assert_eq!(view(&stored).board, view(&session).board);
        prop_assert_eq!((view(&stored).keys, shared(&stored)), (view(&session).keys, shared(&session)));
        if is_reviewed {
            prop_assert_eq!(ReviewView::new(&Review::new(&session.question(), &Stop::default()), &TEXT).moves.len(), session.round().guesses().len());
        }
        for _ in 0..2 {
            prop_assert_eq!(other.import(&player.export()).faults(&TEXT), [""; 0]);
            prop_assert_eq!(other.export(), player.export());
        }
        prop_assert_eq!(shared(&Session::open(session.id(), &other.profile).unwrap()), shared(&session));
    }
}

#[test]
fn a_link_opens_though_a_browser_has_escaped_what_clings_to_it() {
    let (start, end) = "w1i1YqzlDSySvNyYEQ0dFKufnFmYlAQaVEhezMvHSl2NhYAAa7423b02".split_at(20);
    for (inside, after) in [("", "%3E"), ("", "%22"), ("", "%20"), ("%0A%20", "%C2%A0")] {
        let link = format!("https://example.org/#{start}{inside}{end}{after}");
        assert!(read_code(&link, &Pack::english()).is_ok(), "{link}");
    }
}
