//! The answer to `/letters`: what is known so far, in one sentence that reads well aloud.

use wordnook_rules::{Guess, Knowledge, Letter, LetterFacts};

use crate::grammar::{copies, count, list};
use wordnook_text::printable;

pub(crate) fn sentence(letters: Option<&Knowledge>, wrong_words: &[Guess]) -> String {
    let mut clauses = match letters {
        Some(known) => letter_clauses(known),
        None => vec!["This game gives no hints".to_owned()],
    };
    if !wrong_words.is_empty() {
        let words = wrong_words.iter().map(|word| printable(&word.to_string()));
        clauses.push(format!("the word is not {}", list(words, "or")));
    }
    format!("{}.", clauses.join("; "))
}

fn letter_clauses(known: &Knowledge) -> Vec<String> {
    let length = count(known.places().len(), "letter");
    let mut clauses = vec![format!("The word has {length}")];
    let placed = known
        .places()
        .iter()
        .zip(1..)
        .filter_map(|(letter, number)| {
            Some(format!("letter {number} is {}", letter.as_ref()?.large()))
        });
    clauses.push(list(placed, "and"));
    clauses.extend(
        known
            .letters()
            .filter_map(|(letter, facts)| unplaced(known, letter, facts)),
    );

    // Worth saying only where a hint turned a copy away; a board shows every copy anyway.
    let counted = known.letters().filter_map(|(letter, facts)| {
        let is_news = facts.exact && facts.at_least > 0 && !facts.not_at.is_empty();
        is_news.then(|| format!("only {}", copies(letter, facts.at_least)))
    });
    let absent = known.letters().filter(|(_, facts)| facts.at_least == 0);
    let absent = absent.map(|(letter, _)| letter.large());
    for (opening, items) in [
        ("it has", list(counted, "and")),
        ("it has no", list(absent, "or")),
    ] {
        if !items.is_empty() {
            clauses.push(format!("{opening} {items}"));
        }
    }
    clauses.retain(|clause| !clause.is_empty());
    clauses
}

/// The copies of a letter that are known to be in the word, but not where.
fn unplaced(known: &Knowledge, letter: &Letter, facts: &LetterFacts) -> Option<String> {
    let placed = known.placed(letter);
    let subject = match (facts.at_least.saturating_sub(placed), placed) {
        (0, _) => return None,
        (1, 0) => format!("{} is", letter.large()),
        (1, _) => format!("another {} is", letter.large()),
        (count, 0) => format!("{} are", copies(letter, count)),
        (count, _) => format!("another {} are", copies(letter, count)),
    };
    let places = list(
        facts.not_at.iter().map(|place| (place + 1).to_string()),
        "or",
    );
    Some(format!("{subject} in it, but not as letter {places}"))
}
