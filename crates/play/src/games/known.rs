//! The answer to `/letters`: what is known so far, in one sentence that reads well aloud.

use wordnook_rules::{Guess, Knowledge, Letter, LetterFacts};
use wordnook_text::{Catalogue, Say, printable};

/// What a player has been shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Known {
    /// None where hints are withheld.
    pub(super) letters: Option<Knowledge>,
    /// The numbers of letters between the gaps of a phrase.
    pub(super) parts: Vec<usize>,
    pub(super) wrong_words: Vec<Guess>,
}

impl Say for Known {
    fn say(&self, text: &Catalogue) -> String {
        let mut clauses = match &self.letters {
            Some(known) => letter_clauses(known, text),
            None => vec![text.known_no_hints()],
        };
        if self.parts.len() > 1 {
            let lengths = text.and(self.parts.iter().map(usize::to_string));
            clauses.insert(1, text.known_parts(lengths));
        }
        if !self.wrong_words.is_empty() {
            clauses.push(text.known_wrong_words(text.or(self.wrong_words.iter().map(typed))));
        }
        format!("{}.", clauses.join("; "))
    }
}

/// A guess as it was typed, and safe to show.
pub(super) fn typed(guess: &Guess) -> String {
    printable(&guess.to_string())
}

/// `one C`, `two Cs`, `12 Cs`.
pub(super) fn copies(letter: &Letter, count: usize, text: &Catalogue) -> String {
    text.copies(count, letter.large())
}

fn letter_clauses(known: &Knowledge, text: &Catalogue) -> Vec<String> {
    let places = known.places().iter().zip(1_usize..);
    let placed = places
        .filter_map(|(letter, place)| Some(text.known_placed(place, letter.as_ref()?.large())));
    let mut clauses = vec![text.known_length(known.places().len()), text.and(placed)];
    clauses.retain(|clause| !clause.is_empty());
    clauses.extend(
        known
            .letters()
            .filter_map(|(letter, facts)| unplaced(known, letter, facts, text)),
    );

    // Worth saying only where a hint turned a copy away; a board shows every copy anyway.
    let counted = text.and(known.letters().filter_map(|(letter, facts)| {
        let is_news = facts.exact && facts.at_least > 0 && !facts.not_at.is_empty();
        is_news.then(|| text.only_copies(copies(letter, facts.at_least, text)))
    }));
    if !counted.is_empty() {
        clauses.push(text.known_counted(counted));
    }
    let absent = known.letters().filter(|(_, facts)| facts.at_least == 0);
    let absent = text.or(absent.map(|(letter, _)| letter.large()));
    if !absent.is_empty() {
        clauses.push(text.known_absent(absent));
    }
    clauses
}

/// The copies of a letter that are known to be in the word, but not where.
fn unplaced(
    known: &Knowledge,
    letter: &Letter,
    facts: &LetterFacts,
    text: &Catalogue,
) -> Option<String> {
    let placed = known.placed(letter);
    let count = facts
        .at_least
        .checked_sub(placed)
        .filter(|&count| count > 0)?;
    let places = text.or(facts.not_at.iter().map(|place| (place + 1).to_string()));
    let copies = copies(letter, count, text);
    Some(match placed {
        0 => text.known_elsewhere(count, letter.large(), places, copies),
        _ => text.known_another(count, letter.large(), places, copies),
    })
}
