//! Choosing the sense that defines a word, and trimming its gloss.

use std::cmp::Reverse;

use super::wordnet::{PartOfSpeech, Sense};
use crate::words::blocked::Blocked;
use crate::words::clue::Definition;
use crate::words::pack::Facts;

/// Further clauses of a gloss are kept while the definition stays this short.
const COMFORTABLE_LEN: usize = 80;

/// WordNet labels some senses in the gloss alone.
const WARNINGS: [&str; 8] = [
    "derogatory",
    "disparaging term",
    "obscene",
    "offensive name",
    "offensive term",
    "pejorative",
    "slur)",
    "vulgar slang",
];

/// With so few tags, that a person outranks an animal is chance.
const FEW_TAGS: u32 = 2;

/// The most often tagged sense that is fit for a child, and if possible one that makes a clue.
pub(super) fn define(
    word: &str,
    senses: &[Sense],
    blocked: &Blocked,
    facts: &Facts,
) -> Option<Definition> {
    let mut fit: Vec<(&Sense, Definition)> = senses
        .iter()
        .filter(|sense| !sense.is_offensive)
        .filter(|sense| !WARNINGS.iter().any(|warning| sense.gloss.contains(warning)))
        .map(|sense| (sense, trim(&sense.gloss)))
        .filter(|(_, text)| !text.is_empty() && blocked.found_in(text, facts).is_none())
        .map(|(sense, text)| (sense, Definition::new(word, text, facts)))
        .collect();
    fit.sort_by_cached_key(|(sense, definition)| {
        // An empty clue gives way to another common sense, but not to an obscure one.
        let is_good_clue = sense.tags > 0 && definition.says_something();
        (
            !is_good_clue,
            Reverse(sense.tags),
            sense.rank,
            sense.part != PartOfSpeech::Noun,
        )
    });
    let (first, _) = fit.first()?;
    // A tiger is an animal before it is a fierce person.
    let is_figurative = first.is_person() && first.tags <= FEW_TAGS;
    let literal = fit
        .iter()
        .position(|(sense, _)| is_figurative && sense.is_animal());
    Some(fit.swap_remove(literal.unwrap_or(0)).1)
}

/// A gloss without its examples and its lesser clauses.
fn trim(gloss: &str) -> String {
    let text = gloss
        .split('"')
        .next()
        .unwrap_or_default()
        .replace('`', "'");
    let mut definition = String::new();
    for clause in clauses(&text) {
        if definition.is_empty() {
            definition.push_str(clause);
        } else if definition.len() + clause.len() + 2 <= COMFORTABLE_LEN {
            definition.extend(["; ", clause]);
        } else {
            break;
        }
    }
    definition.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Splits at the semicolons outside brackets.
fn clauses(text: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    text.split(move |c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        c == ';' && depth <= 0
    })
    .map(without_lead_in)
    .filter(|clause| !clause.is_empty())
}

/// Drops what introduced an example that is now gone, such as `, as in` or `(e.g.`.
fn without_lead_in(clause: &str) -> &str {
    let clause = match clause.rfind('(') {
        Some(open) if !clause[open..].contains(')') => &clause[..open],
        _ => clause,
    };
    let is_loose = |c: char| c.is_whitespace() || ":,-".contains(c);
    let clause = clause.trim_start().trim_end_matches(is_loose);
    let lead_ins = ["e.g.", "as in the expression", "as in the phrase", " as in"];
    let bare = lead_ins.iter().find_map(|end| clause.strip_suffix(end));
    bare.unwrap_or(clause).trim_end_matches(is_loose)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn examples_and_their_lead_ins_go() {
        assert_eq!(trim(r#"a small cat; "it purred""#), "a small cat");
        assert_eq!(trim(r#"quick, e.g., "a fast car""#), "quick");
        assert_eq!(trim(r#"a sign (as in "on the mark")"#), "a sign");
    }

    #[test]
    fn a_long_gloss_is_cut_between_clauses_and_not_inside_brackets() {
        let first = format!("{} (one; two)", "x".repeat(70));
        assert_eq!(trim(&format!("{first}; more")), first);
        assert_eq!(trim("one; two"), "one; two");
    }
}
