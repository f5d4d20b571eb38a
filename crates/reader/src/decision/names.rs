//! What the name of a column says of it, by the words in `names.txt`.

use std::collections::HashMap;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

const MAX_NAME_BYTES: usize = 60;

/// Of the words of one name, the first kind here decides: `Word type` is `Other`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Other,
    Example,
    Clue,
    Word,
    Section,
    Language,
    /// This and the next are everyday words too.
    Front,
    Back,
    Unknown,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Name {
    pub(crate) kind: Kind,
    pub(crate) language: Option<&'static str>,
    pub(crate) has_number: bool,
    /// Whether all its words are known, and it is longer than a language's code.
    pub(crate) is_clear: bool,
}

/// The lines stand in the order of the kinds, and then comes one for each language, after its code.
static KNOWN: LazyLock<HashMap<String, (Kind, &str)>> = LazyLock::new(|| {
    use Kind::*;
    let kinds = [Other, Example, Clue, Word, Section, Front, Back].into_iter();
    let lines = include_str!("names.txt").lines();
    let mut known = HashMap::new();
    for (line, kind) in lines.zip(kinds.chain(std::iter::repeat(Language))) {
        for name in line.split(' ') {
            known.entry(bare(name)).or_insert((kind, &line[..2]));
        }
    }
    known
});

fn bare(text: &str) -> String {
    let is_accent = |c: &char| ('\u{300}'..='\u{36f}').contains(c);
    String::from_iter(text.to_lowercase().nfd().filter(|c| !is_accent(c)).nfc())
}

impl Name {
    pub(crate) fn of(text: &str) -> Self {
        let text = bare(if text.len() < MAX_NAME_BYTES {
            text
        } else {
            ""
        });
        let words = text.split(|c: char| !c.is_alphabetic());
        let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
        // Among other words, `de` and `la` are no languages.
        let counts = |word: &&&str| word.len() > 2 || !text.contains(' ');
        let known = Vec::from_iter(words.iter().filter(counts).filter_map(|w| KNOWN.get(*w)));
        let language = known.iter().find(|(kind, _)| *kind == Kind::Language);
        Self {
            kind: known.iter().min().map_or(Kind::Unknown, |(kind, _)| *kind),
            language: language.map(|(_, code)| *code),
            has_number: text.contains(char::is_numeric),
            is_clear: known.len() == words.len() && words.concat().len() > 2 || text == "#",
        }
    }

    /// Whether it is `Words`, say, and not `Words 2` or `Hard words`.
    pub(crate) fn is_words(self) -> bool {
        self.kind == Kind::Word && self.is_clear && !self.has_number
    }

    /// Whether few entries are so named.
    pub(crate) fn is_telling(self) -> bool {
        self.is_clear && (self.holds_words() || matches!(self.kind, Kind::Clue | Kind::Language))
    }

    /// `Word`, or `Week 2` above the words of that week.
    pub(crate) fn holds_words(self) -> bool {
        self.kind == Kind::Word || self.kind == Kind::Section && self.has_number
    }
}

/// `Week 5`, `Spelling words` or `Red group`.
pub(crate) fn is_title(text: &str) -> bool {
    let name = Name::of(text);
    let is_phrase = text.trim().contains(' ') && text.starts_with(char::is_uppercase);
    matches!(name.kind, Kind::Word | Kind::Section) && (name.has_number || is_phrase)
}
