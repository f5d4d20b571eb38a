//! A word or a list as its maker hands it out.

use serde::Serialize;
use wordnook_rules::Secret;
use wordnook_text::{Catalogue, Say, printable};

use super::about_words;
use crate::format::{CodeError, MAX_WORDS, SAFE_LINK_CHARS};
use crate::history::Profile;
use crate::lists::list_name;
use crate::session::{OpenError, code_of_setup, kept_setup};
use crate::setup::{Secrets, Setup, SetupError, playable_entries};

/// Its code, and all that a player of that code will be shown.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct HandOut {
    /// The name of a list.
    pub title: Option<String>,
    /// Its game, its rules and its size.
    pub about: String,
    /// The number of its words.
    pub words: usize,
    /// Which entries its game does not play, if there are any.
    pub left_out: Option<String>,
    /// Whether it is a list of which a few words can be practised.
    pub can_be_practised: bool,
    /// Each word, and its clue as it stands while that word is played.
    pub entries: Vec<(String, Option<String>)>,
    /// The code, if it can have one.
    pub code: Option<String>,
    /// Why it cannot.
    pub problem: Option<String>,
}

impl HandOut {
    /// Fails only where it could not be played here either.
    pub fn new(setup: &Setup, profile: &Profile, text: &Catalogue) -> Result<Self, SetupError> {
        let (code, problem) = match code_of_setup(setup, profile) {
            Ok(code) => (Some(code), None),
            Err(CodeError::Setup(error)) => return Err(error),
            Err(error) => (None, Some(error.say(text))),
        };
        let shown = |word: &str, clue: Option<&str>| {
            let secret = Secret::parse(word, setup.lang).ok();
            let clue = secret
                .zip(clue)
                .map(|(secret, clue)| printable(&secret.hide_in(clue)));
            (word.to_owned(), clue)
        };
        let (words, entries) = match &setup.secrets {
            Secrets::List(list) => {
                let all = Vec::from_iter(playable_entries(
                    list,
                    Some(setup.rules),
                    setup.played_length(),
                )?);
                // Only a list that can have no code is shown in part.
                let first = all.iter().take(MAX_WORDS);
                (
                    all.len(),
                    first
                        .map(|entry| shown(entry.spelling, entry.clue))
                        .collect(),
                )
            }
            Secrets::Chosen(chosen) => {
                let entries = chosen
                    .iter()
                    .map(|one| shown(&one.secret.to_string(), one.clue.as_deref()));
                (chosen.len(), entries.collect())
            }
            Secrets::BuiltIn(_) | Secrets::Daily(_) => return Err(SetupError::NothingToDeal),
        };
        let title = setup.title.as_ref().or(setup.file_name.as_ref());
        Ok(Self {
            title: setup
                .list()
                .map(|_| printable(&list_name(title, words, text))),
            about: about_words(setup.rules, setup.has_coach, words, text),
            words,
            left_out: match (
                setup.length_that_leaves_out(),
                setup.list().map(|list| list.len() - words),
            ) {
                (Some(length), _) => Some(text.notice_one_length(length)),
                (None, Some(phrases @ 1..)) => Some(text.page_phrases_left_out(phrases)),
                _ => None,
            },
            can_be_practised: words > 1 && setup.rules.is_ordinary(),
            entries,
            code,
            problem,
        })
    }

    /// A kept list. One that came by a link can be passed on, but does not give its words away.
    pub fn of_kept(key: &str, profile: &Profile, text: &Catalogue) -> Result<Self, OpenError> {
        let mut made = Self::new(&kept_setup(key, profile)?, profile, text)?;
        if !profile.lists.get(key).is_some_and(|list| list.is_own) {
            made.entries.clear();
        }
        Ok(made)
    }

    /// For a terminal, which knows no address to make a link with.
    pub fn in_lines(&self, text: &Catalogue) -> Vec<String> {
        let mut lines = vec![self.about.clone()];
        lines.extend(self.problem.as_ref().map(|problem| text.apology(problem)));
        if let Some(code) = &self.code {
            lines.push(text.hand_out_code(code));
            lines.extend(
                (code.len() > SAFE_LINK_CHARS).then(|| text.link_long(code.len(), SAFE_LINK_CHARS)),
            );
        }
        lines.extend((!self.entries.is_empty()).then(|| text.hand_out_entries()));
        lines.extend(self.entries.iter().map(|(word, clue)| match clue {
            Some(clue) => text.definition(word, clue),
            None => word.clone(),
        }));
        lines
    }
}
