//! A hint during play: how many words are left, and then what to play and why.

use wordnook_coach::{Advice, Answer, Effort, Position};

use super::question::Question;

use crate::grammar::count;

pub(super) const WIDENED: &str =
    "No word of the list fits, so the coach looks among all the accepted words.";
pub(super) const NOTHING_FITS: &str = "No word that the coach knows fits.";

/// A request that another thread can answer.
#[derive(Clone, Debug)]
pub struct HintRequest {
    /// The game.
    pub question: Question,
    /// Whether the words have been counted, so that a guess is due.
    pub wants_guess: bool,
}

impl HintRequest {
    /// Searches, which takes up to a second.
    pub fn answer(&self) -> String {
        let candidates = self.question.candidates(self.question.moves.len());
        let position = candidates.position();
        let left = position.remaining().len();
        if left == 0 {
            return NOTHING_FITS.to_owned();
        }
        let advice = self
            .wants_guess
            .then(|| position.best(Effort::Bounded))
            .flatten();
        match advice {
            Some(advice) => {
                let guess = self.question.large(&candidates.lexicon.text(&advice.guess));
                format!("Try {guess}. {}", reason(&position, &advice))
            }
            None if candidates.is_widened => {
                format!("{WIDENED} {} Ask again for a guess.", words_left(left))
            }
            None => format!("{} Ask again for a guess.", words_left(left)),
        }
    }
}

pub(super) fn words_left(left: usize) -> String {
    format!(
        "{} {} left.",
        count(left, "word"),
        if left == 1 { "is" } else { "are" }
    )
}

/// What a guess does to the words that are left.
pub(super) fn reason(position: &Position, advice: &Advice) -> String {
    let left = position.remaining().len();
    let parts = position.parts(&advice.guess);
    let could_win = parts.contains_key(&Answer::Won);
    let open = parts.iter().filter(|(answer, _)| **answer != Answer::Won);
    let worst = open.map(|(_, words)| words.len()).max().unwrap_or(0);
    let missing = parts.get(&Answer::Places(0)).map_or(0, Vec::len);
    let is_letter = parts
        .keys()
        .any(|answer| matches!(answer, Answer::Places(_)));
    let effect = match worst {
        0 => return "No other word that the coach expects is left.".to_owned(),
        _ if is_letter => format!(
            "It is in {} of the {}, and leaves at most {worst}",
            left - missing,
            count(left, "word")
        ),
        _ if could_win && parts.len() == 2 => format!("It is one of the {left} words that fit"),
        1 if left > 1 => format!("It tells all {left} words apart"),
        _ => format!(
            "It sorts the {} into {}, and leaves at most {worst}",
            count(left, "word"),
            count(parts.len(), "group")
        ),
    };
    let bonus = if could_win && !is_letter && parts.len() > 2 {
        ". It could be the word, too"
    } else {
        ""
    };
    let outlook = match advice.cost.lost {
        0 => format!(
            "Expect about {:.1} guesses from here.",
            f64::from(advice.cost.total) / left as f64
        ),
        lost => format!("Even so, {lost} of them would not be found in time."),
    };
    format!("{effect}{bonus}. {outlook}")
}
