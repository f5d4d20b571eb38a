//! The words that are never dealt and never shown.

use std::collections::HashSet;
use std::path::Path;

use anyhow::Result;

use super::{inflection, read};

/// Blocked words and phrases, in lower case.
#[derive(Default)]
pub(super) struct Blocked(HashSet<String>);

impl Blocked {
    /// All of `naughty-words`, and what `cuss` rates as maybe (1) or likely (2) profane.
    pub(super) fn published(node_modules: &Path) -> Result<Self> {
        let naughty: Vec<String> =
            serde_json::from_str(&read(&node_modules.join("naughty-words/en.json"))?)?;
        let cuss = read(&node_modules.join("cuss/index.js"))?;
        let cuss: Vec<String> = cuss.lines().filter_map(rated_profane).collect();
        anyhow::ensure!(!cuss.is_empty(), "cuss/index.js holds no ratings");
        Ok(Self(naughty.into_iter().chain(cuss).collect()))
    }

    pub(super) fn extend(&mut self, words: Vec<String>) {
        self.0.extend(words);
    }

    pub(super) fn has(&self, word: &str) -> bool {
        self.0.contains(word)
    }

    /// Whether text holds a blocked phrase, or a blocked word in any inflection.
    pub(super) fn occurs_in(&self, text: &str) -> bool {
        let text = text.to_lowercase();
        let words = text.split(|c: char| !c.is_alphabetic());
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        let is_inflected = |word: &&str| inflection::plain_bases(word).any(|base| self.has(&base));
        (1..=3).any(|size| words.windows(size).any(|run| self.has(&run.join(" "))))
            || words.iter().any(is_inflected)
    }
}

/// Reads a line of a JavaScript object, such as `  'two words': 2,`.
fn rated_profane(line: &str) -> Option<String> {
    let (word, rating) = line.trim().trim_end_matches(',').rsplit_once(": ")?;
    matches!(rating, "1" | "2").then(|| word.trim_matches(['\'', '"']).to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_ratings_one_and_two_block() {
        let lines = [
            "  mild: 0,",
            "  rude: 1,",
            "  'very rude': 2",
            "export const cuss = {",
        ];
        let words: Vec<_> = lines.into_iter().filter_map(rated_profane).collect();
        assert_eq!(words, ["rude", "very rude"]);
    }

    #[test]
    fn text_is_searched_for_whole_words_inflections_and_phrases() {
        let mut blocked = Blocked::default();
        blocked.extend(vec!["kill".into(), "bad egg".into()]);
        assert!(blocked.occurs_in("the act of Killing"));
        assert!(blocked.occurs_in("(a bad-egg)"));
        assert!(!blocked.occurs_in("a skill with a bad, old egg"));
    }
}
