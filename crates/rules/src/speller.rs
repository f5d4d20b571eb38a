//! Reading many secrets quickly, with the results of [`Secret::parse`].

use crate::lang::Lang;
use crate::secret::Secret;
use crate::word::{MAX_WORD_LEN, WordError};

/// Latin to Arabic. Below this, a letter is the same whichever letters stand beside it.
const TABLE_SIZE: usize = 0x650;

/// All that a list needs to know of a secret.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spelling {
    /// The secret as it displays.
    pub text: String,
    /// Its [key](crate::Word::key).
    pub key: String,
    /// The number of its letters.
    pub length: usize,
    /// Whether it is a phrase.
    pub is_phrase: bool,
}

/// Remembers the spelling of each character, so that most words need no Unicode tables.
#[derive(Clone, Debug)]
pub struct Speller {
    lang: Lang,
    /// `None` until a character is met, and then `None` inside if it is no letter by itself.
    table: Vec<Option<Option<Spelling>>>,
    /// Whether A to Z have their usual small letters.
    has_plain_ascii: bool,
    last: Spelling,
}

impl From<Secret> for Spelling {
    fn from(secret: Secret) -> Self {
        Self {
            text: secret.to_string(),
            key: secret.word().key(),
            length: secret.word().length(),
            is_phrase: secret.is_phrase(),
        }
    }
}

impl Speller {
    /// A speller for one language.
    pub fn new(lang: Lang) -> Self {
        Self {
            lang,
            table: vec![None; TABLE_SIZE],
            has_plain_ascii: lang.habits().case_pairs.is_empty(),
            last: Spelling::default(),
        }
    }

    /// Reads a word or a phrase.
    pub fn spell(&mut self, text: &str) -> Result<&Spelling, WordError> {
        if self.spell_from_table(text).is_none() {
            self.last = Secret::parse(text, self.lang)?.into();
        }
        Ok(&self.last)
    }

    fn spell_from_table(&mut self, text: &str) -> Option<()> {
        let word = &mut self.last;
        word.text.clear();
        word.key.clear();
        (word.length, word.is_phrase) = (0, false);
        if self.has_plain_ascii && text.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            word.text.push_str(text);
            word.text.make_ascii_lowercase();
            word.key.push_str(&word.text);
            word.length = text.len();
            return (1..=MAX_WORD_LEN).contains(&word.length).then_some(());
        }
        for (index, character) in text.char_indices() {
            if matches!(character, '-' | '\'') && index < MAX_WORD_LEN {
                word.text.push(character);
                word.is_phrase = true;
                continue;
            }
            let letter = self
                .table
                .get_mut(character as usize)?
                .get_or_insert_with(|| {
                    let alone = Secret::parse(&character.to_string(), self.lang).ok();
                    // Only its place in a word tells whether Σ is σ or ς.
                    alone.filter(|_| character != 'Σ').map(Spelling::from)
                });
            let letter = letter.as_ref()?;
            word.text.push_str(&letter.text);
            word.key.push_str(&letter.key);
            word.length += letter.length;
        }
        (1..=MAX_WORD_LEN).contains(&word.length).then_some(())
    }
}
