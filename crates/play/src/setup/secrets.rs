//! Where the secrets come from, and those of one round.

use std::sync::Arc;

use jiff::civil::Date;
use wordnook_rules::{Lang, Secret};
use wordnook_words::List;

use super::{Selection, SetupError};
use crate::games::Rules;

/// Where the secrets come from.
#[derive(Clone, Debug)]
pub enum Secrets {
    /// Built-in words, one after another.
    BuiltIn(Selection),
    /// These secrets, one for each board, and then built-in words.
    Chosen(Vec<CluedSecret>),
    /// The word of this day, and then built-in words.
    Daily(Date),
    /// The player's own list, which an ordinary game plays as a run.
    List(Arc<List>),
}

impl Secrets {
    /// This secret, and then built-in words.
    pub fn one(secret: Secret, clue: Option<String>) -> Self {
        Self::Chosen(vec![CluedSecret { secret, clue }])
    }

    /// What a player typed: a secret with its clue, or one for each board with commas between.
    pub fn typed(
        text: &str,
        clue: Option<String>,
        rules: Rules,
        lang: Lang,
    ) -> Result<Self, SetupError> {
        let words = match rules.boards() {
            _ if rules.dodges() => return Err(SetupError::NothingToDodgeAmong),
            1 => vec![text],
            _ => text
                .split(',')
                .filter(|word| !word.trim().is_empty())
                .collect(),
        };
        let parse = |word: &str| match Secret::parse(word, lang) {
            Ok(secret) => Ok(CluedSecret {
                secret,
                clue: clue.clone(),
            }),
            Err(error) => Err(SetupError::NoWord(word.to_owned(), error)),
        };
        words
            .into_iter()
            .map(parse)
            .collect::<Result<_, _>>()
            .map(Self::Chosen)
    }

    /// A player's own words. A game that takes no phrases plays the noun of `el perro`.
    pub fn of_list(list: List, rules: Rules) -> Self {
        Self::List(Arc::new(match rules.takes_phrases() {
            true => list,
            false => list.without_articles(),
        }))
    }
}

/// A secret with the clue that its list or its chooser gave it.
#[derive(Clone, Debug)]
pub struct CluedSecret {
    /// The word or the phrase.
    pub secret: Secret,
    /// Its clue, in place of any built-in one.
    pub clue: Option<String>,
}

impl CluedSecret {
    pub(crate) fn secrets(all: &[Self]) -> Vec<Secret> {
        all.iter().map(|one| one.secret.clone()).collect()
    }
}

/// Whether a round can be played with these secrets.
pub(crate) fn check_secrets(secrets: &[Secret], rules: Rules) -> Result<(), SetupError> {
    if secrets.len() != rules.boards() {
        return Err(SetupError::SecretCount(rules.boards(), secrets.len()));
    }
    for (index, secret) in secrets.iter().enumerate() {
        if secret.is_phrase() && !rules.takes_phrases() {
            return Err(SetupError::OnlyPhrases);
        }
        if secret.word().length() != secrets[0].word().length() {
            return Err(SetupError::UnequalSecrets(
                secrets[0].to_string(),
                secret.to_string(),
            ));
        }
        if secrets[..index]
            .iter()
            .any(|other| other.word() == secret.word())
        {
            return Err(SetupError::RepeatedSecret(secret.to_string()));
        }
    }
    Ok(())
}
