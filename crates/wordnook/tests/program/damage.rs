//! Seeded cuts and flipped bits in a history of some hundreds of games, in each format version.

use std::collections::BTreeMap;
use std::fs;

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use serde_json::Value;

use crate::home::{Home, assert_has, parse_lines};
use crate::migration::longer_fixture;

const GAMES: usize = 300;
const PAGE: usize = 4096;

struct History {
    bytes: Vec<u8>,
    games: BTreeMap<String, Value>,
}

impl History {
    fn of(home: &Home, games: Vec<Value>) -> Self {
        Self {
            bytes: fs::read(home.database()).unwrap(),
            games: games
                .into_iter()
                .map(|game| (game["id"].to_string(), game))
                .collect(),
        }
    }

    fn current() -> Self {
        let home = Home::new();
        home.output("guess --seed 1", &"e\na\n/giveup\ny\n".repeat(GAMES));
        Self::of(&home, home.games())
    }

    fn first() -> Self {
        let (home, games) = longer_fixture(GAMES - 8);
        Self::of(&home, games)
    }

    /// Returns the number of games that were exported as they were played, and what was said of the others.
    #[track_caller]
    fn export(&self, bytes: &[u8]) -> (usize, String) {
        let home = Home::new().with("history.sqlite3", bytes);
        let run = home.run("export", "");
        let mut games = parse_lines(&run.stdout);
        for game in &mut games {
            game.as_object_mut().unwrap().remove("after_previous");
        }
        let whole = games
            .iter()
            .filter(|game| self.games.get(&game["id"].to_string()) == Some(game));
        match run.status {
            Some(0) => assert_eq!((games.len(), &*run.stderr), (GAMES, "")),
            status => {
                assert_eq!(
                    (status, run.stderr.lines().count()),
                    (Some(1), 1),
                    "{}",
                    run.stderr
                );
                assert_is_left_alone(&home, bytes);
            }
        }
        (whole.count(), run.stderr)
    }
}

#[track_caller]
fn assert_is_left_alone(home: &Home, bytes: &[u8]) {
    for command in ["stats", "games", "resume"] {
        let run = home.run(command, "e\n");
        assert!(matches!(run.status, Some(0..=2)), "{run:?}");
    }
    let run = home.run("guess", "e\n");
    assert_eq!(run.status, Some(0));
    assert_has(&run.stderr, &["not being saved"]);
    assert!(fs::read(home.database()).unwrap() == bytes);
}

fn random() -> TestRng {
    TestRng::from_seed(RngAlgorithm::ChaCha, &[14; 32])
}

#[test]
fn a_cut_off_end_costs_only_the_games_that_lay_in_it() {
    let mut random = random();
    for history in [History::current(), History::first()] {
        let length = history.bytes.len();
        let seeded = (0..8).map(|_| 1 + random.next_u32() as usize % (length / 2));
        for cut in [1, 100, PAGE, 3 * PAGE + 1].into_iter().chain(seeded) {
            let (whole, said) = history.export(&history.bytes[..length - cut]);
            // A game takes over 400 bytes.
            assert!(
                whole + cut / 400 + 1 >= GAMES,
                "{whole} after a cut of {cut}"
            );
            assert_has(&said, &["damaged", "keep this export, then move"]);
        }
    }
}

#[test]
fn an_export_counts_what_a_cut_has_cost_and_moves_the_rest_to_a_new_history() {
    let history = History::current();
    let home = Home::new().with(
        "history.sqlite3",
        &history.bytes[..history.bytes.len() * 9 / 10],
    );
    let export = home.run("export", "");
    let saved = export.stdout.lines().count();
    assert!((GAMES * 8 / 10..GAMES).contains(&saved));
    let count = format!(
        "{saved} games were exported, and {} could not be read",
        GAMES - saved
    );
    assert_has(&export.stderr, &[&count]);
    assert_has(
        &home.run("stats", "").stderr,
        &["save its games with 'wordnook export", "then move it away"],
    );
    fs::remove_file(home.database()).unwrap();
    assert_eq!(home.import(&export.stdout).status, Some(0));
    assert_eq!(home.output("export", ""), export.stdout);
}

#[test]
fn one_bad_row_costs_one_game_and_a_lost_first_page_none() {
    for history in [History::current(), History::first()] {
        let mut bytes = history.bytes.clone();
        let id = history.games.values().nth(GAMES / 2).unwrap()["id"]
            .as_str()
            .unwrap();
        let start = format!("{{\"record\":{{\"version\":1,\"id\":\"{id}");
        for place in Vec::from_iter(memchr::memmem::find_iter(&bytes, &start)) {
            bytes[place + 10] = b'?';
        }
        let (whole, said) = history.export(&bytes);
        assert_eq!(whole, GAMES - 1);
        assert_has(&said, &["299 games were exported, and 1 could not be read"]);

        bytes = history.bytes.clone();
        bytes[..PAGE].fill(0);
        assert_eq!(history.export(&bytes).0, GAMES);
    }
}

#[test]
fn a_flipped_bit_costs_one_game_at_most_and_is_never_passed_over() {
    let mut random = random();
    // Version 1 has no checksums, so a flip there can change a game into another.
    for (history, has_checksums) in [(History::current(), true), (History::first(), false)] {
        let mut found = 0;
        for _ in 0..30 {
            let (mut bytes, bit) = (
                history.bytes.clone(),
                random.next_u32() as usize % (8 * history.bytes.len()),
            );
            bytes[bit / 8] ^= 1 << (bit % 8);
            let (whole, said) = history.export(&bytes);
            assert!(whole >= GAMES - 1, "bit {bit}: {whole}, {said}");
            assert!(
                whole == GAMES || !has_checksums || said.contains("1 could not be read"),
                "bit {bit}: {said}"
            );
            found += usize::from(!said.is_empty());
        }
        assert!(found >= 10);
    }
}

#[test]
fn a_lost_page_never_lets_an_earlier_state_pass_for_a_game() {
    let (home, _) = longer_fixture(20);
    home.output("resume", "/giveup\n");
    home.output("puzzle --secret zzz", &"abc\n".repeat(100));
    let (bytes, games) = (fs::read(home.database()).unwrap(), home.games());
    for page in 1..bytes.len() / PAGE {
        let mut bytes = bytes.clone();
        bytes[page * PAGE..][..PAGE].fill(0);
        let run = Home::new().with("history.sqlite3", bytes).run("export", "");
        let exported = parse_lines(&run.stdout);
        let count = match games.len() - exported.len() {
            0 => "every game could be read".to_owned(),
            lost => format!("and {lost} could not be read"),
        };
        let stands = |game: &Value| {
            (
                game["id"].clone(),
                game["guesses"].clone(),
                game["outcome"].clone(),
            )
        };
        let played = Vec::from_iter(games.iter().map(stands));
        assert!(
            exported.iter().all(|game| played.contains(&stands(game))),
            "page {page}"
        );
        assert_has(&run.stderr, &[&count]);
    }
}

#[cfg(unix)]
#[test]
fn the_full_screen_keeps_saying_that_nothing_is_saved() {
    let home = Home::new().with("history.sqlite3", [b'x'; 200]);
    let folder = [("WORDNOOK_HOME", home.0.to_str().unwrap())];
    let mut terminal = crate::terminal::Terminal::start("", &folder);
    terminal.on("games are not being saved", "\x1b[A\r");
    terminal.on("Your history", "\r\x1b[B\r");
    terminal.on("This game is not being saved", "/giveup\r");
    terminal.on("The secret word was", "");
    terminal.on("games are not being saved", "q");
    assert_eq!(terminal.finish(), 0);
}
