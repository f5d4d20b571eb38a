//! The recipe of English: SCOWL gives the words, and WordNet their senses.

mod inflection;
mod scowl;
mod secrets;
mod sense;
mod wordnet;

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::blocked::Blocked;
use super::edits::Edits;
use super::pack::{Draft, Facts};
use super::read_from_npm;
use scowl::Scowl;
use wordnet::WordNet;

const ACCEPTED_LEVEL: u8 = 80;
const DEBIAN_HELP: &str =
    "a source is unusable; try `apt-get install scowl wordnet-base wordnet-sense-index`";

pub(super) fn draft(share: &Path, edits: &Edits, facts: &Facts) -> Result<Draft> {
    let scowl = Scowl::load(&share.join("dict/scowl")).context(DEBIAN_HELP)?;
    let wordnet = WordNet::load(&share.join("wordnet")).context(DEBIAN_HELP)?;
    let cuss = Vec::from_iter(
        read_from_npm("cuss/index.js")?
            .lines()
            .filter_map(rated_profane),
    );
    ensure!(!cuss.is_empty(), "cuss/index.js holds no ratings");
    let mut blocked = Blocked::new(cuss, edits, facts)?;
    let words = scowl.all_dialects(ACCEPTED_LEVEL);
    let accepted = Vec::from_iter(words.filter_map(|word| facts.accepted_key(&word)));
    let is_form = |word: &&String| inflection::plain_bases(word).any(|base| blocked.lists(&base));
    let forms = Vec::from_iter(accepted.iter().filter(is_form).cloned());
    blocked.add_forms(forms);
    Ok(Draft {
        secrets: secrets::choose(&scowl, &wordnet, &blocked, facts),
        accepted,
        blocked,
    })
}

/// A word that `cuss` rates as maybe (1) or likely (2) profane, in a line such as `  'two words': 2,`.
fn rated_profane(line: &str) -> Option<String> {
    let (word, rating) = line.trim().trim_end_matches(',').rsplit_once(": ")?;
    matches!(rating, "1" | "2").then(|| word.trim_matches(['\'', '"']).to_owned())
}

fn is_a_to_z(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase())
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
}
