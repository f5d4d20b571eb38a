//! Saving, statistics, the daily puzzle and codes, with a clock that the tests turn.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use wordnook_play::*;

static TEXT: LazyLock<Catalogue> = LazyLock::new(Catalogue::english);

struct Player {
    profile: Profile,
    clock: Rc<Cell<Moment>>,
}

impl Player {
    fn new(entropy: u8) -> Self {
        let clock = Rc::new(Cell::new("2026-03-01T12:00:00+01:00".parse().unwrap()));
        let hands = Rc::clone(&clock);
        let now = move || Now {
            moment: hands.get(),
            seconds_to_midnight: 61,
        };
        Self {
            profile: Profile::new(
                Some(Box::new(KeyValueStore(BTreeMap::new()))),
                Host::new(now, [entropy; 32]),
                &Pack::english(),
            ),
            clock,
        }
    }

    fn at(&self, time: &str) -> &Self {
        self.clock
            .set(format!("2026-{time}:00+01:00").parse().unwrap());
        self
    }

    fn daily(&self, day: &str) -> Session {
        let date = format!("2026-{day}").parse().unwrap();
        Session::start(
            Setup::daily(date, Strictness::Strict, &Pack::english()),
            &self.profile,
        )
        .unwrap()
    }

    fn finish_daily(&self, day: &str, wins: bool) {
        let word = secret_of(self.daily(day));
        play(&mut self.daily(day), if wins { &word } else { "/giveup" });
    }

    fn stats(&self) -> Value {
        serde_json::to_value(self.profile.stats().unwrap()).unwrap()
    }

    fn import(&self, lines: &str) -> Imported {
        import(&self.profile, lines.as_bytes()).unwrap()
    }

    fn export(&self) -> String {
        let mut text = String::new();
        export(&self.profile, |line| {
            text.extend([&line, "\n"]);
            Ok::<_, StoreError>(())
        })
        .unwrap();
        text
    }
}

fn view(session: &Session) -> View {
    View::new(session, &TEXT)
}

fn shared(session: &Session) -> Option<SharedResult> {
    SharedResult::new(session, &TEXT)
}

fn play(session: &mut Session, lines: &str) {
    for line in lines.split('|') {
        session.submit(line);
    }
}

/// Gives up in a copy that is not stored.
fn secret_of(session: Session) -> String {
    let mut copy = Session::start(
        read_code(&code_of_round(&session).unwrap(), &Pack::english()).unwrap(),
        &Profile::unsaved(&Pack::english()),
    )
    .unwrap();
    play(&mut copy, "/giveup");
    view(&copy).ending.unwrap().word.to_lowercase()
}

fn streaks(player: &Player) -> Value {
    let daily = &player.stats()["daily"];
    Value::from_iter(
        [
            "played",
            "streak",
            "best_streak",
            "day_streak",
            "best_day_streak",
        ]
        .map(|name| daily[name].clone()),
    )
}

#[test]
fn a_missed_day_ends_the_run_of_days_and_a_loss_the_run_of_wins() {
    let player = Player::new(0);
    for day in ["03-01", "03-02", "03-04"] {
        player.at(&format!("{day}T08:00")).finish_daily(day, true);
    }
    assert_eq!(streaks(player.at("03-05T23:59")), json!([3, 3, 3, 1, 2]));
    player.finish_daily("03-05", false);
    assert_eq!(streaks(&player), json!([4, 0, 3, 2, 2]));
    assert_eq!(streaks(player.at("03-07T00:00")), json!([4, 0, 3, 0, 2]));
    player.finish_daily("03-03", true);
    assert_eq!(streaks(&player), json!([4, 0, 3, 0, 2]));
    assert_eq!(player.stats()["strict"]["distribution"], json!({"1": 1}));
}

#[test]
fn a_game_begun_at_one_minute_to_midnight_belongs_to_that_day() {
    let player = Player::new(0);
    let mut session = player.at("03-01T23:59").daily("03-01");
    let word = secret_of(session.clone());
    player.at("03-02T00:05");
    play(&mut session, &word);
    assert_eq!(streaks(&player), json!([1, 1, 1, 1, 1]));
    assert_eq!(session.wait_for_daily(), None);
    assert_eq!(player.daily("03-02").round().ending(), None);
}

