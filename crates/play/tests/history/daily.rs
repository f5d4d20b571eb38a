//! The daily puzzle and its streaks.

use serde_json::json;

use super::*;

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
fn a_friend_is_sent_the_daily_itself_and_it_counts_for_them() {
    let (player, friend) = (Player::new(1), Player::new(2));
    let code = code_for_friend(&player.daily("03-01")).unwrap();
    assert_eq!(code, "daily-60");
    let read = |code: &str| read_code(&format!("https://example.org/#{code}."), &Pack::english());
    let mut session = Session::start(read(&code).unwrap(), &friend.profile).unwrap();
    play(&mut session, &secret_of(player.daily("03-01")));
    assert_eq!(friend.stats()["daily"]["won"], 1);
    assert_eq!(read("daily-").err(), Some(CodeError::Altered));
}

#[test]
fn a_bookmark_keeps_the_day_on_which_an_untouched_daily_was_opened() {
    let player = Player::new(1);
    let bookmark = player.at("03-01T23:58").daily("03-01").bookmark();
    let mut session = Session::of_bookmark(&bookmark, &player.at("03-02T00:01").profile).unwrap();
    play(&mut session, "/giveup");
    assert_eq!(player.stats()["daily"]["played"], 1);
    let again = Session::of_bookmark(&bookmark, &player.profile).unwrap();
    assert!(view(&again).ending.is_some());
}

#[test]
fn a_window_that_has_caught_up_plays_on() {
    let player = Player::new(1);
    let (mut first, mut second) = (player.daily("03-01"), player.daily("03-01"));
    play(&mut first, "soare");
    second.catch_up();
    assert!(matches!(second.submit("roate").fate, Fate::Played));
    assert_eq!(second.round().guesses().len(), 2);
}

#[test]
fn today_is_offered_as_it_stands_and_turns_at_midnight() {
    let player = Player::new(1);
    let today = || Today::new(1, &player.profile, &TEXT).unwrap();
    play(&mut player.daily("03-01"), "soare");
    assert!(is_new_to_marks(&player.profile));
    player.finish_daily("03-01", true);
    assert!(!is_new_to_marks(&player.profile));
    assert_eq!((today().rows.len(), today().wait.is_some()), (2, true));
    player.at("03-02T00:00");
    assert_eq!(
        (&*today().title, today().standing),
        ("Daily puzzle 61", Standing::Unplayed)
    );
}
