//! A result to send: lines that anyone can read, and then its code.

use wordnook_text::{Catalogue, printable};

use crate::format::{CodeError, write_result};
use crate::lists::{Attempt, list_name};
use crate::session::Session;

/// The result so far of a run or a shared game, once it has [a name](Session::sign).
pub fn hand_in(session: &Session, text: &Catalogue) -> Result<Option<String>, CodeError> {
    let Some(result) = session.result()? else {
        return Ok(None);
    };
    let total = result.attempts.len();
    let (found, played) = (
        result.count(Attempt::is_won),
        result.count(Attempt::is_finished),
    );
    let title = printable(&list_name(result.title.as_ref(), result.size, text));
    let mut lines = vec![
        text.result_heading(printable(&result.name), title),
        match total - played {
            0 => text.result_finished(found, total),
            unplayed => text.result_left(found, played, unplayed),
        },
    ];
    lines.extend(
        result
            .is_practice()
            .then(|| text.result_practice(total, result.size)),
    );
    lines.extend(
        session
            .any_summary()
            .iter()
            .flat_map(|summary| summary.details(text)),
    );
    lines.push(write_result(&result)?);
    Ok(Some(lines.join("\n")))
}
