//! A puzzle that is played anywhere, as the page's tiles tell it.

use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use wordnook_play::{
    Fitting, HintRequest, Mark, PlayedElsewhere, PuzzleRules, Question, ReviewView, Rules, Say,
    Secrets, Setup, SolveError, Stop, Strictness,
};
use wordnook_web_language::Language;

/// The guesses so far.
#[derive(Deserialize, Tsify)]
pub struct Colouring {
    rows: Vec<ColouredRow>,
    is_hard: bool,
}

/// A guess with a mark for each letter.
#[derive(Deserialize, Tsify)]
pub struct ColouredRow {
    word: String,
    marks: Vec<Mark>,
}

/// Names the words that fit.
#[wasm_bindgen(js_name = wordsLeft)]
pub fn words_left(language: &Language, colouring: Ts<Colouring>) -> Result<String, JsError> {
    Ok(Fitting::new(&question(language, colouring, 0)?).say(&language.text))
}

/// Gives a hint, which takes up to a second.
#[wasm_bindgen(js_name = bestGuess)]
pub fn best_guess(language: &Language, colouring: Ts<Colouring>) -> Result<String, JsError> {
    let request = HintRequest {
        question: question(language, colouring, 1)?,
        wants_guess: true,
    };
    Ok(request.answer(&Stop::default()).say(&language.text))
}

/// Reviews the guesses, which takes up to a few seconds.
#[wasm_bindgen(js_name = reviewColouring)]
pub fn review_colouring(
    language: &Language,
    colouring: Ts<Colouring>,
) -> Result<Ts<ReviewView>, JsError> {
    crate::reviewed(language, &question(language, colouring, 0)?)
}

/// The other game may allow more than the usual guesses, so there is room for all that were played and `more`.
fn question(
    Language { pack, text, .. }: &Language,
    colouring: Ts<Colouring>,
    more: usize,
) -> Result<Question, JsError> {
    let Colouring { rows, is_hard } = colouring.to_rust()?;
    let strictness = Strictness::of_flags(true, is_hard, false);
    let usual = Rules::Puzzle(PuzzleRules {
        strictness,
        ..PuzzleRules::default()
    });
    let limit = usual.limit().unwrap_or_default().max(rows.len() + more);
    let setup = Setup::new(
        usual.with_limit(limit.try_into().ok()),
        Secrets::BuiltIn(Default::default()),
        pack,
    );
    let played = PlayedElsewhere {
        moves: rows.iter().map(written).collect(),
        ..PlayedElsewhere::default()
    };
    played.question(setup).map_err(|error| match error {
        SolveError::Contradiction(moves, _) => {
            let words = moves.iter().filter_map(|written| written.split('=').next());
            JsError::new(&text.error_colours(text.and(words.map(str::to_uppercase))))
        }
        SolveError::Setup(_) => JsError::new(&text.error_unknown_length()),
        other => JsError::new(&other.say(text)),
    })
}

fn written(ColouredRow { word, marks }: &ColouredRow) -> String {
    let square = |mark: &Mark| match mark {
        Mark::Right => '🟩',
        Mark::Elsewhere => '🟨',
        Mark::Absent => '⬛',
    };
    format!("{word}={}", String::from_iter(marks.iter().map(square)))
}
