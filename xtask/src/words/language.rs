//! Where each language's words come from, and on what terms.

use rust_stemmers::Algorithm;

#[derive(Clone, Copy)]
pub(super) struct Language {
    pub(super) code: &'static str,
    pub(super) name: &'static str,
    pub(super) source: Source,
    /// Of those that the source offers.
    pub(super) licence: &'static str,
    /// Snowball has none for Polish.
    pub(super) stemmer: Option<Algorithm>,
}

/// Of the accepted guesses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    Scowl,
    /// npm's `dictionary-` and the code.
    Hunspell,
    /// npm's three packages that begin so. These languages' Hunspell dictionaries are GPL only.
    Lexicon(&'static str),
}

const fn language(
    code: &'static str,
    name: &'static str,
    source: Source,
    licence: &'static str,
    stemmer: Option<Algorithm>,
) -> Language {
    Language {
        code,
        name,
        source,
        licence,
        stemmer,
    }
}

#[rustfmt::skip]
pub(super) const LANGUAGES: [Language; 9] = [
    language("en", "English", Source::Scowl, "", Some(Algorithm::English)),
    language("de", "German", Source::Lexicon("german"), "CC BY-SA 4.0", Some(Algorithm::German)),
    language("es", "Spanish", Source::Hunspell, "MPL-1.1", Some(Algorithm::Spanish)),
    language("fr", "French", Source::Hunspell, "MPL-2.0", Some(Algorithm::French)),
    language("it", "Italian", Source::Lexicon("italian"), "CC BY-SA 2.0", Some(Algorithm::Italian)),
    language("nl", "Dutch", Source::Hunspell, "BSD-3-Clause", Some(Algorithm::Dutch)),
    language("pl", "Polish", Source::Hunspell, "MPL-2.0", None),
    language("pt", "Portuguese", Source::Hunspell, "MPL-2.0", Some(Algorithm::Portuguese)),
    language("ru", "Russian", Source::Hunspell, "BSD-3-Clause", Some(Algorithm::Russian)),
];
