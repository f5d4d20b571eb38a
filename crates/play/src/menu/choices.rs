//! What the player has chosen for a new game.

use jiff::civil::Date;
use wordnook_rules::Strictness;
use wordnook_words::Pack;

use crate::games::Rules;
use crate::history::Profile;
use crate::round::SavedSelection;
use crate::setup::{Secrets, Selection, Setup};

/// Whatever is chosen can be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choices {
    /// The rules of each game, which are kept while another is chosen. The ordinary ones have the same limit.
    pub(super) games: Vec<Rules>,
    pub(super) chosen: usize,
    pub(super) length: Option<usize>,
    pub(super) selection: Selection,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            games: Rules::usual().into(),
            chosen: 0,
            length: None,
            selection: Selection::default(),
        }
    }
}

impl Choices {
    /// The game and its rules.
    pub fn rules(&self) -> Rules {
        self.games[self.chosen]
    }

    /// Every game with the rules that it would be played under, in the order of the menu.
    pub fn games(&self) -> &[Rules] {
        &self.games
    }

    /// The game that these choices describe.
    pub fn setup(&self, pack: &Pack) -> Setup {
        let Self {
            length, selection, ..
        } = self.fitted(pack);
        Setup {
            length,
            ..Setup::new(self.rules(), Secrets::BuiltIn(selection), pack)
        }
    }

    /// The puzzle of a day, in hard or ultra mode if that is chosen.
    pub fn daily(&self, date: Date, pack: &Pack) -> Setup {
        match self.rules() {
            Rules::Puzzle(rules) => Setup::daily(date, rules.strictness, pack),
            _ => Setup::daily(date, Strictness::Strict, pack),
        }
    }

    /// The choices that were last played, or the usual ones.
    pub fn recall(profile: &Profile) -> Self {
        let Some((rules, words)) = profile.preferences.choices() else {
            return Self::default();
        };
        let (selection, length) = words.in_pack(&profile.pack);
        Self {
            length,
            selection,
            ..Self::default().with_rules(rules)
        }
    }

    /// Keeps the choices for the next menu.
    pub fn remember(&self, profile: &Profile) {
        profile.preferences.set_choices(
            self.rules(),
            SavedSelection::new(self.selection, self.length),
        );
    }

    /// The same choices among the words of another pack.
    pub fn in_pack(&self, pack: &Pack) -> Self {
        let (selection, length) = SavedSelection::new(self.selection, self.length).in_pack(pack);
        Self {
            length,
            selection,
            ..self.clone()
        }
    }

    /// Chooses a game by its place in the menu.
    pub fn with_game(&self, index: usize) -> Self {
        Self {
            chosen: index.min(self.games.len() - 1),
            ..self.clone()
        }
    }

    /// Chooses a game with its rules and its limit.
    pub(super) fn with_rules(&self, rules: Rules) -> Self {
        let mut choices = self.clone();
        for (index, game) in choices.games.iter_mut().enumerate() {
            if game.is_ordinary() && rules.is_ordinary() {
                *game = game.with_limit(rules.chosen_limit());
            }
            if game.is_same_game(rules) {
                (*game, choices.chosen) = (rules, index);
            }
        }
        choices
    }

    /// The length and then the topic give way, where they do not suit the chosen game.
    pub(super) fn fitted(&self, pack: &Pack) -> Self {
        let (rules, mut fitted) = (self.rules(), self.clone());
        let is_enough = |selection: Selection, length: usize| {
            rules.boards() == 1 || selection.count(pack, length) >= rules.boards()
        };
        fitted.length.take_if(|&mut length| {
            length < rules.shortest_offered() || !is_enough(self.selection, length)
        });
        let length = fitted.length.unwrap_or(*rules.usual_lengths().start());
        fitted
            .selection
            .topic
            .take_if(|_| !is_enough(self.selection, length));
        fitted
    }

    pub(super) fn with_length(&self, length: Option<usize>) -> Self {
        Self {
            length,
            ..self.clone()
        }
    }

    /// A length gives way where the new selection has no word of it.
    pub(super) fn with_selection(&self, selection: Selection, pack: &Pack) -> Self {
        let length = self
            .length
            .filter(|&length| selection.has_length(pack, length));
        Self {
            selection,
            ..self.with_length(length)
        }
    }
}
