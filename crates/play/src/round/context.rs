//! Between a saved game and the set-up that it was played under.

use std::sync::Arc;

use wordnook_rules::Secret;
use wordnook_words::{List, Pack};

use super::{SavedGame, Source};
use crate::deal::RunState;
use crate::setup::{CluedSecret, Dictionary, Origin, Secrets, Setup};

/// What only resuming needs. It names kept lists, so an export keeps only `takes_any_letters`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Context {
    pub(crate) list: Option<String>,
    pub(crate) dictionary: Option<String>,
    pub(crate) length: Option<usize>,
    pub(crate) run: Option<RunState>,
    pub(crate) takes_any_letters: bool,
    pub(crate) title: Option<String>,
    pub(crate) lacks_coach: bool,
    /// The key of the kept list that its run belongs to.
    pub(crate) kept: Option<String>,
}

impl Context {
    /// That of a set-up, but for the names of what is kept of it.
    pub(crate) fn of(setup: &Setup) -> Self {
        Self {
            length: setup.length,
            takes_any_letters: matches!(setup.dictionary, Dictionary::AnyLetters),
            title: setup.title.clone(),
            lacks_coach: !setup.has_coach,
            ..Self::default()
        }
    }

    /// A set-up with all that this adds to its secrets. `list` finds its dictionary.
    pub(crate) fn applied_to(
        &self,
        setup: Setup,
        list: impl Fn(&str) -> Option<Arc<List>>,
    ) -> Setup {
        let dictionary = match self.dictionary.as_deref().and_then(list) {
            Some(list) => Dictionary::Own(list),
            None if self.takes_any_letters => Dictionary::AnyLetters,
            None => Dictionary::Usual,
        };
        Setup {
            length: self.length,
            dictionary,
            title: self.title.clone(),
            has_coach: !self.lacks_coach,
            ..setup
        }
    }
}

impl SavedGame {
    /// The game without its lists. If they decided its guesses, it takes any letters, as a code does.
    pub(crate) fn without_lists(mut self, pack: &Pack) -> Self {
        let context = std::mem::take(&mut self.context);
        let had_own_words = context.takes_any_letters
            || context.dictionary.is_some()
            || context.list.is_some() && self.lang.code().is_none();
        if had_own_words && self.rules.is_strict() {
            self.context.takes_any_letters = self.secrets().is_ok_and(|secrets| {
                let setup = self.setup(&secrets, pack, |_| None);
                setup.is_some_and(|setup| setup.valid_guesses(&secrets).uses_accepted_words())
            });
        }
        self
    }

    /// The set-up that it was played under, if its pack is beside this one. `list` finds the lists that its context names.
    pub(crate) fn setup(
        &self,
        secrets: &[Secret],
        pack: &Pack,
        list: impl Fn(&str) -> Option<Arc<List>>,
    ) -> Option<Setup> {
        let (context, pack) = (&self.context, &pack.of_language(self.pack)?);
        let (secrets, length) = match (context.list.as_deref().and_then(&list), &self.source) {
            (Some(list), _) => (Secrets::List(list), context.length),
            (None, Source::BuiltIn(words)) => {
                let (selection, length) = words.in_pack(pack);
                (Secrets::BuiltIn(selection), length)
            }
            (None, Source::Daily(date)) => (Secrets::Daily(*date), None),
            (None, _) => {
                let clues = self.words().map(|(_, clue)| clue.clone());
                let chosen = secrets.iter().cloned().zip(clues);
                let chosen = chosen.map(|(secret, clue)| CluedSecret { secret, clue });
                (Secrets::Chosen(chosen.collect()), context.length)
            }
        };
        let origin = match (&self.source, &secrets) {
            (Source::Code, _) => Origin::Code,
            (Source::List, Secrets::Chosen(_)) => Origin::LostList,
            _ => Origin::Player,
        };
        let usual = Setup {
            lang: self.lang,
            origin,
            ..Setup::new(self.rules, secrets, pack)
        };
        Some(Setup {
            length,
            ..context.applied_to(usual.with_pack_of_own_words(), list)
        })
    }
}
