//! A clue that does not give its word away.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use crate::lang::Lang;
use crate::letter::spell;
use crate::secret::{Secret, gap};
use crate::unicode::{decomposed, is_combining_mark};
use crate::word::MAX_WORD_LEN;

const BLANK: &str = "___";

/// Between these marks a blank keeps its place in text that runs from right to left.
const BLANK_FROM_RIGHT: &str = "\u{200f}___\u{200f}";

/// A shorter word stands inside too many others to be hidden there.
const MIN_LETTERS_INSIDE: usize = 3;

/// From this length on, any word of a phrase is hidden. The last one always is.
const MIN_LETTERS_OF_PART: usize = 4;

/// With these, a word of two letters is still itself: goes, oxen.
const ENDINGS: [&str; 5] = ["s", "es", "ed", "en", "ing"];

/// A word may end with one of these vowels, and trade it for another or for one of these endings.
const VOWELS: &str = "aeiouyаеиоуыюя";
const STEM_ENDINGS: [&str; 5] = ["ies", "ied", "ier", "iest", "ing"];

/// A character as loosely as a reader compares it, and the bytes of the letter that it came from.
type Sign = (char, Range<usize>);

impl Secret {
    /// A clue with a blank wherever it shows this secret, in any case and with any accents.
    pub fn hide_in(&self, clue: &str) -> String {
        let [signs, own] = [clue, &self.to_string()].map(|text| loosen(text, self.lang()));
        let whole = String::from_iter(own.iter().map(|sign| sign.0));
        let words = telling_words(&whole);
        let blank = match whole.starts_with(|c| ('\u{590}'..'\u{900}').contains(&c)) {
            true => BLANK_FROM_RIGHT,
            false => BLANK,
        };
        let (mut shown, mut copied) = (String::new(), 0);
        for (index, (_, bytes)) in signs.iter().enumerate() {
            let end = |word: &&str| {
                end_of(word, &signs, index).or_else(|| end_of_stem(word, &signs, index))
            };
            let found = || words.iter().find_map(end);
            if let Some(end) = (bytes.start >= copied).then(found).flatten() {
                shown.extend([&clue[copied..bytes.start], blank]);
                copied = end;
            }
        }
        shown + &clue[copied..]
    }
}

/// The secret itself, and the words of a phrase that would give it away.
fn telling_words(whole: &str) -> Vec<&str> {
    let mut parts = whole.rsplit(|c| gap(c).is_some());
    let last = parts.next().filter(|part| part.chars().count() > 1);
    let long = parts.filter(|part| part.chars().count() >= MIN_LETTERS_OF_PART);
    [whole].into_iter().chain(last).chain(long).collect()
}

/// The letters from this sign to the end of their word, unless it is not the first of them.
fn word_at(signs: &[Sign], start: usize) -> Option<String> {
    let is_letter = |sign: &&Sign| sign.0.is_alphabetic();
    let letters = signs[start..].iter().take_while(is_letter);
    let is_first = signs[..start].last().filter(is_letter).is_none();
    is_first.then(|| letters.take(MAX_WORD_LEN).map(|sign| sign.0).collect())
}

fn loosen(text: &str, lang: Lang) -> Vec<Sign> {
    let mut signs = Vec::new();
    for (start, grapheme) in text.grapheme_indices(true) {
        let places = spell(grapheme, lang).into_iter();
        let keys = String::from_iter(
            places.map(|place| place.map_or_else(|other| other, |l| l.key().to_owned())),
        );
        let apart = decomposed(&keys)
            .replace('ß', "ss")
            .replace('œ', "oe")
            .replace('æ', "ae");
        // Past Arabic, marks are the vowels of their scripts, and make other words.
        let bare = apart
            .chars()
            .filter(|&c| !is_combining_mark(c) || c > '\u{6ff}');
        let plain = bare.map(|c| if c == '·' { '-' } else { gap(c).unwrap_or(c) });
        signs.extend(plain.map(|c| (c, start..start + grapheme.len())));
    }
    signs
}

/// The byte after a word that starts at this sign, if it does.
fn end_of(word: &str, signs: &[Sign], start: usize) -> Option<usize> {
    let word = word.trim_matches(|c| gap(c).is_some());
    let sign = |index: usize| signs.get(index).map(|sign| sign.0);
    let (mut next, mut letters, mut may_have_space) = (start, 0, false);
    for wanted in word.chars() {
        if gap(wanted).is_some() {
            may_have_space = true;
            continue;
        }
        let is_passed = |c: char| gap(c).is_some() && (may_have_space || c != ' ');
        while next > start && sign(next).is_some_and(is_passed) {
            next += 1;
        }
        (sign(next)? == wanted).then_some(())?;
        (next, letters, may_have_space) = (next + 1, letters + 1, false);
    }
    let end = signs[start..next].last()?.1.end;
    let ends_with_letter = signs.get(next).is_none_or(|after| after.1.start >= end);
    let is_ending = |rest: &str| rest.is_empty() || letters > 1 && ENDINGS.contains(&rest);
    let stands_alone = || {
        let found = word_at(signs, start);
        found.is_some_and(|found| is_ending(&String::from_iter(found.chars().skip(letters))))
    };
    // From Hebrew on, scripts join particles to their words, or put no space between them.
    let is_unspaced = word >= "\u{590}";
    (ends_with_letter && (letters >= MIN_LETTERS_INSIDE || is_unspaced || stands_alone()))
        .then_some(end)
}

/// The same for the stem of carry in carried, or of rojo in roja.
fn end_of_stem(word: &str, signs: &[Sign], start: usize) -> Option<usize> {
    let stem = word.strip_suffix(|c| VOWELS.contains(c))?;
    let found = word_at(signs, start)?;
    let ending = found.strip_prefix(stem)?;
    let is_ending =
        STEM_ENDINGS.contains(&ending) || ending.strip_prefix(|c| VOWELS.contains(c)) == Some("");
    let length = stem.chars().count();
    (is_ending && length >= MIN_LETTERS_INSIDE).then(|| signs[start + length - 1].1.end)
}
