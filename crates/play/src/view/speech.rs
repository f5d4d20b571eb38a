//! What is said in sentences, for a screen reader and for plain mode.

use wordnook_text::Catalogue;

use super::past_games::long_date;
use crate::games::Event;
use crate::round::Round;
use crate::session::{Fate, Session, Turn};

/// Of more boards than this, a screen reader is told only of the chosen one. The others are a key away.
const BOARDS_READ_OUT: usize = 4;

pub(super) fn is_read_out(event: &Event, round: &Round) -> bool {
    round.rules().boards() <= BOARDS_READ_OUT
        || event
            .board()
            .is_none_or(|board| board == round.game().chosen())
}

/// What a screen reader says of a turn, where the board is drawn.
pub fn announce(session: &Session, turn: &Turn, text: &Catalogue) -> String {
    let round = session.round();
    if let Some(ending) = round.ending() {
        return ending.say_in_a_line(text);
    }
    let sentence = |event: &Event| match round.game().spell_out(event, text) {
        Some(spelt_out) if event.is_drawn() => {
            let note = round.game().note(text);
            Vec::from_iter([spelt_out].into_iter().chain(note)).join(" ")
        }
        Some(spelt_out) => format!("{} {spelt_out}", event.say_in_a_line(text)),
        None => event.say_in_a_line(text),
    };
    let events = turn
        .events
        .iter()
        .filter(|event| !matches!(event, Event::Earlier(_)) && is_read_out(event, round));
    let mut sentences = Vec::from_iter(events.map(sentence));
    sentences.dedup();
    sentences.join(" ")
}

/// Which daily puzzle is in play, if one is. Plain mode has no heading to say so.
pub fn name_daily(session: &Session, text: &Catalogue) -> Option<String> {
    let (number, date) = (session.day_number()?, long_date(session.day()?, text));
    Some(match session.round().rules().boards() {
        1 => text.tip_daily(number, date),
        _ => text.tip_daily_boards(number, date),
    })
}

/// A screen reader speaks neither capitals nor `_` and `*`, so plain mode adds this to such an answer.
pub fn spell_out(session: &Session, turn: &Turn, text: &Catalogue) -> Option<String> {
    let round = session.round();
    let answers = turn
        .events
        .iter()
        .filter_map(|answer| round.game().spell_out(answer, text));
    let sentences = Vec::from_iter(
        answers.filter(|_| matches!(turn.fate, Fate::Played) && !round.is_finished()),
    );
    (!sentences.is_empty()).then(|| sentences.join("\n"))
}
