//! Many Boards and the dodging secret as whole games: stored, counted, exported and shared.

use std::collections::BTreeSet;

use serde_json::json;

use super::*;

const FOUR: Rules = Rules::Boards(BoardsRules::FOUR);
const EVIL_GUESS: Rules = Rules::Evil(EvilRules::WordGuess(None));
const EVIL_PUZZLE: Rules = Rules::Evil(EvilRules::Puzzle(PuzzleRules {
    strictness: Strictness::Strict,
    no_hints: false,
    limit: None,
}));

fn built_in(rules: Rules) -> Setup {
    let pack = Pack::english();
    let selection = Selection {
        level: Level::Easy,
        topic: None,
    };
    Setup::new(rules, Secrets::BuiltIn(selection), &pack)
}

fn on_farm(rules: Rules) -> Setup {
    Setup {
        rules,
        origin: Origin::Player,
        ..farm("horse sheep goose mouse moose llama cow")
    }
}

fn each_setup() -> [Setup; 6] {
    [FOUR, EVIL_PUZZLE, EVIL_GUESS]
        .map(|rules| [built_in(rules), on_farm(rules)])
        .concat()
        .try_into()
        .unwrap()
}

fn four_of_day(day: &str, profile: &Profile) -> Session {
    let date = day.parse::<Day>().unwrap().date(profile.host.today());
    Session::start(Setup::daily_of(4, date, &profile.pack), profile).unwrap()
}

fn words_of_day(day: &str, pack: &Pack) -> String {
    let now = Now {
        moment: "2099-01-01T00:00:00+00:00".parse().unwrap(),
        seconds_to_midnight: 1,
    };
    let mut session = four_of_day(
        day,
        &Profile::new(None, Host::new(move || now, [0; 32]), pack),
    );
    play(&mut session, "/giveup");
    let result = view(&session).ending.unwrap().result.to_lowercase();
    result["the secret words were ".len()..]
        .trim_end_matches('.')
        .replace(", ", "|")
}

#[test]
fn each_game_resumes_as_it_was_and_goes_on_alike() {
    for setup in each_setup() {
        let player = Player::new(0);
        let mut session = Session::start(setup, &player.profile).unwrap();
        play(&mut session, "llama|u|/clue");
        let mut resumed = Session::resume(&player.profile).unwrap();
        assert_eq!(view(&resumed).words_left, view(&session).words_left);
        play(&mut resumed, "horse|o");
        session.catch_up();
        let seen = |session: &Session| {
            (
                view(session).words_left,
                view(session).status,
                view(session).known,
            )
        };
        assert_eq!(seen(&session), seen(&resumed));
    }
}

#[test]
fn each_game_is_version_2_and_replays_from_an_export_without_its_list() {
    for setup in each_setup() {
        let (player, other) = (Player::new(0), Player::new(1));
        let mut session = Session::start(setup, &player.profile).unwrap();
        play(&mut session, "llama");
        other.import(&player.export());
        play(&mut session, "horse|o|/giveup");
        assert_eq!(other.import(&player.export()).faults(&TEXT), [""; 0]);
        assert_eq!(
            (other.export(), other.stats()),
            (player.export(), player.stats())
        );
        let record: Value = serde_json::from_str(&player.export()).unwrap();
        assert_eq!(
            (&record["version"], record["secret"].is_string()),
            (&json!(2), true)
        );
        let imported = Session::open(session.id(), &other.profile).unwrap();
        assert_eq!(shared(&imported), shared(&session));
        assert_eq!(
            Review::new(&imported.question(), &Stop::default()),
            Review::new(
                &read_snapshot(&snapshot(&imported), &Pack::english()).unwrap(),
                &Stop::default()
            )
        );
    }
}

