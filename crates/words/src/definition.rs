//! What the secrets mean.

use crate::sorted_lines::skip_while;

/// The meaning of a built-in secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Definition {
    /// The whole definition, for after a game.
    pub text: &'static str,
    /// The definition with the word and its relatives masked, for during one.
    pub clue: &'static str,
}

/// Searches sorted lines of `key`, a definition and, where it differs, a clue.
pub(crate) fn find(lines: &'static str, key: &str) -> Option<Definition> {
    // A tab sorts before every letter, so whole lines sort as their keys do.
    let line = skip_while(lines, |line| line < key).lines().next()?;
    let fields = line.strip_prefix(key)?.strip_prefix('\t')?;
    let (text, clue) = fields.split_once('\t').unwrap_or((fields, fields));
    Some(Definition { text, clue })
}
