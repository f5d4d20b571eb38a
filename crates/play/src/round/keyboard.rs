//! The on-screen keyboard: the usual keys of a script, and the other letters that may be needed.
//!
//! A keyboard of only the letters in use would give a short list or a single secret away.

use std::collections::BTreeSet;

use wordnook_rules::{Knowledge, Lang, Letter, Secret, Word};
use wordnook_words::{List, Pack};

use crate::games::Tile;

const LATIN: [&str; 3] = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

/// A later layout wins a tie, and a pack's own comes after these.
const LAYOUTS: [[&str; 3]; 5] = [
    ["ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"],
    ["йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"],
    ["קראטופ", "שדגכעיחל", "זסבהנמצת"],
    ["ضصثقفغعهخحجد", "شسيبلاتنمكط", "ذءرىةوزظ"],
    LATIN,
];

const MAX_ROW_LENGTH: usize = 12;

/// A script with more letters than this is typed, not picked from a screen.
const MAX_EXTRA_KEYS: usize = 50;

/// In a longer list, only words that bring a new character are spelt out.
const WORDS_SPELT: usize = 500;

#[derive(Clone, Debug)]
pub(crate) struct Keyboard {
    rows: Vec<Vec<Letter>>,
    extra: Vec<Letter>,
}

impl Keyboard {
    pub(crate) fn for_secrets(secrets: &[Secret], pack: &Pack) -> Self {
        let lang = secrets[0].lang();
        let used = secrets.iter().flat_map(|secret| secret.word().letters());
        let mut keyboard = Self::new(Letter::set(used.cloned()), lang, pack);
        // The letters of a single secret hide among those of a language.
        let others = Lang::all_further_letters().filter(|_| !keyboard.extra.is_empty());
        let covering = [lang.further_letters()]
            .into_iter()
            .chain(others)
            .find_map(|text| {
                let extra = keyboard.lacks(letters(text, lang));
                let covers = keyboard.extra.iter().all(|letter| extra.contains(letter));
                covers.then_some(extra)
            });
        keyboard.extra = covering.unwrap_or_default();
        keyboard
    }

    pub(crate) fn for_list(list: &List, pack: &Pack) -> Self {
        let mut is_seen = vec![false; char::MAX as usize + 1];
        let mut used = BTreeSet::new();
        for (index, entry) in list.entries().enumerate() {
            let mut is_new = index < WORDS_SPELT;
            for character in entry.key.chars() {
                is_new |= !std::mem::replace(&mut is_seen[character as usize], true);
            }
            if is_new {
                used.extend(letters(entry.key, list.lang()));
            }
        }
        Self::new(used, list.lang(), pack)
    }

    fn new(used: BTreeSet<Letter>, lang: Lang, pack: &Pack) -> Self {
        let spelt =
            |rows: Vec<&str>| Vec::from_iter(rows.into_iter().map(|row| letters(row, lang)));
        let share = |rows: &Vec<Vec<Letter>>| {
            rows.iter()
                .flatten()
                .filter(|key| used.contains(key))
                .count()
        };
        let own = spelt(pack.keyboard().collect());
        // Spelling the others would add a tenth to the first screen's work.
        let others = if share(&own) < used.len() {
            &LAYOUTS[..]
        } else {
            &[]
        };
        let layouts = others.iter().map(|rows| spelt(rows.into())).chain([own]);
        let rows = match layouts.max_by_key(share) {
            Some(rows) if share(&rows) > 0 => rows,
            _ if used.iter().any(|letter| letter.key() < "\u{250}") => spelt(LATIN.into()),
            _ => Vec::new(),
        };
        let mut keyboard = Self {
            rows,
            extra: Vec::new(),
        };
        keyboard.extra = keyboard.lacks(used);
        if keyboard.extra.len() > MAX_EXTRA_KEYS {
            keyboard.extra.clear();
        }
        keyboard
    }

    /// The letters that the usual rows do not have, each once.
    fn lacks(&self, letters: impl IntoIterator<Item = Letter>) -> Vec<Letter> {
        let letters = Letter::set(letters).into_iter();
        letters
            .filter(|letter| !self.rows.iter().any(|row| row.contains(letter)))
            .collect()
    }

    /// The rows of keys, and after them any other letter that has been tried.
    pub(crate) fn keys(&self, known: Option<&Knowledge>) -> Vec<Vec<Tile>> {
        let tried = known
            .into_iter()
            .flat_map(Knowledge::letters)
            .map(|(letter, _)| letter.clone());
        let others = self.lacks(self.extra.iter().cloned().chain(tried));
        let row_length = others
            .len()
            .div_ceil(others.len().div_ceil(MAX_ROW_LENGTH).max(1))
            .max(1);
        let key =
            |letter: &Letter| Tile::new(letter.large(), known.and_then(|known| known.mark(letter)));
        let rows = self
            .rows
            .iter()
            .map(Vec::as_slice)
            .chain(others.chunks(row_length));
        rows.map(|row| row.iter().map(key).collect()).collect()
    }
}

fn letters(text: &str, lang: Lang) -> Vec<Letter> {
    Word::parse(text, lang).map_or_else(|_| Vec::new(), |word| word.letters().to_vec())
}
