//! The guesses that a strict puzzle accepts.

use std::sync::Arc;

use wordnook_rules::{Secret, Word};
use wordnook_words::{Level, List, Pack};

use super::Setup;

/// What a set-up says of the accepted guesses.
#[derive(Clone, Debug, Default)]
pub enum Dictionary {
    /// The pack's words where they suit the secret, and else any letters.
    #[default]
    Usual,
    /// Any letters, since a code cannot carry its maker's dictionary.
    AnyLetters,
    /// The player's own words.
    Own(Arc<List>),
}

/// What one round accepts. The default is any letters.
#[derive(Clone, Debug, Default)]
pub(crate) struct ValidGuesses {
    built_in: Option<PackWords>,
    lists: Vec<Arc<List>>,
}

/// Which of a pack's words count.
#[derive(Clone, Debug)]
enum PackWords {
    Accepted(Pack),
    /// Beside a player's own dictionary, only what may be dealt.
    Secrets(Pack),
}

impl Dictionary {
    pub(crate) fn own(&self) -> Option<&Arc<List>> {
        match self {
            Self::Own(list) => Some(list),
            Self::Usual | Self::AnyLetters => None,
        }
    }
}

impl Setup {
    /// The guesses that a strict puzzle with these secrets accepts.
    pub(crate) fn valid_guesses(&self, secrets: &[Secret]) -> ValidGuesses {
        let mut lists = Vec::from_iter(self.list().cloned());
        // At a length that the pack lacks, its words would refuse all but the secret.
        let suits_pack = |secret: &Secret| {
            let has_length = self
                .pack
                .accepted_lengths()
                .contains(&secret.word().length());
            has_length && self.is_in_pack_language(secret)
        };
        let built_in = match &self.dictionary {
            Dictionary::Own(own) => {
                lists.push(Arc::clone(own));
                self.list()
                    .is_none()
                    .then(|| PackWords::Secrets(self.pack.clone()))
            }
            Dictionary::Usual if secrets.iter().all(suits_pack) => {
                Some(PackWords::Accepted(self.pack.clone()))
            }
            _ => return ValidGuesses::default(),
        };
        ValidGuesses { built_in, lists }
    }
}

impl ValidGuesses {
    pub(crate) fn is_any_letters(&self) -> bool {
        self.built_in.is_none() && self.lists.is_empty()
    }

    pub(crate) fn uses_accepted_words(&self) -> bool {
        matches!(self.built_in, Some(PackWords::Accepted(_)))
    }

    /// The test for a word of this length.
    pub(crate) fn test(&self, length: usize) -> impl Fn(&Word) -> bool {
        let (accepted, of_secrets) = match &self.built_in {
            Some(PackWords::Accepted(pack)) => (Some(pack.accepted(length)), None),
            Some(PackWords::Secrets(pack)) => (None, Some(pack)),
            None => (None, None),
        };
        move |word: &Word| {
            let key = word.key();
            self.is_any_letters()
                || accepted.as_ref().is_some_and(|words| words.contains(&key))
                || self.lists.iter().any(|list| list.has_word(&key))
                || of_secrets.is_some_and(|pack| has_secret(pack, length, &key))
        }
    }
}

/// The secrets are sorted by spelling, and only one with a letter beyond ASCII can have another key.
fn has_secret(pack: &Pack, length: usize, key: &str) -> bool {
    let secrets = pack.secrets(Level::Normal, length);
    let has_key =
        |secret: &str| Word::parse(secret, pack.language()).is_ok_and(|word| word.key() == key);
    secrets.contains(key)
        || secrets
            .words()
            .filter(|secret| !secret.is_ascii())
            .any(has_key)
}