#[test]
fn of_two_games_of_one_daily_the_first_finished_counts_and_no_import_displaces_it() {
    let (home, away, idle) = (Player::new(0), Player::new(1), Player::new(2));
    home.at("03-01T20:00").finish_daily("03-01", true);
    away.at("03-01T09:00").finish_daily("03-01", false);
    play(&mut idle.at("03-01T22:00").daily("03-01"), "soare");
    idle.import(&(away.export() + &home.export()));
    assert_eq!(streaks(&idle), json!([1, 0, 0, 1, 1]));
    home.import(&idle.export());
    assert_eq!(streaks(&home), json!([1, 1, 1, 1, 1]));
    assert!(view(&home.daily("03-01")).ending.unwrap().won);
    assert_eq!(
        Session::resume(&home.profile).err(),
        Some(OpenError::NothingToResume)
    );
}

#[test]
fn a_guess_in_a_window_that_is_behind_is_not_played() {
    let player = Player::new(0);
    let (mut first, mut second) = (player.daily("03-01"), player.daily("03-01"));
    assert!(matches!(first.submit("soare").fate, Fate::Played));
    let turn = second.submit("roate");
    assert!(matches!(turn.fate, Fate::Overtaken));
    assert_eq!(turn.events[0], Event::Overtaken);
    assert_eq!(second.round().guesses(), first.round().guesses());
    first.request(Command::Hint);
    assert!(matches!(second.submit("roate").fate, Fate::Refused));
    assert!(matches!(second.submit("roate").fate, Fate::Played));
}

#[test]
fn the_record_that_got_further_wins_in_either_order() {
    let player = Player::new(0);
    let mut session = player.daily("03-01");
    play(&mut session, "soare");
    let early = player.export();
    play(&mut session, "roate");
    let late = player.export();
    for text in [format!("{early}{late}"), format!("{late}{early}")] {
        let other = Player::new(1);
        other.import(&text);
        assert_eq!(other.export(), late);
    }
}

#[test]
fn an_import_names_each_bad_line_and_keeps_the_good_ones() {
    let player = Player::new(0);
    play(&mut player.daily("03-01"), "soare|roate");
    let good = player.export();
    for (from, to, cause) in [
        ("\"unfinished\"", "\"won\"", "its outcome"),
        ("\"roate\"", "\"ro\"", "guess 2"),
        ("\"limit\":null", "\"limit\":1", "guess 2"),
        ("\"limit\":null", "\"limit\":0", "1 to 9999"),
        ("\"version\":1", "\"version\":3", "version 3"),
        (
            "\"version\":1",
            "\"version\":\"1\"",
            "its 'version' is not what",
        ),
        (
            "\"limit\":null",
            "\"limit\":-1",
            "its 'rules.limit' is not what",
        ),
        ("\"unfinished\"", "\"open\"", "its 'outcome' is not what"),
        ("\"secret\":\"", "\"secret\":\"4", "'4' is not a letter"),
        ("\"secret\"", "\"other\"", "its 'secret' is missing"),
        ("+01:00", "", "is not a time"),
        ("\"strict\":true", "\"strict\":false", "not strict"),
        ("}\n", "\n", "cut off or damaged"),
    ] {
        let other = Player::new(1);
        let imported = other.import(&format!("\r\n{}{good}", good.replace(from, to)));
        let [fault] = &imported.faults(&TEXT)[..] else {
            panic!("{to}: {imported:?}")
        };
        assert!(
            fault.starts_with("line 2 ") && fault.contains(cause),
            "{fault}"
        );
        assert_eq!(other.export(), good);
    }
}

#[test]
fn recent_secrets_are_not_dealt_again_unless_a_seed_decides() {
    let player = Player::new(0);
    let selection = Selection {
        level: Level::Easy,
        topic: Pack::english().topic("food"),
    };
    let setup = Setup {
        length: Some(6),
        ..Setup::new(
            Rules::WordGuess(Default::default()),
            Secrets::BuiltIn(selection),
            &Pack::english(),
        )
    };
    let deal = |seed: Option<u64>| {
        let mut session = Session::start(
            Setup {
                seed,
                ..setup.clone()
            },
            &player.profile,
        )
        .unwrap();
        play(&mut session, "/giveup");
        view(&session).ending.unwrap().word
    };
    let size = Pool::new(&Pack::english(), selection, Some(6))
        .unwrap()
        .words()
        .count();
    assert_eq!(
        BTreeSet::from_iter((0..size).map(|_| deal(None))).len(),
        size
    );
    assert_eq!(deal(Some(5)), deal(Some(5)));
}

