//! Rounds and deals, driven as a front end drives them.

mod deals;
mod keyboard;
mod lines;
mod lists;
mod made_up;
mod wording;

use std::sync::LazyLock;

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
        Fate::Help => help(session.round().rules(), &TEXT),
        Fate::Coach(request) => request.answer().say(&TEXT),
        _ => Vec::from_iter(turn.events.iter().map(|event| event.say(&TEXT))).join("\n"),
    }
}
