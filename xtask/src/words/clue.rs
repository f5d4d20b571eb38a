//! Turning a definition into a clue that does not give the word away.

use rust_stemmers::{Algorithm, Stemmer};

/// Always as long, so that it tells nothing of the word's length.
const MASK: &str = "___";

/// A shorter shared part is as likely chance as kinship.
const MIN_PART: usize = 3;

/// Words too common to make a clue by themselves.
const FILLERS: &str = "a an and any are as at be become being but by cause for from has have having \
    in into is it its make manner not of on one or quality some someone something state that the \
    to was way who with without";

/// Words that begin alike for this long are kin, even where the stemmer parts them.
const MIN_COMMON_START: usize = 5;

/// Masks the word, its relatives and its parts wherever the definition has them.
pub(super) fn mask(word: &str, definition: &str) -> String {
    let stemmer = Stemmer::create(Algorithm::English);
    let mut clue = String::new();
    for piece in definition.split_inclusive(|c: char| !c.is_alphabetic()) {
        let token = piece.trim_end_matches(|c: char| !c.is_alphabetic());
        let is_masked = gives_away(word, &token.to_lowercase(), &stemmer);
        clue.push_str(if is_masked { MASK } else { token });
        clue.push_str(&piece[token.len()..]);
    }
    clue
}

fn gives_away(word: &str, token: &str, stemmer: &Stemmer) -> bool {
    let (word_stem, token_stem) = (stemmer.stem(word), stemmer.stem(token));
    let holds = |whole: &str, part: &str| {
        part.len() >= MIN_PART && (whole.starts_with(part) || whole.ends_with(part))
    };
    let common_start = word.chars().zip(token.chars()).take_while(|(a, b)| a == b);
    // The start of theory is chance, where the end of equality is not.
    let is_chance = token.len() <= MIN_PART && is_filler(token);
    token.contains(word)
        || common_start.count() >= MIN_COMMON_START
        || word_stem == token_stem
        || !is_chance
            && (holds(word, token) || holds(word, &token_stem) || holds(token, &word_stem))
}

/// Whether a clue still tells something, as `be ___` does not.
pub(super) fn says_something(clue: &str) -> bool {
    let mut tokens = clue.split(|c: char| !c.is_alphabetic());
    tokens.any(|token| !token.is_empty() && !is_filler(token))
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
            assert_eq!(mask(word, definition), clue);
        }
    }
}