#[test]
fn the_grid_shows_no_letter_and_tells_of_the_coach() {
    let secrets = Secrets::Chosen {
        secret: "those".parse().unwrap(),
        clue: None,
    };
    let rules = Rules::Puzzle(PuzzleRules {
        strictness: Strictness::Hard,
        ..Default::default()
    });
    let mut session = Session::start(
        Setup::new(rules, secrets, &Pack::english()),
        &Profile::unsaved(&Pack::english()),
    )
    .unwrap();
    play(&mut session, "stove|/hint|those");
    let grid = shared(&session).unwrap();
    assert_eq!(
        grid.squares,
        "Wordnook Word Puzzle 2/6 (hard, with the coach)\n🟨🟨🟩⬛🟩\n🟩🟩🟩🟩🟩"
    );
    assert_eq!(
        grid.spoken,
        "Wordnook Word Puzzle (hard, with the coach): won in 2 guesses. Guess 1: 2 in place, 2 elsewhere. Guess 2: correct."
    );
}

#[test]
fn a_result_tells_of_the_clue_even_after_a_pause_or_a_move_to_another_device() {
    for (lines, note) in [
        ("/clue", " (with the clue)"),
        ("/clue|/hint", " (with the clue and the coach)"),
        ("/letters", ""),
    ] {
        let (player, other) = (Player::new(0), Player::new(1));
        play(&mut player.daily("01-01"), lines);
        other.import(&player.export());
        for mut session in [player.daily("01-01"), other.daily("01-01")] {
            assert_eq!(view(&session).clue.is_some(), !note.is_empty());
            play(&mut session, "rumor|/clue");
            assert_eq!(
                shared(&session).unwrap().squares,
                format!("Wordnook daily 1 1/6{note}\n🟩🟩🟩🟩🟩")
            );
        }
        assert!(player.export().starts_with("{\"version\":1,"));
    }
}

#[test]
fn the_keyboard_has_the_letters_of_a_list_and_hides_those_of_one_word() {
    let keys = |lines: &str, lang: &str| {
        let lang = lang.parse().unwrap_or_default();
        let secrets = Secrets::List(List::from_lines(lines, lang).unwrap().into());
        let setup = Setup {
            lang,
            ..Setup::new(
                Rules::WordGuess(Default::default()),
                secrets,
                &Pack::english(),
            )
        };
        let keys = view(&Session::start(setup, &Profile::unsaved(&Pack::english())).unwrap()).keys;
        String::from_iter(keys.concat().into_iter().map(|key| key.text))
    };
    assert!(keys("niño\nárbol", "").ends_with("VBNMÁÑ"));
    assert!(keys("niño\nárbol", "es").ends_with("VBNMÑ"));
    assert!(keys("straße", "").ends_with("VBNMẞÄÖÜ"));
    assert!(keys("кот\nёж", "").starts_with("ЙЦУ") && keys("кот\nёж", "").ends_with("БЮЁ"));
    assert_eq!(keys("ねこ\nいぬ", ""), "いこぬね");
    assert_eq!(keys("ねこ", ""), "");
}

#[test]
fn a_code_with_an_unknown_flag_is_refused() {
    let read = |flags: &str| {
        let content = json!([flags, null, null, [["those", ""]]]).to_string();
        let packed = miniz_oxide::deflate::compress_to_vec(content.as_bytes(), 9);
        let body = format!(
            "w1{}",
            base64::Engine::encode(&base64::prelude::BASE64_URL_SAFE_NO_PAD, packed)
        );
        let code = format!("{body}{:08x}", crc32fast::hash(body.as_bytes()));
        read_code(&code, &Pack::english()).map(|setup| setup.rules.flags())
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
            let chosen = Secrets::Chosen {
                secret: Secret::parse(first.word, lang).unwrap(),
                clue: first.clue.map(str::to_owned),
            };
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
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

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
            prop_assert_eq!(ReviewTable::new(&Review::new(&session.question()), &TEXT).rows.len(), session.round().guesses().len());
        }
        for _ in 0..2 {
            prop_assert_eq!(other.import(&player.export()).faults(&TEXT), [""; 0]);
            prop_assert_eq!(other.export(), player.export());
        }
        prop_assert_eq!(shared(&Session::open(session.id(), &other.profile).unwrap()), shared(&session));
    }
}
