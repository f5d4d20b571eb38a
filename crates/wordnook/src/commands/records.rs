//! `wordnook stats`, `export` and `import`.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use wordnook_play::{Catalogue, Say, Scorecard};
use wordnook_reader::{ListError, MAX_FILE_BYTES, Sheet, check_start, decode_text};

use crate::display::Display;
use crate::exit::{self, Failure, Result};
use crate::{files, history, output, tables};

pub(crate) fn stats(as_json: bool, display: Display, text: &Catalogue) -> Result<()> {
    let stats = history::open(true)?.stats()?;
    if as_json {
        return output::json(&stats);
    }
    let cards = Scorecard::of_stats(&stats, text);
    let cards = Vec::from_iter(
        cards
            .iter()
            .map(|card| tables::scorecard(card, display, text)),
    );
    output::lines([match cards.is_empty() {
        true => text.stats_none(),
        false => cards.join("\n\n"),
    }])
}

pub(crate) fn export() -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    wordnook_play::export(&history::open(true)?.games, |line| {
        exit::writing(writeln!(out, "{}", output::safe_json(line)))
    })?;
    exit::writing(out.flush())
}

pub(crate) fn import(path: &Path, text: &Catalogue) -> Result<()> {
    let check = |start: &[u8]| match check_start(start) {
        Err(ListError::NotAList(kind)) => Err(no_export(path, kind)),
        _ if Sheet::is_zip(start) => Err(no_export(path, Catalogue::file_any_zip)),
        _ => Ok(()),
    };
    let bytes = files::read(path, MAX_FILE_BYTES, ListError::TooLarge, check)?;
    let imported = wordnook_play::import(&history::open(true)?.games, &decode_text(&bytes))?;
    output::lines([imported.say(text)])?;
    let mut faults = imported.faults(text);
    let Some(last) = faults.pop() else {
        return Ok(());
    };
    faults
        .iter()
        .for_each(|fault| exit::warn(&format!("wordnook: {fault}")));
    Err(Failure::usage(move |_: &Catalogue| last.clone()))
}

fn no_export(path: &Path, kind: impl Say + 'static) -> Failure {
    files::refusal(path, move |text: &Catalogue| {
        text.error_no_export(kind.say(text))
    })
}
