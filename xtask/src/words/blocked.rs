//! The words that are never dealt and never shown.

use std::collections::HashSet;

use anyhow::Result;

use super::edits::Edits;
use super::pack::Facts;
use super::read_from_npm;

/// Blocked words and phrases, by their keys.
pub(super) struct Blocked {
    listed: HashSet<String>,
    /// The inflections of those.
    forms: HashSet<String>,
    /// Each with `*` at its start, its end or both.
    patterns: Vec<String>,
    allowed: HashSet<String>,
}

impl Blocked {
    /// `naughty-words`, a further published list and the review's own, less what the review allows.
    pub(super) fn new(further: Vec<String>, edits: &Edits, facts: &Facts) -> Result<Self> {
        let naughty = read_from_npm(&format!("naughty-words/{}.json", facts.language.code))?;
        let naughty: Vec<String> = serde_json::from_str(&naughty)?;
        let all = naughty.iter().chain(&further).chain(&edits.block);
        Ok(Self::of(all, &edits.allow, facts))
    }

    pub(super) fn of(
        words: impl IntoIterator<Item: AsRef<str>>,
        allowed: &[String],
        facts: &Facts,
    ) -> Self {
        let keys = |text: &str, gap: &str| {
            Vec::from_iter(text.split(gap).map(|word| facts.compared(word))).join(gap)
        };
        let mut blocked = Self {
            listed: HashSet::new(),
            forms: HashSet::new(),
            patterns: Vec::new(),
            allowed: allowed.iter().map(|word| facts.compared(word)).collect(),
        };
        for word in words {
            match word.as_ref() {
                pattern if pattern.contains('*') => blocked.patterns.push(keys(pattern, "*")),
                word => drop(blocked.listed.insert(keys(word, " "))),
            }
        }
        blocked
    }

    pub(super) fn add_forms(&mut self, keys: impl IntoIterator<Item = String>) {
        self.forms.extend(keys);
    }

    /// Whether a list names this very word.
    pub(super) fn lists(&self, key: &str) -> bool {
        self.listed.contains(key) && !self.allowed.contains(key)
    }

    /// Whether it is listed, a form of what is listed, or of a pattern.
    pub(super) fn covers(&self, key: &str) -> bool {
        let fits = |pattern: &String| match pattern.strip_prefix('*') {
            None => key.starts_with(&pattern[..pattern.len() - 1]),
            Some(rest) => rest
                .strip_suffix('*')
                .map_or(key.ends_with(rest), |part| key.contains(part)),
        };
        (self.listed.contains(key) || self.forms.contains(key) || self.patterns.iter().any(fits))
            && !self.allowed.contains(key)
    }

    /// A blocked word or phrase that the text holds.
    pub(super) fn found_in(&self, text: &str, facts: &Facts) -> Option<String> {
        let words = text
            .split(|c: char| !c.is_alphabetic())
            .filter(|word| !word.is_empty());
        let keys = Vec::from_iter(words.map(|word| facts.compared(word)));
        let mut phrases = (2..=3)
            .flat_map(|size| keys.windows(size))
            .map(|run| run.join(" "));
        let word = keys.iter().find(|key| self.covers(key)).cloned();
        word.or_else(|| phrases.find(|phrase| self.lists(phrase)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_searched_for_whole_words_forms_patterns_and_phrases() {
        let facts = Facts::of("es");
        let words = ["matar", "mal huevo", "bób*", "*ucho", "mesa"];
        let mut blocked = Blocked::of(words, &["mesa".into(), "mucho".into()], &facts);
        blocked.add_forms(["mato".to_owned()]);
        for (text, found) in [
            ("lo Mató", Some("mato")),
            ("(un mal-huevo)", Some("mal huevo")),
            ("una bobada", Some("bobada")),
            ("muy flacucho", Some("flacucho")),
            ("rematar mal un huevo, embobado, mucho en la mesa", None),
        ] {
            assert_eq!(blocked.found_in(text, &facts).as_deref(), found);
        }
    }
}
