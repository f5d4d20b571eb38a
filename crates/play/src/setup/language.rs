//! Whether a player's own words are in the language of the pack.

use wordnook_rules::{Lang, Secret};
use wordnook_words::{Entry, Level, List, Pack};

use super::{Origin, Secrets, Setup};

const SAMPLE_WORDS: usize = 30;

/// The accepted words of each greater length are too many for the page to fetch for this.
const MAX_LOOKED_UP: usize = 7;

impl Setup {
    /// Own words of another language than English come with the English pack, and so have no dictionary.
    /// The pack of their language gives only the keyboard, the coach's words and the rounds that follow.
    pub(crate) fn with_pack_of_own_words(self) -> Self {
        let is_own = matches!(self.secrets, Secrets::Chosen(_) | Secrets::List(_));
        let is_foreign = self.lang.code().is_some() && self.lang.current() != Lang::ENGLISH;
        let wanted = is_own && is_foreign && self.pack.language() == Lang::ENGLISH;
        match wanted.then(|| self.pack.of_language(self.lang)).flatten() {
            Some(pack) => Self {
                pack,
                is_apart: true,
                ..self
            },
            None => self,
        }
    }

    /// The language of the pack that a record or a code names.
    pub(crate) fn stored_pack(&self) -> Lang {
        match self.is_apart {
            true => Lang::ENGLISH,
            false => self.pack.language(),
        }
    }

    /// Whether the pack's dictionary and definitions speak of this secret.
    pub(crate) fn is_in_pack_language(&self, secret: &Secret) -> bool {
        let is_on_keyboard = |sign: char| self.pack.keyboard().any(|row| row.contains(sign));
        self.may_be_in_pack_language()
            && (self.lang.code().is_some() || secret.to_string().chars().all(is_on_keyboard))
    }

    /// Whether the pack's clue and definition are those of this secret.
    pub(crate) fn has_built_in_meaning(&self, secret: &Secret) -> bool {
        match &self.secrets {
            Secrets::BuiltIn(_) => true,
            Secrets::List(list) if self.lang.code().is_none() => takes_clues_from(&self.pack, list),
            _ => self.is_in_pack_language(secret),
        }
    }

    /// A list may be in any language, so only `--lang` makes it the pack's.
    pub(crate) fn may_be_in_pack_language(&self) -> bool {
        match self.lang.code() {
            Some(_) => self.lang.current() == self.stored_pack(),
            None => self.list().is_none() && self.origin != Origin::LostList,
        }
    }
}

/// Whether the pack's clues suit the words that have none. One word cannot tell: French has pain too.
fn takes_clues_from(pack: &Pack, list: &List) -> bool {
    if list.entries().all(|entry| entry.clue.is_some()) {
        return false;
    }
    let lengths = pack.secret_lengths();
    let may_be_secret = |entry: &Entry| !entry.is_phrase && lengths.contains(&entry.length);
    let mut sample = Vec::from_iter(list.entries().filter(may_be_secret).take(SAMPLE_WORDS));
    let is_secret = |entry: &Entry| {
        pack.secrets(Level::Normal, entry.length)
            .contains(entry.word)
    };
    let is_accepted = |entry: &Entry| pack.accepted(entry.length).contains(entry.key);
    let secrets = percent(&sample, is_secret);
    sample.retain(|entry| entry.length <= MAX_LOOKED_UP);
    match secrets {
        80.. => true,
        ..20 => false,
        _ if sample.is_empty() => secrets >= 50,
        _ => percent(&sample, is_accepted) >= 80,
    }
}

fn percent(entries: &[Entry], test: impl Fn(&Entry) -> bool) -> usize {
    entries.iter().filter(|entry| test(entry)).count() * 100 / entries.len().max(1)
}
