//! Stored and shared games, with a clock that the tests turn.

mod class;
mod daily;
mod keeping;
mod results;
mod round_trips;
mod runs;
mod variants;

use std::cell::Cell;
use std::rc::Rc;
use std::sync::LazyLock;

use proptest::test_runner::Config;
use serde_json::Value;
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
                Some(Box::new(MemoryStore::default())),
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

/// A shared list in which each clue spells its word in numbers.
fn farm(words: &str) -> Setup {
    let line = |word: &str| format!("{word}\t{:?}\n", word.as_bytes());
    let lines = String::from_iter(words.split(' ').map(line));
    let list = List::from_lines(&lines, Lang::default()).unwrap();
    let rules = Rules::Puzzle(Default::default());
    Setup {
        origin: Origin::Code,
        title: Some("Farm".to_owned()),
        ..Setup::new(rules, Secrets::of_list(list, rules), &Pack::english())
    }
}

/// The word in play in such a list.
fn word_of(session: &Session) -> String {
    let clue = view(session).clue.unwrap().replace("Clue: ", "");
    String::from_utf8(serde_json::from_str(&clue).unwrap()).unwrap()
}

/// Finds the word in play or gives it up, and returns it.
fn finish(session: &mut Session, wins: bool) -> String {
    let word = word_of(session);
    session.submit(if wins { &word } else { "/giveup" });
    word
}

fn handed_in(session: &mut Session, name: &str) -> String {
    session.sign(name);
    hand_in(session, &TEXT).unwrap().unwrap()
}

fn fixed_cases() -> Config {
    Config::with_cases(150)
}

fn class(text: &str) -> Class {
    let mut class = Class::default();
    class.read(text, None);
    class
}

fn class_json(text: &str) -> Value {
    serde_json::to_value(class(text).for_scripts(&TEXT)).unwrap()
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
