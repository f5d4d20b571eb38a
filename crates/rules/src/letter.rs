//! What a reader takes for one letter, and when two letters are the same.

use std::cmp::Ordering;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

/// A grapheme with an alphabetic base.
///
/// Letters compare without regard to case, composition or final forms, yet
/// each keeps its own spelling for display.
#[derive(Clone, Debug)]
pub struct Letter {
    small: String,
    key: String,
}

/// Splits text into graphemes in lower case; one that is no letter comes as `Err`.
pub(crate) fn spell(text: &str) -> Vec<Result<Letter, String>> {
    // The text is lowered whole, because only its place in a word tells ς from σ.
    lower(text)
        .graphemes(true)
        .map(|grapheme| Letter::from_small(grapheme).ok_or_else(|| grapheme.to_owned()))
        .collect()
}

/// Removes the space around text, and the invisible marks that copying brings along.
pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| {
        c.is_whitespace() || matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
    })
}

impl Letter {
    fn from_small(grapheme: &str) -> Option<Self> {
        let base = grapheme.chars().next()?;
        let is_letter = base.is_alphabetic() && !is_combining_mark(base) && !is_invisible(base);
        is_letter.then(|| Self {
            small: grapheme.to_owned(),
            key: fold(grapheme),
        })
    }

    /// The letter in lower case, as it was spelt.
    pub fn small(&self) -> &str {
        &self.small
    }

    /// The letter as a capital, or as it is where it has none.
    pub fn large(&self) -> String {
        self.capital().unwrap_or_else(|| self.small.clone())
    }

    /// The capital, if there is one that reads back as this same letter.
    pub(crate) fn capital(&self) -> Option<String> {
        // Unicode gives Georgian a titling style, which its readers do not use as capitals.
        if self.small.starts_with(|c| matches!(c, 'ა'..='ჿ')) {
            return None;
        }
        let capital: String = self.small.replace('ß', "ẞ").to_uppercase().nfc().collect();
        (capital != self.small && fold(&lower(&capital)) == self.key).then_some(capital)
    }

    pub(crate) fn key(&self) -> &str {
        &self.key
    }
}

fn lower(text: &str) -> String {
    text.to_lowercase().nfc().collect()
}

fn fold(small: &str) -> String {
    let visible = small.chars().filter(|&c| !is_invisible(c));
    visible.map(usual_form).nfc().collect()
}

/// The everyday form of a lower-case letter that has several.
fn usual_form(letter: char) -> char {
    match letter {
        'ך' => 'כ',
        'ם' => 'מ',
        'ן' => 'נ',
        'ף' => 'פ',
        'ץ' => 'צ',
        // It shares its capital with i, but is a letter of its own.
        'ı' => 'ı',
        // Forms that share a capital, as ς and σ or ſ and s do, are one letter.
        _ => only(letter.to_uppercase())
            .and_then(|capital| only(capital.to_lowercase()))
            .unwrap_or(letter),
    }
}

fn only(mut chars: impl Iterator<Item = char>) -> Option<char> {
    chars.next().filter(|_| chars.next().is_none())
}

/// Joiners, variation selectors and Hangul fillers: no reader can see or guess them.
fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{34f}' | '\u{200c}' | '\u{200d}'
            | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}'
            | '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}'
    )
}

impl PartialEq for Letter {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Letter {}

impl Ord for Letter {
    fn cmp(&self, other: &Self) -> Ordering {
        self.key.cmp(&other.key)
    }
}

impl PartialOrd for Letter {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
