//! The coach's review, in words and pictures.

use serde::Serialize;
use wordnook_text::{Catalogue, printable};

use crate::coach::{Judged, Played, Review, Split, Yardstick};
use crate::games::Tile;

/// So many groups of a split are drawn.
const MAX_BARS: usize = 20;

/// A review as it is shown.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ReviewView {
    /// Skill, and luck where it plays a part.
    pub scores: Vec<Score>,
    /// The player's game, and the coach's if it has one.
    pub games: Vec<GameView>,
    /// What the counts of words mean, or that there is nothing to review.
    pub about_words: String,
    /// What the bars mean, if there are any.
    pub about_bars: Option<String>,
    /// Each move.
    pub moves: Vec<MoveView>,
}

/// A figure for the whole game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Score {
    /// What it is called.
    pub name: String,
    /// From 0 to 99.
    pub value: u8,
    /// What it measures.
    pub meaning: String,
    /// All of that as a sentence.
    pub spoken: String,
}

/// A whole game in small.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct GameView {
    /// Whose it is, and how it ended.
    pub title: String,
    /// A row for each word. Single letters share one.
    pub rows: Vec<Vec<Tile>>,
    /// The title and the guesses as a sentence.
    pub spoken: String,
}

/// A move as it is shown.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct MoveView {
    /// The guess, with its marks.
    pub tiles: Vec<Tile>,
    /// How many words it left, of how many.
    pub narrowed: String,
    /// Its skill and its luck, as far as it has them.
    pub scores: Vec<String>,
    /// What was good or what was missed, in one sentence.
    pub lesson: String,
    /// How it split the words, and how the coach's guess would have.
    pub splits: Vec<SplitView>,
    /// The words that it left, if they are few.
    pub words: Option<String>,
    /// All of that in sentences, which read well aloud.
    pub spoken: String,
}

/// The groups into which a guess sorts the words, as bars.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SplitView {
    /// In capitals.
    pub guess: String,
    /// The largest groups, and that of the secret.
    pub bars: Vec<GroupBar>,
    /// The number of bars after which groups are left out, if any are.
    pub cut: Option<usize>,
    /// How many groups there are, and how large.
    pub caption: String,
}

/// Words that would all give the same answer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct GroupBar {
    /// Up to 1, on a scale that the splits of a move share.
    pub height: f64,
    /// Whether the secret is among them.
    pub has_secret: bool,
}

impl ReviewView {
    /// Words a review.
    pub fn new(review: &Review, text: &Catalogue) -> Self {
        let score = |name: String, value: Option<u8>, meaning: String| {
            value.map(|value| Score {
                spoken: text.spoken_score(&name, value, &meaning),
                name,
                value,
                meaning,
            })
        };
        let (about_skill, about_words) = match review.yardstick {
            Yardstick::ExpectedGuesses => (text.review_about_skill(), text.review_about_words()),
            Yardstick::AllBoards => (
                text.review_about_skill_on_boards(),
                text.review_about_words_on_boards(),
            ),
            Yardstick::SureWin => (
                text.review_about_skill_in_dodging(),
                text.review_about_words(),
            ),
        };
        let scores = [
            score(text.review_skill(), review.skill, about_skill),
            score(text.review_luck(), review.luck, text.review_about_luck()),
        ];
        let own = Vec::from_iter(review.moves.iter().map(|judged| &judged.guess));
        let games = [
            (text.review_you(), own),
            (text.coach_name(), review.coach.iter().collect()),
        ];
        let shown = |(judged, number): (&Judged, usize)| {
            MoveView::new(judged, number, review.luck.is_some(), text)
        };
        let moves = Vec::from_iter(review.moves.iter().zip(1..).map(shown));
        let mut about_words = vec![if moves.is_empty() {
            text.review_nothing()
        } else {
            about_words
        }];
        about_words.extend(review.is_unlisted.then(|| text.review_unlisted()));
        let lacks_win = review.yardstick == Yardstick::SureWin && review.coach.is_empty();
        about_words.extend(lacks_win.then(|| text.review_no_sure_win()));
        about_words.extend(review.is_widened.then(|| text.review_widened()));
        Self {
            scores: scores.into_iter().flatten().collect(),
            games: games
                .iter()
                .filter_map(|(player, guesses)| GameView::new(player, guesses, text))
                .collect(),
            about_words: about_words.join(" "),
            about_bars: moves
                .iter()
                .any(|shown| !shown.splits.is_empty())
                .then(|| text.review_about_bars()),
            moves,
        }
    }
}

