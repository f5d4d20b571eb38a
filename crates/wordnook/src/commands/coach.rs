//! `wordnook review`, `solve` and `autoplay`.

use wordnook_play::{
    Autoplay, Catalogue, Flag, Lang, PlayedElsewhere, Question, Review, ReviewView, Rules, Say,
    Scorecard, Secret, Session, Setup, Solution, Stop,
};

use super::progress::Progress;
use super::{plain_if, setup};
use crate::display::Display;
use crate::exit::{self, Failure, Result};
use crate::options::{AutoplayOptions, CoachOptions, GameName, ReviewOptions, SolveOptions};
use crate::{history, output, review, tables};

pub(crate) fn review(options: &ReviewOptions, display: Display, text: &Catalogue) -> Result<()> {
    let lang = options.coach.pool.selection.language.lang;
    let display = plain_if(options.coach.json, display);
    // It tells whose daily puzzle a day names.
    let profile = || history::with_words(lang, display, text);
    let question = match (&options.secret, options.named.as_slice()) {
        (Some(secret), guesses) => {
            let game = game_of(secret, guesses, &options.coach);
            Question::of_played(read_setup(game, &options.coach, text)?, secret, guesses)?
        }
        (None, []) => Session::last_finished(&profile()?)?.question_for_review()?,
        (None, [name]) => Session::look_up(name, &profile()?)?.question_for_review()?,
        (None, _) => {
            return Err(Failure::usage(|text: &Catalogue| {
                text.error_review_of_several()
            }));
        }
    };
    let review = Review::new(&question, &Stop::default());
    match options.coach.json {
        true => output::json(&review),
        false => output::lines(review::lines(&ReviewView::new(&review, text), display)),
    }
}

/// The rules tell, or else the guesses. One stray letter among words is a slip in a puzzle.
fn game_of(secret: &str, guesses: &[String], coach: &CoachOptions) -> GameName {
    let is_letter = |word: &str| {
        Secret::parse(word, Lang::default()).is_ok_and(|word| word.word().length() == 1)
    };
    let letters = guesses.iter().filter(|guess| is_letter(guess)).count();
    let asks_letters =
        guesses.first().is_some_and(|first| is_letter(first)) || 2 * letters >= guesses.len();
    let has_rule = |rules: Rules| !rules.flags().is_empty();
    match has_rule(coach.word_guess.rules(None))
        || asks_letters && !is_letter(secret) && !has_rule(coach.puzzle.rules(None))
    {
        true => GameName::Guess,
        false => GameName::Puzzle,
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
    let (setup, notices) = setup::read(
        rules,
        &coach.pool,
        coach.pool.selection.language.lang,
        coach.pool.words.is_some(),
        text,
    )?;
    notices.iter().for_each(|notice| exit::warn(notice));
    Ok(setup)
}