#[test]
fn a_record_with_wrong_boards_is_named_and_left_out() {
    let player = Player::new(0);
    play(&mut four_of_day("60", &player.profile), "crane");
    let record: Value = serde_json::from_str(&player.export()).unwrap();
    for (field, value, cause) in [
        ("further", json!([]), "not one for each board"),
        ("secret", record["further"][0][0].clone(), "all different"),
        ("secret", json!("zebra"), "claims to be a daily puzzle"),
        ("variant", json!({"boards": 33}), "'variant' is not"),
        (
            "variant",
            json!({"boards": 4, "evil": true}),
            "'variant' is not",
        ),
    ] {
        let mut wrong = record.clone();
        wrong[field] = value;
        let faults = Player::new(1).import(&wrong.to_string()).faults(&TEXT);
        assert!(faults[0].contains(cause), "{faults:?}");
    }
}

#[test]
fn a_record_that_breaks_hard_mode_after_a_thousand_guesses_is_left_out() {
    let hard = Rules::Evil(EvilRules::Puzzle(PuzzleRules {
        strictness: Strictness::Hard,
        ..Default::default()
    }));
    let player = Player::new(0);
    play(
        &mut Session::start(built_in(hard), &player.profile).unwrap(),
        "crane",
    );
    let mut record: Value = serde_json::from_str(&player.export()).unwrap();
    record["secret"] = json!("crate");
    record["guesses"] = json!([vec!["crane"; 1000], vec!["moist"]].concat());
    let faults = Player::new(1).import(&record.to_string()).faults(&TEXT);
    assert!(
        faults.concat().contains("its guess 1001 could not"),
        "{faults:?}"
    );
}

#[test]
fn the_code_of_a_game_gives_a_friend_the_same_answers() {
    for setup in each_setup() {
        let mut session = Session::start(setup, &Player::new(0).profile).unwrap();
        let lines = "llama|horse|o|/giveup";
        play(&mut session, lines);
        let code = code_for_friend(&session).unwrap();
        let friend = Player::new(1);
        let mut again = Session::start(
            read_code(&code, &friend.profile.pack).unwrap(),
            &friend.profile,
        )
        .unwrap();
        play(&mut again, lines);
        let seen = |session: &Session| {
            (
                view(session).board,
                view(session).words_left,
                shared(session),
            )
        };
        assert_eq!((&code[..2], seen(&again)), ("w2", seen(&session)));
        assert_eq!(
            seen(&Session::last_finished(&friend.profile).unwrap()).1,
            seen(&session).1
        );
    }
}

#[test]
fn the_link_of_a_list_comes_back_to_its_game_and_the_list_is_kept() {
    for rules in [FOUR, EVIL_GUESS] {
        let player = Player::new(0);
        let code = code_of_setup(&on_farm(rules), &player.profile).unwrap();
        let arrive = || match Session::arrive(
            read_code(&code, &player.profile.pack).unwrap(),
            None,
            &player.profile,
        ) {
            Ok(Arrival::Game(session)) => *session,
            _ => panic!("it is no game"),
        };
        play(&mut arrive(), "llama");
        assert_eq!(arrive().round().guesses().len(), 1);
        let page = ListPage::new(
            &ListRow::all(&player.profile, &TEXT)[0].key,
            None,
            &player.profile,
            &TEXT,
        )
        .unwrap();
        assert_eq!(
            Vec::from_iter(page.deeds.iter().map(|(deed, _)| *deed)),
            [Deed::Play, Deed::HandOut, Deed::Delete]
        );
        assert_eq!(
            page.open(Deed::Play, &player.profile)
                .unwrap()
                .round()
                .rules(),
            rules
        );
    }
}

#[test]
fn an_evil_list_counts_only_the_words_of_its_length() {
    let profile = Player::new(0).profile;
    let key = keep_list(&on_farm(EVIL_PUZZLE), &profile).unwrap();
    let page = ListPage::new(&key, None, &profile, &TEXT).unwrap();
    let made = HandOut::of_kept(&key, &profile, &TEXT).unwrap();
    assert_eq!((page.words, made.words), (6, 6));
}

