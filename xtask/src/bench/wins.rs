//! Whether a player who follows the coach wins Many Boards, and against a secret that dodges.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use wordnook_play::{
    BoardsRules, Catalogue, Choices, Command, Dictionary, Event, EvilRules, Fate, Lang, List, Pack,
    Profile, PuzzleRules, Rules, Say, Secrets, Session, Setting, Setup, Stop, Strictness, Subject,
    View,
};

use super::report;

/// The numbers of boards, each with its number of games.
const BOARDS: [(usize, u64); 5] = [(2, 200), (4, 1000), (8, 200), (16, 100), (32, 100)];
const LEAST_PERCENT_OF_FOUR: u64 = 95;

/// What Absurdle's author reports of the reference answers.
const LEFT_BY_PLEAT: &str = "263 words are left.";
const SHORTEST_WIN: usize = 4;

#[derive(clap::Args)]
pub(crate) struct Reference {
    /// The original Wordle's 2,315 answers
    answers: PathBuf,
    /// Its 12,972 guesses
    guesses: PathBuf,
}

/// A game of the coach.
struct Played {
    is_won: bool,
    guesses: Vec<String>,
    /// How much of the limit it used.
    used: usize,
    slowest_hint: f64,
}

pub(super) fn run(reference: &Reference) -> Result<()> {
    let (pack, text) = (Pack::english(), Catalogue::english());
    on_reference(reference, &pack, &text)?;
    for rules in [EvilRules::WordGuess(None), EvilRules::Puzzle(strict())] {
        at_each_length(Rules::Evil(rules), &pack, &text)?;
    }
    for (boards, games) in BOARDS {
        let rules = Rules::Boards(
            BoardsRules::try_from(boards)
                .ok()
                .context("too many boards")?,
        );
        let (mut won, mut guesses, mut slowest) = (0, 0, 0.0_f64);
        for seed in 0..games {
            let usual = Setup::new(rules, Secrets::BuiltIn(Default::default()), &pack);
            let played = follow_coach(
                Setup {
                    seed: Some(seed),
                    ..usual
                },
                &text,
            )?;
            won += u64::from(played.is_won);
            guesses += played.guesses.len();
            slowest = slowest.max(played.slowest_hint);
        }
        let mean = guesses as f64 / games as f64;
        report(&format!(
            "{boards} boards: won {won} of {games}, in {mean:.2} guesses; slowest hint {slowest:.2} s"
        ))?;
        ensure!(
            boards != 4 || won * 100 >= games * LEAST_PERCENT_OF_FOUR,
            "too few were won"
        );
    }
    Ok(())
}

fn strict() -> PuzzleRules {
    PuzzleRules {
        strictness: Strictness::Strict,
        ..PuzzleRules::default()
    }
}

fn on_reference(reference: &Reference, pack: &Pack, text: &Catalogue) -> Result<()> {
    let read = |path: &Path| -> Result<Arc<List>> {
        let list = List::from_lines(&fs::read_to_string(path)?, Lang::default());
        Ok(Arc::new(list.ok().context("it is no list of words")?))
    };
    let rules = Rules::Evil(EvilRules::Puzzle(strict()));
    let setup = Setup::new(rules, Secrets::List(read(&reference.answers)?), pack);
    let turn = start(setup.clone(), text)?.submit("pleat");
    let said = Vec::from_iter(turn.events.iter().map(|event| event.say(text)));
    report(&format!(
        "PLEAT on the reference answers: {}",
        said.join(" ")
    ))?;
    ensure!(
        said == ["Your hint is: _ _ e _ _ ", LEFT_BY_PLEAT],
        "that is not the known answer"
    );
    for dictionary in [
        Dictionary::Usual,
        Dictionary::Own(read(&reference.guesses)?),
    ] {
        let played = follow_coach(
            Setup {
                dictionary,
                ..setup.clone()
            },
            text,
        )?;
        report(&format!(
            "The coach there: {}; slowest hint {:.2} s",
            played.guesses.join(" "),
            played.slowest_hint
        ))?;
        ensure!(
            played.is_won && played.guesses.len() == SHORTEST_WIN,
            "that is not the shortest win"
        );
    }
    Ok(())
}

/// The lengths are those that the menu offers for the game.
fn at_each_length(rules: Rules, pack: &Pack, text: &Catalogue) -> Result<()> {
    let place = Choices::default()
        .games()
        .iter()
        .position(|&game| game == rules);
    let choices = Choices::default().with_game(place.context("the menu lacks the game")?);
    let lengths = Setting::new(Subject::Length, &choices, pack, text);
    for (option, length) in lengths.labels.iter().enumerate().skip(1) {
        let played = follow_coach(
            lengths
                .choose(option)
                .context("no such option")?
                .setup(pack),
            text,
        )?;
        let misses = rules
            .limit()
            .map(|_| format!(" with {} misses", played.used));
        report(&format!(
            "{}, {length} letters: {}{}; slowest hint {:.2} s",
            rules.name(text),
            played.guesses.join(" "),
            misses.unwrap_or_default(),
            played.slowest_hint
        ))?;
        ensure!(played.is_won, "the coach lost");
    }
    Ok(())
}

fn start(setup: Setup, text: &Catalogue) -> Result<Session> {
    let profile = Profile::unsaved(&setup.pack);
    Session::start(setup, &profile).or_else(|error| bail!(error.say(text)))
}

fn follow_coach(setup: Setup, text: &Catalogue) -> Result<Played> {
    let (mut session, mut slowest_hint) = (start(setup, text)?, 0.0_f64);
    let (mut guesses, mut left) = (Vec::new(), None);
    while session.round().ending().is_none() {
        let Fate::Coach(mut request) = session.request(Command::Hint).fate else {
            bail!("the coach is not there");
        };
        request.wants_guess = true;
        let began = Instant::now();
        let advice = request.answer(&Stop::default()).say(text);
        slowest_hint = slowest_hint.max(began.elapsed().as_secs_f64());
        let guess = advice
            .strip_prefix("Try ")
            .and_then(|rest| rest.split('.').next());
        let guess = guess.with_context(|| advice.clone())?;
        let turn = session.submit(guess);
        ensure!(matches!(turn.fate, Fate::Played), "{guess} was not played");
        left = turn
            .events
            .iter()
            .find_map(|event| match event {
                Event::GuessesLeft(left) => Some(*left),
                _ => None,
            })
            .or(left);
        guesses.push(guess.to_owned());
    }
    let view = View::new(&session, text);
    Ok(Played {
        is_won: view.ending.is_some_and(|ending| ending.won),
        guesses,
        used: view.limit.zip(left).map_or(0, |(limit, left)| limit - left),
        slowest_hint,
    })
}
