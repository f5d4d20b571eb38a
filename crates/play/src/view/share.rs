//! A finished game to share, without its letters.

use serde::Serialize;
use wordnook_rules::{Lang, Mark};
use wordnook_text::Catalogue;

use crate::session::Session;

/// A result in two forms.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SharedResult {
    /// A heading, and rows of coloured squares.
    pub squares: String,
    /// The same in sentences, which read well aloud.
    pub spoken: String,
}

impl SharedResult {
    /// The result of the round in play, once it has one.
    pub fn new(session: &Session, text: &Catalogue) -> Option<Self> {
        let round = session.round();
        let (is_won, rules, played) = (round.is_won()?, round.rules(), round.guesses().len());
        let title = match session.day_number() {
            Some(number) if rules.boards() > 1 => text.share_daily_boards(number),
            Some(number) => text.share_daily(number),
            None => text.share_game(rules.name(text)),
        };
        let mut notes = super::flags(rules, session.day().is_some(), text);
        let pack = &session.setup().pack;
        // Its readers may play in any language, and the same number is another word in each.
        let is_all_english = pack.language() == Lang::ENGLISH && text.language_code() == "en";
        notes.extend((session.day().is_some() && !is_all_english).then(|| pack.name().to_owned()));
        notes.extend(match (round.help().clue, round.help().coach) {
            (true, true) => Some(text.share_with_clue_and_coach()),
            (true, false) => Some(text.share_with_clue()),
            (false, true) => Some(text.share_with_coach()),
            (false, false) => None,
        });
        let noted = |line: String| match notes.is_empty() {
            true => line,
            false => text.share_with_notes(line, notes.join(", ")),
        };
        let score = if is_won {
            round.game().score().to_string()
        } else {
            "X".to_owned()
        };
        let limit = rules
            .limit()
            .map_or("∞".to_owned(), |limit| limit.to_string());
        let mut squares = vec![noted(format!("{title} {score}/{limit}"))];
        let mut spoken = vec![match is_won {
            true => text.share_won(noted(title), played),
            false => text.share_lost(noted(title), played),
        }];
        let is_high_contrast = session.profile().preferences.is_high_contrast();
        for (marks, sentence) in round.game().shared_rows(text) {
            squares.push(row(&marks, is_high_contrast));
            spoken.extend(Some(sentence).filter(|sentence| !sentence.is_empty()));
        }
        Some(Self {
            squares: squares.join("\n"),
            spoken: spoken.join(" "),
        })
    }
}

fn row(marks: &[Mark], is_high_contrast: bool) -> String {
    let square = |mark: &Mark| match (mark, is_high_contrast) {
        (Mark::Right, false) => '🟩',
        (Mark::Right, true) => '🟧',
        (Mark::Elsewhere, false) => '🟨',
        (Mark::Elsewhere, true) => '🟦',
        (Mark::Absent, _) => '⬛',
    };
    match marks {
        [] => "❌".to_owned(),
        _ => marks.iter().map(square).collect(),
    }
}
