//! The coach's review as a table.

use serde::Serialize;
use wordnook_text::{Catalogue, printable};

use crate::coach::{Judged, Review, Verdict, Yardstick};
use crate::games::Tile;

/// Stands where the coach knows no word to judge by.
const UNKNOWN: &str = "?";

/// Less luck than this, in guesses, counts as even.
const NOTABLE_LUCK: f64 = 0.15;

/// A review as it is shown.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ReviewTable {
    /// The heading of each column: the guess, `after`, `best`, `cost` and, where it plays a part, `luck`.
    pub columns: Vec<String>,
    /// A row for each move.
    pub rows: Vec<ReviewRow>,
    /// What it all comes to, and how to read it.
    pub summary: String,
}

/// A move as it is shown.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ReviewRow {
    /// The guess, with its marks.
    pub tiles: Vec<Tile>,
    /// The words that fitted before it.
    pub before: usize,
    /// The words that fitted after it.
    pub after: usize,
    /// The length of a bar for `after`, from 0 to 1, on a scale of halvings.
    pub share: f64,
    /// The coach's guess, in capitals.
    pub best: String,
    /// What the choice cost, as in `good +0.08`.
    pub cost: String,
    /// Whether the guess was as good as the coach's, or nearly.
    pub is_good: bool,
    /// How the answer fell, as in `lucky +0.50`.
    pub luck: String,
    /// The move in sentences, which read well aloud.
    pub spoken: String,
}

impl ReviewTable {
    /// Words a review.
    pub fn new(review: &Review, text: &Catalogue) -> Self {
        let counts = review
            .moves
            .iter()
            .flat_map(|judged| [judged.words_before, judged.remaining]);
        let most = counts.fold(2, usize::max);
        let row = |(judged, number): (&Judged, usize)| ReviewRow {
            tiles: judged.tiles.clone(),
            before: judged.words_before,
            after: judged.remaining,
            share: (judged.remaining.max(1) as f64).ln() / (most as f64).ln(),
            best: judged
                .best_in_capitals
                .clone()
                .unwrap_or(UNKNOWN.to_owned()),
            cost: cost(judged, &review.yardstick, text),
            is_good: matches!(judged.verdict, Some(Verdict::Best | Verdict::Good)),
            luck: luck(judged, text),
            spoken: spoken(judged, number, text),
        };
        let mut columns = vec![
            text.review_guess(),
            text.review_words_left(),
            text.review_best(),
            text.review_cost(),
        ];
        columns
            .extend((review.yardstick == Yardstick::ExpectedGuesses).then(|| text.review_luck()));
        Self {
            columns,
            rows: review.moves.iter().zip(1..).map(row).collect(),
            summary: summary(review, text),
        }
    }
}

fn cost(judged: &Judged, yardstick: &Yardstick, text: &Catalogue) -> String {
    let loss = match (judged.loss, yardstick) {
        (Some(loss), Yardstick::SureWin(_)) => format!("{loss:+.0}"),
        (Some(loss), _) => format!("{loss:+.2}"),
        (None, _) => String::new(),
    };
    let cost = match judged.verdict {
        None => UNKNOWN.to_owned(),
        Some(Verdict::Best) => text.verdict_best(),
        Some(Verdict::Good) => text.verdict_good(loss),
        Some(Verdict::Fair) => text.verdict_fair(loss),
        Some(Verdict::Costly) => text.verdict_costly(loss),
        Some(Verdict::Risky) => text.verdict_risky(loss),
    };
    cost.trim_end().to_owned()
}

fn luck(judged: &Judged, text: &Catalogue) -> String {
    match judged.luck {
        None => UNKNOWN.to_owned(),
        Some(luck) if luck < -NOTABLE_LUCK => text.luck_bad(format!("{luck:+.2}")),
        Some(luck) if luck >= NOTABLE_LUCK => text.luck_good(format!("{luck:+.2}")),
        Some(_) => text.luck_even(),
    }
}

/// Words are in lower case, since a screen reader may spell capitals.
fn spoken(judged: &Judged, number: usize, text: &Catalogue) -> String {
    let (before, after) = (judged.words_before, judged.remaining);
    let mut sentences = vec![match judged.is_winning {
        true => text.spoken_winning_move(before, number, printable(&judged.guess)),
        false => text.spoken_move(number, printable(&judged.guess), after, before),
    }];
    let best = printable(judged.best.as_deref().unwrap_or_default());
    let loss = format!("{:.2}", judged.loss.unwrap_or_default());
    sentences.push(match judged.verdict {
        None => text.spoken_unjudged(),
        Some(Verdict::Best) => text.spoken_best(),
        Some(Verdict::Risky) => text.spoken_risky(best),
        Some(_) if judged.loss.is_none() => text.spoken_other_guess(best),
        Some(Verdict::Good) => text.spoken_good(loss, best),
        Some(Verdict::Fair) => text.spoken_fair(loss, best),
        Some(Verdict::Costly) => text.spoken_costly(loss, best),
    });
    match judged.luck.unwrap_or_default() {
        luck if luck < -NOTABLE_LUCK => {
            sentences.push(text.spoken_bad_luck(format!("{:.2}", -luck)))
        }
        luck if luck >= NOTABLE_LUCK => sentences.push(text.spoken_good_luck(format!("{luck:.2}"))),
        _ => {}
    }
    sentences.join(" ")
}

fn summary(review: &Review, text: &Catalogue) -> String {
    if review.moves.is_empty() {
        return text.review_nothing();
    }
    let mut sentences = match &review.yardstick {
        Yardstick::ExpectedGuesses => cost_and_luck(review, text),
        Yardstick::AllBoards => vec![text.review_all_boards()],
        Yardstick::SureWin(guesses) if guesses.is_empty() => vec![text.review_no_sure_win()],
        Yardstick::SureWin(guesses) => {
            vec![text.review_sure_win(guesses.len(), guesses.join(", "))]
        }
    };
    sentences.extend(review.is_widened.then(|| text.coach_widened()));
    sentences.join(" ")
}

fn cost_and_luck(review: &Review, text: &Catalogue) -> Vec<String> {
    let sum = |field: fn(&Judged) -> Option<f64>| {
        review.moves.iter().filter_map(field).sum::<f64>() + 0.0
    };
    let (loss, luck) = (sum(|judged| judged.loss), sum(|judged| judged.luck));
    vec![
        text.review_choices_cost(format!("{loss:.1}")),
        match luck < 0.0 {
            true => text.review_luck_cost(format!("{:.1}", -luck)),
            false => text.review_luck_saved(format!("{luck:.1}")),
        },
    ]
}
