//! Which language the words are in.

use wordnook_play::{Catalogue, Lang, Pack, Profile};

use super::of_system;
use crate::display::Display;
use crate::exit::{Failure, Result};

/// `--lang`, or on the full screen the words of its menu. Plain mode keeps English, since scripts rely on it.
pub(crate) fn of_words(named: Option<Lang>, display: Display, profile: &Profile) -> Option<Lang> {
    if named.is_some() || !display.is_full_screen() {
        return named;
    }
    let has_pack = |lang: &Lang| profile.pack.of_language(*lang).is_some();
    // Only a new player gets the system's, so that no streak is lost.
    let for_newcomer = || {
        let lang = of_system().find(has_pack)?;
        Some(lang)
            .filter(|&lang| lang != Lang::ENGLISH && !profile.has_played())
            .inspect(|&lang| profile.preferences.set_words(lang))
    };
    let chosen = profile.preferences.words().or_else(for_newcomer);
    // To name English would change which letters are the same.
    chosen.filter(|lang| *lang != Lang::ENGLISH && has_pack(lang))
}

/// The words of `--lang`. Where it has none they are English, and a notice says so.
pub(crate) fn pack(lang: Option<Lang>, text: &Catalogue) -> (Pack, Option<String>) {
    let english = Pack::english();
    let Some(lang) = lang else {
        return (english, None);
    };
    match english.of_language(lang) {
        Some(pack) => (pack, None),
        None => (
            english,
            Some(text.notice_no_pack(lang.code().unwrap_or_default(), text.and(pack_codes()))),
        ),
    }
}

/// The same for a command that plays no game, and so tells at once.
pub(crate) fn pack_or_warning(lang: Option<Lang>, text: &Catalogue) -> Pack {
    let (pack, notice) = pack(lang, text);
    notice.inspect(|notice| crate::exit::warn(notice));
    pack
}

/// The words that `--real-words` checks against.
pub(crate) fn real_words(lang: Lang) -> Result<Pack> {
    Pack::english().of_language(lang).ok_or_else(|| {
        Failure::usage(move |text: &Catalogue| {
            text.error_no_real_words(lang.code().unwrap_or_default(), text.or(pack_codes()))
        })
    })
}

fn pack_codes() -> impl Iterator<Item = String> {
    wordnook_play::FOLDERS
        .iter()
        .map(|folder| folder.name.to_owned())
}
