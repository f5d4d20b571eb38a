//! A player's own words, each once.

use wordnook_rules::{Lang, Speller, WordError, composed};

use crate::entries::{Entries, Entry};

/// A clue takes no further one past this, so that a word that repeats without end costs little.
const MAX_JOINED_BYTES: usize = 500;

/// What became of an entry that was added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Added {
    /// It is the last of the list now.
    New,
    /// It was there, and no clue is lost.
    Repeated,
    /// It was there with another clue, and has both now.
    Joined,
    /// It was there with too long a clue to take another.
    Dropped,
}

/// Entries in the order in which they came.
#[derive(Clone, Debug)]
pub struct List {
    lang: Lang,
    speller: Speller,
    entries: Entries,
}

impl Default for List {
    fn default() -> Self {
        Self::new(Lang::default())
    }
}

impl List {
    /// An empty list.
    pub fn new(lang: Lang) -> Self {
        Self {
            lang,
            speller: Speller::new(lang),
            entries: Entries::default(),
        }
    }

    /// Adds an entry unless it is there, and returns its index. The clue may be empty.
    ///
    /// Two spellings of the same letters, as papa and papá are in Spanish, are two entries
    /// only where each has a clue of its own.
    pub fn add(&mut self, written: &str, clue: &str) -> Result<(usize, Added), WordError> {
        let (letters, entries) = (self.speller.spell(written)?, &mut self.entries);
        let clue = tidy_clue(clue).unwrap_or_default();
        let twin = entries
            .with_key(&letters.key, letters.is_phrase)
            .and_then(|first| {
                let known = entries.at(first);
                let has_own_clue = known.clue.is_some_and(|own| own != clue) && !clue.is_empty();
                match known.word != letters.text && has_own_clue {
                    true => entries.variant(&letters.text),
                    false => Some(first),
                }
            });
        let Some(index) = twin else {
            return Ok((entries.push(letters, written, &clue), Added::New));
        };
        let (clue, added) = match entries.at(index).clue {
            _ if clue.is_empty() => return Ok((index, Added::Repeated)),
            None => (clue, Added::Repeated),
            Some(own) if own.len() > MAX_JOINED_BYTES && own != clue => {
                return Ok((index, Added::Dropped));
            }
            Some(own) if format!("; {own};").contains(&format!("; {clue};")) => {
                return Ok((index, Added::Repeated));
            }
            Some(own) => (format!("{own}; {clue}"), Added::Joined),
        };
        entries.set_clue(index, &clue);
        Ok((index, added))
    }

    /// Makes room for so many more entries.
    pub fn reserve(&mut self, entries: usize) {
        self.entries.reserve(entries);
    }

    /// The language by which its letters compare.
    pub fn lang(&self) -> Lang {
        self.lang
    }

    /// The number of entries.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether it has no entry.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The entry at an index.
    pub fn get(&self, index: usize) -> Option<Entry<'_>> {
        (index < self.len()).then(|| self.entries.at(index))
    }

    /// Every entry, in order.
    pub fn entries(&self) -> impl Iterator<Item = Entry<'_>> + Clone {
        (0..self.len()).map(|index| self.entries.at(index))
    }

    /// Whether a word with this key is listed. A phrase is no word.
    pub fn has_word(&self, key: &str) -> bool {
        self.entries.with_key(key, false).is_some()
    }

    /// The list with each noun or verb alone, and its whole entry beside its clue.
    pub fn without_articles(self) -> Self {
        if self
            .entries()
            .all(|entry| entry.without_article(self.lang).is_none())
        {
            return self;
        }
        let mut list = Self::new(self.lang);
        for entry in self.entries() {
            let bare = entry.without_article(self.lang);
            let clue = match (bare, entry.clue) {
                (None, clue) => clue.unwrap_or_default().to_owned(),
                (_, None) => entry.spelling.to_owned(),
                (_, Some(clue)) => format!("{clue} ({})", entry.spelling),
            };
            list.add(bare.unwrap_or(entry.spelling), &clue).ok();
        }
        list
    }

    /// The form in which a list is stored: a line for each spelling, and its clue after a tab.
    pub fn to_lines(&self) -> String {
        let mut lines = String::new();
        for entry in self.entries() {
            lines.push_str(entry.spelling);
            lines.extend(entry.clue.into_iter().flat_map(|clue| ["\t", clue]));
            lines.push('\n');
        }
        lines
    }

    /// Reads what [`to_lines`](Self::to_lines) wrote. Each line keeps its place, as a stored run
    /// needs, even where the letters of two have come to be the same.
    pub fn from_lines(lines: &str, lang: Lang) -> Result<Self, WordError> {
        let mut list = Self::new(lang);
        for line in lines.lines() {
            let (written, clue) = line.split_once('\t').unwrap_or((line, ""));
            let clue = tidy_clue(clue).unwrap_or_default();
            list.entries
                .push(list.speller.spell(written)?, written, &clue);
        }
        Ok(list)
    }
}

/// A clue on one line with single spaces, unless it is blank.
pub fn tidy_clue(text: &str) -> Option<String> {
    let mut words = text.split_whitespace().peekable();
    words.peek()?;
    Some(composed(&Vec::from_iter(words).join(" ")))
}
