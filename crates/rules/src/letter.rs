//! What a reader takes for one letter, and when two letters are the same.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use compact_str::CompactString;
use unicode_segmentation::UnicodeSegmentation;

use crate::lang::Lang;
use crate::unicode::{composed, decomposed, in_capitals, in_lower_case, is_combining_mark};

/// In Catalan it stands between two Ls, and is no letter.
pub(crate) const MIDDLE_DOT: char = '·';

/// What a typesetter joins, and a keyboard does not.
const LIGATURES: [(char, &str); 9] = [
    ('ĳ', "ij"),
    ('ŀ', "l·"),
    ('ﬀ', "ff"),
    ('ﬁ', "fi"),
    ('ﬂ', "fl"),
    ('ﬃ', "ffi"),
    ('ﬄ', "ffl"),
    ('ﬅ', "st"),
    ('ﬆ', "st"),
];

/// A grapheme with an alphabetic base.
///
/// Letters compare without regard to case, composition or final forms, yet
/// each keeps its own spelling for display.
#[derive(Clone, Debug)]
pub struct Letter {
    // A game copies letters all the time, and these need no allocation.
    small: CompactString,
    key: CompactString,
    lang: Lang,
}

/// Splits text into the places that a game counts; one that is no letter comes as `Err`.
pub(crate) fn spell(text: &str, lang: Lang) -> Vec<Result<Letter, String>> {
    let places = spell_with_dots(text, lang);
    if !text.contains([MIDDLE_DOT, 'ŀ', 'Ŀ']) {
        return places;
    }
    let kept = (0..places.len()).filter(|&index| !is_middle_dot(&places, index, lang));
    kept.map(|index| places[index].clone()).collect()
}

pub(crate) fn is_middle_dot(places: &[Result<Letter, String>], index: usize, lang: Lang) -> bool {
    let around = places.get(index.saturating_sub(1)..index + 2);
    !lang.has_first_table
        && matches!(around, Some([Ok(before), Err(dot), Ok(after)])
            if before.key == "l" && dot.chars().eq([MIDDLE_DOT]) && after.key == "l")
}

pub(crate) fn spell_with_dots(text: &str, lang: Lang) -> Vec<Result<Letter, String>> {
    // The text is lowered whole, because only its place in a word tells ς from σ.
    let mut small = lower(text, lang);
    for &(ligature, letters) in lang.habits().spelt_out {
        small = small.replace(ligature, letters);
    }
    split(&small, lang)
}

/// The number of letters in a word that is in lower case, without the work of spelling them.
pub fn count_letters(small: &str, lang: Lang) -> usize {
    if small.is_ascii() {
        return small.len();
    }
    let ligatures = lang.habits().spelt_out.iter();
    let further = ligatures.map(|&(ligature, letters)| {
        small.matches(ligature).count() * (letters.chars().count() - 1)
    });
    small.graphemes(true).count() + further.sum::<usize>()
}

/// Splits lower-case text into its graphemes.
pub(crate) fn split(small: &str, lang: Lang) -> Vec<Result<Letter, String>> {
    let place =
        |grapheme: &str| Letter::from_small(grapheme, lang).ok_or_else(|| grapheme.to_owned());
    small.graphemes(true).map(place).collect()
}

/// Removes the space around text, and the invisible marks that copying brings along.
pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| {
        c.is_whitespace() || matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
    })
}

impl Letter {
    fn from_small(grapheme: &str, lang: Lang) -> Option<Self> {
        let base = grapheme.chars().next()?;
        let is_letter = base.is_alphabetic() && !is_combining_mark(base) && !is_invisible(base);
        is_letter.then(|| Self {
            small: grapheme.into(),
            key: fold(grapheme, lang),
            lang,
        })
    }

    /// Each of some letters once, in order. Collecting them would add a sort of its own to the page.
    pub fn set(letters: impl IntoIterator<Item = Self>) -> BTreeSet<Self> {
        let mut set = BTreeSet::new();
        set.extend(letters);
        set
    }

    /// The letter in lower case, as it was spelt.
    pub fn small(&self) -> &str {
        &self.small
    }

    /// The letter as a capital, or as it is where it has none.
    pub fn large(&self) -> String {
        self.capital().unwrap_or_else(|| self.small().to_owned())
    }

    /// The capital, if there is one that reads back as this same letter.
    pub(crate) fn capital(&self) -> Option<String> {
        // Unicode gives Georgian a titling style, which its readers do not use as capitals.
        if self.small.starts_with(|c| matches!(c, 'ა'..='ჿ')) {
            return None;
        }
        let mut capital = self.small.replace('ß', "ẞ");
        for &(small, large) in self.lang.habits().case_pairs {
            capital = capital.replace(small, large);
        }
        let capital = composed(&in_capitals(&capital));
        let reads_back = fold(&lower(&capital, self.lang), self.lang) == self.key;
        (capital != self.small && reads_back).then_some(capital)
    }

    /// The text by which it compares: the same letters have the same key.
    pub fn key(&self) -> &str {
        &self.key
    }
}

pub(crate) fn lower(text: &str, lang: Lang) -> String {
    if text.is_ascii() && lang.habits().case_pairs.is_empty() {
        return text.to_ascii_lowercase();
    }
    let mut text = composed(text);
    for &(small, large) in lang.habits().case_pairs {
        text = text.replace(large, &small.to_string());
    }
    let mut small = in_lower_case(&text);
    for (ligature, letters) in LIGATURES {
        if !lang.has_first_table && small.contains(ligature) {
            small = small.replace(ligature, letters);
        }
    }
    composed(&small)
}

fn fold(small: &str, lang: Lang) -> CompactString {
    if small.is_ascii() {
        return small.into();
    }
    let visible = small.chars().filter(|&c| !is_invisible(c));
    let usual = visible.map(|c| lang.main_form(usual_form(c)));
    let apart = decomposed(&String::from_iter(usual));
    let mut parts = apart.chars();
    let Some(base) = parts.next() else {
        return CompactString::default();
    };
    let marks = parts.filter(|&mark| !lang.ignores(base, mark));
    composed(&String::from_iter([base].into_iter().chain(marks))).into()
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
        _ => only(in_capitals(&letter.to_string()).chars())
            .and_then(|capital| only(in_lower_case(&capital.to_string()).chars()))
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
