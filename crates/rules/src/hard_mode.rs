//! The guesses that hard and ultra mode refuse.

use crate::knowledge::Knowledge;
use crate::letter::Letter;
use crate::word::Word;

/// How a guess goes against an earlier hint. Places count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Breach {
    /// The letter was found at this place, and the guess has another there.
    Moved(Letter, usize),
    /// The guess has fewer than the copies that a hint showed.
    TooFew(Letter, usize),
    /// The guess has more than the copies that the secret is known to have.
    TooMany(Letter, usize),
    /// The letter was already shown to be wrong at this place.
    WrongPlace(Letter, usize),
}

/// Hard mode: whatever was found must be used.
pub(crate) fn hard_breach(known: &Knowledge, guess: &Word) -> Option<Breach> {
    let mut places = known.places().iter().zip(guess.letters()).enumerate();
    let moved = places.find_map(|(place, (found, guessed))| {
        let found = found.as_ref().filter(|&found| found != guessed)?;
        Some(Breach::Moved(found.clone(), place))
    });
    moved.or_else(|| {
        known
            .letters()
            .find(|(letter, facts)| copies(guess, letter) < facts.at_least)
            .map(|(letter, facts)| Breach::TooFew(letter.clone(), facts.at_least))
    })
}

/// Ultra mode: also, nothing that was ruled out may be used.
pub(crate) fn ultra_breach(known: &Knowledge, guess: &Word) -> Option<Breach> {
    hard_breach(known, guess).or_else(|| {
        known.letters().find_map(|(letter, facts)| {
            if facts.exact && copies(guess, letter) > facts.at_least {
                return Some(Breach::TooMany(letter.clone(), facts.at_least));
            }
            let is_there = |place: &&usize| guess.letters().get(**place) == Some(letter);
            let place = facts.not_at.iter().find(is_there)?;
            Some(Breach::WrongPlace(letter.clone(), *place))
        })
    })
}

fn copies(word: &Word, letter: &Letter) -> usize {
    word.letters().iter().filter(|&l| l == letter).count()
}