#[test]
fn each_kind_counts_apart_and_the_four_board_daily_has_its_own_streak() {
    let player = Player::new(0);
    for day in ["03-01", "03-02"] {
        player.at(&format!("{day}T12:00"));
        let date = format!("2026-{day}");
        play(
            &mut four_of_day(&date, &player.profile),
            &words_of_day(&date, &Pack::english()),
        );
    }
    player.finish_daily("03-02", false);
    play(&mut four_of_day("1", &player.profile), "/giveup");
    play(
        &mut Session::start(built_in(EVIL_GUESS), &player.profile).unwrap(),
        "/giveup",
    );
    let stats = player.stats();
    let played = [
        "/puzzle",
        "/strict",
        "/guess",
        "/daily",
        "/boards",
        "/boards/daily",
        "/evil",
        "/evil/puzzle",
        "/evil/guess",
    ];
    assert_eq!(
        played.map(|kind| stats.pointer(kind).unwrap()["played"].as_u64().unwrap()),
        [0, 0, 0, 1, 3, 2, 1, 0, 1]
    );
    assert_eq!(stats["boards"]["daily"]["distribution"], json!({"4": 2}));
    assert_eq!(
        (
            &stats["boards"]["daily"]["day_streak"],
            &stats["daily"]["day_streak"]
        ),
        (&json!(2), &json!(1))
    );
    assert_eq!(
        [1, 4].map(|boards| player.profile.day_streak(boards).unwrap()),
        [1, 2]
    );

    let again = four_of_day("2026-03-02", &player.profile);
    assert_eq!(
        shared(&again).unwrap().squares.lines().next(),
        Some("Wordnook four-board daily 61 4/9")
    );
    let of_friend = read_code(&code_for_friend(&again).unwrap(), &player.profile.pack).unwrap();
    assert_eq!(
        Session::start(of_friend, &player.profile).unwrap().id(),
        again.id()
    );
}

#[test]
fn the_four_words_of_a_day_never_change_when_the_table_grows() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../words/data/en");
    let file = |name: &str| {
        let more = if name == "daily.txt" {
            "zebra\nmoist\n"
        } else {
            ""
        };
        Some(&*(std::fs::read_to_string(folder.join(name)).ok()? + more).leak())
    };
    let grown = Pack::read(
        file,
        std::fs::read(folder.join("accepted.fst")).unwrap().leak(),
    )
    .unwrap();
    for (day, words) in [
        ("1", "hasty|chirp|rouse|stash"),
        ("365", "nylon|hazel|block|broom"),
        ("375", "metal|reuse|curse|snowy"),
        ("2000", "couch|anger|match|brief"),
    ] {
        assert_eq!(
            [&Pack::english(), &grown].map(|pack| words_of_day(day, pack)),
            [words; 2]
        );
    }
}

#[test]
fn no_word_comes_twice_in_374_days_nor_on_the_day_of_its_single_puzzle() {
    let (pack, mut seen) = (Pack::english(), BTreeSet::new());
    for day in 1..=1499 {
        for word in words_of_day(&day.to_string(), &pack).split('|') {
            assert_ne!(word, pack.daily(day - 1));
            assert!(seen.insert(word.to_owned()) || day > 374, "{word}");
        }
    }
}

#[test]
fn the_menu_recalls_each_game() {
    let profile = Player::new(0).profile;
    for index in 0..Choices::default().games().len() {
        let choices = Choices::default().with_game(index);
        choices.remember(&profile);
        assert_eq!(Choices::recall(&profile), choices);
    }
}

#[test]
fn the_menu_offers_no_fewer_guesses_than_boards() {
    let pack = Pack::english();
    let options = |subject: Subject, now: &Choices| {
        let setting = Setting::new(subject, now, &pack, &TEXT);
        Vec::from_iter((0..).map_while(|index| setting.choose(index)))
    };
    let mut all = vec![Choices::default()];
    // A limit may be chosen first, for another game or for fewer boards.
    for subject in [
        Subject::Limit,
        Subject::Game,
        Subject::Rules,
        Subject::Limit,
        Subject::Rules,
    ] {
        all = all.iter().flat_map(|now| options(subject, now)).collect();
    }
    let spare = |now: &Choices| Some(now.rules().limit()? as isize - now.rules().boards() as isize);
    assert_eq!(all.iter().filter_map(spare).min(), Some(0));
}
