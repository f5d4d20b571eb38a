//! Each game as a front page offers it: ready to play, with whatever was chosen for it.

use serde::Serialize;
use wordnook_text::{Catalogue, Say};
use wordnook_words::{Level, Pack};

use super::Choices;
use crate::games::Rules;

/// One of the games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct GameOffer {
    /// Its name.
    pub name: String,
    /// The game in a line.
    pub summary: String,
    /// Each choice that is not the usual one, in a word or two.
    pub choices: Vec<String>,
    /// Whether its guesses are whole words.
    pub takes_only_words: bool,
    /// Whether its secret dodges.
    pub dodges: bool,
    /// The number of its boards.
    pub boards: usize,
}

impl GameOffer {
    /// Every game, in the order of [`Choices::with_game`].
    pub fn all(now: &Choices, pack: &Pack, text: &Catalogue) -> Vec<Self> {
        let offer = |(index, usual): (usize, Rules)| {
            let now = now.with_game(index).fitted(pack);
            let rules = now.rules();
            let mut choices = Vec::new();
            if rules.flags() != usual.flags() {
                choices.extend(rules.flags().iter().map(|flag| flag.say(text)));
                choices.extend(choices.is_empty().then(|| text.flag_classic()));
            }
            choices.extend(now.length.map(|length| text.choice_length(length)));
            choices.extend((now.selection.level == Level::Easy).then(|| text.heading_easy()));
            choices.extend(now.selection.topic.map(|topic| text.topic(topic.name())));
            choices.extend(
                rules
                    .chosen_limit()
                    .map(|limit| text.status_finished(limit.get())),
            );
            Self {
                name: rules.name(text),
                summary: rules.summary(text),
                choices,
                takes_only_words: rules.takes_only_words(),
                dodges: rules.dodges(),
                boards: rules.boards(),
            }
        };
        Rules::usual().into_iter().enumerate().map(offer).collect()
    }
}