impl GameView {
    fn new(player: &str, guesses: &[&Played], text: &Catalogue) -> Option<Self> {
        let title = match guesses.last()? {
            last if last.is_winning => text.review_won(player, guesses.len()),
            last if last.is_dead_end => text.review_unknown_word(player),
            _ => text.review_not_won(guesses.len(), player),
        };
        let rows = guesses.chunk_by(|one, next| one.tiles.len() == 1 && next.tiles.len() == 1);
        let spelt = Vec::from_iter(
            guesses
                .iter()
                .map(|played| aloud(&played.text, &played.capitals())),
        );
        Some(Self {
            rows: rows
                .map(|row| row.iter().flat_map(|played| played.tiles.clone()).collect())
                .collect(),
            spoken: text.spoken_game(&title, spelt.join(", ")),
            title,
        })
    }
}

impl MoveView {
    fn new(judged: &Judged, number: usize, has_luck: bool, text: &Catalogue) -> Self {
        let Judged {
            guess,
            remaining,
            words_before,
            ..
        } = judged;
        let narrowed = match guess.is_winning {
            true => text.review_won_among(*words_before),
            false => text.review_narrowed(*words_before, remaining),
        };
        let mut scores = Vec::from_iter(judged.skill.map(|skill| text.review_move_skill(skill)));
        scores.extend(
            judged
                .luck_score()
                .filter(|_| has_luck)
                .map(|luck| text.review_move_luck(luck)),
        );
        let words = judged
            .words
            .as_ref()
            .filter(|words| !words.is_empty() && remaining != words_before && !guess.is_winning);
        let words = words.map(|words| text.review_words(printable(&words.join(", "))));
        let is_telling = judged.splits.iter().any(Split::is_worth_a_picture);
        let splits = if is_telling {
            judged.splits.as_slice()
        } else {
            &[]
        };
        let most = splits
            .iter()
            .map(|split| split.sizes[0])
            .fold(2, usize::max);
        let capitals = [guess.capitals(), judged.best_in_capitals.clone()];
        let splits = Vec::from_iter(
            splits
                .iter()
                .zip(capitals)
                .map(|(split, guess)| SplitView::new(split, guess, most, text)),
        );

        let small = [
            aloud(&guess.text, &guess.capitals()),
            aloud(
                judged.best.as_deref().unwrap_or_default(),
                &judged.best_in_capitals,
            ),
        ];
        let facts = [vec![narrowed.clone()], scores.clone()].concat().join(", ");
        let mut spoken = vec![
            text.spoken_move(number, &small[0], facts),
            judged.lesson.say(&small[1], text),
        ];
        spoken.extend(
            small
                .iter()
                .zip(&splits)
                .map(|(guess, split)| text.spoken_split(guess, &split.caption)),
        );
        spoken.extend(words.clone());
        Self {
            tiles: guess.tiles.clone(),
            lesson: judged.lesson.say(&judged.best_in_capitals, text),
            spoken: spoken.join(" "),
            narrowed,
            scores,
            splits,
            words,
        }
    }
}

/// A word stays in lower case, since a screen reader may spell capitals. A small letter alone could pass for a word.
fn aloud(guess: &str, capitals: &str) -> String {
    match guess.chars().count() {
        1 => printable(capitals),
        _ => printable(guess),
    }
}

impl SplitView {
    fn new(
        Split { sizes, reached, .. }: &Split,
        guess: String,
        most: usize,
        text: &Catalogue,
    ) -> Self {
        let further = reached.filter(|&group| group >= MAX_BARS);
        let first = sizes.len().min(MAX_BARS - usize::from(further.is_some()));
        let bar = |group: usize| GroupBar {
            height: sizes[group] as f64 / most as f64,
            has_secret: *reached == Some(group),
        };
        Self {
            guess,
            bars: (0..first).chain(further).map(bar).collect(),
            cut: (sizes.len() > MAX_BARS).then_some(first),
            caption: text.review_groups(sizes.len(), sizes[0]),
        }
    }
}
