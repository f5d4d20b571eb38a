//! Nothing typed makes a game panic, or shows a control character. Between `|` stand a byte that picks the game,
//! its limit or its boards, a language, the secrets or a day, and then the guesses and commands.

#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use wordnook_play::{
    BoardsRules, Catalogue, Day, Host, Lang, Limit, Now, Pack, Profile, PuzzleRules, Rules, Say,
    Secrets, Session, Setup, Strictness, View, WordGuessRules, announce, is_printable,
    read_yes_or_no,
};

static TEXT: LazyLock<Catalogue> = LazyLock::new(Catalogue::english);

fn rules(choice: u8, number: &str) -> Rules {
    let has = |bit: u8| choice >> bit & 1 == 1;
    let limit = number.parse::<Limit>().ok();
    match number.parse::<BoardsRules>() {
        Ok(boards) if has(4) => Rules::Boards(boards),
        _ if has(5) => Rules::WordGuess(WordGuessRules {
            forgiving: has(0),
            limit,
        }),
        _ => Rules::Puzzle(PuzzleRules {
            strictness: Strictness::of_flags(has(0), has(1), has(2)),
            no_hints: choice % 16 == 8,
            limit,
        }),
    }
}

/// No day to come has a puzzle.
fn late_host() -> Host {
    let now = Now {
        moment: "2099-01-01T00:00:00+00:00".parse().expect("it is a time"),
        seconds_to_midnight: 1,
    };
    Host::new(move || now, [0; 32])
}

fuzz_target!(|text: &str| {
    let lines = Vec::from_iter(text.trim_end_matches('\n').split('|'));
    let [choice, number, lang, secrets, typed @ ..] = &lines[..] else {
        return;
    };
    let (pack, lang) = (Pack::english(), lang.parse::<Lang>().unwrap_or_default());
    let rules = rules(choice.bytes().next().unwrap_or_default(), number);
    let setup = match (secrets.parse(), Secrets::typed(secrets, None, rules, lang)) {
        (Ok(Day::Date(date)), _) => Setup::daily_of(1, date, &pack),
        (_, Ok(secrets)) => Setup {
            lang,
            ..Setup::new(rules, secrets, &pack)
        },
        _ => return,
    };
    let Ok(mut session) = Session::start(setup, &Profile::new(None, late_host(), &pack)) else {
        return;
    };
    // The coach has a target of its own, and would take all the time here.
    for line in typed
        .iter()
        .filter(|line| !line.to_lowercase().contains("hint"))
    {
        read_yes_or_no(line, &TEXT);
        let turn = session.submit(*line);
        let events = turn.events.iter().map(|event| event.say(&TEXT));
        let said = String::from_iter(events) + &announce(&session, &turn, &TEXT);
        assert!(said.chars().all(|c| c == '\n' || is_printable(c)));
        View::new(&session, &TEXT);
    }
});
