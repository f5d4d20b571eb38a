//! From options, and the files that they name, to a set-up.

use std::sync::Arc;

use wordnook_play::{Catalogue, Dictionary, Lang, Pack, Rules, Secrets, Setup, tidy_label};
use wordnook_reader::Choices;

use crate::exit::Result;
use crate::files::read_list;
use crate::language;
use crate::options::PoolOptions;

/// Also returns what the player should know of the files. `has_own_words` tells of a list or a chosen secret.
pub(super) fn read(
    rules: Rules,
    pool: &PoolOptions,
    named: Option<Lang>,
    has_own_words: bool,
    text: &Catalogue,
) -> Result<(Setup, Vec<String>)> {
    let mut notices = Vec::new();
    let (pack, lang) = match (has_own_words, pool.real_words) {
        (true, true) => {
            let lang = named.unwrap_or(Lang::ENGLISH);
            (language::real_words(lang)?, lang)
        }
        (true, false) => (Pack::english(), named.unwrap_or_default()),
        (false, _) => {
            let (pack, notice) = language::pack(named, text);
            let lang = named.filter(|_| notice.is_none()).unwrap_or(pack.letters());
            notices.extend(notice);
            (pack, lang)
        }
    };
    let mut setup = Setup {
        lang,
        length: pool.selection.length,
        ..Setup::new(
            rules,
            Secrets::BuiltIn(pool.selection.selection(&pack)),
            &pack,
        )
    };
    if let Some(path) = &pool.words {
        let reading = read_list(path, pool.reading.choices(lang))?;
        notices.extend(reading.list_notices(rules.takes_phrases(), &path.to_string_lossy(), text));
        setup.title = reading.title.as_deref().and_then(tidy_label);
        setup.file_name = path
            .file_stem()
            .and_then(|name| tidy_label(&name.to_string_lossy()));
        setup.secrets = Secrets::of_list(reading.list, rules);
    }
    if let Some(path) = &pool.dictionary {
        // With both files, the options speak of the secrets.
        let choices = match pool.words {
            Some(_) => Choices {
                lang,
                ..Choices::default()
            },
            None => pool.reading.choices(lang),
        };
        let reading = read_list(path, choices)?;
        notices.extend(reading.dictionary_notices(
            rules.is_strict(),
            &path.to_string_lossy(),
            text,
        ));
        setup.dictionary = Dictionary::Own(Arc::new(reading.list));
    }
    Ok((setup, notices))
}
