//! Turning a definition into a clue that does not give the word away.

use anyhow::{Result, bail, ensure};
use rust_stemmers::Stemmer;

use super::blocked::Blocked;
use super::language::Source;
use super::pack::Facts;

/// Always as long, so that it tells nothing of the word's length.
const MASK: &str = "___";

/// A shorter shared part is as likely chance as kinship.
const MIN_PART: usize = 3;
/// The other languages have many small words of three letters.
const MIN_PART_ELSEWHERE: usize = 4;

/// What most Polish endings are made of.
const POLISH_ENDINGS: &str = "aąeęiouyć";

/// English words too common to make a clue by themselves.
const FILLERS: &str = "a an and any are as at be become being but by cause for from has have having \
    in into is it its make manner not of on one or quality some someone something state that the \
    to was way who with without";

/// Words that begin alike for this long are kin, even where the stemmer parts them.
const MIN_COMMON_START: usize = 5;

pub(super) struct Definition {
    pub(super) text: String,
    pub(super) clue: String,
}

impl Definition {
    /// Masks the word, its relatives and its parts wherever the text has them.
    pub(super) fn new(word: &str, text: String, facts: &Facts) -> Self {
        let mut clue = String::new();
        for piece in text.split_inclusive(|c: char| !c.is_alphabetic()) {
            let token = piece.trim_end_matches(|c: char| !c.is_alphabetic());
            let is_masked = gives_away(word, &token.to_lowercase(), facts);
            clue.push_str(if is_masked { MASK } else { token });
            clue.push_str(&piece[token.len()..]);
        }
        Self { text, clue }
    }

    /// A definition from the project's own files.
    pub(super) fn own(word: &str, text: &str, blocked: &Blocked, facts: &Facts) -> Result<Self> {
        if let Some(found) = blocked.found_in(text, facts) {
            bail!("the definition of {word} holds the blocked {found}: {text}");
        }
        let own = Self::new(word, text.to_owned(), facts);
        ensure!(
            own.says_something(),
            "the clue for {word} says nothing: {}",
            own.clue
        );
        Ok(own)
    }

    /// Whether the clue still tells something, as `be ___` does not.
    pub(super) fn says_something(&self) -> bool {
        let mut tokens = self.clue.split(|c: char| !c.is_alphabetic());
        tokens.any(|token| !token.is_empty() && !is_filler(token))
    }
}

fn gives_away(word: &str, token: &str, facts: &Facts) -> bool {
    let [word_stem, token_stem] = [word, token].map(|text| facts.compared(&stem(text, facts)));
    let [word, token] = [word, token].map(|text| facts.compared(text));
    let holds = |whole: &str, part: &str, least: usize| {
        part.chars().count() >= least && (whole.starts_with(part) || whole.ends_with(part))
    };
    let shares_part = if facts.language.source == Source::Scowl {
        // The start of theory is chance, where the end of equality is not.
        let is_chance = token.len() <= MIN_PART && is_filler(&token);
        let pairs = [(&word, &token), (&word, &token_stem), (&token, &word_stem)];
        !is_chance
            && pairs
                .iter()
                .any(|(whole, part)| holds(whole, part, MIN_PART))
    } else {
        holds(&word, &token, MIN_PART_ELSEWHERE)
    };
    let common_start = word.chars().zip(token.chars()).take_while(|(a, b)| a == b);
    token.contains(&word)
        || common_start.count() >= MIN_COMMON_START
        || word_stem == token_stem
        || shares_part
}

fn stem(word: &str, facts: &Facts) -> String {
    let Some(algorithm) = facts.language.stemmer else {
        let bare = word.trim_end_matches(|c| POLISH_ENDINGS.contains(c));
        return if bare.chars().count() < MIN_PART {
            word
        } else {
            bare
        }
        .to_owned();
    };
    // The Russian stemmer knows no ё.
    Stemmer::create(algorithm)
        .stem(&word.replace('ё', "е"))
        .into_owned()
}

fn is_filler(token: &str) -> bool {
    FILLERS.split(' ').any(|filler| filler == token)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_word_its_relatives_and_its_parts_are_masked() {
        for (word, definition, clue) in [
            ("tennis", "Tennis, on a court", "___, on a court"),
            ("ball", "a game with footballs", "a game with ___"),
            ("sadness", "being sad", "being ___"),
            ("baker", "one who bakes (bread)", "one who ___ (bread)"),
            ("unhappy", "not happy", "not ___"),
            ("respond", "show a response", "show a ___"),
            ("waxy", "covered with wax", "covered with ___"),
            ("equality", "the quality of a tie", "the ___ of a tie"),
            ("theory", "the idea", "the idea"),
        ] {
            assert_eq!(
                Definition::new(word, definition.into(), &Facts::of("en")).clue,
                clue
            );
        }
    }

    #[test]
    fn each_language_has_its_own_stems_and_letters() {
        for (code, word, definition, clue) in [
            ("es", "conejo", "animal con conejos", "animal con ___"),
            ("es", "árbol", "un arbolito", "un ___"),
            ("de", "haustür", "Eingang zum Haus", "Eingang zum ___"),
            ("pl", "woda", "pełno wody", "pełno ___"),
            ("ru", "ёлка", "под елкой", "под ___"),
        ] {
            assert_eq!(
                Definition::new(word, definition.into(), &Facts::of(code)).clue,
                clue
            );
        }
    }
}
