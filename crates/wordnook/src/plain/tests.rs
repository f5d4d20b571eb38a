//! With another pack and another catalogue, no English is left in the dialogue.

use wordnook_made_up::{catalogue, latin_words, profile, translate};
use wordnook_play::{Line, List, Profile, Rules, Secrets, Session, Setup, Strictness};

use super::console::{Console, Prompt};
use super::dialogue::Dialogue;
use crate::exit::Result;

/// A terminal that types some lines, and keeps all that it is told.
struct Script {
    lines: std::vec::IntoIter<String>,
    told: String,
}

impl Console for Script {
    fn say(&mut self, line: &str) -> Result<()> {
        self.warn(line);
        Ok(())
    }

    fn warn(&mut self, line: &str) {
        self.told += &format!("{}\n", anstream::adapter::strip_str(line));
    }

    fn ask(&mut self, prompt: &Prompt) -> Result<Option<Line>> {
        let (Prompt::SameLine(words) | Prompt::OwnLine(words)) = prompt;
        self.warn(words);
        Ok(self.lines.next().map(|line| line.as_str().into()))
    }

    fn is_terminal(&self) -> bool {
        true
    }
}

#[track_caller]
fn assert_tells(setup: Setup, profile: &Profile, lines: &str, sentences: &[&str]) {
    let lines = Vec::from_iter(lines.split('|').map(str::to_owned)).into_iter();
    let mut console = Script {
        lines,
        told: String::new(),
    };
    let session = Session::start(setup, profile).unwrap();
    assert!(
        Dialogue {
            session,
            console: &mut console,
            text: &catalogue()
        }
        .play()
        .is_ok()
    );
    assert_eq!(latin_words(&console.told), [""; 0], "{}", console.told);
    for sentence in sentences {
        assert!(
            console.told.contains(&translate(sentence)),
            "{sentence} is not in\n{}",
            console.told
        );
    }
}

#[test]
fn a_daily_puzzle_is_begun_resumed_and_shown_again() {
    let profile = profile();
    let daily = |strictness| Setup::daily(profile.host.today(), strictness, &profile.pack);
    let lines = format!(
        "/help|/ααα|{}|ααααα|βαλον|νεφλα|/letters|/clue|/hint|/hint|/quit",
        "α".repeat(3000)
    );
    assert_tells(
        daily(Strictness::Hard),
        &profile,
        &lines,
        &[
            "What is your guess?",
            "That is no command",
            "too long",
            "letter 1 must be",
            "Try ",
        ],
    );
    assert_tells(
        daily(Strictness::Ultra),
        &profile,
        "βαλοσ",
        &[
            "keeps them",
            "You guessed ",
            "It took you 2 guesses.",
            "1 hour and 1 minute",
        ],
    );
    assert_tells(
        daily(Strictness::Strict),
        &profile,
        "",
        &["You have already played"],
    );
}

#[test]
fn a_run_of_word_guess_takes_the_catalogue_s_own_yes_and_no() {
    let profile = profile();
    let list = List::from_lines("μπα\tρο\nντε λα\tκα\n", profile.pack.letters()).unwrap();
    let setup = Setup::new(
        Rules::WordGuess(Default::default()),
        Secrets::List(list.into()),
        &profile.pack,
    );
    let (yes, no) = (translate("yes"), translate("no"));
    let lines = format!("α|α|ψ|5|ψ5|ψψ|/letters|/giveup|{yes}|μπα|ντελα|{no}|{no}");
    assert_tells(
        setup,
        &profile,
        &lines,
        &[
            "Good guess!",
            "This is word 2 of 2.",
            "Correct: ",
            "play the missed words again",
        ],
    );
}
