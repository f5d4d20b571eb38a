//! What the secrets mean.

use crate::sorted_lines::skip_while;

/// Sorted lines of a word, its definition and, where it differs, its clue.
static DEFINITIONS: &str = include_str!("../data/en/definitions.tsv");

/// The meaning of a built-in secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Definition {
    /// The whole definition, for after a game.
    pub text: &'static str,
    /// The definition with the word and its relatives masked, for during one.
    pub clue: &'static str,
}

/// The meaning of a word, given in lower case, if it is a built-in secret.
pub fn define(word: &str) -> Option<Definition> {
    find(DEFINITIONS, word)
}

/// Searches sorted lines that start with `key` and a tab.
pub(crate) fn find(lines: &'static str, key: &str) -> Option<Definition> {
    // A tab sorts before every letter, so whole lines sort as their keys do.
    let line = skip_while(lines, |line| line < key).lines().next()?;
    let fields = line.strip_prefix(key)?.strip_prefix('\t')?;
    let (text, clue) = fields.split_once('\t').unwrap_or((fields, fields));
    Some(Definition { text, clue })
}
