//! What players stored in format version 2. Every release must pass this with the same fixtures.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use wordnook_play::{Catalogue, Command, Day, Host, Now, Pack, Profile, Session, Setup, View};

use crate::home::{Home, assert_has, parse_lines};
use crate::support::read;

const FIXTURES: &str = "tests/cases/format-2";

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join(FIXTURES)
        .join(name)
}

fn fixture(name: &str) -> String {
    read(&format!("{FIXTURES}/{name}"))
}

/// A later release may add fields.
fn holds(found: &Value, expected: &Value) -> bool {
    match expected {
        Value::Object(fields) => (fields.iter()).all(|(name, value)| holds(&found[name], value)),
        Value::Array(items) => (items.iter().enumerate()).all(|(at, item)| holds(&found[at], item)),
        _ => found == expected,
    }
}

#[track_caller]
fn assert_holds(found: &Value, expected: &str) {
    let expected = serde_json::from_str(expected).unwrap();
    assert!(
        holds(found, &expected),
        "{found}\nlacks some of\n{expected}"
    );
}

/// Its last game was played under a lock, and still waits.
fn stored() -> Home {
    let home = Home::new().with(
        "history.sqlite3",
        fs::read(path("history.sqlite3")).unwrap(),
    );
    fs::create_dir(home.0.join("waiting")).unwrap();
    for entry in fs::read_dir(path("waiting")).unwrap().map(Result::unwrap) {
        fs::copy(entry.path(), home.0.join("waiting").join(entry.file_name())).unwrap();
    }
    home
}

fn assert_holds_the_games(home: &Home) {
    assert_eq!(home.games(), parse_lines(&fixture("export.jsonl")));
    assert_holds(&home.json("stats"), &fixture("stats.json"));
}

fn link() -> String {
    fixture("codes.tsv").split_once('\t').unwrap().0.to_owned()
}

#[test]
fn a_stored_history_opens_and_its_run_goes_on_within_its_retry() {
    let home = stored();
    assert_holds_the_games(&home);
    assert_has(
        &home.output("resume", "/hint\nrhythm\n"),
        &[
            "Clue: a beat",
            "Sorry, ",
            "It took you 2 guesses.",
            "You found 2 of 3 words.",
        ],
    );
    assert_has(&home.output("resume", "ox\n"), &["It took you 71 guesses."]);
}

#[test]
fn an_export_imports() {
    let home = Home::new();
    assert_eq!(home.import(fixture("export.jsonl")).status, Some(0));
    assert_holds_the_games(&home);
}

#[test]
fn codes_play_their_games() {
    for line in fixture("codes.tsv").lines() {
        let (code, expected) = line.split_once('\t').unwrap();
        let count = serde_json::from_str::<Vec<Value>>(expected).unwrap().len();
        let home = Home::new();
        home.run(
            &format!("play {code}"),
            &vec!["/giveup\n"; count].join("y\n"),
        );
        let mut games = home.games();
        games.sort_by_key(|game| game["secret"].to_string());
        assert_eq!(games.len(), count, "{code}");
        assert_holds(&games.into(), expected);
    }
}

#[test]
fn results_read_back_and_a_new_one_joins_their_table() {
    let home = stored().with("results.txt", fixture("results.txt"));
    assert_holds(&home.json("results results.txt"), &fixture("results.json"));

    let kept = |home: &Home| -> Vec<String> {
        let database = rusqlite::Connection::open(home.database()).unwrap();
        let names = "SELECT name FROM texts WHERE name LIKE 'kept/%' ORDER BY name";
        let mut query = database.prepare(names).unwrap();
        let rows = query.query_map([], |row| row.get(0)).unwrap();
        rows.map(Result::unwrap).collect()
    };
    let before = kept(&home);
    let later = home.output(&format!("play {} --name Cem", link()), "/giveup\nno\n");
    assert_eq!(
        kept(&home),
        before,
        "the link is still that of its kept list"
    );
    let table = home
        .with("later.txt", later)
        .json("results results.txt later.txt");
    assert_eq!(table["lists"].as_array().unwrap().len(), 1);
    assert_eq!(table["lists"][0]["players"][2]["name"], "Cem");
}

#[test]
#[cfg(unix)]
fn the_menu_has_its_choices() {
    let home = stored();
    let settings = [("WORDNOOK_HOME", home.0.to_str().unwrap())];
    let mut terminal = crate::terminal::Terminal::start("", &settings);
    terminal.on("Esc", "\x04");
    assert_has(
        &terminal.text(),
        &["[4 ", "[Español]", "[Deutsch]", "Kontrast]"],
    );
    assert_eq!(terminal.finish(), 0);
}

/// Most of the days are still to come, so this asks the engine under a late clock.
#[test]
fn each_language_keeps_its_daily_words() {
    let text = Catalogue::english();
    let now = Now {
        moment: "2099-01-01T00:00:00+00:00".parse().unwrap(),
        seconds_to_midnight: 1,
    };
    let deals = |pack: &Pack, number: &str, words: &str| {
        let profile = Profile::new(None, Host::new(move || now, [0; 32]), pack);
        let date = number.parse::<Day>().unwrap().date(profile.host.today());
        let setup = Setup::daily_of(words.split(',').count(), date, pack);
        let mut session = Session::start(setup, &profile).unwrap();
        session.request(Command::GiveUp);
        let ending = View::new(&session, &text).ending.unwrap();
        let said = ending.result.to_lowercase().replace(", ", ",");
        assert!(said.ends_with(&format!(" {words}.")), "{number}: {said}");
    };
    for line in fixture("daily.tsv").lines() {
        let [code, number, single, four] = Vec::from_iter(line.split('\t'))[..] else {
            panic!("{line}");
        };
        let pack = Pack::english().of_language(code.parse().unwrap()).unwrap();
        deals(&pack, number, single);
        deals(&pack, number, four);
    }
}
