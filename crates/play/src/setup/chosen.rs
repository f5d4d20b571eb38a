//! The secrets of one round.

use wordnook_rules::Secret;

use super::SetupError;
use crate::games::Rules;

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
