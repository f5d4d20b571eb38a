//! `wordnook review`, `solve` and `autoplay`.

use wordnook_play::{
    Autoplay, Catalogue, Flag, PlayedElsewhere, Review, ReviewTable, Say, Scorecard, Session,
    Setup, Solution, Stop,
};

use super::progress::Progress;
use super::setup;
use crate::display::Display;
use crate::exit::{self, Failure, Result};
use crate::options::{AutoplayOptions, CoachOptions, GameName, SolveOptions};
use crate::{history, output, tables};

pub(crate) fn review(
    game: Option<&str>,
    as_json: bool,
    display: Display,
    text: &Catalogue,
) -> Result<()> {
    let profile = history::open(true)?;
    let session = match game {
        Some(name) => Session::look_up(name, &profile)?,
        None => Session::last_finished(&profile)?,
    };
    let review = Review::new(&session.question_for_review()?, &Stop::default());
    match as_json {
        true => output::json(&review),
        false => output::lines(tables::review(
            &ReviewTable::new(&review, text),
            display,
            text,
        )),
    }
}

pub(crate) fn solve(options: SolveOptions, text: &Catalogue) -> Result<()> {
    let SolveOptions {
        moves,
        board,
        tried,
        candidate,
        exact,
        coach,
    } = options;
    let setup = read_setup(
        if board.is_some() {
            GameName::Guess
        } else {
            GameName::Puzzle
        },
        &coach,
        text,
    )?;
    let progress = Progress::new(true);
    let report = |done: usize, total: usize| {
        progress.report(&text.progress_searching(done, total), done, total)
    };
    let solution = Solution::new(
        setup,
        &PlayedElsewhere {
            moves,
            board,
            tried,
            candidate,
        },
        exact.then_some(&report),
    )?;
    drop(progress);
    match coach.json {
        true => output::json(&solution),
        false => output::lines([solution.say(text)]),
    }
}

pub(crate) fn autoplay(
    AutoplayOptions { game, coach }: &AutoplayOptions,
    display: Display,
    text: &Catalogue,
) -> Result<()> {
    let setup = read_setup(*game, coach, text)?;
    let progress = Progress::new(false);
    let played = Autoplay::new(&setup, &|done, total| {
        progress.report(&text.progress_playing(done, total), done, total)
    })?;
    drop(progress);
    match coach.json {
        true => output::json(&played),
        false => output::lines([tables::scorecard(
            &Scorecard::of_autoplay(&played, text),
            display,
            text,
        )]),
    }
}

fn read_setup(game: GameName, coach: &CoachOptions, text: &Catalogue) -> Result<Setup> {
    let (puzzle, word_guess) = (
        coach.puzzle.rules(coach.pool.guesses),
        coach.word_guess.rules(coach.pool.guesses),
    );
    let (rules, other) = match game {
        GameName::Puzzle => (puzzle, word_guess),
        GameName::Guess => (word_guess, puzzle),
    };
    if let Some(flag) = other.flags().first() {
        let option = match flag {
            Flag::Strict => "strict",
            Flag::Hard => "hard",
            Flag::Ultra => "ultra",
            Flag::NoHints => "no-hints",
            Flag::Forgiving => "forgiving",
            Flag::Boards(_) => "boards",
        };
        return Err(Failure::usage(move |text: &Catalogue| {
            text.error_rule_of_other_game(option, other.name(text), rules.name(text))
        }));
    }
    let (setup, notices) = setup::read(rules, &coach.pool, text)?;
    notices.iter().for_each(|notice| exit::warn(notice));
    Ok(setup)
}
