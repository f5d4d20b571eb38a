//! Rounds and deals, driven as a front end drives them.

mod boards;
mod deals;
mod evil;
mod keyboard;
mod lines;
mod lists;
mod made_up;
mod review;
mod wording;

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::Config;
use wordnook_play::*;

static TEXT: LazyLock<Catalogue> = LazyLock::new(Catalogue::english);

const WORD_GUESS: Rules = Rules::WordGuess(WordGuessRules {
    forgiving: false,
    limit: None,
});
const FORGIVING: Rules = Rules::WordGuess(WordGuessRules {
    forgiving: true,
    limit: None,
});
const NO_HINTS: Rules = Rules::Puzzle(PuzzleRules {
    strictness: Strictness::Relaxed,
    no_hints: true,
    limit: None,
});
const RELAXED: Rules = puzzle(Strictness::Relaxed);
const STRICT: Rules = puzzle(Strictness::Strict);
const HARD: Rules = puzzle(Strictness::Hard);
const ULTRA: Rules = puzzle(Strictness::Ultra);

const fn puzzle(strictness: Strictness) -> Rules {
    Rules::Puzzle(PuzzleRules {
        strictness,
        no_hints: false,
        limit: None,
    })
}

fn start(rules: Rules, secret: &str) -> Session {
    begin(Setup::new(rules, chosen(secret), &Pack::english()))
}

fn begin(setup: Setup) -> Session {
    Session::start(setup, &Profile::unsaved(&Pack::english())).unwrap()
}

fn chosen(secret: &str) -> Secrets {
    Secrets::one(secret.parse().unwrap(), None)
}

fn view(session: &Session) -> View {
    View::new(session, &TEXT)
}

fn say(session: &mut Session, line: &str) -> String {
    let turn = session.submit(line);
    match turn.fate {
        Fate::Help => help(session.round(), &TEXT),
        Fate::Coach(request) => request.answer(&Stop::default()).say(&TEXT),
        _ => Vec::from_iter(turn.events.iter().map(|event| event.say(&TEXT))).join("\n"),
    }
}

fn listed(rules: Rules, words: &[impl AsRef<str>]) -> Setup {
    let lines = String::from_iter(words.iter().map(|word| format!("{}\n", word.as_ref())));
    let list = List::from_lines(&lines, Lang::default()).unwrap();
    Setup::new(rules, Secrets::of_list(list, rules), &Pack::english())
}

/// Different words in no order. They have few letters, so that many look alike.
fn similar_words(count: std::ops::Range<usize>) -> impl Strategy<Value = Vec<String>> {
    prop::collection::btree_set("[abcñ]{3}", count)
        .prop_map(Vec::from_iter)
        .prop_shuffle()
}

fn fixed_cases() -> Config {
    Config::with_cases(300)
}

/// Plays the coach's guesses to the end, and returns them.
fn follow_coach(session: &mut Session) -> Vec<String> {
    let mut guesses = Vec::new();
    while session.round().ending().is_none() {
        say(session, "/hint");
        let advice = say(session, "/hint");
        let guess = advice
            .strip_prefix("Try ")
            .unwrap()
            .split('.')
            .next()
            .unwrap();
        assert!(
            matches!(session.submit(guess).fate, Fate::Played),
            "{advice}"
        );
        guesses.push(guess.to_owned());
    }
    guesses
}
