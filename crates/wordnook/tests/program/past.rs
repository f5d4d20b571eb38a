//! Looking back: `games`, the calendar, and `review GAME`.

use serde_json::json;

use crate::home::{Home, assert_has};
use crate::wrong_options::assert_refused;

/// Daily 1 is won, 2 lost and 3 begun, and then two games of Word Guess are won and begun.
fn with_some_games() -> Home {
    let home = Home::new();
    for (game, input) in [
        ("daily 1", "motor\nrumor\n"),
        ("daily 2", "/giveup\n"),
        ("daily 3", "crane\n"),
        ("guess --secret otter", "t\n/clue\notter\n"),
        ("guess --secret badger", "b\n"),
    ] {
        home.output(game, input);
    }
    home
}

fn id(home: &Home, place: usize) -> String {
    home.json("games")["games"][place]["id"]
        .as_str()
        .unwrap()
        .to_owned()
}

#[test]
fn the_latest_games_are_listed_without_an_open_secret() {
    let home = with_some_games();
    let (listed, stored) = (home.json("games"), home.games());
    let (id, started) = (id(&home, 0), &stored[4]["started"]);
    assert!(id.len() < 9 && stored[4]["id"].as_str().unwrap().starts_with(&id));
    assert_eq!(
        listed["games"][0],
        json!({"id": id, "secret": null, "outcome": "unfinished", "guesses": 1, "started": started})
    );
    let first = &listed["games"][4];
    assert_eq!([&first["secret"], &first["outcome"]], ["rumor", "won"]);
    let (table, spoken) = (home.output("games", ""), home.output("games --plain", ""));
    assert_has(
        &table,
        &[
            "Id",
            &id,
            "1 guess so far",
            "OTTER",
            "Daily puzzle 2",
            "lost",
            "Mo  Tu",
            "✓ won",
        ],
    );
    assert_has(
        &spoken,
        &[
            "Word Guess, unfinished, 1 guess so far.\n",
            "Daily puzzle 1, rumor, won in 2.\n",
            "The daily puzzles of",
        ],
    );
    assert!(!(table + &spoken).to_lowercase().contains("badger"));
    assert_has(&Home::new().output("games", ""), &["no games yet"]);
}

#[test]
fn any_finished_game_is_reviewed_by_its_id_or_its_day() {
    let home = with_some_games();
    for name in [
        &id(&home, 4),
        &id(&home, 4).to_uppercase(),
        "2026-01-01",
        "1",
    ] {
        assert_eq!(
            home.json(&format!("review {name}"))["moves"][0]["guess"],
            "motor"
        );
    }
    for (name, cause) in [
        (&*id(&home, 0), "not finished"),
        ("2026-01-03", "not finished"),
        ("2026-01-04", "no game has"),
        ("zzzz", "'wordnook games' lists them"),
    ] {
        assert_refused(&mut home.command(&format!("review {name}")), &[cause]);
    }
}

#[test]
fn a_short_id_is_as_long_as_it_must_be_and_stays_text() {
    let home = Home::new();
    let game = crate::support::read("tests/cases/accidents/future-game.jsonl");
    let ids = ["abcd", "abcde1x", "abcde2x", "é\\u001b[2J"];
    home.import(ids.map(|id| game.replace("a1", id)).join("\n"));
    assert_eq!(
        [3, 2, 1, 0].map(|place| id(&home, place)),
        ["abcd", "abcde1", "abcde2", "é\u{1b}[2"]
    );
    assert!(!home.output("games", "").contains('\u{1b}'));
    home.output("review abcd", "");
    assert_refused(&mut home.command("review abcde"), &["several games"]);
}

#[cfg(unix)]
#[test]
fn plain_mode_opens_resumes_and_shares_any_game_and_turns_the_calendar() {
    let home = with_some_games();
    let (won, begun) = (id(&home, 1), id(&home, 0));
    home.output("guess", &"/giveup\ny\n".repeat(17));
    let folder = [("WORDNOOK_HOME", home.0.to_str().unwrap())];
    let mut terminal = crate::terminal::Terminal::start("games --plain", &folder);
    terminal.on("Enter alone leaves.", "more\r");
    terminal.on("rumor, won in 2.", "2026-01\r");
    terminal.on("28 days unplayed: 4 to 31.", &format!("{won}\r"));
    terminal.wait_until(|terminal| terminal.text().contains(&format!("wordnook review {won}")));
    assert_has(
        &terminal.text(),
        &[
            "You guessed t.",
            "OTTER!",
            "2/10 (with the clue)",
            "wordnook play w1",
        ],
    );
    terminal.press(format!("{begun}\rbadger\rno\r4\r/giveup\rnonsense\r"));
    terminal.on("Sorry, no game has", "\r");
    assert_eq!(terminal.finish(), 0);
    let games = home.json("games");
    assert_eq!(
        [0, 1].map(|place| games["games"][place]["outcome"].clone()),
        ["lost", "won"]
    );
    assert_eq!(games["games"][1]["secret"], "badger");
    assert_eq!(home.games().last().unwrap()["source"]["date"], "2026-01-04");
}

#[cfg(unix)]
#[test]
fn on_the_full_screen_an_earlier_word_of_a_run_opens_and_does_not_fork_it() {
    let home = Home::new().with("list.txt", "cat\ndog\nhen");
    home.output("guess --words list.txt", "/giveup\ny\nz\n");
    let folder = [("WORDNOOK_HOME", home.0.to_str().unwrap())];
    let mut terminal = crate::terminal::Terminal::start("games", &folder);
    terminal.on("Past games", "\x1b[B\r");
    terminal.on("Word 1 of 3", "\r\x1b");
    terminal.on("Past games", "q");
    assert_eq!(terminal.finish(), 0);
    assert_eq!(home.games().len(), 2);
}
