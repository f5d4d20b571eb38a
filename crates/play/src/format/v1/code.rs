//! The content of a code.

use std::sync::Arc;

use wordnook_rules::{Lang, Secret};
use wordnook_words::{List, Pack, tidy_clue};

use super::json;
use super::rules::{self, GameName, RuleFields};
use crate::format::CodeError;
use crate::setup::{CluedSecret, Dictionary, Origin, Secrets, Setup};

/// The most words of a code, and so of a result.
pub(crate) const MAX_WORDS: usize = 500;

/// Word Guess, strict, hard, ultra, no hints, forgiving, a list, and any letters.
const FLAGS: [char; 8] = ['g', 's', 'h', 'u', 'n', 'f', 'l', 'a'];

/// A letter for each flag, the limit, the language, and each word with its clue or "".
type Content = (String, Option<usize>, Option<String>, Vec<(String, String)>);

pub(in crate::format) fn write(
    setup: &Setup,
    entries: Vec<(&str, Option<&str>)>,
) -> Result<String, CodeError> {
    check_size(entries.len())?;
    let (game, fields) = rules::write(setup.rules, setup.lang);
    let are_set = [
        game == GameName::Guess,
        fields.strict,
        fields.hard,
        fields.ultra,
        fields.no_hints,
        fields.forgiving,
        setup.list().is_some(),
        !matches!(setup.dictionary, Dictionary::Usual),
    ];
    let flags = FLAGS
        .into_iter()
        .zip(are_set)
        .filter_map(|(flag, is_set)| is_set.then_some(flag));
    let entries = entries
        .into_iter()
        .map(|(word, clue)| (word.to_owned(), clue.unwrap_or_default().to_owned()));
    let content: Content = (
        flags.collect(),
        fields.limit,
        fields.lang,
        entries.collect(),
    );
    Ok(json(&content))
}

pub(in crate::format) fn read(
    json: &str,
    has_first_table: bool,
    pack: &Pack,
) -> Result<Setup, CodeError> {
    let (flags, limit, lang, entries): Content =
        serde_json::from_str(json).map_err(|_| CodeError::Unplayable)?;
    if let Some(flag) = flags.chars().find(|flag| !FLAGS.contains(flag)) {
        return Err(CodeError::UnknownFlag(flag));
    }
    check_size(entries.len())?;
    let [
        is_word_guess,
        strict,
        hard,
        ultra,
        no_hints,
        forgiving,
        is_list,
        takes_any_letters,
    ] = FLAGS.map(|flag| flags.contains(flag));
    let game = if is_word_guess {
        GameName::Guess
    } else {
        GameName::Puzzle
    };
    let fields = RuleFields {
        strict,
        hard,
        ultra,
        no_hints,
        forgiving,
        limit,
        lang,
    };
    let (rules, lang) = rules::read(game, &fields).map_err(|_| CodeError::Unplayable)?;
    let words = entries.iter().map(|(word, _)| word.as_str());
    let lang = lang
        .first_table_for(words)
        .filter(|_| has_first_table)
        .unwrap_or(lang);
    let secrets = secrets(&entries, is_list, lang).ok_or(CodeError::Unplayable)?;
    Ok(Setup {
        lang,
        dictionary: if takes_any_letters {
            Dictionary::AnyLetters
        } else {
            Dictionary::Usual
        },
        origin: Origin::Code,
        ..Setup::new(rules, secrets, pack)
    })
}

fn secrets(entries: &[(String, String)], is_list: bool, lang: Lang) -> Option<Secrets> {
    match entries {
        [_, ..] if is_list => {
            let mut list = List::new(lang);
            for (word, clue) in entries {
                list.add(word, clue).ok()?;
            }
            Some(Secrets::List(Arc::new(list)))
        }
        _ => {
            let chosen = |(word, clue): &(String, String)| {
                Some(CluedSecret {
                    secret: Secret::parse(word, lang).ok()?,
                    clue: tidy_clue(clue),
                })
            };
            entries
                .iter()
                .map(chosen)
                .collect::<Option<_>>()
                .map(Secrets::Chosen)
        }
    }
}

fn check_size(count: usize) -> Result<(), CodeError> {
    match count {
        ..=MAX_WORDS => Ok(()),
        _ => Err(CodeError::TooManyWords {
            count,
            most: MAX_WORDS,
        }),
    }
}
