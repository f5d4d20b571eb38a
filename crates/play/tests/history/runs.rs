//! A run through a list, however it is interrupted, and the kept list that it belongs to.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;

const WORDS: &str = "cat dog cow hen pig";

fn begin(player: &Player, setup: Setup) -> Session {
    Session::start(setup, &player.profile).unwrap()
}

/// What a player gets who opens the link, and then chooses to go on.
fn by_link(player: &Player) -> Session {
    match Session::arrive(farm(WORDS), None, &player.profile).unwrap() {
        Arrival::Game(session) => *session,
        Arrival::List(key, run) => Deed::GoOn
            .open(&key, Some(&run), 0, &player.profile)
            .unwrap(),
    }
}

fn summary(session: &Session) -> String {
    session.summary().unwrap().say(&TEXT)
}

proptest! {
    #![proptest_config(fixed_cases())]

    #[test]
    fn two_windows_that_are_closed_and_opened_at_will_play_each_word_once(
        steps in prop::collection::vec((0..2_usize, 0..8_u8), 0..60),
    ) {
        let player = Player::new(1);
        let mut windows = [by_link(&player), by_link(&player)];
        for (window, step) in steps {
            let session = &mut windows[window];
            match step {
                0 => drop(finish(session, true)),
                1 => drop(finish(session, false)),
                2 => drop(session.submit("zzz")),
                3 => session.go_on(),
                4 => session.play_missed(),
                5 => session.catch_up(),
                6 => *session = by_link(&player),
                _ => *session = Session::resume(&player.profile).unwrap_or_else(|_| by_link(&player)),
            }
        }
        let mut session = by_link(&player);
        for _ in 0..12 {
            finish(&mut session, true);
            session.go_on();
        }
        let games = Vec::from_iter(player.export().lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
        let table = class_json(&handed_in(&mut session, "Ana"));
        let words = table["lists"][0]["players"][0]["words"].as_array().unwrap();
        prop_assert_eq!(words.len(), 5);
        let found = words.iter().filter(|word| word["outcome"] == "won").count();
        prop_assert!(summary(&session).starts_with(&format!("You found {found} of 5 words.")), "{}", summary(&session));
        for word in words {
            let own = Vec::from_iter(games.iter().filter(|game| game["secret"] == word["word"]));
            prop_assert!(word["outcome"] == "lost" || own.len() == 1, "{own:?}");
            prop_assert!(own.iter().filter(|game| game["outcome"] == "won").count() <= 1);
            prop_assert!(own.iter().all(|game| game["outcome"] != "unfinished"));
        }
    }
}

#[test]
fn the_first_result_stands_with_each_retry_beside_it() {
    let player = Player::new(1);
    let (mut session, mut missed) = (by_link(&player), Vec::new());
    for wins in [true, false, true, false, true] {
        session.go_on();
        missed.extend(Some(finish(&mut session, wins)).filter(|_| !wins));
    }
    let first = format!("You found 3 of 5 words.\nMissed: {}", missed.join(", "));
    for (wins, beside) in [(true, "1 of 1"), (false, "1 of 2"), (true, "2 of 2")] {
        session.next_round();
        assert!(missed.contains(&finish(&mut session, wins)));
        assert_eq!(
            summary(&by_link_unmoved(&player)),
            format!("{first}\nFound on another try: {beside}")
        );
    }
    assert_eq!(session.next(), Next::Nothing);
    assert_eq!(
        ListRow::all(&player.profile, &TEXT)[0].state,
        "3 of 5 found"
    );
}

fn by_link_unmoved(player: &Player) -> Session {
    let Ok(Arrival::List(key, run)) = Session::arrive(farm(WORDS), None, &player.profile) else {
        panic!("the link must offer its run");
    };
    Session::of_run(&key, &run, &player.profile).unwrap()
}

#[test]
fn resume_takes_up_a_run_between_two_words_before_an_older_game() {
    let player = Player::new(1);
    play(&mut player.daily("03-01"), "crane");
    finish(&mut by_link(&player), true);
    player.finish_daily("02-28", true);
    let offers = shortcuts(&player.profile, &TEXT);
    let resume = offers
        .iter()
        .find(|offer| offer.destination == Destination::Resume);
    assert_eq!(resume.unwrap().state, "Farm, at word 2 of 5");
    assert_eq!(
        view(&Session::resume(&player.profile).unwrap()).heading[..2],
        ["Word 2 of 5", "Farm"]
    );
}

#[test]
fn a_short_practice_takes_the_missed_then_the_new_then_the_oldest_even_of_a_deck_that_grew() {
    let player = Player::new(1);
    let practise = |words: &str, outcomes: &[bool]| {
        let count = Some(outcomes.len());
        let mut session = begin(
            &player,
            Setup {
                count,
                ..farm(words)
            },
        );
        let dealt = Vec::from_iter(outcomes.iter().map(|&wins| {
            session.go_on();
            finish(&mut session, wins)
        }));
        // A word that is found just after it was shown is still due.
        session.play_missed();
        finish(&mut session, true);
        dealt
    };
    let monday = practise(WORDS, &[true, false, true]);
    let tuesday = practise("cat dog cow hen pig ram", &[true; 6]);
    assert_eq!(
        [&tuesday[0], &tuesday[4], &tuesday[5]],
        [&monday[1], &monday[0], &monday[2]]
    );
    assert_eq!(BTreeSet::from_iter(&tuesday).len(), 6);
    assert_eq!(
        practise("cat dog cow hen pig ram", &[true; 2]),
        tuesday[..2]
    );
}

#[test]
fn the_coach_names_no_word_that_is_still_to_come() {
    let words = "bat cat fat hat mat pat rat";
    let own = Setup {
        origin: Origin::Player,
        has_coach: false,
        ..farm(words)
    };
    let practice = Setup {
        count: Some(7),
        ..farm(&format!("sat vat {words}"))
    };
    for setup in [farm(words), own, practice] {
        let player = Player::new(1);
        let (mut session, mut seen) = (begin(&player, setup), Vec::new());
        for _ in 0..7 {
            session.go_on();
            seen.push(word_of(&session));
            play(&mut session, "zzz|/giveup");
            let stored = Session::last_finished(&player.profile).unwrap();
            let of_page = read_snapshot(&snapshot(&session), &Pack::english()).unwrap();
            for question in [session.question(), stored.question(), of_page] {
                let review =
                    serde_json::to_value(Review::new(&question, &Stop::default())).unwrap();
                assert_eq!(review["moves"][0]["remaining"], seen.len());
                assert!(
                    seen.iter().any(|word| review["moves"][0]["best"] == **word),
                    "{review}"
                );
            }
        }
    }
}

#[test]
fn a_code_and_a_stored_game_carry_the_title_and_the_lack_of_a_coach() {
    let player = Player::new(1);
    let setup = Setup {
        has_coach: false,
        ..farm(WORDS)
    };
    let code = code_of_setup(&setup, &player.profile).unwrap();
    assert!(code.starts_with("w2"));
    begin(&player, read_code(&code, &Pack::english()).unwrap());
    let mut session = Session::resume(&player.profile).unwrap();
    assert_eq!(view(&session).heading[1], "Farm");
    assert_eq!(
        session.submit("/hint").remark(&TEXT),
        "Sorry, the coach is switched off for this game."
    );
    assert!(player.export().contains(r#""helped":false"#));
    let untitled = Setup {
        title: None,
        file_name: Some("farm".to_owned()),
        ..farm(WORDS)
    };
    assert!(
        code_of_setup(&untitled, &player.profile)
            .unwrap()
            .starts_with("w1")
    );
}

#[test]
fn deleting_a_list_spares_its_games_and_the_words_of_another() {
    let player = Player::new(1);
    let mut gone = by_link(&player);
    finish(&mut gone, true);
    let other = begin(
        &player,
        Setup {
            has_coach: false,
            ..farm(WORDS)
        },
    );
    let ([key, other], export) = (
        [&gone, &other].map(|run| run.kept_run().unwrap().0.to_owned()),
        player.export(),
    );
    player.profile.delete_list(&key);
    assert_eq!(
        Vec::from_iter(
            ListRow::all(&player.profile, &TEXT)
                .into_iter()
                .map(|list| list.key)
        ),
        [other.as_str()]
    );
    assert_eq!(player.export(), export);
    assert!(Session::of_list(&other, None, &player.profile).is_ok());
    player.profile.delete_list(&other);
    assert!(Session::resume(&player.profile).is_err());
    // A window that is still open plays on, and so keeps its list again.
    gone.go_on();
    assert_eq!(view(&by_link(&player)).heading[0], "Word 2 of 5");
}

#[test]
fn a_run_that_was_only_looked_at_hides_no_other() {
    let player = Player::new(1);
    finish(&mut by_link(&player), true);
    begin(&player, farm(WORDS));
    assert_eq!(
        ListRow::all(&player.profile, &TEXT)[0].state,
        "at word 2 of 5"
    );
    assert_eq!(view(&by_link(&player)).heading[0], "Word 2 of 5");
}

#[test]
fn a_run_of_version_1_outlasts_a_retry_and_the_deletion_of_its_words_under_other_rules() {
    let mut store = MemoryStore::default();
    let (scratch, pack) = (Player::new(1), Pack::english());
    let mut session = by_link(&scratch);
    finish(&mut session, false);
    session.go_on();
    session.submit("zzz");
    let mut stored: Value = serde_json::from_str(&session.bookmark()).unwrap();
    let (list, run) = (
        stored["context"]["list"].clone(),
        stored["context"]["run"].clone(),
    );
    stored["record"]["id"] = "random".into();
    stored["context"] = serde_json::json!({"list": list, "run": {"seed": run["seed"], "played": 1, "missed": run["missed"], "only": null}});
    store
        .put(&read_stored(&stored.to_string()).unwrap())
        .unwrap();
    let Secrets::List(words) = farm(WORDS).secrets else {
        panic!()
    };
    store
        .put_text(list.as_str().unwrap(), &words.to_lines())
        .unwrap();
    let profile = Profile::new(Some(Box::new(store)), Host::default(), &pack);

    profile.delete_list(&keep_list(&farm(WORDS), &profile).unwrap());
    let mut old = Session::resume(&profile).unwrap();
    assert!(!old.can_hand_in());
    old.play_missed();
    finish(&mut old, true);
    let old = Session::resume(&profile).unwrap();
    assert_eq!((old.id(), old.round().guesses().len()), ("random", 1));
    assert_eq!(view(&old).heading[0], "Word 2 of 5");
}

#[test]
fn a_window_that_waited_erases_no_retry() {
    let player = Player::new(1);
    finish(&mut by_link(&player), false);
    let (mut waiting, mut other) = (by_link(&player), by_link(&player));
    other.play_missed();
    finish(&mut other, true);
    other.go_on();
    finish(&mut waiting, true);
    assert!(summary(&by_link_unmoved(&player)).ends_with("another try: 1 of 1"));
    assert_eq!(
        ListRow::all(&player.profile, &TEXT)[0].state,
        "at word 3 of 5"
    );
}

#[test]
fn a_practice_is_named_as_one_and_never_takes_the_place_of_a_task() {
    let player = Player::new(1);
    let mut task = by_link(&player);
    finish(&mut task, false);
    let page = |task: &Session| {
        ListPage::new(task.kept_run().unwrap().0, None, &player.profile, &TEXT).unwrap()
    };
    assert!(
        page(&task)
            .deeds
            .iter()
            .all(|(deed, _)| *deed != Deed::Practise)
    );
    let mut practice = begin(
        &player,
        Setup {
            count: Some(2),
            ..farm(WORDS)
        },
    );
    for unseen in ["4 of 5", "3 of 5"] {
        practice.go_on();
        finish(&mut practice, true);
        assert!(summary(&practice).ends_with(&format!("Never played so far: {unseen}")));
    }
    let result = handed_in(&mut practice, "Ana");
    assert!(result.contains("a practice of 2 of its 5 words"));
    assert_eq!(
        class(&result).tables(&TEXT)[0].rows[0].player,
        "Ana (run 2, practice)"
    );
    assert_eq!(
        view(&by_link(&player)).heading[..2],
        ["Word 2 of 5", "Farm"]
    );
    assert!(
        page(&task).other_runs[0]
            .1
            .ends_with("Ana, practice, 2 of 2 found")
    );
}

#[test]
fn the_link_leads_to_a_new_run_from_its_first_guess() {
    for first_pupil_has_a_result in [true, false] {
        let player = Player::new(1);
        if first_pupil_has_a_result {
            finish(&mut by_link(&player), true);
        }
        let mut second = begin(&player, farm(WORDS));
        second.submit("zzz");
        begin(&player, farm(WORDS));
        assert_eq!(by_link(&player).id(), second.id());
    }
}
