//! Reading a hint that a player copied: `_ r _ _ E`, or the squares of a shared grid.

use crate::guess::Guess;
use crate::hint::Mark;
use crate::letter::{self, Letter};

use unicode_segmentation::UnicodeSegmentation;

/// Why some text is not a hint for a guess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotationError {
    /// The hint has the first number of places, and the guess the second.
    Length(usize, usize),
    /// At this place, counted from 1, stands this sign.
    Sign(usize, String),
}

/// The marks of a hint, and whether it was written in colours: as squares, or as g, y and b. Spaces do not matter.
pub fn read_marks(guess: &Guess, hint: &str) -> Result<(Vec<Mark>, bool), NotationError> {
    let bare: String = hint
        .chars()
        .filter(|&c| !c.is_whitespace() && c != '\u{fe0f}')
        .collect();
    let mut signs = Vec::new();
    let mut graphemes = bare.graphemes(true);
    while let Some(sign) = graphemes.next() {
        let mut ahead = graphemes.clone();
        match (sign, ahead.next(), ahead.next()) {
            ("[", Some(inner), Some("]")) => {
                signs.push((inner, true));
                graphemes = ahead;
            }
            _ => signs.push((sign, false)),
        }
    }
    if signs.len() != guess.places().len() {
        return Err(NotationError::Length(signs.len(), guess.places().len()));
    }
    let mark = |(index, (&(sign, is_bracketed), place)): (
        usize,
        (&(&str, bool), &Option<Letter>),
    )| {
        let is_own = matches!(&*letter::spell(sign, guess.lang()), [Ok(letter)] if Some(letter) == place.as_ref());
        match square(sign) {
            Some(mark) => Ok(mark),
            None if sign == "_" => Ok(Mark::Absent),
            None if !is_own => Err(NotationError::Sign(index + 1, sign.to_owned())),
            None if is_bracketed || sign.starts_with(char::is_uppercase) => Ok(Mark::Right),
            None => Ok(Mark::Elsewhere),
        }
    };
    let own = Vec::from_iter(signs.iter().zip(guess.places()).enumerate().map(mark));
    let colours = Vec::from_iter(signs.iter().zip(1..).map(|(&(sign, is_bracketed), place)| {
        let mark = colour(sign).filter(|_| !is_bracketed);
        mark.ok_or_else(|| NotationError::Sign(place, sign.to_owned()))
    }));
    // The reading with fewer faults is meant. Where both are sound, as in `by=bY`, that is the game's own.
    let faults =
        |marks: &[Result<Mark, NotationError>]| marks.iter().filter(|mark| mark.is_err()).count();
    let (marks, has_colours) = match faults(&colours) < faults(&own) {
        true => (colours, true),
        false => (own, signs.iter().any(|(sign, _)| square(sign).is_some())),
    };
    Ok((marks.into_iter().collect::<Result<_, _>>()?, has_colours))
}

fn colour(initial: &str) -> Option<Mark> {
    match initial {
        "g" | "G" => Some(Mark::Right),
        "y" | "Y" => Some(Mark::Elsewhere),
        "b" | "B" => Some(Mark::Absent),
        _ => None,
    }
}

fn square(sign: &str) -> Option<Mark> {
    match sign {
        "🟩" | "🟧" => Some(Mark::Right),
        "🟨" | "🟦" => Some(Mark::Elsewhere),
        "⬛" | "⬜" => Some(Mark::Absent),
        _ => None,
    }
}
